"""What a careful player remembers: the cards still out, who is void, and who is whose partner."""

from functools import cached_property

from rookhouse.bots.odds import longer_than
from rookhouse.cards import Card
from rookhouse.engine import View
from rookhouse.engine.knowledge import cards_out, failures_to_follow
from rookhouse.rules import TRUMP


class Memory:
    """What one seat makes of the hand in play, from its view alone."""

    def __init__(self, view: View, seat: int) -> None:
        assert view.trick is not None
        assert view.auction.bidder is not None
        self.view, self.seat, self.bidder = view, seat, view.auction.bidder
        self.rules, self.ranking, self.trick = view.rules, view.ranking, view.trick
        self.others = [other for other in range(view.rules.seats) if other != seat]
        self.bidding_side = bool(view.is_partner(self.bidder))
        #: By suit and best first: the cards in other hands or buried unseen, and this seat's own.
        self.out = cards_out(view)
        self.mine: dict[str, list[Card]] = {suit: [] for suit in self.out}
        for card in view.cards:
            self.mine[self.ranking.suit[card]].append(card)
        self.called_out = [
            card for card in view.called if card in self.out[self.ranking.suit[card]]
        ]
        self.voids = failures_to_follow(view)
        #: For each seat, the chance that it is on this seat's side.
        self.friend = self._friends()
        self._shares: dict[str, list[float]] = {}
        self._enemy_lengths: dict[str, list[float]] = {}

    def higher_out(self, card: Card) -> int:
        """How many unseen cards of its suit beat a card. With none it is the top card."""
        power = self.ranking.power
        return sum(power[other] > power[card] for other in self.out[self.ranking.suit[card]])

    def share(self, suit: str) -> list[float]:
        """For each seat, the chance that it holds any one unseen card of a suit."""
        if suit not in self._shares:
            room = [0.0] * self.rules.seats
            for seat in self.others:
                room[seat] = self.view.card_counts[seat] * ((seat, suit) not in self.voids)
            # A bidder names a long suit, keeps it, and buries the short ones.
            named = suit == TRUMP and self.view.trump not in self.rules.no_trump
            room[self.bidder] *= 3 if named else 0.7
            hidden = self.rules.nest_size - len(self.view.buried)
            total = sum(room) + hidden * (0.01 if suit == TRUMP else 0.8)
            self._shares[suit] = [part / (total or 1) for part in room]
        return self._shares[suit]

    def length(self, seat: int, suit: str) -> tuple[float, ...]:
        """Item n is the chance that a seat has more than n cards of a suit."""
        return longer_than(len(self.out[suit]), self.share(suit)[seat])

    def enemy_length(self, suit: str) -> list[float]:
        """Item n is the chance that some opponent has more than n cards of a suit."""
        if suit not in self._enemy_lengths:
            none = [1.0] * (len(self.mine[suit]) + 1)
            for seat in self.enemies:
                length, enemy = self.length(seat, suit), 1 - self.friend[seat]
                none = [chance * (1 - enemy * length[n]) for n, chance in enumerate(none)]
            self._enemy_lengths[suit] = [1 - chance for chance in none]
        return self._enemy_lengths[suit]

    @cached_property
    def enemies(self) -> list[int]:
        """The seats that may be opponents."""
        people = range(self.rules.players)
        return [seat for seat in self.others if self.friend[seat] < 1 and seat in people]

    def _friends(self) -> list[float]:
        known = [self.view.is_partner(seat) for seat in range(self.rules.seats)]
        signs = {seat: self._signs(seat) for seat, side in enumerate(known) if side is None}
        friends = [float(bool(side)) for side in known]
        for seat, sign in signs.items():
            partner = min(1.0, len(self.called_out) * sign / (sum(signs.values()) or 1))
            friends[seat] = partner if self.bidding_side else 1 - partner
        return friends

    def _signs(self, seat: int) -> float:
        """How much a seat has played like the bidder's secret partner."""
        ranking, players = self.ranking, self.rules.seats
        suits = [ranking.suit[card] for card in self.called_out]
        if all((seat, suit) in self.voids for suit in suits):
            return 0.0
        signs = 1.0
        for leader, cards, winner in self.view.tricks_so_far:
            if (place := (seat - leader) % players) < len(cards):
                if ranking.suit[cards[place]] in suits and winner != self.bidder:
                    signs *= 0.3  # Passed up a chance to play the called card.
                if winner == self.bidder and ranking.worth[cards[place]]:
                    signs *= 2.5  # Gave the bidder a counter.
        return signs
