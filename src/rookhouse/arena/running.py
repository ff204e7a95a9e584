"""Shares a match's deals among cores or a cluster, and gathers the outcomes."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import joblib

from rookhouse.arena.figures import Figures, figures
from rookhouse.arena.journal import Journal
from rookhouse.arena.match import BotError, Match, Outcome, play_deals
from rookhouse.errors import RookError

MOST_DEALS = 1_000_000


def run_match(
    match: Match,
    deals: int,
    *,
    jobs: int | None = None,
    dask: str | None = None,
    resume: Path | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> Figures:
    """Play deals 0 to `deals - 1` on `jobs` cores (by default all), or on a Dask scheduler.

    The figures depend on the match alone, but for thinking times. Raises `BotError` for a fault.

    >>> from rookhouse import load_rules
    >>> from rookhouse.arena import Entrant
    >>> match = Match(load_rules("alabama"), Entrant("medium"), Entrant("random"))
    >>> run_match(match, 10, jobs=1).edge.low > 0
    True
    """
    if not 1 <= deals <= MOST_DEALS:
        raise RookError(f"The number of deals must be from 1 to {MOST_DEALS:,}, not {deals}")
    if jobs is not None and jobs < 1:
        raise RookError(f"The number of jobs must be 1 or more, not {jobs}")
    journal = Journal(resume, match) if resume else None
    done = {o.deal: o for o in (journal.outcomes if journal else ()) if 0 <= o.deal < deals}
    progress(len(done))
    if left := deque(deal for deal in range(deals) if deal not in done):
        with ExitStack() as stack:
            backend = _join_cluster(dask, stack) if dask else "loky"
            stack.enter_context(joblib.parallel_config(backend=backend))
            workers = min(len(left), jobs or deals, joblib.effective_n_jobs(-1))
            # With one job joblib would play here, and not on the cluster.
            for outcomes in _batches(match, left, max(2, workers) if dask else workers):
                if journal:
                    journal.add(outcomes)
                done.update((outcome.deal, outcome) for outcome in outcomes)
                progress(len(done))
    return figures(match, [done[deal] for deal in range(deals)])


def _batches(match: Match, left: deque[int], workers: int) -> Iterator[list[Outcome]]:
    """Play in batches that are long enough to pay for starting, and lose little if stopped."""
    seconds = 20 if any(entrant.is_outside for entrant in match.entrants.values()) else 1
    size, faults = 1, list[BotError]()

    def tasks() -> Iterator[Any]:
        while left and not faults:
            count = max(1, min(size, len(left) // workers))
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


def _join_cluster(address: str, stack: ExitStack) -> str:
    try:
        from distributed import Client
    except ImportError:
        raise RookError('A cluster needs Dask: pip install "dask[distributed]"') from None
    try:
        client = stack.enter_context(Client(address, timeout=10))  # type: ignore[no-untyped-call]
        client.wait_for_workers(1, timeout=30)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise RookError(f"The Dask scheduler at {address} cannot be used: {error}") from None
    return "dask"
