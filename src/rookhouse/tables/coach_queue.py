"""A bounded queue for advice, or for reviews. Asking the same again joins the job under way."""

import asyncio
import hashlib
import json
import logging
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from rookhouse.coach.compiling import FIRST_RUN
from rookhouse.errors import RookError
from rookhouse.protocol import limits
from rookhouse.protocol.coach import Pending
from rookhouse.protocol.errors import RefusedError
from rookhouse.tables.services import Clock

#: The work for each search. None is the coach's own choice.
BUDGET: int | None = None
_KEPT = 50
log = logging.getLogger(__name__)


class CoachRunner(Protocol):
    """A way to run one of `coach.jobs` at a time."""

    #: The `progress` of the job under way, and whether it is `compiling`.
    status: Any

    async def run(self, kind: str, question: dict[str, Any]) -> dict[str, Any]: ...

    def close(self) -> None:
        """Stop, even part way through a job."""


class _Job(NamedTuple):
    address: str | None
    outcome: asyncio.Task[dict[str, Any] | RefusedError]


class CoachQueue:
    """The jobs of one kind, and the latest answers."""

    def __init__(self, kind: str, clock: Clock, runner: CoachRunner) -> None:
        self._kind, self._clock, self._runner = kind, clock, runner
        self._jobs: dict[str, _Job] = {}
        self._turn = asyncio.Lock()

    async def ask(
        self, question: dict[str, Any], address: str | None, patience: float, kind: str = ""
    ) -> dict[str, Any] | Pending:
        """Start a job unless it is known, wait a little for it, and say how it stands.

        A job of another `kind` than the queue's own shares its line and its process.
        """
        question = {"kind": kind or self._kind, "budget": BUDGET, **question}
        key = hashlib.sha256(json.dumps(question).encode()).hexdigest()
        job = self._jobs.get(key) or self._start(key, question, address)
        with suppress(TimeoutError):
            async with self._clock.timeout(patience):
                await asyncio.wait([job.outcome])
        if not job.outcome.done():
            status, first = self._runner.status, self._open()[0] is job
            in_line = None if first else "The coach is busy with another hand. Yours is in line."
            waiting = FIRST_RUN if status.compiling else in_line
            return Pending(progress=status.progress if first else 0, waiting=waiting)
        if isinstance(outcome := job.outcome.result(), RefusedError):
            self._jobs.pop(key, None)
            raise outcome
        return outcome

    def close(self) -> None:
        """End all that is under way."""
        for job in self._open():
            job.outcome.cancel()
        self._runner.close()

    def _open(self) -> list[_Job]:
        return [job for job in self._jobs.values() if not job.outcome.done()]

    def _start(self, key: str, question: dict[str, Any], address: str | None) -> _Job:
        queue = self._open()
        theirs = [other for other in queue if address and other.address == address]
        if len(queue) >= limits.COACH_QUEUE or len(theirs) >= limits.COACH_QUEUE_AN_ADDRESS:
            raise RefusedError("limit", "The coach has all the work it can take: try again soon")
        for old in [old for old, job in self._jobs.items() if job.outcome.done()][:-_KEPT]:
            del self._jobs[old]
        self._jobs[key] = _Job(address, asyncio.create_task(self._work(question)))
        return self._jobs[key]

    async def _work(self, question: dict[str, Any]) -> dict[str, Any] | RefusedError:
        try:
            async with self._turn:
                return await self._runner.run(question["kind"], question)
        except RookError as error:
            return error if isinstance(error, RefusedError) else RefusedError("illegal", str(error))
        except Exception:
            log.exception("The coach failed")
            return RefusedError("illegal", "The coach made a mistake, and has no answer")
