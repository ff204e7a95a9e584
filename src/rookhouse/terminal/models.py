"""Reads what a table sends as the protocol's models, with all text made safe for a terminal.

The models here differ from those only where the terminal wants a `Card` or an `Action` for a code,
or must bear with a server of another age.
"""

# Those differences are overrides of fields, which mypy refuses.
# mypy: disable-error-code="assignment"

from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, OnErrorOmit, PlainValidator, ValidationError

from rookhouse import cards, engine
from rookhouse.errors import RookError
from rookhouse.protocol import coach, server_messages, state
from rookhouse.protocol.base import Outgoing, read_object
from rookhouse.protocol.events import Event
from rookhouse.text import plain

Card = Annotated[cards.Card, PlainValidator(lambda code: cards.Card(str(code)))]
Action = Annotated[engine.Action, PlainValidator(lambda text: engine.Action(str(text)))]
M = TypeVar("M", bound=BaseModel)


def read(model: type[M], value: Any) -> M:
    """JSON values as a message. Keys that only a newer server knows are ignored."""
    try:
        return model.model_validate(_made_safe(value), extra="ignore")
    except (ValidationError, RecursionError):
        raise not_understood() from None


def _made_safe(value: Any) -> Any:
    if isinstance(value, dict):
        return {plain(key): _made_safe(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [_made_safe(entry) for entry in value]
    return plain(value) if isinstance(value, str) else value


def read_frame(frame: str | bytes) -> dict[str, Any]:
    """A frame of the socket as JSON values."""
    try:
        return read_object(frame)
    except RookError:
        raise not_understood() from None


def not_understood() -> RookError:
    """The error for anything that is not in the protocol."""
    return RookError("The server's answer cannot be read. It may be newer: update Rookhouse")


class Answer(Outgoing):
    """An `ok`, or an `error` of any code."""

    id: str | None = None
    code: str | None = None
    message: str = ""


class Trick(state.Trick):
    cards: list[Card]

    def plays(self, players: int) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        if self.seats:
            return list(zip(self.seats, self.cards, strict=False))
        return engine.Trick(self.leader, tuple(self.cards)).plays(players)


class Call(state.Call):
    action: Action


class View(state.View):
    legal: list[Action]
    cards: list[Card]
    calls: list[Call]
    nest: list[Card]
    buried: list[Card]
    called: list[Card]
    suits: dict[str, list[Card]] | None
    tricks: list[Trick]
    trick: Trick | None

    @property
    def number(self) -> int:
        """The hand's number, from 1. It stays the same once the hand is over."""
        return self.hands_done + (self.phase != "over")

    @property
    def shot(self) -> str:
        """What to call the moon that stands."""
        return "sun" if self.sun else "moon"

    @property
    def to_bury(self) -> int:
        """How many cards are still to be buried."""
        return self.steps_left.count("bury")


class Request(state.OpenRequest):
    kind: str


class Table(state.TableInfo):
    status: str
    speed: str
    request: Request | None


class State(server_messages.State):
    table: Table
    view: View | None
    #: None from an older server. Kinds that only a newer one knows are left out.
    events: list[OnErrorOmit[Event]] | None = None
    fresh: bool = True


class Hint(server_messages.Hint):
    actions: list[Action]


class Tracker(coach.Tracker):
    out: dict[str, list[Card]]


class Help(server_messages.Help):
    tracker: Tracker
