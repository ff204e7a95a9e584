"""The database's tables, and how an older file is brought up to date."""

import sqlite3
from pathlib import Path

from rookhouse.errors import RookError
from rookhouse.protocol.tokens import new_secret

APPLICATION_ID = int.from_bytes(b"Rook")

#: Script n turns format n into format n + 1. Add to the end, and keep a file of each in the tests.
_UPGRADES = (
    """
    CREATE TABLE games (
        code TEXT PRIMARY KEY,
        rules_name TEXT NOT NULL,
        opening TEXT NOT NULL
    );
    CREATE TABLE tables (
        code TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        updated REAL NOT NULL,
        progress TEXT NOT NULL,
        seating TEXT NOT NULL
    );
    CREATE TABLE hands (
        code TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        hand TEXT NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE pads (
        code TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        version INTEGER NOT NULL,
        updated REAL NOT NULL,
        keeper TEXT NOT NULL,
        sheet TEXT NOT NULL,
        obeyed TEXT NOT NULL
    );
    CREATE TABLE tallies (
        code TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        games INTEGER NOT NULL,
        won INTEGER NOT NULL,
        bids_made INTEGER NOT NULL,
        bids_set INTEGER NOT NULL,
        moons INTEGER NOT NULL,
        PRIMARY KEY (code, seat)
    );
    CREATE TABLE house_rules (
        id TEXT PRIMARY KEY,
        rules TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        closed INTEGER NOT NULL,
        secret TEXT NOT NULL UNIQUE
    );
    INSERT INTO rooms VALUES ('first', 'Our family', 0, new_secret());
    CREATE TABLE members (
        id TEXT PRIMARY KEY,
        room TEXT NOT NULL REFERENCES rooms,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        keeper INTEGER NOT NULL,
        UNIQUE (room, name_key)
    );
    CREATE TABLE devices (
        key TEXT PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
        label TEXT NOT NULL,
        seen REAL NOT NULL,
        expires REAL
    );
    CREATE TABLE knocks (
        id TEXT PRIMARY KEY,
        key TEXT NOT NULL,
        label TEXT NOT NULL,
        member TEXT REFERENCES members ON DELETE CASCADE,
        name TEXT NOT NULL,
        number INTEGER NOT NULL,
        room TEXT NOT NULL REFERENCES rooms,
        asked REAL NOT NULL
    );
    ALTER TABLE games ADD COLUMN room TEXT NOT NULL DEFAULT 'first';
    ALTER TABLE house_rules ADD COLUMN room TEXT NOT NULL DEFAULT 'first';
    ALTER TABLE house_rules ADD COLUMN member TEXT;
    ALTER TABLE pads ADD COLUMN member TEXT;
    ALTER TABLE tallies ADD COLUMN member TEXT;
    CREATE INDEX games_by_room ON games (room, code);
    CREATE INDEX house_rules_by_room ON house_rules (room);
    CREATE INDEX knocks_by_room ON knocks (room);
    CREATE INDEX devices_by_member ON devices (member);
    CREATE INDEX pads_by_member ON pads (member) WHERE member IS NOT NULL;
    CREATE INDEX tallies_by_member ON tallies (member) WHERE member IS NOT NULL;
    CREATE TABLE chat (
        code TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        name TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (code, number)
    );
    CREATE TABLE rematch_seats (
        key TEXT NOT NULL,
        code TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (code, key)
    );
    CREATE INDEX rematch_seats_by_key ON rematch_seats (key);
    WITH sound AS (
        SELECT code, CASE WHEN json_valid(seating) THEN seating END AS seating FROM tables
    )
    INSERT OR IGNORE INTO rematch_seats
    SELECT seat.atom, code FROM sound, json_tree(seating, '$.seats') AS seat
    WHERE seat.key = 'key' AND code IN (SELECT json_extract(seating, '$.rematch') FROM sound)
        AND code IN (SELECT code FROM games);
    """,
    "ALTER TABLE members ADD COLUMN face TEXT;",
)
FORMAT = len(_UPGRADES)


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """A file's format, or 0 for an empty one. Refuses what this version cannot use."""
    [(found,)] = connection.execute("PRAGMA user_version")
    [(application,)] = connection.execute("PRAGMA application_id")
    [(tables,)] = connection.execute("SELECT count(*) FROM sqlite_master")
    if application != APPLICATION_ID and (tables or found):
        raise RookError(f"{path} is not a Rookhouse database")
    if found > FORMAT:
        raise RookError(
            f"{path} was written by a newer Rookhouse (format {found}; this one reads up to "
            f"{FORMAT}): upgrade to use it"
        )
    return int(found)


def upgrade(connection: sqlite3.Connection, found: int) -> None:
    """Bring a file up to date, a whole step or none."""
    connection.create_function("new_secret", 0, new_secret)
    for number, script in enumerate(_UPGRADES[found:], found + 1):
        connection.executescript(
            f"BEGIN IMMEDIATE; {script} PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )
