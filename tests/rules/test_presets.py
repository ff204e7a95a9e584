"""The presets have their games' numbers, and can be described and compared."""

import json
from random import Random

import pytest

from rookhouse import load_rules, preset_names
from rookhouse.rules import Difference, applies, differences, option_questions, rules_to_table
from rookhouse.rules.sheet import rule_sheet
from tests.strategies import random_game, random_rules

# Cards, players, hand, nest, points, lowest bid, highest bid, target.
NUMBERS = {
    "alabama": (45, 4, 10, 5, 180, 100, 180, 500),
    "five-player": (53, 5, 10, 3, 180, 75, 180, 500),
    "kentucky-discard": (41, 4, 9, 5, 120, 70, 120, 300),
    "rook13": (40, 4, 9, 4, 120, 65, 120, 505),
    "kentucky-rook": (45, 4, 10, 5, 180, 100, 180, 500),
    "call-partner": (57, 4, 13, 5, 200, 5, 200, 500),
    "county-fair": (40, 4, 9, 4, 100, 65, 100, 300),
    "red-one": (42, 4, 9, 6, 150, 85, 150, 400),
    "buckeye": (45, 4, 10, 5, 180, 100, 180, 500),
    "partnership": (56, 4, 14, 0, 120, 60, 120, 300),
    "dixie": (56, 4, 13, 4, 120, 70, 120, 300),
    "three-hand": (44, 3, 13, 5, 126, 50, 125, 200),
    "six-hand": (41, 6, 6, 5, 120, 70, 120, 300),
    "black-two": (46, 4, 10, 6, 200, 110, 200, 500),
    "red-eight": (45, 4, 10, 5, 200, 110, 200, 500),
    "rook-for-two": (44, 2, 13, 5, 126, 30, 125, 150),
    "three-hand-1914": (44, 3, 13, 5, 126, 50, 125, 200),
    "red-one-tournament": (42, 4, 9, 6, 150, 75, 150, 500),
    "county-fair-strict": (40, 4, 9, 4, 100, 65, 100, 300),
    "kentucky-rook-strict": (45, 4, 10, 5, 180, 100, 180, 500),
    "six-hand-family": (41, 6, 6, 5, 120, 65, 120, 500),
    "five-player-bury-first": (53, 5, 10, 3, 180, 75, 180, 500),
    "western-new-york": (57, 4, 13, 5, 180, 100, 180, 500),
}


def sheet(rules):
    return " ".join(line for section in rule_sheet(rules) for line in section.lines)


@pytest.mark.parametrize("name", sorted({*NUMBERS, *preset_names()}))
def test_a_preset_has_its_games_numbers_and_says_what_is_ours(name):
    rules = load_rules(name)
    deal = len(rules.cards), rules.players, rules.hand_size, rules.nest_size
    assert (*deal, rules.total_points, rules.bids[0], rules.bids[-1], rules.target) == NUMBERS[name]
    assert rules.source
    assert "our " in rules.about.lower()


@pytest.mark.parametrize(
    ("name", "unused"),
    [
        ("partnership", "nest buried Rook moon"),
        ("three-hand", "partner team"),
        ("five-player", "colour"),
    ],
)
def test_the_sheet_mentions_only_what_applies(name, unused):
    assert [word for word in unused.split() if word in sheet(load_rules(name))] == []


def test_an_option_that_does_not_apply_changes_neither_the_sheet_nor_the_game():
    rng, tried = Random(0), set()
    questions = [q for q in option_questions() if q["when"] and q["kind"] in ("choice", "yes-no")]
    for seed in range(40):
        rules = random_rules(rng) if seed else load_rules("partnership")  # Few draws have no nest.
        table = rules_to_table(rules)
        changes = {
            q["option"]: rng.choice([c["value"] for c in q["choices"]] or [True, False])
            for q in questions
            if not applies(q["option"], table)
        }
        other = rules.change(**changes)
        assert sheet(other) == sheet(rules)
        assert differences(rules, other) == []
        games = [random_game(each, Random(seed), hands=2) for each in (rules, other)]
        assert games[0].results == games[1].results
        tried |= set(changes)
    assert tried == {q["option"] for q in questions}


def test_differences_are_in_players_words():
    assert differences(load_rules("alabama"), load_rules("black-two"))[:2] == [
        Difference(
            "standing_trumps",
            "Which cards are always trumps?",
            "The Rook (the highest trump, worth 20)",
            "The Rook (the highest trump, worth 20) and the black 2 "
            "(below the Rook and above the 1 of trump, worth 20)",
        ),
        Difference("nest_size", "How many cards go in the nest?", "5", "6"),
    ]


def test_the_questions_are_plain_json_and_depend_only_on_earlier_ones():
    questions = option_questions()
    assert json.loads(json.dumps(questions)) == questions
    order = [question["option"] for question in questions]
    for place, question in enumerate(questions):
        assert all(condition["option"] in order[:place] for condition in question["when"])
