"""The small network that scores a seat's choices.

A choice is described by facts, each a small number in a slot of its own: some about the position,
some about the choice. Each value of each slot has a row of weights. The rows are summed, negative
entries dropped, and the rest weighted into one score. One set of weights serves all rules.
"""

from functools import cache
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

from rookhouse.errors import RookError
from rookhouse.kernel.bits import count, lowest, scatter
from rookhouse.kernel.jit import inner
from rookhouse.kernel.tables import MOST_CARDS, Record, record_type

FORMAT = 1
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")

#: Each kind of choice has its own weights. `WORTH` judges a dealt hand, for the auction. The last
#: two judge who holds a card: by how a seat bid, and by a card that it played.
TRUMPS, BURIALS, CALLS, LEADERS, LEADS, FOLLOWS, WORTH, BIDS, BID_TELLS, CARD_TELLS = range(10)
KINDS = 10
#: Slots for the position, then for the choice. The last slot's first row weights the sum.
POSITION_SLOTS, SLOTS = 24, 48
VALUES = 131  # not a power of two, which would crowd the processor's cache
WIDTH = 64
ROWS = KINDS * SLOTS * VALUES
MOST_CHOICES = MOST_CARDS

#: One that is `trained` for a house's rules has weights for more facts, and from `BIDS` on.
NETWORK = record_type(rows=(np.float32, (ROWS, WIDTH)), trained=np.int64)

#: Where one thread does its thinking.
DESK = record_type(
    random=np.uint64,
    work=np.int64,  # how many moves have been simulated
    kind=np.int64,
    choices=np.int64,
    position_slots=np.int64,
    choice_slots=np.int64,
    moves=(np.int64, MOST_CHOICES),
    scores=(np.float64, MOST_CHOICES),
    position=(np.int64, POSITION_SLOTS),
    facts=(np.int64, (MOST_CHOICES, SLOTS - POSITION_SLOTS)),
)


def new_desk(seed: int) -> Record:
    """A desk with its own random numbers."""
    desk = np.zeros(1, DESK)[0]
    desk.random = np.random.SeedSequence(seed).generate_state(1, np.uint64)[0]
    return desk


def blank_network() -> Record:
    """A network of zeros, with each row on whole cache lines."""
    memory = np.zeros(NETWORK.itemsize + 64, np.uint8)
    start = -memory.ctypes.data % 64
    return memory[start : start + NETWORK.itemsize].view(NETWORK)[0]


@cache
def load_network(file: Path = WEIGHTS_FILE) -> Record:
    """The network in a file. It is shared: never write to it."""
    network = blank_network()
    try:
        with np.load(file, allow_pickle=False) as stored:
            version = stored["format"]
            if version == FORMAT:
                network.rows[stored["used"]] = stored["rows"]
    except (OSError, EOFError, ValueError, LookupError, BadZipFile) as error:
        raise RookError(f"The weights in {file} cannot be read: {error}") from None
    if version != FORMAT:
        raise RookError(f"{file} has weights of format {version}, not {FORMAT}")
    return network


def save_network(network: Record, used: NDArray[np.intp], file: Path) -> None:
    """Store the rows that are in use."""
    rows = network.rows[used].astype(np.float16)
    np.savez_compressed(file, format=FORMAT, used=used.astype(np.int32), rows=rows)


@inner
def _random_bits(desk: Record) -> int:
    """53 of them."""
    desk.random = desk.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(desk.random >> np.uint64(11)))


@inner
def uniform(desk: Record) -> float:
    """A random number from 0 up to 1."""
    return float(_random_bits(desk)) * 2.0**-53


@inner
def any_card(desk: Record, cards: int) -> int:
    """One card of a set, at random."""
    return lowest(scatter(1 << (_random_bits(desk) * count(cards) >> 53), cards))


@inner
def describe_position(desk: Record, kind: int, facts: tuple[int, ...]) -> None:
    """Start on a new decision."""
    desk.kind, desk.choices, desk.position_slots = kind, 0, len(facts)
    for slot in range(len(facts)):
        desk.position[slot] = facts[slot]


@inner
def describe_choice(desk: Record, move: int, facts: tuple[int, ...]) -> None:
    """Add one of the decision's choices."""
    choice = desk.choices
    desk.moves[choice], desk.choices, desk.choice_slots = move, choice + 1, len(facts)
    for slot in range(len(facts)):
        desk.facts[choice, slot] = facts[slot]


@inner
def row_of(kind: int, slot: int, value: int) -> int:
    """Where a fact's weights are."""
    return (kind * SLOTS + slot) * VALUES + value


@inner
def score_choices(network: Record, desk: Record) -> None:
    """Fill in `desk.scores`."""
    kind = desk.kind
    output = _row(network, row_of(kind, SLOTS - 1, 0))
    position = _row(network, row_of(kind, 0, desk.position[0]))
    for slot in range(1, desk.position_slots):
        position = _plus(position, _row(network, row_of(kind, slot, desk.position[slot])))
    for choice in range(desk.choices):
        total = position
        for slot in range(desk.choice_slots):
            fact = desk.facts[choice, slot]
            total = _plus(total, _row(network, row_of(kind, POSITION_SLOTS + slot, fact)))
        desk.scores[choice] = _weigh(total, output)


# A row is one LLVM vector, which stays in registers on any processor. The order of the additions
# is fixed, so that every machine gets the same scores.
_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class _RowType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="rookhouse.row")


@register_model(_RowType)
class _RowModel(models.PrimitiveModel):
    def __init__(self, manager: Any, row_type: Any) -> None:
        super().__init__(manager, row_type, _VECTOR)


_ROW: Any = _RowType()


def _load(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    rows = builder.bitcast(args[0], _VECTOR.as_pointer())
    return builder.load(builder.gep(rows, [args[1]]), align=4)


def _add(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    return builder.fadd(*args)


def _weighted_sum(context: Any, builder: Any, signature: Any, args: Any) -> Any:
    zeros = ir.Constant(_VECTOR, None)
    kept = builder.select(builder.fcmp_ordered(">", args[0], zeros), args[0], zeros)
    terms, width = builder.fmul(kept, args[1]), WIDTH
    while width := width // 2:
        lanes = ir.VectorType(ir.IntType(32), width)
        halves = (ir.Constant(lanes, list(range(at, at + width))) for at in (0, width))
        terms = builder.fadd(*[builder.shuffle_vector(terms, terms, half) for half in halves])
    return builder.extract_element(terms, ir.IntType(32)(0))


_row: Any = intrinsic(lambda context, network, row: (_ROW(network, types.int64), _load))
_plus: Any = intrinsic(lambda context, a, b: (_ROW(_ROW, _ROW), _add))
_weigh: Any = intrinsic(lambda context, a, b: (types.float32(_ROW, _ROW), _weighted_sum))
