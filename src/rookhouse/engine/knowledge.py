"""What a seat can tell about the cards that it does not see. It is all sure, and all from a view.

>>> from rookhouse import Game, load_rules, shuffle
>>> game = Game(load_rules("alabama"))
>>> game.deal(shuffle(game.rules))
>>> view = game.view(0)
>>> sum(map(len, cards_out(view).values())) + len(view.cards) + len(view.nest)
45
"""

from rookhouse.cards import Card
from rookhouse.engine.steps import is_shown_if_buried
from rookhouse.engine.view import View
from rookhouse.rules import TRUMP


def cards_out(view: View) -> dict[str, tuple[Card, ...]]:
    """The cards in other hands, or unseen in the nest or among the buried.

    They come by suit, trumps first, each from best to worst. A face-up nest card is out again once
    the bidder has taken it.
    """
    seen = {*view.cards, *view.buried, *(() if view.nest_taken else view.nest)}
    for trick in view.tricks_so_far:
        seen.update(trick.cards)
    return {
        suit: tuple([card for card in run if card not in seen])
        for suit, run in view.ranking.suits.items()
    }


def count_aside(view: View) -> int:
    """How many of the cards still out are in nobody's hand."""
    held = sum(view.card_counts) - len(view.cards)
    return sum(map(len, cards_out(view).values())) - held


def voids(view: View) -> frozenset[tuple[int, str]]:
    """Each seat that has shown that it has none of a suit, which for trumps is `TRUMP`."""
    failed, undrawn = failures_to_follow(view), view.ranking.undrawn
    if undrawn and not undrawn.isdisjoint(cards_out(view)[TRUMP] + view.cards):
        return frozenset((seat, suit) for seat, suit in failed if suit != TRUMP)
    return failed


def failures_to_follow(view: View) -> frozenset[tuple[int, str]]:
    """The same, but for trumps that a lead does not draw: any of these seats may yet hold one."""
    ranking, players, found = view.ranking, view.rules.seats, set()
    suit, any_time = ranking.suit, ranking.any_time
    for trick in view.tricks_so_far:
        cards = trick.cards
        for place in range(1, len(cards)):
            led, card = ranking.suit_to_follow(cards[:place]), cards[place]
            if led is not None and suit[card] != led and card not in any_time:
                found.add((trick.seat_at(place, players), led))
    # A dummy does not follow suit.
    return frozenset(pair for pair in found if pair[0] != view.rules.dummy_seat)


def may_hold(view: View) -> dict[int, tuple[Card, ...]]:
    """For each other seat, the cards still out that no rule and no void keeps from its hand."""
    out, lacking, not_bidders = cards_out(view), failures_to_follow(view), _not_the_bidders(view)

    undrawn = view.ranking.undrawn
    kept = dict.fromkeys(out, ()) | {TRUMP: [card for card in out[TRUMP] if card in undrawn]}

    def possible(seat: int) -> tuple[Card, ...]:
        barred = not_bidders if seat == view.auction.bidder else view.nest
        if seat == view.auction.redealt_for:
            barred += tuple(view.rules.saving_cards)
        if view.partner_who_led not in (None, seat):
            barred += view.called
        runs = (kept[suit] if (seat, suit) in lacking else run for suit, run in out.items())
        return tuple([card for run in runs for card in run if card not in barred])

    return {seat: possible(seat) for seat in range(view.rules.seats) if seat != view.seat}


def may_be_aside(view: View) -> tuple[Card, ...]:
    """The cards still out that no rule keeps from lying unseen in the nest or among the buried."""
    rules, ranking, steps = view.rules, view.ranking, view.rules.bidder_steps
    out = [card for run in cards_out(view).values() for card in run]
    if view.partner_who_led is not None:
        out = [card for card in out if card not in view.called]
    if not view.nest_taken:
        return tuple(out)
    barred = {
        *_not_the_bidders(view),
        *(view.nest if "bury" in steps[: steps.index("nest")] else ()),
    }
    if said := view.announced:
        # The trumps that were shown may be all that were announced.
        if said.trumps == sum(ranking.suit[card] == TRUMP for card in view.buried):
            barred.update(ranking.suits[TRUMP])
        if said.points is False:
            barred.update(filter(ranking.worth.__getitem__, out))
    return tuple(c for c in out if c not in barred and not is_shown_if_buried(rules, ranking, c))


def _not_the_bidders(view: View) -> tuple[Card, ...]:
    """The called cards, where a bidder who has seen the nest must call another's."""
    rules, steps = view.rules, view.rules.bidder_steps
    if view.called and not rules.call_own_card and steps.index("nest") < steps.index("call"):
        return view.called
    return ()
