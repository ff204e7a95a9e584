"""What the bots agree on in the auction: which bids are plain, and when somebody must open."""

from bisect import bisect
from itertools import takewhile

from rookhouse.bots.hand_value import best_prospect, cards_in_sight, usual_hands
from rookhouse.engine import MOON, Action, View, action_of
from rookhouse.engine.action import REDEAL

#: Where bids may go up by less, a bot still raises by 5, or by this part of a hand's few points.
_USUAL_RAISE, _RAISES_IN_A_HAND = 5, 20


def plain_bids(view: View) -> list[int]:
    """The legal bids that do not shoot the moon, less the raises so small that they waste time."""
    rules, shot = view.rules, moon_call(view)
    bids = [action.amount for action in view.legal if action.verb == "bid" and action != shot]
    if view.auction.bidder is None:
        return bids
    steps = max(1, min(_USUAL_RAISE, rules.total_points // _RAISES_IN_A_HAND) // rules.bid_step)
    return bids[steps - 1 :] or bids[-1:]


def somebody_must_open(view: View, seat: int, points: float) -> bool:
    """Whether to open on a hand that is not worth it, so that a game with steep bids moves on.

    The leader leaves it to the others, whose sets then bring the game to an end.
    """
    rules, scores = view.rules, view.scores
    if view.auction.bidder is not None or rules.all_pass == "dealer-stuck":
        return False
    thrown_in = sum(1 for _ in takewhile(lambda result: result is None, reversed(view.results)))
    if scores[seat] == max(scores) > min(scores) and not rules.only_bidders_go_out:
        return False
    usual = [hand.points for hand in usual_hands(rules)]
    return bisect(usual, points) / len(usual) >= 1 - (1.3 + thrown_in) / rules.players


def wants_new_deal(view: View) -> bool:
    """Whether to ask for one: with a poor hand that has no long suit to make up for it."""
    if REDEAL not in view.legal:
        return False
    usual = usual_hands(view.rules)
    return best_prospect(view.rules, *cards_in_sight(view)).points < usual[len(usual) // 2].points


def moon_call(view: View) -> Action | None:
    rules = view.rules
    shot = action_of("bid", rules.bids[-1]) if rules.top_bid_is_moon else MOON
    return shot if shot in view.legal else None
