"""The strength and the habits of the easy and medium bots, with 95% intervals.

    python -m benchmarks.bots [games] [presets] [scenarios] [--scale 1] [--seed 0] [--jobs N]

A figure that misses its goal is marked, and the exit status is then 1.
"""

import argparse
import sys
from functools import partial

from rookhouse import bot, load_rules, preset_names
from rookhouse.arena import Entrant, Match, run_match
from rookhouse.arena.figures import share
from tests.bots.scenarios import JUDGEMENTS, RULES, passes


class RandomCards:
    """Bids, buries and names trump as medium does, and then plays any card."""

    def choose(self, view, rng):
        return bot("random" if view.phase == "play" else "medium").choose(view, rng)


def play(options, rules, b, deals, games=False):
    match = Match(load_rules(rules), Entrant("medium"), Entrant(b), seed=options.seed, games=games)
    return run_match(match, max(2, round(deals * options.scale)), jobs=options.jobs)


def games(options):
    """Whole games of the founding games, and of the preset in which most bids are made."""
    for rules, name, b, deals, goal in [
        ("alabama", "random cards", RandomCards(), 200, 0.9),
        ("alabama", "easy", "easy", 200, 0.7),
        ("five-player", "four easy", "easy", 100, 0.3),
    ]:
        figures = play(options, rules, b, deals, games=True)
        line = f"{rules}: medium wins {figures.wins:.1%} of {figures.games} games against {name}"
        yield line, figures.wins.value >= goal
    for rules, deals in [("alabama", 150), ("five-player", 150), ("partnership", 120)]:
        table = play(options, rules, "medium", deals, games=True)
        # Every seating of a table of one bot is the same game.
        seatings = table.games // table.deals
        made = sum(each.moons_made for each in table.bots.values()) // seatings
        shot = sum(each.moons_shot for each in table.bots.values()) // seatings
        line = (
            f"{rules}: in {table.hands // seatings} hands of whole games, a table of medium makes "
            f"{table.made:.1%} of its bids and {made} of {shot} moons, "
            f"and throws in {table.thrown_in:.1%}"
        )
        yield line, 0.6 <= table.made.value <= 0.85 and table.thrown_in.value < 0.1


def presets(options):
    """Single hands of every preset."""
    for rules in preset_names():
        edge = play(options, rules, "easy", 150).edge
        table = play(options, rules, "medium", 800)
        line = f"{rules}: {edge:+.0f} a hand over easy; a table of medium makes {table.made:.0%}"
        yield line, edge.low > 0 and 0.55 <= table.made.value <= 0.85


def scenarios(options):
    """How often medium does the right thing in set positions."""
    count = max(2, round(300 * options.scale))
    for trial, goal in (dict.fromkeys(RULES, 1) | JUDGEMENTS).items():
        right = passes(trial, partial(bot, "medium"), count, options.seed)
        rate = share([1] * right + [0] * (count - right), [1] * count)
        yield f"{trial.__name__.replace('_', ' ')}: {rate:.0%} of {count}", rate.value >= goal


def main():
    parts = {part.__name__: part for part in (games, presets, scenarios)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; by default all")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of deals")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="by default, all cores")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    missed = False
    for name in options.parts or parts:
        for line, met in parts[name](options):
            print(line + "  MISSES ITS GOAL" * (not met), flush=True)
            missed |= not met
    return missed


if __name__ == "__main__":
    sys.exit(main())
