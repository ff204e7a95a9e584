"""What a model reads from the others' calls and cards, in hands that the engine deals."""

from functools import cache
from random import Random

import numpy as np
import pytest

from rookhouse import bot, load_rules
from rookhouse.bots.expert.deals import Deals
from rookhouse.bots.expert.model import Model, model_for, untrained
from rookhouse.bots.expert.reading import evidence_and_stakes
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.learner import Learner
from rookhouse.kernel.playout.network import VALUES, blank_network, new_desk
from rookhouse.kernel.playout.tells import TELLS, begin_tells, next_tell
from rookhouse.kernel.tables import mask_of, table_for
from rookhouse.training.checkpoint import new_checkpoint
from rookhouse.training.stints import Stint, learn_tells
from tests.strategies import positions, random_rules


@cache
def guesses(name):
    """Views from the medium bot's hands, each with where the cards truly are."""
    rules, medium, found = load_rules(name), bot("medium"), []

    def choose(game, rng):
        return medium.choose(game.view(game.turn), rng)

    for seed in range(12):
        for game in positions(rules, rng := Random(seed), choose=choose):
            if game.hand and game.hand.phase == "play" and rng.random() < 0.2:
                table = table_for(rules, game.view(game.turn).trump)
                held = [mask_of(rules, table, cards) for cards in game.hand.held]
                found.append((game.view(game.turn), held))
    return found


def cards_placed(name, model):
    """How many cards the deals have in the right hands, before any is weighed by a replay."""
    right = []
    for view, held in guesses(name):
        evidence = evidence_and_stakes(view, model)[0]
        evidence.seen.say = 1e-9
        deals = Deals(view.rules, evidence, 0, 100, 10**9, model)
        dealt = deals.samples["world"]["held"][:, : len(held)]
        right.append(np.bitwise_count(dealt & held).sum(axis=1).mean())
    return np.mean(right)


@pytest.mark.parametrize("name", ["alabama", "five-player", "kentucky-discard", "rook13"])
def test_a_shipped_model_knows_where_the_cards_of_other_players_are(name):
    assert cards_placed(name, model_for(load_rules(name))) > cards_placed(name, untrained()) + 0.5


def test_self_play_learns_tells():
    rules = load_rules("alabama")
    state = new_checkpoint(rules, 0).state
    for seed in range(15):
        state, _ = learn_tells(Stint(rules, state, seed, 0, 1))
    network = Learner([state]).learned()
    network.trained = True
    learned = cards_placed("alabama", Model(network, rules))
    assert learned > cards_placed("alabama", untrained()) + 0.3


def test_under_any_rules_each_tell_is_of_the_seat_that_gave_it_and_its_facts_have_rows():
    network, desk, told = blank_network(), new_desk(0), 0
    for seed in range(60):
        rules = random_rules(rng := Random(seed))
        house, model = house_for(rules), Model(network, rules)
        views = [game.view(game.turn) for game in positions(rules, rng) if game.turn is not None]
        for view in [view for view in views if view.phase == "play"][::9]:
            seen, tells = evidence_and_stakes(view, model)[0].seen, np.zeros(1, TELLS)[0]
            plays = [p for trick in (*view.tricks, view.trick) for p in trick.plays(rules.players)]
            begin_tells(house, seen, tells)
            for number, seat in enumerate([*range(rules.players), *(seat for seat, _ in plays)]):
                assert next_tell(house, network, desk, seen, tells, number) == seat, seed
                facts = [*desk.position, *desk.facts[: desk.choices].ravel()]
                assert 0 <= min(facts) <= max(facts) < VALUES, seed
                told += desk.choices > 0
    assert told > 1000
