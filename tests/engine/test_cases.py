"""Records with known answers, through the real command."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rookhouse.cli import app

TESTS = Path(__file__).parents[1]
PEER_GAMES = TESTS.parents[1] / "shared" / "cases" / "rook13-games.jsonl"


def cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def only(answer, expected, key=None):
    """The parts of an answer that a case speaks of. The order of `legal` does not matter."""
    if isinstance(expected, dict) and isinstance(answer, dict):
        return {key: only(answer.get(key), value, key) for key, value in expected.items()}
    if key == "legal" and sorted(answer) == sorted(expected):
        return expected
    if isinstance(expected, list) and isinstance(answer, list) and len(answer) == len(expected):
        return list(map(only, answer, expected))
    return answer


def check(case):
    run = CliRunner().invoke(app, ["replay", "-", "--json"], input=json.dumps(case["record"]))
    assert only(json.loads(run.stdout), case["expect"]) == case["expect"], case["note"]
    assert run.exit_code == ("error" in case["expect"])


@pytest.mark.parametrize(
    "case",
    cases(TESTS / "cases" / "rulings.jsonl") + cases(TESTS / "cases" / "illegal.jsonl"),
    ids=lambda case: case["note"],
)
def test_a_ruling(case):
    check(case)


@pytest.mark.skipif(not PEER_GAMES.exists(), reason="another project's games, not kept here")
def test_games_scored_by_rook13s_engine_score_the_same():
    for case in cases(PEER_GAMES):
        check(case)
