"""A few seconds of one worker's self-play. The workers' weights are averaged after each stint."""

import time
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.customs import customs_for
from rookhouse.kernel.playout.call_training import TRIED_DEAL, self_bid, try_deals
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.learner import Arrays, Learner
from rookhouse.kernel.playout.stakes import stakes_for
from rookhouse.kernel.playout.tell_training import GUESS, self_read
from rookhouse.kernel.playout.training import new_bench, self_play
from rookhouse.rules import Rules

#: For one change to the weights.
_HANDS, _AUCTIONS = 256, 1000
#: A deal costs more to play out than to bid for, so it is bid for under several dealers.
_REUSE = 3


class Stint(NamedTuple):
    """What a worker is to do. `left` falls from 1 to 0 over a stage, and steps shrink with it."""

    rules: Rules
    state: Arrays
    seed: int
    seconds: float
    left: float


def learn_cards(stint: Stint) -> tuple[Arrays, int]:
    """Learn to play, bury and call, and what a hand is worth. Also says from how many hands."""
    learner, bench, house = _learner(stint), new_bench(stint.seed), house_for(stint.rules)
    hands, stop = 0, time.monotonic() + stint.seconds
    while not hands or time.monotonic() < stop:
        self_play(house, learner.network, bench, _HANDS, 0.003 + 0.001 * stint.left, learner.slopes)
        learner.step(0.0022 * (stint.left + 0.01))
        hands += _HANDS
    return learner.state(), hands


def learn_calls(stint: Stint) -> tuple[Arrays, int]:
    """Learn the auction. Also says from how many deals."""
    learner, bench, rules = _learner(stint), new_bench(stint.seed), stint.rules
    house, network, deals = house_for(rules), learner.network, np.zeros(_AUCTIONS, TRIED_DEAL)
    stakes = stakes_for(rules, (0,) * rules.players, 0, rules.total_points, rules.total_points)
    customs = customs_for(rules)[:2]
    # Early on it stays unsure, so that it does not settle on the first way of bidding that works.
    whim = 0.005 * (1 + 5 * stint.left**2)
    dealt, stop = 0, time.monotonic() + stint.seconds
    while not dealt or time.monotonic() < stop:
        try_deals(house, network, bench, rules.face_up, deals)
        for _ in range(_REUSE):
            self_bid(house, network, bench, stakes, customs, deals, whim, learner.slopes)
            learner.step(0.008 * (stint.left + 0.01))
            deals["dealer"] = (deals["dealer"] + 1) % rules.players
        dealt += len(deals)
    return learner.state(), dealt


def learn_tells(stint: Stint) -> tuple[Arrays, int]:
    """Learn who is likely to hold what. Also says from how many hands."""
    learner, bench, rules = _learner(stint), new_bench(stint.seed), stint.rules
    house, network, guess = house_for(rules), learner.network, np.zeros(1, GUESS)[0]
    customs = customs_for(rules)[:2]
    hands, stop = 0, time.monotonic() + stint.seconds
    while not hands or time.monotonic() < stop:
        self_read(house, network, bench, guess, customs, rules.face_up, _HANDS, learner.slopes)
        learner.step(0.006 * (stint.left + 0.01))
        hands += _HANDS
    return learner.state(), hands


def _learner(stint: Stint) -> Learner:
    learner = Learner([stint.state])
    learner.network.trained = True
    return learner
