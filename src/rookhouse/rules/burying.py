"""Which cards the bidder may bury. The engine and the kernel both go by these sets."""

from collections.abc import Collection, Sequence

from rookhouse.cards import Card
from rookhouse.rules.options import Options
from rookhouse.rules.ranking import TRUMP, Ranking


class Burying:
    """The limits on a burying, with the cards ranked as they are at that step.

    Whether a burying is allowed never depends on the order in which its cards are put down.
    """

    def __init__(self, rules: Options, ranking: Ranking) -> None:
        cards, barred = frozenset(ranking.worth), rules.bury_counters == "never"
        standing = {extra.card for extra in rules.standing_trumps}
        self.size = rules.nest_size
        #: How many of the bidder's own cards go, unless none do. 0 allows any number.
        self.swap = 0 if rules.swap == "any" else rules.swap
        self.trumps = frozenset(ranking.suits[TRUMP])
        self.counters = frozenset(card for card in cards if barred and ranking.worth[card])
        allowed = cards - self.trumps if rules.bury_trumps == "never" else cards
        #: Any number of these may go, and `spares` of the `spare` ones.
        self.free = allowed - self.counters
        self.spares = rules.spare_counters * barred
        self.spare = frozenset(
            card
            for card in allowed & self.counters - standing
            if self.spares and rules.height(card.number) <= rules.spare_counters_up_to
        )
        self.forced = rules.forced_burial if barred and not self.spares else "any-card"
        #: Whoever buries a card that is neither free nor spare has none of these left.
        self.first = self.free - self.trumps if self.forced == "trumps-spared" else self.free

    @property
    def only_bars_counters(self) -> bool:
        """Whether there is no limit but, perhaps, that counters go last."""
        plain = not (self.spares or self.swap) and self.forced == "any-card"
        return plain and self.trumps <= self.free | self.counters

    def next_cards(
        self, held: Sequence[Card], buried: Collection[Card], nest: Collection[Card]
    ) -> Sequence[Card]:
        """The cards of a hand that may be buried next, after these."""
        if self.swap:
            own = sum(card not in nest for card in buried)
            room = self.size - self.swap - (len(buried) - own)
            more_own, more_nest = own < self.swap and room >= 0, not own or room > 0
            return [card for card in held if (more_nest if card in nest else more_own)]
        left = self.size - len(buried)
        spares = max(0, self.spares - len(self.spare.intersection(buried)))
        room = len(self.first.intersection(held)) + min(spares, len(self.spare.intersection(held)))
        if room >= left:
            cards = self.free if self.counters.isdisjoint(buried) else self.first
            cards = cards | self.spare if spares else cards
        else:
            cards = self.free | self.trumps
            if self.forced != "trumps-first" or len(cards.intersection(held)) < left:
                return held
        return [card for card in held if card in cards]
