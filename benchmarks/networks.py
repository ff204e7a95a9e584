"""Two networks play each other with no search: quick, and so precise enough to guide training.

    python -m benchmarks.networks A.npz B.npz [RULES ...] [--deals 5000] [--moons]

Each file is general weights or a model. The general network bids for every seat. The edge is A's in
points a hand, as the arena counts it; with --moons, how many more moons in 100 go A's way.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.match_rules import rules_named
from rookhouse import RookError
from rookhouse.bots.expert.model import model_from
from rookhouse.kernel.game.spec import NEST, OVER
from rookhouse.kernel.game.stakes import edge_of
from rookhouse.kernel.game.world import count_up, make
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.files import load_network
from rookhouse.kernel.network.policy import best_choice, score_moves
from rookhouse.training.bidding import deal_and_bid
from rookhouse.training.buffers import new_buffers
from rookhouse.training.card_play import deal_a_moon
from rookhouse.training.self_play import compiled


@njit
def duel(spec, stakes, bidding, a, b, buffers, moons, edges):
    """A takes each side in turn, and B the other seats."""
    worlds, scratch, ending = buffers.worlds, buffers.other, buffers.ending
    for deal in range(len(edges)):
        deal_and_bid(spec, bidding, buffers)
        if moons:
            deal_a_moon(spec, bidding, buffers)
            worlds[0] = worlds[1]
        for seat in range(edges.shape[1] if worlds[0].bid or moons else 0):
            worlds[1] = worlds[0]
            world = worlds[1]
            while spec.steps[world.step] != OVER:
                if spec.steps[world.step] == NEST:
                    make(spec, world, 0)
                else:
                    score_moves(
                        spec, a if spec.team[seat] >> world.turn & 1 else b, world, scratch, 0
                    )
                    make(spec, world, scratch.moves[best_choice(scratch)])
            count_up(spec, world, ending)
            if moons:
                side = ending.bidders >> seat & 1
                edges[deal, seat] = 100 * ending.swept * (side - (1 - side) * _odds(spec, ending))
            else:
                edges[deal, seat] = edge_of(spec, stakes, ending, world.bid, seat)


@njit
def _odds(spec, ending):
    """Bidders over defenders, so that equal players come to 0."""
    bidders = sum([ending.bidders >> seat & 1 for seat in range(spec.players)])
    return bidders / (spec.players - bidders)


def network_in(file):
    try:
        return model_from(file.read_bytes()).network
    except RookError:
        return load_network(file)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("a", type=Path)
    parser.add_argument("b", type=Path)
    parser.add_argument("rules", nargs="*", default=["held-out"], help="presets or rule files")
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--moons", action="store_true", help="shoot with strong hands")
    parser.add_argument("--bidding", type=Path, help="other weights to bid with")
    options = parser.parse_args()
    networks = network_in(options.a), network_in(options.b)
    bidding = load_network(options.bidding) if options.bidding else load_network()
    for rules in rules_named(options.rules):
        edges = np.zeros((options.deals, len(rules.score_columns)))
        duel(*compiled(rules), bidding, *networks, new_buffers(options.seed), options.moons, edges)
        each = edges.mean(axis=1)
        reach = 1.96 * each.std(ddof=1) / len(each) ** 0.5
        print(f"{rules.name:32} {each.mean():+.1f} ± {reach:.1f}", flush=True)


if __name__ == "__main__":
    main()
