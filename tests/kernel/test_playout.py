"""The playouts' moves and scoring against the engine's, and what their seats can see."""

from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest

from benchmarks.match_rules import held_out
from rookhouse import RookError, load_rules
from rookhouse.bots.expert.contract import settled_plan
from rookhouse.bots.expert.deals import Deals
from rookhouse.kernel.belief.evidence import no_evidence
from rookhouse.kernel.network.files import FORMAT, load_network
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.training.general_weights import tune
from tests.kernel.agreement import check_ending, check_positions, random_hand, scores_in, true_deal
from tests.strategies import random_rules, redeal_hidden

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.mark.parametrize("first", range(0, 240, 60))
def test_a_hand_ends_as_the_engine_says(first):
    for seed in range(first, first + 60):
        rng = Random(seed)
        check_ending(random_hand(random_rules(rng), rng))


def test_every_position_has_the_engines_turn_and_legal_cards():
    for seed in range(25):
        rng = Random(seed)
        check_positions(random_hand(random_rules(rng), rng))


def test_no_seat_in_a_playout_sees_a_hidden_card_or_the_secret_partner():
    partners_moved = 0
    for seed in range(60):
        rng = Random(seed)
        rules = random_rules(rng) if seed % 2 else load_rules("five-player")
        games = [game for game in random_hand(rules, rng) if game.hand.phase == "play"]
        game = rng.choice(games[: rng.choice([6, 99])])
        other = redeal_hidden(game, game.turn, rng, swaps=20)
        assert scores_in(game) == scores_in(other), seed
        sides = {int(true_deal(each).samples[0].world.bidders) for each in (game, other)}
        partners_moved += len(sides) - 1
    assert partners_moved >= 3


def test_the_bidder_in_a_playout_does_not_see_the_other_hands():
    rng, rules = Random(0), load_rules("five-player")
    for _ in range(10):
        game = next(game for game in random_hand(rules, rng) if game.hand.phase == "trump")
        plan = settled_plan(game.view(game.turn))
        ours, theirs = (
            true_deal(each).play(plan)[["trump", "called", "buried", "left_leads"]].tolist()
            for each in (game, redeal_hidden(game, game.turn, rng))
        )
        assert ours == theirs


def test_a_little_self_play_makes_a_better_bidder(tmp_path):
    rules = load_rules("alabama")
    tune(tmp_path / "weights.npz", rounds=30)
    deals = Deals(rules, no_evidence(rules), 0, 2000, 10**9)
    taken = []
    for network in (blank_network(), load_network(tmp_path / "weights.npz")):
        deals.network = network
        taken.append(deals.play(new_plans(1, 0))["points"][0, :, 0].mean())
    assert taken[1] > taken[0] + 10


def test_weights_of_format_1_load():
    rows = load_network(FORMATS / "weights-1.npz").rows
    assert rows[3, :3].tolist() == [0, 0.25, 0.5]
    assert not rows[4].any()


def test_weights_of_a_later_format_are_refused(tmp_path):
    np.savez(tmp_path / "later.npz", format=FORMAT + 1)
    with pytest.raises(RookError, match=f"format {FORMAT + 1}"):
        load_network(tmp_path / "later.npz")


def test_weights_never_unpickle(tmp_path):
    np.savez(tmp_path / "pickled.npz", format=FORMAT, used=[0], rows=np.array([{}]))
    with pytest.raises(RookError, match="cannot be read"):
        load_network(tmp_path / "pickled.npz")


@pytest.mark.parametrize("rules", held_out()[::2], ids=lambda rules: rules.name)
def test_players_in_a_playout_go_by_the_bid(rules):
    deals = Deals(rules, no_evidence(rules), 0, 300, 10**7)
    bids = (0, rules.lowest_bid, rules.total_points - 20)
    taken = [deals.play(new_plans(1, 0, bid=bid))["points"][0, :, 0] for bid in bids]
    assert all((one != other).mean() > 0.1 for one, other in combinations(taken, 2))
