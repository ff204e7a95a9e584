"""What a client sends on a table's socket.

To add a message, write a `Command` here, and name its handler in `tables.handlers.HANDLERS`.
"""

from typing import Literal, get_args

from pydantic import Field

from rookhouse.protocol.base import Incoming
from rookhouse.protocol.state import Speed


class Hello(Incoming):
    """The first message. Without a `token` that opens a seat, you are a watcher.

    With `events`, each state also says what has happened.
    """

    type: Literal["hello"]
    token: str | None = None
    events: bool = False


class Command(Incoming):
    """A message that gets one `ok` or `error` with its `id`."""

    type: str
    id: str = Field(max_length=100)


class Act(Command):
    """The seat to move makes some actions, all or none.

    Send a whole burying as one. Nothing may follow an action that takes the nest.
    """

    type: Literal["act"]
    version: int
    actions: list[str] = Field(min_length=1, max_length=40)


class Claim(Command):
    """The seat to play takes the remaining tricks, if they are sure."""

    type: Literal["claim"]
    version: int


class Next(Command):
    """A player deals the next hand. It is `ok` if someone else was first."""

    type: Literal["next"]
    version: int


class AskTakeBack(Command):
    """A player asks to undo their last card, and all that followed.

    With a `version`, a request sent again on a new connection cannot take back a second card.
    """

    type: Literal["take_back"]
    version: int | None = None


class AskSeat(Command):
    """A watcher asks for a seat whose token is lost."""

    type: Literal["ask_seat"]
    seat: int


class Answer(Command):
    """A seat that a request is `waiting` for says yes or no. Any player can refuse a take-back."""

    type: Literal["answer"]
    request: str
    agree: bool


class Cancel(Command):
    """The asker withdraws their request."""

    type: Literal["cancel"]


class StandIn(Command):
    """A player lets a bot play for themselves, or for someone who is away."""

    type: Literal["stand_in"]
    seat: int


class Return(Command):
    """A player takes their seat back from a stand-in. So does any move."""

    type: Literal["return"]


class Sit(Command):
    """Anyone takes an empty seat or a bot's. In the lobby, a player may move to one.

    With no `seat` the server picks one, so that people who join together never collide.
    """

    type: Literal["sit"]
    seat: int | None = None
    name: str | None = None
    face: str | None = None


class Stand(Command):
    """A player gives up their seat, in the lobby."""

    type: Literal["stand"]


class Swap(Command):
    """The host changes two seats over, in the lobby."""

    type: Literal["swap"]
    seat: int
    other: int


class SetSeat(Command):
    """The host puts a bot in a seat, or with no `level` empties it, in the lobby.

    A person's seat can be cleared while they are away, unless they opened the table.
    """

    type: Literal["set_seat"]
    seat: int
    level: str | None = None
    bidding: str | None = None


class Start(Command):
    """The host fills the empty seats with bots, and deals."""

    type: Literal["start"]
    level: str | None = None
    bidding: str | None = None


class Rematch(Command):
    """A player opens `table.rematch`, with the same seats and tokens, after the game."""

    type: Literal["rematch"]


class Rename(Command):
    """A player changes their name at this table."""

    type: Literal["rename"]
    name: str


class ChooseFace(Command):
    """A player chooses one of the `faces` in `GET /info`, or with null has none."""

    type: Literal["face"]
    face: str | None


class Settings(Command):
    """The host sets the bots' speed, or turns chat or hints on or off.

    Once others are `invited`, the seat of one person among bots is no longer handed over unasked.
    """

    type: Literal["settings"]
    speed: Speed | None = None
    chat: bool | None = None
    hints: bool | None = None
    invited: bool | None = None


class AskCoach(Command):
    """A player asks for the card tracker and, on their turn, a hint. It needs `table.hints`."""

    type: Literal["coach"]


class Say(Command):
    """A player speaks."""

    type: Literal["chat"]
    text: str


class Ping(Command):
    """Does nothing: its `ok` shows that the socket lives."""

    type: Literal["ping"]


#: The messages that answer one version of the game.
Move = Act | Claim | Next
#: Every command, by its `type`.
COMMANDS = {get_args(c.model_fields["type"].annotation)[0]: c for c in Command.__subclasses__()}
