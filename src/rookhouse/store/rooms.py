"""Rooms in the database, and whose room a game is in."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.protocol.access import FIRST_ROOM, shut_out
from rookhouse.protocol.tokens import new_code, new_secret
from rookhouse.store.database import connect

FIRST_NAME = "Our family"


class Room(NamedTuple):
    """`secret` is its link's. It is stored as it is, since members are shown the link."""

    code: str
    name: str
    closed: bool
    secret: str

    def link(self, personal: str | None = None, page: str | None = None) -> str:
        """The path that invites someone to the room's page, or to another."""
        path = f"{page or f'/r/{self.code}'}#join={self.secret}"
        return f"{path}&personal={personal}" if personal else path


def first_link(database: Path) -> str:
    """The path that invites someone to the first room, for a server to print as it starts."""
    with closing(connect(database)) as connection:
        return find(connection, FIRST_ROOM).link()


def add_game(connection: Connection, room: str, code: str, rules_name: str, opening: str) -> None:
    """Store the row that a table's game or a pad hangs from, unless its room has just gone."""
    find(connection, room)
    connection.execute("INSERT INTO games VALUES (?, ?, ?, ?)", (code, rules_name, opening, room))


def add(connection: Connection, name: str) -> Room:
    """A new room, closed."""
    room = Room(new_code(), name, True, new_secret())
    connection.execute("INSERT INTO rooms VALUES (?, ?, ?, ?)", room)
    return room


def every(connection: Connection) -> list[Room]:
    """All the rooms, oldest first."""
    return _where(connection, "1 ORDER BY rowid")


def find(connection: Connection, code: str) -> Room:
    """A room by its code. One that is missing is refused like one that is closed."""
    if not (found := _where(connection, "code = ?", code)):
        raise shut_out()
    return found[0]


def with_secret(connection: Connection, secret: str) -> Room | None:
    """The room that a link leads to."""
    return next(iter(_where(connection, "secret = ?", secret)), None)


def of_game(connection: Connection, code: str) -> str | None:
    """The code of the room that holds a table or a pad."""
    row = connection.execute("SELECT room FROM games WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def update(connection: Connection, room: Room) -> None:
    """Store a change to a room."""
    query = "UPDATE rooms SET name = ?2, closed = ?3, secret = ?4 WHERE code = ?1"
    connection.execute(query, room)


def games_in(connection: Connection, room: str) -> list[str]:
    """The codes of a room's tables and pads."""
    return [
        code for (code,) in connection.execute("SELECT code FROM games WHERE room = ?", (room,))
    ]


def latest_games(
    connection: Connection, room: str, count: int, skip: int = 0
) -> list[tuple[str, bool]]:
    """Codes, newest first, each with whether it is a pad's. A negative count is all."""
    rows = connection.execute(
        "SELECT code, pads.code IS NOT NULL FROM games "
        "LEFT JOIN tables USING (code) LEFT JOIN pads USING (code) WHERE room = ? "
        "ORDER BY coalesce(tables.updated, pads.updated) DESC LIMIT ? OFFSET ?",
        (room, count, skip),
    )
    return [(code, bool(pad)) for code, pad in rows]


def delete(connection: Connection, code: str) -> None:
    """Remove a room with all that it holds. The first is left empty and closed, with a new link."""
    connection.execute("DELETE FROM games WHERE room = ?", (code,))
    connection.execute("DELETE FROM house_rules WHERE room = ?", (code,))
    connection.execute("DELETE FROM members WHERE room = ?", (code,))
    connection.execute("DELETE FROM knocks WHERE room = ?", (code,))
    if code == FIRST_ROOM:
        update(connection, Room(code, FIRST_NAME, True, new_secret()))
    else:
        connection.execute("DELETE FROM rooms WHERE code = ?", (code,))


def _where(connection: Connection, condition: str, *values: str) -> list[Room]:
    query = f"SELECT code, name, closed, secret FROM rooms WHERE {condition}"
    rows = connection.execute(query, values)
    return [Room(code, name, bool(closed), secret) for code, name, closed, secret in rows]
