"""The family's statistics."""

from fastapi import APIRouter

from rookhouse.protocol.about import Renamed, Renaming, Totals
from rookhouse.store import statistics
from rookhouse.web.context import PASSPHRASE, TheContext
from rookhouse.web.json_route import JsonRoute

router = APIRouter(route_class=JsonRoute, dependencies=[PASSPHRASE])


@router.get("/stats")
async def totals(context: TheContext) -> list[Totals]:
    """Each person's totals."""
    return await context.registry.database.read(statistics.by_name)


@router.post("/stats/rename")
async def rename(renaming: Renaming, context: TheContext) -> Renamed:
    """Mend a name, or merge it into another."""
    return Renamed(games=await context.registry.rename(renaming.old[:200], renaming.new))
