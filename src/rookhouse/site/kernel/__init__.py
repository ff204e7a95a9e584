"""Compiles the kernel to a WebAssembly module that Pyodide loads into its own memory.

`entry_points` says what to compile, `objects` compiles it, and `linker` joins the pieces.
"""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from llvmlite import binding

from rookhouse.errors import RookError
from rookhouse.kernel import wasm
from rookhouse.kernel.native import cache_folder
from rookhouse.site.kernel.entry_points import entry_points
from rookhouse.site.kernel.linker import link

_KERNEL = wasm.MODULE.parent
_NAMES = (wasm.MODULE.name, wasm.SIGNATURES.name)


def kernel_files() -> dict[str, bytes]:
    """What to add to the `rookhouse` package, by path. They are built once for each source."""
    folder = cache_folder() / "site" / f"kernel-{_fingerprint()}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            built = Path(scratch, "built")
            built.mkdir()
            _build(built)
            with suppress(OSError):  # Another build got there first.
                built.rename(folder)
    return {f"rookhouse/kernel/{name}": (folder / name).read_bytes() for name in _NAMES}


def _fingerprint() -> str:
    files = sorted([*_KERNEL.rglob("*.py"), *Path(__file__).parent.glob("*.py")])
    inputs = [version("numba"), version("llvmlite"), entry_points(), *map(Path.read_bytes, files)]
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]


def _build(folder: Path) -> None:
    # Code for this processor is usually in Numba's cache already, and serves as well as any,
    # unless its vectors have no fixed length.
    scalable = False
    with suppress(RuntimeError):
        scalable = binding.get_host_cpu_features().get("sve", False)
    plain = {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""} if scalable else {}
    command = [sys.executable, "-P", "-m", f"{__name__}.objects", str(folder)]
    done = subprocess.run(command, env=os.environ | plain, capture_output=True, errors="replace")
    if done.returncode:
        why = done.stderr.strip().rpartition("\n")[2]
        raise RookError(f"The expert could not be compiled for the browser. {why}")
    objects = sorted(folder.glob("*.o"))
    link(objects, folder / wasm.MODULE.name)
    for file in objects:
        file.unlink()
