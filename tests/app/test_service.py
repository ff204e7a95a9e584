"""The app's Python, run natively with a dictionary for the browser's storage."""

import asyncio
import base64
import json
import re
import shutil
import zlib
from pathlib import Path
from random import Random

import pytest

from rookhouse.app import coach, database
from rookhouse.app.runner import InlineRunner
from rookhouse.app.service import App
from rookhouse.protocol.errors import RefusedError
from rookhouse.rules import preset
from rookhouse.store import migrations
from rookhouse.store.backup import back_up, restore
from rookhouse.store.folder import DataFolder
from rookhouse.tables.bot_turns import budget_for
from rookhouse.web import api
from tests.server import NO_EXPERT, Server

FORMATS = Path(__file__).parents[1] / "formats"
TABLE = {"rules": "alabama", "level": "easy", "speed": "instant", "start": True}
#: What the app refuses. A new route of the server's is served, or is named here.
FOR_OTHERS = r"POST /door.*|POST /qr|GET /invitations/\{code\}|POST /rooms|\w+ /rooms/\{room\}.*"


class Tab:
    """A `Browser`, and the page in it."""

    def __init__(self, blocks=()):
        self.blocks, self.fault, self.disk = dict(blocks), "", asyncio.Lock()
        self.heard = {}
        self.app = App(self, b"".join(block for _, block in sorted(self.blocks.items())))

    def post(self, message, body=b""):
        message = json.loads(message)
        self.heard[message["id"]].put_nowait(message | {"body": body})

    async def store(self, size, numbers, blocks):
        async with self.disk:
            if not self.fault:
                self.written = json.loads(numbers)
                for place, number in enumerate(self.written):
                    self.blocks[number] = blocks[place * database.BLOCK :][: database.BLOCK]
                self.blocks = {n: b for n, b in self.blocks.items() if n * database.BLOCK < size}
            return self.fault

    async def coach(self, job, progress):
        return coach.work(job, progress)

    def send(self, body=b"", **message):
        self.heard.setdefault(message.setdefault("id", len(self.heard)), asyncio.Queue())
        self.app.receive(json.dumps(message), body)
        return message["id"]

    async def request(self, method, path, body=b"", **more):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        number = self.send(body, type="request", method=method, path=f"/{path}", **more)
        return await self.heard[number].get()

    async def json(self, *request, **more):
        return json.loads((await self.request(*request, **more))["body"])

    async def sit(self, code, token):
        """Returns the state at the seat's next turn."""
        self.socket = self.send(type="open", path=f"/tables/{code}/socket")
        self.say("hello", token=token)
        while not (state := await self.next("state"))["view"]["legal"]:
            pass
        return state

    def say(self, kind, **fields):
        self.send(type="frame", id=self.socket, text=json.dumps({"type": kind, **fields}))

    def act(self, state):
        self.say("act", id="1", version=state["version"], actions=state["view"]["legal"][:1])

    async def next(self, *kinds):
        while True:
            frame = json.loads((await self.heard[self.socket].get())["text"])
            if frame["type"] in kinds:
                return frame


def run(work):
    async def to_the_end():
        result = await asyncio.wait_for(work, 60)
        # A socket that ends starts a task of its own.
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others)
        return result

    return asyncio.run(to_the_end())


def test_each_route_of_the_server_is_served_or_refused_on_purpose():
    app = Tab().app
    routes = [route for router in api.ROUTERS for route in router.routes]
    assert len(routes) > 50
    for route in routes:
        for method in getattr(route, "methods", ["SOCKET"]):
            address = re.sub(r"\{\w+\}", "1", route.path)
            if re.fullmatch(FOR_OTHERS, f"{method} {route.path}"):
                with pytest.raises(RefusedError, match="needs a server"):
                    app.find(method, address)
            else:
                assert app.find(method, address)[0].path == route.path


def test_it_answers_as_the_server_does_and_their_backups_go_both_ways(tmp_path):
    (data := tmp_path / "data").mkdir()
    shutil.copy(FORMATS / f"database-{migrations.FORMAT}.db", data / "rookhouse.db")

    async def compare(tab, server):
        games = server.request("POST", "my-games", {}).json
        done = next(game["code"] for game in games if game["status"] == "finished")
        gets = ["rules", "rules/questions", "rules/rook13", "rules/none", "pad-rules/six-hand"]
        gets += ["stats", "rooms", "advice/deck?rules=dixie", "advice/deck", "nothing"]
        ends = ["record", "sheet", "hands/0", "hands/0?you=1", "hands/0/steps", "hands/x"]
        gets += [f"tables/{done}/{end}" for end in [*ends, "hands/0?you=me", "hands/999/review"]]
        requests = [("GET", path, b"") for path in [*gets, "tables/nosuchcode/sheet"]]
        requests += [
            ("POST", "my-games", {"tokens": {done: "ada's token"}}),
            ("POST", "my-pads", {}),
            ("POST", "tables", {"rules": 7}),
            ("POST", "tables", b"[NaN"),
            ("POST", "rules/export", {"rules": {"extends": "alabama", "target": -1}}),
            ("POST", "rules/import", 'extends = "dixie"\nname = "Zoë"'.encode("utf-16")),
            ("POST", "records/import", (FORMATS / "record-1.json").read_bytes()),
            ("POST", "seen-hand", {"rules": "alabama"}),
        ]
        for request in requests:
            theirs, ours = server.request(*request), await tab.request(*request)
            assert (ours["status"], json.loads(ours["body"])) == (theirs.status, theirs.json)

    async def both_ways():
        tab = Tab()
        with Server(data, prelude=NO_EXPERT) as server:
            count, file = back_up(DataFolder(data), tmp_path / "from-server.db")
            assert await tab.json("POST", "app/restore", file.read_bytes()) == {"games": count}
            await compare(tab := Tab(tab.blocks), server)
        _, other = (room["code"] for room in (await tab.json("GET", "rooms"))["rooms"])
        assert "The Lees' rules" in str(await tab.json("GET", "rules", room=other))

        made = await tab.json("POST", "tables", TABLE)
        state = await tab.sit(**made)
        file.write_bytes((await tab.request("GET", "app/backup"))["body"])
        assert restore(DataFolder(tmp_path / "new"), file)[0] == count + 1
        with Server(tmp_path / "new", prelude=NO_EXPERT) as server, server.join(**made) as ada:
            assert ada.view == state["view"]
            ada.act(ada.view["legal"][0])

    run(both_ways())


@pytest.mark.parametrize("number", range(1, migrations.FORMAT + 1))
def test_a_backup_of_each_format_is_played_on(number):
    async def play():
        tab = Tab()
        await tab.json("POST", "app/restore", (FORMATS / f"database-{number}.db").read_bytes())
        games = await tab.json("POST", "my-games", {})
        [code] = [game["code"] for game in games if game["status"] == "playing"]
        tab.act(await tab.sit(code, "ada's token"))
        return await tab.next("ok", "error")

    assert run(play())["type"] == "ok"


def test_a_bad_backup_changes_nothing():
    good = (FORMATS / "database-2.db").read_bytes()
    files = {
        b"": "not a Rookhouse backup",
        b"PK a zip": "not a Rookhouse backup",
        good[: len(good) // 2]: "damaged",
        good[:4096] + bytes(8192) + good[12288:]: "damaged",
        good[:60] + (999).to_bytes(4) + good[64:]: "newer Rookhouse",
        good[:68] + b"Else" + good[72:]: "not a Rookhouse database",
        good + bytes(database.BACKUP_BYTES): "at most 50 MB",
    }

    async def try_each():
        tab = Tab()
        await tab.json("POST", "tables", TABLE)
        before = await tab.json("POST", "my-games", {})
        for file, words in files.items():
            assert words in (await tab.json("POST", "app/restore", file))["error"]["message"]
        tab.fault = "full"
        assert "is full" in (await tab.json("POST", "app/restore", good))["error"]["message"]
        for same in (tab, Tab(tab.blocks)):
            assert await same.json("POST", "my-games", {}) == before

    run(try_each())


def test_a_move_is_stored_before_it_is_shown_and_undone_if_it_cannot_be():
    async def play():
        tab = Tab()
        made = await tab.json("POST", "tables", TABLE)
        state = await tab.sit(**made)
        before = (await tab.request("GET", "app/backup"))["body"]

        tab.fault = "full"
        tab.act(state)
        refusal = await tab.next("state", "ok", "error")
        assert (refusal["code"], "storage is full" in refusal["message"]) == ("storage", True)
        assert (await tab.request("GET", "app/backup"))["body"] == before

        tab.fault = ""
        async with tab.disk:
            tab.act(state)
            await asyncio.sleep(0.05)
            listing = asyncio.ensure_future(tab.json("POST", "my-games", {}))
            await asyncio.sleep(0.05)
            assert tab.heard[tab.socket].empty()
            assert not listing.done()
        while not (after := await tab.next("state"))["view"]["legal"]:
            pass
        assert len(tab.written) < len(tab.blocks) / 2
        assert (await Tab(tab.blocks).sit(**made))["view"] == after["view"] != state["view"]

    run(play())


@pytest.mark.parametrize(("seconds", "least", "most"), [(0.3, 1, 1), (2.5, 0.2, 0.36)])
def test_a_slow_device_searches_less_and_a_quick_one_does_not(seconds, least, most):
    now, whole = [0.0], budget_for("normal", 1)
    runner = InlineRunner(lambda: now[0])

    async def search(asleep=0):
        share = budget_for("normal", 1 / runner.cores) / whole
        await runner.run(lambda: now.append(now.pop() + seconds * share + asleep))
        runner.searched(0.9)
        return share

    shares = [run(search(asleep)) for asleep in (0, 0, 0, 600, 0, 0)]
    assert all(least <= share <= most for share in shares[2:])


@pytest.mark.parametrize(("paced", "cores"), [(True, 0.252), (False, 1)])
def test_a_slow_device_knows_it_before_its_first_search(paced, cores):
    runner = InlineRunner(iter([0, 0.25]).__next__)
    for _ in range(2):
        assert run(runner.prepare_expert(preset("alabama"), paced))
        assert runner.cores == pytest.approx(cores)


def test_a_link_carries_its_text_whole_or_says_what_is_wrong():
    async def links():
        tab = Tab()

        async def through(way, text):
            answer = await tab.json("POST", f"links/{way}", {"text": text})
            return answer.get("text") or answer["error"]["message"]

        text = (FORMATS / "record-1.json").read_text("utf-8") + "Zoë ♣"
        packed = await through("pack", text)
        assert re.fullmatch(r"\w[\w-]+[a-z]", packed, re.ASCII)
        assert await through("unpack", packed) == text
        kept = (FORMATS / "link-1.txt").read_text("utf-8").strip()
        assert await through("unpack", kept) == (FORMATS / "rules-1.toml").read_text("utf-8")

        changed = packed[:40] + "AB"[packed[40] == "A"] + packed[41:]
        for damaged in ("", packed[:-1], packed[:100] + "z", changed, packed + "AAAAz", "1ëz"):
            assert "cut short" in await through("unpack", damaged)
        assert "newer Rookhouse" in await through("unpack", "2" + packed[1:])
        swelling = base64.urlsafe_b64encode(zlib.compress(bytes(5_000_000))).decode().rstrip("=")
        for way, big in [
            ("unpack", f"1{swelling}z"),
            ("unpack", "1" + "A" * 9000),
            ("pack", "a" * 70_000),
            ("pack", Random(0).randbytes(9000).hex()),
        ]:
            assert "too much for a link" in await through(way, big)

    run(links())
