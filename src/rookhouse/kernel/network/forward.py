"""The small network that scores a seat's choices.

A choice is described by features, each a small number: some of the position, some of the choice.
Each value of each feature has a row of weights. The rows are summed, negative entries dropped, and
the rest weighted into one score. One set of weights serves all rules.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model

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
    output = _row(network, output_row(kind))
    position = _row(network, row_of(kind, OF_POSITION, 0, scratch.position[0]))
    for slot in range(1, scratch.position_slots):
        feature = scratch.position[slot]
        position = _plus(position, _row(network, row_of(kind, OF_POSITION, slot, feature)))
    for choice in range(scratch.choices):
        total = position
        for slot in range(scratch.choice_slots):
            feature = scratch.features[choice, slot]
            total = _plus(total, _row(network, row_of(kind, OF_CHOICE, slot, feature)))
        scratch.scores[choice] = _weigh(total, output)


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
