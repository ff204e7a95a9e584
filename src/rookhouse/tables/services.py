"""What tables are handed, since they have no clock, thread or process of their own.

`rookhouse.runtime` has those of a real computer.
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from rookhouse.protocol.limits import Allowances
from rookhouse.rules import Rules
from rookhouse.store.database import Database

T = TypeVar("T")
#: Work waits only behind its own kind: an expert's searches, hints, or all that is quick.
Lane = Literal["expert", "hint", "quick"]


class Clock(Protocol):
    """Time, in seconds."""

    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...

    def timeout(self, seconds: float) -> AbstractAsyncContextManager[Any]:
        """Raises `TimeoutError` in what takes longer."""


class Runner(Protocol):
    """A way to run slow work without holding up the tables."""

    #: How many searches can go on at full speed.
    cores: float

    async def run(self, work: Callable[[], T], lane: Lane = "quick") -> T: ...

    def searched(self, pause: float) -> None:
        """Hear that the latest search was to fit in so many seconds."""

    def warm_expert(self) -> None:
        """Start to get the expert ready."""

    def expert_is_warm(self, patience: float) -> bool:
        """Whether the expert answers at once. It may wait so long, so only slow work may ask."""

    async def prepare_expert(self, rules: Rules, paced: bool = False) -> bool:
        """Do what a warm expert does once for each rule set, without taking a place in any lane.

        `paced` says that its searches are to fit in a pause.
        False says that other rule sets are ahead in line, and that it will be done after them.
        """

    def close(self) -> None:
        """Drop the work that has not begun."""


class Services(NamedTuple):
    """What all of a registry's tables share."""

    database: Database
    clock: Clock
    runner: Runner
    #: The new games that each address may still open.
    openings: Allowances
