"""Score pads: opening, writing on, following and exporting them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, Response, WebSocket

from rookhouse.pad import pad_to_csv
from rookhouse.pads import frames
from rookhouse.pads.changes import started
from rookhouse.protocol.about import Done
from rookhouse.protocol.base import read_as, read_object
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.games import Opened, Tokens
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import NewPad, PadChange, PadEntry, PadPing, PadRules, Sheet
from rookhouse.protocol.server_messages import Ok, Refused
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.store.pads import Saved
from rookhouse.web.api.rules import find_rules
from rookhouse.web.api.sockets import Answer, carry
from rookhouse.web.context import PASSPHRASE, Context, TheCaller, TheContext
from rookhouse.web.json_route import JsonRoute

router = APIRouter(route_class=JsonRoute)


async def _pad(code: str, context: TheContext, caller: TheCaller) -> Saved:
    return await context.registry.pads.find(code, caller.address, caller.key)


_ThePad = Annotated[Saved, Depends(_pad)]


@router.get("/pad-rules/{rules_id}")
async def form(rules_id: str, context: TheContext) -> PadRules:
    """What a pad would ask under some rules, and whose names share a column."""
    return frames.pad_rules(await find_rules(context, rules_id))


@router.post("/pads", dependencies=[PASSPHRASE])
async def open_pad(opening: NewPad, context: TheContext, caller: TheCaller) -> Opened:
    """Open a pad, with the caller as its keeper."""
    context.registry.openings.spend(caller.address)
    pad, token = started(opening, await find_rules(context, opening.rules)), new_token()
    return Opened(code=await context.registry.pads.open(pad, key_of(token)), token=token)


@router.post("/my-pads")
async def my_pads(body: Tokens, context: TheContext, caller: TheCaller) -> list[PadEntry]:
    """The caller's pads."""
    return await context.registry.pads.mine(body.tokens, everything=caller.at_home)


@router.get("/pads/{code}")
async def sheet(saved: _ThePad) -> Sheet:
    """The sheet as it stands."""
    return frames.sheet(saved)


@router.post("/pads/{code}/changes")
async def change(body: PadChange, saved: _ThePad, context: TheContext, caller: TheCaller) -> Sheet:
    """Make one change, and answer with the sheet. For its keeper."""
    return frames.sheet(await context.registry.pads.change(saved, caller.key, body))


@router.get("/pads/{code}/csv", response_class=Response)
async def export(saved: _ThePad) -> Response:
    """The sheet as CSV, for a spreadsheet."""
    headers = {"content-disposition": f'attachment; filename="rookhouse-{saved.code}.csv"'}
    return Response(pad_to_csv(saved.pad), media_type="text/csv", headers=headers)


@router.delete("/pads/{code}")
async def delete(code: str, context: TheContext, caller: TheCaller) -> Done:
    """Remove a pad for everyone. For its keeper."""
    await context.registry.pads.delete(
        code, caller.key, anyone=caller.at_home, address=caller.address
    )
    return Done()


@router.websocket("/pads/{code}/socket")
async def pad_socket(socket: WebSocket, code: str) -> None:
    """Follow a pad. Nothing can be written this way."""
    await carry(socket, lambda context, guest: _following(context, code, guest))


@asynccontextmanager
async def _following(context: Context, code: str, guest: Guest) -> AsyncIterator[Answer]:
    async def answer(text: str | bytes) -> None:
        message = PadPing(type="")
        try:
            message = read_as(PadPing, read_object(text))
            if message.type != "ping":
                raise RefusedError("bad_message", 'This socket takes only "ping"')
            guest.tell(Ok(id=message.id))
        except RefusedError as error:
            guest.tell(Refused(id=message.id, code=error.code, message=str(error)))

    pads = context.registry.pads
    saved = await pads.find(code, guest.address, guest.key)
    try:
        await pads.join(saved, guest)
        yield answer
    finally:
        pads.leave(saved.code, guest)
