"""A network that is learning, by Adam. Only the rows that a batch touched are moved."""

from collections.abc import Sequence

import numpy as np

from rookhouse.kernel.network.files import Arrays
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.network.kinds import BID_INFERENCE, LIMITS, PLAY_INFERENCE, STRENGTH
from rookhouse.kernel.network.layout import ROWS_OF, output_row

#: These scores are not a choice's, and should start near 0.
_FIRST_SCALES = {STRENGTH: 0.03, LIMITS: 0.01, BID_INFERENCE: 0.1, PLAY_INFERENCE: 0.1}


class Learner:
    """Self-play adds to `gradient`, and `step` spends it."""

    def __init__(self, states: Sequence[Arrays] = ()) -> None:
        """Start from nothing, or from the mean of some `state`s."""
        self.network = blank_network()
        rows = self.network.rows
        self.gradient, self._first_moment, self._second_moment = (
            np.zeros_like(rows) for _ in range(3)
        )
        self.updates = np.zeros(len(rows), np.float32)
        for state in states:
            for name, array in self._arrays().items():
                array[state["used"]] += state[name] / len(states)

    def state(self) -> Arrays:
        """All that is needed to go on, in little room."""
        used = np.flatnonzero(self.network.rows.any(axis=1))
        return {"used": used} | {name: array[used] for name, array in self._arrays().items()}

    def initialise(self, kind: int, noise: np.random.Generator) -> None:
        """Give one kind of choice small random weights to start from."""
        rows, scale = self.network.rows, _FIRST_SCALES.get(kind, 0.5)
        rows[ROWS_OF[kind]] = noise.normal(0, 0.04, (len(ROWS_OF[kind]), rows.shape[1]))
        rows[output_row(kind)] = np.resize([scale, -scale], rows.shape[1])

    def step(self, rate: float) -> None:
        """Move each weight by up to about `rate`."""
        rows, touched = self.network.rows, np.flatnonzero(self.gradient.view(np.int64).any(axis=1))
        gradient = self.gradient[touched]
        self.gradient[touched] = 0
        self.updates[touched] += 1
        self._first_moment[touched] = mean = 0.8 * self._first_moment[touched] + 0.2 * gradient
        self._second_moment[touched] = square = (
            0.995 * self._second_moment[touched] + 0.005 * gradient**2
        )
        size = np.sqrt(square / (1 - 0.995 ** self.updates[touched, None])) + 1e-5
        # The worth of a hand is a share of the points, and so needs finer steps than a score.
        fine = (ROWS_OF[STRENGTH].start <= touched) & (touched < ROWS_OF[STRENGTH].stop)
        rates = np.where(fine, rate / 4, rate).astype(np.float32)[:, None]
        rows[touched] += rates * (mean / size - 0.01 * rows[touched])

    def _arrays(self) -> Arrays:
        """By the names that they have in a checkpoint."""
        moments = {"drift": self._first_moment, "spread": self._second_moment}
        return {"rows": self.network.rows, "seen": self.updates} | moments
