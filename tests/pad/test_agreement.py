"""Given only each hand's outcome, the pad agrees with the game that was played."""

from random import Random

import pytest

from rookhouse import load_rules, preset_names
from tests.pad.outcomes import bot_game, pad_of, story_of_game, story_of_pad
from tests.strategies import random_game, random_rules


@pytest.mark.parametrize("name", preset_names())
def test_a_bot_game_of_each_preset(name):
    rng = Random(name)
    game = bot_game(load_rules(name), rng, ["easy"], hands=40)
    assert story_of_pad(pad_of(game, rng)) == story_of_game(game)


def test_drawn_rule_sets_from_scores_near_the_end():
    rng, met = Random(1), set()
    for number in range(300):
        # Short hands are quick, and let random play make a moon.
        rules = random_rules(rng, **({"hand_size": rng.randint(2, 4)} if number % 6 else {}))
        starts = {seats: rng.choice([0, -190, rules.target - 5]) for seats in rules.score_columns}
        scores = [starts[rules.team(seat)] for seat in range(rules.players)]
        game = random_game(rules, rng, hands=5, scores=scores)
        assert story_of_pad(pad_of(game, rng)) == story_of_game(game), rules
        met |= {result and (result.shot, result.made) for result in game.results}
        met.add("won" if game.winners else "unfinished")
    moons = {(shot, made) for shot in (False, True) for made in (False, True)}
    assert met == {None, "won", "unfinished", *moons}
