"""How the unseen cards of a suit are likely to lie."""

from functools import lru_cache
from itertools import accumulate
from math import comb

from rookhouse.rules import Rules

_LONGEST = 22  # More than any suit: 14 ranks and 6 standing trumps.


def longer_than(cards: int, share: float) -> tuple[float, ...]:
    """Item n is the chance that a hand has over n of some cards, each there with `share`."""
    return _longer_than(cards, min(100, round(share * 100)))


@lru_cache(maxsize=_LONGEST * 101)
def _longer_than(cards: int, percent: int) -> tuple[float, ...]:
    share = percent / 100
    exactly = (comb(cards, n) * share**n * (1 - share) ** (cards - n) for n in range(cards))
    return (*(max(0.0, 1 - sum_) for sum_ in accumulate(exactly)), *[0.0] * (_LONGEST - cards))


def partner_count(rules: Rules) -> int:
    """How many partners a bidder expects."""
    return rules.called_cards if rules.sides == "called" else len(rules.team(0)) - 1
