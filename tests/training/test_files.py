"""The one reader of models, weights and checkpoints: its limits, and the layout of the rows."""

import hashlib
import io
import json
import subprocess
import sys
import tracemalloc
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pytest
from numpy.lib import format as npy

from rookhouse import RookError, load_rules
from rookhouse.bots.expert.model import SHIPPED, model_from
from rookhouse.kernel.network.files import FORMAT, WEIGHTS_FILE, load_network, opened
from rookhouse.kernel.network.layout import LAYOUT, ROWS, WIDTH
from rookhouse.training.checkpoint import load_checkpoint
from rookhouse.training.optimiser import Learner

FORMATS = Path(__file__).parents[1] / "formats"
OURS = load_rules("alabama").change(lowest_bid=120)
READERS = {
    "model": lambda file: model_from(file.read_bytes()).network,
    "weights": load_network.__wrapped__,
    "checkpoint": lambda file: Learner([load_checkpoint(file, OURS).state]).network,
}
PER_ROW = ("used", "rows", "scales", "drift", "spread", "seen")
#: The stored files have weights for this feature's value 3.
FEATURE = "trumps.position.table"
every_kind = pytest.mark.parametrize("kind", READERS)


def arrays_of(kind, number=FORMAT):
    with np.load(FORMATS / f"{kind}-{number}.npz") as stored:
        return dict(stored)


def read(kind, arrays, folder):
    np.savez_compressed(folder / "file.npz", **arrays)
    return READERS[kind](folder / "file.npz")


def with_layout(arrays, layout):
    text = json.dumps(layout)
    return arrays | {"layout": text, "layout_hash": hashlib.sha256(text.encode()).hexdigest()}


def with_rows(arrays, change):
    return arrays | {name: change(arrays[name]) for name in PER_ROW if name in arrays}


@every_kind
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
def test_each_format_gives_its_weights_to_the_same_feature(kind, number):
    rows = READERS[kind](FORMATS / f"{kind}-{number}.npz").rows
    assert rows[LAYOUT[FEATURE][0] + 3, :3].tolist() == pytest.approx([0, 0.25, 0.5], abs=0.01)


@pytest.mark.parametrize(
    "file", [WEIGHTS_FILE, *sorted(SHIPPED.glob("*.npz"))], ids=lambda f: f.stem
)
def test_each_row_that_was_ever_trained_belongs_to_a_feature(file):
    with opened(file, "") as stored, np.load(file) as arrays:
        assert len(stored.rows()["used"]) == len(arrays["used"])


@every_kind
@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda good: with_rows(good, lambda array: array[:0]), "it has 0 rows"),
        (lambda good: with_rows(good, lambda array: array.repeat(2, 0)), "same row twice"),
        (lambda good: good | {"used": -1 - good["used"]}, "outside the network"),
        (lambda good: good | {"used": good["used"] + ROWS}, "outside the network"),
        (lambda good: good | {"used": good["used"] / 2}, "`used` has the wrong type"),
        (lambda good: good | {"rows": good["rows"][:, :8]}, "`rows` has the shape"),
        (lambda good: good | {"rows": good["rows"].astype(object)}, "`rows` has the wrong type"),
        (lambda good: good | {"rows": good["rows"] * 0}, "no weights"),
        (lambda good: good | {"layout": "{}"}, "not the one that it was made for"),
        (lambda good: with_layout(good, LAYOUT | {"leads.luck": (ROWS, 4)}), "lacks: leads.luck"),
        (lambda good: with_layout(good, LAYOUT | {FEATURE: (0, 1)}), f"lacks: {FEATURE}"),
        (lambda good: with_layout(good, LAYOUT | {"bids.output": (0, 1)}), "no room for bids"),
    ],
)
def test_a_file_of_the_wrong_shape_is_refused_with_the_cause(kind, spoil, words, tmp_path):
    with pytest.raises(RookError, match=words):
        read(kind, spoil(arrays_of(kind)), tmp_path)


@pytest.mark.parametrize(("scale", "words"), [(0, "no weights"), (np.nan, "range"), (1e9, "range")])
def test_a_models_scales_are_checked(scale, words, tmp_path):
    arrays = arrays_of("model")
    with pytest.raises(RookError, match=words):
        read("model", arrays | {"scales": np.full_like(arrays["scales"], scale)}, tmp_path)


@every_kind
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
@pytest.mark.parametrize("name", ["format", "used", "rows"])
def test_a_huge_array_is_refused_before_room_is_made_for_it(kind, number, name, tmp_path):
    with ZipFile(tmp_path / "huge.npz", "w", ZIP_DEFLATED) as archive:
        for each, array in arrays_of(kind, number).items():
            stream, header = io.BytesIO(), npy.header_data_from_array_1_0(array)
            if each == name:
                npy.write_array_header_1_0(stream, header | {"shape": (10**7, *array.shape[1:])})
            else:
                npy.write_array(stream, array)
            archive.writestr(f"{each}.npy", stream.getvalue())
    tracemalloc.start()
    try:
        with pytest.raises(RookError, match=r"10,?000,?000"):
            READERS[kind](tmp_path / "huge.npz")
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


def test_a_file_made_before_a_feature_was_added_keeps_its_meaning(tmp_path):
    # The first feature is the new one, so every other row has moved.
    (_, (_, added)), *rest = LAYOUT.items()
    older = {name: (first - added, size) for name, (first, size) in rest}
    weights = np.random.default_rng(0).random((ROWS - added, WIDTH), np.float32)
    arrays = {"format": FORMAT, "used": np.arange(ROWS - added), "rows": weights}
    rows = read("weights", with_layout(arrays, older), tmp_path).rows
    assert not rows[:added].any()
    assert (rows[added:] == weights).all()


def test_the_released_command_for_the_general_weights_still_runs():
    command = [sys.executable, "-m", "rookhouse.kernel.playout.tuning", "--help"]
    assert "--rounds" in subprocess.run(command, capture_output=True, text=True, check=True).stdout
