"""Gives advice and reviews in a process of low priority, so that they never slow a table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from ctypes import Structure, c_bool, c_double
from multiprocessing.connection import wait
from typing import Any

import psutil

from rookhouse.coach.compiling import on_compiling
from rookhouse.protocol.errors import RefusedError

#: Seconds with nothing to do, after which the process ends and gives back its memory.
IDLE = 900.0
_NICENESS = 5
_SPAWN = multiprocessing.get_context("spawn")


class _Shared(Structure):
    _fields_ = (("progress", c_double), ("compiling", c_bool))


#: In the worker, what it shares with the server.
_status: _Shared


class CoachPool:
    """A `CoachRunner` of one process, which starts when it is needed."""

    def __init__(self) -> None:
        self.status = _Shared()
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, kind: str, question: dict[str, Any]) -> dict[str, Any]:
        loop = asyncio.get_running_loop()
        if self._idle:
            self._idle.cancel()
        try:
            # Twice, since the process may have died while it had nothing to do.
            for _ in range(2):
                try:
                    return await loop.run_in_executor(self._started(), _work, kind, question)
                except BrokenExecutor:
                    self.close()
        except OSError as error:
            self.close()
            raise RefusedError("limit", f"The coach could not start: {error.strerror}") from None
        finally:
            self.status.progress, self.status.compiling = 0, False
            self._idle = loop.call_later(IDLE, self.close)
        raise RefusedError("illegal", "The coach stopped before it had an answer: try again")

    def close(self) -> None:
        if pool := self._pool:
            self._pool = None
            self._lifeline.close()
            pool.shutdown(cancel_futures=True)

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            self.status = _SPAWN.RawValue(_Shared)
            far_end, self._lifeline = _SPAWN.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(1, _SPAWN, _begin, (self.status, far_end))
        return self._pool


def _begin(status: _Shared, lifeline: Any) -> None:
    global _status
    _status = status
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error, OSError):
        me = psutil.Process()
        me.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or me.nice() + _NICENESS)

    def end_with_the_server() -> None:
        # A pool cannot stop a job part way, and its workers outlive a parent that is killed.
        wait([lifeline])
        os._exit(0)

    threading.Thread(target=end_with_the_server, daemon=True).start()


def _work(kind: str, question: dict[str, Any]) -> dict[str, Any]:
    from rookhouse.coach.jobs import JOBS

    def report(share: float) -> None:
        _status.progress, _status.compiling = share, False

    with on_compiling(lambda: setattr(_status, "compiling", True)):
        return JOBS[kind](question, report)
