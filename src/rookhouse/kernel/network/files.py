"""The files that hold a network's weights."""

from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from rookhouse.errors import RookError
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.structs import Struct

FORMAT = 1
WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


@cache
def load_network(file: Path = WEIGHTS_FILE) -> Struct:
    """The network in a file. It is shared: never write to it."""
    network = blank_network()
    try:
        with np.load(file, allow_pickle=False) as stored:
            version = stored["format"]
            if version == FORMAT:
                network.rows[stored["used"]] = stored["rows"]
    except (OSError, EOFError, ValueError, LookupError, BadZipFile) as error:
        raise RookError(f"The weights in {file} cannot be read: {error}") from None
    if version != FORMAT:
        raise RookError(f"{file} has weights of format {version}, not {FORMAT}")
    return network


def save_network(network: Struct, used: NDArray[np.intp], file: Path) -> None:
    """Store the rows that are in use."""
    rows = network.rows[used].astype(np.float16)
    np.savez_compressed(file, format=FORMAT, used=used.astype(np.int32), rows=rows)
