"""What every route is given: the server's shared parts, and who is calling."""

import hmac
import unicodedata
from collections import Counter
from typing import Annotated, NamedTuple, TypeVar
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.requests import HTTPConnection

from rookhouse.table import limits
from rookhouse.table.errors import TableError
from rookhouse.table.hall import Hall
from rookhouse.table.reading import Incoming, read_as, read_object
from rookhouse.table.study import Study
from rookhouse.table.table import Table
from rookhouse.table.tokens import key_of
from rookhouse.web.settings import Settings, caller_of, host_name, is_loopback

M = TypeVar("M", bound=Incoming)


class House:
    """One server's shared parts."""

    def __init__(self, hall: Hall, settings: Settings) -> None:
        self.hall = hall
        self.settings = settings
        self.study = Study()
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
    """Who is at the other end. Behind a proxy everyone comes from loopback, so nobody is home."""
    headers, peer = connection.headers, connection.client.host if connection.client else ""
    proxied = settings.public_url or any(
        name in headers for name in ("x-forwarded-for", "x-real-ip", "forwarded")
    )
    own_machine = is_loopback(peer) and not proxied
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return Caller(
        address=None if own_machine else caller_of(peer),
        at_home=own_machine and is_loopback(host_name(headers.get("host", ""))),
        key=key_of(token.strip()) if scheme.lower() == "bearer" else None,
    )


# These are async so that FastAPI runs them on the event loop, not in a thread.
async def _house(connection: HTTPConnection) -> House:
    house: House = connection.app.state.house
    return house


TheHouse = Annotated[House, Depends(_house)]


async def _caller(connection: HTTPConnection, house: TheHouse) -> Caller:
    return identify(connection, house.settings)


TheCaller = Annotated[Caller, Depends(_caller)]


async def _table(code: str, house: TheHouse, caller: TheCaller) -> Table:
    return await house.hall.find(code, caller.address, caller.key)


#: The table that a route's `{code}` names.
TheTable = Annotated[Table, Depends(_table)]


async def _check_passphrase(request: Request, house: TheHouse, caller: TheCaller) -> None:
    if not (wanted := house.settings.passphrase):
        return
    given = unquote(request.headers.get("x-passphrase", ""))
    if not given:
        raise TableError("passphrase", "This server needs its passphrase: ask whoever runs it")
    house.wrong_passphrases.check(caller.address)
    one, other = (key_of(unicodedata.normalize("NFKC", text).strip()) for text in (given, wanted))
    if not hmac.compare_digest(one, other):
        house.wrong_passphrases.spend(caller.address)
        raise TableError("passphrase", "That is not the passphrase")


#: For a route's `dependencies`.
PASSPHRASE = Depends(_check_passphrase)


async def read_body(request: Request, model: type[M]) -> M:
    """A request's JSON, whatever type it says it is. The guard has limited its size."""
    return read_as(model, read_object(await request.body()))
