"""A few seconds of one worker's self-play. The workers' weights are averaged after each round."""

import time
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.bid_limits import bid_limits_for
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.game.stakes import stakes_for
from rookhouse.kernel.network.files import Arrays
from rookhouse.rules import Rules
from rookhouse.training.bidding import TRIED_DEAL, bidding_gradient, try_deals
from rookhouse.training.buffers import new_buffers
from rookhouse.training.card_play import card_play_gradient
from rookhouse.training.inference import GUESS, inference_gradient
from rookhouse.training.optimiser import Learner

#: For one change to the weights.
_HANDS, _AUCTIONS = 256, 1000
#: A deal costs more to play out than to bid for, so it is bid for under several dealers.
_REUSE = 3


class Task(NamedTuple):
    """What a worker is to do. `left` falls from 1 to 0 over a stage, and steps shrink with it."""

    rules: Rules
    state: Arrays
    seed: int
    seconds: float
    left: float


def learn_cards(task: Task) -> tuple[Arrays, int]:
    """Learn to play, bury and call, and what a hand is worth. Also says from how many hands."""
    learner, buffers, spec = _learner(task), new_buffers(task.seed), spec_for(task.rules)
    hands, stop = 0, time.monotonic() + task.seconds
    while not hands or time.monotonic() < stop:
        card_play_gradient(
            spec, learner.network, buffers, _HANDS, 0.003 + 0.001 * task.left, learner.gradient
        )
        learner.step(0.0022 * (task.left + 0.01))
        hands += _HANDS
    return learner.state(), hands


def learn_calls(task: Task) -> tuple[Arrays, int]:
    """Learn the auction. Also says from how many deals."""
    learner, buffers, rules = _learner(task), new_buffers(task.seed), task.rules
    spec, network, deals = spec_for(rules), learner.network, np.zeros(_AUCTIONS, TRIED_DEAL)
    stakes = stakes_for(rules, (0,) * rules.players, 0)
    bid_limits = bid_limits_for(rules)[:2]
    # Early on it stays unsure, so that it does not settle on the first way of bidding that works.
    temperature = 0.005 * (1 + 5 * task.left**2)
    dealt, stop = 0, time.monotonic() + task.seconds
    while not dealt or time.monotonic() < stop:
        try_deals(spec, network, buffers, rules.face_up, deals)
        for _ in range(_REUSE):
            bidding_gradient(
                spec, network, buffers, stakes, bid_limits, deals, temperature, learner.gradient
            )
            learner.step(0.008 * (task.left + 0.01))
            deals["dealer"] = (deals["dealer"] + 1) % rules.players
        dealt += len(deals)
    return learner.state(), dealt


def learn_inference(task: Task) -> tuple[Arrays, int]:
    """Learn who is likely to hold what. Also says from how many hands."""
    learner, buffers, rules = _learner(task), new_buffers(task.seed), task.rules
    spec, network, guess = spec_for(rules), learner.network, np.zeros(1, GUESS)[0]
    bid_limits = bid_limits_for(rules)[:2]
    hands, stop = 0, time.monotonic() + task.seconds
    while not hands or time.monotonic() < stop:
        inference_gradient(
            spec, network, buffers, guess, bid_limits, rules.face_up, _HANDS, learner.gradient
        )
        learner.step(0.006 * (task.left + 0.01))
        hands += _HANDS
    return learner.state(), hands


def _learner(task: Task) -> Learner:
    learner = Learner([task.state])
    learner.network.trained = True
    return learner
