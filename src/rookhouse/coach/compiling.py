"""Tells a player why the coach is slow the first time that it runs on a computer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

FIRST_RUN = "The coach is getting ready. That takes a minute or two, and only the first time."


@contextmanager
def on_compiling(tell: Callable[[], None]) -> Iterator[None]:
    """Call `tell` once, if any of the kernel has to be compiled rather than loaded."""
    from numba.core import event

    class Watcher(event.Listener):
        told = False

        def on_start(self, event: Any) -> None:
            if not self.told:
                self.told = True
                tell()

        def on_end(self, event: Any) -> None:
            pass

    with event.install_listener("numba:compile", Watcher()):
        yield
