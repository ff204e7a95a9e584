"""A scorekeeper who uses the API, and followers on its socket."""

import itertools
import json
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.pad.outcomes import NAMES
from tests.server import PATIENCE

_IDS = itertools.count()


def played(bid=100, took=120, bidder=0, **more):
    return {"kind": "played", "bidder": bidder, "bid": bid, "counters": [took, None]} | more


class Keeper:
    def __init__(self, server, *rows, rules="alabama", names=NAMES[:4], headers=None, **start):
        body = {"rules": rules, "names": names, **start}
        reply = server.request("POST", "pads", body, headers=headers)
        assert reply.status == 200, reply.body
        self.server, self.code, self.token = server, reply.json["code"], reply.json["token"]
        self.path = f"pads/{self.code}"
        for row in rows:
            self.do("add", row=row)

    @property
    def sheet(self):
        return self.server.request("GET", self.path).json

    def change(self, kind, **fields):
        """A new change to the sheet as it stands."""
        return {"id": str(next(_IDS)), "version": self.sheet["version"], "type": kind} | fields

    def send(self, change, **options):
        options = {"token": self.token} | options
        return self.server.request("POST", f"{self.path}/changes", change, **options)

    def do(self, kind, **fields):
        reply = self.send(self.change(kind, **fields))
        assert reply.status == 200, reply.body
        return reply.json

    @contextmanager
    def followed(self, token=None, **options):
        """Gives a function that reads the next frame, after sending a message if given one."""
        address = f"ws://127.0.0.1:{self.server.port}/api/v1/{self.path}/socket"
        with connect(address, proxy=None, open_timeout=PATIENCE, **options) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}))

            def frame(message=None):
                if message is not None:
                    socket.send(json.dumps(message))
                return json.loads(socket.recv(PATIENCE))

            yield frame
