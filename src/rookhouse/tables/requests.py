"""What needs the table's consent: taking a card back, and handing a seat back."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from rookhouse.engine import Game
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.tables import plays

if TYPE_CHECKING:
    from rookhouse.tables.table import Table


class Request(ABC):
    """A question put to the table about one seat. A table has one at a time."""

    kind: ClassVar[str]

    def __init__(self, asker: Guest, seat: int) -> None:
        self.id = new_code()
        self.asker = asker
        self.seat = seat
        self.answers: dict[int, bool] = {}

    @abstractmethod
    def waiting(self, table: Table) -> list[int]:
        """The seats that may still answer."""

    @abstractmethod
    def verdict(self, table: Table) -> bool | None:
        """Granted, refused, or None while it is open."""

    @abstractmethod
    async def grant(self, table: Table) -> str:
        """Store what was asked for, and return the notice."""

    @abstractmethod
    def refusal(self, table: Table) -> str:
        """The notice when it is refused."""

    def outlives(self, before: Game, after: Game) -> bool:
        """Whether it still makes sense after a change to the game."""
        return True


class TakeBack(Request):
    """A seat's last card. Every other person must agree, unless a bot stands in for them."""

    kind = "take_back"

    def waiting(self, table: Table) -> list[int]:
        seating = table.seating
        return [
            seat
            for seat in seating.people
            if seat != self.seat and seat not in self.answers and not seating.seats[seat].stand_in
        ]

    def verdict(self, table: Table) -> bool | None:
        if not all(self.answers.values()):
            return False
        return None if self.waiting(table) else True

    async def grant(self, table: Table) -> str:
        seating = table.seating.with_changed(self.seat, stand_in=False)
        await table.store(seating, plays.taken_back(table.game, self.seat))
        return f"{seating.names[self.seat]} took back a card."

    def refusal(self, table: Table) -> str:
        return f"{table.seating.names[self.seat]}'s card stays played."

    def outlives(self, before: Game, after: Game) -> bool:
        if before.hand is None or after.hand is None or after.turn is None:
            return False
        return before.hand.held[self.seat] == after.hand.held[self.seat]


class SeatBack(Request):
    """A seat, for someone who has lost its token. One person's word is enough."""

    kind = "seat"

    def waiting(self, table: Table) -> list[int]:
        connected = table.guests.connected(table.seating)
        return [
            seat
            for seat in table.seating.people
            if seat not in self.answers and (seat != self.seat or seat in connected)
        ]

    def verdict(self, table: Table) -> bool | None:
        if any(self.answers.values()):
            return True
        waiting, connected = self.waiting(table), table.guests.connected(table.seating)
        if not self.answers:
            # When the server's address changes, every phone loses its token at once.
            nobody_to_ask = not waiting or (self.asker.at_home and not connected)
            return True if nobody_to_ask else None
        still_here = set(waiting).intersection(connected)
        return None if still_here and self.seat not in self.answers else False

    async def grant(self, table: Table) -> str:
        token = new_token()
        await table.store(table.seating.with_changed(self.seat, key=key_of(token), stand_in=False))
        self.asker.key = key_of(token)
        self.asker.tell("token", token=token)
        return f"{table.seating.names[self.seat]}'s seat was handed back, on another device."

    def refusal(self, table: Table) -> str:
        return f"{table.seating.names[self.seat]}'s seat was not handed over."
