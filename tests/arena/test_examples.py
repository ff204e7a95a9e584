"""The examples run as a user would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

from rookhouse.arena import Entrant, Match, run_match
from tests.bots.positions import preset

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name):
    one_core = os.environ | {"LOKY_MAX_CPU_COUNT": "1"}
    return subprocess.check_output([sys.executable, EXAMPLES / name], env=one_core, text=True)


def test_write_a_bot():
    easy, medium = map(int, re.findall(r": ([-+]\d+) \(", run("write_a_bot.py")))
    assert easy > medium


def test_measure_a_house_rule():
    usual, steep = map(int, re.findall(r": (\d+)% set", run("measure_a_house_rule.py")))
    assert 0 < usual < steep


def test_the_example_bots_meet_in_the_arena():
    miser = Entrant(f"{EXAMPLES / 'write_a_bot.py'}:Miser")
    program = Entrant(f'run:"{sys.executable}" "{EXAMPLES / "program_bot.py"}"')
    figures = run_match(Match(preset("alabama"), miser, program), 1, jobs=1)
    assert (figures.bots["A"].bids, figures.bots["B"].bids) == (2, 0)


def test_the_python_in_the_manual_runs(capsys):
    page = (EXAMPLES.parent / "docs" / "build/arena.md").read_text("utf-8")
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), {})
    assert re.fullmatch(r"-\d+ \(.* to .*\)\n", capsys.readouterr().out)
