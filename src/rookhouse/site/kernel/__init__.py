"""Compiles the kernel to a WebAssembly module that Pyodide loads into its own memory.

`entry_points` says what to compile, `objects` compiles it, and `linker` joins the pieces.
"""

import os
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from rookhouse.errors import RookError
from rookhouse.kernel import wasm
from rookhouse.site.kernel.entry_points import entry_points
from rookhouse.site.kernel.linker import link
from rookhouse.site.tools import cached, run

#: Makes Numba write code that suits any processor.
_PORTABLE = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": "", "NUMBA_LOOP_VECTORIZE": "0"}


def kernel_files() -> dict[str, bytes]:
    """What to add to the `rookhouse` package, by path. They are built once for each source."""
    sources = sorted([*wasm.MODULE.parent.rglob("*.py"), *Path(__file__).parent.glob("*.py")])
    key = version("numba"), version("llvmlite"), entry_points(), *map(Path.read_bytes, sources)
    files = sorted(cached(key, _build).iterdir())
    return {f"rookhouse/kernel/{file.name}": file.read_bytes() for file in files}


def _build(folder: Path) -> None:
    command = sys.executable, "-P", "-m", f"{__name__}.objects", folder
    failure = "The expert could not be compiled for the browser."
    try:
        # Code for this processor is often in Numba's cache already, which saves a minute.
        run(command, failure)
    except RookError:
        # It has instructions that only this processor knows.
        with TemporaryDirectory() as cache:
            run(command, failure, environment=os.environ | _PORTABLE | {"ROOKHOUSE_CACHE": cache})
    objects = sorted(folder.glob("*.o"))
    link(objects, folder / wasm.MODULE.name)
    for file in objects:
        file.unlink()
