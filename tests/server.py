"""The real server in a process of its own, and a small client for it."""

import http.client
import itertools
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60
#: A prelude for a server that seats no expert, which then need not load one.
NO_EXPERT = "from rookhouse.bots import warming\nwarming.start = lambda: None\n"
# Each process has its own order, so that two seldom want one port.
_PORTS = itertools.cycle(Random().sample(range(12_000, 32_000), 20_000))


def free_port():
    """One that nothing is likely to take before it is used: systems hand out only higher ones."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        """The status and the error's code."""
        return self.status, self.json["error"]["code"]


class Server:
    """`rookhouse serve` on a free loopback port, which it keeps when started again.

    `prelude` is Python to run in the server first, to shorten a wait or lower a limit.
    """

    def __init__(self, data_dir, *extra_args, env=None, prelude=None, python=sys.executable):
        self.data = Path(data_dir)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._args = [str(arg) for arg in extra_args]
        self._env = env or {}
        self._program = [python, "-m", "rookhouse"]
        if prelude:
            self._program = [python, "-c", f"{prelude}\nfrom rookhouse.cli import main\nmain()"]
        self._scratch = tempfile.TemporaryDirectory()
        self._log = Path(self._scratch.name) / "output.txt"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self._scratch.cleanup()

    @property
    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text("utf-8", "replace")

    def start(self):
        """Start it, and wait until it answers."""
        command = [*self._program, "serve", "--no-browser"]
        command += ["--port", str(self.port), "--data", str(self.data), *self._args]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | {"PYTHONUTF8": "1"} | self._env,
            )
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                if self.request("GET", "/healthz").status == 200:
                    return self
            except OSError:
                time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def kill(self):
        """End it with no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask it to stop."""
        if self.process and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(15)
            except subprocess.TimeoutExpired:
                self.kill()

    def request(self, method, path, body=None, token=None, headers=None):
        """One request. A path that does not start with a slash is under /api/v1/."""
        headers = dict(headers or {})
        if token:
            headers["Authorization"] = f"Bearer {token}"
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path if path[0] == "/" else f"/api/v1/{path}", body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def open_table(self, headers=None, **options):
        """Open a table, by default of alabama against instant bots. Returns its code and token."""
        body = {"rules": "alabama", "start": True, "speed": "instant"} | options
        reply = self.request("POST", "tables", body, headers=headers)
        assert reply.status == 200, reply.body
        return reply.json["code"], reply.json["token"]

    def join(self, code, token=None, **options):
        """A client at a table, with its first state."""
        client = Client(self.url, code, token, **options)
        client.until(lambda: client.state)
        return client


class Client:
    """One socket. It reads only while it waits, and keeps every frame in `frames`."""

    _ids = itertools.count()

    def __init__(self, url, code, token=None, events=True, kind="tables", **options):
        self.code, self.token = code, token
        self.frames = []
        self.state = None
        address = f"{url.replace('http', 'ws', 1)}/api/v1/{kind}/{code}/socket"
        options = {"proxy": None, "max_queue": None, "ping_interval": None} | options
        self._open = ExitStack()
        self.socket = self._open.enter_context(connect(address, open_timeout=PATIENCE, **options))
        with suppress(ConnectionClosed):  # Turned away already: the reason can still be read.
            asking = {"events": True} if events else {}
            self.socket.send(json.dumps({"type": "hello", "token": token, **asking}))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    @property
    def view(self):
        return self.state["view"]

    @property
    def table(self):
        return self.state["table"]

    @property
    def notices(self):
        return [frame["text"] for frame in self.frames if frame["type"] == "notice"]

    def receive(self):
        """The next frame."""
        frame = json.loads(self.socket.recv(PATIENCE))
        self.frames.append(frame)
        if frame["type"] == "state":
            self.state = frame
        elif frame["type"] == "token":
            self.token = frame["token"]
        return frame

    def until(self, condition):
        """Read until something is true."""
        while not condition():
            self.receive()

    def reply(self):
        """The next ok or error."""
        while (frame := self.receive())["type"] not in ("ok", "error"):
            pass
        return frame

    def send(self, kind, **fields):
        """Send a message and return its ok or error. A move gets the latest version seen."""
        if kind in ("act", "next", "claim"):
            fields.setdefault("version", self.state["version"])
        self.socket.send(json.dumps({"type": kind, "id": str(next(self._ids))} | fields))
        return self.reply()

    def do(self, kind, **fields):
        """Send a message that must be obeyed."""
        reply = self.send(kind, **fields)
        assert reply["type"] == "ok", reply

    def sync(self):
        """Read all that the server has sent so far, and return the client."""
        self.do("ping")
        return self

    def act(self, *actions):
        self.do("act", actions=actions)

    def wait_for_turn(self):
        """Wait for this seat's turn or the hand's end, and return the legal actions."""
        self.until(lambda: self.view and (self.view["legal"] or self.view["turn"] is None))
        return self.view["legal"]
