"""A seat's limit: the highest bid to which it would go. What is usual, and what calls show."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.deals import Deals, Floats
from rookhouse.bots.expert.model import Model
from rookhouse.engine import HOLD, PASS, Call
from rookhouse.engine.auction import after_call, legal_calls, open_auction
from rookhouse.kernel.belief.evidence import no_evidence
from rookhouse.kernel.game.auction import OVER_PARTNER
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.rules import Rules

_DEALS = 128
#: The share of the points gained by naming trump after the nest, which learned limits allow for.
_LATE_TRUMP = 0.02


class Usual(NamedTuple):
    """How the limits of dealt hands lie under some rules, in points."""

    #: How much more a bidder takes than the network thinks. It is large under rules new to it.
    shift: float
    #: Few limits are outside these. A call beyond them says more of the player than of the cards.
    lowest: float
    highest: float
    limits: Floats


def usual_limits(deals: Deals) -> Floats:
    """For each deal and seat, the highest bid to which a sensible player would go, in points."""
    limits: Floats = deals.hands["limit"] + usual_for(deals.rules, deals.model).shift
    return limits


@lru_cache(maxsize=1024)
def usual_for(rules: Rules, model: Model) -> Usual:
    """From a few hundred playouts, without the GIL."""
    deals = Deals(rules, no_evidence(rules), 0, _DEALS, 10**7, model)
    plans, seats = new_plans(rules.players, 0), np.arange(rules.players)
    plans["bidder"] = seats
    taken = deals.play(plans)["points"][seats, :, seats].mean()
    shift = taken - (deals.hands["strength"].mean() + _LATE_TRUMP) * rules.total_points
    limits = deals.hands["limit"].ravel() + shift
    lowest, highest = np.quantile(limits, [0.2, 0.98])
    return Usual(shift, lowest, highest, limits)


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
