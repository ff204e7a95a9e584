"""What more work buys: each budget's gain over the least, in points a hand for one seat.

python -m benchmarks.budgets [RULES ...] [--deals 30] [--judge 1000000]

Every budget decides the same positions. Where they differ, a far larger search with other random
numbers prices each choice. That is far more precise than a match, but it shares the expert's own
picture of the other players, so it cannot show a fault in that picture.
"""

import argparse
import time
from collections import Counter
from random import Random

import numpy as np

from benchmarks.match_rules import rules_named
from benchmarks.strength import interval
from rookhouse import Game, shuffle
from rookhouse.arena import Entrant, Match
from rookhouse.bots import warming
from rookhouse.bots.expert import ExpertBot, assess
from rookhouse.bots.expert.contract import stage_of

BUDGETS = (5_000, 15_000, 50_000, 150_000, 500_000)
STAGES = ("auction", "plan", "early cards", "late cards")


def way_of(bot, game, seed):
    """A bot's action, or all of the bidder's steps that it settles together."""
    game, way = game.copy(), []
    for _ in stage_of(game.view(game.turn)) or [None]:
        way.append(bot.choose(game.view(game.turn), Random(seed)))
        game.act(way[-1])
    return tuple(way)


def stage(view):
    if view.phase == "play":
        return 2 + (2 * len(view.cards) <= view.rules.hand_size)
    return int(view.phase != "auction")


def gains_in_a_hand(rules, bots, judge, rng, seconds):
    """For each stage and bot, over the first bot. The hand goes as the middle one chooses."""
    game, gains = Game(rules), np.zeros((len(STAGES), len(bots)))
    game.deal(shuffle(rules, rng))
    while game.turn is not None:
        view, ways = game.view(game.turn), []
        for number, bot in enumerate(bots):
            began = time.thread_time()
            ways.append(way_of(bot, game, rng.getrandbits(31)))
            seconds[number] += time.thread_time() - began
        if len(set(map(frozenset, ways))) > 1:
            options = assess(view, rng.getrandbits(31), judge, dict.fromkeys(ways))
            costs = [next(o for o in options if o.actions[: len(w)] == w).cost.mean for w in ways]
            gains[stage(view)] += costs[0] - np.array(costs)
        for action in ways[len(ways) // 2]:
            game.act(action)
    return gains / rules.players


def report(names, bots, rule_sets, deals, judge, seed):
    hands, seconds, seats = [], Counter(), 0
    for rules in rule_sets:
        played = Match(rules, Entrant("expert"), Entrant("expert")).rules_played
        for deal in range(deals):
            rng = Random(f"{rules.name} {seed} {deal}")
            hands.append(gains_in_a_hand(played, bots, judge, rng, seconds))
            seats += rules.players
    totals = np.sum(hands, axis=1)
    steps = np.diff(totals, prepend=0)
    for number, name in enumerate(names):
        total, step = (
            interval(each.mean(), each.std(ddof=1) / len(each) ** 0.5)
            for each in (totals[:, number], steps[:, number])
        )
        parts = zip(STAGES, np.mean(hands, axis=0)[:, number], strict=True)
        print(
            f"{name:>8}: {total}; over the last {step}; {1000 * seconds[number] / seats:.0f} ms;",
            ", ".join(f"{part} {gain:+.1f}" for part, gain in parts),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rules", nargs="*", default=["alabama", "five-player"])
    parser.add_argument("--deals", type=int, default=30)
    parser.add_argument("--judge", type=int, default=1_000_000, help="the judge's budget")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warming.warm_up()
    bots, rule_sets = list(map(ExpertBot, BUDGETS)), rules_named(options.rules)
    report(BUDGETS, bots, rule_sets, options.deals, options.judge, options.seed)


if __name__ == "__main__":
    main()
