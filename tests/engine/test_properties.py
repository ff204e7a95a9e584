"""Random games keep every invariant, on the presets and on drawn rule sets."""

from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rookhouse import Rules, load_rules, preset_names
from rookhouse.rules import option_questions, rules_to_table
from tests.invariants import check_bots, check_game
from tests.strategies import positions, random_rules, redeal_hidden, rule_sets

quick = settings(deadline=None, derandomize=True, database=None, suppress_health_check=HealthCheck)


@pytest.mark.parametrize("name", preset_names())
def test_random_games_of_a_preset_keep_every_invariant(name):
    check_game(load_rules(name), Random(name), hands=4, probes=0.04)


@pytest.mark.parametrize("name", preset_names())
def test_bots_make_only_legal_actions_in_a_preset(name):
    check_bots(load_rules(name), Random(name))


@settings(quick, max_examples=100)
@given(rule_sets(), st.integers(0, 2**32))
def test_random_games_of_any_rules_keep_every_invariant(rules, seed):
    check_game(rules, Random(seed), hands=2, probes=0.05)


@settings(quick, max_examples=60)
@given(rule_sets(), st.integers(0, 2**32))
def test_bots_make_only_legal_actions_under_any_rules(rules, seed):
    check_bots(rules, Random(seed))


@settings(quick, max_examples=15)
@given(rule_sets(), st.integers(0, 2**32))
def test_the_expert_makes_only_legal_actions_under_any_rules(rules, seed):
    check_bots(rules, Random(seed), ["expert"], budget=1)


def test_drawn_rule_sets_vary_every_option_and_reach_every_choice():
    rng = Random(0)
    tables = [rules_to_table(random_rules(rng)) for _ in range(150)]
    assert len(option_questions()) == len(Rules.model_fields)
    for question in option_questions():
        if question["kind"] != "text":
            values = {repr(table[question["option"]]) for table in tables}
            assert len(values) > 1, question["option"]
            assert all(repr(choice["value"]) in " ".join(values) for choice in question["choices"])


def test_redealing_really_moves_the_cards_that_a_seat_cannot_see():
    rng = Random(1)
    game = next(g for g in positions(load_rules("five-player"), rng, 9) if len(g.hand.tricks) == 2)
    other = redeal_hidden(game, 0, rng)
    assert other.view(0) == game.view(0)
    assert all(other.view(seat) != game.view(seat) for seat in range(1, 5))
