"""What one seat can prove about the trick in play: who is with it, and what can still beat what."""

from collections import Counter
from collections.abc import Iterable

from rookhouse.bots.conventions import possible_bidders
from rookhouse.cards import ROOK, Card
from rookhouse.engine import View
from rookhouse.engine.knowledge import cards_out, count_aside, may_be_aside, may_hold, voids
from rookhouse.rules import TRUMP

#: A seat still to play, and a card with which it may take the trick.
Threat = tuple[int, Card]


class Outlook:
    """The seat to play's knowledge. "May" means in some deal that fits all that it has seen."""

    def __init__(self, view: View) -> None:
        assert view.trick is not None
        assert view.seat is not None
        assert view.auction.bidder is not None
        self.view, self.seat, self.bidder = view, view.seat, view.auction.bidder
        self.ranking, self.played = view.ranking, view.trick.cards
        self.out, self.voids = cards_out(view), voids(view)
        self.legal = [action.card for action in view.legal]
        players = view.rules.seats
        self.later = view.still_to_play()
        self.bidding = bool(view.is_partner(self.bidder))
        #: In high and low, players speak of the Rook by name, and not of trumps.
        self.suit_named = view.trump not in view.rules.no_trump
        #: For each seat, whether it is on this seat's side, or None if that is still a secret.
        self.friend = [view.is_partner(seat) for seat in range(players)]
        sides = possible_bidders(view)
        for seat in range(players):
            answers = {(seat in side) == self.bidding for side in sides}
            if self.friend[seat] is None and len(answers) == 1:
                self.friend[seat] = answers.pop()

        # Each place for a card is a bit. This seat's own stands for the cards in nobody's hand.
        self._room = [*view.card_counts]
        self._room[self.seat] = count_aside(view)
        places = may_hold(view) | {self.seat: may_be_aside(view)}
        self._places = {
            card: sum(1 << place for place, cards in places.items() if card in cards)
            for run in self.out.values()
            for card in run
        }

    def may_have(self, seat: int, card: Card, without: str | None = None) -> bool:
        """Whether a seat may hold an unseen card, and with it none of the suit `without`."""
        places = self._places | {card: self._places[card] & 1 << seat}
        without = None if seat == self.view.rules.dummy_seat else without  # It never has to follow.
        for other in self.out[without] if without else ():
            places[other] &= ~(1 << seat)
        kinds = Counter(places.values())
        # Hall's condition: no group of places is left more cards than it has room for.
        return all(
            sum(count for kind, count in kinds.items() if not kind & ~group)
            <= sum(room for place, room in enumerate(self._room) if group >> place & 1)
            for group in range(1 << len(self._room))
        )

    def lacks(self, seat: int, suit: str | None) -> bool:
        """Whether a seat has shown that it has none of a suit, or the others must have them all."""
        if seat == self.view.rules.dummy_seat:
            return False  # What it plays does not depend on that.
        out = self.out[suit] if suit else ()
        counted_out = bool(out) and not any(self.may_have(seat, card) for card in out)
        return (seat, suit) in self.voids or counted_out

    def may_be_aside(self, card: Card) -> bool:
        """Whether an unseen card may be in nobody's hand."""
        return self.may_have(self.seat, card)

    def beaters(self, card: Card | None = None) -> list[Threat]:
        """What may still beat the card that is winning, now or once this seat has played one."""
        ranking, cards = self.ranking, (*self.played, card) if card else self.played
        best, led = cards[ranking.winning(cards)], ranking.suit_to_follow(cards)
        return [
            (seat, other)
            for suit in dict.fromkeys((ranking.suit[best], TRUMP))
            for other in self.out[suit]
            if ranking.winning((best, other))
            for seat in self.later
            if self.may_have(seat, other, None if suit == led or other in ranking.any_time else led)
        ]

    def hostile(self, threats: Iterable[Threat]) -> list[Threat]:
        """Those that may come from an opponent. A called card is always on the bidder's side."""
        ours = self.view.called if self.bidding else ()
        return [
            (seat, card) for seat, card in threats if not self.friend[seat] and card not in ours
        ]

    def goes_ahead(self, card: Card) -> bool:
        """Whether a card beats all those played so far."""
        return self.ranking.winning((*self.played, card)) == len(self.played)

    def mine(self, suit: str) -> list[Card]:
        """This seat's cards of a suit, best first."""
        return [card for card in self.view.cards if self.ranking.suit[card] == suit]

    def is_top(self, card: Card) -> bool:
        """Whether no card of its suit that is still out beats it."""
        power = self.ranking.power
        return all(power[other] < power[card] for other in self.out[self.ranking.suit[card]])

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether two cards count the same, and nothing that is still in play comes between."""
        ranking, suit = self.ranking, self.ranking.suit[card]
        low, high = sorted((ranking.power[card], ranking.power[other]))
        special = {*self.view.called, *ranking.any_time, *[ROOK] * ranking.rook_is_wild}
        return card == other or (
            (suit, ranking.worth[card]) == (ranking.suit[other], ranking.worth[other])
            and special.isdisjoint((card, other))
            and not any(
                low < ranking.power[live] < high and ranking.suit[live] == suit
                for live in (*self.out[suit], *self.played)
            )
        )
