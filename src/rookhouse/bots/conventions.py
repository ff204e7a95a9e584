"""What every bot that a person may partner keeps to, whatever its own sums say."""

from collections.abc import Collection, Sequence
from itertools import product
from math import ceil

from rookhouse.cards import SUITS, Card
from rookhouse.engine import View
from rookhouse.engine.auction import needs_every_trick
from rookhouse.engine.knowledge import cards_out, count_aside, may_be_aside, may_hold
from rookhouse.errors import RookError
from rookhouse.rules import TRUMP
from rookhouse.text import listed, quoted

#: How far each style of bidding shifts a bidder's limit, as a share of a hand's points.
BOLDNESS: dict[str, float] = {"careful": -0.05, "steady": 0.0, "bold": 0.05}


def bidding_style(name: str) -> str:
    """A key of `BOLDNESS`, however it was typed."""
    if (style := name.strip().lower()) not in BOLDNESS:
        raise RookError(f"There is no {quoted(name)} bidding: choose {listed(BOLDNESS, 'or')}")
    return style


def commands_trump(view: View) -> bool:
    """Whether a hand is so strong in one suit that it may take the bid from a partner.

    Of twelve trumps that takes seven, with the top five. Other decks and deals go in proportion.
    """
    rules = view.rules
    for suit in SUITS[rules.deck]:
        held = [card in view.cards for card in rules.ranking(suit).suits[TRUMP]]
        twelfth = min(len(held) / 12, rules.hand_size / 10)
        if sum(held) >= ceil(7 * twelfth - 0.01) and all(held[: ceil(5 * twelfth - 0.01)]):
            return True
    return False


def settling_cards(view: View, at_once: bool = False) -> tuple[Card, ...]:
    """The cards with which the last to a trick makes its side's bid for certain, or sets theirs.

    They do so however the unseen cards lie, and whoever a secret partner is. Where no card
    settles it `at_once`, the seat's sure winners are counted too. The answer is empty unless the
    choice matters: some legal card must fail to settle it.
    """
    found = _settling(view, ours=True)
    if not found and not at_once:
        found = _settling(view, ours=True, ahead=True)
    return found if len(found) < len(view.legal) else ()


def conceding_cards(view: View) -> tuple[Card, ...]:
    """The cards with which the last to a trick settles the bid the wrong way, when it need not."""
    found = _settling(view, ours=False)
    return found if len(found) < len(view.legal) else ()


def gives_away(view: View, card: Card) -> bool:
    """Whether a counter goes under an opponent's card, when a cheaper card could be played."""
    assert view.trick is not None
    ranking, cards = view.ranking, (*view.trick.cards, card)
    winner = view.trick.seat_at(ranking.winning(cards), view.rules.seats)
    # To a bidder, a seat that has not shown its side is most likely a defender.
    friend = view.is_partner(winner)
    theirs = friend is False or (friend is None and view.seat == view.auction.bidder)
    return theirs and any(ranking.worth[other.card] < ranking.worth[card] for other in view.legal)


def looks_wasteful(view: View, card: Card) -> bool:
    """Whether a card spends points or rank for nothing that a partner can see."""
    assert view.trick is not None
    ranking, played = view.ranking, view.trick.cards
    suit, worth, power = ranking.suit, ranking.worth, ranking.power
    legal, out = [action.card for action in view.legal], cards_out(view)[suit[card]]
    if not played:
        beatable = suit[card] != TRUMP and any(power[other] > power[card] for other in out)
        blanks = any(suit[other] != TRUMP and not worth[other] for other in legal)
        return beatable and blanks and worth[card] > 0
    if ranking.winning((*played, card)) == len(played):
        return False
    alike = (other for other in legal if (suit[other], worth[other]) == (suit[card], worth[card]))
    lowest = min(power[other] for other in alike)
    return gives_away(view, card) or any(lowest < power[other] < power[card] for other in out)


def possible_bidders(view: View) -> set[frozenset[int]]:
    """Each set of seats that may be the bidding side, for all that this seat knows."""
    bidder = view.auction.bidder
    assert bidder is not None
    known = frozenset(seat for seat, side in enumerate(view.sides) if side == view.sides[bidder])
    if None not in view.sides:
        return {known}
    out = {card for run in cards_out(view).values() for card in run}
    hands, aside = may_hold(view), may_be_aside(view) if count_aside(view) else ()
    holders = [
        [seat for seat, cards in hands.items() if card in cards] + [bidder] * (card in aside)
        for card in view.called
        if card in out
    ]
    return {known.union(seats) for seats in product(*holders)}


def _settling(view: View, ours: bool, ahead: bool = False) -> tuple[Card, ...]:
    if view.trick is None or len(view.trick.cards) < view.rules.seats - 1 or len(view.legal) < 2:
        return ()
    sides = possible_bidders(view)
    return tuple(
        action.card
        for action in view.legal
        if all(_gets_there(view, action.card, s, (view.seat in s) == ours, ahead) for s in sides)
    )


def _gets_there(
    view: View, card: Card, bidders: Collection[int], bidding: bool, ahead: bool
) -> bool:
    """Whether after a card the bidders have their bid, or else all the rest together have the set.

    Looking `ahead` adds this seat's sure winners.
    """
    assert view.trick is not None
    rules, ranking = view.rules, view.ranking
    cards = (*view.trick.cards, card)
    winner = view.trick.seat_at(ranking.winning(cards), rules.seats)
    played = [(trick.winner, trick.cards) for trick in view.tricks] + [(winner, cards)]
    won = [cards for seat, cards in played if (seat in bidders) == bidding]
    tricks, points = len(won), sum(map(ranking.points, won))
    if rules.buried_go_to == ("bidders" if bidding else "defenders"):
        points += ranking.points(view.buried)
    if ahead:
        rest = [other for other in view.cards if other != card]
        more_tricks, more_points = _sure_to_come(view, rest, on_lead=winner == view.seat)
        tricks, points = tricks + more_tricks, points + more_points

    by_tricks = tricks == rules.hand_size if bidding else tricks > 0
    # A sun needs the tricks and the points, and is set by either.
    if needs_every_trick(rules, view.auction) and (not view.auction.sun or by_tricks != bidding):
        return by_tricks
    sides = 2 if bidding or rules.sides == "called" else len(rules.score_columns)
    sides += not bidding and rules.dummy_seat is not None
    most = (rules.hand_size - tricks) * sides < rules.hand_size
    points += tricks * rules.trick_bonus + most * rules.most_tricks_bonus
    needed = rules.total_points if view.auction.moon else view.auction.bid
    return points >= needed if bidding else points > rules.total_points - needed


def _sure_to_come(view: View, cards: Sequence[Card], on_lead: bool) -> tuple[int, int]:
    """The tricks that some cards cannot fail to take, and the least that those bring."""
    rules, ranking, out = view.rules, view.ranking, cards_out(view)
    sure = [
        card
        for card in cards
        if (ranking.suit[card] == TRUMP or (on_lead and not out[TRUMP]))
        and all(ranking.power[other] < ranking.power[card] for other in out[ranking.suit[card]])
    ]
    points, takes_all = ranking.points(sure), len(sure) == len(cards)
    # The only trump left can be kept for the last trick.
    if takes_all or (not out[TRUMP] and any(ranking.suit[card] == TRUMP for card in cards)):
        points += rules.last_trick_bonus
        if rules.buried_go_to == "last-trick":
            points += ranking.points(view.buried)
    if takes_all and (rules.buried_go_to == "last-trick" or not count_aside(view)):
        points += sum(map(ranking.points, out.values()))
    return len(sure), points
