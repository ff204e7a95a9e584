"""Runs the command that it is given, and ends it when standard input closes.

The server holds the other end of that pipe, and every system closes it however the server ends.
So a server that is killed leaves no tunnel open. This file is run as a script.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import psutil

_PR_SET_PDEATHSIG = 1


def _die_with_parent() -> None:
    """For `killall -9 python`, which takes this process too. Only Linux can."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def _runs(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    return False


def _end_descendants() -> None:
    """The command may be only a script that starts the real program."""
    left = psutil.Process().children(recursive=True)
    for end in (psutil.Process.terminate, psutil.Process.kill):
        for process in left:
            with suppress(psutil.Error):
                end(process)
        deadline = time.monotonic() + 2
        while (left := list(filter(_runs, left))) and time.monotonic() < deadline:
            time.sleep(0.02)
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)  # For any whose parent had ended already.


def main(command: list[str]) -> None:
    """Return when the command and all that it started have ended."""
    prepare = _die_with_parent if sys.platform == "linux" else None
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=prepare)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    over = threading.Event()

    def wait(until: Callable[[], object]) -> None:
        with suppress(OSError):
            until()
        over.set()

    signal.signal(signal.SIGTERM, lambda *_: over.set())
    for until in (child.wait, lambda: os.read(0, 1)):
        threading.Thread(target=wait, args=[until], daemon=True).start()
    over.wait()
    _end_descendants()


if __name__ == "__main__":
    main(sys.argv[1:])
