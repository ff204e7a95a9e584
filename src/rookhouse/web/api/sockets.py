"""Carries a table's messages over a WebSocket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial

from fastapi import APIRouter, WebSocket

from rookhouse.protocol import limits
from rookhouse.protocol.base import read_as, read_object
from rookhouse.protocol.client_messages import Hello
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of
from rookhouse.tables.handlers import answer
from rookhouse.web.context import Context, identify
from rookhouse.web.outbox import Outbox

Answer = Callable[[str | bytes], Awaitable[None]]
#: Lets a guest in, gives what answers their messages, and sees them out.
Visit = Callable[[Context, Guest], AbstractAsyncContextManager[Answer]]

_HELLO_PATIENCE = 20.0

router = APIRouter()


@router.websocket("/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    """One guest's stay at a table."""
    await carry(socket, lambda context, guest: _at_table(context, code, guest))


@asynccontextmanager
async def _at_table(context: Context, code: str, guest: Guest) -> AsyncIterator[Answer]:
    table = await context.registry.find(code, guest.address, guest.key)
    table.join(guest)
    try:
        yield partial(answer, table, guest)
    finally:
        table.leave(guest)


async def carry(socket: WebSocket, visit: Visit) -> None:
    """Carry one visit, from its hello to its end, within the limits on sockets and messages."""
    context: Context = socket.app.state.context
    await socket.accept()
    async with Outbox(socket) as outbox:
        caller = identify(socket, context.settings)
        guest = Guest(caller.address, caller.at_home, outbox.put, outbox.close)
        try:
            with _counted(context, guest.address):
                await _stay(context, visit, guest, socket, outbox)
        except RefusedError as error:
            guest.dismiss(error.code, str(error))


async def _stay(
    context: Context, visit: Visit, guest: Guest, socket: WebSocket, outbox: Outbox
) -> None:
    context.requests.spend(guest.address)
    try:
        async with asyncio.timeout(_HELLO_PATIENCE):
            text = await _receive(socket)
    except TimeoutError:
        raise RefusedError("bad_message", 'The first message must be "hello"') from None
    if text is None:
        return
    hello = read_as(Hello, read_object(text))
    guest.key, guest.wants_events = key_of(hello.token) if hello.token else None, hello.events
    async with visit(context, guest) as reply:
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
