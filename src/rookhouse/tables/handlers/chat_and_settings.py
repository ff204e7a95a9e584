"""Messages that leave the cards and the seats alone: names, faces, chat and settings."""

from rookhouse.protocol.client_messages import ChooseFace, Ping, Rename, Say, Settings
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.names import check_face, clean_chat, clean_name
from rookhouse.protocol.server_messages import Chat
from rookhouse.tables.handlers.checks import hosting, seated
from rookhouse.tables.table import Table


async def rename(table: Table, guest: Guest, sent: Rename) -> None:
    """Change one's own name at this table."""
    await table.change(table.seating.with_name(seated(table, guest), clean_name(sent.name)))


async def choose_face(table: Table, guest: Guest, sent: ChooseFace) -> None:
    """Change one's own face."""
    await table.change(table.seating.with_changed(seated(table, guest), face=check_face(sent.face)))


async def settings(table: Table, guest: Guest, sent: Settings) -> None:
    """Set the bots' speed, or turn chat or hints on or off."""
    hosting(table, guest)
    changes = sent.model_dump(include={"speed", "chat", "hints", "invited"}, exclude_none=True)
    notice = None
    if sent.chat not in (None, table.seating.chat):
        notice = f"The host turned chat {'on' if sent.chat else 'off'}."
    if sent.hints not in (None, table.seating.hints):
        hints = f"The host turned hints {'on, for everyone' if sent.hints else 'off'}."
        notice = f"{notice} {hints}" if notice else hints
    await table.change(table.seating.but(**changes), notice=notice)


async def say(table: Table, guest: Guest, sent: Say) -> None:
    """Say something to the table."""
    seat = seated(table, guest)
    if not table.seating.chat:
        raise RefusedError("forbidden", "The host has turned chat off")
    said = Chat(seat=seat, name=table.seating.names[seat], text=clean_chat(sent.text))
    guest.chats.spend()
    await table.say(said)


async def ping(table: Table, guest: Guest, sent: Ping) -> None:
    """The answer is all that it wants."""
