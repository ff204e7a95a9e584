"""Rules in the making: what an editor shows of options that may not work together yet."""

from collections.abc import Mapping
from typing import Any

from rookhouse.cards import SUITS
from rookhouse.errors import RulesError
from rookhouse.rules import checks
from rookhouse.rules.aside import Aside, changed, unchecked
from rookhouse.rules.export import nearest_preset
from rookhouse.rules.files import preset, rules_to_table
from rookhouse.rules.merging import merge
from rookhouse.rules.questions import Difference, applies, differences
from rookhouse.rules.ranking import TRUMP
from rookhouse.rules.sheet import rule_sheet
from rookhouse.rules.tidy import tidy
from rookhouse.rules.validated import Rules
from rookhouse.rules.words import trump_places


def draft(
    table: Mapping[str, Any],
    change: Mapping[str, Any] | None = None,
    like: str | None = None,
    aside: str | None = None,
) -> dict[str, Any]:
    """The options after a change, with all that follows from them, as JSON values.

    Options that do not work together get a `refusal` rather than a `sheet`. An option that is
    wrong in itself raises `RulesError`. `like` is the preset to compare with, or else the nearest.
    With `aside`, "" at first and then the last draft's, what was turned off comes back as it was.

    >>> draft({"extends": "alabama"}, {"hand_size": 9})["refusal"]["mends"][1]
    {'words': 'Make the nest 9', 'change': {'hand_size': 9, 'nest_size': 9}}
    """
    rules, kept = unchecked(table), Aside.read(aside or "")
    if change:
        rules = (changed if aside is None else kept.make)(rules, tidy(change))
    numbers = _numbers(rules)
    for key, number in kept.numbers.items():
        numbers.setdefault(key, {"by": 1})["start"] = number
    options, base = rules_to_table(rules), preset(like or nearest_preset(rules))
    refusal = _refusal(rules)
    return {
        "rules": options,
        "applies": [option for option in Rules.model_fields if applies(option, options)],
        "deck": _deck(rules),
        "places": [{"value": rank, "words": words} for rank, words in trump_places(rules).items()],
        "numbers": numbers,
        "refusal": refusal,
        "sheet": [] if refusal else [section._asdict() for section in rule_sheet(rules)],
        "like": base.name,
        "differences": [] if refusal else [each._asdict() for each in differences(base, rules)],
        "aside": None if aside is None else kept.model_dump_json(exclude_defaults=True),
    }


def merged(
    was: Mapping[str, Any], mine: Mapping[str, Any], theirs: Mapping[str, Any]
) -> dict[str, Any]:
    """The `rules` that two people's changes make of `was`, and the `clashes`, where `mine` stand.

    >>> tables = [{"extends": "alabama"} | c for c in ({}, {"target": 300}, {"lowest_bid": 90})]
    >>> both = merged(*tables)
    >>> both["rules"]["target"], both["rules"]["lowest_bid"], both["clashes"]
    (300, 90, [])
    """
    sides = [unchecked(table) for table in (was, mine, theirs)]
    old, my, their = map(rules_to_table, sides)
    parts = {option: merge(old[option], my[option], their[option]) for option in my}
    clashing = [option for option, part in parts.items() if part.clash]
    try:
        both = rules_to_table(unchecked({option: part.value for option, part in parts.items()}))
    except RulesError:
        # Together they name cards that are not in the deck, so it is one whole set or the other.
        both, clashing = my, [option for option in my if my[option] != their[option]]
    working = not any(map(_refusal, sides[1:]))
    worded = {each.option: each for each in differences(sides[2], sides[1])} if working else {}
    clashes = [
        worded.get(o) or Difference(o, str(Rules.model_fields[o].title), str(their[o]), str(my[o]))
        for o in clashing
    ]
    return {"rules": both, "clashes": [clash._asdict() for clash in clashes]}


def _refusal(rules: Rules) -> dict[str, Any] | None:
    try:
        checks.check(rules)
    except checks.UnworkableError as error:
        return {
            "option": error.option,
            "message": error.cause if error.mends else str(error),
            "mends": [mend._asdict() for mend in error.mends],
        }
    return None


def _deck(rules: Rules) -> dict[str, Any]:
    ranking = rules.ranking()
    return {
        "cards": len(rules.cards),
        "left_over": len(rules.cards) - rules.seats * rules.hand_size - rules.nest_size,
        "trumps": ranking.suits[TRUMP],
        "suits": {suit: ranking.suits[suit] for suit in SUITS[rules.deck]},
        "worth": {card: worth for card, worth in ranking.worth.items() if worth},
        "counter_points": rules.counter_points,
        "points": rules.total_points,
    }


def _numbers(rules: Rules) -> dict[str, dict[str, int]]:
    """How far one tap moves a number, if not by 1, and where it starts when it replaces a word."""
    top = max(rules.bid_step, rules.total_points - rules.total_points % rules.bid_step)
    return {
        "lowest_bid": {"by": rules.bid_step},
        "highest_bid": {"by": rules.bid_step, "start": top},
        "last_trick_bonus": {"by": 5},
        "most_tricks_bonus": {"by": 5},
        "swap": {"by": 1, "start": 2},
        "winning_lead": {"by": 50, "start": rules.target},
        "hands_in_game": {"by": 1, "start": rules.players},
        "target": {"by": 50},
        "losing_score": {"by": 50, "start": -rules.target},
        "moon_points": {"by": 50, "start": rules.target},
        "moon_penalty": {"by": 50, "start": rules.target},
    }
