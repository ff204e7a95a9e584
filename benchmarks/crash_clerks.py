"""The crash benchmark's load on rooms and score pads, with a list of what each was told."""

from contextlib import suppress
from http.client import HTTPException
from itertools import count

from rookhouse.protocol import limits


def ask(server, method, path, body=None, token=None):
    reply = server.request(method, path, body, token)
    assert reply.status == 200, reply.body
    return reply.json


def new_room(server, names):
    """A closed room's code, and its members' tokens."""
    room = ask(server, "POST", "rooms", {"name": "A family"})["code"]
    join = {"join": ask(server, "GET", f"rooms/{room}")["link"].partition("=")[2]}
    return room, [ask(server, "POST", "door/join", join | {"name": n})["token"] for n in names]


class Clerk:
    """Changes a list on the server, a step at a time, until the server is killed."""

    def __init__(self, server, counts):
        self.server, self.counts = server, counts
        self.numbers, self.steps = count(1), 0
        self.start()

    def work(self):
        with suppress(OSError, HTTPException):
            while not self.full():
                self.step()
                self.told = self.meant
                self.steps += 1

    def come_back(self):
        """The list must be as last told, or as the step in flight meant it to be."""
        stored = self.read()
        self.counts["lost"] += stored not in (self.told, self.meant)
        self.counts[self.what] += self.steps
        self.told = self.meant = stored
        self.steps = 0
        if self.full():
            self.start()


class Doorman(Clerk):
    """Two join, and the older of them is removed."""

    what = "joins and removals"

    def start(self):
        self.room, _ = new_room(self.server, ["Keeper"])
        self.told = self.meant = ["Keeper"]
        self.devices = {}

    def full(self):
        return len(self.told) >= limits.MEMBERS

    def step(self):
        page, number = ask(self.server, "GET", f"rooms/{self.room}"), next(self.numbers)
        if number % 3 == 0 and len(self.told) > 2:
            gone = page["members"][-2]
            self.meant = [name for name in self.told if name != gone["name"]]
            ask(self.server, "DELETE", f"rooms/{self.room}/members/{gone['id']}")
        else:
            body = {"join": page["link"].partition("=")[2], "name": f"Member {number:06}"}
            self.meant = [*self.told, body["name"]]
            self.devices[body["name"]] = ask(self.server, "POST", "door/join", body)["token"]

    def read(self):
        """Each token given since the last kill must work if, and only if, its member is there."""
        names = [each["name"] for each in ask(self.server, "GET", f"rooms/{self.room}")["members"]]
        for name, token in self.devices.items():
            you = (ask(self.server, "GET", "info", token=token)["room"] or {}).get("you")
            self.counts["changed"] += you != (name if name in names else None)
        self.devices = {}
        return names


class Scorekeeper(Clerk):
    """A member who adds numbered rows to a pad."""

    what = "pad rows"

    def start(self):
        _, [self.token] = new_room(self.server, ["A"])
        opening = {"rules": "alabama", "names": list("ABCD")}
        self.path = f"pads/{ask(self.server, 'POST', 'pads', opening, self.token)['code']}"
        self.told = self.meant = []

    def full(self):
        return len(self.told) >= limits.PAD_ROWS

    def step(self):
        note = str(next(self.numbers))
        self.meant = [*self.told, note]
        row = {"kind": "adjustment", "changes": [1, 0], "note": note}
        change = {"id": note, "version": len(self.meant), "type": "add", "row": row}
        ask(self.server, "POST", f"{self.path}/changes", change, self.token)

    def read(self):
        return [line["row"]["note"] for line in ask(self.server, "GET", self.path)["lines"]]
