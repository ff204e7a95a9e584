"""Deals the cards that a seat cannot see: every possible deal alike, or by odds for each card.

The hidden cards go to piles: each seat's hand, and the nest or buried cards. A table counts the
ways to finish dealing from each number of free places, so no deal is ever thrown away.
"""

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.game.card_tables import MOST_CARDS, MOST_SEATS
from rookhouse.kernel.jit import inner
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct, struct_type

#: The pile after the seats' hands: the nest, or the cards buried in its place.
ASIDE = MOST_SEATS
PILES = MOST_SEATS + 1

HIDDEN = struct_type(
    count=np.int64,
    cards=(np.int64, MOST_CARDS),
    piles=(np.int64, MOST_CARDS),  # for each of `cards`, the piles that may hold it
    odds=(np.float64, (MOST_CARDS, PILES)),  # a deal is as likely as the product of its cards'
    room=(np.int64, PILES),
    strides=(np.int64, PILES),  # free places in all piles, written as one number
    dealt=(np.int64, PILES),
    free=(np.int64, PILES),
)


def hide(possible: list[int], room: list[int]) -> tuple[Struct, NDArray[np.float64]]:
    """Get ready to deal `room[pile]` cards to each pile from the set `possible[pile]`."""
    hidden = np.zeros(1, HIDDEN)[0]
    piles = [
        sum((cards >> card & 1) << pile for pile, cards in enumerate(possible) if room[pile])
        for card in range(max(possible).bit_length())
    ]
    cards = [card for card, where in enumerate(piles) if where]
    hidden.count, hidden.room, hidden.odds = len(cards), room, 1
    hidden.cards[: len(cards)] = cards
    hidden.piles[: len(cards)] = [piles[card] for card in cards]
    sizes = np.cumprod([1, *(places + 1 for places in room)])
    hidden.strides = sizes[:-1]
    return hidden, np.zeros(sizes[-1])


@inner
def count_ways(hidden: Struct, ways: NDArray[np.float64]) -> None:
    """Fill in the table. With n places free, the first n cards are the ones left to deal."""
    ways[0], left = 1, 0
    for pile in range(PILES):
        hidden.free[pile] = 0
    for state in range(1, len(ways)):
        pile = 0
        while hidden.free[pile] == hidden.room[pile]:
            left -= hidden.free[pile]
            hidden.free[pile] = 0
            pile += 1
        hidden.free[pile] += 1
        left += 1
        piles, total = hidden.piles[left - 1], 0.0
        while piles:
            pile = lowest(piles)
            piles &= piles - 1
            if hidden.free[pile]:
                total += hidden.odds[left - 1, pile] * ways[state - hidden.strides[pile]]
        ways[state] = total


@inner
def deal_hidden(hidden: Struct, ways: NDArray[np.float64], scratch: Struct) -> None:
    """Fill in `hidden.dealt`."""
    state = len(ways) - 1
    for pile in range(PILES):
        hidden.free[pile], hidden.dealt[pile] = hidden.room[pile], 0
    for index in range(hidden.count - 1, -1, -1):
        left, piles, taker = uniform(scratch) * ways[state], hidden.piles[index], 0
        while piles:
            pile = lowest(piles)
            piles &= piles - 1
            odds = hidden.odds[index, pile] * (hidden.free[pile] > 0)
            share = odds * ways[state - hidden.strides[pile]]
            taker = pile if (left >= 0) & (share > 0) else taker
            left -= share
        hidden.dealt[taker] |= 1 << hidden.cards[index]
        hidden.free[taker] -= 1
        state -= hidden.strides[taker]
    scratch.work += 2
