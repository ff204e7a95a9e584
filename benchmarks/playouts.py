"""Playouts a second: random ones and the network's, on one thread and on two.

    python benchmarks/playouts.py

With OpenSpiel importable (`pip install --target DIR open_spiel`, then PYTHONPATH=DIR), its C++
random rollouts of spades are timed in the same run. Both games have 52 cards to play.
"""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse import Game, load_rules, shuffle
from rookhouse.bots.expert.deals import Deals
from rookhouse.kernel.belief.evidence import evidence_of
from rookhouse.kernel.game.card_tables import legal_cards
from rookhouse.kernel.game.spec import OVER
from rookhouse.kernel.game.world import ENDING, count_up, play_card
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.kernel.rng import any_card
from rookhouse.kernel.structs import Struct

ROUNDS = 9
THIRTEEN_TRICKS = "call-partner"
Work = Callable[[], int]


@njit
def play_at_random(
    spec: Struct, scratch: Struct, samples: NDArray[Any], spare: NDArray[Any], endings: NDArray[Any]
) -> None:
    """Each seat plays any legal card, and the hand is counted."""
    world = spare[0].world
    for index in range(len(endings)):
        spare[0] = samples[index % len(samples)]
        table = spec.tables[world.trump]
        while spec.steps[world.step] != OVER:
            legal = legal_cards(table, world.held[world.turn], world.follow)
            play_card(spec, world, any_card(scratch, legal))
        count_up(spec, world, endings[index])


def first_lead(rules: str) -> Deals:
    """Deals as the leader sees them."""
    game = Game(load_rules(rules))
    game.deal(shuffle(game.rules, Random(0)))
    while (view := game.view(game.turn)).phase != "play":
        game.act(view.legal[0])
    return Deals(game.rules, evidence_of(view), 0, 1000, 10**9)


def ours_at_random(rules: str = THIRTEEN_TRICKS) -> Work:
    deals, endings = first_lead(rules), np.zeros(100_000, ENDING)
    spare = deals.samples[:1].copy()
    return lambda: (
        play_at_random(deals.spec, deals.scratch, deals.samples, spare, endings) or 100_000
    )


def ours_by_network(rules: str = THIRTEEN_TRICKS) -> Work:
    deals = first_lead(rules)
    return lambda: deals.play(new_plans(8, 0)).size


def open_spiel() -> Work:
    import pyspiel

    state, rng = pyspiel.load_game("spades").new_initial_state(), Random(0)
    for _ in range(52 + 4):  # the deal and the bids
        state.apply_action(rng.choice(state.legal_actions()))
    # Python reaches the rollouts through a tree search. Each of its two visits runs them all.
    rollouts = pyspiel.RandomRolloutEvaluator(2500, 0)
    search = pyspiel.MCTSBot(state.get_game(), rollouts, 2.0, 2, 100, False, 0, False)
    return lambda: search.mcts_search(state).explore_count * 2500


def rate(work: Work) -> float:
    began = time.thread_time()
    return work() / (time.thread_time() - began)


def rate_together(works: list[Work]) -> float:
    with ThreadPoolExecutor(len(works)) as pool:
        began = time.perf_counter()
        # Long enough for the system to give each thread a core.
        done = sum(pool.map(lambda work: sum(work() for _ in range(8)), works))
        return done / (time.perf_counter() - began)


def exponent(what: str, values: Any, form: str = ",.0f") -> None:
    low, middle, high = np.quantile(values, [0, 0.5, 1])
    print(f"{what}: {middle:{form}} (from {low:{form}} to {high:{form}} in {ROUNDS} rounds)")


def main() -> None:
    works = {"Random playouts": ours_at_random(), "The network's playouts": ours_by_network()}
    try:
        works["OpenSpiel's spades"] = open_spiel()
    except ImportError:
        print("OpenSpiel is not installed, so it is left out.")
    rates = np.array([[rate(work) for work in works.values()] for _ in range(ROUNDS + 1)])[1:]
    for name, column in zip(works, rates.T, strict=True):
        exponent(f"{name}, a second", column)
    if len(works) == 3:
        exponent("Random playouts over OpenSpiel's", rates[:, 0] / rates[:, 2], ".1f")
    for name, make in (("random", ours_at_random), ("the network's", ours_by_network)):
        pair = [make(), make()]
        gains = [rate_together(pair) / rate_together(pair[:1]) for _ in range(ROUNDS)]
        exponent(f"Two threads over one, {name}", gains, ".2f")


if __name__ == "__main__":
    main()
