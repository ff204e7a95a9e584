"""What the expert has learned about one house's rules, and the files that keep it."""

import io
import json
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.lib.npyio import NpzFile
from platformdirs import user_data_path

from rookhouse.errors import RookError
from rookhouse.kernel.network.files import load_network
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules, differences, rules_from_table, rules_to_table

#: It also fixes the feature that each of the network's rows stands for.
FORMAT = 1
SHIPPED = Path(__file__).with_name("models")
#: A model learns single hands. The search works out how the game ends, so these may differ.
_OF_THE_GAME = frozenset(
    {"target", "losing_score", "go_out_on_bid", "both_over", "tie"}
    | {"moon_made", "moon_made_in_hole", "moon_points", "moon_failed", "moon_penalty"}
)
_MOST_WEIGHT = 1000
log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Model:
    """A network, and the rules that it was trained for. One for no rules has not learned to bid."""

    network: Struct
    rules: Rules | None = None
    #: As its file has it.
    source: bytes = b""

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker on another computer cannot open the file.
        return (model_from, (self.source,)) if self.source else (untrained, ())

    def check(self, rules: Rules) -> None:
        """Refuse rules that it was not made for."""
        if self.rules is not None and (changed := changed_options(self.rules, rules)):
            raise RookError(
                f"The model was trained for {self.rules.name}, and these rules differ in "
                + ", ".join(changed)
            )


@cache
def untrained() -> Model:
    """The network that serves any rules."""
    return Model(load_network())


def models_folder() -> Path:
    """Where the user's own models are."""
    default = user_data_path("rookhouse", appauthor=False) / "models"
    return Path(os.environ.get("ROOKHOUSE_MODELS") or default).expanduser()


@lru_cache(maxsize=256)
def model_file(rules: Rules) -> Path | None:
    """The user's model for these rules, or else the one that comes with Rookhouse."""
    for file in (*sorted(models_folder().glob("*.npz")), *sorted(SHIPPED.glob("*.npz"))):
        try:
            with file.open("rb") as stream, _opened(stream) as stored:
                fits = not changed_options(_rules_in(stored), rules)
            if fits:
                model_from(file.read_bytes())
                return file
        except (RookError, OSError) as error:
            log.warning("The expert plays without %s. %s", file, error)
    return None


@lru_cache(maxsize=32)
def model_for(rules: Rules) -> Model:
    """What the expert plays these rules with."""
    file = model_file(rules)
    return model_from(file.read_bytes()) if file else untrained()


def forget_models() -> None:
    """Look for models afresh."""
    model_file.cache_clear()
    model_for.cache_clear()


@lru_cache(maxsize=8)
def model_from(source: bytes) -> Model:
    """The model that a file holds. It is shared: never write to it."""
    network = blank_network()
    with _opened(io.BytesIO(source)) as stored:
        rules, rows = _rules_in(stored), stored["rows"] * stored["scales"][:, None]
        if not (np.abs(rows) < _MOST_WEIGHT).all():
            raise ValueError("some of its weights are out of range")
        network.rows[stored["used"]], network.trained = rows, True
    return Model(network, rules, source)


def to_bytes(network: Struct, rules: Rules) -> bytes:
    """A model's file. Each row in use is 8-bit numbers and a scale."""
    used, stream = np.flatnonzero(network.rows.any(axis=1)), io.BytesIO()
    rows = network.rows[used]
    scales = np.abs(rows).max(axis=1) / 127
    np.savez_compressed(
        stream,
        format=FORMAT,
        rules=json.dumps(rules_to_table(rules)),
        used=used.astype(np.int32),
        scales=scales,
        rows=np.rint(rows / scales[:, None].clip(1e-30)).astype(np.int8),
    )
    return stream.getvalue()


def changed_options(ours: Rules, theirs: Rules) -> list[str]:
    """The differences that matter to a model."""
    return [each.option for each in differences(ours, theirs) if each.option not in _OF_THE_GAME]


@contextmanager
def arrays_in(stream: BinaryIO, wanted: int) -> Iterator[Any]:
    """The arrays of a file that must have this format."""
    with NpzFile(stream, allow_pickle=False) as stored:
        if (version := int(stored["format"])) != wanted:
            raise ValueError(f"it has format {version}, and this Rookhouse reads {wanted}")
        yield stored


@contextmanager
def _opened(stream: BinaryIO) -> Iterator[Any]:
    try:
        with arrays_in(stream, FORMAT) as stored:
            yield stored
    except Exception as error:  # the readers of zip files and arrays raise many kinds
        raise RookError(f"The model cannot be read: {error}") from None


def _rules_in(stored: Any) -> Rules:
    return rules_from_table(dict(json.loads(str(stored["rules"]))))
