"""A family's room: its door, its page, and what its keepers may change."""

from typing import Literal

from pydantic import Field

from rookhouse.protocol.about import RoomName, Totals
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.protocol.games import GameEntry
from rookhouse.protocol.server_messages import Message


class AtDoor(Incoming):
    """The secrets in a link, after its `#`: the room's `join`, a member's `personal`, or both."""

    join: str | None = Field(default=None, max_length=100)
    personal: str | None = Field(default=None, max_length=100)


class Newcomer(AtDoor):
    name: str
    face: str | None = None


class Returner(AtDoor):
    """One of the door's `people`: a `member`, or else a `name`."""

    member: str | None = Field(default=None, max_length=100)
    name: str | None = Field(default=None, max_length=200)


class Person(Outgoing):
    """With no `member`, a name from the room's games that is nobody's yet."""

    member: str | None
    name: str
    keeper: bool = False
    face: str | None = only_if_set()


class Knock(Outgoing):
    """A `device` that waits to be let in as `name`. It shows the same `number`."""

    id: str
    name: str
    device: str
    number: int


class Door(Outgoing):
    """What a link shows. `you` is set if this device is in, and `knock` while it waits.

    `invited` is the name of the member whose personal link it is.
    """

    room: str
    name: str
    people: list[Person]
    you: str | None
    knock: Knock | None
    invited: str | None


class Entered(Outgoing):
    """A device's token, which is also set as a cookie. With a `knock`, it works once let in."""

    room: str
    member: str | None
    name: str
    token: str
    knock: Knock | None = None


class Device(Outgoing):
    """`seen` is the last day of its use, in Unix time. A `link` is a personal one, still unused."""

    id: str
    label: str
    seen: float
    link: bool
    this: bool


class Resident(Outgoing):
    """A member. Only they and the keepers are told their `devices`."""

    id: str
    name: str
    keeper: bool
    face: str | None = None
    devices: list[Device]


class RoomGame(GameEntry):
    """A table's game, or a `pad`. `people` are its `names` without the bots'."""

    people: list[str]
    pad: bool = False


class RoomGames(Outgoing):
    """Newest first. `more` says that there are older ones."""

    games: list[RoomGame]
    more: bool


class HouseRulesName(Outgoing):
    id: str
    name: str
    players: int


class Room(RoomGames):
    """A room's page. `link` is a path on this server, and `you` a member's id.

    `keeper` says whether you may do what keepers may. Only a room that `can_open` is ever open.
    """

    code: str
    name: str
    closed: bool
    can_open: bool
    link: str
    you: str | None
    keeper: bool
    members: list[Resident]
    rules: list[HouseRulesName]
    statistics: list[Totals]


class RoomList(Outgoing):
    """`can_add` says whether you may make another."""

    rooms: list[RoomName]
    can_add: bool


class Named(Incoming):
    name: str


class RoomChange(Incoming):
    name: str | None = None
    closed: bool | None = None


class MemberChange(Incoming):
    name: str | None = None
    keeper: bool | None = None
    face: str | None = None


class Merger(Incoming):
    into: str = Field(max_length=100)


class KnockAnswer(Incoming):
    agree: bool


class Link(Outgoing):
    """A path on this server. Its secrets follow a `#`, so that they reach no log."""

    link: str


class RoomState(Message):
    """The members who are `here`, and the `knocks` that you may answer. Sent after each change."""

    type: Literal["state"] = "state"
    here: list[str]
    knocks: list[Knock]


class RoomChanged(Message):
    """The room's page is out of date."""

    type: Literal["changed"] = "changed"
