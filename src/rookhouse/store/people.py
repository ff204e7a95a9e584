"""Moves a person's games to another name or member: seats, score pads and statistics at once."""

from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import name_key
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.store import pads
from rookhouse.store.seating import Seating
from rookhouse.text import quoted

_RENAME_FIRST = "Change one name at that table first, or delete that game"


class Player(NamedTuple):
    """Whose games they are: a member's under any name, or with no member, a name's."""

    name: str
    member: str | None = None


def move(connection: Connection, room: str, old: Player, new: Player) -> int:
    """Give one player's games to another, and say how many there were."""
    theirs = _seats(connection, room, old)
    if not theirs:
        return 0
    others = _seats(connection, room, new)
    both = theirs | others
    if len({code for code, _ in both}) < len(both) and theirs != others:
        # A member's seat is theirs under any name.
        way = "Delete that game first" if old.member else _RENAME_FIRST
        raise RefusedError(
            "illegal",
            f"{quoted(old.name)} and {quoted(new.name)} sat at one table, so they cannot be made "
            f"one person. {way}",
        )
    for code, seat in both:
        _give(connection, code, seat, new)
    return len({code for code, _ in theirs})


def release(connection: Connection, room: str, member: Player) -> None:
    """Leave a member's games under their name alone, where no token of theirs opens anything."""
    for code, seat in _seats(connection, room, member):
        _give(connection, code, seat, Player(member.name), key=key_of(new_token()))
    connection.execute(
        "UPDATE pads SET member = NULL, keeper = ? WHERE member = ?",
        (key_of(new_token()), member.member),
    )


def merge(connection: Connection, room: str, old: Player, new: Player) -> None:
    """Give one member all that is another's: games, pads that they keep, and saved rules."""
    move(connection, room, old, new)
    ids = old.member, new.member
    connection.execute("UPDATE pads SET member = ?2 WHERE member = ?1", ids)
    connection.execute("UPDATE house_rules SET member = ?2 WHERE member = ?1", ids)


def _seats(connection: Connection, room: str, player: Player) -> set[tuple[str, int]]:
    if player.member:
        rows = connection.execute(
            "SELECT code, seat FROM tallies WHERE member = ?", (player.member,)
        )
    else:
        rows = connection.execute(
            "SELECT code, seat FROM games JOIN tallies USING (code) "
            "WHERE room = ? AND member IS NULL AND name_key = ?",
            (room, name_key(player.name)),
        )
    return set(rows)


def _give(connection: Connection, code: str, seat: int, to: Player, **changes: str) -> None:
    """A damaged game is left as it is, and keeps its place in the statistics all the same."""
    connection.execute(
        "UPDATE tallies SET name = ?, name_key = ?, member = ? WHERE code = ? AND seat = ?",
        (to.name, name_key(to.name), to.member, code, seat),
    )
    row = connection.execute("SELECT seating FROM tables WHERE code = ?", (code,)).fetchone()
    if row is None:
        pads.rename(connection, code, seat, to.name)
        return
    try:
        seating = Seating.model_validate_json(row[0])
        seating = seating.with_changed(seat, name=to.name, member=to.member, **changes)
    except (ValueError, IndexError):
        return
    stored = seating.with_birds_renamed().model_dump_json()
    connection.execute("UPDATE tables SET seating = ? WHERE code = ?", (stored, code))
