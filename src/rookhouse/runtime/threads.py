"""Tables on the system's clock, with their slow work in threads."""

import asyncio
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from rookhouse.bots import warming
from rookhouse.store.database import Database
from rookhouse.tables.registry import Registry

T = TypeVar("T")


class SystemClock:
    now = staticmethod(time.monotonic)
    sleep = staticmethod(asyncio.sleep)
    timeout = staticmethod(asyncio.timeout)


class ThreadRunner:
    """The kernel lets go of the GIL, so threads can use every core."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(max(2, os.cpu_count() or 2), "bot")

    async def run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    def warm_expert(self) -> None:
        warming.start()

    def expert_is_warm(self, patience: float) -> bool:
        return warming.is_warm(patience)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def open_registry(database: Path) -> Registry:
    """The tables in a database file."""
    return Registry(Database(database), SystemClock(), ThreadRunner())
