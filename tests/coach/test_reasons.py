"""The reasons in hints, judged by the checker in `benchmarks`, which must catch false ones."""

import json
import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from benchmarks.checker import NAMES, faults
from benchmarks.reasons import RULES, drawn_game, hints
from rookhouse import bot, from_record, load_rules
from rookhouse.bots.expert.prospects import weigh_call
from rookhouse.coach import Hint, hint
from rookhouse.coach.bid_reasons import call_reason
from rookhouse.coach.reasons import reason, strength
from rookhouse.engine import PASS, action_of
from rookhouse.engine.knowledge import voids
from tests.bots.positions import position
from tests.bots.scenarios import FIVE_BID
from tests.coach.positions import BUDGET
from tests.rules.real_sheets import acted, buried, dealt, sheet, won
from tests.strategies import random_rules

LINES = (Path(__file__).parents[1] / "cases/reasons.jsonl").read_text().splitlines()
GAMES = [from_record(json.loads(line)["record"]) for line in LINES]
VIEWS = [game.view(game.turn) for game in GAMES]


def faults_in(view, action, words):
    return faults(view, Hint((action,), "", words))


AHEAD = "It goes ahead, but can still lose to"
DRAW = "It draws the opponents' trumps, though it can lose to"


@pytest.mark.parametrize(
    ("case", "card", "right", "wrong"),
    [
        (0, "6C", "a lower card in clubs", f"{AHEAD} a higher card in clubs"),
        (1, "QS", "a trump (Cora has no spades)", f"{AHEAD} a higher card in spades"),
        (2, "B7", "are equals", f"{DRAW} the black 14"),
        (3, "G10", "10 points", "The trick has no points in it, and this keeps the Rook for later"),
    ],
    ids=range(4),
)
def test_reasons_that_were_once_false(case, card, right, wrong):
    view = VIEWS[case]
    action = next(action for action in view.legal if action.card == card)
    assert right in reason(view, (action,), NAMES)
    assert faults(view, hint(view, NAMES, budget=BUDGET)) == []
    assert faults_in(view, action, wrong)


@pytest.mark.parametrize(
    ("name", "hand", "trump", "words"),
    [
        ("alabama", "R11 R5 G14 G13 G7 Y10 Y7 Y5 B14 B5 | | | | R9 R6 R7 R8 R14", "red",
         "with red as trump you hold 2 of the 12 trumps, and the nest shows the red 14"),
        ("five-player", "ROOK AS QS 9S 7S 4S 3S 5H 7D 8C", "low",
         "in low your best cards are the Rook, the 3 of spades and the 4 of spades"),
    ],
)  # fmt: skip
def test_a_hands_strength_names_what_it_rests_on(name, hand, trump, words):
    assert strength(position(name, hand, "", Random(0)).view(0), trump) == words


@pytest.mark.parametrize(("card", "shows"), [("B8", "a long colour"), ("B1", "a strong hand")])
def test_a_jump_with_no_top_card_claims_only_length(card, shows):
    hand = f"| ROOK R8 R3 G13 G3 Y14 Y12 Y9 Y7 Y6 Y3 B13 {card}"
    view = position("call-partner", hand, "", Random(0)).view(1)
    bidding = weigh_call(view, budget=2000)._replace(call=action_of("bid", 130), motive="jump")
    assert call_reason(view, bidding).endswith(f"a jump shows {shows}")


def test_a_counter_given_away_is_put_down_to_an_ally_who_is_nearly_out():
    hands = "KS 3S | AS | 4S AH | 6S | 7S | 2C 3C 4C"
    actions = f"{FIVE_BID}, trump hearts, call AH, discard 2C 3C 4C, lead self, AS 4S 6S 7S"
    view = position("five-player", hands, actions, Random(0), scores=[0, 0, 0, 470, 0]).view(0)
    words = reason(view, (view.legal[0],), NAMES)
    assert words.endswith("Dell may share your side's points, and needs only 30 points to go out")
    assert faults_in(view, view.legal[0], words) == []


def test_a_card_that_keeps_the_last_trump_for_the_buried_counters_says_so():
    trumps = "ROOK R14 R13 R12 R11 R10 R9 R8"
    hands = f"{trumps} R1 G7 | | | | G10 Y10 B5 B6 B7"
    actions = "pass, pass, pass, bid 100, discard G10 Y10 B5 B6 B7, trump red"
    game = position("alabama", hands, actions, Random(0))
    for card in trumps.split():
        game.act(f"play {card}")
        for _ in range(3):
            game.act(min(game.legal, key=lambda action: "G" in action.card))
    view = game.view(0)
    words = reason(view, (action_of("play", "G7"),), NAMES)
    assert "keeps the red 1 for the last trick, which brings 25 points more" in words
    assert faults_in(view, action_of("play", "G7"), words) == []


def test_a_void_that_only_counting_shows_is_told():
    game, counted = drawn_game(load_rules("three-hand"), rng := Random(37)), 0
    while game.turn is not None:
        view = game.view(game.turn)
        for action in view.legal if view.phase == "play" else ():
            words = reason(view, (action,), NAMES)
            assert faults_in(view, action, words) == []
            if void := re.search(r"\((\w+) has no (\w+)", words):
                counted += (NAMES.index(void[1]), void[2]) not in voids(view)
        game.act(bot("medium").choose(view, rng))
    assert counted


def test_the_checker_passes_no_sentence_that_it_does_not_know():
    view = VIEWS[0]
    assert faults_in(view, view.legal[0], "It feels lucky") == ["unknown: It feels lucky"]


def test_the_reason_for_any_card_is_true_under_any_rules():
    rng, said = Random(8), 0
    for rules in [*map(load_rules, RULES), *(random_rules(rng) for _ in range(12))]:
        game = drawn_game(rules, rng)
        while game.turn is not None:
            view = game.view(game.turn)
            if view.phase == "play":
                action, said = rng.choice(view.legal), said + 1
                assert faults_in(view, action, reason(view, (action,), NAMES)) == []
            game.act(bot(rng.choice(["easy", "medium"])).choose(view, rng))
    assert said > 500


def test_searched_hints_give_true_reasons():
    for view, found in islice(hints(Random(3), 5000), 80):
        assert faults(view, found, 5000) == []


@pytest.mark.parametrize(
    "words",
    [
        "Your chance of making 100 is 20%, which is not worth the risk of a set",
        "Your chance of making 100 is over 99%, which is not worth the risk of a set",
        "Your chance of making 100 is over 99%, but you can go out on defence, "
        "without the risk of a set",
        "You win the game under 1% of the time if you shoot, and under 1% if you do not",
        "The bid is your partner's, and raising it would only make it harder to make",
        "With red as trump you hold 7 of the 12 trumps, including the top 4",
    ],
)
def test_the_checker_catches_false_reasons_for_a_call(words):
    view = position("alabama", "| ROOK R1 R14 R13 R9 R6 G1 G7 Y5 B8", "", Random(0)).view(1)
    assert faults(view, Hint((PASS,), "", words), BUDGET) == [f"false: {words}"]


@pytest.mark.parametrize("name", ["01", "05", "29", "31"])
def test_the_reasons_for_a_bidders_steps_are_true_under_real_sheets(name):
    rules, rng, phases = sheet(name), Random(0), set()
    game = won(dealt(name))
    while game.hand.phase != "play":
        found = hint(view := game.view(game.turn), NAMES, rng.getrandbits(32), 5000)
        assert faults(view, found, 5000) == []
        phases.add(view.phase)
        game = acted(game, ",".join(found.actions))
    assert phases == set(rules.bidder_steps) - {"nest"}


def test_a_reversed_trump_is_beaten_by_a_better_one_not_a_higher():
    game = won(dealt("01", "G9", "R3", "R4", "R6", nest="Y2 Y3 Y4 Y6 Y7"))
    game = acted(buried(game, "Y2 Y3 Y4 Y6 Y7"), "trump green-low")
    while game.turn is not None:
        view = game.view(game.turn)
        for action in view.legal:
            words = reason(view, (action,), NAMES, view.trump)
            assert "higher" not in words
            if "a better trump" in words:
                assert faults_in(view, action, words) == []
                return
        game.act(view.legal[0])
    pytest.fail("No card could lose to another trump")
