"""`rookhouse rules`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rookhouse import preset_names
from rookhouse.cli import app

FILE = str(Path(__file__).parents[1] / "formats" / "rules-1.toml")


def rules(*arguments):
    return CliRunner().invoke(app, ["rules", *arguments])


@pytest.mark.parametrize("arguments", [["--json"], ["list", "--json"], ["--json", "list"]])
def test_the_presets_are_listed(arguments):
    listed = [json.loads(line)["preset"] for line in rules(*arguments).stdout.splitlines()]
    assert listed == list(preset_names())


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ([], "five-player: Five-player Rook, for 5 players"),
        (["check", FILE], "45 cards deal into 4 hands of 10 and a nest of 5."),
        (["diff", "alabama", FILE], "Mémère's way: The player on the dealer's left"),
        (["diff", FILE, FILE], "These rules play the same."),
        (["five-player"], "High and low\n- In high"),
        ([FILE], "Shooting the moon\n- Shooting the moon is a promise"),
        (["sheet", FILE], "Shooting the moon\n- Shooting the moon is a promise"),
    ],
)
def test_a_command_prints_for_people_or_one_json_line(arguments, words):
    assert words in rules(*arguments).stdout
    if arguments:
        assert "error" not in json.loads(rules(*arguments, "--json").stdout)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("sun = true", 'sun = true does nothing unless moon is "all-points".'),
        ("spare_counters = 1", 'spare_counters = 1 does nothing unless bury_counters is "never".'),
        (
            'special_scores = [{ when = "sun", effect = "add", amount = 5 }]',
            "Special score 1 does nothing, since there is no sun.",
        ),
        ('moon = "none"', None),
        ("go_out_ahead = true\ngo_out_on_bid = true", None),
    ],
)
def test_check_names_a_line_that_does_nothing(line, note, tmp_path):
    (path := tmp_path / "ours.toml").write_text(f'extends = "alabama"\n{line}', "utf-8")
    notes = [note] if note else []
    assert rules("check", str(path)).stdout.splitlines()[3:] == notes
    assert json.loads(rules("check", str(path), "--json").stdout).get("idle", []) == notes


def test_a_misspelt_command_is_not_taken_for_a_preset():
    assert "No such command 'shet'" in rules("shet", "alabama").stderr


@pytest.mark.parametrize("command", [[], ["check"], ["sheet"], ["diff", "alabama"]])
def test_bad_rules_are_an_error_line_and_status_1(command, tmp_path):
    (tmp_path / "ours.toml").write_text('extends = "alabama"\nnest_size = 6', "utf-8")
    run = rules(*command, str(tmp_path / "ours.toml"), "--json")
    assert "Line 2: 45 cards do not deal" in json.loads(run.stdout)["error"]["message"]
    assert run.exit_code == 1
