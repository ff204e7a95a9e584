"""The events in a state: what has happened at the cards. `engine.events` says who is told what."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from rookhouse.engine import events
from rookhouse.protocol.base import Outgoing


class _BySeat(Outgoing):
    seat: int


class Dealt(_BySeat):
    """`seat` dealt `hand`, counted from 0. `cards` are yours, and `face_up` lie in the nest."""

    kind: Literal["dealt"]
    hand: int
    cards: list[str]
    face_up: list[str]


class Bid(_BySeat):
    """A bid in the auction."""

    kind: Literal["bid"]
    amount: int


class Declared(_BySeat):
    """A call that is no bid, or a bidder's answer. A moon by the top bid follows that `bid`."""

    kind: Literal[
        "passed",
        "held",
        "moon_shot",
        "moon_declined",
        "sun_shot",
        "new_deal_asked",
        "conceded",
        "played_on",
    ]


class AuctionWon(_BySeat):
    """The auction is over."""

    kind: Literal["auction_won"]
    bid: int
    moon: bool


class HandThrownIn(Outgoing):
    """Everyone passed, or somebody asked for a new deal."""

    kind: Literal["thrown_in"]


class CardsSeen(_BySeat):
    """The bidder took or showed the nest, or turned up buried cards. You saw `cards`."""

    kind: Literal["nest_taken", "nest_shown", "buried_shown"]
    cards: list[str]


class BuriedAnnounced(_BySeat):
    """The bidder said what is buried, in `words` such as "1 trump and some points"."""

    kind: Literal["buried_announced"]
    words: str


class CardBuried(_BySeat):
    """`card` is null for all but the bidder."""

    kind: Literal["card_buried"]
    card: str | None


class TrumpNamed(_BySeat):
    """A suit, `high`, `low`, or a suit with the order reversed, such as `red-low`."""

    kind: Literal["trump_named"]
    trump: str


class CardCalled(_BySeat):
    """`yours` says that you are the secret partner."""

    kind: Literal["card_called"]
    card: str
    yours: bool


class LeadChosen(_BySeat):
    """The bidder chose who leads first."""

    kind: Literal["lead_chosen"]
    leader: int


class CardPlayed(_BySeat):
    """`leads` says that it is the first of its trick."""

    kind: Literal["card_played"]
    card: str
    leads: bool


class SuitNamed(_BySeat):
    """The Rook's leader named the suit that the others must follow."""

    kind: Literal["suit_named"]
    suit: str


class PartnerRevealed(_BySeat):
    """A called card was played. If `seat` is the `bidder`, it found no partner."""

    kind: Literal["partner_revealed"]
    card: str
    bidder: int


class TrickTaken(_BySeat):
    """`points` is what its cards count."""

    kind: Literal["trick_taken"]
    points: int


class ScoreItem(Outgoing):
    """One reason that scores changed: each of `seats` gains `points`."""

    seats: list[int]
    kind: str
    points: int


class HandScored(Outgoing):
    """A seat's `items` add up to its change of score."""

    kind: Literal["hand_scored"]
    made: bool
    buried: list[str]
    items: list[ScoreItem]
    scores: list[int]


class GameOver(Outgoing):
    """The game has ended."""

    kind: Literal["game_over"]
    winners: list[int]


Event = Annotated[
    Dealt
    | Bid
    | Declared
    | AuctionWon
    | HandThrownIn
    | CardsSeen
    | CardBuried
    | BuriedAnnounced
    | TrumpNamed
    | CardCalled
    | LeadChosen
    | CardPlayed
    | SuitNamed
    | PartnerRevealed
    | TrickTaken
    | HandScored
    | GameOver,
    Field(discriminator="kind"),
]
EVENTS = TypeAdapter(list[Event], config=ConfigDict(defer_build=True))


def event_models(happened: Iterable[events.Event]) -> list[Event]:
    """The engine's events as they are sent."""
    return EVENTS.validate_python([{"kind": _kind(type(e).__name__), **vars(e)} for e in happened])


@cache
def _kind(class_name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "_", class_name).lower()
