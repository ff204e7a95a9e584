"""Tables on the system's clock, with their slow work in threads."""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import TypeVar, get_args

from rookhouse.bots import warming
from rookhouse.rules import Rules
from rookhouse.store.database import Database
from rookhouse.tables.bot_turns import rehearse
from rookhouse.tables.registry import Registry
from rookhouse.tables.services import Lane

T = TypeVar("T")
#: As many as the bots keep their workings for.
_RULE_SETS = 1024
_TIME_TO_BEGIN = 0.3


class SystemClock:
    now = staticmethod(time.monotonic)
    sleep = staticmethod(asyncio.sleep)
    timeout = staticmethod(asyncio.timeout)


class ThreadRunner:
    """The kernel lets go of the GIL, so threads can use every core."""

    def __init__(self) -> None:
        # A container may be held to fewer cores than its computer has.
        allowed = getattr(os, "sched_getaffinity", None)
        cores = len(allowed(0)) if allowed else os.cpu_count() or 1
        self.cores: float = cores
        threads = max(2, cores)
        self._lanes = {lane: ThreadPoolExecutor(threads, f"bot-{lane}") for lane in get_args(Lane)}
        self._preparing = ThreadPoolExecutor(threads // 2, "bot-rules")
        self._prepared = lru_cache(_RULE_SETS)(self._preparing.submit)

    async def run(self, work: Callable[[], T], lane: Lane = "quick") -> T:
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], work)

    def searched(self, pause: float) -> None:
        pass

    def warm_expert(self) -> None:
        warming.start()

    def expert_is_warm(self, patience: float) -> bool:
        return warming.is_warm(patience)

    async def prepare_expert(self, rules: Rules, paced: bool = False) -> bool:
        if not warming.is_warm() or (rehearsal := self._prepared(rehearse, rules)).done():
            return True
        ended = [asyncio.wrap_future(rehearsal)]
        await asyncio.wait(ended, timeout=_TIME_TO_BEGIN)
        if rehearsal.running():
            await asyncio.wait(ended)
        return rehearsal.done()

    def close(self) -> None:
        for threads in (*self._lanes.values(), self._preparing):
            threads.shutdown(wait=False, cancel_futures=True)


def open_registry(database: Path) -> Registry:
    """The tables in a database file."""
    return Registry(Database(database), SystemClock(), ThreadRunner())
