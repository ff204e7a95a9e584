"""My games, and the family's statistics."""

import sqlite3
from contextlib import closing

import rookhouse
from rookhouse.store import games as storage
from rookhouse.store import migrations, statistics
from rookhouse.store.seating import Seat, Seating
from tests import small_game
from tests.tables.family import AFAR, at_first_lead, dealt, play_hand, refusal


def my_games(server, *clients, headers=AFAR):
    tokens = {client.code: client.token for client in clients}
    return server.request("POST", "my-games", {"tokens": tokens}, headers=headers).json


def tallies(server):
    return {row.pop("name"): row for row in server.request("GET", "stats").json}


def test_my_games_lists_only_what_my_tokens_open_newest_first(family):
    ada, ben = family.gather(2, dealt())
    (lobby,) = family.gather(1, start=False)
    games = my_games(family.server, ada, lobby)
    assert [(game["code"], game["status"], game["your_turn"]) for game in games] == [
        (lobby.code, "lobby", False),
        (ada.code, "playing", True),
    ]
    [his] = my_games(family.server, ben)
    assert (his["seat"], his["your_turn"], his["can_delete"]) == (1, False, False)
    ben.token = lobby.token
    assert my_games(family.server, ben) == []
    at_home = {game["code"]: game["yours"] for game in my_games(family.server, lobby, headers={})}
    assert (at_home[ada.code], at_home[lobby.code]) == (False, True)


def test_the_host_abandons_a_game_and_its_finished_hands_stay(family):
    people = family.gather(game=at_first_lead())
    ada, ben, *_ = people
    play_hand(people)
    path = f"tables/{ada.code}"
    request = family.server.request
    recap = request("GET", f"{path}/hands/0").json
    assert ben.view["contract"]["has"] == recap["sums"][0]["total"] == recap["points"]
    assert ben.view["allies"] == [False, True, False, True]
    assert [item["points"] for item in recap["items"]] == recap["changes"][:2]
    ada.do("next")
    assert request("POST", f"{path}/abandon", None, ben.token, AFAR).error == (403, "forbidden")
    assert request("POST", f"{path}/abandon", None, ada.token, AFAR).status == 200
    assert (ben.sync().table["status"], ben.notices) == ("abandoned", ["Ada ended the game."])
    assert family.join(ada.code).table["ended_by"] == "Ada"
    assert all(person.sync().view["legal"] == [] for person in people)
    assert refusal(people[ben.view["turn"]].send("act", actions=["pass"])) == "illegal"
    download = request("GET", f"{path}/record")
    assert download.headers["content-disposition"].startswith("attachment")
    assert list(rookhouse.from_record(download.json).scores) == ben.view["scores"]


def test_one_person_among_bots_ends_their_game_and_a_rematch_is_not_ended(family):
    ada, ben = family.gather(2, start=False)
    ada.do("stand")
    ben.do("start")
    path = f"tables/{ben.code}/abandon"
    assert family.server.request("POST", path, None, ben.token, AFAR).status == 200
    assert ben.sync().table["ended_by"] == "Ben"
    ben.do("rematch")
    watcher = family.join(ben.table["rematch"])
    assert watcher.table["ended_by"] is None
    family.server.request("POST", f"tables/{watcher.code}/abandon")
    assert watcher.sync().notices == ["Someone at the server ended the game."]


def test_only_its_opener_deletes_a_game_and_the_table_is_told(family):
    ada, ben = family.gather(2, dealt())
    path, request = f"tables/{ada.code}", family.server.request
    for token in (None, ben.token):
        assert request("DELETE", path, None, token, AFAR).error == (403, "forbidden")
    assert request("DELETE", path, None, ada.token, AFAR).status == 200
    assert ben.reply()["message"] == "This game has been deleted"
    assert request("GET", f"{path}/record").error == (404, "no_table")
    assert my_games(family.server, ada) == []


def test_statistics_count_wins_and_bids_and_a_name_can_be_mended(family):
    server, names = family.server, ("Jospeh", "Mae", "Ned", "Opal")
    zeros = dict.fromkeys(["won", "bids_made", "bids_set", "moons"], 0)
    expected = {name: {"games": 1} | zeros for name in names}
    people = family.gather(names=names, rules="server")
    play_hand(people)
    [row] = server.request("GET", f"tables/{people[0].code}/sheet").json["rows"]
    expected["Jospeh"]["bids_made" if row["made"] else "bids_set"] = 1
    assert len(people[0].view["winners"]) == 2
    for seat in people[0].view["winners"]:
        expected[names[seat]]["won"] = 1
    assert {name: tallies(server)[name] for name in names} == expected

    (other,) = family.gather(1, names=["joseph"])
    assert server.request("POST", "stats/rename", {"old": "JOSPEH", "new": "Joseph"}).json == {
        "games": 1
    }
    assert "Jospeh" not in tallies(server)
    assert tallies(server)["Joseph"] == expected["Jospeh"]
    assert people[1].sync().table["seats"][0]["name"] == "Joseph"
    assert my_games(server, other)[0]["names"][0] == "Joseph"

    for old, error in [("Mae", (409, "illegal")), ("Nobody", (404, "not_found"))]:
        assert server.request("POST", "stats/rename", {"old": old, "new": "Ned"}).error == error
    server.request("DELETE", f"tables/{people[0].code}")
    assert tallies(server).keys().isdisjoint(names)


def test_a_prepared_game_counts_for_nothing(family):
    people = family.gather(game=at_first_lead(), names=("Pia", "Quin", "Rex", "Sam"))
    play_hand(people)
    assert "Pia" not in tallies(family.server)


def test_a_mended_name_is_taken_from_a_bot_that_has_it(family):
    (person,) = family.gather(1, dealt(), names=["Lrak"])
    family.server.request("POST", "stats/rename", {"old": "Lrak", "new": "Finch"})
    assert [seat["name"] for seat in person.sync().table["seats"]] == [
        "Finch",
        "Wren",
        "Lark",
        "Robin",
    ]


def test_a_moon_counts_for_its_bidder_but_not_for_one_who_sat_down_later():
    game = small_game.after(small_game.small(), f"moon, {small_game.SWEEP}")
    with closing(sqlite3.connect(":memory:")) as connection:
        migrations.upgrade(connection, 0)
        for name, since in [("Ada", 0), ("Late", 1)]:
            seats = (Seat(kind="human", name=name, since=since),)
            seating = Seating(seats=seats + (Seat(),) * 3, level="easy").started()
            storage.insert(connection, storage.Saved(name, 1, seating, game))
        totals = [
            (row.name, row.bids_made, row.moons) for row in statistics.totals(connection, "first")
        ]
    assert totals == [("Ada", 1, 1), ("Late", 0, 0)]
