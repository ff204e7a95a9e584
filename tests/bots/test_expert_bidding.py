"""The expert's calls as a partner reads them, and the chance of winning that they rest on."""

from random import Random

import numpy as np
import pytest

from rookhouse import Game, RookError, bot, shuffle
from rookhouse.bots.expert import ExpertBot, assess
from rookhouse.bots.expert.model import model_for
from rookhouse.bots.expert.winning import outlook_for
from rookhouse.kernel.game.winning import chance_against
from tests.bots.positions import position, preset
from tests.bots.scenarios import ask
from tests.rules.real_sheets import sheet

BUDGET = 10_000


def chance(ours, theirs, rules="alabama"):
    rules = preset(rules) if isinstance(rules, str) else rules
    return chance_against(outlook_for(rules, model_for(rules)).chances, ours, theirs)


def test_a_hand_with_no_1_and_no_rook_opens_at_the_least():
    def plain(game):
        return not any(card == "ROOK" or card[1:] == "1" for card in game.view(1).cards)

    rng, expert = Random(0), ExpertBot(BUDGET)
    calls = [ask(expert, position("alabama", "", "", rng, holds=plain), rng) for _ in range(40)]
    assert set(calls) == {"pass", "bid 100"}


def test_a_bold_bidder_stays_in_longer_than_a_careful_one():
    def bids(style):
        rng, expert = Random(1), bot("expert", BUDGET, bidding=style)
        games = [position("alabama", "", f"bid {bid}", rng) for bid in (125, 135) * 20]
        return sum(ask(expert, game, rng) != "pass" for game in games)

    assert bids("careful") < bids("steady") < bids("bold")


def test_an_unknown_style_is_refused():
    with pytest.raises(RookError, match="careful, steady or bold"):
        ExpertBot(bidding="wild")


def test_the_chance_of_winning_grows_with_the_score_and_is_even_when_level():
    scores = range(-400, 500, 100)
    for theirs in scores:
        chances = [chance(ours, theirs) for ours in scores]
        assert chances == sorted(chances)
        assert chance(theirs, theirs) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    "rules",
    [
        *map(preset, ("alabama", "kentucky-discard", "county-fair")),
        *map(sheet, ("01", "03", "06")),
        preset("alabama").change(special_scores=[{"when": "set", "effect": "flat", "amount": 0}]),
    ],
    ids=lambda rules: rules.name,
)
def test_more_points_never_make_winning_less_likely(rules):
    scores = range(0, rules.target, 10)
    table = np.array([[chance(ours, theirs, rules) for theirs in scores] for ours in scores])
    assert (np.maximum.accumulate(table) - table).max() < 0.005


def test_under_a_ceiling_the_bidder_names_a_trump_that_makes_the_bid():
    game = Game(rules := sheet("01"), dealer=3)
    game.deal(shuffle(rules, Random(4)))
    for action in ("bid 100", "pass", "pass", "pass"):
        game.act(action)
    while game.hand.phase != "trump":
        game.act(bot("medium").choose(game.view(game.turn), Random(0)))
    assert ask(ExpertBot(BUDGET), game, Random(0)).startswith("trump green")


def test_a_side_far_behind_a_side_nearly_out_still_has_a_chance_that_a_bid_moves():
    assert 0.02 < chance(0, 450) < 0.3
    strong = "| ROOK R1 R14 R13 R9 R6 G1 G7 Y5 B8"
    game = position("alabama", strong, "", Random(0), scores=(450, -50, 450, -50))
    winning = {option.action: option.winning.mean for option in assess(game.view(1), 0, BUDGET)}
    assert winning["bid 100"] > winning["pass"] > 0.02


def test_a_lead_counts_for_less_in_a_longer_game():
    games = (preset("alabama").change(target=target, moon="none") for target in (300, 1000, 9000))
    short, usual, long = (chance(150, 0, rules) for rules in games)
    assert short > usual > long > 0.5
