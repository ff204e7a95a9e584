"""Every route and socket message, tried on a closed room from outside it.

The routes are read from the app and the messages from the protocol, so a new one is tried too.
"""

import json
import re
import sqlite3
from contextlib import closing, suppress

import pytest
from fastapi import APIRouter
from fastapi.routing import iter_route_contexts
from websockets.exceptions import ConnectionClosed

from rookhouse.protocol.client_messages import Hello
from rookhouse.web import api, pages
from rookhouse.web.app import make_app
from rookhouse.web.settings import Settings
from scripts.generate_api import SOCKETS
from tests.families.people import NO_LIMITS, ROW, Someone, enter, gather, secrets_of
from tests.server import Server
from tests.tables.inline import inline_registry

#: In every name that the room holds.
MARK = "Zyx"
#: They answer anyone, and must say nothing of the room.
PUBLIC = {("GET", "/info"), ("GET", "/rooms")}
#: Files that are the same for everyone.
STATIC = {*pages.PAGES, "/favicon.ico", "/offline.js", "/healthz", "/static"}
ONLINE = (
    "from rookhouse.web.settings import Settings\n"
    "made = Settings.__init__\n"
    "Settings.__init__ = lambda self, *a, **k: made(self, *a, **k | {'online': True})\n"
)
VALUES = {"version": 1, "seat": 1, "other": 2, "actions": ["pass"], "agree": True}


@pytest.fixture(scope="module")
def routes(tmp_path_factory):
    """Each (method, path) of the API. A socket's method is None."""
    app = make_app(inline_registry(tmp_path_factory.mktemp("app")), Settings(), lambda: None)
    found = []
    for route in iter_route_contexts(app.routes):
        if route.path not in STATIC:
            path = (route.path or route.original_route.path).removeprefix(api.PREFIX)
            found += [(method, path) for method in route.methods or [None]]
    assert {path for method, path in found if method is None} == set(SOCKETS)
    assert len(found) > 50
    return found


class Household:
    """A room with one of everything, and three who are outside it."""

    def __init__(self, server, room):
        self.server = server
        names = [f"{MARK} {letter}" for letter in "ABCD"]
        self.keeper, self.other, self.removed = gather(server, *names[:3], room=room)
        keeper, removed = self.keeper, self.removed
        rules = {"extends": "alabama", "name": f"{MARK} rules"}
        self.rules, rules_token = removed.do("POST", "rules", {"rules": rules}).values()
        self.table, keepers_token = keeper.open_table(rules=self.rules)
        self.pad, pad_token = removed.open_pad(names)
        with removed.at(self.table) as seated:
            seated.do("sit", seat=2)
        #: The keeper's own is good, so it shows that a seat's token alone is not enough.
        self.tokens = [None, removed.token, pad_token, rules_token, keepers_token]
        self.old_link = removed.do("POST", f"~/members/{removed.id}/link")["link"]
        self.sockets = [
            (removed.at(code, kind=kind), path) for path, (kind, code) in self.places().items()
        ]
        link = keeper.do("DELETE", f"~/members/{removed.id}")["link"]
        self.knocker = enter(server, "knock", link, member=self.other.id)
        [self.neighbour] = gather(server, "Neighbour")
        self.outsiders = [Someone(server), self.neighbour, removed, self.knocker]
        page = self.other.page()
        [device] = [device["id"] for member in page["members"] for device in member["devices"]]
        self.ids = {"member": self.other.id, "device": device, "knock": self.knocker.knock["id"]}
        self.ids |= {"room": keeper.room, "rules_id": self.rules, "number": 0}
        self.private = [MARK, secrets_of(link)["join"], self.table, self.pad, self.rules, keeper.id]

    def places(self):
        codes = {"tables": self.table, "pads": self.pad, "rooms": self.keeper.room}
        return {path: (kind := path.split("/")[1], codes[kind]) for path in SOCKETS}

    def address(self, path, **ids):
        code = self.pad if path.startswith("/pads") else self.table
        return path[1:].format(**self.ids | {"code": code} | ids) + f"?rules={self.rules}"

    def token_for(self, path):
        """The one that the removed member once had."""
        return self.tokens[2 if "pad" in path else 3 if "rules" in path else 1]

    def body(self, method):
        """Keys that a route does not know are ignored, so one body names all of the room."""
        return {
            **secrets_of(self.old_link),
            "name": "Intruder",
            "old": f"{MARK} D".lower(),
            "new": "Intruder",
            "closed": False,
            "member": self.other.id,
            "into": self.other.id,
            "agree": True,
            "keeper": True,
            "id": "1",
            "version": 2,
            "type": "add",
            "row": ROW,
            "names": list("ABCD"),
            "cards": "R14",
            "entries": [],
            "text": "text",
            "rematches": True,
            "rules": {"extends": "alabama", "name": "Intruder"} if method == "PUT" else self.rules,
            "tokens": {self.table: self.tokens[-1], self.pad: self.tokens[2]},
        }

    def stored(self):
        with closing(sqlite3.connect(self.server.data / "rookhouse.db")) as connection:
            return list(connection.iterdump())

    def leaks(self, reply):
        return [secret for secret in self.private if secret.encode() in reply.body]


@pytest.fixture(scope="module", params=["a new room", "the first, online"])
def house(request, server, tmp_path_factory):
    if request.param == "a new room":
        yield Household(server, None)
        return
    with Server(tmp_path_factory.mktemp("data"), prelude=NO_LIMITS + ONLINE) as own:
        yield Household(own, "first")
        assert "Traceback" not in own.output


def messages(path):
    """One of each message that a socket takes after its hello."""
    for model in SOCKETS[path][0]:
        if model is not Hello:
            schema = model.model_json_schema()
            fields = {key: VALUES.get(key, "x") for key in schema["required"]}
            fields["type"] = schema["properties"]["type"].get("const", "ping")
            yield model.model_validate(fields).model_dump_json()


def last_words(client, sent):
    """All that a socket says after it is sent some messages, until it closes."""
    heard = len(client.frames)
    with suppress(ConnectionClosed):
        for message in sent:
            client.socket.send(message)
    with client, pytest.raises(ConnectionClosed):  # noqa: PT012
        while True:
            client.receive()
    return [(frame["type"], frame.get("code")) for frame in client.frames[heard:]]


def test_no_route_answers_from_outside_the_room(house, routes):
    before, named = house.stored(), {"X-Room": house.keeper.room}
    for method, path in routes:
        token = house.token_for(path)
        tries = [(outsider, None) for outsider in house.outsiders]
        tries += [(house.removed, token), (house.outsiders[0], house.tokens[-1])]
        for outsider, token in tries if method else ():
            reply = outsider.request(method, house.address(path), house.body(method), token, named)
            assert not house.leaks(reply), (method, path)
            if (method, path) not in PUBLIC:
                code = "forbidden" if (method, path) == ("POST", "/rooms") else "closed"
                assert reply.status == 403, (method, path)
                assert reply.error == (403, code), (method, path)
    assert house.stored() == before


def test_a_keeper_of_another_room_cannot_use_its_ids_in_their_own(house, routes):
    before, neighbour = house.stored(), house.neighbour
    for method, path in routes:
        named = set(re.findall(r"{(\w+)}", path))
        if method is None or (named == {"room"} and method != "GET"):
            continue
        address = house.address(path, room=neighbour.room)
        reply = neighbour.request(method, address, house.body(method), house.token_for(path))
        assert not house.leaks(reply), (method, path)
        if named - {"room"}:
            assert reply.status in (403, 404, 409), (method, path)
    merger = {"into": house.other.id}
    assert neighbour.request("POST", f"~/members/{neighbour.id}/merge", merger).status == 404
    link = secrets_of(neighbour.page()["link"]) | {"member": house.other.id}
    assert neighbour.request("POST", "door/knock", link).status == 404
    assert house.stored() == before


def test_the_same_requests_do_show_the_room_to_its_keeper(house, routes):
    """So the marks that the other tests look for would be found."""
    shown = {
        path
        for method, path in routes
        if (method == "GET" or path in ("/my-games", "/my-pads"))
        and house.leaks(house.keeper.request(method, house.address(path), house.body(method)))
    }
    assert shown >= {"/rooms/{room}", "/rules", "/rules/{rules_id}", "/stats", "/my-games"}
    assert shown >= {"/pads/{code}", "/tables/{code}/record", "/invitations/{code}"}


def test_no_socket_message_is_heard_from_outside_the_room(house):
    before = house.stored()
    for path, (kind, code) in house.places().items():
        for outsider in house.outsiders:
            tokens = {*house.tokens, outsider.token}
            tries = [(house.tokens[-1], message) for message in messages(path)]
            tries += [(token, json.dumps({"type": "ping", "id": "1"})) for token in tokens]
            for token, message in tries:
                client = outsider.socket(code, token, kind)
                assert last_words(client, [message]) == [("error", "closed")], message
    assert house.stored() == before


def test_the_sockets_of_a_removed_member_were_closed_with_nothing_more_said(house):
    before = house.stored()
    for client, path in house.sockets:
        assert last_words(client, messages(path)) == [("error", "closed")]
    assert house.stored() == before


def test_a_member_can_do_nothing_that_is_a_keepers_or_anothers(house, routes):
    before, member = house.stored(), house.other
    device = next(m for m in house.keeper.page()["members"] if m["keeper"])["devices"][0]["id"]
    for method, path in routes:
        if path.startswith("/rooms/{room}") and "knock" not in path and method:
            address = house.address(path, member=house.keeper.id, device=device)
            reply = member.request(method, address, house.body(method))
            if method == "GET" and "export" not in path:
                assert device.encode() not in reply.body
            else:
                assert reply.error == (403, "forbidden"), (method, path)
    assert member.request("PATCH", f"~/members/{member.id}", {"keeper": True}).status == 403
    assert member.request("POST", f"pads/{house.pad}/scorekeeper").status == 403
    claim = {"old": f"{MARK} D", "new": member.name}
    assert member.request("POST", "stats/rename", claim).status == 403
    assert house.stored() == before


def test_a_route_that_does_not_say_who_may_use_it_stops_the_server(tmp_path, monkeypatch):
    forgetful = APIRouter()
    forgetful.add_api_route("/secrets", lambda: None)
    monkeypatch.setattr(api, "ROUTERS", (*api.ROUTERS, forgetful))
    with pytest.raises(TypeError, match="does not say who may use it"):
        make_app(inline_registry(tmp_path), Settings(), lambda: None)
