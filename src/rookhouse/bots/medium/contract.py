"""The medium bidder's steps: burying, naming trump, calling a partner, and who leads."""

from rookhouse.bots.hand_value import Holding, best_prospect, cards_in_sight
from rookhouse.bots.medium.stakes import Stakes
from rookhouse.cards import Card
from rookhouse.engine import PASS, Action, View, action_of
from rookhouse.engine.action import CONCEDE
from rookhouse.rules import TRUMP


def name_trump(view: View) -> Action:
    """The trump that the hand was buried for."""
    return action_of("trump", intended_trump(view))


def intended_trump(view: View) -> str:
    """The trump named, or the one to name. It is worked out afresh, so a restart cannot lose it."""
    if view.trump is not None:
        return view.trump
    rules, (cards, to_come) = view.rules, cards_in_sight(view)
    planned = best_prospect(rules, cards.union(view.buried), to_come).trump
    if not view.buried:
        return planned
    # A person who asks for a hint may have buried for another trump.
    now = best_prospect(rules, cards, to_come, view.buried)
    kept = Holding(rules, planned, cards, view.buried, to_come).prospect()
    buried_trumps = any(rules.ranking(planned).suit[card] == TRUMP for card in view.buried)
    return now.trump if buried_trumps or now.tricks > kept.tricks + 2 else planned


def bury(view: View) -> Action:
    """The card that the hand misses least."""
    rules, holding = view.rules, _holding(view)
    ranking, trick = holding.ranking, rules.total_points / rules.hand_size
    # The chance that buried counters come home.
    chances = {"bidders": 1.0, "last-trick": 0.45 + 0.45 * holding.control}
    safe = chances.get(rules.buried_go_to, 0.0)
    can_trump = holding.trump_length >= 2

    def losers(suit: str) -> list[Card]:
        run = holding.suits[suit]
        return [card for card in run[holding.top_cards(run) :] if card in holding.cards]

    def cost(card: Card) -> tuple[bool, float]:
        suit = ranking.suit[card]
        run, weak = holding.suits[suit], losers(suit)
        rest = [other for other in run if other != card]
        lost = trick * (holding.suit_tricks(suit, run) - holding.suit_tricks(suit, rest))
        if card in weak:
            # A losing counter that stays in hand is saved less than half the time.
            lost += ranking.worth[card] * (0.45 - safe)
            if can_trump and len(weak) <= view.steps_left.count("bury"):
                lost -= 0.5 * trick / len(weak)
        else:
            lost += 0.5 * trick + ranking.worth[card] * (1 - safe)
        return suit == TRUMP or card in view.called, lost + ranking.power[card] * trick / 200

    return min(view.legal, key=lambda action: cost(action.card))


def call_partner(view: View) -> Action:
    """The best card that the hand lacks, or one of its own to play alone."""
    holding, legal = _holding(view), [action.card for action in view.legal]
    ranking, own = holding.ranking, holding.cards.union(view.buried)
    mine = [card for card in ranking.sort(legal) if card in own]
    lacking = [card for card in ranking.sort(legal) if card not in own]
    if mine and (not lacking or _better_alone(view)):
        return action_of("call", mine[0])
    if ranking.suit[lacking[0]] == TRUMP:
        return action_of("call", lacking[0])

    def use(card: Card) -> tuple[int, int]:
        run = holding.suits[ranking.suit[card]]
        return -run.index(card), len(holding.cards.intersection(run))

    return action_of("call", max(lacking, key=use))


def play_or_give_up(view: View) -> Action:
    """Give up only where the defenders' points would cost more than the small chance is worth."""
    assert view.seat is not None
    stakes = Stakes(view, view.seat)
    return CONCEDE if stakes.giving_up_pays(_holding(view).prospect(), view.auction) else PASS


def choose_leader(view: View) -> Action:
    """Keep the lead, unless there is nothing to do with it."""
    holding = _holding(view)
    tops = [run[0] for run in holding.suits.values() if run]
    if holding.trump_length >= 3 or not holding.cards.isdisjoint(tops):
        return action_of("lead", "self")
    return view.legal[-1]


def _better_alone(view: View) -> bool:
    """Whether keeping the whole score is worth the points and the safety that a partner brings."""
    assert view.seat is not None
    bid, single = view.auction.bid, _holding(view, alone=True).prospect()
    if view.auction.moon or single.chance(bid) < 0.9:
        return False
    together = Stakes(view, view.seat).gain(_holding(view).prospect(), bid)
    return Stakes(view, view.seat, alone=True).gain(single, bid) > together


def _holding(view: View, alone: bool = False) -> Holding:
    cards, to_come = cards_in_sight(view)
    return Holding(view.rules, intended_trump(view), cards, view.buried, to_come, alone)
