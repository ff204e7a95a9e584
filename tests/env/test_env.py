import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from rookhouse import (
    IllegalActionError,
    RookError,
    from_record,
    load_rules,
    preset_names,
    to_record,
)
from rookhouse.env import Encoding, RookEnv
from tests.strategies import positions, random_rules, redeal_hidden

# PettingZoo warns of these in every masked game but its own, which it lists by name.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably",
    "ignore:Action mask numpy array is all zeros",
    "ignore:The old environment creation API",
)


def episode(env, seed, options=None):
    """Play at random. Yields after each step of a living agent."""
    rng = Random(seed)
    env.reset(seed=seed, options=options)
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            return
        env.step(rng.choice(np.flatnonzero(seen["action_mask"])))
        yield


def totals(env, seed, options=None):
    return np.sum([list(env.rewards.values()) for _ in episode(env, seed, options)], axis=0)


@pytest.mark.parametrize("preset", preset_names())
def test_pettingzoos_own_checks_pass(preset):
    api_test(RookEnv(preset), num_cycles=100)
    seed_test(lambda: RookEnv(preset), num_cycles=100)


def test_they_pass_with_bots_and_over_several_hands():
    def make():
        return RookEnv("five-player", bots={0: "random", 3: "medium"}, hands=3)

    api_test(make(), num_cycles=200)
    seed_test(make, num_cycles=200)


@pytest.mark.parametrize("preset", preset_names())
def test_redealing_hidden_cards_leaves_an_observation_unchanged(preset):
    env, rng, moved = RookEnv(preset), Random(preset), 0
    twin = RookEnv(preset)
    for _ in episode(env, 3):
        if rng.random() < 0.3:
            seat = rng.randrange(env.rules.players)
            twin._game = redeal_hidden(env.game, seat, rng, swaps=4)
            moved += twin.game.hand.deal != env.game.hand.deal
            np.testing.assert_equal(twin.observe(f"player_{seat}"), env.observe(f"player_{seat}"))
    assert moved


def test_under_any_rules_the_mask_is_the_legal_actions_and_each_move_shows():
    rng = Random(1)
    for _ in range(25):
        encoding, before = Encoding(random_rules(rng)), None
        for game in positions(encoding.rules, rng):
            if game.turn is not None:
                view = game.view(game.turn)
                masked = {encoding.actions[n] for n in np.flatnonzero(encoding.mask(view))}
                assert masked == set(game.legal)
                now = (game.turn, encoding.observation(view).tobytes())
                assert now != before
                before = now


def test_an_observation_counts_seats_from_its_own():
    env = RookEnv("alabama")
    env.reset(seed=1, options={"dealer": 3, "scores": [500, -500, 500, -500]})
    env.step("bid 105")
    vector = env.observe("player_1")["observation"]
    part = {name: vector[place].tolist() for name, place in env.encoding.parts.items()}
    held = {card for card, on in zip(env.rules.cards, part["cards"], strict=True) if on}
    assert held == set(env.game.hand.held[1])
    assert (part["turn"], part["bidder"]) == ([1, 0, 0, 0], [0, 0, 0, 1])
    assert (part["partners"], part["scores"]) == ([1, 0, 1, 0], [-0.5, 0.5, -0.5, 0.5])
    assert np.flatnonzero(part["bids"]).tolist() == [3 * len(env.rules.bids) + 1]
    assert sum(part["nest"]) == 1


def test_rewards_come_only_at_a_hands_end_and_add_up_to_the_score():
    env, done, earned = RookEnv("five-player", hands=3, reward="score"), 0, np.zeros(5)
    for _ in episode(env, 2):
        if len(env.game.results) == done:
            assert not any(env.rewards.values())
        assert not any(env.infos.values())
        done, earned = len(env.game.results), earned + list(env.rewards.values())
    assert earned.tolist() == list(env.game.scores) != [0] * 5
    assert all(env.truncations.values())
    assert from_record(to_record(env.game)).scores == env.game.scores


def test_the_edge_is_ones_change_less_the_other_sides():
    env = RookEnv("alabama")
    rewards = totals(env, 1).tolist()
    lead = env.game.scores[0] - env.game.scores[1]
    assert rewards == [lead, -lead, lead, -lead] != [0] * 4
    assert all(env.terminations.values())


def test_a_whole_game_can_pay_for_the_win_alone():
    env = RookEnv("alabama", hands=50, reward="win")
    rewards = totals(env, 1, {"scores": [-400] * 4}).tolist()
    assert rewards == [1 if seat in env.game.winners else -1 for seat in range(4)]
    assert all(env.terminations.values())


def test_a_seed_fixes_the_deals_whoever_plays():
    def deals(seed, **options):
        env = RookEnv("five-player", hands=2, **options)
        totals(env, seed)
        return [hand.deal for hand in env.game.hands]

    assert deals(5) == deals(5, bots={1: "random", 2: "easy"}) != deals(6)


@pytest.mark.parametrize("action", [0, -1, 9999, None, 1.5, "bid 5", "dance"])
def test_a_bad_action_raises_and_changes_nothing(action):
    env = RookEnv()
    env.reset(seed=np.int64(1))
    before = env.agent_selection, env.game.hand
    with pytest.raises(IllegalActionError if action != "dance" else RookError):
        env.step(action)
    assert (env.agent_selection, env.game.hand) == before


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rules": "alabamma"}, 'did you mean "alabama"'),
        ({"bots": {4: "easy"}}, "seats run from 0 to 3"),
        ({"bots": {0: "wizard"}}, "no bot"),
        ({"bots": dict.fromkeys(range(4), "easy")}, "at least one seat"),
        ({"hands": 0}, "from 1 up"),
        ({"reward": "tricks"}, "edge, score or win"),
        ({"reward": "win"}, "whole games"),
        ({"render_mode": "rgb_array"}, "ansi or human"),
    ],
)
def test_bad_options_are_named(options, words):
    with pytest.raises(RookError, match=words):
        RookEnv(**options)


def test_rendering_shows_the_movers_cards_and_no_others(capsys):
    render_test(lambda render_mode: RookEnv(render_mode=render_mode))
    assert "Hand" in capsys.readouterr().out
    env = RookEnv(load_rules("five-player"), render_mode="ansi")
    env.reset(seed=1)
    shown = set(env.render().split()).intersection(env.rules.cards)
    assert shown == set(env.game.hand.held[env.game.turn])


def test_the_example_runs():
    example = Path(__file__).parents[2] / "examples" / "train_a_bidder.py"
    done = subprocess.run(
        [sys.executable, example, "9"], capture_output=True, text=True, check=True
    )
    assert [line.split(":")[0] for line in done.stdout.splitlines()] == ["Before", "After"]
