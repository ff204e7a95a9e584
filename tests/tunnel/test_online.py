"""`rookhouse serve --online`, through each stand-in and its real TLS proxy."""

import signal
import sys
from urllib.parse import urlsplit

import pytest
from typer.testing import CliRunner

from rookhouse.cli import app
from tests.families.people import secrets_of
from tests.proxies import Visitor
from tests.server import NO_EXPERT, Server
from tests.tables.family import play_hand_with_bots
from tests.tunnel.stand_ins import StandIn, all_end, eventually, links
from tests.web.test_serve import listening_on, squares_in, squares_of

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has all of 127/8")
TABLE = {"rules": "alabama", "level": "easy", "speed": "instant", "start": True}
ADDRESS_HEADERS = ("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP", "True-Client-IP")


class Online:
    def __init__(self, server, stand_in):
        self.server, self.stand_in = server, stand_in

    @property
    def link(self):
        return links(self.server)[-1]

    def visitor(self, home="127.0.0.1"):
        name = urlsplit(self.link).hostname
        return Visitor(name, self.stand_in.port, self.stand_in.folder, home)

    def join(self, visitor, name, **headers):
        body = secrets_of(self.link) | {"name": name}
        return visitor.request("POST", "/api/v1/door/join", body, **headers)


@pytest.fixture(scope="module", params=["tailscale", "cloudflared"])
def shared(request, tmp_path_factory):
    stand_in = StandIn(tmp_path_factory.mktemp("tunnel"), request.param, proxy=True)
    prelude = NO_EXPERT + "from rookhouse.tunnel import watch\nwatch.FIRST_PAUSE = 0"
    with Server(stand_in.folder / "data", "--online", env=stand_in.env, prelude=prelude) as server:
        yield Online(server, stand_in)
        assert "Traceback" not in server.output


@pytest.fixture
def online(shared):
    if shared.server.process.poll() is not None:
        shared.server.start()
    return shared


def test_it_prints_one_link_and_says_who_carries_it(online):
    link, output = online.link, online.server.output
    firm = {"tailscale": "Tailscale", "cloudflared": "Cloudflare"}[online.stand_in.name]
    assert f"{firm} carries the traffic" in output
    assert eventually(lambda: f"let people in, open {online.server.url}/r/" in online.server.output)
    assert squares_in(output.split("Press Ctrl+C")[0]) == squares_of(links(online.server)[0])
    assert listening_on(online.server) == {"127.0.0.1"}
    assert link in CliRunner().invoke(app, ["rooms", "--data", str(online.server.data)]).stdout


def test_someone_joins_by_the_link_and_plays(online):
    ada = online.visitor()
    cookie = online.join(ada, "Ada").headers["set-cookie"]
    assert "Secure" in cookie
    cookie = cookie.partition(";")[0]
    code, token = ada.request("POST", "/api/v1/tables", TABLE, Cookie=cookie).json.values()
    with ada.socket(code, token, additional_headers={"Cookie": cookie}) as client:
        client.until(lambda: client.state)
        play_hand_with_bots(client)
    assert len(online.server.request("GET", f"tables/{code}/record").json["hands"]) == 1


@pytest.mark.parametrize("host", [None, "localhost", "127.0.0.1"])
def test_a_stranger_opens_nothing_and_never_passes_for_the_keyboard(online, host):
    code, _ = online.server.open_table(start=False)
    stranger, disguise = online.visitor(), dict.fromkeys(ADDRESS_HEADERS, "127.0.0.1")
    disguise |= {"Host": f"{host}:{online.server.port}"} if host else {}
    assert stranger.request("GET", "/", **disguise).status == 200
    for method, path, body in [
        ("POST", "tables", TABLE),
        ("POST", "rooms", {"name": "Mine"}),
        ("GET", "rooms/first", None),
        ("GET", "stats", None),
        ("DELETE", f"tables/{code}", None),
    ]:
        assert stranger.request(method, f"/api/v1/{path}", body, **disguise).status == 403, path
    with stranger.socket(code, None) as client:
        assert client.receive()["code"] == "closed"
    assert online.server.request("GET", "rooms/first").json["keeper"]


def test_the_tunnels_port_is_not_the_keyboard_even_with_no_header_at_all(online, monkeypatch):
    assert online.server.request("GET", "rooms/first").status == 200
    monkeypatch.setattr(online.server, "port", urlsplit(online.stand_in.runs[-1]["target"]).port)
    assert online.server.request("GET", "rooms/first").error == (403, "closed")


@linux_only
def test_limits_count_by_the_real_caller(online):
    def guess(visitor, number):
        made_up = dict.fromkeys(ADDRESS_HEADERS, f"203.0.113.{number}")
        body = {"join": "guess", "name": "Eve"}
        return visitor.request("POST", "/api/v1/door/join", body, **made_up).status

    eve = online.visitor("127.0.0.2")
    statuses = [guess(eve, number) for number in range(50)]
    assert (statuses[0], 429 in statuses) == (403, True)
    framed = dict.fromkeys(ADDRESS_HEADERS, "127.0.0.2")
    assert online.join(online.visitor("127.0.0.3"), "Ben", **framed).status == 200


def test_plain_http_is_sent_to_https(online):
    reply = online.visitor().request("GET", "//t/x?a=b", plain_port=online.stand_in.plain_port)
    secure = online.link.partition("/r/")[0]
    assert (reply.status, reply.headers["location"]) == (308, f"{secure}/t/x?a=b")


def test_a_tunnel_that_dies_is_opened_again_and_a_new_link_printed(online):
    server, link, old = online.server, online.link, online.visitor()
    printed = len(links(server))
    online.stand_in.processes[0].kill()
    if online.stand_in.name == "tailscale":
        eventually(lambda: "open again, with the same link" in server.output)
    else:
        new = links(server, printed + 1)[-1]
        assert (new != link, secrets_of(new)) == (True, secrets_of(link))
        assert old.request("GET", "/api/v1/info").error == (403, "forbidden")
    assert online.link.startswith(online.visitor().request("GET", "/api/v1/info").json["share_url"])


@linux_only
def test_the_tunnel_closes_when_the_server_is_stopped_or_killed(online):
    tunnel = online.stand_in.processes
    assert [process.name() for process in tunnel[1:]] == ["nginx"]
    if online.stand_in.name == "tailscale":
        online.server.kill()
    else:
        online.server.stop()
        with pytest.raises(ConnectionRefusedError):
            online.visitor().connect()
    assert all_end(tunnel)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--online", "install one of these"),
        ("--tunnel tailscale", "goes with --online"),
        ("--online --tunnel cloudflare --public-url https://a.example", "not both"),
        ("--online --public-url http://a.example", "must start with https://"),
    ],
)
def test_what_cannot_work_is_refused_in_words(tmp_path, monkeypatch, options, why):
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    words = ["serve", "--port", "0", "--data", str(tmp_path), *options.split()]
    assert why in str(CliRunner().invoke(app, words).exception)
