"""The coach: advice, reviews, and the parts of its help at a table."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rookhouse.coach.typed_cards import MOST_CHARACTERS
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.games import Bot, Character
from rookhouse.protocol.state import Trick

Typed = Annotated[str, Field(max_length=MOST_CHARACTERS)]


class Tracker(Outgoing):
    """The cards still `out`, what they count, how many lie `aside`, and who is void in what."""

    out: dict[str, list[str]]
    points: int
    aside: int
    voids: dict[str, list[int]]


class Note(Outgoing):
    """One thing that a lesson teaches."""

    title: str
    lines: list[str]
    cards: list[str]


class RunnerUp(Outgoing):
    """Another move. `cost` is in points against the suggested one, with its standard `error`."""

    actions: list[str]
    words: str
    cost: float
    error: float
    verdict: str


class NewLesson(Incoming):
    rules: str
    name: str | None = None
    face: str | None = None


class Deck(Outgoing):
    suits: dict[str, list[str]]
    worth: dict[str, int]
    columns: int
    trumps: list[str]
    hand_size: int
    nest_size: int
    face_up: int
    lowest_bid: int


class TypedCards(Incoming):
    rules: str
    cards: Typed


class Cards(Outgoing):
    cards: list[str]


class AskAdvice(TypedCards):
    """A hand, all as typed."""

    face_up: Typed = ""
    nest: Typed = ""
    scores: Typed = ""
    auction: Typed = ""
    trump: Typed = ""


class Pending(Outgoing):
    """Send the same request again. `waiting` says why the work has not begun."""

    done: Literal[False] = False
    progress: float
    waiting: str | None


class Chance(Outgoing):
    bid: int
    chance: float
    error: float


class TrumpValue(Outgoing):
    trump: str
    points: float
    error: float


class Threat(Outgoing):
    """The chance of a moon if the other side has this card."""

    card: str
    moon: float


class Advice(Outgoing):
    """Each `error` is a standard error. `headline`, `lines` and `moon_lines` are to read."""

    done: Literal[True] = True
    bid: int | None
    trump: str
    call: str | None
    moon: float
    moon_error: float
    shoot: bool | None
    threats: list[Threat]
    calls: list[str]
    bury: list[str]
    cards: list[str]
    points: float
    chances: list[Chance]
    trumps: list[TrumpValue]
    deals: int
    headline: str
    lines: list[str]
    moon_lines: list[str]


class Step(Outgoing):
    """The hand after one decision. `action` is that decision's place in the hand's record.

    `by` names the bot that made it, where the seat is now a person's.
    """

    stage: str
    seat: int | None
    words: str
    action: int
    held: list[list[str]]
    nest: list[str]
    buried: list[str]
    bidder: int | None
    bid: int
    moon: bool
    trump: str | None
    called: list[str]
    trick: Trick | None
    taken: list[int]
    by: str | None = only_if_set()


class PlayedHand(Outgoing):
    """A finished hand with every card face up. Step 0 is the deal.

    `bots` are for playing it again: each seat's own, and in a person's seat one like the others.
    """

    names: list[str]
    record: dict[str, Any]
    bidders: list[int]
    worth: dict[str, int]
    steps: list[Step]
    lines: list[str]
    bots: list[Bot] | None = None
    company: list[Character] | None = None


class Mark(Outgoing):
    """A decision that mattered. `cost` is in points, with its standard `error`."""

    kind: Literal["mistake", "bad luck"]
    step: int
    action: int
    stage: str
    seat: int
    played: list[str]
    words: str
    better: list[str] | None
    better_words: str | None
    cost: float
    error: float
    lines: list[str]


class Review(Outgoing):
    """For each step: the bid's chance as the cards lay, and whether perfect play makes it."""

    done: Literal[True] = True
    marks: list[Mark]
    chances: list[float | None]
    makeable: list[bool | None]
    unexamined: list[str]
