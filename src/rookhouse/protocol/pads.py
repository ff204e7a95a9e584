"""Score pads: what a keeper may ask for, and what a pad's page is sent."""

from typing import Literal

from pydantic import Field

from rookhouse.pad import Row
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.games import GameEntry
from rookhouse.protocol.rules import Rules
from rookhouse.protocol.server_messages import Message


class PadStart(Incoming):
    """Who plays, clockwise, who dealt first, and the scores and hands `played` on paper."""

    names: list[str] = Field(max_length=6)
    dealer: int | None = None
    scores: list[int] | None = Field(default=None, max_length=6)
    played: int = 0


class NewPad(PadStart):
    rules: str


class PadChange(Incoming):
    """One change to the sheet that its keeper saw at `version`. Sent twice, it is made once.

    `at` is the row to correct or remove, from 0, or the one to add before.
    """

    id: str = Field(min_length=1, max_length=64)
    version: int
    type: Literal["add", "correct", "remove", "start", "undo", "redo"]
    at: int | None = None
    row: Row | None = None
    start: PadStart | None = None


class PadPing(Incoming):
    """All that a pad's socket, or a room's, takes after `hello`, with the `type` `ping`."""

    type: str
    id: str | None = Field(default=None, max_length=64)


class Asks(Outgoing):
    """What to ask about a hand. `partners` is the fewest and the most that a bidder can have."""

    moon: Literal["call", "bid"] | None
    every_trick: bool
    sweep_takes_all: bool
    partners: list[int]
    last_trick: bool
    tricks: bool
    all_pass: bool
    any_sweep: bool = only_if_set(False)
    no_trump: bool = only_if_set(False)
    sun: bool = only_if_set(False)
    every_share: bool = only_if_set(False)
    gave_up: bool = only_if_set(False)
    played: bool = only_if_set(False)


class PadRules(Rules):
    asks: Asks
    bids: list[int]
    counter_points: int
    losing_score: int | None
    sides_by_bidder: list[list[list[int]]]


class Outcome(Outgoing):
    shot: bool
    made: bool
    bidders: list[int]


class Line(Outgoing):
    """A row, with the scores that follow and `why`. One after the game's end never `counts`."""

    row: Row
    hand: int | None
    dealer: int
    counts: bool
    changes: list[int]
    scores: list[int]
    why: list[str]
    result: Outcome | None


class Heading(Outgoing):
    names: list[str]
    dealer: int
    scores: list[int]
    played: int = only_if_set(0)


class Sheet(Outgoing):
    """`undo` and `redo` name the change that each would act on, such as `erasing hand 2`."""

    version: int
    start: Heading
    lines: list[Line]
    hands: int
    dealer: int
    scores: list[int]
    winners: list[int]
    undo: str | None = only_if_set()
    redo: str | None = only_if_set()


class PadEntry(GameEntry):
    pad: Literal[True] = True


class PadWelcome(Message):
    """The first message on a pad's socket. `keeper` says that you keep the score."""

    type: Literal["welcome"] = "welcome"
    keeper: bool
    can_take_over: bool = False
    rules: PadRules


class PadState(Sheet, Message):
    """The sheet, at first and after each change."""

    type: Literal["state"] = "state"
