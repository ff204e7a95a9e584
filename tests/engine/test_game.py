"""Corners of the game that random play seldom reaches."""

import pickle

import pytest

from rookhouse import Action, Card, Game, IllegalActionError, RookError, UnreadableError, load_rules
from rookhouse.engine import explain_result, shuffle
from tests.small_game import DEAL, PASSES, SPLIT, SWEEP, WON, after, dealt, plays, small


@pytest.mark.parametrize("first", ["R7", "R1"])
def test_a_bidder_with_too_few_blanks_buries_only_the_counters_that_they_must(first):
    rules = small(bury_counters="never", hand_size=2, nest_size=5)
    game = after(
        rules, f"{WON}, discard {first}", "R1 R5 | G1 G5 | Y1 Y5 | B1 B7 | R7 G7 Y7 B5 ROOK"
    )
    while game.hand.phase == "bury":
        game.act(max(game.legal, key=lambda action: rules.ranking().worth[action.card]))
    assert {"R7", "G7", "Y7"} < set(game.hand.buried)
    assert len(game.hand.buried) == 5


@pytest.mark.parametrize(
    ("bid", "before", "scores", "winners", "words"),
    [
        (50, (440, 0), (500, 40), (0, 2), "goes to A and C with 500"),
        (50, (435, 0), (495, 40), (), "B and D: +40"),
        (65, (-435, 0), (-500, 40), (1, 3), "A score of -500 loses"),
        (65, (-430, 0), (-495, 40), (), "B and D: +40"),
        (50, (440, 465), (500, 505), (1, 3), "goes to B and D with 505"),
        (50, (440, 460), (500, 500), (), "tied, so the game goes on"),
        (65, (-435, 460), (-500, 500), (1, 3), "goes to B and D with 500"),
    ],
)
def test_the_game_ends_at_exactly_500_or_minus_500(bid, before, scores, winners, words):
    game = after(small(), f"bid {bid}, {PASSES}, {SPLIT}", scores=before)
    assert (game.scores[:2], game.winners) == (scores, winners)
    assert words in explain_result(game.rules, game.results[0], "ABCD")[-1]


def test_the_partner_is_known_only_to_themselves_until_the_called_card_is_played():
    game = after(small(sides="called"), f"{WON}, discard B7, trump red, call ROOK")
    assert game.view(2).sides == (0, 1, 0, 1)
    assert game.view(1).sides == (0, 1, None, None)
    assert game.view(0).sides == game.view(None).sides == (0, None, None, None)
    for action in plays("R1 R7 ROOK").split(", "):
        game.act(action)
    assert game.view(None).sides == (0, 1, 0, 1)


def test_a_card_called_before_the_nest_and_found_in_it_leaves_the_bidder_alone():
    rules = small(sides="called", steps=["call", "nest", "bury", "trump"])
    game = after(rules, f"{WON}, call B7, {SWEEP}")
    assert game.scores == (60, 40, 40, 40)


def test_a_holder_comes_back_when_the_partner_passes():
    game = after(small(hold="until-partner-passes"), "bid 50, pass, hold, bid 55, pass")
    assert game.turn == 2


def test_a_dealer_who_called_first_and_passed_is_stuck_all_the_same():
    game = after(small(first_call="dealer", all_pass="dealer-stuck"), f"pass, {PASSES}")
    assert game.turn == 3
    assert "pass" not in game.legal


@pytest.mark.parametrize(
    ("actions", "action", "reason"),
    [
        (f"{WON}, discard B7, trump red, play G1", "play Y1", "You must follow green"),
        (f"{WON}, discard B7, trump red, play R1", "play Y1", "You must follow red, the trump"),
        ("", "bid 0", "The lowest bid is 50"),
        ("bid 60", "bid 60", "You must bid more than 60"),
        ("bid 100", "bid 100", "No bid tops 100"),
        ("bid 60", "hold", "You may hold only when the bid is your partner's"),
        (WON, "trump red", "First bury 1 card"),
        (f"{WON}, {SWEEP}", "pass", "The hand is over"),
        (f"moon, {SWEEP}", "pass", "The game is over"),
    ],
)
def test_a_refusal_is_in_a_players_words(actions, action, reason):
    with pytest.raises(IllegalActionError) as refusal:
        after(small(), actions).act(action)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(("actions", "reason"), [("", "not finished"), (f"moon, {SWEEP}", "over")])
def test_no_hand_is_dealt_during_another_or_after_the_game(actions, reason):
    with pytest.raises(IllegalActionError, match=reason):
        after(small(), actions).deal(dealt(DEAL))


@pytest.mark.parametrize(
    "text", ["", "bid", "bid -5", "bid \u0665", "play R15", "trump blue", "hold 2"]
)
def test_nonsense_is_unreadable_rather_than_illegal(text):
    with pytest.raises(UnreadableError):
        Action(text)


def test_partners_start_with_equal_scores():
    with pytest.raises(RookError, match="Seats 0 and 2 are partners"):
        Game(small(), scores=[5, 0, 0, 0])


def test_a_copy_goes_on_separately():
    game = after(small(), "bid 50")
    game.copy().act("pass")
    assert game.turn == 1


def test_a_view_survives_pickling_for_another_process():
    view = after(small(), WON).view(0)
    again = pickle.loads(pickle.dumps(view))
    assert again == view
    assert type(again.cards[0]) is Card


def test_real_deals_do_not_come_from_the_global_seed():
    import random

    rules, deals = load_rules("alabama"), set()
    for _ in range(2):
        random.seed(1)
        deals.add(shuffle(rules))
    assert len(deals) == 2
