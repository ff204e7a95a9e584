"""Pyodide, the libraries and Rookhouse itself, as the files that `js/app/python.js` loads."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from rookhouse.site.kernel import kernel_files
from rookhouse.site.tools import cached, node, npm_install, pip_install

PYODIDE = "pyodide@314.0.8"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
#: The wheels that suit that Pyodide.
_PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
_LIBRARIES = (
    "annotated-types==0.9.0",
    "charset-normalizer==3.5.3",
    "immutabledict==4.3.1",
    "numpy==2.6.0",
    "platformdirs==4.16.0",
    "pydantic==2.14.4",
    "pydantic-core==2.50.5",
    "tomlkit==0.15.3",
    "typing-extensions==4.16.0",
    "typing-inspection==0.4.5",
)
_HERE = Path(__file__).parent
_LEFT_OUT = {"arena", "cli", "env", "runtime", "site", "terminal", "training", "tunnel", "web"}
#: What nothing in a browser can use, of the libraries and of the standard library.
_UNUSED = re.compile(
    r"bin/|.*/tests/|[^/]*\.dist-info/|.*\.(pyi|pxd|h|c|a|ini|pc)$|pydantic/(v1/|mypy)"
    r"|numpy/(_pyinstaller|f2py|fft|polynomial|testing|random/_examples|linalg/lapack_lite)"
    r"|numpy/_core/(include/|_simd|\w+_tests\.)"
)
_UNUSED_STANDARD = re.compile(
    r"(_pyrepl|doctest|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|pydoc|smtplib"
    r"|unittest|wsgiref|xml|xmlrpc)[./]"
)
_STANDARD_FOLDER, _LIBRARY_FOLDER = "/lib/python314.zip/", "/lib/python3.14/site-packages/"
_OF_PYODIDE = (
    f"This folder holds {PYODIDE} (Mozilla Public License 2.0, source at"
    " https://github.com/pyodide/pyodide), with Python (PSF License), and these libraries."
)
Files = dict[str, bytes]


def python_files() -> Files:
    """By their names in the site's `python` folder.

    What seldom changes has files of its own, so that most updates are small.
    """
    runtime = npm_install(PYODIDE)
    standard = _unzipped(runtime / "python_stdlib.zip")
    standard = {name: data for name, data in standard.items() if not _UNUSED_STANDARD.match(name)}
    installed = dict(files_in(pip_install(_LIBRARIES, *_PLATFORM, "--ignore-requires-python")))
    libraries = {name: data for name, data in installed.items() if not _UNUSED.match(name)}
    ours = kernel_files() | {
        f"rookhouse/{name}": data
        for name, data in files_in(_HERE.parent)
        if name.partition("/")[0] not in _LEFT_OUT
    }
    weights = {name: ours.pop(name) for name in list(ours) if name.endswith(".npz")}
    bytecode = _bytecode(runtime, libraries | ours)
    # Its list of packages is for fetching them from elsewhere.
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {name: (runtime / name).read_bytes() for name in _RUNTIME} | {
        "licenses.txt": _licenses(installed),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": _zipped(_compiled(standard, _STANDARD_FOLDER, bytecode)),
        "libraries.bin": _packed(_compiled(libraries, _LIBRARY_FOLDER, bytecode)),
        "rookhouse.bin": _packed(_compiled(ours, _LIBRARY_FOLDER, bytecode)),
        "weights.bin": _packed(weights),
    }


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name within a folder, and its bytes."""
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in name.parts):
            yield name.as_posix(), path.read_bytes()


def _licenses(installed: Files) -> bytes:
    parts = [_OF_PYODIDE.encode()]
    for name, data in installed.items():
        if re.search(r"\.dist-info/(licenses/|LICEN[CS]E)", name):
            parts += [f"==== {name} ====".encode(), data]
    return b"\n\n".join(parts)


def _bytecode(runtime: Path, packages: Files) -> Files:
    """For each module that a start imports, by the path of its source in Pyodide."""

    def compile_into(folder: Path) -> None:
        (folder / "bytecode.zip").write_bytes(node(_HERE / "bytecode.mjs", runtime, given=source))

    source = _zipped(packages, zipfile.ZIP_STORED)
    scripts = map(Path.read_bytes, sorted(_HERE.glob("bytecode.*")))
    key = PYODIDE, hashlib.sha256(b"".join([source, *scripts])).digest()
    return _unzipped(cached(key, compile_into) / "bytecode.zip")


def _compiled(files: Files, folder: str, bytecode: Files) -> Files:
    """With bytecode in place of the source, where there is some."""
    return dict(
        (f"{name}c", bytecode[folder + name]) if folder + name in bytecode else (name, data)
        for name, data in files.items()
    )


def _packed(files: Files) -> bytes:
    """A line of names and sizes and then the files, in one gzip stream, which a browser can read.

    That is smaller than a zip, and needs no Python to unpack.
    """
    index = json.dumps([(name, len(data)) for name, data in files.items()]).encode()
    return gzip.compress(b"".join([index, b"\n", *files.values()]), 6, mtime=0)


def _zipped(files: Files, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files make the same bytes, and no update."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()


def _unzipped(file: Path) -> Files:
    with zipfile.ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
