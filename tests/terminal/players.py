"""People at a terminal, who know only what it shows them."""

import asyncio
import functools
import time
from contextlib import asynccontextmanager

from rookhouse.terminal.home import Wish
from rookhouse.terminal.plain import Plain
from rookhouse.terminal.screen.app import TableApp
from rookhouse.terminal.visit import at_home

PATIENCE = 30
NO_EXPERT = """
from rookhouse.bots import warming
warming.start, warming.is_warm = lambda: None, lambda patience=0: False
"""


def asynchronous(test):
    @functools.wraps(test)
    def run(*args, **options):
        return asyncio.run(test(*args, **options))

    return run


def home(folder, **wish):
    return at_home(folder, Wish(**{"level": "medium", "speed": "instant", "name": "Ada"} | wish))


def game_of(client):
    """The true game at a table in this process, to check the terminal against."""
    return client.line._table.game


async def until(condition, shown=str):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, shown()
        await asyncio.sleep(0.01)


class AtScreen:
    def __init__(self, pilot, client):
        self.pilot, self.client, self.table = pilot, client, pilot.app.table

    @property
    def text(self):
        strips = self.pilot.app.screen._compositor.render_strips()
        return "\n".join(strip.text for strip in strips)

    async def sees(self, words):
        await until(lambda: words in self.text, lambda: self.text)

    async def press(self, *keys):
        await self.pilot.press(*keys)

    async def click(self, spot, times=1):
        """Click the corner of a card or a button, which is all that an overlap leaves."""
        for picture in self.table.query("Picture"):
            if region := picture.canvas.spots.get(spot):
                corner = (region.x, region.y + region.height // 2)
                return await self.pilot.click(picture, corner, times=times)
        raise AssertionError(f"No {spot} to click in\n{self.text}")

    async def wait_for_turn(self):
        await until(lambda: self.table.picker.question.is_yours, lambda: self.text)

    async def decide(self, how):
        """Make one decision, and wait for the table to take it."""
        version = self.client.scene.state.version
        await how(self)
        await until(lambda: self.client.scene.state.version > version, lambda: self.text)


@asynccontextmanager
async def screen(stay, size=(80, 24)):
    async with stay as client, TableApp(client).run_test(size=size) as pilot:
        yield AtScreen(pilot, client)


class Listener:
    """Someone in plain mode."""

    def __init__(self, client):
        self.client, self.heard, self.read = client, [], 0
        self.lines = asyncio.Queue()
        self.task = asyncio.create_task(Plain(client, self.lines, self.heard.append, False).run())

    async def hears(self, *words):
        """The next line that has any of these words in it."""
        while True:
            await until(lambda: self.heard[self.read :], lambda: "\n".join(self.heard))
            self.read += 1
            if any(word in self.heard[self.read - 1] for word in words):
                return self.heard[self.read - 1]

    async def types(self, line, *words):
        self.lines.put_nowait(line)
        return await self.hears(*words or [""])


@asynccontextmanager
async def plain(stay):
    async with stay as client:
        listener = Listener(client)
        yield listener
        listener.lines.put_nowait(None)
        await listener.task
