"""Carries a table's messages over a WebSocket."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from functools import partial
from typing import Literal

from fastapi import APIRouter, WebSocket

from rookhouse.table import limits
from rookhouse.table.commands import answer
from rookhouse.table.errors import TableError
from rookhouse.table.guest import Guest
from rookhouse.table.reading import Incoming, read_as, read_object
from rookhouse.table.tokens import key_of
from rookhouse.web.house import House, identify
from rookhouse.web.outbox import Outbox

Answer = Callable[[str | bytes], Awaitable[None]]
#: Lets a guest in, gives what answers their messages, and sees them out.
Visit = Callable[[House, Guest], AbstractAsyncContextManager[Answer]]

_HELLO_PATIENCE = 20.0

router = APIRouter()


class _Hello(Incoming):
    type: Literal["hello"]
    token: str | None = None


@router.websocket("/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str) -> None:
    """One guest's stay at a table."""
    await carry(socket, lambda house, guest: _at_table(house, code, guest))


@asynccontextmanager
async def _at_table(house: House, code: str, guest: Guest) -> AsyncIterator[Answer]:
    table = await house.hall.find(code, guest.address, guest.key)
    table.join(guest)
    try:
        yield partial(answer, table, guest)
    finally:
        table.leave(guest)


async def carry(socket: WebSocket, visit: Visit) -> None:
    """Carry one visit, from its hello to its end, within the limits on sockets and messages."""
    house: House = socket.app.state.house
    await socket.accept()
    async with Outbox(socket) as outbox:
        caller = identify(socket, house.settings)
        guest = Guest(caller.address, caller.at_home, outbox.put, outbox.close)
        try:
            with _counted(house, guest.address):
                await _stay(house, visit, guest, socket, outbox)
        except TableError as error:
            guest.dismiss(error.code, str(error))


async def _stay(
    house: House, visit: Visit, guest: Guest, socket: WebSocket, outbox: Outbox
) -> None:
    house.requests.spend(guest.address)
    try:
        async with asyncio.timeout(_HELLO_PATIENCE):
            text = await _receive(socket)
    except TimeoutError:
        raise TableError("bad_message", 'The first message must be "hello"') from None
    if text is None:
        return
    token = read_as(_Hello, read_object(text)).token
    guest.key = key_of(token) if token else None
    async with visit(house, guest) as reply:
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
def _counted(house: House, address: str | None) -> Iterator[None]:
    sockets = house.sockets
    if sockets.total() >= limits.SOCKETS:
        raise TableError("limit", "The server has all the connections it can hold: try again soon")
    if address is not None and sockets[address] >= limits.SOCKETS_AN_ADDRESS:
        raise TableError("limit", "Too many connections from your address: close some tabs")
    sockets[address] += 1
    try:
        yield
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]
