"""Calls the kernel inside a browser, where it is a WebAssembly module in Python's own memory.

`rookhouse.site.kernel` builds the module, and a list of the types that each entry point takes.
"""

import ctypes
import json
import operator
import zlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

MODULE, SIGNATURES = (Path(__file__).with_name(f"kernel.{end}") for end in ("wasm", "json"))
_POINTER, _INTEGER = ctypes.c_void_p, ctypes.c_int64
_RESULTS: dict[str, Any] = {"none": _INTEGER, "int64": _INTEGER, "float64": ctypes.c_double}


class Parameter(NamedTuple):
    """A whole number, a struct, or an array. Only an array has dimensions."""

    type: str
    dimensions: int = 0


def inner(function: Function) -> Function:
    """Compiled code has its own copy, and Python runs the function as it is."""
    return function


def njit(function: Function) -> Function:
    """Call the module's function of the same name."""

    @wraps(function)
    def call(*arguments: Any) -> Any:
        return _entry_point(function.__name__)(*arguments)

    return cast(Function, call)


@cache
def type_name(dtype: np.dtype[Any]) -> str:
    """NumPy's name for a number. A struct's stands for the type and place of every field."""
    if dtype.subdtype:
        return f"{type_name(dtype.base)}{dtype.shape}"
    if dtype.fields is None:
        return dtype.name
    fields = sorted((field[1], name, type_name(field[0])) for name, field in dtype.fields.items())
    return f"struct {zlib.crc32(repr([dtype.itemsize, fields]).encode()):08x}"


@cache
def _module() -> tuple[ctypes.CDLL, dict[str, Any]]:
    return ctypes.CDLL(str(MODULE)), json.loads(SIGNATURES.read_bytes())


@cache
def _entry_point(name: str) -> "EntryPoint":
    module, signatures = _module()
    if name not in signatures:
        raise NotImplementedError(f"The kernel's `{name}` was not compiled for the browser")
    parameters, result = signatures[name]
    return EntryPoint(name, module[f"rookhouse_{name}"], parameters, result)


class EntryPoint:
    """A function with Numba's calling convention.

    That is a pointer for the result and one for an exception, then the arguments. An array is two
    null pointers, its size, item size and data, and then its shape and strides.
    """

    def __init__(self, name: str, code: Any, parameters: list[Any], result: str) -> None:
        self._name, self._code, self._result = name, code, result
        self._parameters = [Parameter(*each) for each in parameters]
        types: list[Any] = [_POINTER, _POINTER]
        for kind, dimensions in self._parameters:
            if dimensions:
                types += [_POINTER, _POINTER, _INTEGER, _INTEGER, _POINTER]
                types += [_INTEGER] * 2 * dimensions
            else:
                types.append(_INTEGER if kind == "int64" else _POINTER)
        code.argtypes, code.restype = types, ctypes.c_int32

    def __call__(self, *arguments: Any) -> Any:
        result, exception = _RESULTS[self._result](), _POINTER()
        words = [ctypes.addressof(result), ctypes.addressof(exception)]
        copies = []
        for given, (kind, dimensions) in zip(arguments, self._parameters, strict=True):
            if dimensions:
                array = self._array(given, kind, dimensions)
                words += (0, 0, array.size, array.itemsize, array.ctypes.data)
                words += array.shape + array.strides
                if array is not given:
                    copies.append((given, array))
            elif kind == "int64":
                words.append(operator.index(given))
            else:
                words.append(self._address(given, kind))
        # Numba's codes for a value and for None.
        if self._code(*words) not in (0, -2):
            raise RuntimeError(f"The kernel's `{self._name}` failed")
        for given, array in copies:
            if given.flags.writeable:
                given[...] = array
        return None if self._result == "none" else result.value

    def _array(self, given: NDArray[Any], kind: str, dimensions: int) -> NDArray[Any]:
        # NumPy's whole numbers have 32 bits here, unless more are asked for.
        array = given.astype(np.int64) if kind == "int64" and given.dtype == np.int32 else given
        if (type_name(array.dtype), array.ndim) != (kind, dimensions):
            raise TypeError(f"The kernel's `{self._name}` was compiled for another kind of array")
        return np.ascontiguousarray(array)

    def _address(self, struct: Any, kind: str) -> int:
        if not isinstance(struct, np.void) or type_name(struct.dtype) != kind:
            raise TypeError(f"The kernel's `{self._name}` was compiled for another struct")
        # The first is far quicker, but would copy a struct that is no part of an array.
        view = np.asarray(struct) if struct.base is not None else np.frombuffer(struct, np.uint8)
        return view.ctypes.data
