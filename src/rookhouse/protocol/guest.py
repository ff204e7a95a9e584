"""One connection to a table."""

from collections.abc import Callable

from rookhouse.engine import Game
from rookhouse.protocol import limits
from rookhouse.protocol.access import Member
from rookhouse.protocol.errors import Code
from rookhouse.protocol.server_messages import Dismissal, Message


class Guest:
    """A tab or a program at a table: a player if its key opens a seat, else a watcher.

    `send` and `close` come from the transport, and must never wait. `address` is None for the
    server's own machine, and `at_home` says that it is in a browser there.
    """

    def __init__(
        self,
        address: str | None,
        at_home: bool,
        send: Callable[[str], None],
        close: Callable[[], None],
    ) -> None:
        self.key: str | None = None
        #: Who it is in the table's room, if anyone.
        self.member: Member | None = None
        self.address = address
        self.at_home = at_home
        self.send = send
        self.close = close
        self.wants_events = False
        #: The seat whose cards it has been sent, if any.
        self.looked_at: int | None = None
        #: The seat and the game of the last view that it was sent, from which its events go on.
        self.last_view: tuple[int | None, Game] | None = None
        #: Hashes of its latest messages that were obeyed.
        self.obeyed: dict[int, None] = {}
        self.chats = limits.Allowance(limits.CHATS)

    @property
    def member_id(self) -> str | None:
        """The member's id, if it is one."""
        return self.member.id if self.member else None

    def tell(self, message: Message) -> None:
        """Send one message."""
        self.send(message.model_dump_json())

    def dismiss(self, code: Code, message: str) -> None:
        """Say why, and close."""
        self.tell(Dismissal(code=code, message=message))
        self.close()
