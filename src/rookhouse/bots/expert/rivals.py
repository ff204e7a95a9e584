"""How an auction goes on after a call.

In each deal a seat either creeps up to about the usual limit, or calls as the model would.
The seat that is deciding goes on with one of several aggressions, and the search takes the best.
"""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from rookhouse.bots.expert.auction_evidence import auction_steps, number_of
from rookhouse.bots.expert.bid_limits import LIMIT_NOISE, bid_limits_for, limits_shown
from rookhouse.bots.expert.deals import Deals, Structs
from rookhouse.engine import Action, View
from rookhouse.engine.auction import after_call, is_moon
from rookhouse.kernel.game.auction import NOBODY, make_call
from rookhouse.kernel.network.bidding import consider_calls

Item = TypeVar("Item")

_MOST_BIDS = 16
#: In this share of deals those who creep up stop well short, by this share of the points.
_SHY_TABLES, _SHYNESS = 0.15, 0.12
#: What a model's seat may add to the strength of its hand, as the score asks.
_BOLDNESS = (0.0, -0.05, 0.05, -0.3, 0.15)
#: The share of a hand's points that a unit of a model's score is worth, and the most units.
_PER_SCORE, _MOST_SCORE = 0.01, 8


class Rivals:
    """The other seats, in some deals. Without a model, an aggression is a limit."""

    def __init__(self, view: View, deals: Deals, seed: int) -> None:
        rules, auction, rng = view.rules, view.auction, np.random.default_rng(seed)
        self.view, self.deals, trained = view, deals, bool(deals.network.trained)
        self.now = auction_steps(rules, auction.dealer, auction.calls)[-1:].copy()
        limits_left = thinned([bid for bid in rules.bids if bid > auction.bid]) or [0]
        self.aggressions: Sequence[float] = _BOLDNESS if trained else limits_left

        bid_limits, limit_noise = bid_limits_for(rules), LIMIT_NOISE * rules.total_points
        usual = bid_limits.base + bid_limits.slope * deals.strengths
        least = limits_shown(rules, auction.dealer, auction.calls)[0]
        above = rng.uniform(1e-9, 1, usual.shape) / (
            1 + np.exp(np.minimum((least - usual) / limit_noise, 99))
        )
        limits = usual + limit_noise * np.log(1 / above - 1)
        limits -= _SHYNESS * rules.total_points * (rng.random((len(usual), 1)) < _SHY_TABLES)
        limits[:, view.seat] = 0
        hands = deals.hands
        hands["creeps"][:, view.seat] = not trained
        hands["aggression"] = limits * hands["creeps"]

    def priors(self) -> dict[Action, float]:
        """The calls that a model thinks of, each with what it is expected to cost."""
        deals, scratch = self.deals, self.deals.scratch
        if not deals.network.trained or self.view.auction.moon:
            return {}
        hand = deals.samples[0].hands[self.view.seat]
        consider_calls(deals.spec, deals.network, scratch, self.now[0], hand, 0.0)
        scores = dict(
            zip(scratch.moves[: scratch.choices].tolist(), scratch.scores.tolist(), strict=False)
        )
        top = max(scores.values(), default=0)
        return {
            call: _PER_SCORE * max(scores[number_of(call)] - top, -_MOST_SCORE)
            for call in self.view.legal
            if not is_moon(self.view.rules, call) and number_of(call) in scores
        }

    def ends(self, calls: Sequence[Action], aggressions: Sequence[float], deals: int) -> Structs:
        """The (bidder, bid, shot) after each call with its aggression, in the first deals."""
        rules, auction, seat = self.view.rules, self.view.auction, self.view.seat
        assert seat is not None
        starts = np.repeat(self.now, len(calls))
        shots = np.array([auction.moon or is_moon(rules, call) for call in calls])
        for start, call, shot in zip(starts, calls, shots, strict=True):
            if shot:
                after = after_call(rules, auction, seat, call)
                start.turn, start.bidder, start.bid = NOBODY, after.bidder, after.bid
            else:
                make_call(self.deals.spec, start, number_of(call))
        ends = self.deals.finish_auctions(starts, seat, aggressions, deals)
        ends[shots, :, 2] = 1
        return ends


def thinned(items: list[Item]) -> list[Item]:
    """Some of a long list, evenly spread, with both ends."""
    stride = max(1, len(items) // _MOST_BIDS)
    return list(dict.fromkeys([*items[::stride], *items[-1:]]))
