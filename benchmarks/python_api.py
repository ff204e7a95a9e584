"""Random hands a second through the Python API, beside OpenSpiel's spades driven from Python.

    pip install open_spiel
    python -m benchmarks.python_api [--rounds 15] [--hands 300]

Each hand is shuffled, bid, played and scored, with every action drawn from the legal ones. The
contestants take turns, and are timed by CPU time. Without OpenSpiel, only Rookhouse is timed.
"""

import argparse
import statistics
import time
from functools import partial
from importlib.util import find_spec
from random import Random

from rookhouse import Game, load_rules, shuffle

SPADES = "OpenSpiel spades"


def through_game(rules, rng):
    game = Game(rules)
    game.deal(shuffle(rules, rng))
    while game.turn is not None:
        game.act(rng.choice(game.legal))
    return game.results[-1] is not None  # A hand that is thrown in takes time, but is not counted.


def through_views(rules, rng):
    game = Game(rules)
    game.deal(shuffle(rules, rng))
    while game.turn is not None:
        game.act(rng.choice(game.view(game.turn).legal))
    return game.results[-1] is not None


def spades(game, rng):
    # Its deals are uniform, so they too can be drawn from legal_actions, which is its fastest way.
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return bool(state.returns())


def rate(play, hands, rng):
    began = time.process_time()
    played = sum(play(rng) for _ in range(hands))
    return played / (time.process_time() - began)


def spread(values, digits):
    low, middle, high = statistics.quantiles(values)
    return f"{middle:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--hands", type=int, default=300)
    options = parser.parse_args()
    contestants = {}
    if find_spec("pyspiel"):
        import pyspiel

        contestants[SPADES] = partial(spades, pyspiel.load_game("spades"))
    for name in ("alabama", "five-player"):
        contestants[name] = partial(through_game, load_rules(name))
        contestants[f"{name}, a view each turn"] = partial(through_views, load_rules(name))

    rng, rates = Random(1), {name: [] for name in contestants}
    for _ in range(max(2, options.rounds)):
        for name, play in contestants.items():
            rates[name].append(rate(play, options.hands, rng))
    print("Medians over the rounds, with their quartiles.")
    for name, values in rates.items():
        line = f"{name:30} {spread(values, 0)} hands a second"
        if SPADES in rates and name != SPADES:
            ratios = [ours / theirs for ours, theirs in zip(values, rates[SPADES], strict=True)]
            line += f", {spread(ratios, 2)} of spades"
        print(line)


if __name__ == "__main__":
    main()
