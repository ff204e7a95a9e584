"""What every rule-based bot must do under any rules, and the medium bot's habits."""

import doctest
from random import Random

import pytest

from rookhouse import Game, RookError, bot, bots, preset_names, shuffle
from rookhouse.bots.auction import plain_bids
from rookhouse.bots.medium import decide
from tests.bots.positions import position, preset
from tests.strategies import positions, random_action, random_game, random_rules

LEVELS = ("random", "easy", "medium")


def medium(game, rng=None):
    return decide(game.view(game.turn)).action


def check_every_level(rules, rng):
    """Ask each at every turn. Random actions lead them into positions of others' making."""

    def choose(game, rng):
        view, seed = game.view(game.turn), rng.random()
        actions = [bot(level).choose(view, Random(seed)) for level in LEVELS]
        assert set(actions) <= set(game.legal)
        return rng.choice([*actions[1:], random_action(game, rng)])

    column = {seats: rng.randint(-100, rules.target - 1) for seats in rules.score_columns}
    scores = [column[rules.team(seat)] for seat in range(rules.players)]
    random_game(rules, rng, choose=choose, scores=scores)


@pytest.mark.parametrize("name", preset_names())
def test_every_level_is_legal_under_a_preset(name):
    check_every_level(preset(name), Random(name))


@pytest.mark.parametrize("seed", range(6))
def test_every_level_is_legal_under_drawn_rules(seed):
    rng = Random(seed)
    for _ in range(15):
        check_every_level(random_rules(rng), rng)


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_view_and_seed_give_the_same_action(level):
    veteran = bot(level)
    for game in positions(preset("five-player"), Random(1)):
        if game.turn is not None:
            view = game.view(game.turn)
            assert veteran.choose(view, Random(5)) == bot(level).choose(view, Random(5))


def test_the_name_of_the_rules_changes_nothing():
    rules = preset("alabama")
    renamed = rules.change(name="Five-player Rook", about="", source="")
    first, second = (random_game(each, Random(3), 3, medium) for each in (rules, renamed))
    assert [hand.actions for hand in first.hands] == [hand.actions for hand in second.hands]


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(RookError, match=r'There is no bot "hard": choose random, easy'):
        bot("hard")


def test_the_example_in_the_docstring_runs():
    run = doctest.testmod(bots)
    assert run.attempted
    assert not run.failed


def test_a_table_of_medium_finishes_a_game_with_steep_bids():
    rules = preset("alabama").change(lowest_bid=170)
    assert random_game(rules, Random(0), 200, medium).winners


def calls_in_auctions(level, rules):
    player, rng, calls = bot(level, 2000), Random(0), 0
    for seed in range(6):
        game = Game(rules)
        game.deal(shuffle(rules, Random(seed)))
        while game.hand.phase == "auction":
            game.act(player.choose(game.view(game.turn), rng))
        calls += len(game.hand.auction.calls)
    return calls


@pytest.mark.parametrize("name", ["alabama", "call-partner", "five-player"])
@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_bids_that_go_up_by_one_do_not_drag_out_the_auction(level, name):
    by_one, by_five = (calls_in_auctions(level, preset(name).change(bid_step=n)) for n in (1, 5))
    assert by_one < 1.4 * by_five


def test_a_bot_still_makes_the_last_small_raise_that_there_is_room_for():
    game = Game(preset("alabama").change(bid_step=1, highest_bid=102))
    game.deal(shuffle(game.rules, Random(0)))
    game.act("bid 100")
    assert plain_bids(game.view(game.turn)) == [102]


def test_medium_bids_a_strong_hand_and_passes_a_weak_one():
    strong, weak = "ROOK R1 R14 R9 R7 R6 G1 Y8 B9 B7", "R6 R7 R9 G6 G8 Y7 Y9 Y5 B6 B8"
    for hand, action in [(strong, "bid 145"), (weak, "pass")]:
        assert medium(position("alabama", f"| | {hand}", "bid 140", Random(0))) == action


def test_medium_holds_over_its_partner_while_an_opponent_is_still_in():
    game = position("alabama", "| | | ROOK R1 R14 R9 R7 G1", "bid 100, pass", Random(0))
    assert medium(game) == "hold"


def test_medium_calls_the_highest_trump_that_it_lacks():
    hand = "| AH KH JH 9H 4H 2H | QH"
    game = position("five-player", hand, "bid 100, " + "pass, " * 4, Random(0))
    assert medium(game) == "trump hearts"
    game.act("trump hearts")
    assert medium(game) == "call QH"


@pytest.mark.parametrize(
    ("hand", "trump"),
    [
        ("AS KS QS AH KH QH AD KD AC KC | | | | QD QC 7C", "high"),
        ("2S 3S 4S 2H 3H 4H 2D 3D 2C 3C | | | | 4D 4C JC", "low"),
    ],
)
def test_medium_names_no_suit_and_calls_the_rook(hand, trump):
    game = position("five-player", f"| {hand}", "bid 100, " + "pass, " * 4, Random(0))
    assert medium(game) == f"trump {trump}"
    game.act(f"trump {trump}")
    assert medium(game) == "call ROOK"


def test_medium_does_not_play_alone_just_because_the_bid_is_low():
    rules, rng, alone = preset("call-partner"), Random(0), 0
    for _ in range(20):
        game = Game(rules)
        game.deal(shuffle(rules, rng))
        for action in (game.legal[0], "pass", "pass", "pass"):
            game.act(action)
        while game.hand.phase != "play":
            game.act(medium(game))
        alone += game.hand.called[0] in game.hand.held[game.hand.auction.bidder]
    assert alone <= 4
