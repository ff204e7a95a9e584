"""Score pads on the real server."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus

from rookhouse import load_rules
from rookhouse.rules import rules_to_table
from rookhouse.store.backup import back_up, restore
from rookhouse.store.folder import DataFolder
from tests.pad.client import Keeper, played
from tests.server import Server

AWAY = {"X-Forwarded-For": "192.0.2.1"}
LOW_LIMITS = """
from rookhouse.store import database
from rookhouse.protocol import limits
limits.PAD_ROWS, limits.WATCHERS, database._LOCK_PATIENCE = 4, 2, 0.05
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pads"), prelude=LOW_LIMITS) as server:
        yield server
        assert "Traceback" not in server.output


def database(server):
    return closing(sqlite3.connect(DataFolder(server.data).database, isolation_level=None))


def standing(server, name):
    found = [row for row in server.request("GET", "stats").json if row["name"] == name]
    keys = ("games", "won", "bids_made", "bids_set", "moons")
    return tuple(found[0][key] for key in keys) if found else None


def test_a_follower_sees_each_change_and_can_make_none(server):
    keeper = Keeper(server)
    with keeper.followed() as frame:
        assert frame()["keeper"] is False
        assert frame()["lines"] == []
        keeper.do("add", row=played())
        assert frame()["scores"] == [120, 60, 120, 60]

        change = keeper.change("remove", at=0)
        assert frame(change)["code"] == "bad_message"
        assert frame({"type": "ping", "id": "1"}) == {"type": "ok", "id": "1"}
        for token in (None, "guess", Keeper(server).token):
            assert keeper.send(change, token=token).error == (403, "forbidden")
            assert server.request("DELETE", keeper.path, None, token, AWAY).status == 403
        assert len(keeper.sheet["lines"]) == 1

        assert server.request("DELETE", keeper.path, None, keeper.token, AWAY).status == 200
        assert frame()["code"] == "no_table"
    assert server.request("GET", keeper.path).error == (404, "no_table")


def test_a_change_sent_again_is_made_once(server):
    keeper = Keeper(server)
    change = keeper.change("add", row=played())
    with ThreadPoolExecutor(4) as pool:
        assert {reply.status for reply in pool.map(keeper.send, [change] * 4)} == {200}
    keeper.do("remove", at=0)
    assert keeper.send(change).json["lines"] == []


def test_every_change_is_undone_and_redone(server):
    def written(sheet):
        return {key: sheet[key] for key in sheet.keys() - {"version", "undo", "redo"}}

    keeper = Keeper(server)
    fine = {"kind": "adjustment", "changes": [0, -5], "note": "Renege"}
    start = {"names": ["Al", "Bo", "Cy", "Di"], "dealer": 1, "scores": [450, 0, 450, 0]}
    changes = [
        ("adding hand 1", "add", {"row": played()}),
        ("adding an adjustment", "add", {"row": fine}),
        ("adding a misdeal", "add", {"row": {"kind": "thrown-in", "misdeal": True}, "at": 0}),
        ("correcting an adjustment", "correct", {"row": fine | {"note": "Peeked"}, "at": 2}),
        # This ends the game early, and a row must still come back after the end.
        ("changing the names or the start", "start", {"start": start}),
        ("erasing an adjustment", "remove", {"at": 2}),
        ("correcting hand 1", "correct", {"row": played(took=60), "at": 1}),
    ]
    sheets = [keeper.sheet] + [keeper.do(kind, **fields) for _, kind, fields in changes]
    assert [sheet.get("undo") for sheet in sheets] == [None] + [what for what, *_ in changes]
    # Saving a row as it was is nothing to undo.
    keeper.do("correct", row=played(took=60), at=1)
    for sheet in reversed(sheets[:-1]):
        undo = keeper.change("undo")
        assert written(keeper.send(undo).json) == written(keeper.send(undo).json) == written(sheet)
    assert keeper.send(keeper.change("undo")).json["error"]["message"] == "There is nothing to undo"
    for sheet in sheets[1:]:
        assert keeper.sheet["redo"] == sheet["undo"]
        assert written(keeper.do("redo")) == written(sheet)
    keeper.do("undo")
    assert "redo" not in keeper.do("remove", at=0)
    assert keeper.send(keeper.change("redo")).error == (400, "bad_message")


def test_two_screens_cannot_both_write_the_same_hand(server):
    keeper = Keeper(server)
    changes = [keeper.change("add", row=played()) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert sorted(reply.status for reply in pool.map(keeper.send, changes)) == [200] + [409] * 3
    assert len(keeper.sheet["lines"]) == 1


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"type": "add", "row": played(took=112)}, "each counts 5, 10, 15 or 20"),
        ({"type": "add", "row": played(took="120")}, "is wrong"),
        ({"type": "add", "row": played(took=True)}, "is wrong"),
        ({"type": "add", "row": played(partner=1)}, "is wrong"),
        ({"type": "add", "row": {"kind": "moon"}}, "is wrong"),
        ({"type": "add", "row": {"kind": "adjustment", "changes": [5, 0], "note": ""}}, "a note"),
        ({"type": "add"}, '"row" is missing'),
        ({"type": "correct", "row": played()}, '"at" is missing'),
        ({"type": "remove", "at": 0}, "no such row"),
        ({"type": "start"}, '"start" is missing'),
        ({"type": "start", "start": {"names": ["Al", "Bo", "Cy"]}}, "needs 4 names"),
        ({"type": "start", "start": {"names": ["Al", "Bo", "Cy", " AL"]}}, "Two players"),
        ({"type": "start", "start": {"names": [*"ABC", "\u202e"]}}, "Type a name"),
        ({"type": "start", "start": {"names": [*"ABCD"], "dealer": 4}}, "seats run from"),
        ({"type": "start", "start": {"names": [*"ABCD"], "scores": [1, 2, 3, 4]}}, "partners"),
    ],
)
def test_a_bad_change_is_refused_with_the_reason(server, fields, reason):
    keeper = Keeper(server)
    before = keeper.sheet
    reply = keeper.send({"id": "1", "version": 1} | fields)
    assert reply.error == (400, "bad_message")
    assert reason in reply.json["error"]["message"]
    assert keeper.sheet == before


def test_statistics_follow_corrections_renaming_and_deleting(server):
    moon = {"kind": "played", "bidder": 0, "moon": True, "every_trick": True}
    keeper = Keeper(server, played(), played(bidder=1, took=50), moon, names=["Mee", *"XYZ"])
    assert (standing(server, "Mee"), standing(server, "X")) == ((1, 1, 2, 0, 1), (1, 0, 0, 1, 0))
    keeper.do("correct", at=2, row=moon | {"every_trick": False, "counters": [180, 0]})
    assert standing(server, "Mee") == (0, 0, 1, 1, 0)

    with keeper.followed() as frame:
        frame(), frame()
        renamed = server.request("POST", "stats/rename", {"old": "mee", "new": "Mae"})
        assert renamed.json == {"games": 1}
        assert frame()["lines"][0]["why"][0].startswith("Mae bid 100")
    keeper.do("add", row=played())
    assert (standing(server, "Mee"), standing(server, "Mae")) == (None, (0, 0, 2, 1, 0))
    keeper.do("start", start=keeper.sheet["start"] | {"dealer": 1})
    server.request("POST", "stats/rename", {"old": "Mae", "new": "May"})
    assert keeper.do("undo")["start"]["names"][0] == "May"
    server.request("DELETE", keeper.path)
    assert standing(server, "May") is None


def test_pads_are_listed_for_their_keeper_and_are_no_tables(server):
    mine, other = Keeper(server, played()), Keeper(server)
    tokens = {"tokens": {mine.code: mine.token, other.code: mine.token}}
    [entry] = server.request("POST", "my-pads", tokens, headers=AWAY).json
    assert (entry["code"], entry["hands_done"], entry["scores"][0]) == (mine.code, 1, 120)
    assert other.code in [entry["code"] for entry in server.request("POST", "my-pads", {}).json]

    assert server.request("POST", "my-games", tokens).json == []
    assert server.request("GET", f"tables/{mine.code}/sheet").error == (404, "no_table")
    assert server.request("DELETE", f"tables/{mine.code}").error == (404, "no_table")


def test_saved_house_rules_are_copied_into_the_pad(server):
    rules = json.dumps(rules_to_table(load_rules("alabama").change(name="Ours", target=100)))
    with database(server) as db:
        db.execute("INSERT INTO house_rules (id, rules) VALUES ('house-ours', ?)", (rules,))
        keeper = Keeper(server, rules="house-ours")
        db.execute("DELETE FROM house_rules")
    assert keeper.do("add", row=played())["winners"] == [0, 2]


def test_csv_is_a_download(server):
    keeper = Keeper(server, played(), names=["=1+1", "Bo", "Cy", "Di"])
    reply = server.request("GET", f"{keeper.path}/csv")
    assert reply.headers["content-disposition"].startswith("attachment")
    assert b"\r\n1,Di,'=1+1,Cy,100,120,Made," in reply.body


def test_other_sites_and_names_are_refused(server):
    keeper = Keeper(server)
    for headers in ({"Origin": "http://other.test"}, {"Host": "other.test"}):
        assert keeper.send(keeper.change("add", row=played()), headers=headers).status == 403
    with pytest.raises(InvalidStatus), keeper.followed(origin="http://other.test"):
        pass
    assert keeper.sheet["lines"] == []


def test_limits_on_rows_and_followers(server):
    keeper = Keeper(server, *[{"kind": "thrown-in"}] * 4)
    assert keeper.send(keeper.change("add", row=played())).error == (429, "limit")
    with keeper.followed() as first, keeper.followed() as second:
        assert first()["type"] == second()["type"] == "welcome"
        with keeper.followed() as third, keeper.followed(keeper.token) as own:
            assert third()["code"] == "limit"
            assert own()["keeper"] is True


def test_a_change_that_cannot_be_stored_is_told_to_nobody(server):
    keeper = Keeper(server)
    change = keeper.change("add", row=played())
    with keeper.followed() as frame:
        frame(), frame()
        with database(server) as db:
            db.execute("BEGIN IMMEDIATE")
            assert keeper.send(change).error == (503, "storage")
        assert frame({"type": "ping"})["type"] == "ok"
        assert keeper.send(change).status == 200
        assert len(frame()["lines"]) == 1


@pytest.mark.parametrize("damage", ["substr(sheet, 9)", "replace(sheet, ':0,', ':9,')"])
def test_a_damaged_pad_harms_no_other_and_can_be_deleted(server, damage):
    keeper, other = Keeper(server, played()), Keeper(server, played())
    with database(server) as db:
        db.execute(f"UPDATE pads SET sheet = {damage} WHERE code = ?", (keeper.code,))
    assert server.request("GET", keeper.path).error == (409, "damaged")
    listed = {pad["code"]: pad["damaged"] for pad in server.request("POST", "my-pads", {}).json}
    assert (listed[keeper.code], listed[other.code]) == (True, False)
    assert server.request("DELETE", keeper.path, None, keeper.token, AWAY).status == 200


def test_a_sheet_stored_in_format_1_still_opens(server):
    keeper = Keeper(server)
    stored = (Path(__file__).parents[1] / "formats" / "pad-1.json").read_text("utf-8")
    with database(server) as db:
        db.execute("UPDATE pads SET sheet = ? WHERE code = ?", (stored, keeper.code))
    assert (keeper.sheet["scores"], keeper.sheet["dealer"]) == ([170, 0, 170, 0], 2)
    lines = keeper.sheet["lines"]
    keeper.do("remove", at=0)
    assert keeper.do("undo")["lines"] == lines


def test_a_server_with_a_passphrase_that_is_killed_and_restored(tmp_path):
    prelude = (
        "from rookhouse.protocol import limits\nlimits.WRONG_CODES = limits.Rate(2, 0, 'Slow')"
    )
    with Server(tmp_path / "data", "--passphrase", "wren", prelude=prelude) as server:
        body = {"rules": "alabama", "names": [*"ABCD"]}
        assert server.request("POST", "pads", body).error == (401, "passphrase")
        keeper = Keeper(server, headers={"X-Passphrase": "wren"})
        change = keeper.change("add", row=played())
        sheet = keeper.send(change).json
        server.kill()

        folder = DataFolder(server.data)
        back_up(folder, tmp_path / "copy.db")
        restore(folder, tmp_path / "copy.db")
        server.start()
        again = keeper.send(change).json
        assert again["lines"] == sheet["lines"]
        assert again["version"] > sheet["version"]

        guesses = [server.request("GET", f"pads/{n * 10}", headers=AWAY).status for n in "abc"]
        assert guesses == [404, 404, 429]
        assert server.request("GET", keeper.path, headers=AWAY).status == 429
        assert server.request("GET", keeper.path, None, keeper.token, AWAY).status == 200
    assert keeper.token.encode() not in folder.database.read_bytes()
