"""The easy bot: a beginner who knows the rules, likes high cards, and does not count them."""

from random import Random

from rookhouse.bots.auction import plain_bids, somebody_must_open, wants_new_deal
from rookhouse.bots.conventions import BOLDNESS
from rookhouse.bots.hand_value import best_prospect, cards_in_sight
from rookhouse.cards import SUITS, Card
from rookhouse.engine import PASS, Action, View, action_of
from rookhouse.engine.action import REDEAL
from rookhouse.rules import TRUMP


class EasyBot:
    """Names its longest suit, grabs every trick that it can, and sometimes forgets its partner."""

    def __init__(self, bidding: str = "steady") -> None:
        self.bidding = bidding

    def choose(self, view: View, rng: Random) -> Action:
        if len(view.legal) == 1:
            return view.legal[0]
        match view.phase:
            case "auction":
                return _call(view, BOLDNESS[self.bidding])
            case "moon" | "concede":
                return PASS
            case "trump":
                return action_of("trump", _longest_suit(view))
            case "lead":
                return action_of("lead", "self")
            case "name":
                longest = action_of("name", _longest_suit(view))
                return longest if longest in view.legal else view.legal[0]
            case "play":
                return action_of("play", _card(view, rng))
        ranking = view.rules.ranking(view.trump or _longest_suit(view))
        if view.phase == "bury":
            return min(view.legal, key=lambda action: ranking.power[action.card])
        own = view.cards + view.buried
        return max(view.legal, key=lambda call: (call.card not in own, ranking.power[call.card]))


def _call(view: View, boldness: float) -> Action:
    assert view.seat is not None
    rules, bids = view.rules, plain_bids(view)
    if wants_new_deal(view):
        return REDEAL
    if PASS not in view.legal:
        return view.legal[0]
    if view.auction.bidder in rules.team(view.seat):
        return PASS
    prospect = best_prospect(rules, *cards_in_sight(view))
    # A beginner takes a hand full of counters for a good one.
    usual = rules.counter_points * rules.hand_size / len(rules.cards)
    hope = prospect.points + 0.5 * (view.ranking.points(view.cards) - usual)
    if bids and bids[0] <= hope - 0.5 * prospect.spread + boldness * rules.total_points:
        return action_of("bid", max(bid for bid in bids if bid <= max(bids[0], hope / 2)))
    return view.legal[0] if somebody_must_open(view, view.seat, hope) else PASS


def _longest_suit(view: View) -> str:
    def length(suit: str) -> tuple[int, int]:
        powers = [view.ranking.power[card] for card in view.cards if card.suit == suit]
        return len(powers), sum(powers)

    return max(SUITS[view.rules.deck], key=length)


def _card(view: View, rng: Random) -> Card:
    assert view.trick is not None
    ranking, played = view.ranking, view.trick.cards
    cards = sorted((action.card for action in view.legal), key=ranking.power.__getitem__)
    side = [card for card in cards if ranking.suit[card] != TRUMP] or cards
    if not played:
        draws_trump = view.seat == view.auction.bidder and len(view.tricks) < 2
        return cards[-1] if draws_trump else side[-1]
    winner = view.trick.seat_at(ranking.winning(played), view.rules.seats)
    if view.is_partner(winner) and rng.random() < 0.75:
        return max(side, key=ranking.worth.__getitem__) if rng.random() < 0.6 else side[0]
    if beating := [card for card in cards if ranking.winning((*played, card)) == len(played)]:
        trumping = ranking.suit[beating[0]] != ranking.suit[played[0]]
        return beating[0] if trumping or len(played) == view.rules.seats - 1 else beating[-1]
    return min(side, key=ranking.worth.__getitem__) if rng.random() < 0.6 else side[0]
