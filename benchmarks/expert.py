"""The expert's strength, calibration and speed, with 95% intervals.

python -m benchmarks.expert strength [RULES ...] [--deals 100] [--budget N] [--jobs N]
python -m benchmarks.expert partner [RULES ...]
python -m benchmarks.expert trained [RULES ...]
python -m benchmarks.expert calibration [RULES ...]
python -m benchmarks.expert scenarios
python -m benchmarks.expert latency [RULES ...] [--deals 3]
python -m benchmarks.expert start
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from rookhouse import bot, load_rules, preset_names
from rookhouse.arena import Entrant, Match, run_match
from rookhouse.arena.journal import Journal
from rookhouse.bots import warming
from rookhouse.bots.expert import ExpertBot, value_hand
from rookhouse.tables.bot_turns import budget_for
from tests.bots.scenarios import JUDGEMENTS, RULES, passes
from tests.strategies import positions, random_game

FOUNDING = ("alabama", "five-player")


def against(options, name, rival="medium", partner=None, level="expert"):
    """Print a match's figures, and return the edge in each deal."""
    expert, others = Entrant(level, options.budget), Entrant(rival, options.budget)
    match = Match(load_rules(name), expert, others, partner, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deals")
        figures = run_match(match, options.deals, jobs=options.jobs, resume=file)
        outcomes = sorted(Journal(file, match).outcomes, key=lambda outcome: outcome.deal)
    ours = figures.bots["A"]
    print(
        f"{name:17} {figures.edge:+.1f} points a hand in {options.deals} deals; made "
        f"{ours.made} of {ours.bids} bids; {ours.seconds_each:.3f} s a decision",
        flush=True,
    )
    return np.array([outcome.edge for outcome in outcomes])


def strength(options):
    warming.warm_up()
    for name in options.rules or preset_names():
        against(options, name)


def partner(options):
    """With medium in all the other seats. Mediums alone would have an edge of exactly 0."""
    warming.warm_up()
    for name in options.rules or FOUNDING:
        mate, edges = Entrant("medium") if load_rules(name).sides == "teams" else None, []
        for level in ("expert", "untrained-expert"):
            print(f"{level:17}", end="")
            edges.append(against(options, name, partner=mate, level=level))
        print(f"The model adds {interval(edges[0] - edges[1])}", flush=True)


def trained(options):
    warming.warm_up()
    for name in options.rules or FOUNDING:
        against(options, name, "untrained-expert")


def interval(values, form="+.1f"):
    mean, reach = np.mean(values), 1.96 * np.std(values, ddof=1) / len(values) ** 0.5
    return f"{mean:{form}} ({mean - reach:{form}} to {mean + reach:{form}})"


def calibration(options):
    """What the bidder was told before it saw the nest, against what four or five experts did."""
    expert = ExpertBot(options.budget)

    def choose(game, rng):
        return expert.choose(game.view(game.turn), rng)

    for name in options.rules or FOUNDING:
        rng, rules, rows = Random(options.seed), load_rules(name), []
        for _ in range(options.deals):
            games = [game.copy() for game in positions(rules, rng, choose=choose)]
            result = games[-1].results[0]
            if result is None:
                continue
            last_call = [game for game in games if game.hand.phase == "auction"][-1]
            view = last_call.view(result.bidder)
            view = view._replace(auction=games[-1].hand.auction._replace(moon=False))
            told = value_hand(view, 0, options.budget).overall
            chance = told.moon if result.shot else told.chance(result.bid)
            rows.append((chance.mean, result.made, told.points.mean, result.points, result.shot))
        chance, made, foretold, taken, shot = np.array(rows).T
        print(f"{name}: {len(rows)} hands; told {chance.mean():.0%}, made {made.mean():.0%}")
        print(f"  made less told: {interval(100 * (made - chance))} in 100")
        print(f"  points taken less foretold: {interval(taken - foretold)}")
        if shot.any():
            told, done = chance[shot > 0].mean(), made[shot > 0].mean()
            print(f"  {shot.sum():.0f} moons: told {told:.0%}, made {done:.0%}", flush=True)


def scenarios(options):
    for trial in (*RULES, *JUDGEMENTS):
        right = passes(trial, partial(bot, "expert", options.budget), options.deals, options.seed)
        print(f"{right:4} of {options.deals}  {trial.__name__.replace('_', ' ')}", flush=True)


def latency(options):
    """The time for a move at a quiet table of the usual speed."""
    warming.warm_up()
    times = []

    def choose(game, rng):
        view, wall, cpu = game.view(game.turn), time.perf_counter(), time.thread_time()
        budget = budget_for("normal", 1, planning=bool(view.steps_left))
        action = ExpertBot(budget, steady=True).choose(view, rng)
        times.append((time.perf_counter() - wall, time.thread_time() - cpu))
        return action

    for name in options.rules or FOUNDING:
        for deal in range(options.deals):
            random_game(load_rules(name), Random(deal), choose=choose)
    for clock, seconds in zip(("wall", "CPU"), np.array(times).T, strict=True):
        middle, high, most = np.quantile(seconds, [0.5, 0.99, 1])
        print(
            f"{len(times)} moves, {clock}: median {middle:.2f} s, p99 {high:.2f}, most {most:.2f}"
        )


def start(options):
    """A new process up to its first decision, with no stored code and then with it."""
    script = (
        "import time; from rookhouse.bots import warming; warming.warm_up();"
        "print(time.process_time())"
    )
    with tempfile.TemporaryDirectory() as cache:
        for which in ("First", "Later"):
            began, env = time.perf_counter(), os.environ | {"ROOKHOUSE_CACHE": cache}
            cpu = float(subprocess.check_output([sys.executable, "-c", script], env=env))
            print(f"{which} start: {time.perf_counter() - began:.1f} s, {cpu:.1f} s of CPU")


def main():
    measures = (strength, partner, trained, calibration, scenarios, latency, start)
    parts = {measure.__name__: measure for measure in measures}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("rules", nargs="*", help="presets or rule files")
    parser.add_argument("--deals", type=int, help="by default 100, or 3 for latency")
    parser.add_argument("--budget", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    options.deals = options.deals or (3 if options.part == "latency" else 100)
    parts[options.part](options)


if __name__ == "__main__":
    main()
