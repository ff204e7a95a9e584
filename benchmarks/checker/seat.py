"""What a seat can tell from its view, worked out for the checker alone.

It shares nothing with the coach or with `engine.knowledge`. It asks the rules only what is legal
and what wins, and settles what is possible by trying to deal the unseen cards.
"""

from functools import cached_property
from itertools import product

ASIDE = "aside"


class Seat:
    """The seat to move, about to play `card` if it is playing one."""

    def __init__(self, view, card=None):
        self.view, self.card, self.me = view, card, view.seat
        self.rules, self.ranking, self.bidder = view.rules, view.ranking, view.auction.bidder
        self.played = view.trick.cards if view.trick else ()
        self.plays = [
            (self.seat_at(trick, place), each, trick.cards[:place])
            for trick in (*view.tricks, *[view.trick] * bool(view.trick))
            for place, each in enumerate(trick.cards)
        ]
        seen = {*view.cards, *view.buried, *(each for _, each, _ in self.plays)}
        seen.update(view.nest if self.rules.nest_is_untouched else ())
        self.unseen = [each for each in self.rules.cards if each not in seen]
        self.others = [seat for seat in range(self.rules.seats) if seat != self.me]
        to_play = range(len(self.played) + 1, self.rules.seats) if view.trick else ()
        self.later = [self.seat_at(view.trick, place) for place in to_play]

    def seat_at(self, trick, place):
        """Who plays so many cards after a trick's lead. A dummy is on the dealer's right."""
        dealer = self.view.auction.dealer
        order = [dealer, 1 - dealer, 2] if self.rules.dummy_seat else range(self.rules.players)
        return order[(order.index(trick.leader) + place) % len(order)]

    def forbids(self, seat, held, card, trick):
        """Whether holding one card makes it illegal for a seat to play another to a trick."""
        follows = seat != self.rules.dummy_seat
        return follows and card not in self.ranking.playable([card, held], trick)

    @cached_property
    def places(self):
        """For each unseen card, where it may be, taken alone."""
        rules, view, steps = self.rules, self.view, self.rules.bidder_steps
        plain, found = rules.ranking(), {}
        for card in self.unseen:
            places = {*self.others, ASIDE}
            places -= {
                seat for seat, each, trick in self.plays if self.forbids(seat, card, each, trick)
            }
            if card in view.nest:
                blind = "bury" in steps and steps.index("bury") < steps.index("nest")
                places &= {self.bidder} if blind else {self.bidder, ASIDE}
            knew = card in view.called and steps.index("nest") < steps.index("call")
            if knew and not rules.call_own_card:
                places -= {self.bidder} if rules.nest_is_untouched else {self.bidder, ASIDE}
            if card in view.called and rules.first_lead == "bidder-or-partner" and view.trick:
                leader = (*view.tricks, view.trick)[0].leader
                places &= places if leader == self.bidder else {leader}
            counts = self.ranking.worth[card] or plain.worth[card]
            trump = self.ranking.suit[card] == "trump"
            shown = (rules.bury_counters == "face-up" and counts) or (
                rules.show_buried_trumps and trump
            )
            trumps, points = view.announced or (None, None)
            all_seen = trumps == sum(self.ranking.suit[each] == "trump" for each in view.buried)
            denied = (trump and all_seen) or (points is False and self.ranking.worth[card])
            if rules.bury_size and (shown or denied):
                places -= {ASIDE}
            found[card] = places
        return found

    def can_deal(self, holds=(), lacks=()):
        """Whether the unseen cards can lie so: each argument is pairs of a place and a card."""
        places = dict(self.places)
        for place, card in holds:
            places[card] = places[card] & {place}
        for place, card in lacks:
            places[card] = places[card] - {place}
        room = {seat: self.view.card_counts[seat] for seat in self.others}
        room[ASIDE] = len(self.unseen) - sum(room.values())
        dealt = {place: [] for place in room}

        def put(card, tried):
            for place in [place for place in room if place in places[card]]:
                if len(dealt[place]) < room[place]:
                    dealt[place].append(card)
                    return True
            for place in [place for place in room if place in places[card]]:
                if place not in tried:
                    tried.add(place)
                    for index, other in enumerate(dealt[place]):
                        if put(other, tried):
                            dealt[place][index] = card
                            return True
            return False

        return all(put(card, set()) for card in self.unseen)

    @cached_property
    def sidings(self):
        """Each way that the called cards may lie, with the seats then on this one's side."""
        if self.rules.sides != "called":
            return [((), set(self.rules.team(self.me)))]
        hidden = [card for card in self.view.called if card in self.unseen]
        known = {self.bidder, *(seat for seat, card, _ in self.plays if card in self.view.called)}
        known |= {self.me for card in self.view.called if card in self.view.cards}
        found = []
        for places in product([*self.others, ASIDE], repeat=len(hidden)):
            if self.can_deal(holds := tuple(zip(places, hidden, strict=True))):
                bidders = known | (set(places) - {ASIDE})
                everyone = set(range(self.rules.players))
                found.append((holds, bidders if self.me in bidders else everyone - bidders))
        return found

    def is_friend(self, seat):
        return all(seat in ours for _, ours in self.sidings)

    def winner(self, trick):
        """The seat that is winning some cards of the present trick, and its card."""
        place = self.ranking.winning(trick)
        return self.seat_at(self.view.trick, place), trick[place]

    def beaters(self, trick, opponents=False):
        """Each later seat with each card that it may be able to take a trick with."""
        return {
            (seat, card)
            for card in self.unseen
            if self.ranking.winning((*trick, card)) == len(trick)
            for seat in self.later
            for lacks in [[(seat, c) for c in self.unseen if self.forbids(seat, c, card, trick)]]
            if any(
                self.can_deal([*holds, (seat, card)], lacks)
                for holds, ours in self.sidings
                if not (opponents and seat in ours)
            )
        }

    def lacks(self, seat, suit):
        """Whether a seat surely has none of a suit."""
        cards = [card for card in self.unseen if self.ranking.suit[card] == suit]
        return not any(self.can_deal([(seat, card)]) for card in cards)
