"""`rookhouse hint`."""

import json
from random import Random

import pytest
from typer.testing import CliRunner

from rookhouse import Game, coach, to_record
from rookhouse.cli import app
from tests.bots.positions import position, preset
from tests.strategies import positions, random_game, redeal_hidden


def hint(games, *options):
    records = "\n".join(json.dumps(to_record(game)) for game in games)
    return CliRunner().invoke(app, ["hint", "-", *options], input=records)


def answers(games, level, seed=0):
    run = hint(games, "--bot", level, "--seed", str(seed), "--json")
    return [json.loads(line) for line in run.stdout.splitlines()]


@pytest.fixture(scope="module")
def games():
    hand = positions(preset("five-player"), Random(2))
    return [game.copy() for game in hand if game.turn is not None][:30]


@pytest.mark.parametrize("level", ["random", "easy", "medium"])
def test_a_hint_is_legal_and_the_same_wherever_the_hidden_cards_lie(games, level):
    others = [redeal_hidden(game, game.turn, Random(0), swaps=4) for game in games]
    assert any(game.hand.deal != other.hand.deal for game, other in zip(games, others, strict=True))
    hints = answers(games, level)
    assert all(each["action"] in game.legal for each, game in zip(hints, games, strict=True))
    assert answers(others[::-1], level) == hints[::-1]


def test_the_seed_is_used(games):
    assert answers(games, "random", 1) != answers(games, "random", 2)


def test_people_get_the_reason():
    game = position("alabama", "R6 G6 Y6 B6", "pass, bid 120, pass", Random(0))
    assert hint([game], "--bot", "medium").stdout.endswith(
        ": pass\nDo not bid against your partner.\n"
    )


def test_the_expert_gives_the_figures_that_the_tables_hint_does():
    game = position("alabama", "R6 R7 G6 G7 G8 Y6 Y7 B6 B7 B8", "pass, pass, bid 150", Random(0))
    (answer,) = answers([game], "expert")
    assert (answer["action"], answer["reason"]) == ("pass", coach.hint(game.view(0)).reason)
    assert "chance of making 155" in answer["reason"]


def test_the_style_of_bidding_is_used():
    fresh = [position("alabama", "", "pass, pass, bid 120", Random(seed)) for seed in range(30)]
    runs = (hint(fresh, "--bot", "medium", "--bidding", style) for style in ("bold", "Careful"))
    bold, careful = (run.stdout.count(": bid 125") for run in runs)
    assert bold > careful > 0
    assert "choose careful" in hint(fresh[:1], "--bidding", "wild", "--json").stdout


def test_with_nobody_to_move_it_is_an_error_and_the_rest_are_still_read(games):
    rules = preset("alabama")
    run = hint([Game(rules), random_game(rules, Random(0)), games[0]], "--bot", "easy", "--json")
    *errors, last = map(json.loads, run.stdout.splitlines())
    assert [each["error"]["message"][:17] for each in errors] == ["Nobody is to move"] * 2
    assert last["action"] in games[0].legal
    assert run.exit_code == 1


def test_an_unknown_level_is_an_error(games):
    (answer,) = answers(games[:1], "hard")
    assert "There is no bot" in answer["error"]["message"]
