"""One thread's working memory: the decision in hand, its choices and their scores."""

import numpy as np

from rookhouse.kernel.game.card_tables import MOST_CARDS
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.layout import POSITION_SLOTS, SLOTS
from rookhouse.kernel.structs import Struct, struct_type

MOST_CHOICES = MOST_CARDS

SCRATCH = struct_type(
    random=np.uint64,
    work=np.int64,  # how many moves have been simulated
    kind=np.int64,
    choices=np.int64,
    position_slots=np.int64,
    choice_slots=np.int64,
    moves=(np.int64, MOST_CHOICES),
    scores=(np.float64, MOST_CHOICES),
    position=(np.int64, POSITION_SLOTS),
    features=(np.int64, (MOST_CHOICES, SLOTS - POSITION_SLOTS)),
)


def new_scratch(seed: int) -> Struct:
    """A scratch with its own random numbers."""
    scratch = np.zeros(1, SCRATCH)[0]
    scratch.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
    return scratch


@inner
def describe_position(scratch: Struct, kind: int, features: tuple[int, ...]) -> None:
    """Start on a new decision."""
    scratch.kind, scratch.choices, scratch.position_slots = kind, 0, len(features)
    for slot in range(len(features)):
        scratch.position[slot] = features[slot]


@inner
def describe_choice(scratch: Struct, move: int, features: tuple[int, ...]) -> None:
    """Add one of the decision's choices."""
    choice = scratch.choices
    scratch.moves[choice], scratch.choices, scratch.choice_slots = move, choice + 1, len(features)
    for slot in range(len(features)):
        scratch.features[choice, slot] = features[slot]
