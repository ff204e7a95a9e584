"""Score pads: opening, writing on, following and exporting them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from rookhouse.pad import pad_to_csv
from rookhouse.pads import frames
from rookhouse.pads.changes import started
from rookhouse.protocol.about import Done
from rookhouse.protocol.access import Access
from rookhouse.protocol.games import Opened, Tokens
from rookhouse.protocol.guest import Guest
from rookhouse.protocol.pads import NewPad, PadChange, PadEntry, PadRules, Sheet
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.routes.audience import PASSPHRASE, AtGame, InRoom
from rookhouse.routes.context import Context, TheContext
from rookhouse.routes.router import Download, Needs, Router
from rookhouse.routes.rules import find_rules
from rookhouse.routes.sockets import Answer, answer_ping
from rookhouse.store.pads import Saved

router = Router()


async def _pad(code: str, context: TheContext, access: AtGame) -> Saved:
    return await context.registry.pads.find(code, access.guesser, access.caller.key)


_ThePad = Annotated[Saved, Needs(_pad)]


@router.get("/pad-rules/{rules_id}")
async def form(rules_id: str, context: TheContext, access: InRoom) -> PadRules:
    """What a pad would ask under some rules, and whose names share a column."""
    return frames.pad_rules(await find_rules(context, access, rules_id))


@router.post("/pads", needs=[PASSPHRASE])
async def open_pad(opening: NewPad, context: TheContext, access: InRoom) -> Opened:
    """Open a pad, with the caller as its scorekeeper."""
    context.registry.openings.spend(access.caller.address)
    pad, token = started(opening, await find_rules(context, access, opening.rules)), new_token()
    return Opened(code=await context.registry.pads.open(access, pad, key_of(token)), token=token)


@router.post("/my-pads")
async def my_pads(body: Tokens, context: TheContext, access: InRoom) -> list[PadEntry]:
    """The caller's pads."""
    return await context.registry.pads.mine(access, body.tokens)


@router.get("/pads/{code}")
async def sheet(saved: _ThePad) -> Sheet:
    """The sheet as it stands."""
    return frames.sheet(saved)


@router.post("/pads/{code}/changes")
async def change(body: PadChange, saved: _ThePad, context: TheContext, access: AtGame) -> Sheet:
    """Make one change, and answer with the sheet. For its scorekeeper."""
    return frames.sheet(await context.registry.pads.change(access, saved, body))


@router.get("/pads/{code}/csv")
async def export(saved: _ThePad) -> Download:
    """The sheet as CSV, for a spreadsheet."""
    return Download(pad_to_csv(saved.pad), "text/csv", f"rookhouse-{saved.code}.csv")


@router.post("/pads/{code}/scorekeeper")
async def take_over(saved: _ThePad, context: TheContext, access: AtGame) -> Opened:
    """Keep the score under a new token, and end the old one. For its scorekeeper, or a keeper."""
    token = new_token()
    await context.registry.pads.take_over(access, saved, key_of(token))
    return Opened(code=saved.code, token=token)


@router.delete("/pads/{code}")
async def delete(code: str, context: TheContext, access: AtGame) -> Done:
    """Remove a pad for everyone. For its scorekeeper, or a keeper."""
    await context.registry.pads.delete(access, code)
    return Done()


@router.socket("/pads/{code}/socket")
@asynccontextmanager
async def _following(
    code: str, context: Context, access: Access, guest: Guest
) -> AsyncIterator[Answer]:
    """Follow a pad. Nothing can be written this way."""
    pads = context.registry.pads
    saved = await pads.find(code, access.guesser, guest.key)
    guest.key = saved.key_for(guest.member_id, guest.key)
    try:
        await pads.join(saved, guest)
        yield partial(answer_ping, guest)
    finally:
        pads.leave(saved.code, guest)
