"""Rules in the making: they can be counted and mended before they work."""

import json
import pickle
from random import Random

import pytest

from rookhouse import RulesError, load_rules, preset_names
from rookhouse.rules import option_questions, rules_from_table, rules_to_table
from rookhouse.rules.draft import draft
from rookhouse.rules.export import nearest_preset
from tests.strategies import random_rules

ALABAMA = {"extends": "alabama"}


def test_rules_that_do_not_work_are_still_counted():
    rough = draft(ALABAMA, {"ranks": ["5-14"]})
    assert (rough["deck"]["cards"], rough["deck"]["points"]) == (41, 120)
    assert rough["deck"]["left_over"] == -4
    assert rough["refusal"]["message"] == "41 cards do not deal into 4 hands of 10 and a nest of 5"
    mends = [mend["words"] for mend in rough["refusal"]["mends"]]
    assert mends == ["Make the hands 9", "Make the nest 1"]
    assert rough["sheet"] == []


def test_the_other_deck_takes_the_cards_along_and_keeps_the_name():
    rules = draft(ALABAMA | {"name": "Ours"}, {"deck": "standard"})["rules"]
    assert rules["counters"] == {"A": 15, "5": 5, "10": 10, "K": 10}
    assert rules["name"] == "Ours"


def test_a_card_that_becomes_a_standing_trump_gives_up_its_worth_as_a_counter():
    table = ALABAMA | {"counters": {"R5": 25}}
    after = draft(table, {"standing_trumps": [{"card": "R5", "worth": 30}]})
    assert after["deck"]["worth"]["R5"] == 30
    assert "R5" not in after["rules"]["counters"]


def test_a_standing_trump_can_go_between_any_two_trumps():
    places = {place["value"]: place["words"] for place in draft(ALABAMA)["places"]}
    assert list(places) == ["top", *(number + 0.5 for number in range(14, 4, -1)), "bottom"]
    assert places[14.5] == "Between the 14 and the 1"


@pytest.mark.parametrize("change", [{"players": 7}, {"ranks": ["K"]}, {"tarjet": 1}])
def test_an_option_that_is_wrong_in_itself_is_an_error(change):
    with pytest.raises(RulesError):
        draft(ALABAMA, change)


def test_each_preset_is_nearest_to_itself():
    assert [nearest_preset(load_rules(name)) for name in preset_names()] == list(preset_names())


def test_a_refusal_can_cross_to_another_process():
    with pytest.raises(RulesError) as refusal:
        load_rules("alabama").change(nest_size=6)
    assert str(pickle.loads(pickle.dumps(refusal.value))) == str(refusal.value)
    # Dask pickles the context too.
    assert refusal.value.__context__ is None


def any_answer(question, table, rng):
    words = [choice["value"] for choice in question["choices"]]
    if question["kind"] == "number":
        least, most = question["least"], question["most"]
        return rng.choice([least, most, rng.randint(least, min(most, least + 200)), *words])
    if question["kind"] == "ranks":
        return rng.sample(question["decks"][table["deck"]]["ranks"], rng.randint(0, 13))
    if question["kind"] == "order":
        return rng.sample(words, 4)
    ceiling = [{"when": "always", "effect": "ceiling", "amount": 50}]
    answers = {"counters": {}, "standing-trumps": [], "clauses": ceiling, "any-of": words}
    return (answers | {"text": "Ours"}).get(question["kind"], rng.choice(words or [True, False]))


def test_after_any_answers_the_ways_out_lead_to_rules_that_work():
    rng, questions, mended = Random(0), option_questions(), set()
    weights = [6 if q["kind"] in ("number", "ranks", "counters") else 1 for q in questions]
    for _ in range(80):
        now = draft(rules_to_table(random_rules(rng)))
        for question in rng.choices(questions, weights, k=4):
            now = draft(now["rules"], {question["option"]: any_answer(question, now["rules"], rng)})
        for _ in range(8):
            if not (refusal := now["refusal"]) or not refusal["mends"]:
                break
            mended.add(refusal["option"])
            now = draft(now["rules"], rng.choice(refusal["mends"])["change"])
        json.dumps(now)
        if now["refusal"]:
            # Only the players can say which cards to add.
            assert ": add " in now["refusal"]["message"]
        else:
            assert rules_from_table(now["rules"]).total_points == now["deck"]["points"]
    assert len(mended) >= 7
