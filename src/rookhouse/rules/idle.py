"""Finds what rules ask for in vain: an option or a special score that never comes into play."""

from collections.abc import Iterator

from rookhouse.rules.clauses import Clause
from rookhouse.rules.export import nearest_preset, toml_value
from rookhouse.rules.files import preset, rules_to_table
from rookhouse.rules.questions import option_questions, unmet
from rookhouse.rules.reference import condition_words
from rookhouse.rules.validated import Rules
from rookhouse.text import listed


def idle_notes(rules: Rules) -> Iterator[str]:
    """A sentence for each. What the rules merely have from a preset is passed over.

    >>> [*idle_notes(preset("alabama").change(go_out_ahead=True))]
    ['go_out_ahead = true does nothing unless go_out_on_bid is true.']
    """
    table, base = rules_to_table(rules), rules_to_table(preset(nearest_preset(rules)))
    for question in option_questions():
        option = question["option"]
        chosen = question["default"] is not None and table[option] not in (
            question["default"],
            base[option],
        )
        if chosen and (needs := unmet(option, table)):
            unless = listed(map(condition_words, needs)).replace("`", "")
            yield f"{option} = {toml_value(table[option])} does nothing unless {unless}."
    for number, clause in enumerate(rules.special_scores, 1):
        if why := _why_never(rules, clause):
            yield f"Special score {number} does nothing, since {why}."


def _why_never(rules: Rules, clause: Clause) -> str:
    if clause.when == "sun" and not rules.has_sun:
        return "there is no sun"
    if clause.when == "no-trump" and not rules.no_trump:
        return "the bidder must always name a trump"
    if clause.who == "lone-bidder" and rules.sides == "teams":
        return "the bidder always has a partner"
    return ""
