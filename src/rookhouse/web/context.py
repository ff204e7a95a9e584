"""What every route is given: the server's shared parts, and who is calling."""

from collections import Counter
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from rookhouse.families.service import Families
from rookhouse.protocol import limits
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import key_of
from rookhouse.runtime.coach_pool import CoachPool
from rookhouse.tables.coach_queue import CoachQueue
from rookhouse.tables.registry import Registry
from rookhouse.web.callers import at_keyboard, real_address
from rookhouse.web.cookies import cookie_keys
from rookhouse.web.settings import Settings


class Context:
    """One server's shared parts."""

    def __init__(self, registry: Registry, settings: Settings) -> None:
        self.registry = registry
        self.settings = settings
        self.families = Families(registry, all_closed=settings.online)
        # Advice has its own queue, so it never waits behind a review.
        self.advice = CoachQueue("advice", registry.clock, CoachPool())
        self.reviews = CoachQueue("review", registry.clock, CoachPool())
        self.requests = limits.Allowances(limits.REQUESTS)
        self.qr_codes = limits.Allowances(limits.QR_CODES)
        self.entries = limits.Allowances(limits.ENTRIES)
        self.wrong_passphrases = limits.Allowances(limits.WRONG_PASSPHRASES)
        self.sockets: Counter[str | None] = Counter()

    async def admit_to_game(self, caller: Caller, code: str) -> Access:
        """Let a caller into the room of a table or a pad. A refusal counts as a wrong code."""
        try:
            return await self.families.admit_to_game(caller, code)
        except RefusedError as error:
            if error.code == "closed":
                self.registry.wrong_codes.spend(caller.address)
            raise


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
async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


TheContext = Annotated[Context, Depends(_context)]


async def _caller(connection: HTTPConnection, context: TheContext) -> Caller:
    return identify(connection, context.settings)


TheCaller = Annotated[Caller, Depends(_caller)]
