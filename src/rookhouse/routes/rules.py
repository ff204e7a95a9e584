"""The rules that a table can be opened with, and the rule editor's routes."""

import asyncio

from rookhouse.protocol.about import Done
from rookhouse.protocol.access import Access
from rookhouse.protocol.rules import (
    Draft,
    Merged,
    Options,
    Question,
    Redraft,
    Replacement,
    RulesEntry,
    RulesId,
    SavedRules,
    Versions,
)
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.routes.audience import IN_ROOM, PASSPHRASE, InRoom
from rookhouse.routes.context import Context, TheBody, TheContext
from rookhouse.routes.router import Download, Router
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
from rookhouse.rules.draft import draft, merged
from rookhouse.rules.export import nearest_preset
from rookhouse.store import house_rules

#: The id of the file given to `serve --rules`.
SERVERS_OWN = "server"

router = Router(needs=[IN_ROOM])


async def find_rules(context: Context, access: Access, rules_id: str) -> Rules:
    """The rules with an id. An id is never a path."""
    if rules_id == SERVERS_OWN and context.first_rules:
        return context.first_rules
    if rules_id.startswith(house_rules.PREFIX):
        return (await context.registry.house_rules.get(access.room, rules_id)).rules
    return preset(rules_id)


@router.get("/rules")
async def list_rules(context: TheContext, access: InRoom) -> list[RulesEntry]:
    """The presets, then the room's house rules. Those that the server was started with go first."""
    presets = {name: preset(name) for name in preset_names()}
    saved = await context.registry.house_rules.list(access.room)
    mine = {i for i, each in saved.items() if each.may_change(access)}
    offered = presets | {rules_id: each.rules for rules_id, each in saved.items()}
    if first := context.first_rules:
        first_id = next((name for name, rules in presets.items() if rules == first), SERVERS_OWN)
        offered = {first_id: first} | offered
    return [
        RulesEntry(
            id=rules_id,
            name=rules.name,
            about=rules.about,
            players=rules.players,
            preset=rules_id in presets,
            can_change=rules_id in mine,
        )
        for rules_id, rules in offered.items()
    ]


@router.get("/rules/questions", sparse=True)
async def questions() -> list[Question]:
    """Every option, as a question."""
    return [Question(**question) for question in option_questions()]


@router.get("/rules/{rules_id}")
async def read(rules_id: str, context: TheContext, access: InRoom) -> Draft:
    """A set of rules, as a draft."""
    return Draft(**draft(rules_to_table(await find_rules(context, access, rules_id))))


@router.post("/rules/draft")
async def redraft(body: Redraft) -> Draft:
    """Some options after a change, whether they work together or not. It stores nothing."""
    return Draft(**await asyncio.to_thread(draft, body.rules, body.change, body.like, body.aside))


@router.post("/rules/merge")
async def merge(body: Versions) -> Merged:
    """Two versions of some options, made one. It stores nothing."""
    return Merged(**await asyncio.to_thread(merged, body.was, body.rules, body.other))


@router.post("/rules/import")
async def import_file(data: TheBody) -> Draft:
    """The rule file that is the body, as a draft. It stores nothing."""
    return Draft(**await asyncio.to_thread(lambda: draft(rules_to_table(rules_from_bytes(data)))))


@router.post("/rules/export")
async def export_file(body: Options) -> Download:
    """Rules as the text of a rule file, which extends the nearest preset."""
    rules = rules_from_table(body.rules)
    return Download(rules_to_toml(rules, nearest_preset(rules)), "text/plain")


@router.post("/rules", needs=[PASSPHRASE])
async def save(body: Options, context: TheContext, access: InRoom) -> SavedRules:
    """Save new rules. A caller who sent no token is given one."""
    rules, token, caller = rules_from_table(body.rules), new_token(), access.caller
    context.registry.openings.spend(caller.address)
    rules_id = await context.registry.house_rules.save(access, rules, caller.key or key_of(token))
    return SavedRules(id=rules_id, token=None if caller.key else token)


@router.put("/rules/{rules_id}")
async def replace(rules_id: str, body: Replacement, context: TheContext, access: InRoom) -> RulesId:
    """Change saved rules, for whoever saved them. Games that have begun keep theirs."""
    rules = rules_from_table(body.rules)
    was = None if body.was is None else rules_from_table(body.was)
    await context.registry.house_rules.replace(access, rules_id, rules, was)
    return RulesId(id=rules_id)


@router.delete("/rules/{rules_id}")
async def delete(rules_id: str, context: TheContext, access: InRoom) -> Done:
    """Delete saved rules, for whoever saved them. Games that have begun keep theirs."""
    await context.registry.house_rules.delete(access, rules_id)
    return Done()
