"""The server as a whole: what it offers, the family's statistics, and errors over HTTP."""

from pydantic import Field

from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.errors import Code
from rookhouse.protocol.names import FACES


class Lengths(Outgoing):
    """The most characters in each."""

    name: int
    chat: int
    note: int


class RoomName(Outgoing):
    """`you` is your name there, if you are a member. `GET /info` also gives any `face` of yours."""

    code: str
    name: str
    you: str | None
    face: str | None = only_if_set()


class Info(Outgoing):
    """`passphrase` says whether one is needed. `share_url` is how others reach the server.

    A bot has one of the `levels`, and one of the styles of `bidding`. `room` is the caller's,
    if they use one. `shut_out` says that they need a room's link before they can do anything.
    A person may choose one of the `faces`.
    """

    api: int = 1
    levels: list[str]
    default_level: str
    bidding: list[str]
    default_bidding: str
    share_url: str | None
    passphrase: bool
    phrases: list[str]
    limits: Lengths
    room: RoomName | None = None
    shut_out: bool = False
    faces: list[str] = Field(default=list(FACES))


class QrText(Incoming):
    text: str = Field(min_length=1, max_length=500)


class Totals(Outgoing):
    """A `member`'s, or those of a name that is no member's."""

    name: str
    games: int
    won: int
    bids_made: int
    bids_set: int
    moons: int
    member: str | None = only_if_set()


class Renaming(Incoming):
    old: str
    new: str


class Renamed(Outgoing):
    """How many games had the name."""

    games: int


class Done(Outgoing):
    ok: bool = True


class Fault(Outgoing, json_schema_serialization_defaults_required=False):
    """`option` may name the fault in rules, and `hand` and `action` place it in a record."""

    code: Code
    message: str
    option: str | None = None
    hand: int | None = None
    action: int | None = None


class Failure(Outgoing):
    """The body of every error. Its message is fit to show to a player."""

    error: Fault
