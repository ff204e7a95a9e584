"""Counts what each side took in a finished hand."""

from typing import NamedTuple

from rookhouse.engine.hand import Hand


class Takings(NamedTuple):
    """One side's tricks, and its points by where they came from."""

    seats: tuple[int, ...]
    tricks: int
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


def true_sides(hand: Hand, bidder: int) -> list[tuple[int, ...]]:
    """The seats of each side: the bidder's first, then clockwise. This knows the secret partner."""
    rules = hand.rules
    seats = range(rules.players)
    if rules.sides != "called":
        return list(dict.fromkeys(rules.team((bidder + step) % rules.players) for step in seats))
    called = set(hand.called)
    ours = tuple(s for s in seats if s == bidder or called.intersection(hand.deal.hands[s]))
    return [ours, tuple(seat for seat in seats if seat not in ours)]


def count_takings(hand: Hand, bidder: int) -> tuple[Takings, ...]:
    """What each side took, the bidder's first."""
    rules, ranking, sides = hand.rules, hand.ranking, true_sides(hand, bidder)
    winners = [next(side for side in sides if trick.winner in side) for trick in hand.tricks]
    if rules.buried_go_to == "defenders":
        # Among several defending sides, the last to take a trick; if none did, the bidder's left.
        gets_buried = next((side for side in reversed(winners) if side != sides[0]), sides[1])
    else:
        gets_buried = sides[0] if rules.buried_go_to == "bidders" else winners[-1]

    most = max(map(winners.count, sides))
    tied = [side for side in sides if winners.count(side) == most]
    shares = dict.fromkeys(sides, 0)
    if len(tied) == 1 or rules.most_tricks_tie == "split":
        share, odd = divmod(rules.most_tricks_bonus, len(tied))
        shares.update({side: share + (place < odd) for place, side in enumerate(tied)})

    return tuple(
        Takings(
            seats=side,
            tricks=winners.count(side),
            counters=sum(ranking.points(t.cards) for t in hand.tricks if t.winner in side),
            buried=ranking.points(hand.buried) * (side == gets_buried),
            last_trick_bonus=rules.last_trick_bonus * (side == winners[-1]),
            most_tricks_bonus=shares[side],
            trick_bonus=rules.trick_bonus * winners.count(side),
        )
        for side in sides
    )
