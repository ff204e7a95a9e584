"""Carries a table's messages over a WebSocket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial

from fastapi import APIRouter, WebSocket

from rookhouse.protocol import limits
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.base import read_as, read_object
from rookhouse.protocol.client_messages import Hello
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import PadPing
from rookhouse.protocol.server_messages import Ok, Refused
from rookhouse.protocol.tokens import key_of
from rookhouse.tables.handlers import answer
from rookhouse.web.audience import AFTER_HELLO
from rookhouse.web.context import Context, identify
from rookhouse.web.outbox import Outbox

Answer = Callable[[str | bytes], Awaitable[None]]
#: Lets a caller into the socket's room, or refuses.
Admission = Callable[[Context, Caller], Awaitable[Access]]
#: Takes in a guest who has been admitted, gives what answers their messages, and sees them out.
Visit = Callable[[Context, Access, Guest], AbstractAsyncContextManager[Answer]]

_HELLO_PATIENCE = 20.0

router = APIRouter()


@router.websocket("/tables/{code}/socket", dependencies=[AFTER_HELLO])
async def table_socket(socket: WebSocket, code: str) -> None:
    """One guest's stay at a table."""
    await carry(socket, partial(Context.admit_to_game, code=code), partial(_at_table, code))


@asynccontextmanager
async def _at_table(
    code: str, context: Context, access: Access, guest: Guest
) -> AsyncIterator[Answer]:
    table = await context.registry.find(code, access.guesser, guest.key)
    table.join(guest)
    try:
        yield partial(answer, table, guest)
    finally:
        table.leave(guest)


async def answer_ping(guest: Guest, text: str | bytes) -> None:
    """For a socket on which nothing can be changed."""
    message = PadPing(type="")
    try:
        message = read_as(PadPing, read_object(text))
        if message.type != "ping":
            raise RefusedError("bad_message", 'This socket takes only "ping"')
        guest.tell(Ok(id=message.id))
    except RefusedError as error:
        guest.tell(Refused(id=message.id, code=error.code, message=str(error)))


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
                if not (hello := await _hello(socket)):
                    return
                guest.key = key_of(hello.token) if hello.token else None
                guest.wants_events = hello.events
                first = await admission(context, caller._replace(key=guest.key))
                async with (
                    context.families.visit(first, guest) as access,
                    visit(context, access, guest) as reply,
                ):
                    await _converse(socket, outbox, reply)
        except RefusedError as error:
            guest.dismiss(error.code, str(error))


async def _hello(socket: WebSocket) -> Hello | None:
    try:
        async with asyncio.timeout(_HELLO_PATIENCE):
            text = await _receive(socket)
    except TimeoutError:
        raise RefusedError("bad_message", 'The first message must be "hello"') from None
    return None if text is None else read_as(Hello, read_object(text))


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
