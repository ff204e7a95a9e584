"""Is every reason in a hint true of the seat's view? `benchmarks.checker` is the judge.

    python -m benchmarks.reasons [--hints 1000] [--budget 10000] [--seed 0] [--show]

Each faulty reason is printed with its position, and the exit status is then 1.
"""

import argparse
import sys
from collections import Counter
from itertools import cycle, islice
from random import Random

from benchmarks.checker import NAMES, faults
from rookhouse import Game, bot, load_rules, shuffle
from rookhouse.arena.figures import share
from rookhouse.coach import hint
from rookhouse.engine.view import view_text

RULES = (
    *("alabama", "five-player") * 3,
    *("kentucky-discard", "call-partner", "three-hand", "six-hand", "red-eight", "county-fair"),
)
#: The share of each phase's real choices that get a hint, so that every kind is well tried.
ASKED = {"auction": 0.4, "play": 0.3}


def drawn_game(rules, rng):
    """A fresh deal, at scores from the hole to nearly out."""
    share_of = {seats: rng.uniform(-0.3, 0.97) for seats in rules.score_columns}
    shares = [share_of[rules.team(seat)] for seat in range(rules.players)]
    scores = [5 * int(part * rules.target / 5) for part in shares]
    game = Game(rules, dealer=rng.randrange(rules.players), scores=scores)
    game.deal(shuffle(rules, rng))
    return game


def hints(rng, budget):
    """Views with their hints, from hands that medium bots play with an easy one's slips."""
    for rules in cycle([*map(load_rules, RULES)]):
        game = drawn_game(rules, rng)
        while game.turn is not None:
            view = game.view(game.turn)
            begun = view.phase == "bury" and view.buried
            if len(view.legal) > 1 and not begun and rng.random() < ASKED.get(view.phase, 1):
                yield view, (found := hint(view, NAMES, rng.getrandbits(32), budget))
                actions = found.actions
            else:
                actions = [bot("easy" if rng.random() < 0.15 else "medium").choose(view, rng)]
            for action in actions:
                game.act(action)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=1000)
    parser.add_argument("--budget", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print every hint, to be read")
    options = parser.parse_args()
    phases, right, by_trial = Counter(), [], 0
    for view, found in islice(hints(Random(options.seed), options.budget), options.hints):
        wrong = faults(view, found, options.budget)
        phases[view.phase] += 1
        right.append(int(not wrong))
        by_trial += "In trial deals" in found.reason
        if wrong or options.show:
            print(view_text(view), f"{found.words}. {found.reason}.", *wrong, "", sep="\n")
    print(f"{sum(right)} of {len(right)} reasons are true: {share(right, [1] * len(right)):.1%}")
    print(", ".join(f"{phase} {count}" for phase, count in phases.most_common()))
    print(f"{by_trial} rest on the trial deals, for want of a rule of thumb")
    return not all(right)


if __name__ == "__main__":
    sys.exit(main())
