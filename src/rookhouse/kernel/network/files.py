"""The files that hold a network's rows: the general weights, models and checkpoints.

Each is an `.npz` whose `used` numbers its rows, and whose `layout` says which feature each is for.
"""

import hashlib
import io
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from math import prod
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from rookhouse.errors import RookError
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.network.layout import LAYOUT, ROWS, WIDTH
from rookhouse.kernel.structs import Struct

#: Format 1 has no `layout`: its rows are those of `_FIRST_LAYOUT`, with unused ones between.
FORMAT = 2
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
_FIRST_LAYOUT = Path(__file__).with_name("frozen-format-1-layout.json")
_FIRST_ROWS = 62_880
_MOST_ROWS, _MOST_TEXT_BYTES, _MOST_WEIGHT = max(ROWS, _FIRST_ROWS), 1_000_000, 1000
#: A checkpoint, which is the largest, has three 32-bit numbers for each weight.
_MOST_BYTES = _MOST_ROWS * (12 * WIDTH + 12) + 3 * _MOST_TEXT_BYTES
#: What an array has for each row: its kind of number, as NumPy's letter, and its shape.
Column = tuple[str, tuple[int, ...]]
FLOAT, FLOAT_ROW, INTEGER_ROW = ("f", ()), ("f", (WIDTH,)), ("i", (WIDTH,))
Arrays = Mapping[str, NDArray[Any]]


class RowsFile:
    """Checks each array's header before it makes room for the array. It never unpickles."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._format = int(self._array("format", "i", ()))
        if not 1 <= self._format <= FORMAT:
            raise ValueError(
                f"it has format {self._format}, and this Rookhouse reads 1 to {FORMAT}"
            )

    def text(self, name: str) -> str:
        """An array that is one string."""
        return str(self._array(name, "U", ()))

    def rows(self, **columns: Column) -> dict[str, NDArray[Any]]:
        """These arrays, and `used`: where each of their rows belongs in today's layout."""
        count = prod(self._header("used")[0])
        if not 0 < count <= _MOST_ROWS:
            raise ValueError(f"it has {count:,} rows, and a network has 1 to {_MOST_ROWS:,}")
        used, places = self._array("used", "i", (count,)), self._places()
        if used.min() < 0 or used.max() >= len(places):
            raise ValueError("some of its row numbers are outside the network")
        if len(np.unique(used)) < count:
            raise ValueError("it gives the same row twice")
        known = places[used] >= 0
        arrays = {"used": places[used][known]}
        for name, (kind, shape) in columns.items():
            arrays[name] = self._array(name, kind, (count, *shape))[known]
            if not np.isfinite(arrays[name]).all():
                raise ValueError(f"some of its `{name}` are out of range")
        return arrays

    def _places(self) -> NDArray[np.intp]:
        """For each of the file's row numbers, today's, or -1 for one that no feature reads."""
        text = _FIRST_LAYOUT.read_text("utf-8") if self._format == 1 else self.text("layout")
        if self._format > 1 and self.text("layout_hash") != _hash(text):
            raise ValueError("its layout is not the one that it was made for")
        layout = json.loads(text)
        for name, (_, size) in layout.items():
            if name not in LAYOUT or LAYOUT[name][1] != size:
                raise ValueError(f"it was made for a feature that this Rookhouse lacks: {name:.80}")
        rows = _FIRST_ROWS if self._format == 1 else sum(LAYOUT[name][1] for name in layout)
        places = np.full(rows, -1)
        for name, (first, size) in layout.items():
            if not 0 <= first <= rows - size or (places[first : first + size] >= 0).any():
                raise ValueError(f"its layout has no room for {name}")
            places[first : first + size] = LAYOUT[name][0] + np.arange(size)
        return places

    def _header(self, name: str) -> tuple[tuple[int, ...], np.dtype[Any]]:
        if f"{name}.npy" not in self._archive.namelist():
            raise ValueError(f"it has no `{name}`")
        # Other compressions, and other headers, are read without a bound on their size.
        if self._archive.getinfo(f"{name}.npy").compress_type in (ZIP_STORED, ZIP_DEFLATED):
            with self._archive.open(f"{name}.npy") as stream:
                if npy.read_magic(stream) == (1, 0):
                    return npy.read_array_header_1_0(stream)[::2]
        raise ValueError(f"its `{name}` is not stored as `numpy.savez` does it")

    def _array(self, name: str, kind: str, shape: tuple[int, ...]) -> NDArray[Any]:
        found, dtype = self._header(name)
        if found != shape:
            raise ValueError(f"its `{name}` has the shape {found}, and not {shape}")
        if dtype.kind != kind or dtype.itemsize > (_MOST_TEXT_BYTES if kind == "U" else 8):
            raise ValueError(f"its `{name}` has the wrong type, {dtype}")
        with self._archive.open(f"{name}.npy") as stream:
            return npy.read_array(stream, allow_pickle=False)


@contextmanager
def opened(source: Path | bytes, refusal: str) -> Iterator[RowsFile]:
    """Any fault met inside becomes a `RookError`: `refusal`, and then the cause."""
    try:
        if (len(source) if isinstance(source, bytes) else source.stat().st_size) > _MOST_BYTES:
            raise ValueError(f"it is over {_MOST_BYTES // 10**6} MB")
        with ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source) as archive:
            yield RowsFile(archive)
    except Exception as error:  # the readers of zip files and arrays raise many kinds
        raise RookError(f"{refusal}: {error}") from None


def packed(compress: bool = True, **arrays: Any) -> bytes:
    """A file of these arrays, with today's layout."""
    layout, stream = json.dumps(LAYOUT), io.BytesIO()
    save = np.savez_compressed if compress else np.savez
    save(stream, format=FORMAT, layout=layout, layout_hash=_hash(layout), **arrays)
    return stream.getvalue()


def _hash(layout: str) -> str:
    return hashlib.sha256(layout.encode()).hexdigest()


def network_of(used: NDArray[Any], rows: NDArray[Any]) -> Struct:
    """A network with these rows from a file."""
    if not (np.abs(rows) < _MOST_WEIGHT).all():
        raise ValueError("some of its weights are out of range")
    if not rows.any():
        raise ValueError("it has no weights")
    network = blank_network()
    network.rows[used] = rows
    return network


@cache
def load_network(file: Path = WEIGHTS_FILE) -> Struct:
    """The general weights in a file. They are shared: never write to them."""
    with opened(file, f"The weights in {file} cannot be read") as stored:
        return network_of(**stored.rows(rows=FLOAT_ROW))


def save_network(network: Struct, used: NDArray[np.intp], file: Path) -> None:
    """Store the rows that are in use."""
    file.write_bytes(packed(used=used.astype(np.int32), rows=network.rows[used].astype(np.float16)))
