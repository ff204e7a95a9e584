"""What a hand is worth to the bidder: its tricks, and from those its side's share of the points.

Everything is worked out from the deck, the deal and the sides, so it suits any house's rules.
The few weights are shares and chances, set by play over every preset and hundreds of random rules.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import exp, sqrt
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from rookhouse.bots.odds import longer_than, partner_count
from rookhouse.cards import Card
from rookhouse.engine import View
from rookhouse.rules import TRUMP, Rules

NORMAL = NormalDist()


class Prospect(NamedTuple):
    """What a bidder may expect with one trump."""

    trump: str
    #: The tricks that the bidder's own cards take.
    tricks: float
    #: What the side takes, on average, and the standard deviation of that.
    points: float
    spread: float
    #: The chance of taking every trick.
    sweep: float

    def chance(self, bid: int) -> float:
        """The chance of making a bid."""
        return max(self.sweep, NORMAL.cdf((self.points - bid) / self.spread))


class Holding:
    """The bidder's cards under one trump, with `to_come` unseen nest cards still to pick up."""

    def __init__(
        self,
        rules: Rules,
        trump: str,
        cards: Collection[Card],
        buried: Collection[Card] = (),
        to_come: int = 0,
        alone: bool = False,
    ) -> None:
        self.rules, self.trump, self.ranking = rules, trump, rules.ranking(trump)
        self.cards, self.buried = frozenset(cards), buried
        self.partners = 0 if alone else partner_count(rules)
        self.opponents = rules.seats - 1 - self.partners
        #: The chance that a trick which the bidder cannot take goes to an opponent.
        self.against = self.opponents / (rules.seats - 1)
        #: How many missing trumps the bidder will call.
        self.called = self.partners if rules.sides == "called" else 0
        blind = to_come and rules.steps.index("bury") < rules.steps.index("nest")
        #: How many nest cards must be kept, good or bad, since the burying comes first.
        self.buried_blind = rules.nest_size if blind else 0
        unseen = len(rules.cards) - len(cards) - len(buried)
        self.in_a_hand, self.in_the_nest = rules.hand_size / unseen, to_come / unseen
        self.suits = {
            suit: [card for card in run if card not in buried] if buried else run
            for suit, run in self.ranking.suits.items()
        }
        trumps = self.suits[TRUMP]
        held = len(self.cards.intersection(trumps))
        theirs = longer_than(len(trumps) - held, self.in_a_hand)
        self.trump_length = held + (len(trumps) - held) * self.in_the_nest
        whole, part = divmod(self.trump_length, 1)
        as_long = theirs[max(0, int(whole) - 1)] * (1 - part) + theirs[int(whole)] * part
        #: The chance of getting back in to cash a long suit.
        self.control = (1 - as_long) ** self.opponents
        #: The chance that an opponent who is out of a suit can still trump it.
        self.exposure = theirs[0] * (1 - 0.7 * self.control)
        if trump in rules.no_trump:
            tops = [run[0] in self.cards for run in self.suits.values() if run]
            self.control = sum(tops) / len(tops)
            if len(trumps) - held <= self.called:
                self.exposure = 0.0

    def suit_tricks(self, suit: str, run: Sequence[Card]) -> float:
        """The tricks from a suit whose live cards are `run`, counted round by round."""
        cards, luck = self.cards, self.in_the_nest
        held = len(cards.intersection(run))
        theirs = longer_than(len(run) - held, self.in_a_hand)
        picked_up = longer_than(len(run) - held, luck)
        tricks, in_time = 0.0, 1.0
        for round_, card in enumerate(run):
            still_in = 1.0 if round_ < held else picked_up[round_ - held]
            if still_in < 0.02:
                break
            top = 1.0 if card in cards else luck
            all_out = (1 - theirs[round_]) ** self.opponents
            if suit == TRUMP:
                tricks += still_in * (top + (1 - top) * all_out)
                continue
            trumped = self.exposure * (1 - theirs[round_] ** self.opponents)
            tricks += (
                still_in * (top + (1 - top) * all_out * self.control) * (1 - trumped) * in_time
            )
            # Each higher card to drive out gives up the lead, which may not come back.
            in_time *= 1 - (1 - top) * (1 - all_out) * (0.45 - 0.3 * self.control)
        return tricks

    def prospect(self) -> Prospect:
        """What the side may expect."""
        rules, size, against = self.rules, self.rules.hand_size, self.against
        trump_tricks = self.suit_tricks(TRUMP, self.suits[TRUMP])
        trump_losers = max(0.0, self.trump_length - trump_tricks - self.called)
        side_suits = {suit: run for suit, run in self.suits.items() if suit != TRUMP}
        side_tricks = sum(self.suit_tricks(suit, run) for suit, run in side_suits.items())
        # Only so many side cards are kept, and the last of them are seldom all winners.
        room = max(0.001, size - self.trump_length)
        side_losers = room - side_tricks / (1 + (side_tricks / room) ** 2.5) ** 0.4

        lost = self._share_lost((trump_losers + side_losers) / size)
        # Few tricks, or few counters, make for a swingy hand.
        lumps = sum(worth**2 for worth in self.ranking.worth.values())
        lumps += rules.last_trick_bonus**2 + rules.most_tricks_bonus**2
        swing = sqrt(lost * (1 - lost) * max(1 / size, lumps / rules.total_points**2))

        doubtful = max(0.0, room - sum(map(self.top_cards, side_suits.values())))
        dangers = (
            trump_losers * (0.35 + 1.2 * against**2)
            + against * (0.6 * max(0.0, room - side_tricks) + 0.4 * (doubtful + self.buried_blind))
            + 0.45 * self.exposure * min(1.0, room)
        )
        if rules.moon == "all-points" and rules.bidders_lose_buried and rules.nest_size:
            dangers += 0.3
        return Prospect(
            self.trump,
            tricks=min(size, trump_tricks + room - side_losers),
            points=(1 - lost) * rules.total_points,
            spread=(0.01 + 1.08 * swing) * rules.total_points,
            sweep=exp(-dangers),
        )

    def top_cards(self, run: Sequence[Card]) -> int:
        """How many cards are held in sequence from the top of a suit."""
        return next((place for place, card in enumerate(run) if card not in self.cards), len(run))

    def _share_lost(self, losers: float) -> float:
        """The share of the points that the opponents take, given the share of losing cards."""
        rules, ranking, trumps = self.rules, self.ranking, self.suits[TRUMP]
        total, nest = rules.total_points, rules.bury_size
        # Lost tricks cost side-suit counters. Those in trumps mostly stay with the high trumps.
        elsewhere = ranking.points(trumps) + rules.last_trick_bonus + rules.most_tricks_bonus
        lost = losers * (0.9 - 0.7 * elsewhere / total)
        missing = [(place, card) for place, card in enumerate(trumps) if card not in self.cards]
        for place, card in missing[self.called :]:
            uncaught = 0.23 + 0.65 ** (place + 1)
            lost += ranking.worth[card] / total * uncaught * (1 - self.in_the_nest)
        lost += 0.27 * min(1.0, self.buried_blind / rules.hand_size)
        if self.in_the_nest and rules.steps.index("trump") < rules.steps.index("nest"):
            lost += 0.15 * nest / rules.hand_size
        # With no suit named, the defenders have no trumps to take counters with.
        lost *= self.against * (0.82 if self.trump in rules.no_trump else 1)
        # A small nest does little to mend a poor hand.
        lost += 0.3 * losers**3 * max(0.0, 1 - 2.5 * nest / rules.hand_size)

        if rules.bidders_lose_buried or rules.bury_counters == "never":
            # Weak counters have nowhere to hide.
            lost += 0.45 * min(1.0, 3 * losers) * nest / len(rules.cards)
        if rules.bidders_lose_buried:
            lost += ranking.points(self.buried) / total
        return min(0.95, lost)


@lru_cache(maxsize=256)
def best_prospect(
    rules: Rules, cards: frozenset[Card], to_come: int, buried: tuple[Card, ...] = ()
) -> Prospect:
    """The prospect with the best trump for these cards."""
    prospects = (Holding(rules, trump, cards, buried, to_come).prospect() for trump in rules.trumps)
    return max(prospects, key=lambda prospect: prospect.points)


def cards_in_sight(view: View) -> tuple[frozenset[Card], int]:
    """The cards that this seat has or would pick up as bidder, and how many more are to come."""
    if view.nest_taken or view.rules.nest_is_untouched:
        return frozenset(view.cards), 0
    return frozenset(view.cards + view.nest), view.rules.nest_size - len(view.nest)


@lru_cache(maxsize=1024)
def usual_hands(rules: Rules) -> tuple[Prospect, ...]:
    """The prospects of a sample of dealt hands under these rules, from worst to best."""
    rng, face_up = Random(0), min(rules.face_up, rules.bury_size)
    hands = (frozenset(rng.sample(rules.cards, rules.hand_size + face_up)) for _ in range(120))
    to_come = rules.bury_size - face_up
    prospects = (best_prospect(rules, cards, to_come) for cards in hands)
    return tuple(sorted(prospects, key=lambda prospect: prospect.points))
