"""Turns what each choice came to into a gradient for the network's weights."""

from math import log

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.layout import OF_CHOICE, OF_POSITION, WIDTH, output_row, row_of
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct

Floats = NDArray[np.float32]
#: The columns of a decision's playouts: the weight of each choice, and what it came to.
SHARE, REWARD = range(2)
#: A choice less likely than this is tried only now and then, and then counts as this likely.
_RARE = 0.1


@njit
def pick_playouts(scratch: Struct, playouts: NDArray[np.float64]) -> bool:
    """Choose which of the choices to try, by their chances. Says whether there are several."""
    picked = 0
    for choice in range(scratch.choices):
        chance = scratch.scores[choice]
        playouts[choice, SHARE] = max(chance, _RARE) * (uniform(scratch) * _RARE < chance)
        picked += playouts[choice, SHARE] > 0
    return picked > 1


@njit
def policy_gradient(
    rows: Floats,
    scratch: Struct,
    playouts: NDArray[np.float64],
    temperature: float,
    gradient: Floats,
) -> None:
    """Make the choices that came to more likelier: e times for each `temperature`, in the end."""
    deltas, mean, tried = np.zeros(scratch.choices), 0.0, 0.0
    for choice in range(scratch.choices):
        if playouts[choice, SHARE]:
            deltas[choice] = playouts[choice, REWARD] - temperature * log(scratch.scores[choice])
            mean += playouts[choice, SHARE] * deltas[choice]
            tried += playouts[choice, SHARE]
    for choice in range(scratch.choices):
        deltas[choice] = playouts[choice, SHARE] * (deltas[choice] - mean / tried)
    backpropagate(rows, scratch, deltas, gradient)


@njit
def backpropagate(
    rows: Floats, scratch: Struct, deltas: NDArray[np.float64], gradient: Floats
) -> None:
    """Add the gradient that raises each choice's score by its delta."""
    kind, sums = scratch.kind, np.zeros((3, WIDTH), np.float32)
    output, position, shared, hidden = output_row(kind), sums[0], sums[1], sums[2]
    for slot in range(scratch.position_slots):
        _add(position, rows[row_of(kind, OF_POSITION, slot, scratch.position[slot])])
    for choice in range(scratch.choices):
        delta, features = np.float32(deltas[choice]), scratch.features[choice]
        if delta == 0:
            continue
        for lane in range(WIDTH):
            hidden[lane] = position[lane]
        for slot in range(scratch.choice_slots):
            _add(hidden, rows[row_of(kind, OF_CHOICE, slot, features[slot])])
        weights, output_gradient = rows[output], gradient[output]
        for lane in range(len(hidden)):
            output_gradient[lane] += delta * max(hidden[lane], np.float32(0))
            hidden[lane] = delta * weights[lane] * np.float32(hidden[lane] > 0)
        _add(shared, hidden)
        for slot in range(scratch.choice_slots):
            _add(gradient[row_of(kind, OF_CHOICE, slot, features[slot])], hidden)
    for slot in range(scratch.position_slots):
        _add(gradient[row_of(kind, OF_POSITION, slot, scratch.position[slot])], shared)


@inner
def _add(total: Floats, row: Floats) -> None:
    for lane in range(len(total)):
        total[lane] += row[lane]
