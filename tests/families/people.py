"""Members of rooms, each calling from afar with a device's token."""

from urllib.parse import parse_qsl

from tests.server import Client
from tests.tables.family import AFAR

#: Every caller here has one address, which the real limits would soon stop.
NO_LIMITS = (
    "from rookhouse.protocol import limits\n"
    "limits.ENTRIES = limits.WRONG_CODES = limits.REQUESTS = limits.Rate(10**6, 1, '')\n"
)
ROW = {"kind": "played", "bidder": 0, "bid": 120, "counters": [135, None]}


def secrets_of(link):
    return dict(parse_qsl(link.partition("#")[2]))


class Someone:
    """A caller on another machine, with or without a device's token."""

    def __init__(self, server, token=None, room=None, member=None, name=None, knock=None):
        self.server, self.token, self.knock = server, token, knock
        self.room, self.id, self.name = room, member, name

    @property
    def headers(self):
        return AFAR | ({"Cookie": f"rookhouse-test={self.token}"} if self.token else {})

    def request(self, method, path, body=None, token=None, headers=None):
        """A path that starts with ~ is under this member's room."""
        path = path.replace("~", f"rooms/{self.room}")
        return self.server.request(method, path, body, token, self.headers | (headers or {}))

    def do(self, method, path, body=None, **options):
        reply = self.request(method, path, body, **options)
        assert reply.status == 200, reply.body
        return reply.json

    def page(self):
        return self.do("GET", "~")

    def socket(self, code, token=None, kind="tables"):
        return Client(self.server.url, code, token, kind=kind, additional_headers=self.headers)

    def at(self, code, token=None, kind="tables"):
        """A socket with its first state."""
        client = self.socket(code, token, kind)
        client.until(lambda: client.state)
        return client

    def open_table(self, **options):
        """Its code and the seat's token."""
        body = {"rules": "alabama", "level": "easy", "speed": "instant"} | options
        return tuple(self.do("POST", "tables", body).values())

    def open_pad(self, names):
        """A pad with one hand on it: its code and token."""
        code, token = self.do("POST", "pads", {"rules": "alabama", "names": names}).values()
        assert self.write(code, token).status == 200
        return code, token

    def write(self, code, token=None):
        version = self.do("GET", f"pads/{code}")["version"]
        change = {"id": str(version), "version": version, "type": "add", "row": ROW}
        return self.request("POST", f"pads/{code}/changes", change, token)

    def statistics(self):
        return {row["name"]: row for row in self.do("GET", "stats")}


def enter(server, way, link, **fields):
    """A new device that has used one of the door's routes."""
    return Someone(server, **Someone(server).do("POST", f"door/{way}", secrets_of(link) | fields))


def link_of(server, room):
    return server.request("GET", f"rooms/{room}").json["link"]


def gather(server, *names, room=None):
    """Members of a room, by default a new one. The first is its keeper."""
    room = room or server.request("POST", "rooms", {"name": f"{names[0]}'s"}).json["code"]
    link = link_of(server, room)
    members = [enter(server, "join", link, name=name) for name in names]
    server.request("PATCH", f"rooms/{room}/members/{members[0].id}", {"keeper": True})
    return members
