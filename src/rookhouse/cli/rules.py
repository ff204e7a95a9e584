"""`rookhouse rules`: the presets, and rule files."""

import textwrap
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from rookhouse.cli.shared import AsJson, json_errors, say, say_json
from rookhouse.errors import RulesError
from rookhouse.text import nearest


class _SheetByDefault(TyperGroup):
    def resolve_command(self, context: Any, arguments: list[str]) -> Any:
        if not nearest(arguments[0], self.commands, 0.75):
            arguments = ["sheet", *arguments]
        return super().resolve_command(context, arguments)


rules_app = typer.Typer(name="rules", cls=_SheetByDefault, rich_markup_mode=None)
Named = Annotated[str, typer.Argument(metavar="RULES", help="A preset's name, or a rule file.")]


@rules_app.callback(invoke_without_command=True)
def house_rules(context: typer.Context, as_json: AsJson = False) -> None:
    """List the presets, or check, compare or print house rules.

    Given just a preset's name or a rule file, print its sheet.
    """
    if context.invoked_subcommand is None:
        list_presets(as_json)
    elif as_json:
        context.default_map = {context.invoked_subcommand: {"as_json": True}}


@rules_app.command("list")
def list_presets(as_json: AsJson = False) -> None:
    """List the presets."""
    from rookhouse.rules import preset, preset_names

    for key in preset_names():
        rules = preset(key)
        if as_json:
            facts = rules.model_dump(include={"name", "about", "source", "players"})
            say_json({"preset": key, **facts})
        else:
            say(f"{key}: {rules.name}, for {rules.players} players")
            say(_wrapped(rules.about, "  "))
            say(_wrapped(f"Source: {rules.source}", "  "))
            say()


@rules_app.command()
def check(rules: Named, as_json: AsJson = False) -> None:
    """Check that rules can work, and say what does nothing. With --json, print every option."""
    from rookhouse.rules import load_rules, rules_to_table
    from rookhouse.rules.idle import idle_notes

    with json_errors(as_json):
        ours = load_rules(rules)
    cards, points = len(ours.cards), ours.total_points
    idle = [*idle_notes(ours)]
    if as_json:
        facts = {"cards": cards, "points": points, "rules": rules_to_table(ours)}
        say_json(facts | ({"idle": idle} if idle else {}))
        return
    from rookhouse.rules.words import goal

    nest = f"a nest of {ours.nest_size}" if ours.nest_size else "no nest"
    say(f"{ours.name}: these rules work.")
    say(f"{cards} cards deal into {ours.seats} hands of {ours.hand_size} and {nest}.")
    plain = goal(ours) == f"to {ours.target}"
    end = f"{ours.target} wins" if plain else f"you play {goal(ours)}"
    say(f"A hand has {points} points, bids start at {ours.lowest_bid}, and {end}.")
    for note in idle:
        say(note)


@rules_app.command()
def diff(first: Named, second: Named, as_json: AsJson = False) -> None:
    """Show where two sets of rules play differently."""
    from rookhouse.rules import differences, load_rules

    both = []
    with json_errors(as_json):
        for name in (first, second):
            try:
                both.append(load_rules(name))
            except RulesError as error:
                raise RulesError(f"{name}: {error}") from None
    found = differences(*both)
    if as_json:
        say_json({"differences": [difference._asdict() for difference in found]})
        return
    labels = [rules.name for rules in both] if both[0].name != both[1].name else [first, second]
    for difference in found:
        say(f"{difference.question} ({difference.option})")
        for label, answer in zip(labels, (difference.first, difference.second), strict=True):
            say(_wrapped(f"{label}: {answer}", "  ", "    "))
    if not found:
        say("These rules play the same.")


@rules_app.command()
def sheet(rules: Named, as_json: AsJson = False) -> None:
    """Print the rules in plain English, to hand to a guest."""
    from rookhouse.rules import load_rules
    from rookhouse.rules.sheet import rule_sheet

    with json_errors(as_json):
        ours = load_rules(rules)
    sections = rule_sheet(ours)
    if as_json:
        facts = ours.model_dump(include={"name", "about", "source"})
        say_json({**facts, "sections": [section._asdict() for section in sections]})
        return
    say(ours.name)
    for note in filter(None, (ours.about, ours.source and f"Source: {ours.source}")):
        say(_wrapped(note, ""))
    for title, lines in sections:
        say("\n".join(["", title, *(_wrapped(line, "- ", "  ") for line in lines)]))


def _wrapped(text: str, first: str, rest: str | None = None) -> str:
    return textwrap.fill(text, 78, initial_indent=first, subsequent_indent=rest or first)
