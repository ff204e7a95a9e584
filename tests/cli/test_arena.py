"""`rookhouse arena`."""

import json

import pytest
from typer.testing import CliRunner

from rookhouse.cli import app


def arena(line, *more, env=None):
    return CliRunner().invoke(app, ["arena", "--jobs", "1", *line.split(), *more], env=env)


def test_json_is_one_line_with_the_edge_and_its_interval():
    run = arena("medium random --rules five-player --deals 4 --seed 3 --json")
    (line,) = run.stdout.splitlines()
    figures = json.loads(line)
    low, high = figures["ci95"]
    assert low < figures["edge"] < high
    assert (figures["deals"], figures["hands"], run.exit_code, run.stderr) == (4, 20, 0, "")
    assert {"bids", "made", "sets", "moons_shot", "moons_made"} <= set(figures["bots"]["B"])


def test_the_same_seed_prints_the_same_line():
    first, again, other = (arena(f"easy random --deals 2 --json --seed {n}") for n in (1, 1, 2))
    assert first.stdout == again.stdout != other.stdout


def test_people_are_told_of_games_bids_sets_and_moons():
    text = arena("easy random --partner medium --games --deals 2").stdout
    for words in ("2 deals from 4 seatings", "of 8 games", "partner: medium", "sets", "moons made"):
        assert words in text


def test_a_terminal_gets_a_progress_bar_that_stays_out_of_the_json():
    run = arena("easy random --deals 3 --json", env={"FORCE_COLOR": "1", "TERM": "xterm"})
    assert "3/3" in run.stderr
    assert json.loads(run.stdout)["deals"] == 3


def test_a_rule_file_and_a_file_to_resume_from(tmp_path):
    rules, file = tmp_path / "ours.toml", tmp_path / "match.jsonl"
    rules.write_text('extends = "alabama"\nname = "Ours"\nlowest_bid = 120', "utf-8")
    for deals in (2, 3):
        run = arena(f"easy random --deals {deals}", "--rules", str(rules), "--resume", str(file))
        assert run.stdout.startswith(f"Ours: {deals} deals")
    assert len(file.read_text("utf-8").splitlines()) == 4


def test_a_fault_names_the_bot():
    run = arena("easy run:no-such-rook-bot --json")
    error = json.loads(run.stdout)["error"]
    assert (error["bot"], error["fault"], error["deal"], run.exit_code) == ("B", "crash", 0, 1)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("easy hard", "There is no bot"),
        ("easy easy --deals 0", "number of deals"),
        ("easy easy --jobs 0", "number of jobs"),
        ("easy easy --budget-a 0", "budget"),
        ("easy easy --budget-partner 5", "--partner"),
        ("easy easy --time-limit nan", "time limit"),
        ("easy easy --games --most-hands 0", "at least 1 hand"),
        ("easy easy --rules alabamma", "alabama"),
        ("easy easy --resume .", "cannot be read"),
    ],
)
def test_bad_options_get_a_message(line, words):
    run = arena(f"{line} --json")
    assert words in json.loads(run.stdout)["error"]["message"]
    assert run.exit_code == 1
