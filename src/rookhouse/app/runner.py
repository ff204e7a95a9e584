"""A worker has one thread, so the tables' slow work runs on their own loop."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from functools import lru_cache
from typing import Any, TypeVar

from rookhouse.rules import Rules
from rookhouse.tables.bot_turns import rehearse, trial_search
from rookhouse.tables.services import Lane

T = TypeVar("T")
#: The share of a bot's pause that its longer searches are to take.
_SHARE = 0.7
_FEWEST_CORES = 0.02


class Clock:
    now = staticmethod(time.monotonic)
    sleep = staticmethod(asyncio.sleep)
    timeout = staticmethod(asyncio.timeout)


class PatientClock(Clock):
    """For tables. A phone may sleep in an expert's turn, which is no reason to replace it."""

    @staticmethod
    def timeout(seconds: float) -> AbstractAsyncContextManager[Any]:  # type: ignore[override]
        return nullcontext()


class InlineRunner:
    """A slow device counts as part of a core, so its experts search less and keep their pace."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self.cores = 1.0
        self._now = now
        self._rehearse = lru_cache(8)(rehearse)
        self._took = 0.0
        #: The share of its pause that each of the latest searches would have taken at full size.
        self._shares: deque[float] = deque(maxlen=40)

    async def run(self, work: Callable[[], T], lane: Lane = "quick") -> T:
        await asyncio.sleep(0)
        began = self._now()
        try:
            return work()
        finally:
            self._took = self._now() - began

    def searched(self, pause: float) -> None:
        if pause:
            self._shares.append(self._took / pause / self.cores)
            # The longest may have been interrupted.
            longer = sorted(self._shares)[-2:][0]
            self.cores = max(_FEWEST_CORES, _SHARE / max(longer, _SHARE))

    def warm_expert(self) -> None:
        """It is from the start."""

    def expert_is_warm(self, patience: float) -> bool:
        return True

    async def prepare_expert(self, rules: Rules, paced: bool = False) -> bool:
        self._rehearse(rules)
        if paced and not self._shares:
            # Otherwise a slow device would find out by being late.
            self.searched(await self.run(lambda: trial_search(rules)))
        return True

    def close(self) -> None:
        """Nothing waits in line."""
