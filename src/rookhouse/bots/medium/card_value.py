"""Weighs a card: what it wins in this trick, against what it is worth if kept.

Worths are points gained on the other side, so a counter counts for its taker and against the rest.
"""

from collections.abc import Sequence
from functools import cached_property

from rookhouse.bots.memory import Memory
from rookhouse.cards import Card
from rookhouse.engine.auction import needs_every_trick
from rookhouse.rules import TRUMP


class CardValues:
    """Weighs the cards that a seat may play to the current trick."""

    def __init__(self, memory: Memory) -> None:
        self.memory, self.ranking = memory, memory.ranking
        rules, view, ranking = memory.rules, memory.view, memory.ranking
        self.played = memory.trick.cards
        to_play = rules.seats - 1 - len(self.played)
        self.later = view.still_to_play()
        self.tricks_after = len(view.cards) - 1

        out = [card for run in memory.out.values() for card in run]
        card_worth = ranking.points(out) / max(1, len(out))
        bonus = rules.trick_bonus + rules.most_tricks_bonus / rules.hand_size
        if needs_every_trick(rules, view.auction):
            bonus += rules.total_points
        #: What this trick is worth before this seat's card, and what a later one is.
        self.at_stake = ranking.points(self.played) + bonus + card_worth * to_play
        if view.auction.moon:
            self.at_stake *= 3
        self.later_trick = bonus + card_worth * (rules.seats - 1) + 0.1
        self.last_trick: float = rules.last_trick_bonus
        if rules.buried_go_to == "last-trick":
            hidden = rules.nest_size - len(view.buried)
            self.last_trick += ranking.points(view.buried) + hidden * card_worth * 0.7
        #: The chance that a partner takes a later trick that this seat cannot.
        sway = {memory.bidder: 2.5}
        friends = sum(memory.friend[seat] * sway.get(seat, 1) for seat in memory.others)
        self.help = friends / sum(sway.get(seat, 1) for seat in memory.others)
        self._threats: dict[str, list[tuple[int, float, float]]] = {}
        self._whole: dict[str, float] = {}

    def best(self, cards: Sequence[Card]) -> Card:
        """The card that gains the most, and the lowest of equals."""
        return max(reversed(cards), key=self.gain) if len(cards) > 1 else cards[0]

    def gain(self, card: Card) -> float:
        """What playing a card now gains, less what the hand loses by parting with it."""
        suit = self.ranking.suit[card]
        mine = self.memory.mine[suit]
        if suit not in self._whole:
            self._whole[suit] = self._worth_kept(suit, mine)
        parting = self._whole[suit] - self._worth_kept(suit, [c for c in mine if c != card])
        now = (2 * self.chance(card) - 1) * (self.at_stake + self.ranking.worth[card])
        return now - parting - self.ranking.power[card] % 100 * self.later_trick / 100

    def takes_lead(self, card: Card) -> bool:
        """Whether a card beats all those played so far."""
        return self.ranking.winning((*self.played, card)) == len(self.played)

    def chance(self, card: Card) -> float:
        """The chance that this side takes the trick after this card."""
        memory, ranking, cards = self.memory, self.ranking, (*self.played, card)
        place = ranking.winning(cards)
        ours_now = memory.friend[memory.trick.seat_at(place, memory.rules.seats)]
        ours, unbeaten = 0.0, 1.0
        for power, ours_so_far, unbeaten_so_far in self._threats_to(ranking.suit_to_follow(cards)):
            if power < ranking.power[cards[place]]:
                break
            ours, unbeaten = ours_so_far, unbeaten_so_far
        return ours + unbeaten * ours_now

    def _threats_to(self, led: str | None) -> list[tuple[int, float, float]]:
        """Each card that a later seat might win with, best first: its power, the chance that it
        or a better one takes the trick for this side, and the chance that none of them is played.
        """
        assert led is not None
        if led in self._threats:
            return self._threats[led]
        memory = self.memory
        threats = self._threats[led] = []
        ours, unbeaten = 0.0, 1.0
        for suit in dict.fromkeys((TRUMP, led)):
            share = memory.share(suit)
            free = {s: 1.0 if suit == led else 1 - memory.length(s, led)[0] for s in self.later}
            if (dummy := memory.rules.dummy_seat) in free:
                free[dummy] = 1 / memory.view.card_counts[dummy]  # It plays whatever is on top.
            unplaced = 1.0
            for card in memory.out[suit]:
                comes = [share[seat] * free[seat] for seat in self.later]
                sides = [memory.friend[seat] for seat in self.later]
                if card in memory.called_out:
                    comes = [self._is_partner(seat) * free[seat] for seat in self.later]
                    sides = [float(memory.bidding_side)] * len(sides)
                    unplaced = max(1.0, sum(comes))
                elif card in memory.view.nest and suit == TRUMP:
                    comes, unplaced = [free[s] * (s == memory.bidder) for s in self.later], 1.0
                ours += unbeaten * sum(c * s for c, s in zip(comes, sides, strict=True)) / unplaced
                unbeaten *= max(0.0, 1 - sum(comes) / unplaced)
                threats.append((self.ranking.power[card], ours, unbeaten))
                if suit != led:
                    # A seat that has not trumped so far is less likely to be void.
                    for seat in self.later:
                        free[seat] *= (1 - share[seat]) / (1.000001 - share[seat] * free[seat])
        return threats

    def _is_partner(self, seat: int) -> float:
        """The chance that a seat holds a called card that is still out."""
        memory = self.memory
        if memory.view.is_partner(seat) is not None:
            return 0.0
        partner = memory.friend[seat] if memory.bidding_side else 1 - memory.friend[seat]
        return partner / len(memory.called_out)

    def _worth_kept(self, suit: str, cards: Sequence[Card]) -> float:
        """What some cards of one suit should gain in the tricks after this one."""
        total, wins = 0.0, 0.0
        for place, card in enumerate(cards):
            wins = self._wins_later(suit, card, place, guards=len(cards) - 1 - place)
            worth = self.ranking.worth[card]
            total += wins * (2.4 * (1 - self.help) * self.later_trick + worth)
            total += (1 - wins) * worth * (2 * self.help - 1)
        if suit == TRUMP:
            # The last trump is the one that takes the last trick.
            lasts = min(1.0, (len(cards) + 1) / (self.tricks_after + 1))
            return total + wins * lasts * 2 * (1 - self.help) * self.last_trick
        if not cards and self.memory.mine[TRUMP] and self.memory.out[suit]:
            return 0.2 * self.later_trick
        return total

    def _wins_later(self, suit: str, card: Card, place: int, guards: int) -> float:
        """The chance that a card takes a later trick, with `place` of this seat's above it."""
        memory = self.memory
        higher, outlasted = memory.higher_out(card), memory.enemy_length(suit)[place]
        if suit == TRUMP:
            if not higher:
                return 1.0
            return 1 - outlasted * (0.4 if guards >= higher else 0.8)
        top = 1.0 if not higher else 0.55**higher if guards >= higher else 0.0
        wins = max(top, (1 - outlasted) * 0.7) * self._side_tricks
        for seat in memory.enemies:
            short = 1 - memory.length(seat, suit)[place + min(higher, guards)]
            trumps = memory.length(seat, TRUMP)[0] * self._undrawn
            wins *= 1 - (1 - memory.friend[seat]) * short * trumps
        return wins

    @cached_property
    def _undrawn(self) -> float:
        """The chance that opponents' trumps are still there when a side suit is played."""
        memory = self.memory
        if not memory.bidding_side:
            return 1.0
        return 0.4 + 0.6 * memory.enemy_length(TRUMP)[len(memory.mine[TRUMP])]

    @cached_property
    def _side_tricks(self) -> float:
        """The chance that a winner in a side suit gets its turn."""
        memory = self.memory
        if memory.seat == memory.bidder and memory.mine[TRUMP]:
            return 0.95
        trumps = len(memory.out[TRUMP]) * max(memory.share(TRUMP))
        return 0.7 * float(max(0.0, 1 - trumps / max(1, self.tricks_after)) ** 0.5)
