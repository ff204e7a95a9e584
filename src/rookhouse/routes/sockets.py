"""A visit by socket, whatever carries its messages."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.base import read_as, read_object
from rookhouse.protocol.client_messages import Hello
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import PadPing
from rookhouse.protocol.server_messages import Ok, Refused
from rookhouse.protocol.tokens import key_of
from rookhouse.routes.context import Context

Answer = Callable[[str | bytes], Awaitable[None]]
#: Lets a caller into the socket's room, or refuses.
Admission = Callable[[Context, Caller], Awaitable[Access]]
#: Takes in a guest who has been admitted, gives what answers their messages, and sees them out.
Visit = Callable[[Context, Access, Guest], AbstractAsyncContextManager[Answer]]


@asynccontextmanager
async def attend(
    context: Context,
    caller: Caller,
    guest: Guest,
    first_message: str | bytes,
    admission: Admission,
    visit: Visit,
) -> AsyncIterator[Answer]:
    """One visit, from its hello to its end."""
    hello = read_as(Hello, read_object(first_message))
    guest.key = key_of(hello.token) if hello.token else None
    guest.wants_events = hello.events
    first = await admission(context, caller._replace(key=guest.key))
    async with (
        context.families.visit(first, guest) as access,
        visit(context, access, guest) as reply,
    ):
        yield reply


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
