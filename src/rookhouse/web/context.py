"""What every route is given: the server's shared parts, and who is calling."""

from collections import Counter
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from rookhouse.families.service import Families
from rookhouse.protocol import limits
from rookhouse.protocol.access import Caller
from rookhouse.protocol.tokens import key_of
from rookhouse.routes import context as shared
from rookhouse.runtime.coach_pool import CoachPool
from rookhouse.tables.coach_queue import CoachQueue
from rookhouse.tables.registry import Registry
from rookhouse.web.callers import at_keyboard, real_address
from rookhouse.web.cookies import cookie_keys
from rookhouse.web.settings import Settings


class Context(shared.Context):
    """One server's shared parts."""

    def __init__(self, registry: Registry, settings: Settings) -> None:
        super().__init__(
            Families(registry, all_closed=settings.online),
            CoachQueue("advice", registry.clock, CoachPool()),
            CoachQueue("review", registry.clock, CoachPool()),
            settings.rules,
        )
        self.settings = settings
        self.requests = limits.Allowances(limits.REQUESTS)
        self.qr_codes = limits.Allowances(limits.QR_CODES)
        self.entries = limits.Allowances(limits.ENTRIES)
        self.wrong_passphrases = limits.Allowances(limits.WRONG_PASSPHRASES)
        self.sockets: Counter[str | None] = Counter()


def identify(connection: HTTPConnection, settings: Settings) -> Caller:
    """Who is at the other end."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return Caller(
        address=real_address(connection, settings),
        at_home=at_keyboard(connection, settings),
        key=key_of(token.strip()) if scheme.lower() == "bearer" else None,
        cookies=cookie_keys(connection),
        room=connection.headers.get("x-room"),
    )


# These are async so that FastAPI runs them on the event loop, not in a thread.
async def the_context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


TheContext = Annotated[Context, Depends(the_context)]


async def the_caller(connection: HTTPConnection, context: TheContext) -> Caller:
    return identify(connection, context.settings)


TheCaller = Annotated[Caller, Depends(the_caller)]
