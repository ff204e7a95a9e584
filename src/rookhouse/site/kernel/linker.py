"""LLVM's WebAssembly linker, which PyPI has for every system as a part of Zig."""

import os
from pathlib import Path
from zipfile import ZipFile

from rookhouse.site.tools import cached, pip_download, run

_ZIG = "ziglang==0.15.2"
_PROGRAM = "ziglang/zig.exe" if os.name == "nt" else "ziglang/zig"
#: A side module: it has no memory or stack of its own, and finds the C library when it is loaded.
_OPTIONS = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]


def link(objects: list[Path], module: Path) -> None:
    """Join object files into one module."""
    zig = cached(_ZIG, _fetch) / _PROGRAM
    failure = "The expert could not be linked for the browser."
    run([zig, "wasm-ld", *_OPTIONS, *objects, "-o", module], failure)


def _fetch(folder: Path) -> None:
    """One file of the wheel. Installing it would write thousands that are not needed."""
    wheel = pip_download(_ZIG, folder)
    with ZipFile(wheel) as archive:
        Path(archive.extract(_PROGRAM, folder)).chmod(0o755)
    wheel.unlink()
