"""Compiles kernel functions with Numba, and keeps the machine code.

Code is kept in the user's cache folder, or in `ROOKHOUSE_CACHE`, so the install may be read-only.
Without a folder to write in, each process compiles for itself.
"""

import ast
import hashlib
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core import caching, types
from numba.extending import register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCE = Path(__file__).parents[2]
#: The packages that have compiled code.
_PACKAGES = ("rookhouse.kernel.", "rookhouse.training.")
#: None of this file is in any machine code.
_BROWSER_ONLY = Path(__file__).with_name("wasm.py")
# Nothing here divides by zero, and checking for it slows every loop.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def njit(function: Function) -> Function:
    """Compile on first use, and keep the code for later processes.

    A function that calls itself must pass typed values, never a literal such as 0.
    """
    if numba.config.DISABLE_JIT:
        return function
    compiled: Any = numba.njit(**_OPTIONS)(function)
    with suppress(RuntimeError):  # Numba's word for "no folder to write in"
        compiled._cache = _Cache(function)

    # Numba would compile the function again for each constant that compiled code passes to it.
    template = compiled.get_call_template
    compiled.get_call_template = lambda args, named: template(
        tuple(map(types.unliteral, args)), named
    )
    return cast(Function, compiled)


def inner(function: Function) -> Function:
    """Compile into each caller. Called from Python, the function runs as plain Python."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def cache_folder() -> Path:
    """Where the machine code is kept."""
    return Path(os.environ.get("ROOKHOUSE_CACHE") or user_cache_path("rookhouse", appauthor=False))


@cache
def _imports(file: Path) -> frozenset[Path]:
    """The files of those packages that a file imports."""

    def names() -> Iterator[str]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield f"{node.module}"
                yield from (f"{node.module}.{alias.name}" for alias in node.names)

    stems = [_SOURCE.joinpath(*name.split(".")) for name in names() if name.startswith(_PACKAGES)]
    files = [path for stem in stems for path in (stem.with_suffix(".py"), stem / "__init__.py")]
    return frozenset(filter(Path.is_file, files)) - {_BROWSER_ONLY}


@cache
def _fingerprint(file: Path) -> str:
    """Changes with a file, and with each of its `_imports` at any depth.

    Numba alone looks at one file, and so runs stale copies of functions from the others.
    """
    found: set[Path] = set()
    new = {file}
    while new:
        found |= new
        new = {path for source in new for path in _imports(source)} - found
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in sorted(found))).hexdigest()


class _Locator(caching.UserWideCacheLocator):
    def get_cache_path(self) -> str:
        install = hashlib.sha256(os.fsencode(Path(self._py_file).parent)).hexdigest()[:12]
        return str(cache_folder() / "kernel" / install)

    def get_source_stamp(self) -> str:
        return _fingerprint(Path(self._py_file))


class _Storage(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # noqa: RUF012


class _Cache(caching.FunctionCache):
    """A full disk or a damaged file costs a compile, and nothing more."""

    _impl_class = _Storage

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)
