"""The hand adviser, and `rookhouse advise`."""

import json
from itertools import permutations
from random import Random

import pytest
from typer.testing import CliRunner

from rookhouse import RookError, load_rules, shuffle
from rookhouse.cli import app
from rookhouse.coach.advice import advise
from rookhouse.coach.advice_words import told
from rookhouse.coach.question import Question, situation
from tests.coach.positions import BUDGET, LOW_CARDS, TOP_TRUMPS
from tests.strategies import random_rules

ALABAMA, FIVE = load_rules("alabama"), load_rules("five-player")
STRONG = "rook, red: 1 14 13 9 6, green: 1 7, y5 b8"


def advice(rules, cards, budget=2 * BUDGET, **more):
    return told(advise(situation(rules, Question(cards, **more)), budget=budget))


@pytest.mark.parametrize(
    ("rules", "cards", "trump"), [(ALABAMA, TOP_TRUMPS, "red"), (FIVE, "♥AKQJT98765", "hearts")]
)
def test_the_ten_top_trumps_shoot(rules, cards, trump):
    answer = advice(rules, cards)
    assert answer["moon"] > 0.95
    assert (answer["trump"], answer["bid"], answer["shoot"]) == (trump, 180, True)


@pytest.mark.parametrize(("rules", "cards"), [(ALABAMA, LOW_CARDS), (FIVE, "♠987 ♥987 ♦86 ♣97")])
def test_low_cards_pass(rules, cards):
    answer = advice(rules, cards, 8 * BUDGET)
    assert (answer["bid"], answer["headline"], answer["shoot"]) == (None, "Pass", False)
    assert answer["trump"] in rules.trumps


@pytest.mark.parametrize(
    ("cards", "trump"), [("♠AKQ ♥AKQ ♦AK ♣AK", "high"), ("♠234 ♥234 ♦23 ♣23", "low")]
)
def test_with_no_suit_it_calls_the_rook(cards, trump):
    answer = advice(FIVE, cards)
    assert (answer["trump"], answer["call"]) == (trump, "ROOK")


def test_with_a_suit_it_calls_the_highest_trump_that_it_lacks():
    answer = advice(FIVE, "♥AQJ973 ♠A4 ♦6 ♣8")
    assert (answer["trump"], answer["call"]) == ("hearts", "KH")


def test_the_score_decides_a_doubtful_moon():
    assert not advice(ALABAMA, STRONG, scores="450 100")["shoot"]
    assert advice(ALABAMA, STRONG, scores="0 480")["shoot"]


def test_a_hand_worth_the_top_bid_is_not_told_both_to_bid_it_and_not_to_shoot():
    found = advise(situation(FIVE, Question("♥AKQJT98765")), budget=500)._replace(shoot=False)
    answer = told(found)
    assert answer["headline"] == "Bid up to 180, if pushed"
    assert answer["moon_lines"][1].startswith("Bid low first, and shoot with 180 only if")


def test_it_says_what_could_beat_the_moon():
    answer = advice(ALABAMA, "red: 1 14 13 12 11 10 9 8 7 6", 4 * BUDGET)
    assert answer["threats"][0] == {"card": "ROOK", "moon": 0}
    assert "If the other side has the Rook, the chance falls to under 1%." in answer["moon_lines"]


def test_the_face_up_card_and_the_auction_count():
    cards = "red: 1 14 12 9 6, green: 13 7, y5 y9 b8"
    plain = advice(ALABAMA, cards, 4 * BUDGET)["points"]
    assert advice(ALABAMA, cards, face_up="rook")["points"] > plain + 10
    partner_bid = advice(ALABAMA, cards, auction="130 pass")
    assert partner_bid["points"] > plain + 5
    assert any("partner's" in line for line in partner_bid["lines"])
    assert advice(ALABAMA, cards, auction="170")["bid"] is None


def test_with_the_nest_it_says_what_to_bury():
    answer = advice(ALABAMA, STRONG, nest="r12 r5 g14 y7 b9", auction="120")
    assert (answer["bid"], answer["trump"]) == (120, "red")
    assert set(answer["bury"]) == {"G7", "Y5", "Y7", "B8", "B9"}
    assert advice(ALABAMA, STRONG, nest="r12 r5 g14 y7 b9", trump="green")["trump"] == "green"


@pytest.mark.parametrize("steps", list(permutations(["nest", "bury", "trump"])), ids=" ".join)
def test_a_decided_trump_is_kept_in_any_order_of_steps(steps):
    rules = ALABAMA.change(steps=list(steps))
    answer = advice(rules, STRONG, 500, nest="r12 r5 g14 y7 b9", trump="green")
    assert (answer["trump"], len(answer["bury"])) == ("green", 5)


def test_it_answers_under_any_rules():
    rng = Random(4)
    for _ in range(14):
        rules = random_rules(rng)
        deal = shuffle(rules, rng)
        for nest in {"", " ".join(deal.nest[: rules.bury_size])}:
            answer = advice(rules, " ".join(deal.hands[0]), 500, nest=nest)
            chances = [row["chance"] for row in answer["chances"]]
            assert chances == sorted(chances, reverse=True)
            assert answer["bid"] in (None, *rules.bids)
            assert (answer["call"] is None) == (rules.sides != "called")
            assert len(answer["bury"]) == (rules.nest_size if nest else 0)
            assert set(answer["bury"]) <= {*deal.hands[0], *deal.nest}


def test_a_question_becomes_the_position_that_it_describes():
    game = situation(ALABAMA, Question(STRONG, "g5", "", "-120-340", "100, Pass, hold")).game
    view = game.view(0)
    assert (view.turn, view.scores, view.nest) == (0, (-120, 340, -120, 340), ("G5",))
    assert view.auction.calls == ((1, "bid 100"), (2, "pass"), (3, "hold"))


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"face_up": "r1"}, "The red 1 is both in the hand and in the nest"),
        ({"face_up": "r5 g5"}, "only 1 card of the nest"),
        ({"nest": "r5 g5"}, "the nest has 5: 3 too few"),
        ({"scores": "100"}, "is not 2 scores"),
        ({"scores": "ten 20"}, "is not 2 scores"),
        ({"auction": "100 95"}, 'Call 2, "bid 95", is not allowed'),
        ({"auction": "double"}, '"double" is not a call'),
        ({"auction": "100 pass pass pass"}, "if you won it, give the nest"),
        ({"auction": "moon pass"}, "The bidding is over before call 2"),
        ({"auction": "pass", "nest": "r5 g5 b5 b6 b7"}, "without a bid"),
        ({"trump": "low"}, "is not a trump"),
    ],
)
def test_a_fault_in_the_question_is_named(more, message):
    with pytest.raises(RookError, match=message):
        situation(ALABAMA, Question(STRONG, **more))


def test_the_command():
    def run(*arguments, stdin=None):
        return CliRunner().invoke(app, ["advise", *arguments], input=stdin)

    answer = json.loads(run(*STRONG.split(), "--rules", "alabama", "--seed", "3", "--json").stdout)
    assert (answer["trump"], answer["call"]) == ("red", None)
    assert 140 <= answer["bid"] < 180
    assert 0.2 < answer["moon"] < 0.8
    text = run("-", "--seed", "3", stdin=STRONG.encode("utf-16")).stdout
    assert f"Bid up to {answer['bid']}." in text
    assert f"{answer['moon']:.0%}" in text

    refused = run("r1 r1", "--json")
    assert refused.exit_code == 1
    assert json.loads(refused.stdout) == {"error": {"message": "The red 1 is given twice"}}
