"""The family's statistics."""

from typing import Any

from fastapi import APIRouter, Request

from rookhouse.table import statistics
from rookhouse.table.reading import Incoming
from rookhouse.web.house import PASSPHRASE, TheHouse, read_body

router = APIRouter(dependencies=[PASSPHRASE])


class _Renaming(Incoming):
    old: str
    new: str


@router.get("/stats")
async def totals(house: TheHouse) -> list[dict[str, Any]]:
    """Each person's totals."""
    return await house.hall.database.read(statistics.by_name)


@router.post("/stats/rename")
async def rename(request: Request, house: TheHouse) -> dict[str, int]:
    """Mend a name, or merge it into another."""
    renaming = await read_body(request, _Renaming)
    return {"games": await house.hall.rename(renaming.old[:200], renaming.new)}
