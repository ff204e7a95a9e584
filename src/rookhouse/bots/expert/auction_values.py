"""What each call is worth.

In each deal every seat that could get the bid plays the hand out as bidder. A call is then judged
by finishing the auction in each deal.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from rookhouse.bots.expert.auction_evidence import deals_and_stakes
from rookhouse.bots.expert.deals import SKILL, Floats, Structs, joined, moves_in_hand
from rookhouse.bots.expert.model import Model
from rookhouse.bots.expert.rivals import Ints, Rivals, auction_end
from rookhouse.engine import View
from rookhouse.kernel.game.special_scores import MOON, SUN
from rookhouse.kernel.game.stakes import EDGE, MADE, WORTH
from rookhouse.kernel.network.playouts import new_plans

_FEW_BIDS, _MOST_LEVELS = 30, 40
_GAINS = [WORTH, EDGE]
#: Makes one number of the points of every seat.
_MIXER = np.random.default_rng(0).integers(1, 2**62, 8)


class Margins(NamedTuple):
    """For each level from 1 up, with the bid one level below it: bidding against passing."""

    gain: Floats
    error: Floats
    #: Of making that bid.
    chance: Floats
    #: The gain of being left with that bid: against passing, and against a hand thrown in.
    outright: Floats
    profit: Floats
    #: The gain in plain points, its error, and how much of `gain` goes with each such point.
    points: Floats
    points_error: Floats
    slope: Floats


class Auctions:
    """Deals in which the rest of a seat's auction can be tried. `play` comes before all else.

    A seat that bids boldly sees every bid as `shift` points lower than it is.
    """

    def __init__(
        self, view: View, seed: int, work: int, model: Model, also: Collection[int], shift: int
    ) -> None:
        rules, auction, seat = view.rules, view.auction, view.seat
        assert seat is not None
        self.view, self.seat, self._seed, self.shift = view, seat, seed, shift
        self.bids = _levels(view, also)
        self._standing = -1 if auction.bidder is None else auction.bidder

        stuck = auction.dealer if auction.bidder is None else None
        rows = [s for s in range(rules.players) if s not in auction.passed or s in (stuck, seat)]
        self._rows = np.array(rows + [rules.players] * (rules.moon != "none"))
        self._plans = new_plans(len(self._rows), seat)
        self._plans["bidder"][: len(rows)], self._plans["shot"][len(rows) :] = rows, 1
        if view.trump:  # Someone asking the adviser has made up their mind.
            self._plans["trump"][self._plans["bidder"] == seat] = rules.trumps.index(view.trump)
        self._plans["shot"] |= auction.moon & (self._rows == self._standing)

        count = work // ((len(self._rows) + 1) * moves_in_hand(rules))
        self.deals, self.stakes = deals_and_stakes(view, model, seed, count, work // 4)
        self._endings = self.deals.play(self._plans, 0, 0)

    @property
    def weights(self) -> Floats:
        """Of the deals played so far."""
        return self.deals.weights[: self._endings.shape[1]]

    @property
    def sample_size(self) -> float:
        """How many equally likely deals those are worth."""
        return float(self.weights.sum() ** 2 / (self.weights**2).sum())

    def own_endings(self) -> tuple[Structs, Structs]:
        """With this seat as bidder: playing for points, and for the moon if there is one."""
        own = self._endings[self._plans["bidder"] == self.seat]
        return own[0], own[-1]

    def play(self, stop: int) -> None:
        """Play the deals up to here, and score each ending at each level."""
        rules, auction = self.view.rules, self.view.auction
        more = self.deals.play_as_bidder(self._plans, SKILL, self._endings.shape[1], stop)
        endings = self._endings = joined([self._endings, more], axis=1)
        self.rivals = Rivals(self.view, self.deals, stop, self.bids, self._seed)

        # Most endings score alike, so each kind is scored once.
        keys = endings["points"] @ _MIXER[: endings["points"].shape[-1]]
        keys += endings["bidders"] << 4 | endings["bidder"] << 1 | endings["swept"]
        keys += endings["all_tricks"] << 10 | endings["no_trump"] << 16
        _, firsts, kinds = np.unique(keys.ravel(), return_index=True, return_inverse=True)
        self._kinds = np.zeros((rules.players + 1, stop), np.intp)
        self._kinds[self._rows] = kinds.reshape(keys.shape)

        # After the levels come a sun, a moon, and a hand thrown in.
        bids = np.array([*self.bids, rules.bids[-1], rules.bids[-1], 0])
        shots = (bids == rules.bids[-1]) & rules.top_bid_is_moon
        shots[0], shots[-3:-1] = auction.moon, True
        self._shots, called = shots, shots * MOON
        called[-3] = SUN
        bids = np.where(shots | (bids == 0), bids, (bids - self.shift).clip(1))
        each = np.repeat(endings.ravel()[firsts, None], len(bids), axis=1)
        self._scored = self.deals.measure(self.stakes, each, bids, called)

    def passing(self) -> Floats:
        """The measures in each deal if the seat says no more."""
        return self.holding(0)

    def holding(self, limit: int) -> Floats:
        """If it leaves the bid where it is, and goes up to a level if it has to."""
        return self._finish(self._standing, 0, limit)

    def bidding(self, level: int, limit: int) -> Floats:
        """If it bids a level, and goes on up to another."""
        return self._finish(self.seat, level, limit)

    def left_with(self, level: int) -> Floats:
        """If it bids a level, and the others all pass."""
        measures: Floats = self._scored[self._places(self.seat, np.array([level]))]
        return measures

    def shooting(self, sun: bool = False) -> Floats:
        """If it shoots the moon, or the sun."""
        measures: Floats = self._scored[self._kinds[-1], -2 - sun]
        return measures

    def dealing_again(self) -> Floats:
        """If the hand is thrown in."""
        measures: Floats = self._scored[self._kinds[self.seat], -1]
        return measures

    def margins(self) -> Margins:
        """Whether each level is worth bidding, should the auction come to it."""
        rules, rivals, seat = self.view.rules, self.rivals, self.seat
        bid, passed = self.bidding(1, 1)[None, :, _GAINS], self.passing()[None, :, _GAINS]
        weights, below = self.weights[None], np.arange(1, len(self.bids) - 1)
        if rivals.contested and len(below):
            rival, limits, likely = rivals.pushed(below)
            level, worths = below[:, None, None], self._scored[..., _GAINS]
            ours = worths[self._places(*auction_end(rules, limits, seat, level + 1))]
            theirs = worths[self._places(*auction_end(rules, limits, rival, level))]
            bid = np.concatenate([bid, ours.mean(axis=1)])
            passed = np.concatenate([passed, theirs.mean(axis=1)])
            weights = np.concatenate([weights, weights * likely])
        gains = np.moveaxis(bid - passed, -1, 0)
        shares = weights / weights.sum(axis=1, keepdims=True)
        own = self._scored[self._places(seat, 1 + np.arange(len(shares))[:, None])]
        means = (gains * shares).sum(axis=2)
        strays = (gains - means[..., None]) * shares
        # A few deals may all agree by luck: allow for one more that does not.
        unseen = 0.5 * rules.total_points * (shares**2).sum(axis=1)
        errors = np.hypot(np.linalg.norm(strays, axis=2), unseen)
        slope = ((strays[0] * strays[1]).sum(axis=1) / errors[1] ** 2).clip(0, 1)
        chance, worth = ((own[..., column] * shares).sum(axis=1) for column in (MADE, WORTH))
        # The coach quotes the chance in all the deals, so a bid may not count on a better one.
        chance = np.minimum(chance, own[..., MADE] @ shares[0])
        outright = worth - (passed[..., 0] * shares).sum(axis=1)
        profit = worth - self._scored[0, -1, WORTH]
        return Margins(means[0], errors[0], chance, outright, profit, means[1], errors[1], slope)

    def _finish(self, standing: int, level: int, limit: int) -> Floats:
        limits = self.rivals.limits.copy()
        if limit:
            limits[..., self.seat] = limit + 0.5
        ends = auction_end(self.view.rules, limits, standing, level)
        measures: Floats = self._scored[self._places(*ends)].mean(axis=0)
        return measures

    def _places(self, bidder: ArrayLike, level: Ints) -> tuple[Ints, Ints]:
        """Where in `_scored` each deal's contract is."""
        row = np.where((bidder == self.seat) & self._shots[level], -1, bidder)
        return self._kinds[row, np.arange(self._kinds.shape[1])], level


def _levels(view: View, also: Collection[int]) -> Ints:
    """The bid that stands, then the higher ones. Where steps are tiny, a raise is several."""
    rules, auction = view.rules, view.auction
    bids = [bid for bid in rules.bids if bid > auction.bid]
    stride = max(1, rules.total_points // 40 // rules.bid_step, len(bids) // _MOST_LEVELS)
    stride = stride if len(bids) >= _FEW_BIDS else 1
    first = 0 if auction.bidder is None else stride - 1
    return np.array([auction.bid, *sorted({*bids[first::stride], *bids[-1:], *also})])
