"""What a guest may send. To add a message, write a `Command` and name it here."""

import logging

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.parsing import read_as, read_object
from rookhouse.tables.commands import coaching, consent, lobby, moves, talk
from rookhouse.tables.commands.base import Command, Move
from rookhouse.tables.table import Table
from rookhouse.text import quoted

COMMANDS: dict[str, type[Command]] = {
    "act": moves.Act,
    "next": moves.Next,
    "claim": moves.Claim,
    "stand_in": moves.StandIn,
    "return": moves.Return,
    "sit": lobby.Sit,
    "stand": lobby.Stand,
    "swap": lobby.Swap,
    "set_seat": lobby.SetSeat,
    "start": lobby.Start,
    "rematch": lobby.Rematch,
    "take_back": consent.AskTakeBack,
    "ask_seat": consent.AskSeat,
    "answer": consent.Answer,
    "cancel": consent.Cancel,
    "rename": talk.Rename,
    "settings": talk.Settings,
    "chat": talk.Chat,
    "coach": coaching.Coach,
    "ping": talk.Ping,
}
_REMEMBERED = 32
log = logging.getLogger(__name__)


async def answer(table: Table, guest: Guest, text: str | bytes) -> None:
    """Obey a message or refuse it. Either way it gets one answer, after any state it caused."""
    message_id = None
    try:
        if len(text) > limits.MESSAGE_BYTES:
            raise RefusedError("limit", f"A message can be at most {limits.MESSAGE_BYTES} bytes")
        fields = read_object(text)
        if isinstance(fields.get("id"), str):
            message_id = fields["id"][:100]
        kind = fields.get("type")
        if not isinstance(kind, str) or kind not in COMMANDS:
            raise RefusedError("bad_message", f"There is no message of type {quoted(kind)}")
        await _obey(table, guest, read_as(COMMANDS[kind], fields), text)
    except RefusedError as error:
        guest.tell("error", id=message_id, code=error.code, message=str(error))
    except Exception:
        log.exception("A message could not be handled")
        guest.tell("error", id=message_id, code="internal", message="The server made a mistake")
    else:
        guest.tell("ok", id=message_id)


async def _obey(table: Table, guest: Guest, command: Command, text: str | bytes) -> None:
    if not command.changes_table:
        await command.run(table, guest)
        return
    # A move names its version, so a repeat is known on any of the seat's connections.
    is_move = isinstance(command, Move)
    obeyed = table.obeyed if is_move else guest.obeyed
    mark = hash((guest.key if is_move else None, text))
    async with table.lock:
        if mark not in obeyed:
            await command.run(table, guest)
            obeyed[mark] = None
            if len(obeyed) > _REMEMBERED:
                del obeyed[next(iter(obeyed))]
