"""Fits the solver's move ordering to node counts, and prints tables for `solver/weights.py`.

    python benchmarks/solver_tuning.py --steps 30000

Each step solves one random deal twice, with the weights nudged in opposite directions, and moves
them toward the cheaper search (SPSA). It never sees the cases that `solver.py` measures.
"""

import argparse
import math
from random import Random

import numpy as np

from rookhouse import Game, load_rules, shuffle
from rookhouse.kernel.game.card_tables import NO_CARD
from rookhouse.kernel.solver import (
    POINTS,
    new_solver,
    position_of,
    search,
    start,
    weights,
)

# Presets, and how many tricks are left, so that a solve takes a few milliseconds.
MIX = [
    ("alabama", 8),
    ("alabama", 9),
    ("five-player", 7),
    ("five-player", 8),
    ("rook13", 8),
    ("kentucky-discard", 8),
    ("three-hand", 9),
    ("six-hand", 6),
    ("call-partner", 8),
]
# Features that count something move in smaller steps than those that are only true or false.
REACH = {"worth": 2.5, "history": 2.5, "higher": 6, "length": 6, "their": 6}
MOST_NODES = 150_000


def random_position(preset: str, tricks: int, rng: Random) -> tuple[object, object]:
    """The table and position after random play, with the bidder's longest suit as trump."""
    game = Game(load_rules(preset))
    while not (game.hand and game.hand.trick and len(game.hand.held[game.turn]) == tricks):
        if game.turn is None:
            game.deal(shuffle(game.rules, rng))
        hand = game.hand
        suits = [card.suit for card in hand.held[game.turn]]
        if hand.phase == "auction":
            game.act("pass" if hand.auction.bid else game.legal[0])
        elif hand.phase == "trump" and rng.random() < 0.9:
            game.act(max(game.legal, key=lambda action: suits.count(action.word)))
        elif hand.phase == "bury":
            game.act(min(game.legal, key=lambda a: suits.count(a.card.suit) + 4 * rng.random()))
        else:
            game.act(rng.choice(game.legal))
    return position_of(game.hand)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=30_000)
    parser.add_argument("--rate", type=float, default=0.02)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng, nudges = Random(options.seed), np.random.default_rng(options.seed)
    deals = [random_position(*rng.choice(MIX), rng) for _ in range(min(options.steps, 5000))]
    solver = new_solver()
    tables = {"LEADS": weights.LEADS, "REPLIES": weights.REPLIES}
    slots = [(name, row) for table in tables.values() for name, row in table.items()]
    fitted = np.array([value for _, row in slots for value in row], float)
    reach = np.array([REACH.get(name.split("_")[0], 40) for name, row in slots for _ in row])
    split = sum(map(len, weights.LEADS.values()))

    def rows(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        whole = values.round().astype(np.int64)
        return whole[:split].reshape(-1, 2), whole[split:].reshape(-1, 4)

    def cost(values: np.ndarray, table: object, position: object) -> float:
        leads, replies = rows(values)
        solver.lead_weights.view(np.int64)[:] = leads.T.ravel()
        solver.reply_weights.view(np.int64)[:] = replies.T.ravel()
        start(solver, table, position, POINTS, MOST_NODES)
        search(solver, NO_CARD, 0, table.total_points)
        return math.log(solver.nodes + 2000)  # the cheapest deals matter little

    for step in range(options.steps):
        deal = deals[step % len(deals)]
        nudge = reach * nudges.choice([-1, 1], len(fitted))
        gain = cost(fitted - nudge, *deal) - cost(fitted + nudge, *deal)
        fitted += options.rate * (1.05 - step / options.steps) * np.clip(gain, -0.7, 0.7) * nudge

    for (title, table), values in zip(tables.items(), rows(fitted), strict=True):
        named = zip(table, values.tolist(), strict=True)
        lines = [f'    "{name}": {tuple(row)},' for name, row in named]
        print(f"{title} = {{", *lines, "}", sep="\n")


if __name__ == "__main__":
    main()
