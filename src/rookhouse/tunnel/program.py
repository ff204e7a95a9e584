"""One run of a carrier's program."""

import queue
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from rookhouse.text import plain
from rookhouse.tunnel.carriers import Carrier, Report, environment

_MOST_WORDS = 8


class Program:
    """Starts at once, and runs until it fails or is stopped."""

    def __init__(self, carrier: Carrier, file: str, target: str) -> None:
        self.report = Report()
        self.ended = False
        self._carrier = carrier
        self._lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        leash = [sys.executable, "-P", str(Path(__file__).with_name("leash.py"))]
        # In a group of its own, so that Ctrl+C reaches only the server, which then stops it.
        self._leash = subprocess.Popen(
            [*leash, file, *carrier.arguments(target)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment(),
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._read, name="tunnel-output", daemon=True).start()

    def _read(self) -> None:
        assert self._leash.stdout
        with self._leash.stdout as output:
            for line in output:
                self._lines.put(line)
        self._lines.put(b"")

    def listen(self, seconds: float) -> bool:
        """Add its next line to the report. False if none comes in time."""
        try:
            line = self._lines.get(timeout=seconds)
        except queue.Empty:
            return False
        self.ended |= not line
        self._carrier.read(line.decode("utf-8", "replace"), self.report)
        del self.report.words[:-_MOST_WORDS]
        return True

    @property
    def words(self) -> str:
        """What it last had to say, as indented lines to end a message with."""
        return "".join(f"\n    {plain(line)[:300]}" for line in dict.fromkeys(self.report.words))

    def stop(self) -> None:
        """End it, and wait until it has."""
        assert self._leash.stdin
        self._leash.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._leash.wait(10)
