"""The rule sets that the general network learns from, and the kinds that it is never shown."""

from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from rookhouse.cards import RANKS
from rookhouse.errors import RulesError
from rookhouse.rules import Rules, preset

#: Those that the general network learned from. The later ones are as new to it as a house's rules.
PRESETS = (
    *("alabama", "five-player", "black-two", "buckeye", "call-partner", "county-fair", "dixie"),
    *("kentucky-discard", "kentucky-rook", "partnership", "red-eight", "red-one", "rook13"),
    *("six-hand", "three-hand"),
)
#: Kept out of training, so that there are rules to test on which it has never seen the like of.
HELD_OUT: dict[str, Callable[[Rules], bool]] = {
    "burying before the nest": lambda rules: (
        "bury" in rules.bidder_steps[: rules.bidder_steps.index("nest")]
    ),
    "a pass that is not final": lambda rules: not rules.pass_is_final,
    "three standing trumps": lambda rules: len(rules.standing_trumps) >= 3,
    "mostly bonuses": lambda rules: rules.counter_points <= 0.4 * rules.total_points,
    "under 36 cards": lambda rules: len(rules.cards) < 36,
}
_CHANGES: dict[str, tuple[Any, ...]] = {
    "call_own_card": (True, False),
    "no_trump": (["high", "low"], ["high"], []),
    "ace_in_low": ("best", "worst"),
    "counters_in_low": ("mirror", "keep"),
    "buried_go_to": ("last-trick", "bidders", "defenders"),
    "bury_counters": ("never", "freely", "face-up"),
    "show_buried_trumps": (True, False),
    "first_lead": ("bidder", "bidders-left", "dealers-left", "bidders-choice"),
    "last_trick_bonus": (0, 10, 20),
    "most_tricks_bonus": (0, 20, 30),
    "trick_bonus": (0, 2, 5),
    "ones": ("high", "high", "low"),
    "steps": (
        ["nest", "bury", "trump", "call"],
        ["nest", "trump", "call", "bury"],
        ["trump", "call", "nest", "bury"],
        ["trump", "nest", "bury", "call"],
    ),
    "hold": ("never", "until-next-turn", "until-partner-passes"),
    "all_pass": ("next-dealer", "dealer-stuck"),
    "must_open": (False, False, True),
    "made_bid_scores": ("taken", "bid"),
    "set_costs": ("whole-side", "bidder-only"),
    "double_for_all_points": (False, True),
    "moon": ("all-tricks", "all-points"),
}
#: Players, sides, and how many teams or called cards: the commoner ones more often.
_TABLES = (
    *[(4, "teams", 2)] * 7,
    *[(4, "called", 1), (5, "called", 1), (3, "alone", 1)] * 2,
    *[(6, "teams", 2), (6, "teams", 3), (6, "called", 2), (6, "called", 1), (5, "called", 2)],
    *[(3, "called", 1), (4, "alone", 1), (5, "alone", 1)],
)


def draw_rules(rng: Random) -> Rules:
    """A preset with some house rules, often with another deck and table. None is held out."""
    while True:
        rules = preset(rng.choice(PRESETS))
        options = rng.sample([*_CHANGES], rng.randint(1, 9))
        changes = {option: rng.choice(_CHANGES[option]) for option in options}
        if rng.random() < 0.65:
            changes |= _another_deal(rng, rules)
        with suppress(RulesError):
            rules = rules.change(**changes, lowest_bid=5, bid_step=5, highest_bid="all")
            share = rng.uniform(0.2, 0.45) if rules.sides == "alone" else rng.uniform(0.35, 0.62)
            rules = rules.change(lowest_bid=5 * max(1, round(share * rules.total_points / 5)))
            if not any(is_of_kind(rules) for is_of_kind in HELD_OUT.values()):
                return rules


def _another_deal(rng: Random, rules: Rules) -> dict[str, Any]:
    players, sides, number = rng.choice(_TABLES)
    changes: dict[str, Any] = {"players": players, "sides": sides}
    changes["teams" if sides == "teams" else "called_cards"] = number
    cards = len(rules.cards)
    if rules.deck == "rook" and rng.random() < 0.6:
        ranks = [*RANKS["rook"][rng.choice([1, 3, 4, 4, 5]) :], *["1"] * (rng.random() < 0.7)]
        worths = {"1": rng.choice([15, 15, 10, 0]), "14": 10, "10": 10, "5": 5}
        worths |= rng.choice([{}, {}, {}, {"14": 0}, {"12": 5}, {"8": 10}])
        rook = {
            "card": "ROOK",
            "rank": rng.choice(["top", "top", "bottom", 10.5]),
            "worth": rng.choice([20, 20, 25, 0]),
            "any_time": rng.random() < 0.3,
        }
        extra = {"card": "R2", "rank": 14.5, "worth": rng.choice([20, 30, 0])}
        standing = [rook] * (rng.random() < 0.9) + [extra] * (rng.random() < 0.15)
        changes |= {"ranks": ranks, "standing_trumps": standing}
        changes["counters"] = {rank: worth for rank, worth in worths.items() if rank in ranks}
        cards = 4 * len(ranks) + len(standing) - (extra in standing and "2" in ranks)
    hand = (cards - rng.choice([0, 2, 3, 3, 4, 4, 5])) // players
    nest = cards - players * hand
    return changes | {"hand_size": hand, "nest_size": nest, "face_up": int(rng.random() < 0.15)}
