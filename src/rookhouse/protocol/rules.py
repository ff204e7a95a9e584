"""Rules as clients get them."""

from functools import lru_cache
from typing import Any

from rookhouse.rules import Rules, rules_to_table
from rookhouse.rules.sheet import rule_sheet


@lru_cache(maxsize=64)
def rules_to_json(rules: Rules) -> dict[str, Any]:
    """What a page needs to show a game's rules, without knowing any."""
    return {
        "name": rules.name,
        "players": rules.players,
        "deck": rules.deck,
        "sides": rules.sides,
        "hand_size": rules.hand_size,
        "nest_size": rules.nest_size,
        "total_points": rules.total_points,
        "target": rules.target,
        "columns": rules.score_columns,
        "moon_bid": rules.bids[-1] if rules.top_bid_is_moon else None,
        "worth": rules.ranking().worth,
        "worth_in_low": rules.ranking("low" if "low" in rules.no_trump else None).worth,
        "sheet": [{"title": title, "lines": lines} for title, lines in rule_sheet(rules)],
        "table": rules_to_table(rules),
    }
