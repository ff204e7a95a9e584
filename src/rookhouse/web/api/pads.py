"""Score pads: opening, writing on, following and exporting them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from pydantic import Field

from rookhouse.pad import pad_to_csv
from rookhouse.pads import frames
from rookhouse.pads.changes import Change, Start
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.parsing import Incoming, read_as, read_object
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.store.pads import Saved
from rookhouse.web.api.games import Tokens
from rookhouse.web.api.rules import find_rules
from rookhouse.web.api.sockets import Answer, carry
from rookhouse.web.context import PASSPHRASE, Context, TheCaller, TheContext, read_body

router = APIRouter()


class _Opening(Start):
    rules: str


class _Message(Incoming):
    type: str
    id: str | None = Field(default=None, max_length=64)


async def _pad(code: str, context: TheContext, caller: TheCaller) -> Saved:
    return await context.registry.pads.find(code, caller.address, caller.key)


_ThePad = Annotated[Saved, Depends(_pad)]


@router.get("/pad-rules/{rules_id}")
async def form(rules_id: str, context: TheContext) -> Response:
    """What a pad would ask under some rules, and whose names share a column."""
    return JSONResponse(frames.form_to_json(await find_rules(context, rules_id)))


@router.post("/pads", dependencies=[PASSPHRASE])
async def open_pad(request: Request, context: TheContext, caller: TheCaller) -> dict[str, str]:
    """Open a pad, with the caller as its keeper."""
    opening = await read_body(request, _Opening)
    context.registry.openings.spend(caller.address)
    pad, token = opening.pad(await find_rules(context, opening.rules)), new_token()
    return {"code": await context.registry.pads.open(pad, key_of(token)), "token": token}


@router.post("/my-pads")
async def my_pads(request: Request, context: TheContext, caller: TheCaller) -> Response:
    """The caller's pads."""
    tokens = (await read_body(request, Tokens)).tokens
    return JSONResponse(await context.registry.pads.mine(tokens, everything=caller.at_home))


@router.get("/pads/{code}")
async def sheet(saved: _ThePad) -> Response:
    """The sheet as it stands."""
    return JSONResponse(frames.state_to_json(saved))


@router.post("/pads/{code}/changes")
async def change(
    request: Request, saved: _ThePad, context: TheContext, caller: TheCaller
) -> Response:
    """Make one change, and answer with the sheet."""
    saved = await context.registry.pads.change(saved, caller.key, await read_body(request, Change))
    return JSONResponse(frames.state_to_json(saved))


@router.get("/pads/{code}/csv")
async def export(saved: _ThePad) -> Response:
    """The sheet for a spreadsheet."""
    headers = {"content-disposition": f'attachment; filename="rookhouse-{saved.code}.csv"'}
    return Response(pad_to_csv(saved.pad), media_type="text/csv", headers=headers)


@router.delete("/pads/{code}")
async def delete(code: str, context: TheContext, caller: TheCaller) -> dict[str, Any]:
    """Remove a pad for everyone."""
    await context.registry.pads.delete(
        code, caller.key, anyone=caller.at_home, address=caller.address
    )
    return {"ok": True}


@router.websocket("/pads/{code}/socket")
async def pad_socket(socket: WebSocket, code: str) -> None:
    """Follow a pad. Nothing can be written this way."""
    await carry(socket, lambda context, guest: _following(context, code, guest))


@asynccontextmanager
async def _following(context: Context, code: str, guest: Guest) -> AsyncIterator[Answer]:
    async def answer(text: str | bytes) -> None:
        message = _Message(type="")
        try:
            message = read_as(_Message, read_object(text))
            if message.type != "ping":
                raise RefusedError("bad_message", 'This socket takes only "ping"')
            guest.tell("ok", id=message.id)
        except RefusedError as error:
            guest.tell("error", id=message.id, code=error.code, message=str(error))

    pads = context.registry.pads
    saved = await pads.find(code, guest.address, guest.key)
    try:
        await pads.join(saved, guest)
        yield answer
    finally:
        pads.leave(saved.code, guest)
