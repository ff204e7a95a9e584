"""Opening tables, listing and ending games, and looking back at finished hands."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from rookhouse.engine import Game
from rookhouse.protocol.about import Done
from rookhouse.protocol.access import Access
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.games import GameEntry, NewTable, Opened, Recap, ScoreSheet, Tokens
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.routes.audience import PASSPHRASE, AtGame, InRoom, TheTable
from rookhouse.routes.context import Context, TheContext
from rookhouse.routes.router import Download, Router
from rookhouse.routes.rules import find_rules
from rookhouse.routes.sockets import Answer
from rookhouse.tables import history, plays
from rookhouse.tables.handlers import answer
from rookhouse.tables.opening import game_of, seating_for

router = Router()


@router.post("/tables", needs=[PASSPHRASE])
async def open_table(opening: NewTable, context: TheContext, access: InRoom) -> Opened:
    """Open a table, with the caller seated as its host."""
    context.registry.openings.spend(access.caller.address)
    if opening.record is not None:
        game = await game_of(opening.record, context.registry.clock)
    elif opening.rules is not None:
        game = Game(await find_rules(context, access, opening.rules))
    else:
        raise RefusedError("bad_message", 'Say which game to play, with "rules" or "record"')

    token = new_token()
    seating = seating_for(opening, game, key_of(token), access.room, access.member)
    if opening.start:
        seating, game = seating.started(), plays.begun(game, seating)
    return Opened(code=await context.registry.open(seating, game), token=token)


@router.post("/my-games")
async def my_games(body: Tokens, context: TheContext, access: InRoom) -> list[GameEntry]:
    """The caller's games, newest first."""
    return await context.registry.my_games(access, body.tokens, body.rematches)


@router.post("/tables/{code}/abandon")
async def abandon(table: TheTable, context: TheContext, access: AtGame) -> Done:
    """End a game without a winner. For its host, or a keeper."""
    await context.registry.abandon(access, table)
    return Done()


@router.delete("/tables/{code}")
async def delete(code: str, context: TheContext, access: AtGame) -> Done:
    """Remove a game for everyone. For whoever opened it, or a keeper."""
    await context.registry.delete(access, code)
    return Done()


@router.get("/tables/{code}/record")
async def record(table: TheTable) -> Download:
    """The finished hands, as a file that `rookhouse replay` reads."""
    text = json.dumps(history.public_record(table.game, table.seating.names)) + "\n"
    return Download(text, "application/json", f"rookhouse-{table.code}.json")


@router.get("/tables/{code}/sheet")
async def sheet(table: TheTable) -> ScoreSheet:
    """The score sheet."""
    return history.score_sheet(table.game, table.seating)


@router.get("/tables/{code}/hands/{number}")
async def hand(table: TheTable, number: int, you: int | None = None) -> Recap:
    """A finished hand's recap. Its score is told to the seat `you`."""
    return history.recap(table.game, number, table.seating, you)


@router.socket("/tables/{code}/socket")
@asynccontextmanager
async def _at_table(
    code: str, context: Context, access: Access, guest: Guest
) -> AsyncIterator[Answer]:
    """One guest's stay at a table."""
    table = await context.registry.find(code, access.guesser, guest.key)
    table.join(guest)
    try:
        yield partial(answer, table, guest)
    finally:
        table.leave(guest)
