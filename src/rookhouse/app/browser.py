"""What the worker's script does for Python."""

from collections.abc import Awaitable, Callable
from typing import Protocol


class Browser(Protocol):
    """Only text, numbers and bytes cross. `js/app/worker.js` is the real one."""

    def post(self, message: str, body: bytes = b"") -> None:
        """Send some JSON to the page."""

    def store(self, size: int, numbers: str, blocks: bytes) -> Awaitable[str]:
        """Change some numbered blocks of the stored file, all or none.

        It gives "" once they are on the disk, or else "full", "taken" or "failed".
        """

    def coach(self, job: str, progress: Callable[[float], None]) -> Awaitable[str]:
        """Have another worker run `app.coach.work`."""
