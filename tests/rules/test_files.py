"""Rule files: as people save them, with their mistakes, and written back out."""

import re
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from rookhouse import Rules, RulesError, load_rules, preset_names
from rookhouse.rules import (
    preset,
    rules_from_bytes,
    rules_from_table,
    rules_from_text,
    rules_to_table,
    rules_to_toml,
)
from tests.strategies import random_rules

FORMATS = Path(__file__).parents[1] / "formats"
CLEAN = """extends = "alabama"
name = "Mémère's way"
first_lead = "dealers-left"
go_out_on_bid = true
losing_score = -250
counters = { 13 = 10, 14 = 0 }
standing_trumps = [{ card = "ROOK", rank = 10.5, worth = 20 }]
"""
LOOSE = """
  Extends = Alabama   # the usual
NAME = \u201cMe\u0301mère's way \u201d
First Lead\u00a0= Dealer\u2019s Left
go-out-on-bid\t= Yes
losing score = \u2212250
ranks = 5 to 14 1
[Counters]
14 = 0
"13" = "10"
[[Standing Trumps]]
Card = \u2018rook\u2019
Rank = 10½
Worth = 20
"""


def alabama(text):
    return rules_from_text(f'extends = "alabama"\n{text}')


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    rules = rules_from_bytes(CLEAN.replace("\n", line_end).encode(encoding))
    assert rules == rules_from_text(CLEAN)
    assert rules.name == "Mémère's way"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_short_file_keeps_its_one_odd_name(encoding):
    names = ["Zoë", "É", "ÀÉÎÕÜ", "O\u2019Neil", "£5 €", "Müß", "Дима", "李明", "\U0001f426"]
    shapes = ['extends="dixie"\nname="{}"', "name = {}\nextends = dixie\n#########\n\x1a"]
    for name in names[: 6 if encoding == "cp1252" else None]:
        for text in (start + shape.format(name) for shape in shapes for start in ("", " ")):
            assert rules_from_bytes(text.encode(encoding)).name == name


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a." * 9980 + "a = 1", "Line 2 has too many dots"),
        ("a . " * 4000 + "a = 1", "Line 2 has too many dots"),
        ('"a".' * 4000 + "a = 1", "Line 2 has too many dots"),
        ("counters = {" + "a." * 9000 + "a = 1}", "Line 2 has too many dots"),
        ("[" + "a." * 9000 + "a]", "Line 2 has too many dots"),
        ("".join(f"{key}." * 900 + "a = 1\n" for key in "abcdefghij"), "has too many dots"),
        ("counters." + "a." * 990 + "a = 1", 'Line 2: The worth of "a" must be'),
        # Python's own limit on a name's parts came in a patch release.
        ("counters." + "a." * 1490 + "a = 1", 'The worth of "a" must be|dotted names are nested'),
        ("counters = " + "{a=" * 6000, "nested too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_deep_keys_are_refused_in_little_memory(text, message):
    preset("alabama")
    tracemalloc.start()
    try:
        with pytest.raises(RulesError, match=message):
            alabama(text)
        assert tracemalloc.get_traced_memory()[1] < 20 * 10**6
    finally:
        tracemalloc.stop()


def test_dots_in_text_and_comments_are_no_keys():
    assert alabama(f'# {"." * 9000}\nabout = "{"." * 1000}"').about == "." * 1000


def test_case_spaces_and_quotes_do_not_matter():
    assert rules_from_text(LOOSE) == rules_from_text(CLEAN)


def test_a_file_pasted_from_a_chat_reads_the_same():
    pasted = f"```toml\n{CLEAN}target = 500.0\n```\n".replace("alabama", "\uff41labama")
    assert rules_from_bytes(pasted.encode()) == rules_from_text(CLEAN)


def test_the_first_format_still_reads():
    assert load_rules(FORMATS / "rules-1.toml") == rules_from_text(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ntarjet = 300", 'Line 3: "tarjet" is not an option: did you mean "target"?'),
        ("kitty = 6", 'did you mean "nest_size"?'),
        ('name = "x"\nall_pass = "dealer-stuk"', 'Line 3: all_pass must be "next-dealer", '),
        ('all_pass = "dealer-stuk"', 'did you mean "dealer-stuck"?'),
        ('steps = [\n"nest",\n"burry",\n"trump"]', "Line 4: Each of steps"),
        ('[[standing_trumps]]\ncard = "ROOK"\nwoth = 20', 'Line 4: "woth" is not part of'),
        ('standing_trumps = [{ card = "ROK", worth = 20 }]', 'did you mean "ROOK"?'),
        ('standing_trumps = [{ card = "ROOK" }]', "needs its worth"),
        ('standing_trumps = [{ card = "ROOK", rank = 10, worth = 20 }]', "write 10.5"),
        ("target = true", "target must be a whole number from 1 to 100000, not true"),
        ("target = 1.000", 'not "1.000"'),
        ("target = 1,000", 'Line 2: "target = 1,000" has a comma in a number'),
        ("target = " + "9" * 5000, "target must be a whole number"),
        ("target: 300", 'Line 2: "target: 300" cannot be read'),
        ("losing_score = 500", "did you mean -500?"),
        ("target = 300\ntarget = 400", 'Line 3: "target = 400" sets something a second time'),
        ("target = 300\nTarget = 400", "Line 3: target is given twice"),
        ("[counters]\n5 = 5\ntarget = 300", 'Line 4: "target" has slipped into counters'),
        ("counters = { K = 0 }", "which the rook deck does not have"),
        ("counters = { 2 = 5 }", "add it to ranks"),
        ('name = "Ours', "opens a quote and does not close it"),
        ("format = 2\nnew_option = 1", "Line 2: These rules have format 2"),
        ("ranks = " + "[" * 9000, "nested too deeply"),
        ("#" * 20_000, "the limit is 20 KB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_gets_its_line_and_a_way_out(text, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        alabama(text)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "no rules in it"),
        (b"\xef\xbb\xbf", "no rules in it"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"name = \x81\x8d\x8f", "not text"),
        (b"players = 4", "leave out ranks, counters"),
        (b'extends = "alabamma"', 'Line 1: There is no preset "alabamma": did you mean "alabama"?'),
        (b'extends = "../presets/alabama"', "There is no preset"),
        (b"{\\rtf1\\ansi extends", "save it as plain text"),
        ("extends".encode("utf-16")[:-1], "cut short"),
    ],
)
def test_a_file_that_is_not_rules_says_why(data, message):
    with pytest.raises(RulesError, match=re.escape(message)):
        rules_from_bytes(data)


def test_rules_are_loaded_from_any_path_but_a_presets_name_is_the_preset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("ours", "ours.toml.txt", "alabama"):
        Path(name).write_text(CLEAN, "utf-8")
    assert load_rules("ours") == load_rules("ours.toml.txt") == load_rules("./alabama")
    assert load_rules(" Alabama ") is preset("alabama")
    for name, message in [("gone.toml", "no such file"), (".", "a folder"), ("dixy", '"dixie"')]:
        with pytest.raises(RulesError, match=message):
            load_rules(name)


def test_counters_merge_over_the_presets_and_zero_removes():
    assert alabama("counters = { 13 = 10, 14 = 0 }").counters == {
        "1": 15,
        "5": 5,
        "10": 10,
        "13": 10,
    }


def test_inherited_counters_go_with_their_ranks():
    rules = alabama('ranks = ["5-14"]\nhand_size = 9')
    assert (rules.counters, rules.total_points) == ({"5": 5, "10": 10, "14": 10}, 120)


@pytest.mark.parametrize(
    "name", ["alabama", "kentucky-discard", "five-player", "red-eight", "rook13"]
)
def test_the_other_deck_plays_the_same_game(name):
    base = preset(name)
    other = rules_from_table({"extends": name, "deck": {"rook": "standard"}.get(base.deck, "rook")})
    assert other.deck != base.deck
    assert (len(other.cards), other.total_points) == (len(base.cards), base.total_points)


def test_a_file_does_not_pass_for_the_preset_that_it_extends():
    rules = alabama("target = 300")
    assert (rules.name, rules.about, rules.source) == ("House rules", "", "")


def test_a_name_cannot_drive_a_terminal():
    assert alabama('name = "a\\u001b[2J\\n<b>\\u202e"').name == "a[2J <b>"


def test_equal_rules_are_equal_values():
    base = preset("five-player")
    same = base.change(
        ranks=base.ranks[::-1],
        counters={"2": 0, "5S": 5, **base.counters},
        no_trump=["low", "high"],
    )
    assert (same, hash(same), rules_to_table(same)) == (base, hash(base), rules_to_table(base))


def test_rules_come_back_exactly_from_a_table_a_file_and_a_change():
    rng = Random(0)
    for rules in [*map(preset, preset_names()), *(random_rules(rng) for _ in range(60))]:
        assert rules_from_table(rules_to_table(rules)) == rules == rules.change()
        assert rules.change(**{key: getattr(rules, key) for key in Rules.model_fields}) == rules
        for extends in (None, rng.choice(preset_names())):
            assert rules_from_text(rules_to_toml(rules, extends)) == rules


def test_any_name_comes_back_from_a_file():
    rules = preset("alabama").change(name="\u201cA\u201d \"b\" \\ # é = [🂡] 'c'")
    assert rules_from_text(rules_to_toml(rules, "alabama")) == rules


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    rng, refused = Random(0), 0
    texts = [LOOSE, CLEAN, rules_to_toml(preset("red-one"))]
    scraps = [*"\"'[]{}=,.#\n\\-0\u201c\x00", "true", "[[x]]", "1e999", "nan", "ROOK", "2020-01-01"]
    for _ in range(1500):
        parts = re.split(r"(\W)", rng.choice(texts))
        for _ in range(rng.randint(1, 2)):
            parts[rng.randrange(len(parts))] = rng.choice([rng.choice(scraps), rng.choice(parts)])
        try:
            rules_from_text("".join(parts))
        except RulesError:
            refused += 1
    assert 500 < refused < 1500
