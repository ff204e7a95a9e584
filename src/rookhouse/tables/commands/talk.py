"""Messages that leave the cards and the seats alone: names, chat and settings."""

from typing import ClassVar

from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.names import clean_chat, clean_name
from rookhouse.store.seating import Speed
from rookhouse.tables.commands.base import Command, hosting, seated
from rookhouse.tables.table import Table


class Rename(Command):
    """Change one's own name at this table."""

    name: str

    async def run(self, table: Table, guest: Guest) -> None:
        await table.change(table.seating.with_name(seated(table, guest), clean_name(self.name)))


class Settings(Command):
    """Set the bots' speed, or turn chat or hints on or off."""

    speed: Speed | None = None
    chat: bool | None = None
    hints: bool | None = None

    async def run(self, table: Table, guest: Guest) -> None:
        hosting(table, guest)
        changes = self.model_dump(include={"speed", "chat", "hints"}, exclude_none=True)
        notice = None
        if self.chat not in (None, table.seating.chat):
            notice = f"The host turned chat {'on' if self.chat else 'off'}."
        if self.hints not in (None, table.seating.hints):
            hints = f"The host turned hints {'on, for everyone' if self.hints else 'off'}."
            notice = f"{notice} {hints}" if notice else hints
        await table.change(table.seating.but(**changes), notice=notice)


class Chat(Command):
    """Say something to the table. Chat is never stored."""

    text: str

    async def run(self, table: Table, guest: Guest) -> None:
        seat = seated(table, guest)
        if not table.seating.chat:
            raise RefusedError("forbidden", "The host has turned chat off")
        said = {"seat": seat, "name": table.seating.names[seat], "text": clean_chat(self.text)}
        guest.chats.spend()
        table.chat.append({"type": "chat", **said})
        table.announce("chat", **said)


class Ping(Command):
    """Ask for an answer, to learn whether the connection lives."""

    changes_table: ClassVar[bool] = False

    async def run(self, table: Table, guest: Guest) -> None:
        """The answer is all that it wants."""
