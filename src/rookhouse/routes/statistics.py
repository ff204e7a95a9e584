"""The family's statistics."""

from functools import partial

from rookhouse.families.keeping import mend_name
from rookhouse.protocol.about import Renamed, Renaming, Totals
from rookhouse.routes.audience import PASSPHRASE, InRoom
from rookhouse.routes.context import TheContext
from rookhouse.routes.router import Router
from rookhouse.store import statistics

router = Router(needs=[PASSPHRASE])


@router.get("/stats")
async def totals(access: InRoom, context: TheContext) -> list[Totals]:
    """Each person's totals."""
    return await context.registry.database.read(lambda db: statistics.totals(db, access.room))


@router.post("/stats/rename")
async def rename(renaming: Renaming, access: InRoom, context: TheContext) -> Renamed:
    """Mend a name that is no member's, or merge it into another."""
    job = partial(mend_name, old=renaming.old[:200], typed=renaming.new)
    return Renamed(games=await context.families.change(access, job))
