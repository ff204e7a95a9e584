"""Why to make a call in the auction. Each sentence is made from the figures that chose the call."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rookhouse.cards import SUITS
from rookhouse.coach.words import percent
from rookhouse.engine import HOLD, PASS, Action, View
from rookhouse.engine.action import CONCEDE, REDEAL, SUN
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP
from rookhouse.rules.words import suit_word

if TYPE_CHECKING:
    from rookhouse.bots.expert.prospects import Bidding

PASSING_COSTS = "passing would cost you more"
_PARTNERS = "The bid is your partner's, and raising it would only make it harder to make"
_HOLDING = "The bid is your partner's, and a hold keeps you in without raising it"


def call_reason(view: View, bidding: Bidding) -> str:
    """For the expert's call. It has no last full stop."""
    call, hand = bidding.call, bidding.hand
    if call == REDEAL:
        return plain_reason(view, call)
    if is_moon(view.rules, call):
        moon = f"The chance of the moon is {percent(hand.moon.mean)}"
        if call == SUN:
            sun = next(option for option in bidding.options if option.action == SUN)
            moon = f"The chance of the sun is {percent(sun.made.mean)}"
        return ". ".join(filter(None, (moon, moon_odds(bidding.shooting, shoot=True))))
    bid = next((each.amount for each in (call, *view.legal) if each.verb == "bid"), None)
    if bid is None or call == HOLD or bidding.motive == "partners_bid":
        return plain_reason(view, call)
    chance = f"Your chance of making {bid} is {percent(hand.chance(bid).mean)}"
    team, still_in = view.rules.team(view.seat or 0), set(range(view.rules.players))
    still_in -= {view.seat, *view.auction.passed}
    instead = "passing" if still_in.issubset(team) else "defending"
    match bidding.motive:
        case "forced":
            return f"You may not pass. {chance}"
        case "sacrifice":
            return f"{chance}. This is a sacrifice: {sacrifice_reason(view, bidding)}"
        case "jump":
            return f"{chance}, and a jump shows {_shown_by_jump(view)}"
        case "better_trump":
            return f"{chance}, and such trumps are worth taking the bid from your partner"
        case "staying_in":
            return f"{chance}. You cannot hold, and the hand is too good to drop out with"
        case "must_open":
            return f"{chance}. Hands keep being thrown in, so somebody has to open"
        case "too_risky":
            return f"{chance}, which is not worth the risk of a set{_no_sacrifice(view)}"
        case "weak_hand" if still_in.isdisjoint(team):
            weak = "the hand is weak, and leaves too much to luck"
            return f"{chance}, but {weak}{_no_sacrifice(view)}"
        case "weak_hand":
            return f"{chance}, but the hand is weak, and a bid would promise more than you hold"
        case "coast":
            return f"{chance}, but you can go out on defence, without the risk of a set"
        case "defend" if any(o.cost.mean <= 0 for o in bidding.options if o.action.verb == "bid"):
            return f"{chance}, but {instead} does about as well, without the risk of a set"
        case "defend":
            odds = _odds(bidding, PASS, "by passing", "by bidding")
            return f"{chance}, but {instead} does better" + f": {odds}" * bool(odds)
    if hand.chance(bid).mean < 0.495:
        if any(each.cost.mean <= 0 for each in bidding.options if each.action == PASS):
            return f"{chance}, but passing does no better"
        odds = _odds(bidding, call, "this way", "by passing")
        return f"{chance}, but {PASSING_COSTS}" + f": {odds}" * bool(odds)
    return chance


def _no_sacrifice(view: View) -> str:
    """A sentence to add to a pass that may let the game end."""
    rules, auction = view.rules, view.auction
    if auction.bidder is None or view.scores[auction.bidder] + auction.bid < rules.goes_out_at:
        return ""
    danger = f"Making {auction.bid} takes the bidder to the target"
    return f". {danger}, but a sacrifice shows no clear gain"


def sacrifice_reason(view: View, bidding: Bidding) -> str:
    """Why a bid that may well be set is worth making."""
    who = "they go" if len(view.rules.score_columns) == 2 else "another player goes"
    why = f"{who} out by making a bid, and taking it away may keep the game alive"
    odds = bidding.motive == "sacrifice" and _odds(bidding, bidding.call, "this way", "by passing")
    return f"{why}. Y{odds[1:]}" if odds else why


def moon_odds(winning: tuple[float, float] | None, shoot: bool) -> str:
    """The chances of winning the game with and without a moon, if they show why."""
    if winning is None:
        return ""
    shot, other = map(percent, winning)
    if shot == other or (winning[0] > winning[1]) != shoot:
        return ""
    return f"You win the game {shot} of the time if you shoot, and {other} if you do not"


def plain_reason(view: View, call: Action) -> str:
    """What can be said of a call without figures."""
    bidder, bids = view.auction.bidder, [each.amount for each in view.legal if each.verb == "bid"]
    if call == HOLD:
        return _HOLDING
    if call == REDEAL:
        return "The rules let you throw in so poor a hand, and a new one promises more"
    if call == CONCEDE:
        return "The bid is unlikely to be made, and this way the defenders score nothing"
    if view.phase == "concede":
        return f"Giving up is a sure set, and playing gives {view.auction.bid} its chance"
    if is_moon(view.rules, call):
        return f"The hand is worth the risk of the {'sun' if call == SUN else 'moon'}"
    if view.phase == "moon":
        return "The moon is not worth the risk"
    if call != PASS:
        return f"The hand is worth {call.amount}" if PASS in view.legal else "You may not pass"
    if not bids:
        return "There is no higher bid"
    if bidder is not None and view.is_partner(bidder):
        return _PARTNERS
    return f"To stay in you would have to promise {bids[0]}, and a set costs you that"


def _shown_by_jump(view: View) -> str:
    """A hand with no top card is strong only by its length."""
    rules = view.rules
    runs = [rules.ranking(suit).suits[TRUMP] for suit in SUITS[rules.deck]]
    tops = {run[0] for run in runs} | {
        run[0] for s, run in view.ranking.suits.items() if s != TRUMP
    }
    long = any(2 * sum(card in view.cards for card in run) >= rules.hand_size for run in runs)
    return f"a long {suit_word(rules)}" if long and tops.isdisjoint(view.cards) else "a strong hand"


def _odds(bidding: Bidding, call: Action, this: str, that: str) -> str:
    """The chances of winning the game with a call and with its opposite, if they show why."""
    winning = {option.action: option.winning.mean for option in bidding.options}
    bids = (action for action in winning if action.verb == "bid")
    opposite = min(bids, key=lambda bid: bid.amount) if call == PASS else PASS
    ours, other = winning[call], winning.get(opposite, 1)
    if ours <= other or percent(ours) == percent(other):
        return ""
    return f"you win the game {percent(ours)} of the time {this}, and {percent(other)} {that}"
