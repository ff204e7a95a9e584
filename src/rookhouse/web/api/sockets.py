"""Carries a table's messages over a WebSocket."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from fastapi import WebSocket

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.routes.sockets import Admission, Answer, Visit, attend
from rookhouse.web.context import Context, identify
from rookhouse.web.outbox import Outbox

_HELLO_PATIENCE = 20.0


async def carry(socket: WebSocket, admission: Admission, visit: Visit) -> None:
    """Carry one visit, from its hello to its end, within the limits on sockets and messages."""
    context: Context = socket.app.state.context
    await socket.accept()
    async with Outbox(socket) as outbox:
        caller = identify(socket, context.settings)
        guest = Guest(caller.address, caller.at_home, outbox.put, outbox.close)
        try:
            with _counted(context, guest.address):
                context.requests.spend(guest.address)
                if (hello := await _hello(socket)) is None:
                    return
                async with attend(context, caller, guest, hello, admission, visit) as reply:
                    await _converse(socket, outbox, reply)
        except RefusedError as error:
            guest.dismiss(error.code, str(error))


async def _hello(socket: WebSocket) -> str | bytes | None:
    try:
        async with asyncio.timeout(_HELLO_PATIENCE):
            return await _receive(socket)
    except TimeoutError:
        raise RefusedError("bad_message", 'The first message must be "hello"') from None


async def _converse(socket: WebSocket, outbox: Outbox, reply: Answer) -> None:
    messages = limits.Allowance(limits.MESSAGES)
    while (text := await _receive(socket)) is not None and not outbox.closed:
        messages.spend()
        await reply(text)
        # Messages that arrive in a heap would otherwise be handled without a break.
        await asyncio.sleep(0)


async def _receive(socket: WebSocket) -> str | bytes | None:
    """The next message, or None once the other end has gone."""
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        return None
    return event.get("text") or event.get("bytes") or ""


@contextmanager
def _counted(context: Context, address: str | None) -> Iterator[None]:
    sockets = context.sockets
    if sockets.total() >= limits.SOCKETS:
        raise RefusedError(
            "limit", "The server has all the connections it can hold: try again soon"
        )
    if address is not None and sockets[address] >= limits.SOCKETS_AN_ADDRESS:
        raise RefusedError("limit", "Too many connections from your address: close some tabs")
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]
