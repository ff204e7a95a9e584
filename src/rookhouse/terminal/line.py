"""The way to a table. The client does not know whether it is in this process or on a server."""

from collections.abc import AsyncGenerator
from typing import Any, Protocol

from rookhouse.errors import RookError


class DroppedError(RookError):
    """The table cannot be reached just now."""


class Line(Protocol):
    """Carries the messages of docs/build/api.md."""

    #: Whether the game is this terminal's own, against bots.
    at_home: bool

    def frames(self) -> AsyncGenerator[str | bytes, None]:
        """Join the table, and yield all that it sends. Raises `DroppedError` if that stops."""

    async def send(self, text: str) -> None:
        """Send one message."""

    async def sheet(self) -> Any:
        """The score sheet."""

    async def recap(self, number: int) -> Any:
        """A finished hand, counting from 0."""

    async def record(self) -> Any:
        """The record of the finished hands."""

    def keep(self, token: str) -> None:
        """Remember the seat that the table has given."""

    def move(self, code: str) -> None:
        """Make the next `frames` join another table, with the same seat."""

    def farewell(self, command: str) -> str:
        """How to come back, given the command that plays with this data folder."""
