"""The cache of machine code, seen from new processes, and the bit instructions."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import rookhouse
from rookhouse import load_rules
from rookhouse.kernel import bits, native
from rookhouse.kernel.jit import njit
from rookhouse.kernel.solver import solve
from tests.kernel.minimax import ending

CALLEE = """
from rookhouse.kernel.jit import inner
@inner
def step():
    return {}
"""
CALLER = """
from rookhouse.kernel.bits import gather, scatter
from rookhouse.kernel.callee import step
from rookhouse.kernel.jit import njit
@njit
def answer(cards):
    return scatter(gather(cards, 0b11110), 0b11110) + step()
"""
ASK = """
from rookhouse.kernel.caller import answer
print([answer(0b01011), sum(answer.stats.cache_hits.values())])
"""
SOLVE = """
from random import Random
from rookhouse import load_rules
from rookhouse.kernel.solver import search, solve, start
from tests.kernel.minimax import ending
found = solve(ending(load_rules("alabama"), Random(1), 24))
print([found.total, found.nodes, len(search.stats.cache_misses) + len(start.stats.cache_misses)])
"""


def run(code, **settings):
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    root = Path(__file__).parents[2]
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.fixture
def kernel(tmp_path):
    """The kernel folder of a second install, with two small modules added."""
    source, copy = Path(rookhouse.__file__).parent, tmp_path / "site" / "rookhouse"
    shutil.copytree(source, copy, ignore=shutil.ignore_patterns("__pycache__", "web"))
    (copy / "kernel" / "callee.py").write_text(CALLEE.format(100))
    (copy / "kernel" / "caller.py").write_text(CALLER)
    return copy / "kernel"


def ask(kernel, cache, **settings):
    """The answer of a new process, and whether it came from the cache."""
    site = kernel.parents[1]
    return run(ASK, PYTHONPATH=site, ROOKHOUSE_CACHE=cache, PYTHONDONTWRITEBYTECODE=1, **settings)


def test_a_second_process_solves_without_compiling():
    found = solve(ending(load_rules("alabama"), Random(1), 24))
    assert run(SOLVE) == [found.total, found.nodes, 0]


def test_the_cache_is_used_until_it_is_stale_or_damaged(kernel, tmp_path):
    cache, installed = tmp_path / "cache", set(kernel.rglob("*"))
    assert ask(kernel, cache) == [110, False]
    assert ask(kernel, cache) == [110, True]
    assert set(kernel.rglob("*")) == installed, "the install may be read-only"

    (kernel / "callee.py").write_text(CALLEE.format(200))
    assert ask(kernel, cache) == [210, False]

    for file in cache.rglob("*.nb?"):
        file.write_bytes(file.read_bytes()[:40])
    assert ask(kernel, cache) == [210, False]
    assert ask(kernel, cache) == [210, True]


def test_code_in_training_is_stale_once_anything_that_it_calls_changes(kernel, monkeypatch):
    monkeypatch.setattr(native, "_SOURCE", kernel.parents[1])
    package, stamps = kernel.parent, set()
    for name in ("training/card_play.py", "training/gradient.py", "kernel/bits.py", "cli/train.py"):
        (package / name).write_bytes((package / name).read_bytes() + b"# edited\n")
        stamps.add(native._fingerprint.__wrapped__(package / "training" / "card_play.py"))
    assert len(stamps) == 3, "each edit but the last"


def test_all_compiled_code_is_in_the_packages_that_the_cache_watches():
    source = Path(rookhouse.__file__).parent
    compiled = re.compile(r"^@(njit|inner)$", re.MULTILINE)
    files = [file for file in source.rglob("*.py") if compiled.search(file.read_text("utf-8"))]
    assert {f"rookhouse.{file.relative_to(source).parts[0]}." for file in files} == {
        *native._PACKAGES
    }


def test_it_runs_with_no_cache_folder_on_a_plain_processor(kernel, tmp_path):
    (tmp_path / "file").touch()
    assert ask(kernel, tmp_path / "file" / "cache", NUMBA_CPU_NAME="generic") == [110, False]


def test_compiled_bit_functions_agree_with_plain_python(monkeypatch, tmp_path):
    monkeypatch.setenv("ROOKHOUSE_CACHE", str(tmp_path))

    def each(cards, among):
        ends = bits.lowest(cards), bits.highest(cards)
        return bits.count(cards), ends, bits.gather(cards, among), bits.scatter(cards, among)

    assert each(0b0110, 0b1101) == (2, (1, 2), 0b010, 0b1100)
    compiled, rng = njit(each), Random(0)
    for _ in range(300):
        cards, among = rng.getrandbits(rng.randint(1, 57)) or 1, rng.getrandbits(57)
        assert compiled(cards, among) == each(cards, among)
