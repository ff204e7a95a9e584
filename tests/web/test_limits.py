"""Each limit refuses in words, and harms nobody else. They are lowered here to be reached."""

import itertools
import socket

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server import Client, Server
from tests.tables.family import Family, dealt, refusal

LOWERED = """
from rookhouse.protocol import limits
limits.SOCKETS_AN_ADDRESS, limits.SOCKETS_A_SEAT, limits.WATCHERS = 8, 3, 2
for name, burst in dict(OPENINGS=3, QR_CODES=3, WRONG_CODES=3, CHATS=3, REQUESTS=30).items():
    setattr(limits, name, getattr(limits, name)._replace(burst=burst, per_second=0))
limits.MESSAGES = limits.MESSAGES._replace(per_second=0)
"""
ADDRESSES = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    with Server(data, "--public-url", "https://rook.example.org", prelude=LOWERED) as server:
        yield server
        assert "Traceback" not in server.output


def newcomer():
    """The headers of a caller from an address that has spent nothing."""
    return {"X-Forwarded-For": next(ADDRESSES)}


def table(server):
    return server.open_table(newcomer(), start=False)


def turned_away(server, code, token=None, headers=None):
    """The message with which a socket is closed."""
    with Client(server.url, code, token, additional_headers=headers or newcomer()) as client:
        reply = client.reply()
        with pytest.raises(ConnectionClosed):
            client.receive()
    return reply["message"]


@pytest.mark.parametrize(
    ("path", "body", "allowed"),
    [("tables", {"rules": "alabama"}, 3), ("qr", {"text": "x"}, 3), ("my-games", {}, 30)],
)
def test_an_address_is_limited_and_another_is_not(server, path, body, allowed):
    headers = newcomer()
    replies = [server.request("POST", path, body, headers=headers) for _ in range(allowed + 1)]
    assert [reply.status for reply in replies] == [200] * allowed + [429]
    assert replies[-1].json["error"]["message"].startswith("Too many")
    assert server.request("POST", path, body, headers=newcomer()).status == 200


def test_guessing_codes_stops_even_a_right_guess_but_not_a_player(family):
    server, guesser = family.server, newcomer()
    code, token = table(server)
    assert "no such table" in turned_away(server, "2222222222", headers=guesser)
    assert server.request("GET", "tables/3333333333/sheet", headers=guesser).status == 404
    assert server.request("DELETE", "tables/4444444444", headers=guesser).status == 404
    for guess in ("5555555555", code):
        assert "wrong table links" in turned_away(server, guess, headers=guesser)
        assert server.request("GET", f"tables/{guess}/sheet", headers=guesser).status == 429
        assert server.request("DELETE", f"tables/{guess}", headers=guesser).status == 429
    assert family.join(code, token, additional_headers=guesser).state["you"] == 0


def test_watchers_cannot_crowd_out_a_player(family):
    code, token = table(family.server)
    for _ in range(2):
        family.join(code, additional_headers=newcomer())
    assert "2 watchers" in turned_away(family.server, code)
    assert family.join(code, token, additional_headers=newcomer()).state["you"] == 0


def test_one_tab_too_many_closes_the_oldest(family):
    seat, headers = table(family.server), newcomer()
    oldest, *_, newest = (family.join(*seat, additional_headers=headers) for _ in range(4))
    assert "too many other tabs" in oldest.reply()["message"]
    newest.do("start", level="easy")


def test_an_address_holds_only_so_many_sockets(family):
    headers = newcomer()
    for _ in range(8):
        family.join(*table(family.server), additional_headers=headers)
    assert "Too many connections" in turned_away(family.server, *table(family.server), headers)


def test_long_and_frequent_messages_are_refused(family):
    ada = family.join(*table(family.server), additional_headers=newcomer())
    assert "at most 8192 bytes" in ada.send("chat", text="x" * 9000)["message"]
    assert [refusal(ada.send("chat", text="Hi")) for _ in range(4)] == [None] * 3 + ["limit"]
    for _ in range(996):
        ada.socket.send('{"type": "ping", "id": ""}')
    assert [refusal(ada.reply()) for _ in range(996)] == [None] * 995 + ["limit"]

    ben = family.join(*table(family.server), additional_headers=newcomer())
    with pytest.raises(ConnectionClosed, match="1009"):
        ben.send("chat", text="x" * 70_000)


def test_a_large_body_is_refused(server):
    reply = server.request("POST", "tables", b" " * (2**20 + 1), headers=newcomer())
    assert reply.error == (413, "limit")


SMALL_BUFFERS = """
import socket
from rookhouse.protocol import limits
from rookhouse.web import addresses, serving
limits.UNSENT_FRAMES, limits.TABLES_IN_MEMORY = 20, 1
serving.PING_AFTER = serving.PONG_PATIENCE = 1000
listen = addresses.listen
def small(*args, **options):
    listener = listen(*args, **options)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    return listener
addresses.listen = small
"""


def test_a_reader_that_stalls_holds_up_nobody_and_is_cut_off(tmp_path):
    with Server(tmp_path, prelude=SMALL_BUFFERS) as server, Family(server) as family:
        ada, ben = family.gather(2, dealt())
        narrow = socket.socket()
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        stalled = family.join(ben.code, ben.token, sock=narrow, max_queue=1)
        for number in range(300):
            ada.do("rename", name=f"Ada {number}")
        assert ben.sync().table["seats"][0]["name"] == "Ada 299"
        assert "too far behind" in stalled.reply()["message"]
        assert len(stalled.frames) < 300
        assert family.again(stalled).table["seats"][0]["name"] == "Ada 299"

        # A table that is in use is never put out of memory to make room.
        assert "all the tables" in turned_away(server, *server.open_table(start=False))
