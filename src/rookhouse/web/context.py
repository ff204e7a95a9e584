"""What every route is given: the server's shared parts, and who is calling."""

import hmac
import unicodedata
from collections import Counter
from typing import Annotated, NamedTuple
from urllib.parse import unquote

from fastapi import Depends
from fastapi.security import APIKeyHeader
from starlette.requests import HTTPConnection

from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import key_of
from rookhouse.runtime.coach_pool import CoachPool
from rookhouse.tables.coach_queue import CoachQueue
from rookhouse.tables.registry import Registry
from rookhouse.tables.table import Table
from rookhouse.web.callers import at_keyboard, real_address
from rookhouse.web.settings import Settings


class Context:
    """One server's shared parts."""

    def __init__(self, registry: Registry, settings: Settings) -> None:
        self.registry = registry
        self.settings = settings
        # Advice has its own queue, so it never waits behind a review.
        self.advice = CoachQueue("advice", registry.clock, CoachPool())
        self.reviews = CoachQueue("review", registry.clock, CoachPool())
        self.requests = limits.Allowances(limits.REQUESTS)
        self.qr_codes = limits.Allowances(limits.QR_CODES)
        self.wrong_passphrases = limits.Allowances(limits.WRONG_PASSPHRASES)
        self.sockets: Counter[str | None] = Counter()


class Caller(NamedTuple):
    """Who sent a request."""

    #: What limits count by; None for the server's own machine.
    address: str | None
    #: A browser on the server's own machine, which may see and delete every game.
    at_home: bool
    #: The key of the bearer token, if there is one.
    key: str | None


def identify(connection: HTTPConnection, settings: Settings) -> Caller:
    """Who is at the other end."""
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return Caller(
        address=real_address(connection, settings),
        at_home=at_keyboard(connection, settings),
        key=key_of(token.strip()) if scheme.lower() == "bearer" else None,
    )


# These are async so that FastAPI runs them on the event loop, not in a thread.
async def _context(connection: HTTPConnection) -> Context:
    context: Context = connection.app.state.context
    return context


TheContext = Annotated[Context, Depends(_context)]


async def _caller(connection: HTTPConnection, context: TheContext) -> Caller:
    return identify(connection, context.settings)


TheCaller = Annotated[Caller, Depends(_caller)]


async def _table(code: str, context: TheContext, caller: TheCaller) -> Table:
    return await context.registry.find(code, caller.address, caller.key)


#: The table that a route's `{code}` names.
TheTable = Annotated[Table, Depends(_table)]


_Passphrase = Annotated[str | None, Depends(APIKeyHeader(name="X-Passphrase", auto_error=False))]


async def _check_passphrase(header: _Passphrase, context: TheContext, caller: TheCaller) -> None:
    if not (wanted := context.settings.passphrase):
        return
    given = unquote(header or "")
    if not given:
        raise RefusedError("passphrase", "This server needs its passphrase: ask whoever runs it")
    context.wrong_passphrases.check(caller.address)
    one, other = (key_of(unicodedata.normalize("NFKC", text).strip()) for text in (given, wanted))
    if not hmac.compare_digest(one, other):
        context.wrong_passphrases.spend(caller.address)
        raise RefusedError("passphrase", "That is not the passphrase")


#: For a route's `dependencies`.
PASSPHRASE = Depends(_check_passphrase)
