"""A table of the chance of winning the game from any two scores. `value_iteration` fills it."""

from math import sqrt

import numpy as np

from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct, struct_type

MOST_NODES = 40
CHANCES = struct_type(
    count=np.int64,
    nodes=(np.int64, MOST_NODES),  # scores, from the lowest up
    table=(np.float32, (MOST_NODES, MOST_NODES)),  # [ours, theirs]
    # A long game is looked up in the table of a shorter one.
    offset=np.int64,  # how much lower that one's target is
    target=np.int64,  # that target
    far=np.int64,  # a leading score below this is raised to it, and the lead shrunk to match
)


@inner
def chance_against(chances: Struct, ours: int, theirs: int) -> float:
    """The chance of beating one rival, in a game that goes on from these scores."""
    one, other = float(ours - chances.offset), float(theirs - chances.offset)
    top = max(one, other)
    if top < chances.far:
        # Luck grows as the square root of the hands left to play.
        shrink = sqrt((chances.target - chances.far) / (chances.target - top))
        one, other = chances.far + (one - top) * shrink, chances.far + (other - top) * shrink
    row, down = _cell(chances, one)
    column, across = _cell(chances, other)
    table = chances.table
    upper = (1 - across) * table[row, column] + across * table[row, column + 1]
    lower = (1 - across) * table[row + 1, column] + across * table[row + 1, column + 1]
    chance: float = (1 - down) * upper + down * lower
    return chance


@inner
def _cell(chances: Struct, score: float) -> tuple[int, float]:
    """The node below a score, and how far the score is toward the next."""
    low, high = 0, chances.count - 1
    while high - low > 1:
        middle = (low + high) >> 1
        low, high = (middle, high) if chances.nodes[middle] <= score else (low, middle)
    share = (score - chances.nodes[low]) / (chances.nodes[high] - chances.nodes[low])
    return low, min(1.0, max(0.0, share))
