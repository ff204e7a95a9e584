"""Self-play: one step of each kind of learning, and a few seconds of it for one worker."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.game.stakes import stakes_for
from rookhouse.kernel.network.files import Arrays
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules
from rookhouse.training.bidding import limit_gradient
from rookhouse.training.buffers import new_buffers
from rookhouse.training.card_play import card_play_gradient
from rookhouse.training.inference import GUESS, inference_gradient
from rookhouse.training.optimiser import Learner

#: For one change to the weights.
HANDS = 256


class Compiled(NamedTuple):
    """Rules as self-play needs them."""

    spec: Struct
    stakes: Struct


def compiled(rules: Rules) -> Compiled:
    """For hands at level scores."""
    return Compiled(spec_for(rules), stakes_for(rules, (0,) * rules.players, 0))


class SelfPlay:
    """Each method shares `HANDS` among some rule sets, and then changes the weights.

    `left` falls from 1 to 0 over a training, and the steps shrink with it.
    """

    def __init__(self, learner: Learner, seed: int) -> None:
        self.learner, self._buffers = learner, new_buffers(seed)
        self._guess = np.zeros(1, GUESS)[0]

    def cards(self, rule_sets: Sequence[Compiled], left: float) -> None:
        """Learn to play, bury and call, and what a hand is worth."""
        learner, hands, temperature = self.learner, HANDS // len(rule_sets), 0.003 + 0.001 * left
        for spec, stakes in rule_sets:
            card_play_gradient(
                spec, learner.network, self._buffers, stakes, hands, temperature, learner.gradient
            )
        learner.step(0.0022 * (left + 0.01))

    def limits(self, rule_sets: Sequence[Compiled], left: float) -> None:
        """Learn how high to bid."""
        learner, deals = self.learner, HANDS // len(rule_sets)
        for spec, stakes in rule_sets:
            limit_gradient(spec, learner.network, self._buffers, stakes, deals, learner.gradient)
        learner.step(0.0012 * (left + 0.01))

    def inference(self, rule_sets: Sequence[Compiled], left: float) -> None:
        """Learn who is likely to hold what."""
        learner, hands = self.learner, HANDS // len(rule_sets)
        for spec, _ in rule_sets:
            inference_gradient(
                spec, learner.network, self._buffers, self._guess, hands, learner.gradient
            )
        learner.step(0.002 * (left + 0.01))


Lesson = Callable[[SelfPlay, Sequence[Compiled], float], None]


class Task(NamedTuple):
    """What a worker is to do. The workers' weights are averaged afterwards."""

    lesson: Lesson
    rules: Rules
    state: Arrays
    seed: int
    seconds: float
    left: float


def learn(task: Task) -> tuple[Arrays, int]:
    """The new state, and how many hands it learned from."""
    self_play, rule_sets = SelfPlay(Learner([task.state]), task.seed), [compiled(task.rules)]
    hands, stop = 0, time.monotonic() + task.seconds
    while not hands or time.monotonic() < stop:
        task.lesson(self_play, rule_sets, task.left)
        hands += HANDS
    return self_play.learner.state(), hands
