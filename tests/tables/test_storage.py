"""No game is lost: kills, a full disk, a locked database, damage, and backups."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import psutil
import pytest

import rookhouse
from benchmarks.crash import crash
from tests.server import Server
from tests.tables.family import (
    Family,
    at_first_lead,
    dealt,
    play_hand,
    play_hand_with_bots,
    play_one,
    refusal,
)


def command(*words):
    words = [sys.executable, "-m", "rookhouse", *map(str, words)]
    return subprocess.run(words, capture_output=True, text=True, timeout=60)


def database(server):
    return closing(sqlite3.connect(server.data / "rookhouse.db", isolation_level=None))


def standing(person):
    """A state, without the events, which depend on what its reader was last sent."""
    return person.state | {"events": None, "fresh": None}


def test_a_kill_at_any_step_changes_nothing_and_play_resumes(own):
    held = own.gather(game=dealt("alabama", "bid 100", "pass"))
    held[2].act("hold")
    burying = own.gather(game=dealt("alabama", "bid 100", "pass", "pass"))
    mid_trick = own.gather(5, at_first_lead("five-player"))
    for people, actions in [(burying, 3), (mid_trick, 2)]:
        for _ in range(actions):
            play_one(people)
    tables = [[person.sync() for person in people] for people in (held, burying, mid_trick)]
    (alone,) = own.gather(1, dealt(), speed="slow")
    alone.act("pass")
    own.server.kill()
    own.server.start()

    for people in tables:
        back = [own.again(person) for person in people]
        assert [standing(person.sync()) for person in back] == list(map(standing, people))
        play_hand(back)
    alone = own.again(alone)
    alone.do("settings", speed="instant")
    play_hand_with_bots(alone)
    assert alone.view["calls"][0] == {"seat": 0, "action": "pass"}


def test_kills_under_load_lose_no_action_that_anyone_heard_of(own):
    counts = asyncio.run(asyncio.wait_for(crash(own.server, kills=3, tables=6), 300))
    assert (counts["kills"], counts["lost"], counts["changed"]) == (3, 0, 0)
    assert counts["records"] >= 6
    assert min(counts["joins and removals"], counts["pad rows"]) >= 6


@contextmanager
def locked(server):
    with database(server) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield "locked"


@contextmanager
def full(server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("This system cannot limit the size of another process's files")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield "disk is full"
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("trouble", [locked, full])
def test_what_cannot_be_stored_is_refused_and_told_to_nobody(family, trouble):
    ada, ben, *_ = family.gather(game=dealt())
    bot_to_move = rookhouse.to_record(dealt("alabama", "pass"))
    unvisited = family.server.open_table(record=bot_to_move, level="easy")
    before, heard = ada.state, len(ben.frames)
    with trouble(family.server) as cause:
        reply = ada.send("act", actions=["bid 100"])
        assert (refusal(reply), cause in reply["message"]) == ("storage", True)
        assert [frame["type"] for frame in ben.sync().frames[heard:]] == ["ok"]
        assert family.again(ada).state == before
        opening = family.server.request("POST", "tables", {"rules": "alabama"})
        assert opening.error == (503, "storage")
        waiting = family.join(*unvisited)
        waiting.until(lambda: waiting.notices)
        assert (cause in waiting.notices[0], len(waiting.view["calls"])) == (True, 1)
    ada.act("bid 105")
    assert ben.sync().view["calls"] == [{"seat": 0, "action": "bid 105"}]
    waiting.until(lambda: len(waiting.view["calls"]) > 1)


DAMAGE = [
    "UPDATE hands SET hand = substr(hand, 1, 40)",
    "UPDATE hands SET hand = replace(hand, 'bid 100', 'bid 1')",
    "UPDATE hands SET hand = x'ff00fe'",
    "UPDATE hands SET hand = '[]'",
    "DELETE FROM hands",
    "DELETE FROM tables",
    "UPDATE tables SET seating = '{}'",
    "UPDATE tables SET progress = 'null'",
    "UPDATE tables SET version = 9e999",
    "UPDATE games SET opening = replace(opening, '\"players\": 4', '\"players\": 9')",
]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_says_so_and_stops_no_other(family, damage):
    server, record = family.server, rookhouse.to_record(at_first_lead())
    (bad, _), (good, token) = (server.open_table(record=record, level="easy") for _ in range(2))
    with database(server) as connection:
        assert connection.execute(f"{damage} WHERE code = ?", [bad]).rowcount
    assert server.request("GET", f"tables/{bad}/sheet").error == (409, "damaged")
    listed = {game["code"]: game["damaged"] for game in server.request("POST", "my-games", {}).json}
    assert (listed[bad], listed[good]) == (True, False)
    assert family.join(good, token).view["legal"]
    assert server.request("DELETE", f"tables/{bad}").status == 200


def test_a_second_server_on_the_same_folder_is_refused(server):
    second = command("serve", "--no-browser", "--port", 0, "--data", server.data)
    assert second.returncode == 1
    assert f"already running at {server.url}" in second.stderr


def test_a_backup_made_in_play_is_restored_over_a_ruined_database(own, tmp_path):
    server, data = own.server, ("--data", own.server.data)
    people = own.gather(game=at_first_lead())
    play_one(people)
    then = people[0].sync().view
    assert "Backed up 1 game" in command("backup", tmp_path, *data).stdout
    [backup] = tmp_path.glob("rookhouse-*.db")
    play_one(people)
    latest = people[0].sync().state["version"]
    assert "already exists" in command("backup", backup, *data).stderr
    assert "already running" in command("restore", backup, *data).stderr

    server.stop()
    (server.data / "rookhouse.db").write_bytes(b"ruined" * 1000)
    assert "rookhouse restore" in command("serve", "--no-browser", "--port", 0, *data).stderr
    assert "Restored 1 game" in command("restore", backup, *data).stdout
    [kept] = server.data.glob("before-restore-*.db")
    assert kept.read_bytes().startswith(b"ruined")
    server.start()
    back = [own.again(person) for person in people]
    assert back[0].view == then
    assert back[0].state["version"] > latest
    play_hand(back)


def test_a_stored_game_keeps_its_rules_when_their_file_changes(tmp_path):
    file = tmp_path / "ours.toml"
    file.write_text('extends = "alabama"\nlowest_bid = 120\n')
    with Server(tmp_path / "data", "--rules", file) as server, Family(server) as family:
        assert server.request("GET", "rules").json[0]["id"] == "server"
        old, *_ = family.gather(rules="server")
        server.stop()
        file.write_text('extends = "alabama"\nlowest_bid = 150\n')
        server.start()
        new, *_ = family.gather(rules="server")
        assert [client.view["legal"][0] for client in (family.again(old), new)] == [
            "bid 120",
            "bid 150",
        ]
