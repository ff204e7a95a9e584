"""This computer's cores or a Dask cluster, as joblib's workers."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import joblib

from rookhouse.errors import RookError


@contextmanager
def workers_of(jobs: int | None, dask: str | None) -> Iterator[int]:
    """Have joblib use up to `jobs` cores, here or at a Dask scheduler, and say how many."""
    if jobs is not None and jobs < 1:
        raise RookError(f"The number of jobs must be 1 or more, not {jobs}")
    with ExitStack() as stack:
        backend = _join_cluster(dask, stack) if dask else "loky"
        stack.enter_context(joblib.parallel_config(backend=backend))
        cores = joblib.effective_n_jobs(-1)
        # With one job joblib would work here, and not on the cluster.
        yield max(min(jobs or cores, cores), 2 if dask else 1)


def _join_cluster(address: str, stack: ExitStack) -> str:
    try:
        from dask import config
        from distributed import Client
    except ImportError:
        raise RookError('A cluster needs Dask: pip install "dask[distributed]"') from None
    # A network in training is some 10 MB, and new each time, so sending it is no mistake.
    stack.enter_context(config.set({"distributed.admin.large-graph-warning-threshold": "100 MB"}))
    try:
        client = stack.enter_context(Client(address, timeout=10))  # type: ignore[no-untyped-call]
        client.wait_for_workers(1, timeout=30)
    except (OSError, ValueError, RuntimeError, TypeError) as error:
        raise RookError(f"The Dask scheduler at {address} cannot be used: {error}") from None
    return "dask"
