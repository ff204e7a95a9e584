"""The coach on the real server: hints at a table, advice, reviews and lessons."""

import json
import time
from contextlib import suppress

import psutil
import pytest

from rookhouse import to_record
from tests.coach.positions import BUDGET, TOP_TRUMPS, compile_kernel, dealt, finished, overbid
from tests.server import PATIENCE, Server
from tests.tables.family import AFAR, Family, at_first_lead, play_hand_with_bots, refusal


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    compile_kernel()
    prelude = (
        f"from rookhouse.tables import coach_queue\nfrom rookhouse.protocol import limits\n"
        f"coach_queue.BUDGET = {BUDGET}\n"
        "limits.COACH_QUEUE_AN_ADDRESS = 3"
    )
    with Server(tmp_path_factory.mktemp("data"), prelude=prelude) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def family(server):
    with Family(server) as family:
        yield family


def frames(client, kind):
    return [frame for frame in client.frames if frame["type"] == kind]


def hint_for(client):
    client.do("coach")
    client.until(lambda: frames(client, "hint"))
    return frames(client, "hint")[-1]


def until_done(server, *request):
    deadline = time.monotonic() + 3 * PATIENCE
    while not (answer := server.request(*request).json)["done"]:
        assert 0 <= answer["progress"] <= 1
        assert time.monotonic() < deadline
    return answer


def review_path(server, game):
    code, _ = server.open_table(record=to_record(game), level="easy")
    return f"tables/{code}/hands/0/review"


def workers(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    return [c for c in children if c.status() != "zombie" and "spawn_main" in str(c.cmdline())]


def wait_until_gone(processes):
    deadline = time.monotonic() + PATIENCE
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            while process.status() != "zombie":
                assert time.monotonic() < deadline
                time.sleep(0.05)


def test_one_person_among_bots_gets_hints(family):
    [ada] = family.gather(1, at_first_lead())
    assert ada.table["hints"]
    hint = hint_for(ada)
    assert hint["actions"][0] in ada.view["legal"]
    assert hint["version"] == ada.state["version"]
    out = [card for run in frames(ada, "coach")[0]["tracker"]["out"].values() for card in run]
    assert len(out) == 30
    assert not set(out) & {*ada.view["cards"], *ada.view["buried"]}


def test_among_people_hints_need_the_host_and_all_are_told(family):
    ada, ben = family.gather(2, at_first_lead())
    watcher = family.join(ada.code)
    assert not ada.table["hints"]
    assert refusal(ada.send("coach")) == "forbidden"
    assert refusal(ben.send("settings", hints=True)) == "forbidden"

    ada.do("settings", hints=True)
    hint_for(ada)
    ben.do("coach")
    assert refusal(watcher.send("coach")) == "forbidden"
    for other in (ben, watcher):
        assert other.sync().table["hints"]
        assert "The host turned hints on, for everyone." in other.notices
        assert not frames(other, "hint")
    assert not frames(watcher, "coach")

    ada.do("settings", hints=False)
    assert refusal(ben.send("coach")) == "forbidden"


def test_hints_stop_when_a_second_person_sits_down(family):
    [ada] = family.gather(1, at_first_lead())
    family.join(ada.code).do("sit", seat=1, name="Ben")
    assert refusal(ada.send("coach")) == "forbidden"


def test_advice(server):
    answer = until_done(server, "POST", "advice", {"rules": "alabama", "cards": TOP_TRUMPS})
    assert (answer["headline"], answer["trump"]) == ("Shoot the moon", "red")
    refused = server.request("POST", "advice", {"rules": "alabama", "cards": "r1 r2"})
    assert refused.status == 400
    assert "The red 2 is not in this game's deck" in refused.json["error"]["message"]


def test_an_unfinished_hand_is_never_shown(server):
    game = finished(overbid())
    game.deal(dealt("alabama", 9).hand.deal)
    code, token = server.open_table(record=to_record(game), level="easy", seat=game.turn)
    for number in (1, 2, -1):
        for route in ("steps", "review"):
            reply = server.request("GET", f"tables/{code}/hands/{number}/{route}", token=token)
            assert reply.error == (404, "not_found")
    steps = server.request("GET", f"tables/{code}/hands/0/steps").json
    assert steps["record"]["hands"] == json.loads(json.dumps(to_record(game)["hands"][:1]))


def test_play_goes_on_while_three_reviews_wait_and_a_fourth_is_refused(server, family):
    paths = [review_path(server, finished(dealt("alabama", seed))) for seed in range(4)]
    asking = {"rules": "alabama", "cards": TOP_TRUMPS}
    until_done(server, "POST", "advice", asking)
    review = until_done(server, "GET", review_path(server, finished(overbid())))
    assert review["marks"][0]["words"] == "bid 160"
    worker = max(workers(server), key=psutil.Process.create_time)
    assert worker.nice() > psutil.Process(server.process.pid).nice()
    worker.suspend()  # As slow as a review could ever be.
    try:
        answers = [server.request("GET", path, headers=AFAR) for path in paths]
        assert [answer.json.get("done") for answer in answers[:3]] == [False] * 3
        assert "in line" in answers[2].json["waiting"]
        assert answers[3].error == (429, "limit")
        [ada] = family.gather(1)
        play_hand_with_bots(ada)
        assert ada.view["hands_done"] == 1
        until_done(server, "POST", "advice", asking | {"scores": "5 0"})
    finally:
        worker.resume()
    for path in paths[:3]:
        assert until_done(server, "GET", path)["chances"][-1] in (0, 1)


def test_the_coach_comes_back_after_a_crash_and_ends_with_the_server(server):
    until_done(server, "POST", "advice", {"rules": "alabama", "cards": TOP_TRUMPS, "scores": "0 5"})
    crashed = workers(server)
    for worker in crashed:
        worker.kill()
    psutil.wait_procs(crashed, PATIENCE)
    until_done(server, "POST", "advice", {"rules": "alabama", "cards": TOP_TRUMPS, "scores": "5 5"})

    left = psutil.Process(server.process.pid).children(recursive=True)
    assert workers(server)
    server.kill()
    wait_until_gone(left)
    server.start()


def test_stopping_the_server_ends_a_review_that_is_under_way(tmp_path):
    endless = "from rookhouse.tables import coach_queue\ncoach_queue.BUDGET = 10**11"
    with Server(tmp_path, prelude=endless) as server:
        path = review_path(server, finished(overbid()))
        assert not server.request("GET", path).json["done"]
        left = psutil.Process(server.process.pid).children(recursive=True)
        assert workers(server)
        server.process.terminate()
        server.process.wait(PATIENCE)
        wait_until_gone(left)
        assert "Traceback" not in server.output
        assert "leaked" not in server.output


def test_a_lesson_lasts_one_hand(server, family):
    opened = server.request("POST", "lessons", {"rules": "five-player", "name": "Ada"}).json
    ada = family.join(opened["code"], opened["token"])
    ada.do("settings", speed="instant")
    ada.do("coach")
    assert frames(ada, "coach")[-1]["notes"][0]["title"] == "Welcome to Rook"
    play_hand_with_bots(ada)
    ada.do("coach")
    assert ada.table["lesson"]
    assert frames(ada, "coach")[-1]["notes"][0]["title"] == "Scoring"
    ada.do("next")
    ada.do("coach")
    assert (ada.table["lesson"], frames(ada, "coach")[-1]["notes"]) == (False, [])


def test_before_the_kernel_is_compiled_the_coach_says_so(tmp_path):
    # The server's own compiling is left out, since it would outlive the test.
    prelude = "from rookhouse.bots import warming\nwarming.start = warming._looked.set"
    empty = {"ROOKHOUSE_CACHE": str(tmp_path / "cache")}
    with Server(tmp_path / "data", env=empty, prelude=prelude) as cold, Family(cold) as family:
        [ada] = family.gather(1, at_first_lead())
        hint = hint_for(ada)
        assert hint["actions"][0] in ada.view["legal"]
        assert "still getting ready" in hint["note"]
        asking = {"rules": "alabama", "cards": TOP_TRUMPS}
        while not (answer := cold.request("POST", "advice", asking).json)["waiting"]:
            assert not answer["done"]
        assert "only the first time" in answer["waiting"]
