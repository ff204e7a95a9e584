"""The rules that strength is measured under."""

from rookhouse import load_rules


def held_out():
    """One rule set of each kind that training leaves out, as a family might play it."""
    alabama, kentucky = load_rules("alabama"), load_rules("kentucky-discard")
    standing = [
        {"card": "ROOK", "rank": "top", "worth": 20},
        {"card": "R2", "rank": 14.5, "worth": 20},
        {"card": "B2", "rank": 13.5, "worth": 10},
    ]
    return [
        alabama.change(
            name="burying before the nest", steps=["bury", "nest", "trump"], lowest_bid=85
        ),
        load_rules("kentucky-rook").change(
            name="a pass that is not final", pass_is_final=False, sides="called", lowest_bid=90
        ),
        alabama.change(
            name="three standing trumps",
            standing_trumps=standing,
            hand_size=11,
            nest_size=3,
            lowest_bid=110,
        ),
        kentucky.change(
            name="mostly bonuses",
            trick_bonus=15,
            last_trick_bonus=20,
            most_tricks_bonus=25,
            lowest_bid=160,
            highest_bid="all",
        ),
        kentucky.change(
            name="under 36 cards",
            players=3,
            sides="alone",
            ranks=["5", "9", "10", "11", "12", "13", "14", "1"],
            counters={"5": 5, "10": 10, "14": 10, "1": 15},
            hand_size=10,
            nest_size=3,
            lowest_bid=70,
            highest_bid="all",
        ),
    ]


def rules_named(names):
    """Presets and rule files. "held-out" stands for all five of those."""
    return [r for name in names for r in (held_out() if name == "held-out" else [load_rules(name)])]
