"""The examples in the docs and the docstrings run, and the page of options is up to date."""

import doctest
import importlib
import json
import pkgutil
import re
from pathlib import Path

import pytest

from rookhouse import Rules, from_record, load_rules, preset_names
from rookhouse.record.account import standing
from rookhouse.rules import rules_from_text
from rookhouse.rules.reference import options_page

DOCS = Path(__file__).parents[2] / "docs"
PACKAGES = [importlib.import_module(f"rookhouse.{name}") for name in ("engine", "record", "rules")]
MODULES = ["rookhouse.cards"] + [
    module.name for p in PACKAGES for module in pkgutil.walk_packages(p.__path__, f"{p.__name__}.")
]


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


def test_the_page_of_options_is_up_to_date():
    page = (DOCS / "play/options.md").read_text("utf-8")
    assert page == options_page(), "Run: python -m rookhouse.rules.reference docs/play/options.md"


def test_the_examples_in_docstrings_run():
    runs = [doctest.testmod(importlib.import_module(name)) for name in MODULES]
    assert sum(run.attempted for run in runs) > 10
    assert not any(run.failed for run in runs)


def test_the_examples_of_the_python_page_run():
    text = "\n".join(blocks("build/python.md", "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, "build/python.md", None, 0)
    assert not doctest.DocTestRunner().run(examples).failed


def test_the_ten_line_game_plays_to_a_score(capsys):
    exec(blocks("build/python.md", "python")[0], {})
    assert re.fullmatch(r"\((-?\d+, ){3}-?\d+\) \(.*\)\n", capsys.readouterr().out)


@pytest.mark.parametrize("text", blocks("play/house-rules.md", "toml"), ids=lambda text: text[:20])
def test_the_rule_files_in_the_docs_work(text):
    assert rules_from_text(text).cards


def test_the_page_of_rules_lists_every_preset():
    page = (DOCS / "play/rules.md").read_text("utf-8")
    assert [name for name in preset_names() if f"`{name}`" not in page] == []


def test_the_page_of_rules_has_each_presets_numbers_and_names_real_options():
    page = (DOCS / "play/rules.md").read_text("utf-8")
    for name in preset_names()[2:]:
        rules = load_rules(name)
        nest = f"+{rules.nest_size}" if rules.nest_size else ""
        deal = f"{rules.players}\N{MULTIPLICATION SIGN}{rules.hand_size}{nest}"
        bids = f"{rules.bids[0]}\N{EN DASH}{rules.bids[-1]}"
        assert f"| `{name}` | {deal} | {rules.total_points} | {bids} | {rules.target} |" in page
    assert set(re.findall(r"`(\w+)`", page)) <= {*Rules.model_fields, *preset_names()}


def test_the_record_in_the_docs_replays_as_they_say():
    record, answer, _ = map(json.loads, blocks("build/records.md", "json"))
    assert standing(from_record(record)) == answer
