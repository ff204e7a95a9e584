"""The rules that a table can be opened with, and the rule editor's routes."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from rookhouse.protocol.parsing import Incoming
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.rules import (
    Rules,
    option_questions,
    preset,
    preset_names,
    rules_from_bytes,
    rules_from_table,
    rules_to_table,
    rules_to_toml,
)
from rookhouse.rules.draft import draft
from rookhouse.rules.export import nearest_preset
from rookhouse.store import house_rules
from rookhouse.web.context import PASSPHRASE, Context, TheCaller, TheContext, read_body

#: The id of the file given to `serve --rules`.
SERVERS_OWN = "server"

router = APIRouter()


class _Options(Incoming):
    rules: dict[str, Any]


class _Draft(_Options):
    change: dict[str, Any] | None = None
    like: str | None = Field(default=None, max_length=100)


async def find_rules(context: Context, rules_id: str) -> Rules:
    """The rules with an id. An id is never a path."""
    if rules_id == SERVERS_OWN and context.settings.rules:
        return context.settings.rules
    if rules_id.startswith(house_rules.PREFIX):
        return (await context.registry.house_rules.get(rules_id)).rules
    return preset(rules_id)


@router.get("/rules")
async def list_rules(context: TheContext, caller: TheCaller) -> list[dict[str, Any]]:
    """The presets, then the saved house rules. Those that the server was started with go first."""
    presets = {name: preset(name) for name in preset_names()}
    saved = await context.registry.house_rules.list()
    mine = {i for i, each in saved.items() if each.may_change(caller.key, caller.at_home)}
    offered = presets | {rules_id: each.rules for rules_id, each in saved.items()}
    if first := context.settings.rules:
        first_id = next((name for name, rules in presets.items() if rules == first), SERVERS_OWN)
        offered = {first_id: first} | offered
    return [
        {
            "id": rules_id,
            "name": rules.name,
            "about": rules.about,
            "players": rules.players,
            "preset": rules_id in presets,
            "can_change": rules_id in mine,
        }
        for rules_id, rules in offered.items()
    ]


@router.get("/rules/questions")
async def questions() -> Response:
    """Every option, as a question."""
    return JSONResponse(option_questions())


@router.get("/rules/{rules_id}")
async def read(rules_id: str, context: TheContext) -> Response:
    """A set of rules, as a draft."""
    return JSONResponse(draft(rules_to_table(await find_rules(context, rules_id))))


@router.post("/rules/draft")
async def redraft(request: Request) -> Response:
    """Some options after a change, whether they work together or not. It stores nothing."""
    body = await read_body(request, _Draft)
    return JSONResponse(await asyncio.to_thread(draft, body.rules, body.change, body.like))


@router.post("/rules/import")
async def import_file(request: Request) -> Response:
    """The rule file that is the body, as a draft. It stores nothing."""
    data = await request.body()
    return JSONResponse(
        await asyncio.to_thread(lambda: draft(rules_to_table(rules_from_bytes(data))))
    )


@router.post("/rules/export")
async def export_file(request: Request) -> Response:
    """Rules as a short rule file."""
    rules = await _rules_in(request)
    return Response(rules_to_toml(rules, nearest_preset(rules)), media_type="text/plain")


@router.post("/rules", dependencies=[PASSPHRASE])
async def save(request: Request, context: TheContext, caller: TheCaller) -> dict[str, str | None]:
    """Save new rules. A caller who sent no token is given one."""
    rules, token = await _rules_in(request), new_token()
    context.registry.openings.spend(caller.address)
    rules_id = await context.registry.house_rules.save(rules, caller.key or key_of(token))
    return {"id": rules_id, "token": None if caller.key else token}


@router.put("/rules/{rules_id}")
async def replace(
    rules_id: str, request: Request, context: TheContext, caller: TheCaller
) -> dict[str, str]:
    """Change saved rules. Games that have begun keep theirs."""
    rules = await _rules_in(request)
    await context.registry.house_rules.replace(rules_id, rules, caller.key, caller.at_home)
    return {"id": rules_id}


@router.delete("/rules/{rules_id}")
async def delete(rules_id: str, context: TheContext, caller: TheCaller) -> dict[str, bool]:
    """Delete saved rules. Games that have begun keep theirs."""
    await context.registry.house_rules.delete(rules_id, caller.key, caller.at_home)
    return {"ok": True}


async def _rules_in(request: Request) -> Rules:
    return rules_from_table((await read_body(request, _Options)).rules)
