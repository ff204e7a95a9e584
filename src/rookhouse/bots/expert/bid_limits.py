"""How a table of good players bids under some rules, worked out by playing those rules.

Each seat is taken to stay in up to a limit that grows with the strength of its hand. The limits
are moved until no seat gains by being a little bolder or a little more careful than the rest.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.deals import Deals, Floats, Structs, measure_contracts, moves_in_hand
from rookhouse.engine import HOLD, PASS, Call
from rookhouse.engine.auction import after_call, legal_calls, open_auction
from rookhouse.kernel.belief.evidence import no_evidence
from rookhouse.kernel.game.auction import AUCTION, OVER_PARTNER
from rookhouse.kernel.game.auction import open_auction as open_in_kernel
from rookhouse.kernel.game.stakes import EDGE, stakes_for
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.rules import Rules

_WORK = 500_000
#: How far a seat's limit strays from the usual, as a share of a hand's points.
LIMIT_NOISE = 0.025


class BidLimits(NamedTuple):
    """A hand's limit is `base + slope * strength`."""

    base: float
    slope: float
    #: Few limits are outside these. A call beyond them says more about the player than the cards.
    lowest: float
    highest: float
    #: How much the leading score grows in a hand, and how far the gap between two scores moves.
    pace: float
    swing: float


@lru_cache(maxsize=64)
def bid_limits_for(rules: Rules) -> BidLimits:
    """The usual limits under these rules. They take about a tenth of a second to find."""
    players, total = rules.players, rules.total_points
    count = _WORK // (players * moves_in_hand(rules))
    deals = Deals(rules, no_evidence(rules), 0, count, _WORK)
    plans = new_plans(players, 0)
    plans["bidder"] = range(players)
    endings, strengths = deals.play(plans), deals.strengths
    taken = np.stack([endings["points"][seat, :, seat] for seat in range(players)], axis=1)
    unusual = strengths - strengths.mean()
    slope = max(0.2 * total, (unusual * taken).mean() / (unusual.var() + 1e-9))
    limits = taken.mean() + slope * unusual
    noise = np.random.default_rng(0).logistic(0, LIMIT_NOISE * total, limits.shape)

    # Every seat in turn deals, and is once bolder and once more careful than the others.
    starts, stretches = np.zeros(2, AUCTION), (0.03 * total, -0.03 * total)
    stakes = [stakes_for(rules, (0,) * players, seat) for seat in range(players)]
    low, high = -0.6 * total, 0.4 * total
    for _ in range(7):
        offset, gain = (low + high) / 2, 0.0
        deals.hands["aggression"] = limits + noise + offset
        for seat in range(players):
            for start in starts:
                open_in_kernel(deals.spec, start, seat)
            ends = deals.finish_auctions(starts, seat, stretches, len(deals))
            edges = measure_contracts(deals.spec, stakes[seat], endings, contracts_of(ends, 0))[
                ..., EDGE
            ]
            gain += (edges[0] - edges[1]).sum()
        bolder = gain > 0 if gain else limits.mean() + offset < rules.lowest_bid
        low, high = (offset, high) if bolder else (low, offset)

    # The last auctions tried stand for how hands go.
    points = np.maximum(0, edges[0]).mean() + endings["points"].mean(axis=(0, 1))[:players].mean()
    lowest, highest = np.quantile(limits + offset, [0.2, 0.98])
    base = taken.mean() + offset - slope * strengths.mean()
    swing = max(edges[0].std(), 0.2 * total)
    return BidLimits(base, slope, lowest, highest, max(0.65 * points, 0.1 * total), swing)


def usual_limits(deals: Deals) -> Floats:
    """How far a sensible player would go with each seat's hand, in each deal."""
    limits = bid_limits_for(deals.rules)
    return limits.base + limits.slope * deals.strengths


def contracts_of(ends: Structs, shot_row: int) -> Structs:
    """Auctions' ends as contracts, for endings with a row for each bidder.

    A moon's row is `shot_row` further on.
    """
    contracts, deals = ends.copy(), ends.shape[1]
    rows = np.maximum(ends[..., 0], 0) + shot_row * ends[..., 2]
    contracts[..., 0] = rows * deals + np.arange(deals)
    return contracts


@lru_cache(maxsize=256)
def limits_shown(rules: Rules, dealer: int, calls: tuple[Call, ...]) -> tuple[Floats, Floats]:
    """The least and the most that each seat's limit can be, by its calls."""
    least, most = np.full(rules.players, -np.inf), np.full(rules.players, np.inf)
    auction = open_auction(rules, dealer)
    for seat, action in calls:
        price = rules.lowest_bid if auction.bidder is None else auction.bid + rules.bid_step
        team, legal = rules.team(seat), legal_calls(rules, auction, seat)
        margin = OVER_PARTNER * rules.total_points * (auction.bidder in team)
        contested = any(s not in team and s not in auction.passed for s in range(rules.players))
        auction = after_call(rules, auction, seat, action)
        if action == PASS:
            if (contested or not margin) and price <= rules.bids[-1]:
                most[seat] = price + margin * (HOLD not in legal)
        elif action == HOLD:
            least[seat], most[seat] = max(least[seat], price), np.inf
        elif PASS in legal or auction.bid > price:
            least[seat], most[seat] = max(least[seat], auction.bid + margin), np.inf
    return least, most
