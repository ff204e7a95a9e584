"""The processor's instructions for the functions of `bits`."""

from collections.abc import Callable
from typing import Any

from llvmlite import binding, ir
from numba.core import cgutils, config, types
from numba.extending import intrinsic, overload

from rookhouse.kernel.jit import inner

Bits = Callable[..., int]
_WORD = ir.IntType(64)
_NOT_EMPTY = ir.IntType(1)(1)


def use_instructions(count: Bits, lowest: Bits, highest: Bits, gather: Bits, scatter: Bits) -> None:
    """Let compiled code call these functions."""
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


def _instruction(function: Bits, emit: Callable[..., Any]) -> None:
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
