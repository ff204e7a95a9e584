"""Deals of the hidden cards, and playouts in them: the kernel as the expert's search uses it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.bots.expert.model import Model, untrained
from rookhouse.kernel.playout.belief import SAMPLE, TALLY, draw
from rookhouse.kernel.playout.calls import call_out
from rookhouse.kernel.playout.evidence import Evidence
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.network import new_desk
from rookhouse.kernel.playout.policy import play_out
from rookhouse.kernel.playout.stakes import MEASURES, appraise
from rookhouse.kernel.playout.world import ENDING
from rookhouse.kernel.tables import Record
from rookhouse.rules import Rules

Floats = NDArray[np.float64]
Records = NDArray[Any]
#: Bounds the memory of a search, whatever its budget.
MOST_DEALS = 20_000
#: For `play_as_bidder` before the nest is seen: what makes its chances match the expert's results.
SKILL = 0.1


class Deals:
    """Deals that fit some evidence, each with a weight for how well it explains what was done."""

    def __init__(
        self,
        rules: Rules,
        evidence: Evidence,
        seed: int,
        count: int,
        work: int,
        model: Model | None = None,
    ) -> None:
        """Draw `count` deals, or as many as `work` allows, but at least one."""
        self.house, self.network = house_for(rules), (model or untrained()).network
        self.desk, self._scrap = new_desk(seed), np.zeros(1, SAMPLE)
        samples = np.zeros(max(1, min(count, MOST_DEALS)) + 1, SAMPLE)
        tally = np.zeros(1, TALLY)[0]
        drawn = draw(self.house, self.network, self.desk, *evidence, tally, samples, work)
        self.samples = samples[:drawn]
        self.weights: Floats = self.samples["weight"] / self.samples["weight"].mean()

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def hands(self) -> Records:
        """The outline of each seat's dealt hand, in each deal. It may be written to."""
        return self.samples["hands"][:, : self.house.players]

    @property
    def strengths(self) -> Floats:
        """Of those hands."""
        return self.hands["strength"]

    @property
    def work(self) -> int:
        """The moves simulated so far."""
        return int(self.desk.work)

    def call_out(
        self, starts: Records, seat: int, stretches: Sequence[float], stop: int
    ) -> NDArray[np.int64]:
        """The (bidder, bid, 0) that each auction ends with, in each of the first deals."""
        ends, own = np.empty((len(starts), stop, 3), np.int64), np.array(stretches, float)
        call_out(self.house, self.network, self.desk, starts, self.samples, seat, own, ends)
        return ends

    def play(self, plans: Records, start: int = 0, stop: int | None = None) -> Records:
        """The ending of each plan in each of some deals."""
        samples = self.samples[start:stop]
        endings = np.zeros((len(plans), len(samples)), ENDING)
        play_out(self.house, self.network, self.desk, samples, plans, self._scrap, endings)
        return endings

    def play_as_bidder(self, plans: Records, skill: float, start: int, stop: int) -> Records:
        """As `play`, for a bidder who will search and so do better than the network does.

        In a share `skill` of the deals it gets the better of two endings.
        """
        endings, weights = self.play(plans, start, stop), self.weights[start:stop]
        rng = np.random.default_rng([start, len(weights)])
        lucky = np.flatnonzero(rng.random(len(weights)) < skill)
        second = rng.choice(len(weights), len(lucky), p=weights / weights.sum())
        for plan, row in zip(plans, endings, strict=True):
            merit = row["swept"] if plan["shot"] else row["points"][:, plan["bidder"]]
            better = merit[second] > merit[lucky]
            row[lucky[better]] = row[second[better]]
        return endings

    def measure(self, stakes: Record, endings: Records, bids: Any, shots: Any) -> Floats:
        """The measures of endings, each under its own contract."""
        contracts = np.empty((*endings.shape, 3), np.int64)
        contracts[..., 0] = np.arange(endings.size).reshape(endings.shape)
        contracts[..., 1], contracts[..., 2] = bids, shots
        return self.measure_contracts(stakes, endings, contracts)

    def measure_contracts(
        self, stakes: Record, endings: Records, contracts: NDArray[np.int64]
    ) -> Floats:
        """The measures of contracts, each a (place in the flattened `endings`, bid, shot)."""
        measures = np.empty((*contracts.shape[:-1], MEASURES))
        rows = measures.reshape(-1, MEASURES)
        appraise(self.house, stakes, endings.ravel(), contracts.reshape(-1, 3), rows)
        return measures


def moves_in_hand(rules: Rules) -> int:
    """The work of one playout from the end of the auction."""
    return rules.players * rules.hand_size + len(rules.bidder_steps) + 1


def mean_and_error(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The weighted mean along the last axis, and its standard error."""
    shares = weights / weights.sum()
    mean = np.asarray((values * shares).sum(axis=-1))
    return mean, np.sqrt((((values - mean[..., None]) * shares) ** 2).sum(axis=-1))


def joined(parts: Sequence[Records], axis: int = 0) -> Records:
    """Arrays of records as one. NumPy alone would change their type, and Numba compile again."""
    return np.concatenate(parts, axis, dtype=parts[0].dtype).view(parts[0].dtype)
