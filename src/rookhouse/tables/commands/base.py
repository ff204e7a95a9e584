"""What all messages share, and the checks that many make."""

from abc import abstractmethod
from typing import ClassVar

from pydantic import Field

from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.parsing import Incoming
from rookhouse.tables.table import Table

_STATUSES = {
    "lobby": "The game has not started yet",
    "playing": "The game has already started",
    "finished": "The game is over",
    "abandoned": "The game was abandoned",
}


class Command(Incoming):
    """A message from a guest."""

    #: If so, it runs under the table's lock, and only once however often it is sent.
    changes_table: ClassVar[bool] = True

    id: str = Field(max_length=100)

    @abstractmethod
    async def run(self, table: Table, guest: Guest) -> None:
        """Do it, or raise `RefusedError` having changed nothing."""


class Move(Command):
    """A message that answers one version of the game."""

    version: int

    def mover(self, table: Table, guest: Guest) -> int:
        """The guest's seat, if the game still stands as they saw it."""
        seat = seated(table, guest)
        still_at(table, self.version)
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
