"""A hand of real cards as one seat saw it, and saved games to review."""

from typing import Any, Literal

from pydantic import Field

from rookhouse.coach.seen_hand import MOST_ENTRIES, Pile
from rookhouse.engine import Phase
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.coach import RunnerUp, Typed
from rookhouse.protocol.state import Trick


class TypedHand(Incoming):
    """A hand as you saw it. You are seat 0, and seat 1 is on your left.

    `entries` are as typed, in the order that they happened: your cards, then whatever is `due`.
    `scores` are yours, then the others going left. `names` are for seats 1 and up.
    """

    rules: str
    dealer: int | None = None
    scores: Typed = ""
    names: list[Typed] = Field(default=[], max_length=5)
    entries: list[Typed] = Field(default=[], max_length=MOST_ENTRIES)


class AskMove(TypedHand):
    """`about` is the place of one of your moves in `HandSoFar.entries`. Null asks what is next."""

    about: int | None = None


class Entry(Outgoing):
    """One thing that was seen. `text` enters it again, and `choice` marks a decision of yours."""

    text: str
    kind: Pile | Phase
    seat: int | None
    words: str
    cards: list[str]
    choice: bool


class Impossible(Outgoing):
    """Why the entry at this place in the request was not taken. Nor were those after it."""

    entry: int
    message: str


class HandSoFar(Outgoing):
    """What was entered, one thing at a time, and what is `due` next.

    A move is due from `turn`, and is among `possible`. For a pile or a burying, `size` cards are
    due, or any number if it is null. `seen` is every card that is known to be in no other hand.
    `dummy` says that the last of `names` is one.
    """

    names: list[str]
    entries: list[Entry]
    refused: Impossible | None
    due: Pile | Phase
    turn: int | None
    possible: list[str]
    size: int | None
    cards: list[str]
    seen: list[str]
    worth: dict[str, int]
    bidder: int | None
    bid: int
    moon: bool
    trump: str | None
    called: list[str]
    tricks: list[Trick]
    dummy: bool = only_if_set(False)


class BestMove(Outgoing):
    """The hint, and the `others` that its search tried. `made` is yours, unless it was the hint."""

    done: Literal[True] = True
    actions: list[str]
    words: str
    reason: str
    others: list[RunnerUp]
    made: RunnerUp | None


class SavedGame(Outgoing):
    """A record, and a line about each of its finished hands."""

    record: dict[str, Any]
    rules: str
    names: list[str]
    hands: list[str]


class SavedHand(Incoming):
    """A finished hand of a record, counted from 0. Its score is told to the seat `you`."""

    record: dict[str, Any]
    hand: int = 0
    you: int | None = None
