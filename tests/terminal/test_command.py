import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from rookhouse import RookError, to_record
from rookhouse.cli import app
from tests.browser.positions import position
from tests.server import free_port
from tests.terminal.players import NO_EXPERT, PATIENCE

MAIN = f"{NO_EXPERT}from rookhouse.cli import main\nmain()"


def play(data, *options, typed=b""):
    command = [sys.executable, "-c", MAIN, "play", "--data", data, *options]
    done = subprocess.run(command, input=typed, capture_output=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


def test_a_piped_game_ends_with_its_input_and_resumes_beside_a_server(server, tmp_path):
    rules = tmp_path / "ours.toml"
    rules.write_text('extends = "alabama"\nname = "Ours"\nlowest_bid = 60\n')
    script = "\ufeff60\r\nhint\r\nok\r\ncards".encode("utf-16-le")
    first = play(server.data, "--plain", "--rules", rules, "--bot", "easy", typed=script)
    assert first[0].startswith("Rookhouse: Ours.")
    assert "You bid 60." in first
    assert first[-1].startswith("Your game is saved")

    second = play(server.data, typed=b"cards\nquit\nnever read\n")
    assert second[1].startswith("Going on with your saved game")
    assert second[-2:] == first[-2:]


def test_a_saved_game_is_resumed_only_for_its_own_bidding(tmp_path):
    heard = [play(tmp_path, "--bot", "easy", "--bidding", s) for s in ("bold", "careful", "Bold")]
    assert [lines[1].startswith("Going on") for lines in heard] == [False, False, True]


def test_a_script_can_play_a_whole_game(tmp_path):
    record = tmp_path / "game.json"
    record.write_text(json.dumps(to_record(position("five-player", scores=[490] * 5))))
    options = ("--from", record, "--bot", "medium", "--seed", "1")
    heard = play(tmp_path, *options, typed=b"hint\nok\nnext\n" * 60)
    assert any(line.startswith("The game goes to") for line in heard)
    assert heard[-1] == "Thanks for playing."


def test_the_end_of_input_leaves_a_served_table_without_waiting(server, tmp_path):
    code, _ = server.open_table(start=False)
    heard = play(tmp_path, f"{server.url}/t/{code}", typed=b"say Hello\n")
    assert "Player 2 says: Hello" in heard
    assert heard[-1].endswith(f"{server.url}/t/{code}")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--rules alabamma", 'did you mean "alabama"'),
        ("--bot wizard", "no bot"),
        ("--seat 5", "from 1 to 4"),
        ("--from nowhere.json", "no such file"),
        ("--from game.json --rules alabama", "its own rules"),
        ("--watch", "Give the link"),
        ("five-player", "use --rules"),
        ("127.0.0.1:{port}/t/k3v9qzw2mh --new --seed 0", "leave out --seed and --new"),
        ("127.0.0.1:{port}/t/k3v9qzw2mh", "Cannot reach the table"),
    ],
)
def test_bad_options_are_named(tmp_path, options, words):
    arguments = ["play", "--data", str(tmp_path), *options.format(port=free_port()).split()]
    with pytest.raises(RookError, match=words):
        CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "rookhouse", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "play" in done.stdout
    assert "rookhouse.cli.play" in imported
    heavy = "asyncio fastapi joblib numba numpy pydantic rich sqlite3 textual uvicorn websockets"
    assert imported.isdisjoint([*heavy.split(), "rookhouse.engine", "rookhouse.rules"])
