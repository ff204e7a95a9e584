"""Sets of cards as bits of a signed 64-bit number. A deck has at most 57, so no set is negative.

Each function works in plain Python too.
"""

import sys


def count(cards: int) -> int:
    """How many cards a set has."""
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return int(cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    """The highest card of a set that is not empty."""
    return int(cards).bit_length() - 1


def gather(cards: int, among: int) -> int:
    """Close up the gaps: bit n of the answer says whether the nth card of `among` is in `cards`."""
    gathered, cards = 0, cards & among
    while cards:
        below = cards - 1 & ~cards
        gathered |= 1 << count(among & below)
        cards &= cards - 1
    return gathered


def scatter(places: int, among: int) -> int:
    """The cards of `among` at these places: the reverse of `gather`."""
    cards = 0
    while places and among:
        low = among & -among
        cards |= low & -(places & 1)
        among ^= low
        places >>= 1
    return cards


if sys.platform != "emscripten":
    from rookhouse.kernel.instructions import use_instructions

    use_instructions(count, lowest, highest, gather, scatter)
