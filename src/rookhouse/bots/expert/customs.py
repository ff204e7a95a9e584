"""How a table of good players bids under some rules, worked out by playing those rules.

Each seat is taken to stay in up to a limit that grows with the strength of its hand. The limits
are moved until no seat gains by being a little bolder or a little more careful than the rest.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.deals import Deals, Floats, Records, moves_in_hand
from rookhouse.engine import HOLD, PASS, Auction, Call
from rookhouse.engine.auction import after_call, legal_calls, open_auction
from rookhouse.kernel.playout.auction import BIDDING, NOBODY, bid_out
from rookhouse.kernel.playout.evidence import no_evidence
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.policy import new_plans
from rookhouse.kernel.playout.stakes import EDGE, stakes_for
from rookhouse.rules import Rules

_WORK = 500_000
#: As shares of a hand's points: how far a seat's limit strays from the custom, and how far under
#: its limit it must be to raise its partner.
BLUR, OVER_PARTNER = 0.025, 0.06


class Customs(NamedTuple):
    """A hand's limit is `base + slope * strength`."""

    base: float
    slope: float
    #: Few limits are outside these. A call beyond them says more about the player than the cards.
    timid: float
    bold: float
    #: How much the leading score grows in a hand, and how far the gap between two scores moves.
    pace: float
    swing: float


@lru_cache(maxsize=64)
def customs_for(rules: Rules) -> Customs:
    """The customs under these rules. They take about a tenth of a second to find."""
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
    noise = np.random.default_rng(0).logistic(0, BLUR * total, limits.shape)

    # Every seat in turn opens the auction, once bolder and once more careful than the others.
    starts = np.repeat(bidding_after(rules, open_auction(rules, players - 1), 0), 2)
    starts["stretch"] = 0.03 * total * np.array([1, -1])
    stakes = [stakes_for(rules, (0,) * players, seat, total, total) for seat in range(players)]
    ends = np.empty((len(starts), len(deals), 3), np.int64)
    low, high = -0.6 * total, 0.4 * total
    for _ in range(7):
        offset, gain = (low + high) / 2, 0.0
        for seat in range(players):
            starts["seat"] = seat
            bid_out(deals.house, starts, np.ascontiguousarray(limits + noise + offset), ends)
            edges = deals.measure_contracts(stakes[seat], endings, contracts_of(ends, 0))[..., EDGE]
            gain += (edges[0] - edges[1]).sum()
        bolder = gain > 0 if gain else limits.mean() + offset < rules.lowest_bid
        low, high = (offset, high) if bolder else (low, offset)

    # The last auctions tried stand for how hands go.
    points = np.maximum(0, edges[0]).mean() + endings["points"].mean(axis=(0, 1))[:players].mean()
    timid, bold = np.quantile(limits + offset, [0.2, 0.98])
    base = taken.mean() + offset - slope * strengths.mean()
    swing = max(edges[0].std(), 0.2 * total)
    return Customs(base, slope, timid, bold, max(0.65 * points, 0.1 * total), swing)


def bidding_after(rules: Rules, auction: Auction, seat: int) -> Records:
    """An auction after a seat's call, as the kernel's one start."""
    starts = np.zeros(1, BIDDING)
    start, seats = starts[0], range(rules.players)
    start.seat, start.bid, start.shot = seat, auction.bid, auction.moon
    start.bidder = NOBODY if auction.bidder is None else auction.bidder
    if auction.turn is not None and not auction.moon:
        start.still_in = sum(1 << other for other in seats if other not in auction.passed)
    if rules.hold != "never":
        start.may_hold = sum(1 << other for other in seats if not auction.has_called(other, HOLD))
    start.stuck = auction.dealer if rules.all_pass == "dealer-stuck" else NOBODY
    by_bid = rules.moon != "none" and rules.moon_call == "highest-bid"
    start.lowest, start.highest = rules.lowest_bid, rules.bids[-1] - by_bid
    start.raise_by = house_for(rules).stride
    start.over_partner = OVER_PARTNER * rules.total_points
    return starts


def contracts_of(ends: Records, shot_row: int) -> Records:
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
