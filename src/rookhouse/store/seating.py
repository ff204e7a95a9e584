"""Who sits where, and how the table is set: all that is stored beside the cards."""

from __future__ import annotations

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from rookhouse import bots
from rookhouse.engine import Game
from rookhouse.protocol.access import FIRST_ROOM
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import BIRDS, name_key
from rookhouse.protocol.state import Speed, Status
from rookhouse.text import listed, quoted

USUAL_BIDDING = "steady"
#: A hand, and a place among the actions of its record. Both count from 0.
Moment = tuple[int, int]


class _Value(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return self.model_copy(update=changes)


class Spell(_Value):
    """A stretch of a game in which a bot played what is now a person's seat."""

    start: Moment
    #: None while it lasts.
    end: Moment | None = None
    #: The bot that the person took over from. None is a stand-in.
    bot: str | None = None


class Claimed(_Value):
    """A claim that ended a hand. The record has only the cards played out."""

    seat: int
    tricks: int


class Seat(_Value):
    """A person, a bot or nobody."""

    kind: Literal["human", "bot", "empty"] = "empty"
    name: str = ""
    face: str | None = None
    level: str | None = None
    bidding: str = USUAL_BIDDING
    #: The hash of the person's token.
    key: str | None = None
    #: The id of the room's member whose seat it is, on any device of theirs.
    member: str | None = None
    stand_in: bool = False
    spells: tuple[Spell, ...] = ()
    #: All that format 1 kept of a spell: the first hand whose bid counts for this person.
    since: int = 0


class Seating(_Value):
    """The seats and the settings."""

    seats: tuple[Seat, ...]
    room: str = FIRST_ROOM
    #: The level and the style of stand-ins, and of the bots that fill empty seats.
    level: str
    bidding: str = USUAL_BIDDING
    #: The person who is host whenever they are here.
    owner: int = 0
    stage: Literal["lobby", "started", "abandoned"] = "lobby"
    #: The name of whoever abandoned the game, if they had one.
    ended_by: str | None = None
    speed: Speed = "normal"
    chat: bool = True
    #: Whether the host allows hints when several people play.
    hints: bool = False
    #: Whether the host has sent out the link in mid-game.
    invited: bool = False
    lesson: bool = False
    prepared: bool = False
    seed: int | str | None = None
    rematch: str | None = None
    #: For a rematch, the game that began the series.
    first_game: str | None = None
    #: By seat, from the record that the table was opened with. Bots go by them.
    record_names: dict[int, str] = {}
    #: By the number of the hand.
    claims: dict[int, Claimed] = {}

    @property
    def names(self) -> list[str]:
        """A name for each seat."""
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> list[int]:
        """The seats that belong to people."""
        return [number for number, seat in enumerate(self.seats) if seat.kind == "human"]

    @property
    def hints_on(self) -> bool:
        """Whether players may ask the coach. One person among bots always may."""
        return self.hints or len(self.people) == 1

    def teaching(self, game: Game) -> bool:
        """Whether a lesson is going on. It lasts until the deal after a hand is played out."""
        earlier = game.results if game.turn is not None else game.results[:-1]
        return self.lesson and self.hints_on and not any(earlier)

    def status(self, won: bool) -> Status:
        """How the game stands."""
        if self.stage != "started":
            return self.stage
        return "finished" if won else "playing"

    def seat_of(self, key: str | None) -> int | None:
        """The seat that a token's key opens."""
        if key is not None:
            for number, seat in enumerate(self.seats):
                if seat.key == key:
                    return number
        return None

    def key_for(self, member: str | None, key: str | None) -> str | None:
        """The key that a caller plays by. A member has their own seat, and never another's."""
        if member is None:
            return key
        for seat in self.seats:
            if seat.member == member:
                return seat.key
        held = self.seat_of(key)
        return None if held is None or self.seats[held].member else key

    def bot_level(self, number: int) -> str | None:
        """The level of the bot that plays a seat now, if one does."""
        seat = self.seats[number]
        return self.level if seat.stand_in else seat.level

    def bot_bidding(self, number: int) -> str:
        """The style of that bot."""
        seat = self.seats[number]
        return self.bidding if seat.stand_in else seat.bidding

    def with_seat(self, number: int, seat: Seat) -> Seating:
        """With one seat replaced."""
        return self.but(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_changed(self, number: int, **changes: object) -> Seating:
        """With some fields of one seat changed."""
        return self.with_seat(number, self.seats[number].but(**changes))

    def with_bot(self, number: int, level: str, bidding: str) -> Seating:
        """With a bot in a seat, under a name that nobody else has."""
        taken = {name_key(name) for other, name in enumerate(self.names) if other != number}
        here = self.seats[number]
        birds = sorted(BIRDS, key=lambda bird: bird in self.record_names.values())
        wanted = [here.kind == "bot" and here.name, self.record_names.get(number), *birds]
        name = next(name for name in wanted if name and name_key(name) not in taken)
        return self.with_seat(number, Seat(kind="bot", name=name, level=level, bidding=bidding))

    def with_name(self, number: int, name: str) -> Seating:
        """With a person named. A bot of that name takes another; a person keeps theirs."""
        for other in self.people:
            if other != number and name_key(self.names[other]) == name_key(name):
                raise RefusedError(
                    "forbidden",
                    f"{self.names[other]} already has a seat here. If that is you, ask for the "
                    "seat back; if not, choose another name",
                )
        return self.with_changed(number, name=name).with_birds_renamed()

    def with_birds_renamed(self) -> Seating:
        """With another name for any bot that has a person's."""
        seating = self
        for number, seat in enumerate(self.seats):
            if seat.level is not None:
                seating = seating.with_bot(number, seat.level, seat.bidding)
        return seating

    def swapped(self, one: int, other: int) -> Seating:
        """With two seats changed over. The owner moves with their seat."""
        owner = {one: other, other: one}.get(self.owner, self.owner)
        moved = self.with_seat(one, self.seats[other]).with_seat(other, self.seats[one])
        return moved.but(owner=owner)

    def started(self) -> Seating:
        """With play begun, and bots in the empty seats."""
        seating = self.but(stage="started")
        for number, seat in enumerate(self.seats):
            if seat.kind == "empty":
                seating = seating.with_bot(number, self.level, self.bidding)
        return seating

    def check_seat(self, number: int) -> Seat:
        """A seat by a number from outside."""
        if number not in range(len(self.seats)):
            raise RefusedError("bad_message", f"Seats run from 0 to {len(self.seats) - 1}")
        return self.seats[number]


def check_level(level: str | None) -> str:
    """A level that tables offer. None is the strongest."""
    if level is None:
        return bots.TABLE_LEVELS[-1]
    if level not in bots.TABLE_LEVELS:
        choices = listed(bots.TABLE_LEVELS, "or")
        raise RefusedError("bad_message", f"There is no bot {quoted(level)}: choose {choices}")
    return level


def check_bidding(bidding: str | None, usual: str = USUAL_BIDDING) -> str:
    """A style that tables offer. None is the usual one."""
    if bidding is None:
        return usual
    if bidding not in bots.BIDDING:
        choices = listed(bots.BIDDING, "or")
        raise RefusedError(
            "bad_message", f"No bot's bidding is {quoted(bidding)}: choose {choices}"
        )
    return bidding
