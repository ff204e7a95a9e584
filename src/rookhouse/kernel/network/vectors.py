"""A network's row as one LLVM vector, which stays in registers on any processor.

The order of the additions is fixed, so that every machine gets the same scores.
"""

from typing import Any

from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic, models, register_model

from rookhouse.kernel.network.layout import WIDTH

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


row_at: Any = intrinsic(lambda context, network, row: (_ROW(network, types.int64), _load))
plus: Any = intrinsic(lambda context, a, b: (_ROW(_ROW, _ROW), _add))
weigh: Any = intrinsic(lambda context, a, b: (types.float32(_ROW, _ROW), _weighted_sum))
