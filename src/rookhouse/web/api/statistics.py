"""The family's statistics."""

from typing import Any

from fastapi import APIRouter, Request

from rookhouse.protocol.parsing import Incoming
from rookhouse.store import statistics
from rookhouse.web.context import PASSPHRASE, TheContext, read_body

router = APIRouter(dependencies=[PASSPHRASE])


class _Renaming(Incoming):
    old: str
    new: str


@router.get("/stats")
async def totals(context: TheContext) -> list[dict[str, Any]]:
    """Each person's totals."""
    return await context.registry.database.read(statistics.by_name)


@router.post("/stats/rename")
async def rename(request: Request, context: TheContext) -> dict[str, int]:
    """Mend a name, or merge it into another."""
    renaming = await read_body(request, _Renaming)
    return {"games": await context.registry.rename(renaming.old[:200], renaming.new)}
