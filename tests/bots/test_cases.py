"""Positions in which a bot once went wrong."""

import json
from pathlib import Path
from random import Random

import pytest

from rookhouse import bot, from_record

CASES = [
    *map(json.loads, (Path(__file__).parents[1] / "cases/hints.jsonl").read_text().splitlines())
]


@pytest.mark.parametrize("level", ["medium", "expert"])
@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_bot_makes_one_of_the_right_moves(case, level):
    game = from_record(case["record"])
    for seed in range(3):
        action = bot(level, 20_000).choose(game.view(game.turn), Random(seed))
        assert action in case["expect"]["any_of"], case["note"]
