"""A room's members."""

from collections.abc import Sequence
from itertools import count
from sqlite3 import Connection

from rookhouse.protocol import limits
from rookhouse.protocol.access import Member
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import UNNAMED, name_key
from rookhouse.protocol.tokens import new_code
from rookhouse.store.seating import Seat
from rookhouse.text import quoted


def every(connection: Connection, room: str) -> list[Member]:
    """A room's members, by name."""
    return _where(connection, "room = ? ORDER BY name_key", room)


def find(connection: Connection, room: str, member: str) -> Member:
    """A member of this room, and of no other."""
    if not (found := _where(connection, "room = ? AND id = ?", room, member)):
        raise RefusedError("not_found", "There is no such member: they may have been removed")
    return found[0]


def called(connection: Connection, room: str, name: str) -> Member | None:
    """The member who has a name."""
    return next(iter(_where(connection, "room = ? AND name_key = ?", room, name_key(name))), None)


def unclaimed_names(connection: Connection, room: str) -> dict[str, str]:
    """By key, the names in a room's games that are no member's, as they were last spelled."""
    rows = connection.execute(
        "SELECT name_key, name, max(tallies.rowid) FROM games JOIN tallies USING (code) "
        "WHERE room = ? AND member IS NULL AND name_key != ? GROUP BY name_key",
        (room, name_key(UNNAMED)),
    )
    return {key: name for key, name, _ in rows}


def free_name(connection: Connection, room: str, wanted: str) -> str:
    """A name that tells a newcomer from everyone who has played here: Bob, or else Bob (2)."""
    taken = {name_key(member.name) for member in every(connection, room)}
    taken.update(unclaimed_names(connection, room))
    name, numbers = wanted, count(2)
    while name_key(name) in taken:
        number = f" ({next(numbers)})"
        name = wanted[: limits.NAME_LENGTH - len(number)].rstrip() + number
    return name


def add(connection: Connection, room: str, name: str, keeper: bool = False) -> Member:
    """A new member, with no device yet."""
    [(members,)] = connection.execute("SELECT count(*) FROM members WHERE room = ?", (room,))
    if members >= limits.MEMBERS:
        raise RefusedError("limit", f"This room is full: it has {limits.MEMBERS} members")
    _check_name(connection, room, member := Member(new_code(), name, keeper))
    row = (member.id, name, keeper, name_key(name), room)
    connection.execute(
        "INSERT INTO members (id, name, keeper, name_key, room) VALUES (?, ?, ?, ?, ?)", row
    )
    return member


def update(connection: Connection, room: str, member: Member) -> None:
    """Store a member's name and face, and whether they are a keeper."""
    _check_name(connection, room, member)
    connection.execute(
        "UPDATE members SET name = ?2, keeper = ?3, face = ?4, name_key = ?5 WHERE id = ?1",
        (*member, name_key(member.name)),
    )


def adopt_faces(connection: Connection, seats: Sequence[Seat], before: Sequence[Seat] = ()) -> None:
    """Let a face that a member has just chosen at a table be theirs in the room too."""
    chosen = {(s.face, s.member) for s in seats} - {(s.face, s.member) for s in before}
    rows = [(face, member) for face, member in chosen if face and member]
    connection.executemany("UPDATE members SET face = ? WHERE id = ?", rows)


def delete(connection: Connection, member: str) -> None:
    """Remove a member, with their devices and their knocks."""
    connection.execute("DELETE FROM members WHERE id = ?", (member,))


def _check_name(connection: Connection, room: str, member: Member) -> None:
    if (other := called(connection, room, member.name)) and other.id != member.id:
        raise RefusedError(
            "illegal", f"Someone here is already called {quoted(other.name)}: add an initial"
        )


def _where(connection: Connection, condition: str, *values: str) -> list[Member]:
    rows = connection.execute(
        f"SELECT id, name, keeper, face FROM members WHERE {condition}", values
    )
    return [Member(member, name, bool(keeper), face) for member, name, keeper, face in rows]
