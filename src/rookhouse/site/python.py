"""Pyodide, the libraries and Rookhouse itself, as the files that `js/app/python.js` loads."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from rookhouse.site.kernel import kernel_files
from rookhouse.site.tools import npm_install, pip_install

PYODIDE = "pyodide@314.0.8"
_RUNTIME = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
#: The wheels that suit that Pyodide.
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
_LIBRARIES = (
    "annotated-types==0.9.0",
    "charset-normalizer==3.5.3",
    "immutabledict==4.3.1",
    "platformdirs==4.16.0",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "tomlkit==0.15.3",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
_NUMPY = ("numpy==2.6.0",)
_PACKAGE = Path(__file__).parents[1]
_LEFT_OUT = {"arena", "cli", "env", "runtime", "site", "terminal", "training", "tunnel", "web"}


def python_files() -> dict[str, bytes]:
    """By their names in the site's `python` folder. A table needs `expert.zip` only to think."""
    runtime = npm_install(PYODIDE)
    ours = {
        f"rookhouse/{name}": data
        for name, data in files_in(_PACKAGE)
        if name.partition("/")[0] not in _LEFT_OUT
    }
    weights = {name: ours.pop(name) for name in list(ours) if name.endswith(".npz")}
    return {name: (runtime / name).read_bytes() for name in _RUNTIME} | {
        "tables.zip": _zipped(_libraries(_LIBRARIES) | ours),
        "expert.zip": _zipped(_libraries(_NUMPY) | weights | kernel_files()),
    }


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name within a folder, and its bytes."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def _libraries(pins: tuple[str, ...]) -> dict[str, bytes]:
    return {
        name: data
        for name, data in files_in(pip_install(pins, *_PLATFORM, "--ignore-requires-python"))
        if not ("/tests/" in name or name.startswith("bin/") or name.endswith((".pyi", "/RECORD")))
    }


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates, so that the same files make the same bytes, and no update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
