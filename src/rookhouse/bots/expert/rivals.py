"""How an auction goes on after a call: by a model where there is one, or else by the customs.

The seat that is deciding goes on in one of several moods, of which the search takes the best.
"""

from collections.abc import Sequence
from typing import Protocol, TypeVar

import numpy as np

from rookhouse.bots.expert.customs import BLUR, bidding_after, customs_for, limits_shown
from rookhouse.bots.expert.deals import Deals, Records, joined
from rookhouse.bots.expert.reading import auction_steps, number_of
from rookhouse.engine import Action, View
from rookhouse.engine.auction import after_call, is_moon
from rookhouse.kernel.playout.auction import NOBODY, bid_out
from rookhouse.kernel.playout.calls import call_out, consider_calls, make_call

Item = TypeVar("Item")

_MOST_BIDS = 16
#: In this share of deals the others stop well short, by this share of the points.
_SHY_TABLES, _SHYNESS = 0.15, 0.12
#: What a model's seat may add to the strength of its hand, as the score asks.
_BOLDNESS = (0.0, -0.05, 0.05, -0.3, 0.15)
#: The share of a hand's points that a unit of a model's score is worth, and the most units.
_PER_SCORE, _MOST_SCORE = 0.008, 8


class Rivals(Protocol):
    """The other seats, in some deals."""

    moods: Sequence[float]

    def liking(self) -> dict[Action, float]:
        """The calls that are known to be worth a try, each with what it is expected to cost."""

    def ends(self, calls: Sequence[Action], moods: Sequence[float], deals: int) -> Records:
        """The (bidder, bid, shot) after each call in its mood, in the first so many deals."""


class ByCustoms:
    """Each seat stays in up to a limit. A mood is the deciding seat's limit."""

    def __init__(self, view: View, deals: Deals, seed: int) -> None:
        rules, auction, rng = view.rules, view.auction, np.random.default_rng(seed)
        self.view, self.house = view, deals.house
        self.moods: Sequence[float] = thinned([b for b in rules.bids if b > auction.bid]) or [0]
        customs, blur = customs_for(rules), BLUR * rules.total_points
        usual = customs.base + customs.slope * deals.strengths
        least = limits_shown(rules, auction.dealer, auction.calls)[0]
        above = rng.uniform(1e-9, 1, usual.shape) / (
            1 + np.exp(np.minimum((least - usual) / blur, 99))
        )
        self.limits = usual + blur * np.log(1 / above - 1)
        self.limits -= _SHYNESS * rules.total_points * (rng.random((len(usual), 1)) < _SHY_TABLES)
        self.limits[:, view.seat] = 0

    def liking(self) -> dict[Action, float]:
        return {}

    def ends(self, calls: Sequence[Action], moods: Sequence[float], deals: int) -> Records:
        rules, auction, seat = self.view.rules, self.view.auction, self.view.seat
        assert seat is not None
        after = {
            c: bidding_after(rules, after_call(rules, auction, seat, c), seat) for c in {*calls}
        }
        starts, ends = joined([after[c] for c in calls]), np.empty((len(calls), deals, 3), np.int64)
        starts["stretch"] = moods
        bid_out(self.house, starts, self.limits[:deals], ends)
        return ends


class ByModel:
    """Each seat calls as the model would. A mood is a boldness."""

    moods: Sequence[float] = _BOLDNESS

    def __init__(self, view: View, deals: Deals, seed: int) -> None:
        self.view, self.deals, self.seed = view, deals, seed
        self.now = auction_steps(view.rules, view.auction.dealer, view.auction.calls)[-1:].copy()
        self.shyness = _SHYNESS * (np.random.default_rng(seed).random(len(deals)) < _SHY_TABLES)

    def liking(self) -> dict[Action, float]:
        deals, desk = self.deals, self.deals.desk
        hand = deals.samples[0].hands[self.view.seat]
        consider_calls(deals.house, deals.network, desk, self.now[0], hand, 0.0)
        scores = dict(zip(desk.moves[: desk.choices].tolist(), desk.scores.tolist(), strict=False))
        top = max(scores.values(), default=0)
        return {
            call: _PER_SCORE * max(scores[number_of(call)] - top, -_MOST_SCORE)
            for call in self.view.legal
            if not is_moon(self.view.rules, call) and number_of(call) in scores
        }

    def ends(self, calls: Sequence[Action], moods: Sequence[float], deals: int) -> Records:
        view, drawn = self.view, self.deals
        assert view.seat is not None
        starts, ends = np.repeat(self.now, len(calls)), np.empty((len(calls), deals, 3), np.int64)
        shots = np.array([is_moon(view.rules, call) for call in calls])
        for start, call, shot in zip(starts, calls, shots, strict=True):
            if shot:
                start.turn = NOBODY
            else:
                make_call(drawn.house, start, number_of(call))
        boldness = np.empty((len(calls), deals, view.rules.players))
        boldness[:], boldness[..., view.seat] = (
            -self.shyness[:deals, None],
            np.array(moods)[:, None],
        )
        call_out(drawn.house, drawn.network, drawn.desk, starts, drawn.samples, boldness, ends)
        ends[shots] = view.seat, view.rules.bids[-1], 1
        return ends


def thinned(items: list[Item]) -> list[Item]:
    """Some of a long list, evenly spread, with both ends."""
    stride = max(1, len(items) // _MOST_BIDS)
    return list(dict.fromkeys([*items[::stride], *items[-1:]]))
