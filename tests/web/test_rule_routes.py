"""The rule editor's routes, on the real server."""

import itertools
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from rookhouse import Rules, preset_names
from rookhouse.rules import draft as drafts
from rookhouse.rules import rules_from_bytes, rules_from_table, rules_to_table
from tests.server import Server
from tests.strategies import random_rules

# A visitor from another machine, who has none of the rights of the server's own.
AWAY = {"Host": "rookhouse.test"}
NUMBERS = itertools.count()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("rules"), "--host-name", AWAY["Host"]) as server:
        yield server


def ours(**options):
    return {"rules": {"extends": "alabama", "name": f"Ours {next(NUMBERS)}", **options}}


def save(server, body, token=None):
    reply = server.request("POST", "rules", body, token, AWAY)
    assert reply.status == 200, reply.body
    return f"rules/{reply.json['id']}", reply.json["token"]


def test_every_option_is_asked_and_every_preset_has_a_sheet(server):
    questions = server.request("GET", "rules/questions").json
    assert [question["option"] for question in questions] == list(Rules.model_fields)
    for name in preset_names():
        draft = server.request("GET", f"rules/{name}").json
        assert draft["sheet"]
        assert (draft["refusal"], draft["differences"]) == (None, [])


def test_any_rules_are_sent_as_they_were_drafted(server):
    for seed in range(40):
        table = rules_to_table(random_rules(Random(seed)))
        sent = server.request("POST", "rules/draft", {"rules": table}).json
        assert sent == json.loads(json.dumps(drafts.draft(table)))


def test_a_draft_that_cannot_work_gets_its_way_out_but_is_not_saved(server):
    body = ours(standing_trumps=[{"card": card, "worth": 20} for card in ("ROOK", "B2")])
    draft = server.request("POST", "rules/draft", body).json
    assert (draft["deck"]["cards"], draft["deck"]["points"]) == (46, 200)
    [mend] = draft["refusal"]["mends"]
    assert mend["words"] == "Make the nest 6"
    for route in ("rules", "rules/export"):
        reply = server.request("POST", route, body)
        assert (reply.error, reply.json["error"]["option"]) == ((400, "bad_rules"), "nest_size")
    mended = server.request("POST", "rules/draft", body | {"change": mend["change"]}).json
    assert mended["refusal"] is None


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        {},
        {"rules": "alabama"},
        {"rules": {}},
        ours() | {"like": "nothing"},
        ours() | {"aside": "nothing"},
        *(
            ours() | {"change": change}
            for change in (
                {"players": "many"},
                {"ranks": ["R1"]},
                {"ranks": ["K"], "deck": "rook"},
                {"standing_trumps": [{"card": "5", "worth": 0}], "deck": "standard"},
                {"counters": {"AS": 5}},
                {"format": 2},
                {"name": "x" * 61},
            )
        ),
    ],
)
def test_a_bad_draft_is_refused_in_words(server, body):
    assert server.request("POST", "rules/draft", body).status == 400


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_comes_back_as_it_went_out_however_it_was_saved(server, encoding):
    body = ours(name="Mémère's way", target=300)
    text = server.request("POST", "rules/export", body).body.decode()
    assert text == 'format = 1\nextends = "alabama"\nname = "Mémère\'s way"\ntarget = 300\n'
    data = text.replace("\n", "\r\n").encode(encoding)
    again = server.request("POST", "rules/import", data).json["rules"]
    assert rules_from_table(again) == rules_from_table(body["rules"]) == rules_from_bytes(data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b'extends = "alabama"\ntarjet = 300', 'Line 2: "tarjet" is not an option'),
        (b"#" * 30_000, "the limit is 20 KB"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not text"),
        (b"", "no rules in it"),
    ],
    ids=["misspelt", "large", "picture", "empty"],
)
def test_a_bad_file_says_why(server, data, words):
    reply = server.request("POST", "rules/import", data)
    assert reply.error == (400, "bad_rules")
    assert words in reply.json["error"]["message"]


def test_only_whoever_saved_rules_or_runs_the_server_may_change_them(server):
    path, token = save(server, ours())
    _, other = save(server, ours())
    for who, headers, may in [(token, AWAY, 1), (other, AWAY, 0), (None, AWAY, 0), (None, {}, 1)]:
        listed = server.request("GET", "rules", None, who, headers).json
        assert [e["can_change"] for e in listed if path.endswith(e["id"])] == [may]
        assert server.request("PUT", path, ours(), who, headers).status == (200 if may else 403)
    assert server.request("DELETE", path, None, other, AWAY).error == (403, "forbidden")
    assert server.request("DELETE", path, None, token, AWAY).status == 200
    for method in ("GET", "PUT", "DELETE"):
        assert server.request(method, path, ours()).error == (404, "not_found")


def test_a_change_to_rules_that_have_moved_on_is_stale_and_can_be_merged(server):
    was = ours()["rules"]
    path, _ = save(server, {"rules": was})
    first, second = was | {"target": 300}, was | {"target": 400, "lowest_bid": 90}
    # Twice, as when the first answer was lost.
    for _ in range(2):
        assert server.request("PUT", path, {"rules": first, "was": was}).status == 200
    assert server.request("PUT", path, {"rules": second, "was": was}).error == (409, "stale")
    saved = server.request("GET", path).json["rules"]
    both = server.request("POST", "rules/merge", {"was": was, "rules": saved, "other": second}).json
    assert (both["rules"]["target"], both["rules"]["lowest_bid"]) == (300, 90)
    assert [(clash["first"], clash["second"]) for clash in both["clashes"]] == [("400", "300")]
    # A program that sends no `was` replaces them whatever they are.
    assert server.request("PUT", path, {"rules": second}).status == 200


def test_one_token_serves_for_all_that_a_browser_saves(server):
    _, token = save(server, ours())
    path, none = save(server, ours(), token)
    assert none is None
    assert server.request("DELETE", path, None, token, AWAY).status == 200


def test_a_preset_cannot_be_changed(server):
    for method in ("PUT", "DELETE"):
        assert server.request(method, "rules/alabama", ours()).status == 404


def test_two_sets_cannot_share_a_name(server):
    first, _ = save(server, ours(name="Friday"))
    second, _ = save(server, ours())
    for method, path, name in [("POST", "rules", "Alabama Rook"), ("PUT", second, " FRIDAY")]:
        reply = server.request(method, path, ours(name=name))
        assert (reply.status, reply.json["error"]["option"]) == (400, "name")
    assert server.request("PUT", first, ours(name="FRIDAY")).status == 200


def test_a_game_keeps_its_rules_when_they_are_changed_or_deleted_and_after_a_restart(tmp_path):
    with Server(tmp_path, "--host-name", AWAY["Host"], "--passphrase", "caw") as server:
        assert server.request("POST", "rules", ours()).error == (401, "passphrase")
        knows = {"X-Passphrase": "caw"}
        changed, deleted, damaged = (
            server.request("POST", "rules", ours(target=300), headers=knows).json["id"]
            for _ in range(3)
        )
        tables = [server.open_table(knows, rules=each, level="easy") for each in (changed, deleted)]
        server.request("PUT", f"rules/{changed}", ours(target=1000))
        server.request("DELETE", f"rules/{deleted}")
        server.kill()
        [file] = [path for path in tmp_path.iterdir() if path.read_bytes().startswith(b"SQLite")]
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("UPDATE house_rules SET rules = '[1]' WHERE id = ?", (damaged,))
        server.start()

        listed = server.request("GET", "rules").json
        assert [entry["id"] for entry in listed if not entry["preset"]] == [changed]
        assert server.request("GET", f"rules/{damaged}").error == (409, "damaged")
        assert server.request("GET", f"rules/{changed}").json["rules"]["target"] == 1000
        for table in tables:
            with server.join(*table) as client:
                assert client.frames[0]["rules"]["target"] == 300
