"""The server's manual says what the server does."""

import re
import runpy
from pathlib import Path

import pytest

from rookhouse.protocol import limits
from rookhouse.protocol.client_messages import COMMANDS
from rookhouse.tables.handlers import HANDLERS
from scripts.generate_api import generated

DOCS = Path(__file__).parents[2] / "docs"
API = (DOCS / "build/api.md").read_text("utf-8")


def test_the_example_client_plays_a_hand(server, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    example = re.search(r"```python\n(.+?)```", API, re.DOTALL)[1]
    (tmp_path / "client.py").write_text(example.replace(":7665", f":{server.port}"))
    runpy.run_path(tmp_path / "client.py")
    assert capsys.readouterr().out.startswith("Scores: [")


def test_the_generated_files_are_fresh():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert not stale, "Run: python -m scripts.generate_api"


def test_every_message_in_the_reference_has_a_handler():
    assert set(HANDLERS) == set(COMMANDS.values())


@pytest.mark.parametrize(
    ("words", "rate"),
    [
        ("Messages on a socket", limits.MESSAGES),
        ("Chat messages on a socket", limits.CHATS),
        ("Requests from an address", limits.REQUESTS),
        ("New tables from an address", limits.OPENINGS),
        ("Tries to enter a room from an address", limits.ENTRIES),
        ("QR codes for an address", limits.QR_CODES),
        ("Wrong table codes from an address", limits.WRONG_CODES),
        ("Wrong passphrases from an address", limits.WRONG_PASSPHRASES),
    ],
)
def test_the_stated_rates_are_those_in_force(words, rate):
    row = f"| {words} | {rate.burst:,} | {rate.per_second * 60:,.0f} |"
    assert row in (DOCS / "host/server.md").read_text("utf-8")
