"""The medium bot's auction, and whether it shoots the moon."""

from itertools import pairwise
from statistics import fmean

from rookhouse.bots.auction import moon_call, plain_bids, somebody_must_open, wants_new_deal
from rookhouse.bots.conventions import commands_trump
from rookhouse.bots.hand_value import Prospect, best_prospect, cards_in_sight, usual_hands
from rookhouse.bots.medium.choice import Choice
from rookhouse.bots.medium.stakes import Stakes
from rookhouse.engine import HOLD, MOON, PASS, Action, View, action_of
from rookhouse.engine.action import REDEAL, SUN

_SHOOT = "Shoot the moon: this hand should take everything"
#: A bid tells a partner that its chance is about even or better, so this is the least.
_ABOUT_EVEN = 0.4
_LONG_SHOT = 0.1


def call(view: View, seat: int, boldness: float) -> Choice:
    """Bid, pass, hold or shoot."""
    rules, auction = view.rules, view.auction
    prospect = _after_listening(view, seat, best_prospect(rules, *cards_in_sight(view)))
    stakes, bids = Stakes(view, seat), plain_bids(view)
    partners_bid = auction.bidder in rules.team(seat)

    if wants_new_deal(view):
        return Choice(REDEAL, "The hand is poor, so ask for a new deal")
    if SUN in view.legal and stakes.sun_pays(prospect, auction.moon and not partners_bid):
        return Choice(SUN, "Shoot the sun: this hand should take every trick")
    shot = moon_call(view)
    otherwise = bids[0] if bids else rules.bids[-1]
    needless = (partners_bid and auction.moon) or (bool(bids) and stakes.wins_game(bids[0]))
    if shot and not needless and stakes.moon_pays(prospect, otherwise):
        return Choice(shot, _SHOOT)
    if PASS not in view.legal:
        return Choice(view.legal[0], "You must bid, so bid as little as you may")
    prospect = prospect._replace(points=prospect.points + boldness * rules.total_points)
    if partners_bid:
        return _over_partner(view, stakes, prospect, bids)
    if bids and (choice := _contest(view, stakes, prospect, bids)):
        return choice
    if somebody_must_open(view, seat, prospect.points):
        return Choice(view.legal[0], "Somebody has to open, and few hands are better")
    if bids and _can_coast(view, seat):
        return Choice(PASS, "You can go out on defence, so do not risk a set")
    return Choice(PASS, "The hand is not worth another bid")


def moon_after_nest(view: View, seat: int) -> Choice:
    """Shoot or not, having seen the nest."""
    prospect = best_prospect(view.rules, *cards_in_sight(view), view.buried)
    stakes, bid = Stakes(view, seat), view.auction.bid
    if stakes.wins_game(bid):
        return Choice(PASS, "Making your bid wins the game, so there is no need for the moon")
    if stakes.moon_pays(prospect, bid) and view.trump in (None, prospect.trump):
        return Choice(MOON, _SHOOT)
    return Choice(PASS, "The moon is not worth the risk")


def _contest(view: View, stakes: Stakes, prospect: Prospect, bids: list[int]) -> Choice | None:
    rules, seat = view.rules, stakes.seat
    chance = prospect.chance(bids[0])
    if _can_coast(view, seat):
        sure = chance > 0.93 and view.auction.bidder is None
        return Choice(action_of("bid", bids[0]), "This bid is safe, and goes out") if sure else None
    if chance > _ABOUT_EVEN and stakes.gain(prospect, bids[0]) > -_cost_of_passing(view, prospect):
        return Choice(_how_much(view, stakes, prospect, bids), "The hand is worth this bid")
    if chance > 0.3 and any(_about_to_go_out(view, rival) for rival in stakes.rivals):
        return Choice(action_of("bid", bids[0]), "They are about to go out, so fight for the bid")
    if chance > _ABOUT_EVEN and rules.go_out_on_bid and view.scores[seat] >= rules.goes_out_at:
        return Choice(action_of("bid", bids[0]), "You must make a bid to go out")
    if chance > _LONG_SHOT and rules.only_bidders_go_out and _can_afford(view, stakes, bids[0]):
        return Choice(action_of("bid", bids[0]), "Only a bid goes out, and you can afford a set")
    return None


def _cost_of_passing(view: View, prospect: Prospect) -> float:
    """What an opponent should gain with the contract. With more sides, the others share it."""
    rules, bidder = view.rules, view.auction.bidder
    cost = 0.1 * rules.total_points
    if bidder is not None:
        # A bidder has one of the better hands, and the more so the worse this one is.
        usual = usual_hands(rules)
        good = usual[-len(usual) // 4 :]
        lacking = fmean(hand.points for hand in usual) - prospect.points
        points = min(rules.total_points, fmean(hand.points for hand in good) + 0.4 * lacking)
        theirs = good[len(good) // 2]._replace(points=points, sweep=0)
        cost = max(0.0, 0.8 * Stakes(view, bidder).gain(theirs, view.auction.bid))
        if not rules.nest_size:
            # With no nest to even hands out, the best is far ahead, and can be pushed higher.
            cost += 0.12 * rules.total_points
    return cost / (len(rules.score_columns) - 1)


def _how_much(view: View, stakes: Stakes, prospect: Prospect, bids: list[int]) -> Action:
    """The next bid, unless more scores more, or a strong hand can spare everyone the creeping."""
    rules = view.rules
    enough = next((bid for bid in bids if stakes.goes_out(bid)), bids[-1])
    bids = [bid for bid in bids if bid <= enough]
    if rules.made_bid_scores == "bid":
        likely = [bid for bid in bids if prospect.chance(bid) > 0.5] or bids[:1]
        return action_of("bid", max(likely, key=lambda bid: stakes.gain(prospect, bid)))
    # Where bids go up a point or two at a time, a few of those make one step.
    stride = view.auction.bid + rules.total_points // 40
    easy = min(prospect.points - 2 * prospect.spread, rules.total_points / 2) * _is_strong(view)
    fair = [bid for bid in bids if bid <= easy or (bid <= stride and prospect.chance(bid) > 0.7)]
    return action_of("bid", max(fair, default=bids[0]))


def _is_strong(view: View) -> bool:
    """Whether a hand is among the best quarter, and has the Rook or the top card of a suit."""
    usual, points = usual_hands(view.rules), best_prospect(view.rules, *cards_in_sight(view)).points
    tops = (run[0] for run in view.ranking.suits.values() if run)
    return points >= usual[-len(usual) // 4].points and any(top in view.cards for top in tops)


def _over_partner(view: View, stakes: Stakes, prospect: Prospect, bids: list[int]) -> Choice:
    rules, unopposed = view.rules, view.auction.passed.issuperset(stakes.rivals)
    chance = prospect.chance(bids[0]) if bids else 0.0
    last_word = unopposed or HOLD not in view.legal or rules.hold == "until-partner-passes"
    if last_word and chance > 0.55 and commands_trump(view) and not _raised_partner(view):
        return Choice(action_of("bid", bids[0]), "Your own trumps are too good to leave unnamed")
    if unopposed or not bids:
        return Choice(PASS, "Do not bid against your partner")
    if HOLD in view.legal and chance > 0.55:
        return Choice(HOLD, "Hold, to stay in without raising your partner")
    may_drop_out = _can_coast(view, stakes.seat) or stakes.goes_out(view.auction.bid)
    if chance > 0.8 and rules.pass_is_final and not may_drop_out:
        return Choice(action_of("bid", bids[0]), "The hand is too good to drop out with")
    return Choice(PASS, "Leave the bid to your partner")


def _raised_partner(view: View) -> bool:
    """Whether this seat has bid over its partner already, and so has said its piece."""
    bidders = [seat for seat, action in view.auction.calls if action.verb == "bid"]
    return any(by == view.seat and view.is_partner(over) for over, by in pairwise(bidders))


def _after_listening(view: View, seat: int, prospect: Prospect) -> Prospect:
    """Those who bid have more than their share of the good cards, and those who pass less."""
    rules, auction = view.rules, view.auction
    if rules.sides == "called":
        return prospect  # Any of them may turn out to be the partner.
    bidders = {by for by, action in auction.calls if action.verb != "pass"}
    news = 0.0
    for other in range(rules.players):
        if other == seat:
            continue
        if other in bidders:
            news += 0.15 if other in rules.team(seat) else -0.075
        elif other in auction.passed:
            news += -0.05 if other in rules.team(seat) else 0.075
    return prospect._replace(points=prospect.points + news * prospect.spread)


def _about_to_go_out(view: View, seat: int) -> bool:
    """Whether a seat is ahead of this one, and would win by making the next bid."""
    assert view.seat is not None
    score, bid = view.scores[seat], max(view.auction.bid, view.rules.lowest_bid)
    return score + bid >= view.rules.goes_out_at and score > view.scores[view.seat]


def _can_afford(view: View, stakes: Stakes, bid: int) -> bool:
    """Whether, after a set, this seat would still lead, and still go out with its next bid."""
    left, rival = view.scores[stakes.seat] - bid, max(view.scores[seat] for seat in stakes.rivals)
    return left + bid >= view.rules.goes_out_at and left > rival + view.rules.total_points


def _can_coast(view: View, seat: int) -> bool:
    """Whether a defender's few points would win, even if the bidder took all the rest."""
    rules, score = view.rules, view.scores[seat]
    rival = max(view.scores[side[0]] for side in rules.score_columns if seat not in side)
    near = rules.goes_out_at - score <= rules.total_points / 6
    return near and rival + rules.total_points < rules.goes_out_at and not rules.only_bidders_go_out
