"""Tables with no threads, and with a clock that never waits."""

import asyncio
import json
from concurrent.futures import Executor, Future
from contextlib import nullcontext

from rookhouse.protocol.guest import Guest
from rookhouse.store.database import Database
from rookhouse.tables.handlers import answer
from rookhouse.tables.registry import Registry


class FakeClock:
    def __init__(self):
        self.time = 0.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        until = self.time + seconds
        await asyncio.sleep(0)
        self.time = max(self.time, until)

    def timeout(self, seconds):
        return nullcontext()


class InlineRunner:
    cores = 1

    async def run(self, work, lane="quick"):
        return work()

    def searched(self, pause):
        pass

    def warm_expert(self):
        pass

    def expert_is_warm(self, patience):
        return False

    async def prepare_expert(self, rules, paced=False):
        return True

    def close(self):
        pass


class InlineExecutor(Executor):
    def submit(self, work, *args):
        future = Future()
        try:
            future.set_result(work(*args))
        except Exception as error:
            future.set_exception(error)
        return future


def inline_registry(folder, runner=None):
    database = Database(folder / "games.db", lambda _: InlineExecutor())
    return Registry(database, FakeClock(), runner or InlineRunner())


class Player:
    """Someone at a table, with no socket."""

    def __init__(self, table, key):
        self._table, self._inbox = table, asyncio.Queue()
        self._guest = Guest(None, True, self._inbox.put_nowait, lambda: None)
        self._guest.key = key
        table.join(self._guest)

    async def send(self, kind, **fields):
        await answer(self._table, self._guest, json.dumps({"type": kind, "id": kind, **fields}))

    async def next(self, kind):
        while (message := json.loads(await self._inbox.get()))["type"] != kind:
            assert message["type"] != "error", message
        return message
