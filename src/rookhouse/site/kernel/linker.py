"""LLVM's WebAssembly linker, which PyPI has for every system as a part of Zig."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from rookhouse.errors import RookError
from rookhouse.kernel.native import cache_folder

_ZIG = "0.15.2"
_PROGRAM = "zig.exe" if os.name == "nt" else "zig"
#: A side module: it has no memory or stack of its own, and finds the C library when it is loaded.
_OPTIONS = ["-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "--strip-all"]


def link(objects: list[Path], module: Path) -> None:
    """Join object files into one module."""
    command = [str(_zig()), "wasm-ld", *_OPTIONS, *map(str, objects), "-o", str(module)]
    done = subprocess.run(command, capture_output=True, errors="replace")
    if done.returncode:
        raise RookError(f"The expert could not be linked for the browser. {done.stderr.strip()}")


def _zig() -> Path:
    """One file of the wheel. Installing it would write thousands that are not needed."""
    program = cache_folder() / "site" / f"zig-{_ZIG}" / _PROGRAM
    if not program.exists():
        program.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=program.parent) as scratch:
            pip = [sys.executable, "-m", "pip", "download", "--only-binary=:all:", "--no-deps"]
            done = subprocess.run(
                [*pip, "-d", scratch, f"ziglang=={_ZIG}"], capture_output=True, errors="replace"
            )
            if done.returncode:
                raise RookError(f"The linker could not be downloaded. {done.stderr.strip()}")
            with ZipFile(next(Path(scratch).glob("*.whl"))) as wheel:
                unpacked = Path(wheel.extract(f"ziglang/{_PROGRAM}", scratch))
            unpacked.chmod(0o755)
            unpacked.replace(program)
    return program
