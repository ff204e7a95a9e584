"""`rookhouse replay`, and the reading of files that other commands share with it."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from rookhouse.cli import app
from rookhouse.record import MOST_FILE_BYTES
from rookhouse.record.account import account
from tests.strategies import positions, random_rules

FILE = Path(__file__).parents[1] / "formats" / "record-1.json"
RECORD = json.loads(FILE.read_text("utf-8"))
ILLEGAL = RECORD | {"hands": [RECORD["hands"][0] | {"actions": ["pass", "bid 95"]}]}


def replay(*arguments, stdin=None):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], input=stdin)


def lines(*records):
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)


def test_each_record_gets_a_line_and_a_bad_one_makes_the_status_1():
    run = replay("-", "--json", stdin=lines(RECORD, ILLEGAL, {}, RECORD))
    good, illegal, broken, last = map(json.loads, run.stdout.splitlines())
    assert good == last
    assert set(good) == {"turn", "legal", "scores", "winners", "results"}
    assert illegal == {"error": {"message": "The lowest bid is 100", "hand": 0, "action": 1}}
    assert broken == {"error": {"message": '"format" is missing'}}
    assert run.exit_code == 1


@pytest.mark.parametrize(
    ("size", "message"), [(None, "no such file"), (0, "empty"), (MOST_FILE_BYTES + 1, "50 MB")]
)
def test_a_file_that_cannot_be_read_is_one_error_line(tmp_path, size, message):
    if size is not None:
        with (tmp_path / "game.json").open("wb") as file:
            file.truncate(size)
    run = replay(tmp_path / "game.json", "--json")
    assert message in json.loads(run.stdout)["error"]["message"]
    assert run.exit_code == 1


def test_a_file_that_is_not_text_is_one_error_line():
    run = replay("-", "--json", stdin=gzip.compress(lines(RECORD).encode(), 0, mtime=0))
    assert "not text" in json.loads(run.stdout)["error"]["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(encoding):
    text = json.dumps(RECORD | {"names": ["Nörd", "E", "S", "W"]}, indent=1, ensure_ascii=False)
    run = replay("-", stdin=text.replace("\n", "\r\n").encode(encoding))
    assert run.stdout == replay("-", stdin=text).stdout
    assert "Nörd" in run.stdout


def test_people_get_the_auction_the_tricks_and_the_score_sheet():
    run = replay(FILE)
    assert run.stdout == FILE.with_suffix(".txt").read_text("utf-8")
    assert run.exit_code == 0


def test_any_position_of_any_rules_can_be_told():
    rng = Random(0)
    for _ in range(25):
        rules = random_rules(rng, hand_size=3)
        for game in positions(rules, rng):
            told = account(game, "ABCDEF"[: rules.players])
            assert ("to move" in told) == (game.turn is not None)


def test_a_console_without_a_names_letters_gets_text_and_errors_but_no_traceback():
    run = subprocess.run(
        [sys.executable, "-m", "rookhouse", "replay", "-"],
        input=lines(
            RECORD | {"names": list("北東南西")}, ILLEGAL, RECORD | {"rules": "北"}
        ).encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp437"},
        capture_output=True,
    )
    assert b"Score sheet" in run.stdout
    assert b"Record 2 (line 2): In hands[0].actions[1]: The lowest bid is 100" in run.stderr
    assert b"Traceback" not in run.stderr
    assert run.returncode == 1
