"""A seat's limit: the highest bid to which it would go. What is usual, and what calls show."""

from functools import lru_cache

import numpy as np

from rookhouse.bots.expert.deals import Deals, Floats
from rookhouse.bots.expert.model import Model
from rookhouse.engine import HOLD, PASS, Call
from rookhouse.engine.auction import after_call, legal_calls, open_auction
from rookhouse.kernel.belief.evidence import no_evidence
from rookhouse.kernel.game.auction import OVER_PARTNER
from rookhouse.rules import Rules

_DEALS = 100


def usual_limits(deals: Deals) -> Floats:
    """For each deal and seat, the limit that the network has learned for that hand, in points."""
    limits: Floats = deals.hands["limit"]
    return limits


@lru_cache(maxsize=1024)
def usual_range(rules: Rules, model: Model) -> tuple[float, float]:
    """Few limits are outside these. A call beyond them says more of the player than the cards."""
    deals = Deals(rules, no_evidence(rules), 0, _DEALS, 10**7, model)
    lowest, highest = np.quantile(usual_limits(deals), [0.2, 0.98])
    return lowest, highest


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
