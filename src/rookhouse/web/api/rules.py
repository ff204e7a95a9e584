"""The rules that a table can be opened with."""

from typing import Any

from fastapi import APIRouter

from rookhouse.rules import Rules, preset, preset_names
from rookhouse.table import house_rules
from rookhouse.web.house import House, TheHouse

#: The id of the file given to `serve --rules`.
SERVERS_OWN = "server"

router = APIRouter()


async def find_rules(house: House, rules_id: str) -> Rules:
    """The rules with an id. An id is never a path."""
    if rules_id == SERVERS_OWN and house.settings.rules:
        return house.settings.rules
    if rules_id.startswith(house_rules.PREFIX):
        return await house.hall.house_rules.get(rules_id)
    return preset(rules_id)


@router.get("/rules")
async def list_rules(house: TheHouse) -> list[dict[str, Any]]:
    """The presets, then the saved house rules. Those that the server was started with go first."""
    presets = {name: preset(name) for name in preset_names()}
    offered = presets | await house.hall.house_rules.list()
    if first := house.settings.rules:
        first_id = next((name for name, rules in presets.items() if rules == first), SERVERS_OWN)
        offered = {first_id: first} | offered
    return [
        {
            "id": rules_id,
            "name": rules.name,
            "about": rules.about,
            "players": rules.players,
            "preset": rules_id in presets,
        }
        for rules_id, rules in offered.items()
    ]
