"""What was said at each table. It goes when the game is deleted."""

from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.protocol.limits import CHAT_KEPT
from rookhouse.protocol.server_messages import Chat


class Conversation(NamedTuple):
    """A table's latest messages, and how many there have been in all."""

    messages: tuple[Chat, ...] = ()
    said: int = 0

    def after(self, message: Chat) -> "Conversation":
        """With one more."""
        return Conversation((*self.messages, message)[-CHAT_KEPT:], self.said + 1)


def latest(connection: Connection, code: str) -> Conversation:
    """All that is kept of a table's chat."""
    # The casts keep a damaged message from closing the game.
    rows = connection.execute(
        "SELECT CAST(number AS INTEGER), CAST(seat AS INTEGER), CAST(name AS TEXT), "
        "CAST(text AS TEXT) FROM chat WHERE code = ? ORDER BY number",
        (code,),
    ).fetchall()
    messages = tuple(Chat(seat=seat, name=name, text=text) for _, seat, name, text in rows)
    return Conversation(messages, rows[-1][0] if rows else 0)


def add(connection: Connection, code: str, conversation: Conversation) -> None:
    """Store a conversation's last message, and drop what is too old to keep."""
    last, number = conversation.messages[-1], conversation.said
    row = code, number, last.seat, last.name, last.text
    connection.execute("INSERT OR REPLACE INTO chat VALUES (?, ?, ?, ?, ?)", row)
    connection.execute(
        "DELETE FROM chat WHERE code = ? AND number <= ?", (code, number - CHAT_KEPT)
    )


def carry_over(connection: Connection, code: str, rematch: str) -> None:
    """Start a rematch with all that was said before it."""
    connection.execute(
        "INSERT INTO chat SELECT ?, number, seat, name, text FROM chat WHERE code = ?",
        (rematch, code),
    )
