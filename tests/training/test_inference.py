"""What a model reads from the others' calls and cards, in hands that the engine deals."""

from functools import cache
from random import Random

import numpy as np
import pytest

from benchmarks.match_rules import held_out
from rookhouse import bot, load_rules
from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.deals import Deals
from rookhouse.bots.expert.model import Model, model_for, untrained
from rookhouse.kernel.belief.inference import INFERENCE, begin_inference, next_observation
from rookhouse.kernel.game.card_tables import mask_of, table_for
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.network.kinds import BID_INFERENCE, PLAY_INFERENCE
from rookhouse.kernel.network.layout import ROWS_OF
from rookhouse.kernel.network.scratch import new_scratch
from rookhouse.training.optimiser import Learner
from rookhouse.training.self_play import SelfPlay, compiled
from tests.kernel.features import check_features
from tests.strategies import positions, random_rules


@cache
def guesses(rules):
    """Views from the medium bot's hands, each with where the cards truly are."""
    medium, found = bot("medium"), []

    def choose(game, rng):
        return medium.choose(game.view(game.turn), rng)

    for seed in range(12):
        for game in positions(rules, rng := Random(seed), choose=choose):
            if game.hand and game.hand.phase == "play" and rng.random() < 0.2:
                table = table_for(rules, game.view(game.turn).trump)
                held = [mask_of(rules, table, cards) for cards in game.hand.held]
                found.append((game.view(game.turn), held))
    return found


def cards_placed(rules, model):
    """How many cards the deals have in the right hands, before any is weighed by a replay."""
    right = []
    for view, held in guesses(rules):
        evidence = evidence_and_stakes(view, model)[0]
        evidence.seen.exponent = 1e-9
        deals = Deals(view.rules, evidence, 0, 100, 10**9, model)
        dealt = deals.samples["world"]["held"][:, : len(held)]
        right.append(np.bitwise_count(dealt & held).sum(axis=1).mean())
    return np.mean(right)


def without_inference():
    learner = Learner()
    learner.network.rows[:] = untrained().network.rows
    for kind in (BID_INFERENCE, PLAY_INFERENCE):
        learner.network.rows[ROWS_OF[kind]] = 0
    return learner


@pytest.mark.parametrize(
    "rules",
    [*map(load_rules, ("alabama", "five-player", "rook13")), *held_out()],
    ids=lambda r: r.name,
)
def test_it_knows_where_the_cards_of_other_players_are_even_under_rules_held_out(rules):
    even = cards_placed(rules, Model(without_inference().network))
    assert cards_placed(rules, model_for(rules)) > even + 0.5


@pytest.mark.parametrize("rules", [load_rules("alabama"), held_out()[1]], ids=lambda r: r.name)
def test_inference_agrees_with_the_replay_so_that_few_deals_are_wasted(rules):
    for model in (untrained(), model_for(rules)):
        evidence = [evidence_and_stakes(view, model)[0] for view, _ in guesses(rules)]
        works = [Deals(rules, each, 0, 50, 10**5, model).work / 50 for each in evidence]
        assert np.mean(works) < 1.5 * rules.players * rules.hand_size


def test_self_play_learns_to_infer():
    rules, learner, noise = load_rules("alabama"), without_inference(), np.random.default_rng(0)
    even = cards_placed(rules, Model(learner.network))
    for kind in (BID_INFERENCE, PLAY_INFERENCE):
        learner.initialise(kind, noise)
    self_play = SelfPlay(learner, 0)
    for _ in range(15):
        self_play.inference([compiled(rules)], 1)
    assert cards_placed(rules, Model(learner.network)) > even + 0.3


def test_under_any_rules_an_observation_is_of_its_own_seat_and_its_features_have_rows():
    network, scratch, inferred = blank_network(), new_scratch(0), 0
    for seed in range(60):
        rules = random_rules(rng := Random(seed))
        spec, model = spec_for(rules), Model(network, rules)
        views = [game.view(game.turn) for game in positions(rules, rng) if game.turn is not None]
        for view in [view for view in views if view.phase == "play"][::9]:
            seen, inference = evidence_and_stakes(view, model)[0].seen, np.zeros(1, INFERENCE)[0]
            plays = [p for trick in (*view.tricks, view.trick) for p in trick.plays(rules.players)]
            begin_inference(spec, seen, inference)
            for number, seat in enumerate([*range(rules.seats), *(seat for seat, _ in plays)]):
                assert next_observation(spec, network, scratch, seen, inference, number) == seat, (
                    seed
                )
                check_features(scratch)
                inferred += scratch.choices > 0
    assert inferred > 1000
