"""Sets of cards as bits of a signed 64-bit number. A deck has at most 57, so no set is negative.

Each function works in plain Python too.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic, overload

from rookhouse.kernel.jit import inner


def count(cards: int) -> int:
    """How many cards a set has."""
    return int(cards).bit_count()


def lowest(cards: int) -> int:
    """The lowest card of a set that is not empty."""
    return int(cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    """The highest card of a set that is not empty."""
    return int(cards).bit_length() - 1


def gather(cards: int, among: int) -> int:
    """Close up the gaps: bit n of the answer says whether the nth card of `among` is in `cards`."""
    gathered = place = 0
    while among:
        low = among & -among
        gathered |= ((cards & low) != 0) << place
        among ^= low
        place += 1
    return gathered


def scatter(places: int, among: int) -> int:
    """The cards of `among` at these places: the reverse of `gather`."""
    cards = 0
    while places and among:
        low = among & -among
        cards |= low & -(places & 1)
        among ^= low
        places >>= 1
    return cards


def _instruction(function: Callable[..., int], emit: Callable[..., Any]) -> None:
    """Have compiled code use a processor instruction in place of a function."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return emit(builder, *args)

    word = types.int64
    if function.__code__.co_argcount == 1:
        unary: Any = intrinsic(lambda context, a: (word(word), code))
        overload(function)(lambda cards: lambda cards: unary(cards))
    else:
        binary: Any = intrinsic(lambda context, a, b: (word(word, word), code))
        overload(function)(lambda a, b: lambda a, b: binary(a, b))


def _x86(name: str) -> Callable[..., Any]:
    def emit(builder: Any, *args: Any) -> Any:
        shape = ir.FunctionType(_WORD, [_WORD, _WORD])
        return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), args)

    return emit


def _has_bmi2() -> bool:
    """Whether the processor that Numba compiles for can gather and scatter bits."""
    features = getattr(config, "CPU_FEATURES", None)
    if features is None:
        try:
            features = binding.get_host_cpu_features().flatten()
        except RuntimeError:
            return False
    return "+bmi2" in features.split(",")


_WORD = ir.IntType(64)
_NOT_EMPTY = ir.IntType(1)(1)

_instruction(count, lambda builder, cards: builder.ctpop(cards))
_instruction(lowest, lambda builder, cards: builder.cttz(cards, _NOT_EMPTY))
_instruction(
    highest, lambda builder, cards: builder.xor(_WORD(63), builder.ctlz(cards, _NOT_EMPTY))
)
if _has_bmi2():
    _instruction(gather, _x86("llvm.x86.bmi.pext.64"))
    _instruction(scatter, _x86("llvm.x86.bmi.pdep.64"))
else:
    inner(gather)
    inner(scatter)
