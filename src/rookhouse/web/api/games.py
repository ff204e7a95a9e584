"""Opening tables, listing and ending games, and looking back at finished hands."""

import asyncio
import json
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from rookhouse.engine import Game
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import UNNAMED, clean_name
from rookhouse.protocol.parsing import Incoming
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.record import from_record
from rookhouse.store.seating import Seat, Seating, Speed, check_level
from rookhouse.tables import history, plays
from rookhouse.web.api.rules import find_rules
from rookhouse.web.context import PASSPHRASE, TheCaller, TheContext, TheTable, read_body

router = APIRouter()


class _Opening(Incoming):
    rules: str | None = None
    record: dict[str, Any] | None = None
    seat: int = 0
    name: str | None = None
    level: str | None = None
    speed: Speed | None = None
    start: bool = False
    seed: (
        Annotated[int, Field(gt=-(2**63), lt=2**63)] | Annotated[str, Field(max_length=100)] | None
    ) = None


class Tokens(Incoming):
    """The tokens that a browser holds, by code."""

    tokens: dict[str, str] = Field(default={}, max_length=10_000)


@router.post("/tables", dependencies=[PASSPHRASE])
async def open_table(request: Request, context: TheContext, caller: TheCaller) -> dict[str, str]:
    """Open a table, with the caller seated as its host."""
    opening = await read_body(request, _Opening)
    context.registry.openings.spend(caller.address)
    if opening.record is not None:
        game = await asyncio.to_thread(from_record, opening.record)
    elif opening.rules is not None:
        game = Game(await find_rules(context, opening.rules))
    else:
        raise RefusedError("bad_message", 'Say which game to play, with "rules" or "record"')

    seating = Seating(
        seats=(Seat(),) * game.rules.players,
        level=check_level(opening.level),
        owner=opening.seat,
        speed=opening.speed or "normal",
        prepared=opening.record is not None or opening.seed is not None,
        seed=opening.seed,
    )
    seating.check_seat(opening.seat)
    token, name = new_token(), clean_name((opening.name or "").strip() or UNNAMED)
    host = Seat(kind="human", name=name, key=key_of(token))
    seating = seating.with_seat(opening.seat, host)
    if opening.start:
        seating, game = seating.started(), plays.begun(game, seating)
    return {"code": await context.registry.open(seating, game), "token": token}


@router.post("/my-games")
async def my_games(request: Request, context: TheContext, caller: TheCaller) -> Response:
    """The caller's games."""
    tokens = (await read_body(request, Tokens)).tokens
    return JSONResponse(await context.registry.my_games(tokens, everything=caller.at_home))


@router.post("/tables/{code}/abandon")
async def abandon(table: TheTable, context: TheContext, caller: TheCaller) -> dict[str, bool]:
    """End a game without a winner."""
    await context.registry.abandon(table, caller.key, anyone=caller.at_home)
    return {"ok": True}


@router.delete("/tables/{code}")
async def delete(code: str, context: TheContext, caller: TheCaller) -> dict[str, bool]:
    """Remove a game for everyone."""
    await context.registry.delete(code, caller.key, anyone=caller.at_home, address=caller.address)
    return {"ok": True}


@router.get("/tables/{code}/record")
async def record(table: TheTable) -> Response:
    """The finished hands, as a file that `rookhouse replay` reads."""
    text = json.dumps(history.public_record(table.game, table.seating.names)) + "\n"
    headers = {"content-disposition": f'attachment; filename="rookhouse-{table.code}.json"'}
    return Response(text, media_type="application/json", headers=headers)


@router.get("/tables/{code}/sheet")
async def sheet(table: TheTable) -> Response:
    """The score sheet."""
    return JSONResponse(history.score_sheet(table.game))


@router.get("/tables/{code}/hands/{number}")
async def hand(table: TheTable, number: int, you: int | None = None) -> Response:
    """A finished hand's recap."""
    return JSONResponse(history.recap(table.game, number, table.seating.names, you))
