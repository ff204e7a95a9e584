"""No compiled function that Python calls can be left out of the browser's kernel."""

import numpy as np
import pytest

from rookhouse.kernel.jit import njit
from rookhouse.kernel.structs import struct_type
from rookhouse.kernel.wasm import type_name
from rookhouse.site.kernel import objects
from rookhouse.site.kernel.entry_points import entry_points

KERNEL = """
from rookhouse.kernel.jit import inner, njit
@njit
def direct(): by_compiled_code(); unseen()
@njit
def renamed(): pass
@njit
def as_attribute(): pass
@njit
def _private(): pass
@njit
def through_inner(): pass
@njit
def by_compiled_code(): pass
@njit
def for_training(): pass
@inner
def near(): far()
@inner
def far(): through_inner()
@inner
def unseen(): by_compiled_code()
def plain(): _private()
"""
BOT = """
from rookhouse.kernel import code
from rookhouse.kernel.code import direct, near, renamed as other
class Bot:
    def choose(self, by_compiled_code): return direct(), other(), code.as_attribute(), near()
"""
TRAINER = "from rookhouse.kernel.code import for_training\nfor_training()"


def test_every_way_of_calling_compiled_code_is_found(tmp_path):
    for name, text in {"kernel/code": KERNEL, "bots/bot": BOT, "training/run": TRAINER}.items():
        file = tmp_path / "rookhouse" / f"{name}.py"
        file.parent.mkdir(parents=True)
        file.write_text(text)
    names = ["direct", "renamed", "as_attribute", "_private", "through_inner"]
    assert entry_points(tmp_path / "rookhouse") == dict.fromkeys(names, "rookhouse.kernel.code")


def test_the_build_stops_at_an_entry_point_that_it_has_no_signature_for(tmp_path, monkeypatch):
    monkeypatch.setattr(objects, "entry_points", lambda: {"new": objects.__name__})
    monkeypatch.setattr(objects, "new", njit(lambda: 0), raising=False)
    monkeypatch.setattr(objects, "_rehearse", lambda: None)
    monkeypatch.setattr(objects, "_runtime", lambda machine: None)
    with pytest.raises(SystemExit, match="must call `new`"):
        objects.write_objects(tmp_path)


def test_a_struct_that_is_laid_out_otherwise_has_another_name():
    def names(whole):
        inside = struct_type(a=whole, b=np.int64)
        return {type_name(each) for each in (inside, struct_type(many=(inside, 2)))}

    assert names(np.int64) == names("<i8")
    assert not names(np.int64) & names(np.int32)
