"""Users' bots, as classes and as programs, and what happens when they go wrong."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from rookhouse import RookError
from rookhouse.arena import BotError, Entrant, Match, run_match
from tests.arena.contestants import Crashes
from tests.bots.positions import preset

CLASSES = Path(__file__).with_name("contestants.py")


def play(a, b="easy", budget=None, deals=1, **options):
    match = Match(preset("alabama"), Entrant(a, budget), Entrant(b), **options)
    return run_match(match, deals, jobs=1)


def program(folder, *lines):
    """A bot that runs these lines for each question, `q`."""
    file = folder / "my bot.py"
    head = "import json, os, subprocess, sys, time\nfor n, line in enumerate(sys.stdin):"
    file.write_text("\n    ".join([head, "q = json.loads(line)", *lines]), "utf-8")
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return "run:" + join([sys.executable, str(file)])


ANSWER = "print(json.dumps({'action': q['view']['legal'][0]}), flush=True)"


@pytest.mark.parametrize("name", [f"{CLASSES}:Chatty", "rookhouse.bots.easy:EasyBot"])
def test_a_class_plays_as_it_would_in_place_whatever_it_prints(name):
    assert play(name, "medium").edge == play("easy", "medium").edge


def test_a_style_of_bidding_may_stand_before_a_level():
    names = ("medium", "steady-medium", "Bold-medium")
    edges = [play(name, "medium", deals=8).edge for name in names]
    assert edges[0] == edges[1] != edges[2]


def test_a_program_gets_its_view_the_rules_and_its_budget_and_no_hidden_card(tmp_path):
    log = tmp_path / "log"
    figures = play(program(tmp_path, f"open({str(log)!r}, 'a').write(line)", ANSWER), budget=12)
    lines = log.read_text("utf-8").splitlines()
    first = json.loads(lines[0])
    assert figures.hands == 2
    assert len(lines) >= 40
    assert (first["format"], first["budget"], first["rules"]["hand_size"]) == (1, 12, 10)
    assert first["counters"]["ROOK"] == 20
    shown = [card for card in preset("alabama").cards if f'"{card}"' in json.dumps(first["view"])]
    assert sorted(shown) == sorted(first["view"]["cards"] + first["view"]["nest"])
    assert len(shown) == 11


@pytest.mark.parametrize(
    ("name", "kind", "words"),
    [
        ("Crashes", "crash", r"ZeroDivisionError: division by zero \(contestants.py, line \d+\)"),
        ("Hangs", "hang", "gave no answer in 0.2 s"),
        ("Reneges", "illegal", r'chose "play R99", which is not legal \(bid'),
        ("Missing", "crash", "has no class Missing"),
    ],
)
def test_a_fault_of_a_class_is_reported_against_it(name, kind, words):
    with pytest.raises(
        BotError, match=rf"Bot B \(.*{name}\), in seat \d of deal 0, .*{words}"
    ) as e:
        play("easy", f"{CLASSES}:{name}", time_limit=0.2 if kind == "hang" else 30)
    assert (e.value.role, e.value.kind) == ("B", kind)


def test_a_class_is_made_with_its_budget():
    with pytest.raises(BotError, match='chose "bid 7"'):
        play(f"{CLASSES}:Budgeted", budget=7)


def test_a_bot_in_place_keeps_its_own_error_as_the_cause():
    with pytest.raises(BotError, match="raised ZeroDivisionError") as error:
        play(Crashes())
    assert isinstance(error.value.__cause__, ZeroDivisionError)


@pytest.mark.parametrize(
    ("line", "kind", "words"),
    [
        ("sys.exit('out of ideas')", "crash", "exit status 1: out of ideas"),
        ("print('thinking...', flush=True)", "illegal", 'answered "thinking..."'),
        ("print('{\"action\": null}', flush=True)", "illegal", "not legal"),
        ("print('[]', flush=True)", "illegal", "not a line such as"),
        ("print('x' * 10**6, flush=True)", "illegal", "not a line such as"),
    ],
)
def test_a_fault_of_a_program_is_reported_against_it(tmp_path, line, kind, words):
    with pytest.raises(BotError, match=words) as error:
        play(program(tmp_path, line))
    assert (error.value.role, error.value.kind) == ("A", kind)


def test_a_program_that_hangs_is_ended_with_its_children(tmp_path):
    pids = tmp_path / "pids"
    entrant = program(
        tmp_path,
        "time.sleep(60 * n)",
        "child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(60)'])",
        f"with open({str(pids)!r}, 'w') as file: print(os.getpid(), child.pid, file=file)",
        ANSWER,
    )
    with pytest.raises(BotError, match="gave no answer"):
        play(entrant, time_limit=0.2)
    assert all(has_ended(int(pid)) for pid in pids.read_text("utf-8").split())


def has_ended(pid):
    try:
        process = psutil.Process(pid)
        psutil.wait_procs([process], timeout=0.5)
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_program_that_is_not_there_is_reported():
    with pytest.raises(BotError, match="could not be started"):
        play("run:no-such-rook-bot")


@pytest.mark.parametrize(
    ("name", "words"),
    [("run: ", "comes the command"), ("hard", "There is no bot"), ("my.py", "my.py:Class")],
)
def test_a_name_that_is_no_bot_is_refused(name, words):
    with pytest.raises(RookError, match=words):
        Entrant(name)
