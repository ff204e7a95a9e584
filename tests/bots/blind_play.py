"""A hand in which a bot must act legally, and alike whatever cards are hidden from it."""

from random import Random

from tests.strategies import random_action, random_game, redeal_hidden


def check_blind_play(expert, rules, rng, seed):
    def choose(game, rng):
        view = game.view(game.turn)
        action = expert.choose(view, Random(seed))
        assert action in view.legal
        if rng.random() < 0.1:
            other = redeal_hidden(game, game.turn, rng, swaps=3)
            assert expert.choose(other.view(game.turn), Random(seed)) == action
        # Others do strange things, and so may a person before a bot takes over the seat.
        return action if rng.random() < 0.6 else random_action(game, rng)

    assert random_game(rules, rng, choose=choose).turn is None
