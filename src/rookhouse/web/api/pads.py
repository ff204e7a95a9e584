"""Score pads: opening, writing on, following and exporting them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from fastapi.responses import JSONResponse
from pydantic import Field

from rookhouse.pad import pad_to_csv
from rookhouse.table.errors import TableError
from rookhouse.table.guest import Guest
from rookhouse.table.pads import frames
from rookhouse.table.pads.changes import Change, Start
from rookhouse.table.pads.storage import Saved
from rookhouse.table.reading import Incoming, read_as, read_object
from rookhouse.table.tokens import key_of, new_token
from rookhouse.web.api.games import Tokens
from rookhouse.web.api.rules import find_rules
from rookhouse.web.api.sockets import Answer, carry
from rookhouse.web.house import PASSPHRASE, House, TheCaller, TheHouse, read_body

router = APIRouter()


class _Opening(Start):
    rules: str


class _Message(Incoming):
    type: str
    id: str | None = Field(default=None, max_length=64)


async def _pad(code: str, house: TheHouse, caller: TheCaller) -> Saved:
    return await house.hall.pads.find(code, caller.address, caller.key)


_ThePad = Annotated[Saved, Depends(_pad)]


@router.get("/pad-rules/{rules_id}")
async def form(rules_id: str, house: TheHouse) -> Response:
    """What a pad would ask under some rules, and whose names share a column."""
    return JSONResponse(frames.form_to_json(await find_rules(house, rules_id)))


@router.post("/pads", dependencies=[PASSPHRASE])
async def open_pad(request: Request, house: TheHouse, caller: TheCaller) -> dict[str, str]:
    """Open a pad, with the caller as its keeper."""
    opening = await read_body(request, _Opening)
    house.hall.openings.spend(caller.address)
    pad, token = opening.pad(await find_rules(house, opening.rules)), new_token()
    return {"code": await house.hall.pads.open(pad, key_of(token)), "token": token}


@router.post("/my-pads")
async def my_pads(request: Request, house: TheHouse, caller: TheCaller) -> Response:
    """The caller's pads."""
    tokens = (await read_body(request, Tokens)).tokens
    return JSONResponse(await house.hall.pads.mine(tokens, everything=caller.at_home))


@router.get("/pads/{code}")
async def sheet(saved: _ThePad) -> Response:
    """The sheet as it stands."""
    return JSONResponse(frames.state_to_json(saved))


@router.post("/pads/{code}/changes")
async def change(request: Request, saved: _ThePad, house: TheHouse, caller: TheCaller) -> Response:
    """Make one change, and answer with the sheet."""
    saved = await house.hall.pads.change(saved, caller.key, await read_body(request, Change))
    return JSONResponse(frames.state_to_json(saved))


@router.get("/pads/{code}/csv")
async def export(saved: _ThePad) -> Response:
    """The sheet for a spreadsheet."""
    headers = {"content-disposition": f'attachment; filename="rookhouse-{saved.code}.csv"'}
    return Response(pad_to_csv(saved.pad), media_type="text/csv", headers=headers)


@router.delete("/pads/{code}")
async def delete(code: str, house: TheHouse, caller: TheCaller) -> dict[str, Any]:
    """Remove a pad for everyone."""
    await house.hall.pads.delete(code, caller.key, anyone=caller.at_home, address=caller.address)
    return {"ok": True}


@router.websocket("/pads/{code}/socket")
async def pad_socket(socket: WebSocket, code: str) -> None:
    """Follow a pad. Nothing can be written this way."""
    await carry(socket, lambda house, guest: _following(house, code, guest))


@asynccontextmanager
async def _following(house: House, code: str, guest: Guest) -> AsyncIterator[Answer]:
    async def answer(text: str | bytes) -> None:
        message = _Message(type="")
        try:
            message = read_as(_Message, read_object(text))
            if message.type != "ping":
                raise TableError("bad_message", 'This socket takes only "ping"')
            guest.tell("ok", id=message.id)
        except TableError as error:
            guest.tell("error", id=message.id, code=error.code, message=str(error))

    desk = house.hall.pads
    saved = await desk.find(code, guest.address, guest.key)
    try:
        await desk.join(saved, guest)
        yield answer
    finally:
        desk.leave(saved.code, guest)
