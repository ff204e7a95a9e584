"""Records: what is read, what is refused and why, and that nothing crashes the reader."""

import copy
import json
import re
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest

from rookhouse import RecordError, from_record, load_rules, to_record
from rookhouse.record import files, names_in, parse_record, split_records
from rookhouse.record.account import account
from tests.strategies import random_game

FILE = Path(__file__).parents[1] / "formats" / "record-1.json"
FULL = json.loads(FILE.read_text("utf-8"))
RECORD = FULL | {"rules": "alabama"}
HAND = RECORD["hands"][0]
LINE = json.dumps(RECORD)
PRETTY = json.dumps(RECORD, indent=2)


def with_hand(**change):
    return {"hands": [HAND | change]}


def readable(text):
    found = []
    for line, part in split_records(text):
        try:
            found.append(bool(from_record(parse_record(part, line))))
        except RecordError:
            found.append(False)
    return found


def test_the_first_format_still_reads():
    game = from_record(FULL)
    assert game.scores == (-140, 60, -140, 60)
    assert to_record(game)["hands"] == FULL["hands"]
    assert names_in(FULL, 4) == ("North", "East", "South", "West")


def test_a_game_that_the_first_release_could_play_is_written_as_it_wrote_it():
    assert to_record(from_record(FULL))["rules"] == FULL["rules"]


def test_a_record_keeps_its_rules_in_full():
    rules = to_record(random_game(load_rules("black-two"), Random(0)))["rules"]
    assert "extends" not in rules
    assert rules["hold"] == "until-next-turn"


def test_a_table_of_rules_may_extend_a_preset():
    assert from_record(RECORD | {"rules": {"extends": "alabama", "target": 5}}).winners


def test_a_list_of_records_says_how_to_write_them():
    with pytest.raises(RecordError, match="put one a line"):
        from_record([RECORD, RECORD])


def test_a_name_of_rules_is_never_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ours", "ours.toml"):
        Path(name).write_text('extends = "alabama"', "utf-8")
        for rules in (name, {"extends": name}):
            with pytest.raises(RecordError, match="no preset"):
                from_record(RECORD | {"rules": rules})


def test_letter_case_stray_spaces_and_extra_keys_do_not_matter():
    loose = json.loads(LINE.swapcase().replace(' "', ' " ')) | {"name": "Friday", "notes": []}
    assert from_record(loose).results == from_record(RECORD).results


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "hands": 0}, "format 2, and this Rookhouse reads format 1: update"),
        ({"format": True}, '"format" must be a whole number, not true'),
        ({"rules": "alabamma"}, 'did you mean "alabama"?'),
        ({"rules": None}, "a preset's name or a table of rules, not null"),
        ({"rules": {"extends": "alabama", "tarjet": 1}}, 'did you mean "target"?'),
        ({"dealer": 4}, "seats run from 0 to 3"),
        ({"dealer": "3"}, '"dealer" must be a whole number, not "3"'),
        ({"Dealer": 1}, '"dealer" is given twice'),
        ({"scores": [0, 0, 0]}, "4 players need a score each"),
        ({"scores": [0.5] * 4}, "not 0.5"),
        ({"scores": [float("inf")] * 4}, "must be a whole number"),
        ({"scores": [10**400] * 4}, "too large"),
        ({"names": ["A"]}, "one name for each of 4 seats"),
        ({"names": None, "nmaes": list("ABCD")}, 'did you mean "names"?'),
        ({"hands": [HAND] * 2001}, "the limit is 2000"),
        ({"hands": [HAND | {"actions": []}, HAND]}, "In hands[1]: The hand before is not finished"),
        ({"hands": [{"deal": HAND["deal"], "nests": ""}]}, '"nest" is missing: is "nests" a slip'),
        (with_hand(nest="R15"), 'In hands[0]: in "nest", "R15" is not a card'),
        (with_hand(nest=HAND["deal"][0]), "is dealt twice, to seat 0 and the nest"),
        (with_hand(nest=""), "The nest is dealt 0 cards, not 5"),
        (with_hand(nest="R5 " * 1000), "the limit is 500 characters"),
        (with_hand(actions="pass"), '"actions" must be a list'),
        (with_hand(actions=[100]), "actions[0] must be text"),
    ],
)
def test_a_broken_record_says_where_and_why(change, message):
    with pytest.raises(RecordError, match=re.escape(message)) as error:
        from_record(RECORD | change)
    assert (error.value.hand, error.value.action) == (None, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE[:-20], "the record stops short"),
        ('{\n"format": 1,\n"rules" "x"}', "Line 9, column 9 is not valid JSON"),
        ("{'format': 1}", "use straight double quotes"),
        ('{"dealer": 1, "dealer": 2}', '"dealer" is given twice'),
        ('{"format": 1 // ours\n}', "take out the comment"),
        ("[" * 200_000, "nested too deeply"),
        ("9" * 5000, "a number that is too long"),
        (" " * 4_000_001, "the limit is 4 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_json_says_where_and_why(text, message):
    with pytest.raises(RecordError, match=re.escape(message)):
        parse_record(text, line=7)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([PRETTY], [True]),
        ([json.dumps(RECORD, indent=0)], [True]),
        ([PRETTY[:-40]], [False]),
        ([PRETTY.replace(":", "", 1)], [False]),
        ([PRETTY, PRETTY[:300], PRETTY], [True, False, True]),
        ([LINE, "", f"  {LINE} ", PRETTY, ""], [True, True, True]),
        ([LINE[:50], LINE, "{", f" {LINE}", '"x"', "[]"], [False, True, False, True, False, False]),
        ([LINE[:50], LINE[:60], "nonsense"], [False, False, False]),
        ([LINE + LINE, LINE], [False, True]),
    ],
    ids=lambda value: "" if isinstance(value[0], str) else str(value),
)
def test_a_broken_record_does_not_spoil_the_others(parts, expected):
    assert readable("\n".join(parts)) == expected


@pytest.mark.parametrize("stray", [" {}", '{"deal": 1}', '{"deal"'])
def test_a_file_of_stray_braces_is_searched_only_once(stray, monkeypatch):
    goes_on = Mock(wraps=files._GOES_ON)
    monkeypatch.setattr(files, "_GOES_ON", goes_on)
    for ending in ([], [LINE]):
        assert list(split_records("\n".join([stray] * 200 + ending)))
    assert 0 < goes_on.match.call_count <= 400


def test_a_record_with_any_value_swapped_is_read_or_refused_but_never_crashes():
    rng, refused = Random(0), 0
    odd = [None, True, -1, 0, 7, 10**400, 1.5, float("nan"), "", "R5", "moon", "\ud800", [], {}]
    odd += [[[]], [None], {"card": 1}, {"1": []}, ["5-14"], "x" * 999]
    for _ in range(1500):
        record = node = copy.deepcopy(FULL)
        while True:
            key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
            if not (node[key] and isinstance(node[key], dict | list)) or rng.random() < 0.2:
                break
            node = node[key]
        if rng.random() < 0.2:
            del node[key]
        else:
            node[key] = rng.choice(odd)
        try:
            game = from_record(record)
            account(game, names_in(record, 4)).encode()
        except RecordError as error:
            refused += len(str(error).encode()) < 400
    assert refused > 1000


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    rng, outcomes = Random(0), set()
    for _ in range(500):
        text = rng.choice([PRETTY, f"{LINE}\n{LINE}"])
        at = rng.randrange(len(text))
        scrap = rng.choice(
            ["", "\n", '"', "{", "]", ",", "\\", "\x00", "9e999", text[at : at + 30]]
        )
        outcomes.update(readable(text[:at] + scrap + text[at + rng.choice([0, 1, 40]) :]))
    assert outcomes == {True, False}
