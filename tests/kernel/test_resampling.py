"""`sample_deals` against the engine."""

from collections import Counter
from random import Random

import pytest

from rookhouse import Game, RookError, assess, load_rules, sample_deals, shuffle, solve
from tests.kernel.test_sampler import every_past, small_ending
from tests.strategies import positions, random_rules


def replayed(game, hand):
    """A game of its own, which refuses any deal or action that the rules do not allow."""
    other = Game(game.rules, dealer=game.first_dealer)
    other.deal(hand.deal)
    for action in hand.chosen:
        other.act(action)
    assert other.hand == hand
    return other


@pytest.fixture
def game():
    game = Game(load_rules("alabama"))
    game.deal(shuffle(game.rules, Random(0)))
    return game


def test_under_any_rules_each_deal_is_legal_and_gives_the_seat_its_view():
    phases = set()
    for seed in range(60):
        rules = random_rules(rng := Random(seed))
        for game in positions(rules, rng):
            if game.turn is None or rng.random() < {"play": 0.08, "name": 1}.get(
                game.hand.phase, 0.3
            ):
                view = game.view(rng.choice([None, *range(rules.players)]))
                phases.add(view.phase)
                for hand in sample_deals(view, 2, seed):
                    assert replayed(game, hand).view(view.seat) == view, seed
    assert phases == {
        "auction",
        "moon",
        "bury",
        "trump",
        "call",
        "concede",
        "lead",
        "play",
        "name",
        "over",
    }


@pytest.mark.parametrize("seed", range(12))
def test_each_layout_that_the_engine_allows_comes_about_as_often(seed):
    game = small_ending(seed)
    allowed = {layout for layout, _ in every_past(game)}
    hands = sample_deals(game.view(game.turn), 60 * len(allowed))
    counts = Counter(tuple(map(frozenset, hand.held)) for hand in hands)
    assert counts.keys() == allowed
    assert 30 < min(counts.values()) <= max(counts.values()) < 95


def test_the_seed_decides_the_deals(game):
    view = game.view(0)
    assert sample_deals(view, 3, seed=1) == sample_deals(view, 3, seed=1)
    assert len({hand.deal for seed in (1, 2) for hand in sample_deals(view, 3, seed)}) == 6
    assert sample_deals(view, 0) == []


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda game: sample_deals(game), r"pass `game.view\(seat\)`"),
        (lambda game: sample_deals(game.view(0), -1), "0 or more, not -1"),
        (lambda game: sample_deals(game.view(0)._replace(turn=2)), "No deal was found"),
        (lambda game: solve(game.view(0)), "pass `game.hand`"),
        (lambda game: solve(game.hand, "moon"), '"points" or "tricks"'),
        (lambda game: assess(game), r"pass `game.view\(game.turn\)`"),
    ],
)
def test_a_wrong_question_is_told_the_right_one(ask, words, game):
    with pytest.raises(RookError, match=words):
        ask(game)
