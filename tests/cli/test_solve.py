"""`rookhouse solve`."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from rookhouse import from_record, load_rules, to_record
from rookhouse.cli import app
from tests.kernel.minimax import by_the_engine
from tests.strategies import positions

CASES = (Path(__file__).parents[1] / "cases" / "solved.jsonl").read_text("utf-8").splitlines()
ENDING = json.loads(CASES[0])["record"]
DEEP = next(case for case in map(json.loads, CASES) if case["note"] == "deep")


def solve(records, *options):
    lines = "\n".join(map(json.dumps, records))
    return CliRunner().invoke(app, ["solve", "-", *options], input=lines)


def answers(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def with_actions(actions):
    return ENDING | {"hands": [ENDING["hands"][0] | {"actions": actions}]}


def test_each_record_gets_its_total_and_a_price_for_each_legal_card():
    before = signal.getsignal(signal.SIGINT)
    cases = [json.loads(line) for line in CASES[:240:12]]
    run = solve([case["record"] for case in cases], "--json")
    assert run.exit_code == 0
    for case, answer in zip(cases, answers(run), strict=True):
        game = from_record(case["record"])
        assert answer["points"] == case["expect"]["points"]
        assert answer["points"] in answer["cards"].values()
        assert list(answer["cards"]) == [action.card for action in game.legal]
        assert answer["turn"] == game.turn
        assert 0 <= answer["seconds"] < 60
    assert signal.getsignal(signal.SIGINT) == before


def test_it_plays_for_tricks_and_can_skip_the_cards():
    (answer,) = answers(solve([ENDING], "--json", "--goal", "tricks", "--no-cards"))
    assert set(answer) == {"tricks", "seconds", "nodes", "turn"}
    hand = from_record(ENDING).hand
    assert answer["tricks"] == by_the_engine(hand, "tricks", hand.rules.team(hand.auction.bidder))


def test_the_account_for_people_names_the_best_cards_first():
    names = {"names": ["Ann", "Bo", "Cy", "Di"]}
    lines = solve([DEEP["record"] | names]).stdout.splitlines()
    assert lines[:4] == [
        "With every card seen and best play, Bo and Di take 120 of 120 points, on a bid of 65.",
        "",
        "The bidders' points if Di plays:",
        "  G14   120  best",
    ]
    assert lines[-1] == "  B13   110  costs 10"


@pytest.mark.parametrize(
    ("record", "why"),
    [
        (ENDING | {"hands": []}, "no hand has been dealt"),
        (with_actions([]), "the first lead is not yet due"),
        (with_actions(ENDING["hands"][0]["actions"][:9]), "the first lead is not yet due"),
        (with_actions(["pass"] * 4), "this hand is over"),
    ],
)
def test_a_record_outside_the_play_is_an_error_and_the_rest_are_read(record, why):
    run = solve([record, ENDING], "--json")
    fault, answer = answers(run)
    assert fault == {"error": {"message": f"Only the play of the cards can be solved, and {why}"}}
    assert (answer["points"], run.exit_code) == (145, 1)


def test_running_out_of_nodes_is_said():
    (whole,) = answers(solve([DEEP["record"]], "--json"))
    short = solve([DEEP["record"]], "--nodes", "5")
    assert short.exit_code == 1
    assert short.stderr == "Not solved within 5 positions: allow more with --nodes\n"
    just_enough = "--nodes", str(whole["nodes"])
    (answer,) = answers(solve([DEEP["record"]], "--json", *just_enough))
    assert answer["points"] == DEEP["expect"]["points"]
    assert None in answer["cards"].values()
    assert "needs more --nodes" in solve([DEEP["record"]], *just_enough).stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_search_shows_progress_on_a_terminal_and_ctrl_c_stops_it(tmp_path):
    rules = load_rules("call-partner")
    game = next(game for game in positions(rules, Random(0)) if game.hand.phase == "play")
    file = tmp_path / "games.jsonl"
    file.write_text("\n".join(map(json.dumps, [ENDING, to_record(game)])))
    command = [sys.executable, "-m", "rookhouse", "solve", file, "--json", "--nodes", "500000000"]
    screen, terminal = os.openpty()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=terminal) as process:
        os.close(terminal)
        try:
            shown = b""
            while len(set(re.findall(rb"([\d,]{7,}) positions searched", shown))) < 2:
                shown += os.read(screen, 1000)
            process.send_signal(signal.SIGINT)
            # Death by the signal itself: Python never ran again, so it printed no traceback.
            assert process.wait(10) == -signal.SIGINT
        finally:
            process.kill()
            os.close(screen)
        assert json.loads(process.stdout.read())["points"] == 145
