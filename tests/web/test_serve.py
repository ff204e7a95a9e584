"""`rookhouse serve`, and sharing on a home network."""

import io
import socket
import struct
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest
import segno
from rich.console import Console
from rich.text import Text

from rookhouse import RookError
from rookhouse.cli.serve import _print_qr_code
from rookhouse.web import addresses
from rookhouse.web.settings import caller_of, check_public_url
from tests.server import PATIENCE, Server, free_port
from tests.tables.family import dealt


def listening_on(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {entry.laddr.ip for entry in sockets if entry.status == psutil.CONN_LISTEN}


NO_ARGUMENTS = """
import os, pathlib, signal, urllib.request, webbrowser
from rookhouse.cli import main
from rookhouse.store import folder
from rookhouse.web import addresses
addresses.DEFAULT_PORT = {port}
folder.user_data_path = lambda *_, **__: pathlib.Path("games").absolute()
def browse(url):
    try:
        print("The browser got", urllib.request.urlopen(url).status, "from", url)
    finally:
        signal.raise_signal(signal.SIGINT)
webbrowser.open = browse
os.environ.update(BROWSER="any", no_proxy="*")
main()
"""


def test_with_no_arguments_it_opens_the_browser_and_ctrl_c_ends_it_quietly(tmp_path):
    port = free_port()
    command = [sys.executable, "-c", NO_ARGUMENTS.format(port=port)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"The browser got 200 from http://127.0.0.1:{port}" in done.stdout
    assert f"Games are saved in {tmp_path / 'games'}" in done.stdout
    assert (tmp_path / "games" / "rookhouse.db").exists()


def test_share_listens_on_the_network_and_prints_its_qr_code(server):
    url = f"http://192.0.2.20:{server.port}"
    assert listening_on(server) == {"0.0.0.0"}
    assert server.request("GET", "info").json["share_url"] == url
    assert f"Others can join at {url}\n" in server.output
    assert f"try http://192.0.2.21:{server.port}" in server.output
    assert squares_in(server.output) == squares_of(url)


def squares_of(url):
    return [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=3)]


def squares_in(output):
    """Which squares are dark. Each must have a colour of its own, not the terminal's."""
    dark = {(0, 0, 0): True, (255, 255, 255): False}
    rows = []
    for line in map(Text.from_ansi, (line for line in output.splitlines() if "\x1b[" in line)):
        top, bottom = [], []
        for at, letter in enumerate(line.plain):
            style = line.get_style_at_offset(Console(), at)
            top.append(dark[(style.color if letter in "▀█" else style.bgcolor).get_truecolor()])
            bottom.append(dark[(style.color if letter in "▄█" else style.bgcolor).get_truecolor()])
        rows += [top[::2]] if output.isascii() else [top, bottom]
    return rows[: len(rows[0])]


def test_the_qr_code_needs_no_unicode_and_keeps_its_colours(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    _print_qr_code("http://192.0.2.20:7665")
    assert squares_in(sys.stdout.buffer.getvalue().decode()) == squares_of("http://192.0.2.20:7665")


# As on Windows: uvicorn would choose a loop that is not the selector, which is here made to fail,
# `select` has room for few sockets, and a connection that was reset makes `accept` raise.
LIKE_WINDOWS = """
import asyncio, selectors, socket
from uvicorn.loops import auto
from rookhouse.protocol import limits
auto.auto_loop_factory = lambda **_: 1 / 0
limits.CONNECTIONS = 20
class Narrow(selectors.SelectSelector):
    def select(self, timeout=None):
        assert len(self.get_map()) <= 32, "too many file descriptors in select()"
        return super().select(timeout)
selectors.DefaultSelector = Narrow
accept = socket.socket.accept
def strict(listener):
    connection, address = accept(listener)
    try:
        connection.getpeername()
    except OSError:
        print("A connection was reset", flush=True)
        raise ConnectionResetError from None
    return connection, address
socket.socket.accept = strict
"""


def test_neither_an_aborted_connection_nor_a_crowd_closes_the_door(tmp_path):
    with Server(tmp_path, prelude=LIKE_WINDOWS) as server:
        address, process = ("127.0.0.1", server.port), psutil.Process(server.process.pid)
        process.suspend()
        with socket.create_connection(address) as aborted:
            aborted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        process.resume()
        assert server.request("GET", "info").status == 200
        assert "A connection was reset" in server.output

        crowd = [socket.create_connection(address, PATIENCE) for _ in range(50)]
        assert crowd[-1].recv(1) == b""
        for one in crowd:
            with one, suppress(OSError):
                one.shutdown(socket.SHUT_WR)
                one.recv(1)
        assert server.request("GET", "info").status == 200


def test_the_lobby_gets_a_qr_code_as_an_image(server):
    one, other = (server.request("POST", "qr", {"text": text}) for text in ("one", "other"))
    assert one.headers["content-type"] == "image/svg+xml"
    assert one.body.startswith(b"<svg")
    assert one.body != other.body
    assert server.request("POST", "qr", {"text": "x" * 501}).error == (400, "bad_message")


def test_the_home_network_is_offered_before_virtual_ones():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("en5", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("Wi-Fi", "192.168.1.20"),
    ]
    expected = ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert addresses.likeliest_first(interfaces) == expected


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(RookError, match="another program is using it"):
            addresses.listen(port, everywhere=False)
        monkeypatch.setattr(addresses, "DEFAULT_PORT", port)
        with addresses.listen(None, everywhere=False) as listener:
            address, taken = listener.getsockname()
    assert (address, taken > port) == ("127.0.0.1", True)


def test_a_public_address_is_read_as_a_browser_would_write_it():
    assert check_public_url(" HTTPS://Rook.Example.org:443/ ") == "https://rook.example.org"
    for text in ("rook.example.org", "https://rook.example.org/rook", "https://", "http://[x"):
        with pytest.raises(RookError, match="cannot be the public address"):
            check_public_url(text)


def test_one_homes_ipv6_addresses_share_their_limits():
    assert caller_of("2001:db8::1") == caller_of("2001:db8::2") != caller_of("2001:db8:0:1::1")
    assert caller_of("::ffff:203.0.113.9") == "203.0.113.9"


def test_a_reload_does_not_cost_the_host_the_role(family):
    ada, ben = family.gather(2, dealt())
    ada.close()
    ben.until(lambda: ben.table["seats"][0]["away"])
    family.again(ada)
    assert (ben.sync().table["host"], ben.notices) == (0, [])
