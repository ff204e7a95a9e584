"""Rules in the making: what an editor shows of options that may not work together yet."""

from collections.abc import Mapping
from typing import Any

from rookhouse.cards import SUITS
from rookhouse.rules import checks
from rookhouse.rules.export import nearest_preset
from rookhouse.rules.files import preset, read_table, rules_to_table
from rookhouse.rules.inherit import inherited
from rookhouse.rules.options import Options
from rookhouse.rules.questions import applies, differences
from rookhouse.rules.ranking import TRUMP
from rookhouse.rules.sheet import rule_sheet
from rookhouse.rules.tidy import tidy
from rookhouse.rules.validated import Rules
from rookhouse.rules.words import trump_places


def draft(
    table: Mapping[str, Any], change: Mapping[str, Any] | None = None, like: str | None = None
) -> dict[str, Any]:
    """The options after a change, with all that follows from them, as JSON values.

    Options that do not work together get a `refusal` rather than a `sheet`. An option that is
    wrong in itself raises `RulesError`. `like` is the preset to compare with, or else the nearest.

    >>> draft({"extends": "alabama"}, {"hand_size": 9})["refusal"]["mends"][1]
    {'words': 'Make the nest 9', 'change': {'hand_size': 9, 'nest_size': 9}}
    """
    rules = _unchecked(table)
    if change:
        # Another deck, or fewer ranks, takes the counters and the standing trumps with it.
        change = tidy(change)
        rules = _unchecked(rules_to_table(rules) | inherited(rules, change) | change)
    options, base = rules_to_table(rules), preset(like or nearest_preset(rules))
    refusal = _refusal(rules)
    return {
        "rules": options,
        "applies": [option for option in Rules.model_fields if applies(option, options)],
        "deck": _deck(rules),
        "places": [{"value": rank, "words": words} for rank, words in trump_places(rules).items()],
        "numbers": _numbers(rules),
        "refusal": refusal,
        "sheet": [] if refusal else [section._asdict() for section in rule_sheet(rules)],
        "like": base.name,
        "differences": [] if refusal else [each._asdict() for each in differences(base, rules)],
    }


def _unchecked(table: Mapping[str, Any]) -> Rules:
    """Rules that have a deck to count, and perhaps nothing else right. Never to be played by."""
    rules = Rules.model_construct(**dict(read_table(Options, table)))
    checks.check_cards(rules)
    return rules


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
        "left_over": len(rules.cards) - rules.players * rules.hand_size - rules.nest_size,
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
        "target": {"by": 50},
        "losing_score": {"by": 50, "start": -rules.target},
        "moon_points": {"by": 50, "start": rules.target},
        "moon_penalty": {"by": 50, "start": rules.target},
    }
