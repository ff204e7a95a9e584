"""Deals of the hidden cards, and playouts in them: the kernel as the expert's search uses it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.bots.expert.model import Model, untrained
from rookhouse.kernel.belief.evidence import Evidence
from rookhouse.kernel.belief.likelihood import SAMPLE, TALLY, draw
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.game.stakes import MEASURES, appraise
from rookhouse.kernel.game.world import ENDING
from rookhouse.kernel.network.playouts import play_out
from rookhouse.kernel.network.scratch import new_scratch
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules

Floats = NDArray[np.float64]
Structs = NDArray[Any]
#: Bounds the memory of a search, whatever its budget.
MOST_DEALS = 20_000
#: For `play_as_bidder`: what makes its chances match the expert's results.
SKILL, SKILL_WITH_NEST = 0.1, 0.18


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
        self.rules, self.model = rules, model or untrained()
        self.spec, self.network = spec_for(rules), self.model.network
        self.scratch, self._spare = new_scratch(seed), np.zeros(1, SAMPLE)
        samples = np.zeros(max(1, min(count, MOST_DEALS)) + 1, SAMPLE)
        tally = np.zeros(1, TALLY)[0]
        drawn = draw(self.spec, self.network, self.scratch, *evidence, tally, samples, work)
        self.samples = samples[:drawn]
        self.weights: Floats = self.samples["weight"] / self.samples["weight"].mean()

    def __len__(self) -> int:
        return len(self.samples)

    @property
    def hands(self) -> Structs:
        """The summary of each seat's dealt hand, in each deal."""
        return self.samples["hands"][:, : self.rules.players]

    @property
    def work(self) -> int:
        """The moves simulated so far."""
        return int(self.scratch.work)

    def play(self, plans: Structs, start: int = 0, stop: int | None = None) -> Structs:
        """The ending of each plan in each of some deals."""
        samples = self.samples[start:stop]
        endings = np.zeros((len(plans), len(samples)), ENDING)
        play_out(self.spec, self.network, self.scratch, samples, plans, self._spare, endings)
        return endings

    def play_as_bidder(self, plans: Structs, skill: float, start: int, stop: int) -> Structs:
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

    def measure(self, stakes: Struct, endings: Structs, bids: Any, shots: Any) -> Floats:
        """The measures of endings, each under its own contract."""
        contracts = np.empty((*endings.shape, 3), np.int64)
        contracts[..., 0] = np.arange(endings.size).reshape(endings.shape)
        contracts[..., 1], contracts[..., 2] = bids, shots
        return measure_contracts(self.spec, stakes, endings, contracts)


def measure_contracts(
    spec: Struct, stakes: Struct, endings: Structs, contracts: NDArray[np.int64]
) -> Floats:
    """The measures of contracts, each a (place in the flattened `endings`, bid, shot)."""
    measures = np.empty((*contracts.shape[:-1], MEASURES))
    rows = measures.reshape(-1, MEASURES)
    appraise(spec, stakes, endings.ravel(), contracts.reshape(-1, 3), rows)
    return measures


def moves_in_hand(rules: Rules) -> int:
    """The work of one playout from the end of the auction."""
    return rules.seats * rules.hand_size + len(rules.bidder_steps) + 1


def mean_and_error(values: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The weighted mean along the last axis, and its standard error."""
    shares = weights / weights.sum()
    mean = np.asarray((values * shares).sum(axis=-1))
    return mean, np.sqrt((((values - mean[..., None]) * shares) ** 2).sum(axis=-1))


def joined(parts: Sequence[Structs], axis: int = 0) -> Structs:
    """Arrays of structs as one. NumPy alone would change their type, and Numba compile again."""
    return np.concatenate(parts, axis, dtype=parts[0].dtype).view(parts[0].dtype)
