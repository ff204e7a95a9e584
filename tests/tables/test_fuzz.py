"""Seeded nonsense on the socket and over HTTP: always an answer, and never a changed game."""

import json
from random import Random

import pytest

import rookhouse
from rookhouse.protocol.client_messages import COMMANDS
from tests.tables.family import at_first_lead, dealt, plain_action, play_hand

ODD = [
    *(None, True, False, -1, 0, 1, 3, 4, 2**63, -(10**30), 1.0, 1e308, [], {}, [[]], {"a": {}}),
    *("", " ", "0", "\0", "\ud800", "\u202e", "😀" * 30, "x" * 2000, "'; DROP TABLE games; --"),
    *("pass", "easy", "instant", "../../x", "house-", "server", "alabama", "٣"),
    *([""], ["play"], ["bid ²"], ["bid " + "9" * 5000], [None], ["pass"] * 41, ["play R1", 3]),
]
KEYS = sorted({key for command in COMMANDS.values() for key in command.model_fields})


def garbled(rng, text):
    data = bytearray(text.encode())
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        data[at : at + rng.choice([0, 1, 50])] = rng.choice([b"", b'"', b"\\", b"[" * 900, b"\xff"])
    return bytes(data)


def nonsense(rng, client, number):
    """A message that is nearly right, or is odd in every key."""
    state = client.state
    request = state["table"]["request"] or {}
    message = {
        "type": rng.choice([*COMMANDS, "act", "act", "hello"]),
        "id": str(number),
        "version": state["version"],
        "actions": [plain_action((state["view"] or {}).get("legal") or ["pass"])],
        "seat": rng.randrange(4),
        "other": rng.randrange(4),
        "name": f"Guest {number}",
        "text": "Hello!",
        "request": request.get("id", ""),
        "agree": rng.random() < 0.8,
    }
    for key in rng.sample([*KEYS, "type"], rng.choice([0, 0, 1, 1, 2, len(KEYS)])):
        message[key] = rng.choice(ODD)
    text = json.dumps(message)
    return garbled(rng, text) if rng.random() < 0.15 else text


@pytest.mark.parametrize("seed", range(3))
def test_every_message_is_answered_and_a_refused_one_changes_nothing(family, seed):
    rng = Random(seed)
    game = [dealt(), at_first_lead(), None][seed % 3]
    people = family.gather(game=game, start=bool(game), speed="slow")
    observer = family.join(people[0].code)
    clients, answers = [*people, family.join(observer.code)], set()
    for number in range(200):
        client = rng.choice(clients).sync()
        before = observer.sync().state
        client.socket.send(nonsense(rng, client, number))
        reply = client.reply()
        answers.add(reply.get("code"))
        after = observer.sync().state
        # A bot moves by itself.
        if reply["type"] == "error" and not any(seat["level"] for seat in after["table"]["seats"]):
            assert after == before, reply
        assert after["version"] >= before["version"]
        for seat, person in enumerate(after["table"]["seats"]):
            for returning in clients if person["stand_in"] else ():
                if returning.sync().state["you"] == seat:
                    returning.do("return")
    assert {None, "bad_message", "forbidden"} <= answers
    assert "internal" not in answers


def test_a_watchers_nonsense_leaves_the_game_to_be_played_out(family):
    rng, game = Random(0), at_first_lead()
    people = family.gather(game=game)
    watcher, before = family.join(people[0].code), people[0].state
    for number in range(500):
        watcher.socket.send(nonsense(rng, watcher, number))
        watcher.reply()
    assert (people[0].sync().view, people[0].state["version"]) == (
        before["view"],
        before["version"],
    )
    play_hand(people)
    record = family.server.request("GET", f"tables/{watcher.code}/record").json
    assert rookhouse.from_record(record).hand.deal == game.hand.deal


def test_nonsense_over_http_is_refused_in_words(server):
    rng = Random(0)
    record = rookhouse.to_record(at_first_lead())
    bodies = {
        "tables": {"rules": "alabama", "seat": 0, "name": "Al", "level": "easy", "seed": 1}
        | {"bidding": "bold", "bots": [{"level": "easy", "bidding": "bold"}] * 4},
        "tables?": {"record": record, "start": True},
        "my-games": {"tokens": {"abcdefghjk": "x"}},
        "stats/rename": {"old": "Nobody", "new": "Somebody"},
    }
    statuses = set()
    for _ in range(200):
        path = rng.choice(list(bodies))
        body = json.loads(json.dumps(bodies[path]))
        spoilt = body.get("record", body)
        spoilt[rng.choice(list(spoilt))] = rng.choice(ODD)
        text = json.dumps(body)
        reply = server.request("POST", path, garbled(rng, text) if rng.random() < 0.2 else body)
        statuses.add(reply.status)
        assert reply.status == 200 or reply.json["error"]["message"]
    assert {200, 400} <= statuses <= {200, 400, 404, 429}
