"""Games over HTTP: opening a table, lists of games, and finished hands."""

from typing import Annotated, Any, Literal

from pydantic import Field

from rookhouse.engine.sums import PartKind
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.state import Call, Speed, Status, Trick

Seed = Annotated[int, Field(gt=-(2**63), lt=2**63)] | Annotated[str, Field(max_length=100)]


class Bot(Incoming):
    """A level and a style of bidding, from those in `GET /info`."""

    level: str
    bidding: str


class NewTable(Incoming):
    """Give `rules`, which is an id from `GET /rules`, or a `record` to play on from.

    `name`, `face` and `seat` are the caller's; a record's names go to its seats. `level`, `bidding`
    and `speed` are the bots'. `bots` seats a different one in each seat, and has an entry for the
    caller's too: their stand-in. `start` deals at once, without a lobby. A `seed` fixes the deals
    and the bots' choices. With a record or a seed the table is `prepared`: its host may know the
    cards, so everyone is shown that, and it counts in no statistics.
    """

    rules: str | None = None
    record: dict[str, Any] | None = None
    seat: int = 0
    name: str | None = None
    level: str | None = None
    speed: Speed | None = None
    start: bool = False
    seed: Seed | None = None
    bidding: str | None = None
    bots: list[Bot] | None = None
    face: str | None = None


class Opened(Outgoing):
    """A new game's code, and its host's token."""

    code: str
    token: str


class Tokens(Incoming):
    """The tokens that a browser holds, by code.

    With `rematches`, the list also has each rematch that one of them opens.
    """

    tokens: dict[str, str] = Field(default={}, max_length=10_000)
    rematches: bool = False


class Character(Outgoing):
    """Enough of a seat to draw it."""

    name: str
    kind: Literal["human", "bot", "empty"]
    face: str | None


class GameEntry(Outgoing):
    """A game in a list. `updated` is in Unix time. A score pad has no `company`.

    It is `yours` if you have a seat in it, or keep its score: the server's own computer lists all.
    For a rematch that you had no token for, `token_of` is the game whose token opens it.
    """

    code: str
    rules_name: str
    status: Status
    names: list[str]
    scores: list[int]
    winners: list[int]
    hands_done: int
    updated: float
    seat: int | None
    your_turn: bool
    can_delete: bool
    damaged: bool
    yours: bool = False
    company: list[Character] = Field(default=[])
    token_of: str | None = only_if_set()


class Row(Outgoing):
    """A finished hand. `bidder` is null if it was thrown in, and `shot` says it was a moon.

    `sun` and `redealt`, for a new deal that a player asked for, come only when they are true.
    `by` names the bot that made the bid, where the seat is now a person's.
    """

    dealer: int
    bidder: int | None
    bid: int
    shot: bool
    made: bool
    points: int
    bidders: list[int]
    changes: list[int]
    scores: list[int]
    sun: bool = only_if_set(False)
    redealt: bool = only_if_set(False)
    by: str | None = only_if_set()


class ScoreSheet(Outgoing):
    start: list[int]
    rows: list[Row]


class Side(Outgoing):
    seats: list[int]
    tricks: int
    points: int


class SumPart(Outgoing):
    kind: PartKind
    label: str
    points: int


class Sum(Outgoing):
    """What a side took. The `parts` add up to the `total`."""

    seats: list[int]
    bidding: bool
    parts: list[SumPart]
    total: int


class ScoreItem(Outgoing):
    """One reason that scores changed: each of `seats` gains `points`."""

    seats: list[int]
    label: str
    points: int


class Recap(Row):
    """A row with every card face up. `lines` are its score in words.

    `notes` are those of the lines that the sums do not show: points that nobody scores, why the
    game ends or goes on, and any claim or stand-in. `sums` start with the bidding side's, and there
    are none if no card was played. A seat's `items` add up to its change.
    """

    lines: list[str]
    sums: list[Sum]
    items: list[ScoreItem]
    notes: list[str]
    sides: list[Side]
    winners: list[int]
    trump: str | None
    called: list[str]
    nest: list[str]
    buried: list[str]
    deal: list[list[str]]
    calls: list[Call]
    tricks: list[Trick]
