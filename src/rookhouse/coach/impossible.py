"""Refuses, by name, what a seat knows cannot have happened."""

import re
from collections.abc import Sequence
from itertools import combinations

from rookhouse.cards import Card
from rookhouse.coach.words import done
from rookhouse.engine import Action, Hand, View
from rookhouse.engine.knowledge import (
    cards_out,
    count_aside,
    failures_to_follow,
    may_be_aside,
    may_hold,
)
from rookhouse.engine.refusal import refusal
from rookhouse.engine.steps import Announced, is_shown_if_buried, partner_of
from rookhouse.errors import IllegalActionError
from rookhouse.rules import TRUMP
from rookhouse.rules.words import the
from rookhouse.text import capitalised, counted, listed

_OF_ANOTHER = {"You": "They", "you": "they", "your": "their"}


def check_action(hand: Hand, view: View, action: Action, names: Sequence[str]) -> None:
    """Raise unless the seat to move could have done this. `view` is seat 0's."""
    seat = hand.turn
    assert seat is not None
    if seat and hand.phase == "play":
        cause = _why_not_held(view, seat, action.card, names)
    elif action in hand.legal():
        return
    elif hand.phase == "play" and action.card in view.cards:
        could = listed((the(legal.card) for legal in view.legal), "or")
        cause = f"{refusal(hand, action)}, with {could}"
    elif hand.phase == "play":
        cause = _where_seen(view, action.card, names) or "It is not among your cards"
    else:
        cause = refusal(hand, action)
        if seat:
            cause = re.sub(r"\b(You|you|your)\b", lambda word: _OF_ANOTHER[word[0]], cause)
    if cause:
        deed = done(view, (action,)).replace("gave", "given")
        raise IllegalActionError(f"{names[seat]} cannot have {deed}. {cause}")


def check_partner(view: View, seat: int, names: Sequence[str]) -> None:
    """Raise unless a seat could be the partner that the bidder gave the first lead to."""
    bidder, rules = view.auction.bidder or 0, view.rules
    if not view.called:
        partner = partner_of(rules, bidder, (), ())
        cause = None if seat == partner else f"The bidder can give it only to {names[partner]}"
    elif seat:
        where = _why_not_held(view, seat, view.called[0], names)
        cause = where and f"That takes {the(view.called[0])}. {where}"
    else:
        cause = None if view.called[0] in view.cards else "You do not hold the called card"
    if cause:
        raise IllegalActionError(f"{names[seat]} cannot have had the first lead. {cause}")


def check_not_dealt(dealt: Sequence[Card], nest: Sequence[Card]) -> None:
    """Raise if a card of the nest was dealt to the seat."""
    if both := [the(card) for card in nest if card in dealt]:
        verb = "were" if both[1:] else "was"
        raise IllegalActionError(
            f"{capitalised(listed(both))} {verb} dealt to you, not to the nest"
        )


def check_shown(view: View, cards: Sequence[Card], names: Sequence[str]) -> None:
    """Raise unless another bidder could have buried these, and would have turned them up."""
    rules, bidder, steps = view.rules, view.auction.bidder, view.rules.bidder_steps
    assert bidder is not None
    if len(cards) > rules.nest_size:
        raise IllegalActionError(
            f"That is {len(cards)} cards, and only {rules.nest_size} are buried"
        )
    for card in cards:
        cause = _why_not_held(view, bidder, card, names)
        if not is_shown_if_buried(rules, view.ranking, card):
            cause = "These rules leave it face down"
        elif card in view.nest and steps.index("bury") < steps.index("nest"):
            cause = "It was still in the nest when they buried"
        if cause:
            raise IllegalActionError(f"{names[bidder]} cannot have turned up {the(card)}. {cause}")


def check_announced(view: View, said: Announced, names: Sequence[str]) -> None:
    """Raise unless what another bidder said fits the cards shown, and those still out."""
    ranking, unseen = view.ranking, may_be_aside(view)
    shown = [card for card in view.buried if ranking.suit[card] == TRUMP]
    most = len(shown) + min(count_aside(view), sum(ranking.suit[card] == TRUMP for card in unseen))
    cause = ""
    if said.trumps is not None and not len(shown) <= said.trumps <= most:
        cause = f"From {len(shown)} to {most} of the buried cards can be trumps"
    elif said.points is False and ranking.points(view.buried):
        cause = "They turned up a counter"
    elif said.points and not ranking.points((*view.buried, *unseen)):
        cause = "No counter can be among the buried cards"
    if cause:
        raise IllegalActionError(
            f"{names[view.auction.bidder or 0]} cannot have said that. {cause}"
        )


def check_room(view: View, names: Sequence[str]) -> None:
    """Raise unless the cards still out can be shared among those who may hold them.

    By Hall's theorem they can, if no set of places has more cards that fit nowhere else than room.
    """
    places = [(seat, view.card_counts[seat], {*cards}) for seat, cards in may_hold(view).items()]
    places.append((-1, count_aside(view), {*may_be_aside(view)} - _never_buried(view)))
    out = {card for run in cards_out(view).values() for card in run}
    aside = "buried" if view.nest_taken else "in the nest"
    for size in range(len(places)):
        for some in combinations(places, size):
            stuck = out.difference(*(place[2] for place in places if place not in some))
            if len(stuck) <= (room := sum(place[1] for place in some)):
                continue
            cards = listed(map(the, view.ranking.sort(stuck)))
            if not room:
                raise IllegalActionError(f"That cannot be, since then nobody could have {cards}")
            where = (f"with {names[seat]}" if seat > 0 else aside for seat, _, _ in some)
            raise IllegalActionError(
                f"That cannot be, since then {cards} would all be {listed(where, 'or')}, "
                f"which leaves room for only {counted(room, 'card')}"
            )


def _never_buried(view: View) -> set[Card]:
    """The counters, where they are buried only by a bidder who keeps nothing else."""
    rules, steps = view.rules, view.rules.bidder_steps
    limits = rules.burying_for(view.trump)
    counters = set(limits.counters)
    if not (counters and rules.bury_size and limits.only_bars_counters):
        return set()
    plays = [play for trick in view.tricks_so_far for play in trick.plays(rules.players)]
    kept = {card for seat, card in plays if seat == view.auction.bidder}
    theirs = counters.difference(view.cards, (card for _, card in plays if card not in kept))
    if steps.index("bury") < steps.index("nest"):
        return counters if len(theirs) <= rules.hand_size - rules.nest_size else set()
    return counters if kept - counters or len(theirs) <= rules.hand_size else set()


def _why_not_held(view: View, seat: int, card: Card, names: Sequence[str]) -> str | None:
    if card in may_hold(view)[seat]:
        return None
    if seen := _where_seen(view, card, names):
        return seen
    suit, tricks = view.ranking.suit[card], view.tricks_so_far
    for number in range(1, len(tricks) + 1):
        if (seat, suit) in failures_to_follow(view._replace(tricks=tricks[:number], trick=None)):
            lacked = "trumps" if suit == TRUMP else suit
            return f"They showed that they had no {lacked} in trick {number}"
    if card in view.called and (partner := view.partner_who_led) is not None:
        return f"{names[partner]} had the first lead as its holder"
    if card in view.nest and not view.nest_taken:
        return "It lies face up in the nest"
    if seat == view.auction.bidder:
        return "They called it, and may not call a card of their own"
    return "It lay face up in the nest, so it went to the bidder"


def _where_seen(view: View, card: Card, names: Sequence[str]) -> str | None:
    for number, trick in enumerate(view.tricks_so_far, 1):
        for seat, played in trick.plays(view.rules.players):
            if played == card:
                return f"{names[seat]} already played it, in trick {number}"
    if card in view.buried:
        return "It is buried"
    return "It is in your own hand" if card in view.cards else None
