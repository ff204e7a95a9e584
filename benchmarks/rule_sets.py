"""Plays drawn rule sets, and checks every invariant of the property tests on each.

A second hand of each is replayed in the kernel, which must agree with the engine.

    python -m benchmarks.rule_sets [--count 10000] [--first 0] [--bots LEVEL ...] [--expert BUDGET]

Rule set number N is the same on every run, so `--first N --count 1` repeats a failure.
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from random import Random

from rookhouse.rules import preset_names, rules_from_text, rules_to_toml
from rookhouse.rules.sheet import rule_sheet
from tests.invariants import QUICK_LEVELS, check_bots
from tests.kernel.agreement import check_ending, check_positions, random_hand
from tests.strategies import random_rules


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--bots", nargs="+", choices=QUICK_LEVELS, default=QUICK_LEVELS)
    parser.add_argument("--expert", type=int, metavar="BUDGET", help="ask the expert too")
    options = parser.parse_args()
    levels = (*options.bots, "expert") if options.expert else options.bots
    tally: Counter[str] = Counter()
    for number in range(options.first, options.first + options.count):
        rng = Random(number)
        rules = random_rules(rng)
        try:
            game = check_bots(rules, rng, levels, options.expert)
            games = random_hand(rules, rng)
            check_ending(games)
            check_positions(rng.sample(games, 4))
            assert rule_sheet(rules)
            assert rules_from_text(rules_to_toml(rules, rng.choice(preset_names()))) == rules
        except Exception:
            tally["failed"] += 1
            print(f"Rule set {number} failed:\n{traceback.format_exc(-2)}", flush=True)
            continue
        tally["actions"] += len(game.hand.actions)
        tally["thrown in"] += game.results == (None,)
    print(
        f"{options.count} rule sets, a hand each, asking {', '.join(levels)} at every turn: "
        f"{tally['failed']} failed, {tally['actions']} actions, "
        f"{tally['thrown in']} hands thrown in, {time.process_time():.0f} s of CPU"
    )
    return bool(tally["failed"])


if __name__ == "__main__":
    sys.exit(main())
