"""Shares a match's deals among cores or a cluster, and gathers the outcomes."""

import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import joblib

from rookhouse.arena.figures import Figures, figures
from rookhouse.arena.journal import Journal
from rookhouse.arena.match import BotError, Match, Outcome, play_deals
from rookhouse.arena.workers import workers_of
from rookhouse.errors import RookError

MOST_DEALS = 1_000_000


def run_match(
    match: Match,
    deals: int,
    *,
    jobs: int | None = None,
    dask: str | None = None,
    resume: Path | None = None,
    seconds: float = math.inf,
    progress: Callable[[int], None] = lambda done: None,
) -> Figures:
    """Play deals 0 to `deals - 1` on `jobs` cores (by default all), or on a Dask scheduler.

    The figures depend on the match alone, but for thinking times. Raises `BotError` for a fault.
    With `seconds`, no deal is begun after that long.

    >>> from rookhouse import load_rules
    >>> from rookhouse.arena import Entrant
    >>> match = Match(load_rules("alabama"), Entrant("medium"), Entrant("random"))
    >>> run_match(match, 10, jobs=1).edge.low > 0
    True
    """
    if not 1 <= deals <= MOST_DEALS:
        raise RookError(f"The number of deals must be from 1 to {MOST_DEALS:,}, not {deals}")
    journal = Journal(resume, match) if resume else None
    done = {o.deal: o for o in (journal.outcomes if journal else ()) if 0 <= o.deal < deals}
    progress(len(done))
    if left := deque(deal for deal in range(deals) if deal not in done):
        with workers_of(jobs, dask) as most:
            workers = min(most, max(len(left), 2 if dask else 1))
            for outcomes in _batches(match, left, workers, time.monotonic() + seconds):
                if journal:
                    journal.add(outcomes)
                done.update((outcome.deal, outcome) for outcome in outcomes)
                progress(len(done))
    return figures(match, [done[deal] for deal in sorted(done)])


def _batches(match: Match, left: deque[int], workers: int, stop: float) -> Iterator[list[Outcome]]:
    """Play in batches that are long enough to pay for starting, and lose little if stopped."""
    seconds = 20 if any(entrant.is_outside for entrant in match.entrants.values()) else 1
    size, faults = 1, list[BotError]()

    def tasks() -> Iterator[Any]:
        begun = False
        while left and not faults and (time.monotonic() < stop or not begun):
            count, begun = max(1, min(size, len(left) // workers)), True
            yield joblib.delayed(_timed)(match, [left.popleft() for _ in range(count)])

    parallel = joblib.Parallel(
        workers, return_as="generator_unordered", batch_size=1, pre_dispatch="n_jobs"
    )
    # After a fault the batches under way still finish, so that each ends its own programs.
    for outcomes, fault, taken in parallel(tasks()):
        size = int(seconds * len(outcomes) / max(taken, 0.01))
        faults += [fault] if fault else []
        yield outcomes
    if faults:
        raise min(faults, key=lambda fault: fault.deal)


def _timed(match: Match, deals: list[int]) -> tuple[list[Outcome], BotError | None, float]:
    start = time.perf_counter()
    return *play_deals(match, deals), time.perf_counter() - start
