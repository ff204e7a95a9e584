"""The small network that scores a seat's choices.

A choice is described by features, each a small number: some of the position, some of the choice.
Each value of each feature has a row of weights. The rows are summed, negative entries dropped, and
the rest weighted into one score. One set of weights serves all rules.
"""

import sys

import numpy as np

from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.layout import (
    OF_CHOICE,
    OF_POSITION,
    ROWS,
    WIDTH,
    output_row,
    row_of,
)
from rookhouse.kernel.structs import Struct, struct_type

if sys.platform != "emscripten":
    from rookhouse.kernel.network.vectors import plus, row_at, weigh

NETWORK = struct_type(rows=(np.float32, (ROWS, WIDTH)))


def blank_network() -> Struct:
    """A network of zeros, with each row on whole cache lines."""
    memory = np.zeros(NETWORK.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + NETWORK.itemsize].view(NETWORK)[0]


@inner
def has_learned(network: Struct, kind: int) -> bool:
    """Whether it has any weights for a kind of decision."""
    for lane in range(WIDTH):  # noqa: SIM110
        if network.rows[output_row(kind), lane]:
            return True
    return False


@inner
def score_choices(network: Struct, scratch: Struct) -> None:
    """Fill in `scratch.scores`."""
    kind = scratch.kind
    output = row_at(network, output_row(kind))
    position = row_at(network, row_of(kind, OF_POSITION, 0, scratch.position[0]))
    for slot in range(1, scratch.position_slots):
        feature = scratch.position[slot]
        position = plus(position, row_at(network, row_of(kind, OF_POSITION, slot, feature)))
    for choice in range(scratch.choices):
        total = position
        for slot in range(scratch.choice_slots):
            feature = scratch.features[choice, slot]
            total = plus(total, row_at(network, row_of(kind, OF_CHOICE, slot, feature)))
        scratch.scores[choice] = weigh(total, output)
