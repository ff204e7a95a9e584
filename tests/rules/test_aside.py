"""An answer that is turned off and on comes back as it was, and two people's changes are joined."""

import json
from random import Random

import pytest

from rookhouse import RulesError, preset_names
from rookhouse.rules import option_questions, rules_to_table
from rookhouse.rules.aside import Aside, unchecked
from rookhouse.rules.draft import draft, merged
from rookhouse.rules.merging import merge
from rookhouse.rules.tidy import tidy
from tests.strategies import random_rules

ALABAMA = {"extends": "alabama"}
ROOK, BLACK_2 = {"card": "ROOK", "worth": 20}, {"card": "B2", "worth": 20}


class Editing:
    def __init__(self, table):
        self.rules, self.aside = unchecked(table), ""

    @property
    def table(self):
        return rules_to_table(self.rules)

    def change(self, **change):
        aside = Aside.read(self.aside)
        self.rules, self.aside = aside.make(self.rules, tidy(change)), aside.model_dump_json()
        return self

    def tick(self, rank):
        return self.change(ranks=sorted(set(self.rules.ranks) ^ {rank}))


def other_answers(question, value):
    """Each way to turn an answer off or over, for any kind of question."""
    words = [choice["value"] for choice in question["choices"]]
    if isinstance(value, list):
        return [value[:place] + value[place + 1 :] for place in range(len(value))]
    return [not value] if isinstance(value, bool) else [word for word in words if word != value]


def test_any_answer_comes_back_as_it_was_after_another_change():
    rng, tried = Random(0), set()
    answers = [
        (table, question["option"], other)
        for table in (rules_to_table(random_rules(rng)) for _ in range(12))
        for question in option_questions()
        for other in other_answers(question, table[question["option"]])
    ]
    for table, option, other in answers:
        if option in ("deck", "ranks", "standing_trumps") or option not in tried:
            tried.add(option)
            editing = Editing(table).change(**{option: other}).change(name="Ours")
            assert editing.change(**{option: table[option]}).table == table | {"name": "Ours"}


@pytest.mark.parametrize("name", preset_names())
def test_every_preset_comes_back_from_the_other_deck(name):
    editing = Editing({"extends": name})
    before = editing.table
    other = {"rook": "standard", "standard": "rook"}[before["deck"]]
    there = editing.change(deck=other).change(target=1).table
    assert editing.change(deck=before["deck"]).table == before | {"target": 1}
    assert editing.change(deck=other).table == there


def test_what_was_changed_in_the_other_deck_comes_back_too():
    editing = Editing(ALABAMA).change(deck="standard").tick("6")
    editing.change(counters={"A": 15, "K": 20, "QS": 25}).change(deck="rook")
    assert editing.table["counters"] == {"1": 15, "14": 20, "B13": 25}
    assert editing.table["ranks"] == ["1", "5", *map(str, range(7, 15))]


def test_ranks_keep_their_worths_in_any_order_and_in_either_deck():
    editing = Editing(ALABAMA | {"counters": {"R5": 25}}).tick("11")
    before = editing.table
    assert editing.tick("5").tick("10").tick("5").tick("10").table == before
    editing.tick("5").change(deck="standard").tick("K").tick("5")
    assert editing.table["counters"] == {"A": 15, "5": 5, "10": 10, "5H": 25}
    assert editing.change(deck="rook").tick("14").table == before
    assert editing.tick("1").change(deck="standard").change(deck="rook").tick("1").table == before


def test_a_worth_that_was_taken_away_on_purpose_stays_away():
    editing = Editing(ALABAMA).tick("5").tick("5").change(counters={"1": 15})
    assert editing.tick("5").tick("5").table["counters"] == {"1": 15}


def test_a_standing_trump_comes_back_with_its_answers_and_in_its_place():
    editing = Editing(ALABAMA | {"standing_trumps": [BLACK_2 | {"worth": 35}, ROOK]})
    before = editing.table
    editing.change(standing_trumps=[ROOK]).change(standing_trumps=[ROOK, BLACK_2])
    assert editing.table == before


def test_a_card_that_was_a_standing_trump_for_a_while_has_its_worth_again():
    editing = Editing(ALABAMA | {"counters": {"R5": 25}})
    editing.change(standing_trumps=[ROOK, {"card": "R5", "worth": 20}]).change(name="Ours")
    assert editing.change(standing_trumps=[ROOK]).table["counters"]["R5"] == 25


def test_every_number_that_gave_way_to_a_word_is_offered_again():
    questions = [q for q in option_questions() if q["kind"] == "number" and q["choices"]]
    assert questions
    for question in questions:
        option, number = question["option"], question["most"]
        change = {option: question["choices"][0]["value"]}
        now = draft(ALABAMA | {option: number}, change, aside="")
        now = draft(now["rules"], {"name": "Ours"}, aside=now["aside"])
        assert now["numbers"][option]["start"] == number


@pytest.mark.parametrize("aside", ["[", "[]", '{"losses": [1]}', '{"origins": {"5": "x"}}'])
def test_a_spoilt_aside_is_refused(aside):
    with pytest.raises(RulesError, match="aside must be"):
        draft(ALABAMA, {"target": 300}, aside=aside)


def test_what_cannot_come_back_does_not_stop_the_change():
    loss = ["rook", [["target", 300]], {}, {"counters": {"AS": [1]}}]
    now = draft(ALABAMA, {"target": 300}, aside=json.dumps({"losses": [loss]}))
    assert now["rules"] == draft(ALABAMA, {"target": 300})["rules"]


@pytest.mark.parametrize(
    ("was", "mine", "theirs", "both", "clash"),
    [
        (1, 2, 2, 2, False),
        (1, 2, 3, 2, True),
        ({"5": 5}, {"5": 10}, {}, {"5": 10}, True),
        (["a", "b"], ["b"], ["a", "b", "c"], ["b", "c"], False),
        (["a", "b"], ["b", "a"], ["a", "b", "c"], ["b", "a", "c"], False),
        (["a", "b", "c"], ["b", "a", "c"], ["a", "c", "b"], ["b", "a", "c"], True),
        ([ROOK], [ROOK | {"worth": 5}], [ROOK, BLACK_2], [ROOK | {"worth": 5}, BLACK_2], False),
        ([ROOK], [ROOK, ROOK], [], [ROOK, ROOK], True),
    ],
)
def test_two_sets_of_changes_are_joined_part_by_part(was, mine, theirs, both, clash):
    assert merge(was, mine, theirs) == (both, clash)


def test_changes_that_name_different_decks_clash_as_a_whole():
    mine = ALABAMA | {"counters": {"R5": 25}}
    both = merged(ALABAMA, mine, ALABAMA | {"deck": "standard"})
    assert both["rules"] == draft(mine)["rules"]
    assert [clash["option"] for clash in both["clashes"]] == ["deck", "ranks", "counters"]
