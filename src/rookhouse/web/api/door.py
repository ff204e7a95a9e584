"""Getting into a room. A link's secrets come in a body, so that they reach no log."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Request, Response

from rookhouse.families import door
from rookhouse.protocol.access import Caller
from rookhouse.protocol.rooms import AtDoor, Door, Entered, Newcomer, Returner
from rookhouse.web.audience import LINK_HOLDER
from rookhouse.web.context import TheCaller, TheContext
from rookhouse.web.cookies import device_label, set_cookie
from rookhouse.web.json_route import JsonRoute

B = TypeVar("B", bound=AtDoor)

router = APIRouter(route_class=JsonRoute, dependencies=[LINK_HOLDER])


class _Entry:
    """One request to come in."""

    def __init__(
        self, request: Request, response: Response, context: TheContext, caller: TheCaller
    ) -> None:
        self._request, self._response = request, response
        self._context, self._caller = context, caller

    async def by(self, way: Callable[[Connection, B, Caller, str], Entered], body: B) -> Entered:
        families, label = self._context.families, device_label(self._request)
        self._context.entries.spend(self._caller.address)
        room = await families.database.read(lambda db: door.room_of(db, body).code)
        entered = await families.store(room, lambda db: way(db, body, self._caller, label))
        set_cookie(self._request, self._response, entered.room, entered.token)
        return entered


_TheEntry = Annotated[_Entry, Depends()]


@router.post("/door")
async def look(link: AtDoor, context: TheContext, caller: TheCaller) -> Door:
    """The room that a link leads to, and how this device stands there."""
    return await context.families.database.read(lambda db: door.look(db, link, caller))


@router.post("/door/join")
async def join(newcomer: Newcomer, entry: _TheEntry) -> Entered:
    """Become a new member. A name that is taken is given a number."""
    return await entry.by(door.join, newcomer)


@router.post("/door/knock")
async def knock(returner: Returner, entry: _TheEntry) -> Entered:
    """Ask to be let in as someone who is known there. `POST /door` says when that is answered."""
    return await entry.by(door.knock, returner)


@router.post("/door/withdraw")
async def withdraw(link: AtDoor, context: TheContext, caller: TheCaller) -> Door:
    """Stop asking to be let in."""
    if (seen := await look(link, context, caller)).knock:
        await context.families.store(
            seen.room, lambda db: door.stop_knocking(db, seen.room, caller)
        )
    return await look(link, context, caller)


@router.post("/door/personal")
async def personal(link: AtDoor, entry: _TheEntry) -> Entered:
    """Use up a personal link."""
    return await entry.by(door.use_personal_link, link)
