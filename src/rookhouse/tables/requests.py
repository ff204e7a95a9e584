"""What needs the table's consent: taking a card back, and handing a seat back."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from rookhouse.engine import Game
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of, new_code, new_token
from rookhouse.store.games import Saved
from rookhouse.store.seating import Seating
from rookhouse.tables import plays


class Grant(NamedTuple):
    """What granting a request changes, and the token of a seat that goes to the asker."""

    seating: Seating
    notice: str
    game: Game | None = None
    token: str | None = None


class Request(ABC):
    """A question put to the table about one seat. One no refuses it."""

    kind: ClassVar[str]

    def __init__(self, asker: Guest, seat: int) -> None:
        self.id = new_code()
        self.asker = asker
        self.seat = seat
        self.answers: dict[int, bool] = {}

    @abstractmethod
    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        """The seats whose answer it waits for. Never empty while it is open."""

    @abstractmethod
    def agreed(self, seating: Seating, connected: list[int]) -> bool:
        """Whether it has all the consent that it needs."""

    @abstractmethod
    def grant(self, seating: Seating, game: Game) -> Grant:
        """What was asked for."""

    @abstractmethod
    def refusal(self, seating: Seating) -> str:
        """The notice when it is refused."""

    @abstractmethod
    def obstacle(self, other: "Request", seating: Seating) -> str | None:
        """Why it cannot be open beside another, if it cannot."""

    def verdict(self, seating: Seating, connected: list[int]) -> bool | None:
        """Granted, refused, or None while it is open."""
        if not all(self.answers.values()):
            return False
        return self.agreed(seating, connected) or None

    def takes(self, seat: int, agree: bool, seating: Seating, connected: list[int]) -> bool:
        """Whether a seat may give this answer."""
        return seat in self.waiting(seating, connected)

    def is_from(self, guest: Guest, seating: Seating) -> bool:
        """Whether a guest may withdraw it."""
        return guest is self.asker

    def outlives(self, before: Saved, after: Saved) -> bool:
        """Whether it still makes sense after a change."""
        return before.seating.seats[self.seat].key == after.seating.seats[self.seat].key


class TakeBack(Request):
    """A seat's last card. Every other person must agree, unless a bot stands in for them."""

    kind = "take_back"

    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        return [
            seat
            for seat in seating.people
            if seat != self.seat and seat not in self.answers and not seating.seats[seat].stand_in
        ]

    def agreed(self, seating: Seating, connected: list[int]) -> bool:
        return not self.waiting(seating, connected)

    def grant(self, seating: Seating, game: Game) -> Grant:
        notice = f"{seating.names[self.seat]} took back a card."
        seating = seating.with_changed(self.seat, stand_in=False)
        return Grant(seating, notice, plays.taken_back(game, self.seat))

    def refusal(self, seating: Seating) -> str:
        return f"{seating.names[self.seat]}'s card stays played."

    def obstacle(self, other: Request, seating: Seating) -> str | None:
        if isinstance(other, TakeBack):
            return f"{seating.names[other.seat]} has asked to take back a card: settle that first"
        return None

    def takes(self, seat: int, agree: bool, seating: Seating, connected: list[int]) -> bool:
        # The bots wait for it, so anyone can end the wait, even after saying yes.
        return super().takes(seat, agree, seating, connected) or (seat != self.seat and not agree)

    def is_from(self, guest: Guest, seating: Seating) -> bool:
        return seating.seat_of(guest.key) == self.seat

    def outlives(self, before: Saved, after: Saved) -> bool:
        was, now = before.game.hand, after.game.hand
        if was is None or now is None or now.turn is None or after.seating.stage != "started":
            return False
        return was.held[self.seat] == now.held[self.seat] and super().outlives(before, after)


class SeatBack(Request):
    """A seat, for someone who has lost its token.

    While its person is connected, only they can give it up. Otherwise any one player's word does.
    """

    kind = "seat"

    def waiting(self, seating: Seating, connected: list[int]) -> list[int]:
        others = [seat for seat in seating.people if seat != self.seat]
        return [self.seat] if self.seat in connected or not others else others

    def agreed(self, seating: Seating, connected: list[int]) -> bool:
        if self.answers:
            return True
        # Whoever has left a lobby, or has just invited someone, is off sending the link.
        if connected or seating.stage == "lobby":
            return False
        # When the server's address changes, every phone loses its token at once.
        return self.asker.at_home or (len(seating.people) == 1 and not seating.invited)

    def grant(self, seating: Seating, game: Game) -> Grant:
        token = new_token()
        notice = f"{seating.names[self.seat]}'s seat was handed back, on another device."
        member = self.asker.member_id or seating.seats[self.seat].member
        seating = seating.with_changed(self.seat, key=key_of(token), member=member, stand_in=False)
        return Grant(seating, notice, token=token)

    def refusal(self, seating: Seating) -> str:
        return f"{seating.names[self.seat]}'s seat was not handed over."

    def obstacle(self, other: Request, seating: Seating) -> str | None:
        if other.asker is self.asker:
            return f"You have asked for {seating.names[other.seat]}'s seat: cancel that first"
        if isinstance(other, SeatBack) and other.seat == self.seat:
            return f"Another device has asked for {seating.names[self.seat]}'s seat: wait a moment"
        return None
