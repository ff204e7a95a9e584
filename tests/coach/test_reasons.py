"""The reasons in hints, judged by the checker in `benchmarks`, which must catch false ones."""

import json
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from benchmarks.checker import NAMES, faults
from benchmarks.reasons import RULES, drawn_game, hints
from rookhouse import bot, from_record, load_rules
from rookhouse.coach import Hint, hint
from rookhouse.coach.reasons import reason
from tests.coach.positions import BUDGET
from tests.strategies import random_rules

LINES = (Path(__file__).parents[1] / "cases/reasons.jsonl").read_text().splitlines()
GAMES = [from_record(json.loads(line)["record"]) for line in LINES]
VIEWS = [game.view(game.turn) for game in GAMES]


def faults_in(view, action, words):
    return faults(view, Hint((action,), "", words))


AHEAD = "It goes ahead, but can still lose to"
DRAW = "Lead trump to draw the opponents', though it can lose to"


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
    for view, found in islice(hints(Random(3), 1500), 80):
        if view.phase not in ("auction", "moon"):
            assert faults(view, found) == []
