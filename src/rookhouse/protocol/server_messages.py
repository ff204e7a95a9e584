"""What the server sends on a table's socket.

To add a message, write a `Message` here, and send it with `guest.tell` or `table.announce`.
"""

from typing import Literal

from rookhouse.protocol.base import Outgoing
from rookhouse.protocol.coach import Note, RunnerUp, Tracker
from rookhouse.protocol.errors import Code
from rookhouse.protocol.events import Event
from rookhouse.protocol.rules import Rules
from rookhouse.protocol.state import TableInfo, View


class Message(Outgoing):
    """What goes down a socket."""

    type: str


class Chat(Message):
    """Someone spoke."""

    type: Literal["chat"] = "chat"
    seat: int
    name: str
    text: str


class Welcome(Message):
    """The first message, with the latest chat.

    `said` counts all that has been said in this `conversation`, which goes on in a rematch.
    """

    type: Literal["welcome"] = "welcome"
    rules: Rules
    chat: list[Chat]
    said: int = 0
    conversation: str = ""


class State(Message):
    """Sent whole after every change. `you` is null for a watcher, and `view` in the lobby.

    The last two keys come only if `hello` asked for `events`. Those are what has happened at the
    cards since the last state on this socket. If `fresh`, they tell the latest hand from its deal:
    at first, after a take-back, and in a new seat.
    """

    type: Literal["state"] = "state"
    version: int
    you: int | None
    table: TableInfo
    view: View | None
    events: list[Event]
    fresh: bool


class Ok(Message):
    """Your message was obeyed. It follows any state that the message caused."""

    type: Literal["ok"] = "ok"
    id: str | None


class Refused(Message):
    """Your message was refused, and nothing changed."""

    type: Literal["error"] = "error"
    id: str | None
    code: Code
    message: str


class Dismissal(Message):
    """An error with no `id`: the socket is about to close."""

    type: Literal["error"] = "error"
    code: Code
    message: str


class Token(Message):
    """You were given a seat. Keep the token: it is not sent again. A member needs none."""

    type: Literal["token"] = "token"
    token: str


class Notice(Message):
    """Something that everyone should be told, such as a card taken back."""

    type: Literal["notice"] = "notice"
    text: str


class Help(Message):
    """You asked the coach. If it is `thinking`, a `hint` follows, unless the table moves on."""

    type: Literal["coach"] = "coach"
    version: int
    tracker: Tracker
    notes: list[Note]
    last_trick: str
    thinking: bool


class Hint(Message):
    """What to do, and why. A `note` says that it is only a rule of thumb."""

    type: Literal["hint"] = "hint"
    version: int
    actions: list[str]
    words: str
    reason: str
    others: list[RunnerUp]
    note: str | None
