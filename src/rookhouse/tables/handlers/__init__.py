"""What a table does with each of `protocol.client_messages`."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

from rookhouse.protocol import client_messages as sent
from rookhouse.protocol import limits
from rookhouse.protocol.base import read_as, read_object
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.server_messages import Ok, Refused
from rookhouse.tables.handlers import chat_and_settings, coaching, consent, lobby, moves
from rookhouse.tables.table import Table
from rookhouse.text import quoted

#: Each obeys, or raises `RefusedError` having changed nothing.
HANDLERS: dict[type[sent.Command], Callable[[Table, Guest, Any], Awaitable[None]]] = {
    sent.Act: moves.act,
    sent.Next: moves.deal_next,
    sent.Claim: moves.claim,
    sent.StandIn: moves.stand_in,
    sent.Return: moves.come_back,
    sent.Sit: lobby.sit,
    sent.Stand: lobby.stand,
    sent.Swap: lobby.swap,
    sent.SetSeat: lobby.set_seat,
    sent.Start: lobby.start,
    sent.Rematch: lobby.rematch,
    sent.AskTakeBack: consent.ask_take_back,
    sent.AskSeat: consent.ask_seat,
    sent.Answer: consent.answer,
    sent.Cancel: consent.cancel,
    sent.Rename: chat_and_settings.rename,
    sent.ChooseFace: chat_and_settings.choose_face,
    sent.Settings: chat_and_settings.settings,
    sent.Say: chat_and_settings.say,
    sent.Ping: chat_and_settings.ping,
    sent.AskCoach: coaching.ask_coach,
}
#: The others run under the table's lock, and only once however often they are sent.
_CHANGE_NOTHING = sent.AskCoach, sent.Ping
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
        if not isinstance(kind, str) or kind not in sent.COMMANDS:
            raise RefusedError("bad_message", f"There is no message of type {quoted(kind)}")
        await _obey(table, guest, read_as(sent.COMMANDS[kind], fields), text)
    except RefusedError as error:
        guest.tell(Refused(id=message_id, code=error.code, message=str(error)))
    except Exception:
        log.exception("A message could not be handled")
        guest.tell(Refused(id=message_id, code="internal", message="The server made a mistake"))
    else:
        guest.tell(Ok(id=message_id))


async def _obey(table: Table, guest: Guest, command: sent.Command, text: str | bytes) -> None:
    handler = HANDLERS[type(command)]
    if isinstance(command, _CHANGE_NOTHING):
        await handler(table, guest, command)
        return
    # A move names its version, so a repeat is known on any of the seat's connections.
    is_move = isinstance(command, sent.Move)
    obeyed = table.obeyed if is_move else guest.obeyed
    mark = hash((guest.key if is_move else None, text))
    async with table.lock:
        if mark not in obeyed:
            await handler(table, guest, command)
            obeyed[mark] = None
            if len(obeyed) > _REMEMBERED:
                del obeyed[next(iter(obeyed))]
