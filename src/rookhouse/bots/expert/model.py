"""What the expert has learned about one house's rules, and the files that keep it."""

import json
import logging
import os
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_data_path

from rookhouse.errors import RookError
from rookhouse.kernel.network.files import (
    FLOAT,
    INTEGER_ROW,
    RowsFile,
    load_network,
    network_of,
    opened,
    packed,
)
from rookhouse.kernel.network.forward import has_learned
from rookhouse.kernel.network.kinds import BIDS, LIMITS
from rookhouse.kernel.network.layout import ROWS_OF
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules, differences, rules_from_table, rules_to_table

SHIPPED = Path(__file__).with_name("models")
#: A model learns single hands. The search works out how the game ends, so these may differ.
_OF_THE_GAME = frozenset(
    {"target", "losing_score", "go_out_on_bid", "both_over", "tie"}
    | {"moon_made", "moon_made_in_hole", "moon_points", "moon_failed", "moon_penalty"}
    | {"winning_lead", "hands_in_game", "play_to_target", "go_out_ahead", "lose_only_to_positive"}
)
_REFUSAL = "The model cannot be read"
log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class Model:
    """A network, and the rules that it was trained for. The general one serves any."""

    network: Struct
    rules: Rules | None = None
    #: As its file has it.
    source: bytes = b""

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker on another computer cannot open the file.
        return (model_from, (self.source,)) if self.source else (untrained, ())

    @cached_property
    def chooses_calls(self) -> bool:
        """Whether it is an older one, which learned each call and not a limit."""
        return has_learned(self.network, BIDS)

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


@lru_cache(maxsize=1024)
def model_file(rules: Rules) -> Path | None:
    """The user's model for these rules, or else the one that comes with Rookhouse."""
    for file in (*sorted(models_folder().glob("*.npz")), *sorted(SHIPPED.glob("*.npz"))):
        try:
            with opened(file, _REFUSAL) as stored:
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
    with opened(source, _REFUSAL) as stored:
        rules, arrays = _rules_in(stored), stored.rows(rows=INTEGER_ROW, scales=FLOAT)
        network = network_of(arrays["used"], arrays["rows"] * arrays["scales"][:, None])
    lend_limits(network)
    return Model(network, rules, source)


def lend_limits(network: Struct) -> None:
    """Give the general network's limits to one from before they were learned."""
    if not has_learned(network, LIMITS):
        network.rows[ROWS_OF[LIMITS]] = load_network().rows[ROWS_OF[LIMITS]]


def to_bytes(network: Struct, rules: Rules) -> bytes:
    """A model's file. Each row in use is 8-bit numbers and a scale."""
    used = np.flatnonzero(network.rows.any(axis=1))
    rows = network.rows[used]
    scales = np.abs(rows).max(axis=1) / 127
    return packed(
        rules=json.dumps(rules_to_table(rules)),
        used=used.astype(np.int32),
        scales=scales,
        rows=np.rint(rows / scales[:, None].clip(1e-30)).astype(np.int8),
    )


def changed_options(ours: Rules, theirs: Rules) -> list[str]:
    """The differences that matter to a model."""
    return [each.option for each in differences(ours, theirs) if each.option not in _OF_THE_GAME]


def _rules_in(stored: RowsFile) -> Rules:
    return rules_from_table(dict(json.loads(stored.text("rules"))))
