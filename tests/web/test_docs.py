"""The server's manual says what the server does."""

import re
import runpy
from pathlib import Path

import pytest

from rookhouse.protocol import limits
from rookhouse.tables.commands import COMMANDS
from rookhouse.web.api import about, games, statistics
from tests.tables.family import at_first_lead, play_hand

DOCS = Path(__file__).parents[2] / "docs"
API = (DOCS / "build/api.md").read_text("utf-8")


def test_the_example_client_plays_a_hand(server, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    example = re.search(r"```python\n(.+?)```", API, re.DOTALL)[1]
    (tmp_path / "client.py").write_text(example.replace(":7665", f":{server.port}"))
    runpy.run_path(tmp_path / "client.py")
    assert capsys.readouterr().out.startswith("Scores: [")


def test_every_message_route_and_key_is_documented(family):
    people = family.gather(game=at_first_lead())
    play_hand(people)
    ada, request = people[0], family.server.request
    names = {*COMMANDS, *ada.state, *ada.table, *ada.view, *ada.frames[0]["rules"]}
    names.update(request("GET", f"tables/{ada.code}/hands/0").json, request("GET", "info").json)
    names.update(request("POST", "my-games", {}).json[0])
    for module in (about, games, statistics):
        names.update(f"{min(route.methods)} {route.path}" for route in module.router.routes)
    assert [name for name in names if f"`{name}`" not in API] == []


@pytest.mark.parametrize(
    ("words", "rate"),
    [
        ("Messages on a socket", limits.MESSAGES),
        ("Chat messages on a socket", limits.CHATS),
        ("Requests from an address", limits.REQUESTS),
        ("New tables from an address", limits.OPENINGS),
        ("QR codes for an address", limits.QR_CODES),
        ("Wrong table codes from an address", limits.WRONG_CODES),
        ("Wrong passphrases from an address", limits.WRONG_PASSPHRASES),
    ],
)
def test_the_stated_rates_are_those_in_force(words, rate):
    row = f"| {words} | {rate.burst:,} | {rate.per_second * 60:,.0f} |"
    assert row in (DOCS / "host/server.md").read_text("utf-8")
