import asyncio
import shutil
import ssl
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from rookhouse import RookError
from rookhouse.engine import Action
from rookhouse.terminal import client
from rookhouse.terminal.served import Link, ServedLine, read_link
from rookhouse.terminal.visit import at_server
from tests.server import Server
from tests.tables.family import Family, at_first_lead
from tests.terminal.players import NO_EXPERT, asynchronous, plain, screen

CODE = "k3v9qzw2mh"


@pytest.fixture
def family(server):
    with Family(server) as family:
        yield family


def joining(folder, server, code, token=None, **options):
    return at_server(folder, Link(server.url, code, token), **{"name": "Ben"} | options)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        (f"http://10.0.0.2:7665/t/{CODE}", Link("http://10.0.0.2:7665", CODE)),
        (f" <HTTPS://Rook.Example/t/{CODE.upper()}/?x=1> ", Link("https://rook.example", CODE)),
        (f"attic.local:7665/t/{CODE}.", Link("http://attic.local:7665", CODE)),
        (f"http://[::1]:7665/t/{CODE}#seat=a-B_c", Link("http://[::1]:7665", CODE, "a-B_c")),
    ],
)
def test_links_are_read_as_people_paste_them(text, link):
    assert read_link(text) == link


@pytest.mark.parametrize(
    "text", ["alabama", "", CODE, "http://x/t/short", f"ftp://x/t/{CODE}", f"x:99999/t/{CODE}"]
)
def test_what_is_no_link_is_refused(text):
    with pytest.raises(RookError, match="is not a table's link"):
        read_link(text)


def test_a_stored_seat_is_read_but_only_for_its_own_server(tmp_path):
    line = ServedLine(tmp_path, Link("http://attic.local:7665", CODE))
    shutil.copy(Path(__file__).parents[1] / "formats" / "terminal-seat-1.json", line._file)
    assert ServedLine(tmp_path, line.link).link.token == "an-example-token"
    assert ServedLine(tmp_path, Link("http://cellar.local:7665", CODE)).link.token is None
    line._file.write_text("[")
    assert ServedLine(tmp_path, line.link).link.token is None


@asynchronous
async def test_a_seat_is_taken_kept_and_lost_with_its_table(tmp_path, server, family):
    (host,) = family.gather(1, start=False)
    async with plain(joining(tmp_path, server, host.code)) as player:
        await player.hears("Waiting for Ada to start")
        host.sync().do("start")
        await player.hears("Hand 1.")
        held = await player.types("cards", "You hold")
    with pytest.raises(RookError, match="has been deleted"):  # noqa: PT012
        async with plain(joining(tmp_path, server, host.code)) as player:
            assert await player.types("cards", "You hold") == held
            server.request("DELETE", f"tables/{host.code}", token=host.token)
            await player.task
    with pytest.raises(RookError, match="no such table"):
        await joining(tmp_path, server, host.code).__aenter__()


@asynchronous
async def test_hints_follow_the_host_and_a_take_back_needs_a_yes(tmp_path, server, family):
    host, ben = family.gather(2, at_first_lead(), speed="slow")
    async with plain(joining(tmp_path, server, host.code, ben.token)) as player:
        host.sync().act(host.view["legal"][0])
        await player.hears("Your turn")
        assert "host" in await player.types("hint")
        host.do("settings", hints=True)
        await player.hears("hints on")
        await player.types("hint", "Hint: Play")
        host.do("take_back")
        await player.hears("Ada asks to take back a card")
        await player.types("Y", "Ada took back a card")
        assert host.sync().view["trick"]["cards"] == []
        assert "no hint to follow" in await player.types("ok")


@asynchronous
async def test_a_lost_seat_is_asked_for_from_the_menu(tmp_path, server, family):
    host, ben = family.gather(2)
    ben.close()
    async with screen(joining(tmp_path, server, host.code)) as player:
        await player.sees("Ben already has a seat")
        await player.press("m", "down", "enter")
        await player.sees("Waiting for the table")
        host.do("answer", request=host.sync().table["request"]["id"], agree=True)
        await player.sees("handed back")
        assert player.client.scene.view.cards == ben.view["cards"]


@asynchronous
async def test_names_and_chat_are_text_and_a_half_made_choice_stays(tmp_path, server, family):
    name, chat = "[b]\u4e2d[/x]", "[link=x]hi[/link] [@click=app.quit]"
    ben, host = family.gather(2, names=("Ben", name))
    async with screen(joining(tmp_path, server, host.code, ben.token)) as player:
        await player.press("up", "up")
        host.do("chat", text=chat)
        await player.sees(f"{name} says: {chat}")
        family.again(host).close()
        assert name in player.text.split("\n")[5]
        await player.press("c", *"hi", "enter")
        await player.sees("Ben says: hi")
        await player.sees("Bid 110")
        for key in "ts":
            await player.press(key)
            await player.sees("Esc closes")
            assert name in "".join(player.text.split("\n")[6:])
            await player.press("escape")


@asynchronous
async def test_it_reconnects_and_passes_on_no_escapes_from_a_careless_server(tmp_path):
    careless = "from rookhouse.protocol import names\nnames._clean = lambda text, *_: text"
    with Server(tmp_path / "data", prelude=NO_EXPERT + careless) as server:
        # The host calls first, so no bot is racing to move before Ben sits down.
        code, _ = server.open_table(name="A\x1b]0;x\x07\x9b2J\u202eda\nB", level="easy", seat=0)
        async with plain(joining(tmp_path, server, code, seat=1)) as player:
            await player.hears("Waiting for A]0;x2Jda B.")
            await player.types("say \x1b[31mred", "Ben says: [31mred")
            server.kill()
            await player.hears("Reconnecting")
            assert "Not connected" in await player.types("say anyone?")
            await asyncio.to_thread(server.start)
            await player.hears("Connected again")
            await player.types("bot 1", "A bot is standing in")
            await player.hears("Your call", "Your turn")
            assert all(line.isprintable() for line in player.heard)


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can a test name the system's store")
@asynchronous
async def test_the_systems_certificates_are_trusted_and_no_others(
    tmp_path, server, family, monkeypatch
):
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    where = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*make.split(), *where], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    async def pipe(reader, writer):
        with closing(writer), suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)

    async def relay(reader, writer):
        answers, asks = await asyncio.open_connection("127.0.0.1", urlsplit(server.url).port)
        await asyncio.gather(pipe(reader, asks), pipe(answers, writer))

    (host,) = family.gather(1)
    monkeypatch.setenv("no_proxy", "*")
    # As on python.org's macOS build, Python's own way finds no certificates.
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    with closing(await asyncio.start_server(relay, "127.0.0.1", 0, ssl=tls)) as front:
        link = Link(f"https://127.0.0.1:{front.sockets[0].getsockname()[1]}", host.code, host.token)
        for attempt in (at_server(tmp_path, link).__aenter__, ServedLine(tmp_path, link).sheet):
            with pytest.raises(RookError, match="does not trust its certificate"):
                await attempt()
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        async with at_server(tmp_path, link) as guest:
            assert guest.scene.view.cards == host.sync().view["cards"]
            assert (await guest.sheet()).start == [0, 0, 0, 0]


@pytest.mark.parametrize("events", ["none", "unknown"])
@asynchronous
async def test_a_server_of_another_age_can_be_followed(
    tmp_path, server, family, monkeypatch, events
):
    def aged(frame, read=client.read_frame):
        message = read(frame)
        if events == "none":
            return {key: message[key] for key in message if key not in ("events", "fresh")}
        known = [event | {"mood": "merry"} for event in message.get("events", ())]
        return message | {"mood": "merry", "events": [{"kind": "toast_drunk"}, *known]}

    monkeypatch.setattr(client, "read_frame", aged)
    host, ben = family.gather(2, at_first_lead(), speed="slow")
    async with plain(joining(tmp_path, server, host.code, ben.token)) as player:
        lead = Action(host.sync().view["legal"][0])
        host.act(lead)
        await player.hears(f"Ada {'leads ' * (events != 'none')}the {lead.card.name}")
        await player.hears("Your turn")


def test_joining_a_rematch_keeps_the_token_that_its_seat_was_handed_back_with(tmp_path):
    rematch = Link("http://attic.local:7665", CODE)
    ServedLine(tmp_path, rematch).keep("the-newer-token")
    line = ServedLine(tmp_path, rematch._replace(code="2222222222", token="the-older-token"))
    line.move(CODE)
    assert line.link.token == ServedLine(tmp_path, rematch).link.token == "the-newer-token"
