"""The parts of a `state` message: the table, and one seat's view of the hand."""

from typing import Literal

from pydantic import Field

from rookhouse.engine import Phase
from rookhouse.engine.contract import Outcome, Unit
from rookhouse.protocol.base import Outgoing, only_if_set

Speed = Literal["slow", "normal", "fast", "instant"]
Status = Literal["lobby", "playing", "finished", "abandoned"]


class Seat(Outgoing):
    """`level` and `bidding` are those of the bot that plays the seat now.

    `face` is the one that a person chose, if they did.
    """

    name: str
    kind: Literal["human", "bot", "empty"]
    level: str | None
    away: bool
    stand_in: bool
    bidding: str | None = None
    face: str | None = None


class OpenRequest(Outgoing):
    """A question put to the table about `seat`. It waits for the seats in `waiting`.

    A take-back needs all of them, and a seat any one. `yours` says that you can withdraw it.
    """

    id: str
    kind: Literal["take_back", "seat"]
    seat: int
    name: str
    waiting: list[int]
    yours: bool = False


class TableInfo(Outgoing):
    """The seats and the settings.

    `hints` says whether players may ask the coach, and `hints_allowed` is the host's setting, which
    one person among bots does not need. `lesson` says that this hand is being explained. `rematch`
    is the next table's code. `can_claim` says that you may ask, not that the claim would hold.
    Of several open requests you get the one that most concerns you.
    The `owner` is host whenever they are here. `ended_by` names whoever abandoned the game.
    """

    code: str
    status: Status
    host: int
    chat: bool
    hints: bool
    hints_allowed: bool
    lesson: bool
    speed: Speed
    prepared: bool
    watchers: int
    rematch: str | None
    seats: list[Seat]
    request: OpenRequest | None
    can_take_back: bool = False
    can_claim: bool = False
    owner: int | None = None
    ended_by: str | None = None


class Call(Outgoing):
    """What a seat said in the auction."""

    seat: int
    action: str


class Trick(Outgoing):
    """A trick, whole or not. `named` comes only where the Rook's leader named a suit.

    In a game with a dummy, which is seat 2 and has no score, `seats` is the order of play.
    """

    leader: int
    cards: list[str]
    winner: int | None
    named: str | None = only_if_set()
    seats: list[int] | None = only_if_set()


class Announced(Outgoing):
    """How many buried cards are trumps, and whether any count. Null is what the rules keep."""

    trumps: int | None
    points: bool | None
    words: str


class Contract(Outgoing):
    """How the bid stands, as far as your seat may know, in the `unit` that it is judged by.

    Of the hand's `total`, the bidding side `needs` so much. The seats that you know to be on it
    surely have `has`, known opponents and a dummy have `against`, and the rest have `unplaced`.
    `outcome` is null until you can be certain of it.
    """

    unit: Unit
    needs: int
    has: int
    against: int
    unplaced: int
    total: int
    outcome: Outcome | None


class View(Outgoing):
    """What your seat may know of the hand. A watcher's has no `cards` and nothing `legal`.

    `turn` is null once the hand is over. `steps_left` are the bidder's, the present one first, with
    one `bury` a card. `nest` and `buried` hold only what you have seen. While a card is being
    called, `suits` has each suit from best to worst. `sides` are equal within a side, and null
    where you do not know. `winning` is the seat that is winning `trick`, `led` the suit to follow
    in it (or `trump`), and `taken` the points in each seat's tricks. `allies` says of each seat,
    and any dummy, whether you know it to be on your side; a watcher has none. `contract` is null
    until the auction is won. The last keys come only under rules that have them: what the bidder
    `announced` of the buried cards, that the moon is a `sun`, and the hands `played` so far.
    """

    seat: int | None
    hands_done: int
    scores: list[int]
    winners: list[int]
    phase: Phase
    turn: int | None
    legal: list[str]
    cards: list[str]
    trumps_held: list[str]
    card_counts: list[int]
    dealer: int
    calls: list[Call]
    bidder: int | None
    bid: int
    moon: bool
    steps_left: list[str]
    nest_taken: bool
    nest: list[str]
    buried: list[str]
    trump: str | None
    called: list[str]
    suits: dict[str, list[str]] | None
    sides: list[int | None]
    tricks: list[Trick]
    trick: Trick | None
    winning: int | None
    taken: list[int]
    led: str | None = None
    allies: list[bool | None] = Field(default=[])
    contract: Contract | None = None
    announced: Announced | None = only_if_set()
    sun: bool = only_if_set(False)
    played: int | None = only_if_set()
