"""Advice and reviews in a second worker, so that they never hold up a table."""

import json
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from rookhouse.app.browser import Browser
from rookhouse.errors import RookError


class CoachWorker:
    """A `CoachRunner`, in the tables' worker."""

    def __init__(self, browser: Browser) -> None:
        self.status = SimpleNamespace(progress=0.0, compiling=False)
        self._browser = browser

    async def run(self, kind: str, question: dict[str, Any]) -> dict[str, Any]:
        try:
            text = await self._browser.coach(json.dumps([kind, question]), self._report)
        finally:
            self.status.progress = 0.0
        outcome = json.loads(text)
        if "refused" in outcome:
            raise RookError(outcome["refused"])
        answer: dict[str, Any] = outcome["answer"]
        return answer

    def close(self) -> None:
        """The shell ends that worker when it has nothing to do."""

    def _report(self, share: float) -> None:
        self.status.progress = share


def work(job: str, progress: Callable[[float], None]) -> str:
    """One of `coach.jobs`, in the coach's worker."""
    from rookhouse.coach.jobs import JOBS

    kind, question = json.loads(job)
    try:
        return json.dumps({"answer": JOBS[kind](question, progress)})
    except RookError as error:
        return json.dumps({"refused": str(error)})
