"""How an auction goes on: each seat raises by steps, up to a limit of its own.

Bids are counted in levels. Level 0 is the bid that stands, or no bid, and level 1 is the next.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from rookhouse.bots.expert.bid_limits import limits_shown, usual_limits
from rookhouse.bots.expert.deals import Deals, Floats
from rookhouse.engine import View
from rookhouse.rules import Rules

Ints = NDArray[np.int64]

#: How far a seat's limit strays from the usual one for its cards, as a share of a hand's points.
_NOISE = 0.02
#: Limits are drawn several times over for each deal, until there are about this many sets.
_DRAWS = 600


def levels_of(bids: Ints, limits: Floats) -> Floats:
    """Limits in points, as levels. The fraction settles who gets a bid that two would make."""
    levels = [*range(len(bids)), len(bids) - 0.01]
    return np.asarray(np.interp(limits, [*bids, bids[-1] + 999], levels))


def auction_end(
    rules: Rules, limits: Floats, standing: ArrayLike, level: ArrayLike
) -> tuple[Ints, Ints]:
    """Who gets the bid and at what level, from a seat's bid and `limits[..., seat]`.

    With no bid standing, `standing` is -1, and so is the bidder of a hand that is thrown in.
    """
    # Seats come first, as NumPy is several times slower across a short last axis.
    limits, holder, now = np.moveaxis(limits, -1, 0).copy(), np.asarray(standing), np.asarray(level)
    seats, sides = np.arange(rules.players).reshape(-1, *[1] * limits[0].ndim), rules.score_columns
    going_on = limits >= now + 1
    limits = np.where(seats == holder, np.maximum(limits, now), limits * going_on)
    highest = limits.max(axis=0)
    best = np.where(limits == highest, seats, rules.players).min(axis=0)
    second = (limits * (seats % len(sides) != best % len(sides))).max(axis=0)
    price = np.minimum(highest, np.maximum(second, now) + 1).astype(np.int64)
    # Nobody raises a partner who is not opposed.
    opposed = (going_on & ((seats % len(sides) != holder % len(sides)) | (holder < 0))).any(axis=0)
    return np.where(opposed, best, holder), np.where(opposed, price, now)


class Rivals:
    """The other seats' limits in some deals, as levels: `limits[draw, deal, seat]`."""

    def __init__(self, view: View, deals: Deals, count: int, bids: Ints, seed: int) -> None:
        rules, auction = view.rules, view.auction
        assert view.seat is not None
        self._bids, self._noise = bids, _NOISE * rules.total_points
        self._usual = usual_limits(deals)[:count]
        self._least = limits_shown(rules, auction.dealer, auction.calls)[0]
        self.own_limit = float(self._usual[:, view.seat].mean())

        seats, draws = np.arange(rules.players), min(8, 1 + _DRAWS // count)
        silent = np.isin(seats, [view.seat, *auction.passed])
        self._opponents = ~silent & ~np.isin(seats, rules.team(view.seat))
        self._luck = np.random.default_rng(seed).uniform(1e-9, 1, (2, draws, *self._usual.shape))
        self.limits = self._above(self._usual, self._least, self._luck[0]) * ~silent
        if rules.all_pass == "dealer-stuck" and auction.bidder is None:
            unopened = self.limits.max(axis=-1) < 1
            self.limits[unopened, auction.dealer] = min(1, len(bids) - 1)

    @property
    def contested(self) -> bool:
        """Whether an opponent is still in."""
        return bool(self._opponents.any())

    def pushed(self, levels: Ints) -> tuple[Ints, Floats, Floats]:
        """Suppose that an opponent bids each of some levels.

        Gives that seat for each draw and deal, and for each level the limits then and how likely
        each deal is to get there.
        """
        usual, bids = self._usual, np.maximum(self._bids[levels, None, None], self._least)
        reaching = self._reaching(usual, bids) / self._reaching(usual, self._least)
        likely = np.minimum(1, (reaching * self._opponents).sum(axis=-1))
        seat = np.where(self._opponents, self.limits, -1).argmax(axis=-1)
        deal = np.arange(len(usual))
        own = self._above(usual[deal, seat], bids[:, 0, seat], self._luck[1, ..., 0])
        chosen = np.arange(usual.shape[1]) == seat[..., None]
        return seat, np.where(chosen, own[..., None], self.limits), likely

    def _reaching(self, usual: Floats, bid: Floats) -> Floats:
        """The chance that a limit is at least a bid."""
        return np.asarray(1 / (1 + np.exp(((bid - usual) / self._noise).clip(-30, 30))))

    def _above(self, usual: Floats, bid: Floats, luck: Floats) -> Floats:
        """A limit, given that it is at least a bid."""
        limit = usual + self._noise * np.log(1 / (luck * self._reaching(usual, bid)) - 1)
        return levels_of(self._bids, limit)
