"""What is written on a pad. A row holds only what happened, never the scores that follow."""

import operator
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, StrictStr

#: One for each side, the bidder's first and then clockwise. One may be None, for "the rest".
BySide = Annotated[tuple[StrictInt | None, ...], Field(max_length=6)]


class _Row(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )


class Played(_Row):
    """A hand that was played out. `questions` says which of these the rules need."""

    kind: Literal["played"] = "played"
    bidder: StrictInt
    #: A called moon needs no bid.
    bid: StrictInt | None = None
    moon: StrictBool = False
    #: The seats that held the called cards.
    partners: Annotated[tuple[StrictInt, ...], Field(max_length=6)] = ()
    #: Whether the bidding side took every trick.
    every_trick: StrictBool | None = None
    #: What the cards count, the buried ones included, before any bonus.
    counters: BySide = ()
    #: Any seat of the side that took it.
    last_trick: StrictInt | None = None
    tricks: BySide = ()
    #: These are left out of a stored row unless they are given. A sun is a moon too.
    no_trump: StrictBool | None = Field(default=None, exclude_if=lambda given: given is None)
    sun: StrictBool = Field(default=False, exclude_if=operator.not_)
    gave_up: StrictBool = Field(default=False, exclude_if=operator.not_)


class ThrownIn(_Row):
    """A hand that all passed, or a misdeal, which the same dealer deals again."""

    kind: Literal["thrown-in"] = "thrown-in"
    misdeal: StrictBool = False


class Adjustment(_Row):
    """Points given or taken, as for a renege."""

    kind: Literal["adjustment"] = "adjustment"
    #: One for each column of the sheet.
    changes: Annotated[tuple[StrictInt, ...], Field(max_length=6)]
    note: StrictStr
    #: Whether it takes the place of a hand, so that the deal moves on and the game can end.
    ends_hand: StrictBool = False


Row = Annotated[Played | ThrownIn | Adjustment, Field(discriminator="kind")]
