"""The checks that many handlers make."""

from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.tables.table import Table

_STATUSES = {
    "lobby": "The game has not started yet",
    "playing": "The game has already started",
    "finished": "The game is over",
    "abandoned": "The game was ended early",
}


def mover(table: Table, guest: Guest, version: int) -> int:
    """The guest's seat, if the game still stands as they saw it."""
    seat = seated(table, guest)
    still_at(table, version)
    during(table, "playing")
    return seat


def seated(table: Table, guest: Guest) -> int:
    """The guest's seat, for what watchers may not do."""
    seat = table.seating.seat_of(guest.key)
    if seat is None:
        raise RefusedError("forbidden", "You are watching: only a player can do that")
    return seat


def still_at(table: Table, version: int) -> None:
    """Refuse what answers an older state."""
    if version != table.version:
        raise RefusedError("stale", "The table has moved on: look again")


def hosting(table: Table, guest: Guest) -> None:
    """Refuse all but the host."""
    if seated(table, guest) != table.host:
        host = table.seating.names[table.host]
        raise RefusedError("forbidden", f"Only the host, {host}, can do that")


def during(table: Table, *statuses: str) -> None:
    """Refuse unless the table has one of these statuses."""
    if table.status not in statuses:
        raise RefusedError("illegal", _STATUSES[table.status])
