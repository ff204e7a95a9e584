"""Random numbers, from the `random` field of a struct, so that each thread has its own."""

import numpy as np

from rookhouse.kernel.bits import count, lowest, scatter
from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct


@inner
def _random_bits(scratch: Struct) -> int:
    """53 of them."""
    scratch.random = scratch.random * np.uint64(6364136223846793005) + np.uint64(
        1442695040888963407
    )
    return int(np.int64(scratch.random >> np.uint64(11)))


@inner
def uniform(scratch: Struct) -> float:
    """A random number from 0 up to 1."""
    return float(_random_bits(scratch)) * 2.0**-53


@inner
def any_card(scratch: Struct, cards: int) -> int:
    """One card of a set, at random."""
    return lowest(scatter(1 << (_random_bits(scratch) * count(cards) >> 53), cards))
