"""Counts what each side took in a finished hand."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from rookhouse.engine.hand import Hand
from rookhouse.rules import Rules

#: A side's tricks, with real cards, where the rules gave nobody a reason to count them.
UNCOUNTED = -1
#: Where the points that count toward a bid come from.
Source = Literal["counters", "buried", "last_trick_bonus", "most_tricks_bonus", "trick_bonus"]
SOURCES: tuple[Source, ...] = get_args(Source)
_Sides = list[tuple[int, ...]]


class Takings(NamedTuple):
    """One side's tricks, and its points by where they came from."""

    seats: tuple[int, ...]
    tricks: int
    #: The points in its tricks. On a score pad these include the buried ones.
    counters: int
    buried: int = 0
    last_trick_bonus: int = 0
    most_tricks_bonus: int = 0
    trick_bonus: int = 0

    @property
    def points(self) -> int:
        """The side's total."""
        bonuses = self.last_trick_bonus + self.most_tricks_bonus + self.trick_bonus
        return self.counters + self.buried + bonuses

    @property
    def sources(self) -> list[tuple[Source, int]]:
        """The total by where it came from: the counters, and each other source that gave any."""
        if not any(self[3:]):
            return [("counters", self.counters)]
        parts = zip(SOURCES, self[2:], strict=True)
        return [(source, points) for source, points in parts if points or source == "counters"]


def true_sides(hand: Hand, bidder: int) -> list[tuple[int, ...]]:
    """The seats of each side: the bidder's first, then clockwise. This knows the secret partner."""
    called = set(hand.called)
    partners = (seat for seat, cards in enumerate(hand.deal.hands) if called.intersection(cards))
    return sides_of(hand.rules, bidder, partners)


def sides_of(rules: Rules, bidder: int, partners: Iterable[int]) -> list[tuple[int, ...]]:
    """The seats of each side, the bidder's first. `partners` hold the called cards, if any."""
    seats = range(rules.players)
    if rules.sides != "called":
        return list(dict.fromkeys(rules.team((bidder + step) % rules.players) for step in seats))
    ours = tuple(sorted({bidder, *partners}))
    return [ours, tuple(seat for seat in seats if seat not in ours)]


def count_takings(hand: Hand, bidder: int) -> tuple[Takings, ...]:
    """What each side took, the bidder's first."""
    if not hand.tricks:
        return nothing_taken(hand.rules, bidder)
    rules, ranking = hand.rules, hand.ranking
    sides, winners = _sides_and_winners(hand, bidder)
    got_buried = _gets_buried(rules, sides, winners)
    taken = [
        Takings(
            seats=side,
            tricks=winners.count(side),
            counters=sum(ranking.points(t.cards) for t in hand.tricks if t.winner in side),
            buried=ranking.points(hand.aside) * (side == got_buried),
        )
        for side in sides
    ]
    return with_bonuses(rules, taken, winners[-1][0])[: len(sides) - bool(rules.dummy_seat)]


def gets_buried(hand: Hand, bidder: int) -> tuple[int, ...]:
    """The seats of the side that scores the buried cards of a hand that was played out."""
    return _gets_buried(hand.rules, *_sides_and_winners(hand, bidder))


def _sides_and_winners(hand: Hand, bidder: int) -> tuple[_Sides, _Sides]:
    # A dummy takes tricks as a side does, though it has no score.
    sides = true_sides(hand, bidder) + [(hand.rules.players,)] * bool(hand.rules.dummy_seat)
    return sides, [side for trick in hand.tricks for side in sides if trick.winner in side]


def _gets_buried(rules: Rules, sides: _Sides, winners: _Sides) -> tuple[int, ...]:
    if rules.buried_go_to == "defenders":
        # Among several defending sides, the last to take a trick; if none did, the bidder's left.
        return next((side for side in reversed(winners) if side != sides[0]), sides[1])
    if rules.buried_go_to == "nobody":
        return ()
    return sides[0] if rules.buried_go_to == "bidders" else winners[-1]


def nothing_taken(rules: Rules, bidder: int) -> tuple[Takings, ...]:
    """The sides of a hand that the bidder gave up. No called partner is among them."""
    return tuple(Takings(seats, 0, 0) for seats in sides_of(rules, bidder, ()))


def with_bonuses(
    rules: Rules, sides: Sequence[Takings], last_trick: int | None
) -> tuple[Takings, ...]:
    """The sides with the bonuses that their tricks earn. `last_trick` is a seat on its side."""
    most = max(side.tricks for side in sides)
    tied = [side.seats for side in sides if side.tricks == most]
    shares = {}
    if len(tied) == 1 or rules.most_tricks_tie == "split":
        share, odd = divmod(rules.most_tricks_bonus, len(tied))
        shares = {seats: share + (place < odd) for place, seats in enumerate(tied)}
    return tuple(
        side._replace(
            last_trick_bonus=rules.last_trick_bonus * (last_trick in side.seats),
            most_tricks_bonus=shares.get(side.seats, 0),
            trick_bonus=rules.trick_bonus * side.tricks,
        )
        for side in sides
    )
