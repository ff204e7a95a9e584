"""Which card to play."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rookhouse.bots.conventions import conceding_cards, looks_wasteful, settling_cards
from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.deals import Deals, Floats
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import CONVENTION_BONUS, SuccessiveHalving, Verdict
from rookhouse.bots.memory import Memory
from rookhouse.cards import ROOK, Card
from rookhouse.engine import Action, View
from rookhouse.kernel.game.special_scores import shot_of
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.kernel.network.policy import score_moves
from rookhouse.rules import TRUMP

#: The share of a hand's points that a unit of the network's score is worth, and the most units.
_PER_SCORE, _MOST_SCORE = 0.015, 8
#: The share that a card which looks wasteful must gain, so that noise alone never picks one.
_WASTE = 0.01
#: Also as shares: how much more is expected of the book's card, and what the expert gives up to
#: lead trumps as partners do, and to bring in counters that are there for the taking.
_BY_THE_BOOK, _DRAWING, _IN_THE_HAND = 0.01, 0.05, 0.03
#: And to make or set the bid for certain, where playouts that miss a danger see no difference.
_SETTLING = 0.25
#: Below this budget, more playouts are worth more than weighing each card that the others played.
_REPLAY_BUDGET = 100_000


def search_cards(request: Request) -> Verdict:
    """Play each card out in deals that fit what the seat has seen."""
    view, budget = request.view, request.work
    rules, auction, moves = view.rules, view.auction, sum(view.card_counts)
    evidence, stakes = evidence_and_stakes(view, request.model)
    quick = evidence.seen.trusts_inference = request.budget < _REPLAY_BUDGET
    count = budget // ((3 if quick else 4) * moves)
    deals = Deals(rules, evidence, request.seed, count, budget // 2, request.model)

    priors = _priors(view, deals)
    groups = [
        sorted(group, key=lambda action: (action != request.book, -priors[action]))
        for group in _equals(view)
    ]
    scores = np.array([np.logaddexp.reduce([priors[a] for a in group]) for group in groups])
    expected = _PER_SCORE * np.maximum(scores - scores.max(), -_MOST_SCORE)
    expected += _BY_THE_BOOK * np.array([request.book in group for group in groups])
    bonus = np.array([_convention_bonus(request, group[0]) for group in groups])
    for cards, worth in ((settling_cards(view), _SETTLING), (conceding_cards(view), -_IN_THE_HAND)):
        bonus += worth * np.array([group[0].card in cards for group in groups])
    plans = new_plans(len(groups), auction.bidder or 0, auction.moon, auction.bid)
    plans["card"] = [rules.cards.index(group[0].card) for group in groups]

    def measure(alive: NDArray[np.intp], start: int, stop: int) -> Floats:
        endings = deals.play(plans[alive], start, stop)
        return deals.measure(stakes, endings, auction.bid, shot_of(auction))

    halving = SuccessiveHalving(deals, rules.total_points, expected, bonus)
    keep = [n for n, group in enumerate(groups) if any(way[0] in group for way in request.also)]
    halving.run(measure, (budget - deals.work) // moves, keep, request.thorough)
    best = halving.best
    order = sorted(range(len(groups)), key=lambda number: number != best)
    return Verdict(halving, [(number, (action,)) for number in order for action in groups[number]])


def _convention_bonus(request: Request, action: Action) -> float:
    """What a card is worth for being the one that a partner expects.

    A bidder draws trump from the top, and nobody draws trumps that only a partner can have.
    """
    view, by_the_book = request.view, action == request.book
    assert view.seat is not None
    assert view.trick is not None
    if not view.trick.cards and view.ranking.suit[action.card] == TRUMP:
        memory = Memory(view, view.seat)
        if memory.out[TRUMP] and all((seat, TRUMP) in memory.voids for seat in memory.enemies):
            return -_DRAWING * 2 * (not by_the_book)
        from_the_top = memory.out[TRUMP] and memory.higher_out(action.card) <= 1
        if by_the_book and from_the_top and view.seat == memory.bidder:
            return _DRAWING
    cards = (*view.trick.cards, action.card)
    if 1 < len(cards) < view.rules.seats and not by_the_book and _feeds_the_call(view, cards):
        return -_DRAWING * 2
    if by_the_book and len(cards) == view.rules.seats and view.ranking.points(cards):
        winner = view.trick.seat_at(view.ranking.winning(cards), view.rules.seats)
        if view.is_partner(winner):
            return _IN_THE_HAND
    if not by_the_book and looks_wasteful(view, action.card):
        return -_WASTE
    return CONVENTION_BONUS * by_the_book


def _feeds_the_call(view: View, cards: tuple[Card, ...]) -> bool:
    """Whether a defender follows with a counter that a called card, still to come, would take."""
    ranking, card = view.ranking, cards[-1]
    if not view.called or not ranking.worth[card] or ranking.suit[card] != ranking.suit[cards[0]]:
        return False
    assert view.seat is not None
    memory = Memory(view, view.seat)
    return not memory.bidding_side and any(
        ranking.suit[called] == ranking.suit[card] and ranking.power[called] > ranking.power[card]
        for called in memory.called_out
    )


def _priors(view: View, deals: Deals) -> dict[Action, float]:
    """The network's score for each legal card. It looks at nothing hidden, so any deal will do."""
    world, scratch, cards = deals.samples[0].world, deals.scratch, view.rules.cards
    score_moves(deals.spec, deals.network, world, scratch, 0)
    places = deals.spec.tables[world.trump].card_at[scratch.moves[: scratch.choices]]
    scores = {cards[place]: score for place, score in zip(places, scratch.scores, strict=False)}
    return {action: float(scores[action.card]) for action in view.legal}


def _equals(view: View) -> list[list[Action]]:
    """The legal cards, in groups that count the same and have no live card between them."""
    ranking, legal = view.ranking, {action.card: action for action in view.legal}
    gone = {*view.buried, *(card for trick in view.tricks for card in trick.cards)}
    groups: list[list[Action]] = []
    for suit in ranking.suits.values():
        live = [card for card in suit if card not in gone]
        for before, card in pairwise([None, *live]):
            if card not in legal:
                continue
            if before not in legal or before is None or _differ(view, before, card):
                groups.append([])
            groups[-1].append(legal[card])
    return groups


def _differ(view: View, *pair: Card) -> bool:
    ranking = view.ranking
    traits = {(ranking.worth[c], c in ranking.any_time, c in view.called) for c in pair}
    return len(traits) > 1 or (ranking.rook_is_wild and ROOK in pair)
