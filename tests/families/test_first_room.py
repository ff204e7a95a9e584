"""What the release stored becomes the first room."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from rookhouse.store import pads
from rookhouse.store.backup import restore
from rookhouse.store.database import connect
from rookhouse.store.folder import DataFolder
from rookhouse.store.rooms import first_link
from tests.families.people import Someone, enter, secrets_of
from tests.server import Server

RELEASED = Path(__file__).parents[1] / "formats" / "database-1.db"


def test_every_value_of_a_released_database_is_kept(tmp_path):
    old = shutil.copy(RELEASED, tmp_path / "old.db")
    with closing(sqlite3.connect(old)) as before, before:
        sheet = RELEASED.with_name("pad-1.json").read_text("utf-8")
        before.execute(
            "INSERT INTO games VALUES ('2222222222', 'Ours', '{\"extends\": \"alabama\"}')"
        )
        before.execute("INSERT INTO pads VALUES ('2222222222', 3, 1.0, 'key', ?, '[]')", (sheet,))
    new = shutil.copy(old, tmp_path / "new.db")
    with closing(sqlite3.connect(old)) as before, closing(connect(new)) as after:
        tables = before.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for (table,) in tables:
            rows = before.execute(f"SELECT * FROM {table} ORDER BY rowid")
            columns = ", ".join(column[0] for column in rows.description)
            kept = after.execute(f"SELECT {columns} FROM {table} ORDER BY rowid")
            assert kept.fetchall() == rows.fetchall()
        assert pads.load(after, "2222222222").pad.scores == (170, 0, 170, 0)
        rooms = after.execute("SELECT room FROM games UNION SELECT room FROM house_rules")
        assert (len(tables), rooms.fetchall()) == (6, [("first",)])
    assert first_link(new) == first_link(new) != first_link(old)


def test_a_released_backup_is_open_until_closed_and_its_players_claim_their_games(tmp_path):
    restore(DataFolder(tmp_path / "data"), shutil.copy(RELEASED, tmp_path / "backup.db"))
    with Server(tmp_path / "data", "--passphrase", "ours") as server:
        visitor, phrase = Someone(server, room="first"), {"X-Passphrase": "ours"}
        games = server.request("POST", "my-games", {}).json
        totals = visitor.do("GET", "stats", headers=phrase)
        assert visitor.at(games[0]["code"], "ada's token").state["you"] == 0
        assert server.request("GET", "info").json["room"] is None

        link = server.request("GET", "rooms/first").json["link"]
        host = Someone(
            server, **server.request("POST", "door/join", secrets_of(link) | {"name": "Host"}).json
        )
        host.do("PATCH", "~", {"closed": True})
        assert visitor.request("GET", "stats", headers=phrase).error == (403, "closed")
        assert visitor.socket(games[0]["code"], "ada's token").reply()["code"] == "closed"

        people = visitor.do("POST", "door", secrets_of(link))["people"]
        assert {"member": None, "name": "Ada", "keeper": False} in people
        assert enter(server, "join", link, name="Ada").do("POST", "my-games", {}) == []
        ada = enter(server, "knock", link, name="ada")
        host.do("POST", f"~/knocks/{ada.knock['id']}", {"agree": True})
        assert [ada.at(game["code"]).state["you"] for game in games] == [0] * 3
        assert ada.statistics()["Ada"] == totals[0] | {"member": ada.page()["you"]}
        assert [rules["name"] for rules in ada.page()["rules"]] == ["Grandma's"]
