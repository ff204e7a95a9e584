"""Gets the expert ready without holding anything up. Importing this is cheap.

The first run on a computer compiles the kernel. A process of its own does that, since the
compiler would keep this one's other threads waiting.
"""

import logging
import subprocess
import sys
import threading
from contextlib import suppress
from random import Random
from typing import Any

from rookhouse.engine import Game, shuffle
from rookhouse.rules import preset, preset_names

_COMPILE_SECONDS = 600
_started = threading.Lock()
_looked, _warm = threading.Event(), threading.Event()
log = logging.getLogger(__name__)


def start() -> None:
    """Begin in the background, unless that has been done."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_prepare, name="warming", daemon=True).start()


def is_warm(patience: float = 0) -> bool:
    """Whether the expert answers at once. It waits so long for stored code, never for a compile."""
    _looked.wait(patience)
    return _warm.is_set()


def warm_up() -> None:
    """Load or compile all that the expert uses, here and now."""
    from rookhouse.bots.expert import ExpertBot

    rng, expert = Random(0), ExpertBot(1)
    game = Game(preset(preset_names()[0]))
    game.deal(shuffle(game.rules, rng))
    # One decision in the auction and one in play call every compiled function.
    expert.choose(game.view(game.turn), rng)
    while (view := game.view(game.turn)).phase != "play":
        game.act(view.legal[0])
    expert.choose(view, rng)
    _warm.set()
    _looked.set()


def _prepare() -> None:
    try:
        if not _load_stored():
            _looked.set()
            with suppress(OSError, subprocess.SubprocessError):
                command = [sys.executable, "-P", "-m", __name__]
                subprocess.run(command, input=b"", capture_output=True, timeout=_COMPILE_SECONDS)
            # If that could store nothing, this compiles.
            warm_up()
    except Exception:
        log.exception("The expert could not be started, so the medium bot plays for it")
    finally:
        _looked.set()


class _NotStoredError(Exception):
    pass


def _load_stored() -> bool:
    from numba.core import event

    thread = threading.current_thread()

    class Refuse(event.Listener):
        def on_start(self, event: Any) -> None:
            if threading.current_thread() is thread:
                raise _NotStoredError

        def on_end(self, event: Any) -> None:
            pass

    with suppress(_NotStoredError), event.install_listener("numba:compile", Refuse()):
        warm_up()
    return _warm.is_set()


def _compile_once() -> None:
    """Servers that start together take turns, and the later ones find the work done."""
    from filelock import FileLock

    from rookhouse.kernel.native import cache_folder

    with FileLock(cache_folder() / "expert.lock"):
        warm_up()


if __name__ == "__main__":
    _compile_once()
