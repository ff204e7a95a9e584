"""What is done to a copy of the database, wherever it is kept."""

import sqlite3
import time


def check(connection: sqlite3.Connection, name: object) -> None:
    """Raise SQLite's own error if it is damaged."""
    if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
        raise sqlite3.DatabaseError(f"{name} is damaged")


def advance_versions(connection: sqlite3.Connection) -> None:
    """A phone may have seen later versions than a backup's, and versions only grow."""
    now = int(time.time() * 1000)
    connection.execute("UPDATE tables SET version = max(version + 1, ?)", (now,))
    connection.execute("UPDATE pads SET version = max(version + 1, ?)", (now,))


def count_games(connection: sqlite3.Connection) -> int:
    """Tables and pads."""
    return int(connection.execute("SELECT count(*) FROM games").fetchone()[0])
