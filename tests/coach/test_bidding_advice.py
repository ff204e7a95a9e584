"""What the adviser and the hint say of a call: sensible, and borne out by their own figures."""

import re
from random import Random

import pytest

from benchmarks.calibration import question_of
from benchmarks.questions import ask, drawn_view
from rookhouse import RookError, load_rules
from rookhouse.bots.expert import assess
from rookhouse.bots.expert.prospects import weigh_call
from rookhouse.coach import hint
from rookhouse.coach.advice import advise
from rookhouse.coach.advice_words import told
from rookhouse.coach.question import Question, situation
from tests.bots.positions import position
from tests.coach.positions import BUDGET

ALABAMA, FIVE = load_rules("alabama"), load_rules("five-player")
STRONG = "rook, red: 1 14 13 9 6, green: 1 7, y5 b8"
JUNK = "R5 R7 G6 G8 G11 Y6 Y9 B7 B9 B12"
NO_SUIT = "R12 R9 R8 G12 G10 Y9 Y7 Y6 B14 B13"
FAIR = "R14 R12 R9 R7 R6 G13 G8 Y5 Y9 B12"


def advice(rules, cards, seed=0, **more):
    return told(advise(situation(rules, Question(cards, **more)), seed, 2 * BUDGET))


def view_of(cards, **more):
    return situation(ALABAMA, Question(cards, **more)).game.view(0)


@pytest.mark.parametrize("scores", ["-50 450", "-450 300", "0 0", "300 -300"])
def test_a_strong_hand_is_bid_high_at_any_score(scores):
    assert advice(ALABAMA, STRONG, scores=scores)["bid"] >= 140


def test_a_flat_hand_with_two_1s_is_not_called_weak():
    view = view_of("R13 R8 G1 G7 G6 Y14 Y9 B1 B11 B10", auction="100 105 110")
    assert not any("weak" in hint(view, seed=seed, budget=5000).reason for seed in range(4))


@pytest.mark.parametrize("cards", [JUNK, NO_SUIT])
def test_the_bid_set_beside_a_pass_is_the_next_one(cards):
    others = hint(view_of(cards, auction="130"), budget=5000).others
    assert [other.words for other in others if other.words.startswith("Bid")] == ["Bid 135"]


@pytest.mark.parametrize("rules", [ALABAMA, FIVE], ids=["alabama", "five-player"])
def test_the_adviser_and_a_hint_from_any_seat_have_the_same_figures(rules):
    rng = Random(0)
    views = [drawn_view(rules, rng) for _ in range(6)]
    assert len({view.seat for view in views}) > 1
    for view in views:
        asked = advise(situation(rules, question_of(view)), budget=3000)
        assert asked.bidding == weigh_call(view, budget=3000)


@pytest.mark.parametrize("auction", ["", "pass pass 100"])
def test_a_bid_that_wins_more_often_than_defending_is_made_when_nearly_out(auction):
    cards = "r1 r13 r10 r8 r6 g1 g9 y14 y7 b6"
    assert advice(ALABAMA, cards, auction=auction, scores="480 300")["bid"] >= 105


def test_a_sure_win_on_defence_is_not_risked_on_a_likely_bid():
    cards = "rook r12 g14 g12 y10 y8 y6 b14 b12 b10"
    answer = advice(ALABAMA, cards, auction="pass pass 100", scores="495 200")
    assert answer["headline"] == "Pass"
    assert "you can go out on defence" in answer["lines"][0]


def test_calls_that_few_deals_explain_still_leave_enough_to_judge_by():
    answer = advice(FIVE, "AKQT75..T9.32", auction="150 160 165 170")
    assert answer["deals"] > advice(FIVE, "AKQT75..T9.32")["deals"] / 10
    assert answer["trump"] == "spades"


def test_a_pass_that_lets_the_others_go_out_says_so():
    answer = advice(ALABAMA, JUNK, auction="pass pass 150", scores="100 480")
    assert "sacrifice" in " ".join(answer["lines"])


def test_a_weak_hand_misleads_nobody_when_all_have_passed():
    assert "promise" not in advice(ALABAMA, JUNK, auction="pass pass pass")["lines"][0]


def test_a_likely_bid_is_not_called_a_sacrifice():
    cards, calls = "R12 R7 R3 G12 G5 G3 Y14 Y13 Y7 B12 B11 B9 B3", "90 95 100 105"
    question = Question(cards, auction=calls, scores="490 0 450 450")
    found = advise(situation(load_rules("call-partner"), question), budget=BUDGET).bidding
    assert found.limit > 125
    assert found.sacrifice is None or found.hand.chance(found.sacrifice).mean < 0.5


def test_a_strong_hand_shoots_when_the_others_would_go_out_on_defence():
    assert advice(ALABAMA, STRONG, scores="-400 490")["headline"] == "Shoot the moon"


@pytest.mark.parametrize("scores", ["0 0", "-50 450", "200 300"])
def test_junk_is_not_bid_over_a_partner(scores):
    answer = advice(ALABAMA, JUNK, auction="100 pass", scores=scores)
    assert answer["headline"].startswith(("Pass", "Hold"))
    assert "partner's" in answer["lines"][0]


@pytest.mark.parametrize("auction", ["", "115", "125", "135", "100 105 110 120 125 130 135"])
def test_a_hand_with_no_suit_passes_at_level_scores(auction):
    assert hint(view_of(NO_SUIT, auction=auction), budget=2 * BUDGET).actions == ("pass",)


def test_a_sacrifice_is_called_one_and_says_why():
    found = hint(view_of(FAIR, scores="300 380", auction="pass pass 145"), budget=4 * BUDGET)
    assert found.actions == ("bid 150",)
    assert "This is a sacrifice: they go out by making a bid" in found.reason
    assert hint(view_of(FAIR, auction="pass pass 145"), budget=BUDGET).actions == ("pass",)


@pytest.mark.parametrize("nest", ["", "2C 7D 10H"])
def test_all_the_points_and_a_moon_of_all_the_points_are_one_chance(nest):
    cards = "ROOK AS KS QS JS 9S 6S AH KH 4D"
    answer = advice(FIVE, cards, nest=nest, auction="130" if nest else "")
    assert answer["chances"][-1]["bid"] == 180
    assert answer["chances"][-1]["chance"] == answer["moon"]


def test_there_is_no_word_of_trumps_in_high():
    answer = advice(FIVE, "ROOK AS KS QS JS 9S 6S AH KH 4D", nest="2C 7D 10H", trump="high")
    assert not re.search("trump", " ".join(answer["lines"] + answer["moon_lines"]))


@pytest.mark.parametrize("scores", ["-495 495", "495 -495"])
def test_equal_chances_are_not_compared(scores):
    answer = advice(ALABAMA, FAIR, scores=scores)
    for line in answer["lines"] + answer["moon_lines"]:
        assert max(line.count("under 1%"), line.count("over 99%")) < 2


@pytest.mark.parametrize("scores", ["500 100", "20 640"])
def test_a_game_that_is_over_gets_no_advice(scores):
    with pytest.raises(RookError, match="the game is already over: it is won at 500"):
        advice(ALABAMA, STRONG, scores=scores)


@pytest.mark.parametrize("seed", range(6))
def test_the_adviser_the_hint_and_the_review_have_one_judge(seed):
    game = position(
        "alabama", "", ["", "bid 100", "bid 110, pass, bid 120"][seed % 3], Random(seed)
    )
    view = game.view(game.turn)
    calls = " ".join(call.action for call in view.auction.calls)
    asked = situation(ALABAMA, Question(" ".join(view.cards), " ".join(view.nest), auction=calls))
    view = asked.game.view(0)
    call = advise(asked, seed, BUDGET).bidding.call
    assert hint(view, seed=seed, budget=BUDGET).actions == (call,)
    assert assess(view, seed, BUDGET)[0].action == call


@pytest.mark.parametrize("name", ["alabama", "five-player", "kentucky-discard", "three-hand"])
def test_no_answer_goes_against_its_own_figures(name):
    for number in range(6):
        faults, answer = ask(name, f"test {number}", BUDGET)
        assert not [fault for fault in faults if "hint" not in fault], answer
