"""Members, their devices, and what a keeper does."""

import io
import json
import sqlite3
import tomllib
from contextlib import closing
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

import rookhouse
from rookhouse.cli import app
from rookhouse.protocol import limits
from rookhouse.terminal.served import read_link
from tests.families.people import Someone, enter, gather, link_of, secrets_of
from tests.tables.family import AFAR, play_hand, play_hand_with_bots, refusal


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / "rookhouse.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def until_closed(client):
    with pytest.raises(ConnectionClosed):
        client.until(lambda: False)
    return client.frames[-1]


def new_device(member):
    link = member.do("POST", f"~/members/{member.id}/link")["link"]
    return enter(member.server, "personal", link)


def rooms_command(server, *words):
    return CliRunner().invoke(app, ["rooms", *words, "--data", str(server.data)])


def test_two_bobs_are_two_people_and_a_new_name_keeps_the_games(server):
    family = gather(server, "Bob", "bob", "Cleo", "Dot")
    bob, other_bob = family[:2]
    assert other_bob.name == "bob (2)"
    code, _ = bob.open_table(rules="server")
    table = [member.at(code) for member in family]
    for seat, client in enumerate(table[1:], 1):
        client.do("sit", seat=seat, name="Robert" if seat == 1 else None)
    table[0].do("start")
    play_hand(table)
    totals = bob.statistics()
    assert {name: row["member"] for name, row in totals.items()} == {m.name: m.id for m in family}
    assert [row["games"] for row in totals.values()] == [1] * 4

    path = f"~/members/{other_bob.id}"
    assert other_bob.request("PATCH", path, {"name": "BOB"}).error == (409, "illegal")
    other_bob.do("PATCH", path, {"name": "Little Bob"})
    assert bob.statistics()["Little Bob"] == totals["bob (2)"] | {"name": "Little Bob"}
    assert table[0].sync().table["seats"][1]["name"] == "Little Bob"
    assert bob.request("POST", f"{path}/merge", {"into": bob.id}).error == (409, "illegal")


def test_a_new_device_is_let_in_by_its_member_and_has_their_seat_pad_and_rules(server):
    ada, ben, cleo = gather(server, "Ada", "Ben", "Cleo")
    code, _ = ben.open_table(start=True)
    pad, _ = ben.open_pad(["Ben", "X", "Y", "Z"])
    rules = ben.do("POST", "rules", {"rules": {"extends": "alabama", "name": "Ours"}})["id"]
    link = ben.page()["link"]
    hearing = [member.at(ada.room, kind="rooms") for member in (ada, ben, cleo)]

    phone = enter(server, "knock", link, member=ben.id)
    assert phone.request("GET", "~").error == (403, "closed")
    assert phone.do("POST", "door", secrets_of(link))["knock"] == phone.knock
    assert [each.sync().state["knocks"] for each in hearing] == [[phone.knock], [phone.knock], []]
    assert set(hearing[0].state["here"]) == {ada.id, ben.id, cleo.id}
    answer = f"~/knocks/{phone.knock['id']}", {"agree": True}
    assert cleo.request("POST", *answer).error == (403, "forbidden")
    ben.do("POST", *answer)
    assert ada.request("POST", *answer).error == (409, "stale")
    assert hearing[0].sync().state["knocks"] == []

    assert phone.do("POST", "door", secrets_of(link))["you"] == "Ben"
    assert phone.at(code).state["you"] == 0
    assert [game["code"] for game in phone.do("POST", "my-games", {})] == [code]
    assert [game["code"] for game in phone.do("POST", "my-pads", {})] == [pad]
    assert phone.write(pad).status == 200
    assert phone.statistics()["Ben"]["bids_made"] == 2
    assert cleo.request("DELETE", f"rules/{rules}").error == (403, "forbidden")
    phone.do("DELETE", f"rules/{rules}")

    impostor = enter(server, "knock", link, member=ben.id)
    ada.do("POST", f"~/knocks/{impostor.knock['id']}", {"agree": False})
    door = impostor.do("POST", "door", secrets_of(link))
    assert (door["you"], door["knock"]) == (None, None)

    mistaken, patient = (enter(server, "knock", link, member=ben.id) for _ in range(2))
    assert mistaken.do("POST", "door/withdraw", secrets_of(link))["knock"] is None
    late = ada.request("POST", f"rooms/{ada.room}/knocks/{mistaken.knock['id']}", {"agree": True})
    assert late.error[1] == "stale"
    assert patient.do("POST", "door", secrets_of(link))["knock"] == patient.knock


def test_a_seat_is_its_members_on_every_device_and_never_anothers(server):
    ada, ben = gather(server, "Ada", "Ben")
    code, adas_token = ada.open_table()
    laptop, phone = ben.at(code, adas_token), new_device(ben).at(code)
    assert laptop.state["you"] is None
    assert refusal(laptop.send("ask_seat", seat=0)) == "forbidden"
    laptop.do("sit", seat=2)
    assert (phone.sync().state["you"], laptop.token) == (2, adas_token)
    # A program sends its device's token where it would send a seat's.
    assert Someone(server).at(code, ben.token).state["you"] == 2
    assert Someone(server).do("POST", "my-games", {}, token=ben.token)[0]["seat"] == 2


def test_a_terminal_opens_a_members_seat_with_their_personal_link(server):
    [ada] = gather(server, "Ada")
    code, _ = ada.open_table()
    secrets = ada.do("POST", f"~/members/{ada.id}/link")["link"].partition("#")[2]
    link = read_link(f"{server.url}/t/{code}#{secrets}")
    assert Someone(server).at(link.code, link.token).state["you"] == 0


def test_a_keeper_who_has_lost_every_device_comes_in_at_the_servers_keyboard(server):
    [ada] = gather(server, "Ada")
    body = secrets_of(link_of(server, ada.room)) | {"member": ada.id}
    page = Someone(server, **server.request("POST", "door/knock", body).json).page()
    assert (page["you"], page["keeper"]) == (ada.id, True)


def test_a_personal_link_works_once_and_not_when_it_is_old(server):
    [ada] = gather(server, "Ada")
    gran = ada.do("POST", "~/members", {"name": "Gran"})["member"]
    links = [ada.do("POST", f"~/members/{gran}/link")["link"] for _ in range(2)]
    assert Someone(server).do("POST", "door", secrets_of(links[0]))["invited"] == "Gran"
    assert enter(server, "personal", links[0]).page()["you"] == gran
    week = limits.LINK_DAYS * 86400
    sql(server, "UPDATE devices SET expires = expires - ? WHERE member = ?", week, gran)
    for link in links:
        assert Someone(server).request("POST", "door/personal", secrets_of(link)).status == 403
    # What is left of it still leads to the door.
    assert Someone(server).do("POST", "door", secrets_of(links[0]))["invited"] is None


def test_a_new_link_ends_every_invitation_and_keeps_every_member(server):
    ada, ben = gather(server, "Ada", "Ben")
    old, personal = ben.page()["link"], ben.do("POST", f"~/members/{ben.id}/link")["link"]
    waiting, playing = enter(server, "knock", old, member=ben.id), ben.at(ben.open_table()[0])
    new = ada.do("POST", "~/link")["link"]
    for link in (old, personal):
        assert Someone(server).request("POST", "door", secrets_of(link)).error == (403, "closed")
    assert ada.request("POST", f"~/knocks/{waiting.knock['id']}", {"agree": True}).status == 409
    assert ben.page()["link"] == new != old
    assert playing.sync().state["you"] == 0


def test_a_lost_device_is_signed_out_and_its_member_plays_on(server):
    [ada] = gather(server, "Ada")
    code, token = ada.open_table()
    lost, laptop = ada.at(code, token), new_device(ada)
    [device] = [d["id"] for d in laptop.page()["members"][0]["devices"] if not d["this"]]
    laptop.do("DELETE", f"~/devices/{device}")
    assert until_closed(lost)["code"] == "closed"
    assert ada.request("GET", f"tables/{code}/sheet", token=token).error == (403, "closed")
    assert laptop.at(code).state["you"] == 0


def test_even_in_the_open_room_a_removed_members_tokens_open_nothing(server):
    ada, ben = gather(server, "Ada", "Ben", room="first")
    (code, token), (pad, pad_token) = ben.open_table(start=True), ben.open_pad(list("WXYZ"))
    playing, visitor = ben.at(code), Someone(server, room="first")
    assert visitor.at(code, token).state["you"] == 0
    assert visitor.request("GET", "~").error == (403, "closed")
    assert visitor.do("GET", f"invitations/{code}") == {"link": f"/t/{code}"}
    assert visitor.do("GET", "info")["room"] is None
    assert ada.request("DELETE", f"~/members/{ada.id}").error == (409, "illegal")
    ada.do("DELETE", f"~/members/{ben.id}")
    until_closed(playing)
    assert ben.at(code, token).state["you"] is None
    assert ben.write(pad, pad_token).error == (403, "forbidden")

    watcher = visitor.at(code)
    ada.do("PATCH", "~", {"closed": True})
    assert until_closed(watcher)["code"] == "closed"
    assert visitor.do("GET", "info")["shut_out"]
    ada.do("PATCH", "~", {"closed": False})
    assert visitor.at(code).state["you"] is None


def test_someone_who_joined_twice_is_made_one(server):
    ada, gran, again = gather(server, "Ada", "Gran", "Granny")
    gran.open_pad(["Gran", "X", "Y", "Z"])
    (pad, _), (code, _) = again.open_pad(["Granny", "X", "Y", "Z"]), again.open_table()
    ada.do("POST", f"~/members/{again.id}/merge", {"into": gran.id})
    assert [member["name"] for member in ada.page()["members"]] == ["Ada", "Gran"]
    assert again.page()["you"] == gran.id
    assert ada.statistics()["Gran"]["bids_made"] == 2
    assert gran.at(code).state["you"] == 0
    assert gran.write(pad).json["start"]["names"][0] == "Gran"


def test_a_keeper_or_the_servers_keyboard_takes_over_a_lost_scorekeepers_pad(server):
    ada, ben = gather(server, "Ada", "Ben")
    pad, lost = ben.open_pad(list("WXYZ"))
    ada.do("POST", f"pads/{pad}/scorekeeper")
    assert (ada.write(pad).status, ben.write(pad, lost).status) == (200, 403)
    token = server.request("POST", f"pads/{pad}/scorekeeper").json["token"]
    assert (ada.write(pad).status, ben.write(pad, token).status) == (403, 200)


def test_the_command_makes_a_room_and_recovers_its_keeper_while_the_server_runs(server):
    def link_in(result):
        return next(word for word in result.output.split() if "personal=" in word)

    made = rooms_command(
        server, "new", "The Lees", "--keeper", "Mae", "--address", "https://r.test"
    )
    assert link_in(made).startswith("https://r.test/r/")
    mae = enter(server, "personal", link_in(made))
    assert (mae.page()["name"], mae.page()["keeper"], mae.page()["closed"]) == ("The Lees", 1, 1)
    found = rooms_command(server, "keeper", "mae", "--room", "the lees")
    assert enter(server, "personal", link_in(found)).id == mae.id
    listing = rooms_command(server).output
    assert f"The Lees ({mae.room}): 1 member, kept by Mae\n  {server.url}/r/{mae.room}#" in listing
    assert "Say which room" in str(rooms_command(server, "keeper", "Mae").exception)
    assert "no room" in str(rooms_command(server, "keeper", "Mae", "--room", "x").exception)


def test_a_room_is_exported_without_secrets_and_deleted_without_a_trace(server):
    ada, ben = gather(server, "Quentin", "Ben")
    rules = {"extends": "alabama", "name": "Quentin's", "target": 700}
    rules_id = ada.do("POST", "rules", {"rules": rules})["id"]
    code, _ = ada.open_table(rules=rules_id, start=True)
    pad, _ = ben.open_pad(["Quentin", "X", "Y", "Z"])
    playing, following = ada.at(code), ben.at(pad, kind="pads")
    play_hand_with_bots(playing)
    playing.do("next")
    playing.do("chat", text="Quentin was here")

    archive = ZipFile(io.BytesIO(ada.request("GET", "~/export").body))
    files = {name: archive.read(name) for name in archive.namelist()}
    record = json.loads(files[f"games/{code}.json"])
    assert record == ada.do("GET", f"tables/{code}/record")
    assert len(rookhouse.from_record(record).hands) == 1
    assert files[f"pads/{pad}.csv"] == ada.request("GET", f"pads/{pad}/csv").body
    assert tomllib.loads(files[f"rules/{rules_id}.toml"].decode())["target"] == 700
    index = json.loads(files["room.json"])
    assert index["games"][0]["chat"] == [{"seat": 0, "name": "Quentin", "text": "Quentin was here"}]
    assert [seat["level"] for seat in index["games"][0]["seats"]] == [None, *["easy"] * 3]
    assert (index["games"][0]["claims"], index["games"][0]["seats"][0]["spells"]) == ({}, [])
    assert index["statistics"] == ada.do("GET", "stats")
    assert [member["name"] for member in index["members"]] == ["Ben", "Quentin"]
    keys = [key for (key,) in sql(server, "SELECT key FROM devices UNION SELECT secret FROM rooms")]
    assert not [key for key in keys if key.encode() in b"".join(files.values())]

    ada.do("DELETE", "~")
    assert [until_closed(client)["type"] for client in (playing, following)] == ["error"] * 2
    with closing(sqlite3.connect(server.data / "rookhouse.db")) as connection:
        left = "".join(connection.iterdump())
    assert not [word for word in ("Quentin", ada.room, code, pad, ada.id, ben.id) if word in left]
    for file in server.data.glob("rookhouse.db*"):
        assert b"Quentin" not in file.read_bytes(), file.name


def test_a_browser_is_given_a_cookie_and_no_token_is_stored(server):
    [ada] = gather(server, "Ada")
    body = secrets_of(link_of(server, ada.room)) | {"name": "Ben"}
    reply = server.request("POST", "door/join", body, headers=AFAR | {"User-Agent": "(iPhone; 17)"})
    cookie, *flags = reply.headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=lax", "Path=/api/"} <= set(flags)
    info = server.request("GET", "info", headers=AFAR | {"Cookie": cookie})
    assert info.json["room"] == {"code": ada.room, "name": "Ada's", "you": "Ben"}
    assert info.headers["set-cookie"].startswith(cookie)
    assert ada.page()["members"][1]["devices"][0]["label"] == "iPhone"
    personal = secrets_of(ada.do("POST", f"~/members/{ada.id}/link")["link"])["personal"]
    stored = str(sql(server, "SELECT * FROM devices"))
    assert not [token for token in (reply.json["token"], ada.token, personal) if token in stored]


def test_one_browser_in_two_rooms_chooses_between_them(server):
    ([one], [two]) = gather(server, "One"), gather(server, "Two")
    both = {"Cookie": f"rookhouse-a={one.token}; rookhouse-b={two.token}"}
    code, _ = one.open_table()
    assert len(one.do("GET", "rooms", headers=both)["rooms"]) == 2
    assert one.do("POST", "my-games", {}, headers=both) == []
    assert len(one.do("POST", "my-games", {}, headers=both | {"X-Room": one.room})) == 1
    assert one.request("GET", f"tables/{code}/sheet", headers=both).status == 200


def test_a_rooms_games_come_thirty_at_a_time_and_its_page_hears_of_each(server):
    [ada] = gather(server, "Ada")
    hearing = ada.at(ada.room, kind="rooms")
    codes = [ada.open_table()[0] for _ in range(31)][::-1]
    assert [frame["type"] for frame in hearing.sync().frames].count("changed") == 31
    page, older = ada.page(), ada.do("GET", "~/games?skip=30")
    assert [game["code"] for game in page["games"] + older["games"]] == codes
    assert (page["more"], older["more"]) == (True, False)


def test_only_so_many_wait_at_a_door(server):
    [ada] = gather(server, "Ada")
    body = secrets_of(ada.page()["link"]) | {"member": ada.id}
    knocks = [Someone(server).do("POST", "door/knock", body) for _ in range(limits.KNOCKS_WAITING)]
    assert len({each["knock"]["number"] for each in knocks}) == limits.KNOCKS_WAITING
    assert Someone(server).request("POST", "door/knock", body).error == (429, "limit")
