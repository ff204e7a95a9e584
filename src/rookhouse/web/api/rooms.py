"""A room's page, and what its members and keepers do there."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated
from zipfile import ZIP_DEFLATED, ZipFile

from fastapi import APIRouter, Query, Response, WebSocket

from rookhouse.families import door, keeping, page
from rookhouse.families.export import exported
from rookhouse.protocol.about import Done, RoomName
from rookhouse.protocol.access import Access
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.rooms import (
    KnockAnswer,
    Link,
    MemberChange,
    Merger,
    Named,
    Person,
    Room,
    RoomChange,
    RoomGames,
)
from rookhouse.routes.context import Context
from rookhouse.routes.sockets import Answer, answer_ping
from rookhouse.store import rooms
from rookhouse.web.api.sockets import carry
from rookhouse.web.audience import AFTER_HELLO, AT_HOME, AsKeeper, AsMember, AtGame
from rookhouse.web.context import TheContext
from rookhouse.web.json_route import JsonRoute

router = APIRouter(route_class=JsonRoute)


@router.post("/rooms", dependencies=[AT_HOME])
async def add_room(body: Named, context: TheContext) -> RoomName:
    """Make a room for another family."""
    name = keeping.room_name(body.name)
    room = await context.families.database.write(lambda db: rooms.add(db, name))
    return RoomName(code=room.code, name=room.name, you=None)


@router.get("/rooms/{room}")
async def room_page(access: AsMember, context: TheContext) -> Room:
    """Its members, its link, its latest games and pads, its rules and its statistics."""
    can_open = keeping.can_open(access.room, context.families.all_closed)
    return await context.families.database.read(lambda db: page.room_page(db, access, can_open))


@router.get("/rooms/{room}/games")
async def older_games(
    access: AsMember, context: TheContext, skip: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> RoomGames:
    """Its games and pads, after the newest `skip`."""
    return await context.families.database.read(lambda db: page.room_games(db, access, skip))


@router.patch("/rooms/{room}")
async def change_room(change: RoomChange, access: AsKeeper, context: TheContext) -> Done:
    """Rename a room, or close or open the first."""
    can_open = keeping.can_open(access.room, context.families.all_closed)
    job = partial(keeping.change_room, change=change, can_open=can_open)
    await context.families.change(access, job)
    return Done()


@router.delete("/rooms/{room}")
async def delete_room(access: AsKeeper, context: TheContext) -> Done:
    """Remove a room with all that it holds. The first room is left empty and closed."""
    await context.families.change(access, keeping.delete_room)
    await context.families.database.purge()
    return Done()


@router.post("/rooms/{room}/link")
async def replace_link(access: AsKeeper, context: TheContext) -> Link:
    """Replace the link, and end all knocks and unused personal links. Members stay."""
    return Link(link=await context.families.change(access, keeping.replace_link))


@router.get("/rooms/{room}/export", response_class=Response)
async def export(access: AsKeeper, context: TheContext) -> Response:
    """A ZIP file of all that the room holds, but for its secrets and the hands in play."""
    context.registry.openings.spend(access.caller.address)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        async for name, data in exported(context.families.database, access.room):
            await asyncio.to_thread(archive.writestr, name, data)
    headers = {"content-disposition": f'attachment; filename="rookhouse-{access.room}.zip"'}
    return Response(packed.getvalue(), media_type="application/zip", headers=headers)


@router.post("/rooms/{room}/members")
async def add_member(body: Named, access: AsKeeper, context: TheContext) -> Person:
    """Add a member who has no device yet. Games under their name become theirs."""
    member = await context.families.change(access, partial(keeping.add_member, name=body.name))
    return Person(member=member.id, name=member.name)


@router.patch("/rooms/{room}/members/{member}")
async def change_member(
    member: str, change: MemberChange, access: AsMember, context: TheContext
) -> Done:
    """Rename oneself. A keeper may rename anyone, and say who is a keeper."""
    job = partial(keeping.change_member, member_id=member, change=change)
    await context.families.change(access, job)
    return Done()


@router.delete("/rooms/{room}/members/{member}")
async def remove_member(member: str, access: AsKeeper, context: TheContext) -> Link:
    """Shut a member out at once, and replace the link. Their games stay, under their name."""
    job = partial(keeping.remove_member, member_id=member)
    return Link(link=await context.families.change(access, job))


@router.post("/rooms/{room}/members/{member}/merge")
async def merge_members(member: str, body: Merger, access: AsKeeper, context: TheContext) -> Done:
    """Give a member's games and devices to another, who is the same person."""
    job = partial(keeping.merge_members, member_id=member, into=body.into)
    await context.families.change(access, job)
    return Done()


@router.post("/rooms/{room}/members/{member}/link")
async def personal_link(member: str, access: AsMember, context: TheContext) -> Link:
    """A personal link for oneself. A keeper may make one for anyone."""
    job = partial(keeping.personal_link, member_id=member)
    return Link(link=await context.families.change(access, job))


@router.delete("/rooms/{room}/devices/{device}")
async def forget_device(device: str, access: AsMember, context: TheContext) -> Done:
    """Sign out a device of one's own. A keeper may sign out anyone's."""
    await context.families.change(access, partial(keeping.forget_device, device_id=device))
    return Done()


@router.post("/rooms/{room}/knocks/{knock}")
async def answer_knock(
    knock: str, body: KnockAnswer, access: AsMember, context: TheContext
) -> Done:
    """Let in, or turn away, a device that claims to be one's own. A keeper may answer any."""
    await context.families.change(access, partial(door.answer, knock_id=knock, agree=body.agree))
    return Done()


@router.get("/invitations/{code}")
async def invitation(code: str, access: AtGame, context: TheContext) -> Link:
    """The link to send for a table or a pad. In a closed room, it lets its holder join the room."""
    return Link(link=await context.families.database.read(lambda db: page.invite(db, access, code)))


@router.websocket("/rooms/{room}/socket", dependencies=[AFTER_HELLO])
async def room_socket(socket: WebSocket, room: str) -> None:
    """Hear who is here, who knocks, and when the room's page has changed."""
    await carry(socket, lambda context, caller: context.families.admit(caller, room), _following)


@asynccontextmanager
async def _following(context: Context, access: Access, guest: Guest) -> AsyncIterator[Answer]:
    await context.families.follow(access, guest)
    yield partial(answer_ping, guest)
