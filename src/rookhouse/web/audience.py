"""Who may use a route. Each says so by depending on one of these, or the server does not start."""

import hmac
import unicodedata
from collections.abc import Callable, Iterator
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import Depends
from fastapi.dependencies.models import Dependant
from fastapi.security import APIKeyHeader
from starlette.routing import BaseRoute

from rookhouse.protocol.access import Access, shut_out
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import key_of
from rookhouse.routes import audience as shared
from rookhouse.web.adapter import for_fastapi
from rookhouse.web.context import TheCaller, TheContext

_anyone, _in_room, _at_game = map(for_fastapi, (shared.anyone, shared.in_room, shared.at_game))


async def _link_holder() -> None:
    """The body holds a link's secret, which `families.door.room_of` checks."""


async def _after_hello() -> None:
    """A socket's token comes in its first message, so `carry` checks it."""


async def _member(room: str, context: TheContext, caller: TheCaller) -> Access:
    access = await context.families.admit(caller, room)
    if not access.inside:
        raise shut_out()
    return access


#: The caller in their own room, or the one that `X-Room` names. The open room takes anyone.
InRoom = Annotated[Access, Depends(_in_room)]
#: The same, in the room of the table or the pad that `{code}` names.
AtGame = Annotated[Access, Depends(_at_game)]
#: A member of the room that `{room}` names, even if it is open.
AsMember = Annotated[Access, Depends(_member)]


async def _keeper(access: AsMember) -> Access:
    access.check_keeps()
    return access


async def _at_home(caller: TheCaller) -> None:
    if not caller.at_home:
        raise RefusedError("forbidden", "That can be done only on the server's own computer")


AsKeeper = Annotated[Access, Depends(_keeper)]

#: For a route's `dependencies`.
ANYONE, LINK_HOLDER, AFTER_HELLO = Depends(_anyone), Depends(_link_holder), Depends(_after_hello)
IN_ROOM, AT_HOME = Depends(_in_room), Depends(_at_home)

#: As the API reference words them, the strictest first.
_AUDIENCES: dict[Callable[..., Any], str] = {
    _at_home: "At home",
    _keeper: "Keeper",
    _member: "Member",
    _at_game: "Room",
    _in_room: "Room",
    _after_hello: "Room",
    _link_holder: "Link",
    _anyone: "Anyone",
}


def audience_of(route: BaseRoute) -> str:
    """Who may use a route. It is a mistake for one not to say."""
    used = set(_calls(route.dependant)) if hasattr(route, "dependant") else set()
    for check, words in _AUDIENCES.items():
        if check in used:
            return words
    raise TypeError(f"{route} does not say who may use it: see rookhouse.web.audience")


def _calls(dependant: Dependant) -> Iterator[object]:
    for each in dependant.dependencies:
        yield each.call
        yield from _calls(each)


_Passphrase = Annotated[str | None, Depends(APIKeyHeader(name="X-Passphrase", auto_error=False))]


async def _check_passphrase(header: _Passphrase, context: TheContext, access: InRoom) -> None:
    if not (wanted := context.settings.passphrase) or access.member:
        return
    given, address = unquote(header or ""), access.caller.address
    if not given:
        raise RefusedError("passphrase", "This server needs its passphrase: ask whoever runs it")
    context.wrong_passphrases.check(address)
    one, other = (key_of(unicodedata.normalize("NFKC", text).strip()) for text in (given, wanted))
    if not hmac.compare_digest(one, other):
        context.wrong_passphrases.spend(address)
        raise RefusedError("passphrase", "That is not the passphrase")


#: `IN_ROOM`, and the server's passphrase from all but members.
PASSPHRASE = Depends(_check_passphrase)
