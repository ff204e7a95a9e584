"""One thread's working memory: the decision in hand, its choices and their scores."""

import numpy as np

from rookhouse.kernel.game.card_tables import MOST_CARDS
from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct, struct_type

MOST_CHOICES = MOST_CARDS
#: The most features of a position, and of a choice.
SLOTS = 32

SCRATCH = struct_type(
    random=np.uint64,
    work=np.int64,  # how many moves have been simulated
    kind=np.int64,
    choices=np.int64,
    position_slots=np.int64,
    choice_slots=np.int64,
    moves=(np.int64, MOST_CHOICES),
    scores=(np.float64, MOST_CHOICES),
    position=(np.int64, SLOTS),
    features=(np.int64, (MOST_CHOICES, SLOTS)),
)


def new_scratch(seed: int) -> Struct:
    """A scratch with its own random numbers."""
    scratch = np.zeros(1, SCRATCH)[0]
    scratch.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
    return scratch


@inner
def describe_position(scratch: Struct, kind: int, features: tuple[int, ...]) -> None:
    """Start on a new decision."""
    scratch.kind, scratch.choices, scratch.position_slots = kind, 0, 0
    extend_position(scratch, features)


@inner
def extend_position(scratch: Struct, features: tuple[int, ...]) -> None:
    """Add more features of the position."""
    first = scratch.position_slots
    for slot in range(len(features)):
        scratch.position[first + slot] = features[slot]
    scratch.position_slots = first + len(features)


@inner
def describe_choice(scratch: Struct, move: int, features: tuple[int, ...]) -> None:
    """Add one of the decision's choices."""
    choice = scratch.choices
    scratch.moves[choice], scratch.choices = move, choice + 1
    extend_choice(scratch, choice, 0, features)


@inner
def extend_choice(scratch: Struct, choice: int, first: int, features: tuple[int, ...]) -> None:
    """Add more features of a choice, from slot `first` on."""
    for slot in range(len(features)):
        scratch.features[choice, first + slot] = features[slot]
    scratch.choice_slots = first + len(features)
