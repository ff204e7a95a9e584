"""What needs the table's consent: taking a card back, and handing a seat back."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from rookhouse.engine import Game
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.store.seating import Seating
from rookhouse.tables import plays


class Grant(NamedTuple):
    """What granting a request changes, and the token of a seat that goes to the asker."""

    seating: Seating
    notice: str
    game: Game | None = None
    token: str | None = None


class Request(ABC):
    """A question put to the table about one seat. A table has one at a time."""

    kind: ClassVar[str]

    def __init__(self, asker: Guest, seat: int) -> None:
        self.id = new_code()
        self.asker = asker
        self.seat = seat
        self.answers: dict[int, bool] = {}

    @abstractmethod
    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        """The seats that may still answer."""

    @abstractmethod
    def verdict(self, seating: Seating, connected: list[int]) -> bool | None:
        """Granted, refused, or None while it is open."""

    @abstractmethod
    def grant(self, seating: Seating, game: Game) -> Grant:
        """What was asked for."""

    @abstractmethod
    def refusal(self, seating: Seating) -> str:
        """The notice when it is refused."""

    def outlives(self, before: Game, after: Game) -> bool:
        """Whether it still makes sense after a change to the game."""
        return True


class TakeBack(Request):
    """A seat's last card. Every other person must agree, unless a bot stands in for them."""

    kind = "take_back"

    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        return [
            seat
            for seat in seating.people
            if seat != self.seat and seat not in self.answers and not seating.seats[seat].stand_in
        ]

    def verdict(self, seating: Seating, connected: list[int]) -> bool | None:
        if not all(self.answers.values()):
            return False
        return None if self.waiting(seating, connected) else True

    def grant(self, seating: Seating, game: Game) -> Grant:
        notice = f"{seating.names[self.seat]} took back a card."
        seating = seating.with_changed(self.seat, stand_in=False)
        return Grant(seating, notice, plays.taken_back(game, self.seat))

    def refusal(self, seating: Seating) -> str:
        return f"{seating.names[self.seat]}'s card stays played."

    def outlives(self, before: Game, after: Game) -> bool:
        if before.hand is None or after.hand is None or after.turn is None:
            return False
        return before.hand.held[self.seat] == after.hand.held[self.seat]


class SeatBack(Request):
    """A seat, for someone who has lost its token. One person's word is enough."""

    kind = "seat"

    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        return [
            seat
            for seat in seating.people
            if seat not in self.answers and (seat != self.seat or seat in connected)
        ]

    def verdict(self, seating: Seating, connected: list[int]) -> bool | None:
        if any(self.answers.values()):
            return True
        waiting = self.waiting(seating, connected)
        if not self.answers:
            # When the server's address changes, every phone loses its token at once.
            nobody_to_ask = not waiting or (self.asker.at_home and not connected)
            return True if nobody_to_ask else None
        still_here = set(waiting).intersection(connected)
        return None if still_here and self.seat not in self.answers else False

    def grant(self, seating: Seating, game: Game) -> Grant:
        token = new_token()
        notice = f"{seating.names[self.seat]}'s seat was handed back, on another device."
        member = self.asker.member_id or seating.seats[self.seat].member
        seating = seating.with_changed(self.seat, key=key_of(token), member=member, stand_in=False)
        return Grant(seating, notice, token=token)

    def refusal(self, seating: Seating) -> str:
        return f"{seating.names[self.seat]}'s seat was not handed over."
