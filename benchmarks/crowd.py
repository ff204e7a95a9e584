"""Tables of four sockets that play legal cards, for the load and crash benchmarks.

The client is bare so that it leaves the processor to the server: it frames its own messages, and
parses only the state of the seat to move.
"""

import asyncio
import json
import re

_VERSION = re.compile(rb'\{"type":"state","version":(\d+)')
_UPGRADE = (
    "GET /api/v1/tables/{}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_TEXT, _PING, _PONG = 1, 9, 10


def sensible(legal, rng):
    """The lowest bid to open, a pass after that, and otherwise anything."""
    if "pass" not in legal:
        return rng.choice(legal)
    return "bid 100" if "bid 100" in legal else "pass"


class Seat(asyncio.Protocol):
    """One socket."""

    def __init__(self, table, token):
        self.table, self.token = table, token
        self.version, self.state = 0, b""
        self._unread, self._upgraded = b"", False

    def connection_made(self, transport):
        self.transport = transport
        transport.write(_UPGRADE.format(self.table.code).encode())

    def connection_lost(self, error):
        if self in self.table.seats:
            self.table.fail(ConnectionError("A socket closed"))

    def send(self, message):
        self._frame(_TEXT, json.dumps(message).encode())

    def data_received(self, data):
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            self._upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.send({"type": "hello", "token": self.token, "events": True})
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] & 15 == _TEXT:
                self._hear(data[start:end])
            elif data[0] & 15 == _PING:
                self._frame(_PONG, data[start:end])
            data = data[end:]
        self._unread = data

    def _hear(self, frame):
        if state := _VERSION.match(frame):
            self.version, self.state = int(state[1]), frame
        elif frame.startswith(b'{"type":"ok"'):
            self.table.answered = True
        elif frame.startswith(b'{"type":"token"') and not self.token:
            self.token = json.loads(frame)["token"]
        elif frame.startswith(b'{"type":"error"'):
            self.table.fail(RuntimeError(frame.decode()))
        self.table.look()

    def _frame(self, kind, payload):
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 | kind]) + length + bytes(4) + payload)  # A mask of zeros.


class Table:
    """Four people at a table of a server on loopback."""

    def __init__(self, server, rng):
        self.server, self.rng = server, rng
        self.seats = []
        self.answered = True
        self._wanted, self._done, self._failure, self._sent = 0, None, None, 0

    async def open(self, devices=None, **options):
        """Open the table, seat everyone, and deal. `devices` are four members' tokens."""
        if devices:
            options["headers"] = {"Authorization": f"Bearer {devices[0]}"}
        self.code, token = await asyncio.to_thread(self.server.open_table, start=False, **options)
        await self.connect(devices or [token, None, None, None])
        for number in (1, 2, 3):
            await self._ask(
                self.seats[number], {"type": "sit", "seat": number, "name": str(number)}
            )
        await self._ask(self.seats[0], {"type": "start"}, self.version + 1)
        return self

    async def connect(self, tokens):
        """Open the sockets, and wait for each one's state."""
        self.close()
        self.seats = [Seat(self, token) for token in tokens]
        self.answered, self._failure = True, None
        for seat in self.seats:
            await asyncio.get_running_loop().create_connection(
                lambda seat=seat: seat, "127.0.0.1", self.server.port
            )
        await self._reach(1)

    def close(self):
        seats, self.seats = self.seats, []
        for seat in seats:
            seat.transport.abort()

    @property
    def version(self):
        """The latest that any seat has heard."""
        return max(seat.version for seat in self.seats)

    def choose(self):
        """The seat to move and its action, which is None for dealing the next hand."""
        for seat in self.seats:
            if b'"legal":["' in seat.state:
                return seat, sensible(json.loads(seat.state)["view"]["legal"], self.rng)
        return self.seats[0], None

    async def move(self, seat, action):
        """Make a move, and wait for its answer and for all four seats to have its state."""
        message = {"type": "act", "actions": [action]} if action else {"type": "next"}
        await self._ask(seat, message | {"version": self.version}, self.version + 1)

    def look(self):
        heard = self.answered and all(seat.version >= self._wanted for seat in self.seats)
        if heard and self._done and not self._done.done():
            self._done.set_result(None)

    def fail(self, error):
        self._failure = error
        if self._done and not self._done.done():
            self._done.set_result(None)

    async def _ask(self, seat, message, version=0):
        self._sent += 1
        self.answered = False
        if not self._failure:
            seat.send(message | {"id": str(self._sent)})
        await self._reach(version)

    async def _reach(self, version):
        self._wanted, self._done = version, asyncio.get_running_loop().create_future()
        self.look()
        if not self._failure:
            await self._done
        if self._failure:
            raise self._failure
