"""Whether the deck could have fallen so. Nothing that can happen is ever called impossible."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_

from rookhouse.rules import Rules

# Sharing out among many sides is a search. Odd counters can make it long, and then it gives way.
_MOST_WAYS = 2000


def can_total(rules: Rules, points: int) -> bool:
    """Whether some of the cards count exactly this."""
    return bool(reduce(or_, _sums(_worths(rules))) >> points & 1)


def can_share(rules: Rules, counters: Sequence[int]) -> bool:
    """Whether the cards can be shared out so that each side has its count at once."""
    ways = {tuple(sorted(counters))}
    for worth in filter(None, _worths(rules)):
        ways = {
            tuple(sorted((*left[:side], left[side] - worth, *left[side + 1 :])))
            for left in ways
            for side in range(len(left))
            if left[side] >= worth
        }
        if len(ways) > _MOST_WAYS:
            break
    return bool(ways)


def can_hold(
    rules: Rules, counters: Sequence[int], tricks: Sequence[range], last: int | None
) -> bool:
    """Whether tricks, each side's within its range, have room for these counts.

    Sides start with the bidder's, and `last` is the one that took the last trick, if known.
    """
    sums, sides = _sums(_worths(rules)), range(len(counters))
    by_last_trick = rules.buried_go_to == "last-trick"
    if by_last_trick:
        holders = sides if last is None else sides[last : last + 1]
    else:
        holders = sides[:1] if rules.buried_go_to == "bidders" else sides[1:]
    for holder in holders:
        took_last, totals = holder if by_last_trick else last, {0}
        for side in sides:
            buried = rules.nest_size * (side == holder)
            fitting = [
                count
                for count in tricks[side]
                if (count or side != took_last)
                and sums[count * rules.players + buried] >> counters[side] & 1
            ]
            totals = {total + count for total in totals for count in fitting}
        if rules.hand_size in totals:
            return True
    return False


def _worths(rules: Rules) -> tuple[int, ...]:
    # Naming low can move worths from card to card, but never changes the set of them.
    return tuple(sorted(rules.ranking().worth.values(), reverse=True))


@lru_cache(maxsize=64)
def _sums(worths: tuple[int, ...]) -> tuple[int, ...]:
    """Bit p of entry n is set if some n cards count p."""
    sums = [1]
    for worth in worths:
        sums = [a | b << worth for a, b in zip([*sums, 0], [0, *sums], strict=True)]
    return tuple(sums)
