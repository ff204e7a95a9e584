"""Whole hands of the engine that one seat cannot tell from the true one."""

from collections.abc import Iterable, Iterator
from itertools import islice
from random import Random

import numpy as np
from numpy.typing import NDArray

from rookhouse.cards import Card
from rookhouse.engine import MOON, PASS, Action, Deal, Hand, View, action_of
from rookhouse.engine.action import CONCEDE
from rookhouse.engine.steps import is_shown_if_buried
from rookhouse.engine.view import view_of
from rookhouse.errors import RookError
from rookhouse.kernel.belief.evidence import hidden_piles
from rookhouse.kernel.belief.sampler import ASIDE, PILES, count_ways, deal_hidden, hide
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.scratch import new_scratch
from rookhouse.kernel.structs import Struct
from rookhouse.rules import TRUMP

_BATCH, _MOST_TRIES = 1024, 5000


def sample_deals(view: View, count: int = 1, seed: int = 0) -> list[Hand]:
    """Hands, played as far as the true one, that would each give a seat this very view.

    The hidden cards are dealt evenly, wherever the rules and the voids shown allow them. What the
    calls and the play merely suggest does not count. The same view and seed give the same hands.

    >>> from rookhouse import Game, load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> {set(hand.held[0]) == set(game.hand.held[0]) for hand in sample_deals(game.view(0), 5)}
    {True}
    """
    if not isinstance(view, View):
        raise RookError("Deals are sampled from what one seat knows: pass `game.view(seat)`")
    if count < 0:
        raise RookError(f"The count of deals must be 0 or more, not {count}")
    rng, placings, hands = Random(seed), _placings(view, abs(seed)), []
    for _ in range(count):
        # The engine has the last word, on misdeals and on what the bidder could bury or call.
        tries = (_replay(view, *_undo(view, piles, rng)) for piles in islice(placings, _MOST_TRIES))
        if (hand := next(filter(None, tries), None)) is None:
            raise RookError("No deal was found that gives this view")
        hands.append(hand)
    return hands


@njit
def _deal_evenly(
    hidden: Struct, ways: NDArray[np.float64], scratch: Struct, dealt: NDArray[np.int64]
) -> None:
    if not ways[0]:
        count_ways(hidden, ways)
    for row in range(len(dealt) if ways[-1] else 0):
        deal_hidden(hidden, ways, scratch)
        for pile in range(PILES):
            dealt[row, pile] = hidden.dealt[pile]


def _steps_done(view: View) -> tuple[str, ...]:
    steps = view.rules.bidder_steps
    begun = view.phase != "auction" and view.auction.bidder is not None
    if begun and view.phase == "over" and not view.tricks:
        return steps[: steps.index("concede") + 1]
    return steps[: len(steps) - len(view.steps_left)] if begun else ()


def _kept_from_burial(view: View) -> set[Card]:
    """The cards that the bidder could bury only once there were no others."""
    limits, begun = view.rules.burying_for(view.trump), "bury" in _steps_done(view)
    return set(view.rules.cards) - limits.free - limits.spare if begun else set()


def _placings(view: View, seed: int) -> Iterator[list[list[Card]]]:
    """Without end: the hidden cards of each seat, and those in nobody's hand."""
    rules, done, bidder = view.rules, _steps_done(view), view.auction.bidder or 0
    bits = {card: place for place, card in enumerate(rules.cards)}
    hidden, ways = hide(*hidden_piles(view, bits))
    scratch, dealt = new_scratch(seed), np.zeros((_BATCH, PILES), np.int64)
    limits, ranking, said = rules.burying_for(view.trump), view.ranking, view.announced

    def mask(cards: Iterable[Card]) -> int:
        return sum(1 << bits[card] for card in cards)

    kept, first, known = (
        mask(_kept_from_burial(view)) * view.nest_taken,
        mask(limits.first),
        mask(view.buried),
    )
    trumps, counters = mask(ranking.suits[TRUMP]), mask(filter(ranking.worth.__getitem__, bits))
    # A card that the bidder has played is one that they kept.
    plays = (play for trick in view.tricks_so_far for play in trick.plays(rules.seats))
    played = mask(card for seat, card in plays if seat == bidder)
    spare = rules.nest_size * ("bury" in view.steps_left or "bury" in done[: _nest_step(view)])
    while True:
        _deal_evenly(hidden, ways, scratch, dealt)
        # Far cheaper than a replay: a bidder who buried a counter had run out of other cards.
        buried = dealt[:, ASIDE] | known
        fits = dealt[:, ASIDE] & kept == 0
        if limits.spares and view.nest_taken:
            fits &= np.bitwise_count(buried & mask(limits.spare)) <= limits.spares
        fits |= np.bitwise_count((dealt[:, bidder] | played) & first) <= spare
        if said and said.trumps:
            fits &= np.bitwise_count(buried & trumps) == said.trumps
        if said and said.points:
            fits &= buried & counters != 0
        for piles in (dealt[fits] if fits.any() else dealt[:1]).tolist():
            yield [[card for card, bit in bits.items() if pile >> bit & 1] for pile in piles]


def _nest_step(view: View) -> int:
    return view.rules.bidder_steps.index("nest")


def _undo(view: View, piles: list[list[Card]], rng: Random) -> tuple[Deal, set[Card]]:
    """A deal, and the cards buried, that leave the hidden cards in these piles."""
    rules, done, counters = view.rules, _steps_done(view), _kept_from_burial(view)
    hands, aside = piles[: rules.seats], rng.sample(piles[ASIDE], len(piles[ASIDE]))
    if view.seat is not None:
        hands[view.seat] += view.cards
    for trick in view.tricks_so_far:
        for seat, card in trick.plays(rules.seats):
            hands[seat].append(card)
    # Before the nest is taken, the cards aside are its own and any buried unseen.
    aside.sort(key=lambda card: (is_shown_if_buried(rules, view.ranking, card), card in counters))
    unseen = done.count("bury") - len(view.buried)
    buried, nest = [*view.buried, *aside[:unseen]], [*aside[unseen:], *view.nest]
    if done:
        cards, blind = hands[view.auction.bidder or 0], "bury" in done[: _nest_step(view)]
        if view.nest_taken:
            pool = [card for card in cards + buried * (not blind) if card not in view.nest]
            # What the bidder could not have held before the nest came from it.
            late = set(() if rules.call_own_card else view.called)
            if blind and (forced := counters.intersection(buried)):
                limits = rules.burying_for(view.trump)
                late |= set(pool) - counters
                if limits.forced == "trumps-first" and forced - limits.trumps:
                    late |= limits.trumps
            pool = sorted(rng.sample(pool, len(pool)), key=lambda card: card not in late)
            nest = [*pool[: rules.nest_size - len(view.nest)], *view.nest]
        cards[:] = [card for card in cards + buried if card not in nest]
    dealt = [*map(rules.ranking().sort, hands)]
    if dummy := rules.dummy_seat:
        plays = (play for trick in view.tricks_so_far for play in trick.plays(rules.seats))
        top = [card for seat, card in plays if seat == dummy]
        rest = [card for card in dealt[dummy] if card not in top]
        dealt[dummy] = (*top, *rng.sample(rest, len(rest)))
    return Deal(tuple(dealt), tuple(nest)), set(buried)


def _replay(view: View, deal: Deal, buried: set[Card]) -> Hand | None:
    """The hand that the moves seen lead to from a deal, if it gives the view."""
    rules, tricks, called = view.rules, view.tricks_so_far, iter(view.called)
    misdealt = any(rules.is_misdeal(held, deal.nest) for held in deal.hands[: rules.players])
    if misdealt or any(len(held) != rules.hand_size for held in deal.hands):
        return None
    moves: list[Action | None] = [action for _, action in view.auction.calls]
    for step in _steps_done(view):
        if step == "moon":
            moves.append(MOON if view.auction.moon else PASS)
        elif step in ("trump", "call"):
            moves.append(action_of(step, next(called) if step == "call" else view.trump or ""))
        elif step == "concede":
            moves.append(CONCEDE if view.phase == "over" and not tricks else PASS)
        elif step == "lead":
            given = tricks[0].leader != view.auction.bidder and rules.lead_given_to
            moves.append(action_of(step, given or "self"))
        elif step == "bury":
            moves.append(None)
    for trick in tricks:
        plays = [action_of("play", card) for card in trick.cards]
        moves += [plays[0], action_of("name", trick.named), *plays[1:]] if trick.named else plays
    hand = Hand.dealt(rules, view.auction.dealer, deal)
    for move in moves:
        legal = hand.legal()
        move = move or next((a for a in legal if a.verb == "discard" and a.card in buried), None)
        if move is None or move not in legal:
            return None
        hand = hand.after(move)
    same = (
        view_of(hand, view.seat, view.scores, view.results, view.winners).beside(played=view.played)
        == view
    )
    return hand if same else None
