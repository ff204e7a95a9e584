"""Hands of real cards and saved games, on the real server."""

import json

import pytest

from rookhouse import load_rules, shuffle, to_record
from rookhouse.coach import hint
from rookhouse.rules import rules_to_table
from tests.coach.positions import BUDGET, NAMES, compile_kernel, dealt, finished, overbid, turns
from tests.coach.test_seen_hand import DEALT, DECLARING, DEFENDING
from tests.server import Server
from tests.web.test_coach import until_done

PASSPHRASE = {"X-Passphrase": "nest"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    compile_kernel()
    prelude = f"from rookhouse.tables import coach_queue\ncoach_queue.BUDGET = {BUDGET}"
    data = tmp_path_factory.mktemp("data")
    with Server(data, prelude=prelude, env={"ROOKHOUSE_PASSPHRASE": "nest"}) as server:
        yield server
        assert "Traceback" not in server.output


def post(server, path, body):
    return server.request("POST", path, body, headers=PASSPHRASE)


def answer(server, path, body):
    return until_done(server, "POST", path, body, None, PASSPHRASE)


def test_a_hand_is_read_as_far_as_its_first_impossible_entry(server):
    entries = [*DEFENDING, "g14 g5 g6", "b8", "g7"]
    body = {"rules": "alabama", "names": ["<b>Ben", "", " Dell "], "entries": entries}
    found = server.request("POST", "seen-hand", body).json
    assert found["names"] == ["You", "<b>Ben", "Partner", "Dell"]
    assert found["refused"]["entry"] == len(DEFENDING) + 1
    assert "You must follow green" in found["refused"]["message"]
    assert (found["due"], found["turn"], found["possible"]) == ("play", 0, ["play G1", "play G7"])
    assert found["tricks"] == [{"leader": 1, "cards": ["G14", "G5", "G6"], "winner": None}]
    again = body | {"entries": [entry["text"] for entry in found["entries"]]}
    assert server.request("POST", "seen-hand", again).json == found | {"refused": None}


def test_the_answer_is_the_hint_that_the_seat_had_at_the_table(server):
    rules = load_rules("five-player").change(name="Ours", moon_call="after-nest", face_up=1)
    saved = post(server, "rules", {"rules": rules_to_table(rules)}).json["id"]
    game, scores = dealt(rules, scores=(120, -40, 300, 0, 55)), "120 -40 300 0 55"
    for action in ("bid 100", *["pass"] * 4):
        game.act(action)
    views = [view for view in turns(game) if view.seat == 0]
    hand = game.hand
    moves = [action for action in hand.actions[5:] if action.verb != "discard"]
    piles = (hand.deal.hands[0], hand.face_up, ["100", *["pass"] * 4], hand.deal.nest)
    entries = [*map(" ".join, piles), *moves[:3], " ".join(hand.buried), *moves[3:]]
    body = {"rules": saved, "scores": scores, "names": NAMES[1:5], "entries": entries}
    read = server.request("POST", "seen-hand", body).json
    assert (read["due"], read["refused"]) == ("over", None)

    for phase in ("moon", "trump", "call", "bury", "lead", "play"):
        view = next(view for view in views if view.phase == phase)
        texts = [entry["text"] for entry in read["entries"]]
        place = [(entry["seat"], entry["kind"]) for entry in read["entries"]].index((0, phase))
        then = answer(server, "seen-hand/best", body | {"about": place})
        now = answer(server, "seen-hand/best", body | {"entries": texts[:place]})
        hinted = hint(view, read["names"], budget=BUDGET)
        for found in (then, now):
            assert (found["actions"], found["reason"]) == ([*hinted.actions], hinted.reason)
        assert now["made"] is None
        made = (then["made"] or then)["actions"]
        assert {action.split()[-1] for action in made} == set(texts[place].split())


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"entries": DEFENDING}, "It is not your turn"),
        ({"entries": []}, "It is not your turn"),
        ({"entries": DEFENDING, "about": 3}, "a move of your own"),
        ({"entries": DECLARING, "about": 0}, "a move of your own"),
        ({"entries": DECLARING, "about": -1}, "a move of your own"),
        ({"entries": [*DEALT, "103"]}, "Bids go up in steps of 5"),
        ({"scores": "520 0"}, "already over"),
        ({"scores": "1 2 3"}, "is not 2 scores"),
        ({"dealer": 4}, "dealer"),
        ({"names": ["Ben"]}, "3 other players, not 1"),
        ({"entries": ["pass"] * 401}, "at most 400"),
        ({"entries": ["r" * 2001]}, "at most 2000"),
    ],
)
def test_a_question_with_no_answer_is_refused_by_name(server, more, message):
    reply = post(server, "seen-hand/best", {"rules": "alabama", **more})
    assert reply.status == 400
    assert message in reply.json["error"]["message"]


def test_a_saved_game_is_reviewed_without_its_unfinished_hand(server):
    game = finished(overbid())
    game.deal(shuffle(game.rules))
    text = json.dumps(to_record(game, NAMES[:4]), indent=2).replace("\n", "\r\n")
    saved = post(server, "records/import", text.encode("utf-16")).json
    assert saved["hands"] == ["Ada bid 160 and was set"]
    steps = post(server, "records/steps", {"record": saved["record"], "you": 0}).json
    assert steps["lines"][0].startswith("You bid 160")
    mark = answer(server, "records/review", {"record": steps["record"]})["marks"][0]
    assert (mark["seat"], mark["played"], mark["kind"]) == (0, ["bid 160"], "mistake")
    for path in ("records/steps", "records/review"):
        refused = post(server, path, {"record": to_record(game), "hand": 1})
        assert "the record has 1 finished hand" in refused.json["error"]["message"]
    assert post(server, "my-games", {"tokens": {}}).json == []


def test_a_file_that_cannot_be_reviewed_is_refused_by_name(server):
    whole = json.dumps(to_record(finished(overbid())))
    for text, message in {
        "": "The file is empty",
        "Dear Ada,\nhello": "Line 1, column 1 is not valid JSON",
        whole[:200]: "stops short",
        "[1]": "must be a JSON object",
        f"{whole}\n{whole}": "second record on line 2",
        whole.replace('"pass"', '"bid 100"', 1): "In hand 1, action 2 is not allowed. You must bid",
        json.dumps(to_record(overbid())): "no finished hand",
        " " * (2**20 + 1): "at most 1024 KiB",
    }.items():
        assert message in post(server, "records/import", text.encode()).json["error"]["message"]


def test_the_coachs_work_needs_the_passphrase(server):
    for path in ("seen-hand/best", "records/import", "records/steps", "records/review"):
        assert server.request("POST", path, {"rules": "alabama", "record": {}}).status == 401
