"""Where advice and reviews are worked out: a bounded queue before the coach's own process."""

import asyncio
import hashlib
import json
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from rookhouse.coach.compiling import FIRST_RUN
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError

#: The work for each search. None is the coach's own choice.
BUDGET: int | None = None
#: Seconds with nothing to do, after which the process ends and gives back its memory.
IDLE = 900.0
_KEPT = 100


class Job:
    """One question, which any number of people may be waiting for."""

    def __init__(self, kind: str, address: str | None) -> None:
        self.kind, self.address = kind, address
        #: None until its turn comes.
        self.progress: float | None = None
        self.compiling = False
        self.result: dict[str, Any] | None = None
        self.error: str | None = None
        self.over = asyncio.Event()


class CoachQueue:
    """The jobs, and the process that does them. It starts when it is first needed."""

    def __init__(self) -> None:
        self._jobs: dict[str, Job] = {}
        self._process: subprocess.Popen[bytes] | None = None
        self._idle: asyncio.TimerHandle | None = None
        # A write waits while the process is starting, and the event loop must not.
        self._writer = ThreadPoolExecutor(1, "coach_queue")

    async def ask(
        self, kind: str, question: dict[str, Any], address: str | None, patience: float
    ) -> dict[str, Any]:
        """Start a job unless it is known, wait a little for it, and say how it stands."""
        question = {"kind": kind, "budget": BUDGET, **question}
        key = hashlib.sha256(json.dumps(question).encode()).hexdigest()
        job = self._jobs.get(key) or self._start(key, Job(kind, address), question)
        with suppress(TimeoutError):
            await asyncio.wait_for(job.over.wait(), patience)
        if job.error:
            self._jobs.pop(key, None)
            raise RefusedError("illegal", job.error)
        if job.result is not None:
            return {"done": True, **job.result}
        return {"done": False, "progress": job.progress or 0.0, "waiting": self._waiting(job)}

    def close(self) -> None:
        """End the process, and with it all that is under way."""
        process, self._process = self._process, None
        if process:
            process.kill()
        for job in self._open():
            job.error = "The coach stopped before it had an answer: try again"
            job.over.set()

    def _open(self, kind: str | None = None) -> list[Job]:
        return [j for j in self._jobs.values() if not j.over.is_set() and kind in (None, j.kind)]

    def _waiting(self, job: Job) -> str | None:
        if any(other.compiling for other in self._open()):
            return FIRST_RUN
        if self._open(job.kind)[0] is not job:
            return "The coach is busy with another hand. Yours is in line."
        return None

    def _start(self, key: str, job: Job, question: dict[str, Any]) -> Job:
        queue = self._open(job.kind)
        theirs = [other for other in queue if job.address and other.address == job.address]
        if len(queue) >= limits.COACH_QUEUE or len(theirs) >= limits.COACH_QUEUE_AN_ADDRESS:
            raise RefusedError("limit", "The coach has all the work it can take: try again soon")
        for old in [old for old, each in self._jobs.items() if each.over.is_set()][:-_KEPT]:
            del self._jobs[old]
        self._process = self._process or self._launch()
        self._jobs[key] = job
        self._writer.submit(_write, self._process, json.dumps({"id": key, **question}))
        return job

    def _launch(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "rookhouse.coach.worker"]
        try:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise RefusedError("limit", f"The coach could not start: {error.strerror}") from None
        loop = asyncio.get_running_loop()

        def listen() -> None:
            assert process.stdout is not None
            # The loop may have closed, and the process have left a line unwritten.
            with suppress(RuntimeError, OSError), process:
                for line in process.stdout:
                    with suppress(ValueError):
                        loop.call_soon_threadsafe(self._hear, json.loads(line))
                loop.call_soon_threadsafe(self._ended, process)

        threading.Thread(target=listen, name="coach_queue", daemon=True).start()
        return process

    def _ended(self, process: subprocess.Popen[bytes]) -> None:
        if process is self._process:
            self.close()

    def _hear(self, news: dict[str, Any]) -> None:
        if (job := self._jobs.get(news["id"])) is None:
            return
        job.compiling = "compiling" in news
        job.progress = news.get("progress", job.progress)
        job.result, job.error = news.get("result"), news.get("error")
        if job.result is not None or job.error:
            job.over.set()
            if self._idle:
                self._idle.cancel()
            self._idle = asyncio.get_running_loop().call_later(IDLE, self._rest)

    def _rest(self) -> None:
        if not self._open():
            self.close()


def _write(process: subprocess.Popen[bytes], line: str) -> None:
    assert process.stdin is not None
    with suppress(OSError, ValueError):  # It has ended, which its listener will report.
        process.stdin.write(line.encode() + b"\n")
        process.stdin.flush()
