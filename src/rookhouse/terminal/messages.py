"""What a table sends (docs/build/api.md). All text is made safe for a terminal on the way in."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    OnErrorOmit,
    PlainValidator,
    ValidationError,
)

from rookhouse import cards, engine
from rookhouse.errors import RookError
from rookhouse.protocol.base import read_object
from rookhouse.protocol.events import Event
from rookhouse.text import plain

Text = Annotated[str, AfterValidator(plain)]
Card = Annotated[cards.Card, PlainValidator(lambda code: cards.Card(str(code)))]
Action = Annotated[engine.Action, PlainValidator(lambda text: engine.Action(str(text)))]


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


M = TypeVar("M", bound=Message)


def read(model: type[M], value: Any) -> M:
    """JSON values as a message."""
    try:
        return model.model_validate(value)
    except ValidationError:
        raise not_understood() from None


def read_frame(frame: str | bytes) -> dict[str, Any]:
    """A frame of the socket as JSON values."""
    try:
        return read_object(frame)
    except RookError:
        raise not_understood() from None


def not_understood() -> RookError:
    """The error for anything that is not in the protocol."""
    return RookError("The server's answer cannot be read. It may be newer: update Rookhouse")


class Answer(Message):
    """An `ok` or an `error`."""

    id: str | None = None
    code: str | None = None
    message: Text = ""


class RulesInForce(Message):
    table: dict[str, Any]


class Welcome(Message):
    rules: RulesInForce


class Said(Message):
    """A `notice`, or with a name a `chat`."""

    name: Text = ""
    text: Text


class Trick(Message):
    leader: int
    cards: list[Card]
    winner: int | None

    def plays(self, players: int) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        return engine.Trick(self.leader, tuple(self.cards)).plays(players)


class Call(Message):
    seat: int
    action: Action


class View(Message):
    dealer: int
    turn: int | None
    phase: engine.Phase
    legal: list[Action]
    cards: list[Card]
    scores: list[int]
    taken: list[int]
    hands_done: int
    winners: list[int]
    calls: list[Call]
    bidder: int | None
    bid: int
    moon: bool
    steps_left: list[str]
    nest_taken: bool
    nest: list[Card]
    buried: list[Card]
    trump: Text | None
    called: list[Card]
    suits: dict[Text, list[Card]] | None
    sides: list[int | None]
    tricks: list[Trick]
    trick: Trick | None
    winning: int | None

    @property
    def number(self) -> int:
        """The hand's number, from 1. It stays the same once the hand is over."""
        return self.hands_done + (self.phase != "over")

    @property
    def to_bury(self) -> int:
        """How many cards are still to be buried."""
        return self.steps_left.count("bury")


class Seat(Message):
    name: Text
    kind: Literal["human", "bot", "empty"]
    level: Text | None
    away: bool
    stand_in: bool


class Request(Message):
    id: str
    kind: str
    seat: int
    name: Text
    waiting: list[int]


class Table(Message):
    status: Text
    seats: list[Seat]
    host: int
    chat: bool
    hints: bool
    hints_allowed: bool
    speed: Text
    prepared: bool
    request: Request | None
    rematch: Text | None
    can_take_back: bool
    can_claim: bool


class State(Message):
    version: int
    you: int | None
    table: Table
    view: View | None
    #: None from an older server. Kinds that only a newer one knows are left out.
    events: list[OnErrorOmit[Event]] | None = None
    fresh: bool = True


class Row(Message):
    """A line of the score sheet."""

    bidder: int | None
    bid: int
    shot: bool
    made: bool
    points: int
    changes: list[int]
    scores: list[int]


class Sheet(Message):
    start: list[int]
    rows: list[Row]


class Recap(Message):
    lines: list[Text]


class RunnerUp(Message):
    words: Text
    verdict: Text


class Hint(Message):
    actions: list[Action]
    words: Text
    reason: Text
    others: list[RunnerUp]
    note: Text | None


class Tracker(Message):
    out: dict[Text, list[Card]]
    points: int
    voids: dict[Text, list[int]]


class Coach(Message):
    """The cards still out. If it is `thinking`, a hint follows."""

    tracker: Tracker
    thinking: bool
