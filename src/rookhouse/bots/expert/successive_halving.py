"""Compares candidates in the same deals, and spends the work on those that may yet be best."""

from collections.abc import Callable, Collection, Sequence
from math import ceil, log2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rookhouse.bots.expert.deals import Deals, Floats, mean_and_error
from rookhouse.engine import Action
from rookhouse.kernel.game.stakes import EDGE, MADE, MEASURES, SWEPT, TAKEN, WINNING, WORTH

#: As shares of a hand's points: how far a candidate's true worth is from what was expected of it,
#: and what the expert gives up to make the move that a partner expects.
PRIOR_SD, CONVENTION_BONUS = 0.05, 0.004
#: A candidate this many standard errors behind is out.
_BEATEN = 3.0


class Estimate(NamedTuple):
    """A mean, with the standard error that comes from sampling."""

    mean: float
    error: float


class Option(NamedTuple):
    """What an action leads to, for the seat that makes it."""

    #: The action, then the seat's next ones where they go together: the rest of a burial, say.
    actions: tuple[Action, ...]
    #: How much worse it is than the chosen action: about a point for each point of `edge`, but
    #: going by the chance of winning the game. It is a little below 0 where the two are near equal.
    cost: Estimate
    #: The seat's change of score in this hand, less the mean change of its rivals.
    edge: Estimate
    winning: Estimate
    #: The bidding side's, whichever that is: its points, making the bid, and taking a moon's all.
    points: Estimate
    made: Estimate
    swept: Estimate

    @property
    def action(self) -> Action:
        """The action that is due."""
        return self.actions[0]


class SuccessiveHalving:
    """Candidates, numbered from 0, each measured in the first so many deals."""

    def __init__(
        self,
        deals: Deals,
        total: int,
        expected: Floats,
        bonus: Floats,
        prior_sd: Floats | float = PRIOR_SD,
    ) -> None:
        """`expected` is each one's worth before any playout; `bonus` is added whatever they say.

        All are shares of `total`, the points in a hand.
        """
        self.deals, self.total = deals, total
        self.expected, self.bonus = (expected - expected.max()) * total, bonus * total
        self._prior_sd = np.broadcast_to(prior_sd * total, expected.shape)
        self.favourite = int(np.argmax(expected + bonus))
        self.alive = np.arange(len(expected))
        self.done = 0
        self._rounds: list[tuple[NDArray[np.intp], Floats]] = []
        self._worths = np.empty((len(expected), 0))

    def add(self, measures: Floats) -> None:
        """Take the measures of the living candidates in the next deals."""
        self._rounds.append((self.alive, measures))
        self._worths = np.concatenate([self._worths, measures[..., WORTH]], axis=1)
        self.done += measures.shape[1]

    def scores(self) -> Floats:
        """For the living. The noisiest candidate would look best, so noise counts for little."""
        at = int(np.searchsorted(self.alive, self.favourite))
        gains, errors = self._gains(at)
        prior_sd = self._prior_sd[self.alive] ** 2
        trust = prior_sd / (prior_sd + errors**2)
        expected = self.expected[self.alive] - self.expected[self.favourite]
        scores: Floats = trust * gains + (1 - trust) * expected + self.bonus[self.alive]
        return scores

    @property
    def best(self) -> int:
        """The candidate to choose."""
        return int(self.alive[np.argmax(self.scores())])

    def contenders(self) -> NDArray[np.bool_]:
        """Which of the living are not clearly behind the best."""
        at = int(np.argmax(self.scores()))
        gains, errors = self._gains(at)
        bonus = self.bonus[self.alive]
        return np.asarray(gains + bonus - bonus[at] + _BEATEN * errors >= 0)

    def run(
        self,
        measure: Callable[[NDArray[np.intp], int, int], Floats],
        playouts: int,
        keep: Collection[int] = (),
        thorough: bool = False,
    ) -> None:
        """Halve the field until the playouts are spent. Unless thorough, stop when one is left."""
        rounds = max(3, ceil(log2(len(self.alive))))
        for left in range(rounds, 0, -1):
            more = max(1, playouts // left // len(self.alive))
            stop = min(len(self.deals), self.done + more)
            playouts -= (stop - self.done) * len(self.alive)
            self.add(measure(self.alive, self.done, stop))
            close = self.contenders()
            if left == 1 or stop == len(self.deals) or (close.sum() == 1 and not thorough):
                return
            places = np.argsort(np.argsort(-self.scores(), kind="stable"))
            stays = (places < max(2 ** (left - 1), 3)) & (close | (thorough & (places < 3)))
            stays |= np.isin(self.alive, [self.favourite, *keep])
            self.alive, self._worths = self.alive[stays], self._worths[stays]

    def measures(self, candidate: int) -> Floats:
        """All that was measured of a candidate: a row for each measure, a column for each deal."""
        parts = [got[alive == candidate] for alive, got in self._rounds]
        return np.concatenate([part.reshape(-1, MEASURES) for part in parts]).T

    def cost(self, candidate: int, best: int, measure: int = WORTH) -> Estimate:
        """How much less a candidate is worth than another, in the deals that both were tried in."""
        ours, theirs = self.measures(candidate)[measure], self.measures(best)[measure]
        both = min(len(ours), len(theirs))
        return estimate(theirs[:both] - ours[:both], self.deals.weights)

    def option(
        self, candidate: int, best: int, actions: Sequence[Action], in_points: bool
    ) -> Option:
        """A candidate's figures. See `Verdict.options`."""
        measures = self.measures(candidate)
        columns = (EDGE, WINNING, TAKEN, MADE, SWEPT)
        edge, winning, points, made, swept = (
            estimate(measures[column], self.deals.weights) for column in columns
        )
        cost = self.cost(candidate, best)
        if in_points and cost.mean > 0:
            cost = max(cost, self.cost(candidate, best, EDGE))
        return Option(tuple(actions), cost, edge, winning, points, made, swept)

    def _gains(self, at: int) -> tuple[Floats, Floats]:
        weights = self.deals.weights[: self.done]
        gains, errors = mean_and_error(self._worths - self._worths[at], weights)
        # A few deals may all agree by luck: allow for one more that does not.
        unseen = 0.5 * self.total * (weights**2).sum() / weights.sum() ** 2
        errors = np.hypot(errors, unseen)
        errors[at] = 0
        return gains, errors


class Verdict(NamedTuple):
    """A finished comparison, and the actions that each of its candidates stands for."""

    halving: SuccessiveHalving
    #: (candidate, actions), the chosen one first.
    entries: list[tuple[int, tuple[Action, ...]]]

    @property
    def action(self) -> Action:
        """The chosen action."""
        return self.entries[0][1][0]

    def options(self, in_points: bool = False) -> tuple[Option, ...]:
        """The chosen action, then the others from the least costly on.

        In a game that is all but decided, points thrown away hardly move the chance of winning.
        With `in_points`, a worse action costs at least the points that it loses.
        """
        best, option = self.entries[0][0], self.halving.option
        first, *rest = (option(number, best, acts, in_points) for number, acts in self.entries)
        return (first, *sorted(rest, key=lambda option: option.cost.mean))


def estimate(values: Floats, weights: Floats) -> Estimate:
    """Of values from the first deals."""
    mean, error = mean_and_error(values, weights[: len(values)])
    return Estimate(float(mean), float(error))
