"""Opens a tunnel, keeps it open, and closes it."""

import threading
import time
from collections.abc import Callable

from rookhouse.errors import RookError
from rookhouse.tunnel.carriers import CARRIERS, Carrier
from rookhouse.tunnel.program import Program

#: Seconds, as are the rest.
OPENING_PATIENCE = 60.0
#: Long, since a quick tunnel that reconnects by itself keeps its address.
OUTAGE_PATIENCE = 300.0
CHECK_EVERY = 30.0
#: Before the first try to open it again. Each failure doubles the pause.
FIRST_PAUSE = 1.0
LONGEST_PAUSE = 60.0
#: Windows lets Ctrl+C through only between waits.
_TICK = 0.2


class _NotOpenedError(Exception):
    pass


class Tunnel:
    """A tunnel to a port on loopback, which nothing else should use. It is open once made.

    `say` is given news for the host. `choice` names the one carrier to try.
    """

    def __init__(self, port: int, choice: str | None, say: Callable[[str], None]) -> None:
        self.port = port
        self.url = ""
        self._target = f"http://127.0.0.1:{port}"
        self._say = say
        self._closing = threading.Event()
        self._watcher: threading.Thread | None = None
        installed = _installed(choice)
        for self.carrier, self._file in installed:
            say(f"Opening {self.carrier.name}...")
            try:
                self._program = self._open()
                return
            except _NotOpenedError as error:
                if self.carrier is installed[-1][0]:
                    raise RookError(str(error)) from None
                say(str(error))

    def watch(self, moved: Callable[[], None]) -> None:
        """From now on, open it again whenever it fails. `moved` is told of a new address."""
        self._watcher = threading.Thread(target=self._keep_open, args=[moved], daemon=True)
        self._watcher.start()

    def close(self) -> None:
        """Close it for good."""
        self._closing.set()
        self._program.stop()
        if self._watcher:
            self._watcher.join(5)

    def _open(self) -> Program:
        try:
            program = Program(self.carrier, self._file, self._target)
        except OSError as error:
            raise _NotOpenedError(f"{self.carrier.name} did not open: {error}") from None
        try:
            self.url = self._await_address(program)
        except BaseException:
            program.stop()
            raise
        return program

    def _await_address(self, program: Program) -> str:
        name, report, asked = self.carrier.name, program.report, False
        deadline = time.monotonic() + OPENING_PATIENCE
        while not (report.url and report.connected):
            if program.ended or self._closing.is_set():
                raise _NotOpenedError(f"{name} did not open.{program.words}")
            quiet = not program.listen(_TICK)
            if quiet and report.asking and not asked:
                asked = True
                self._say(
                    f"{name} needs you first:{program.words}\n"
                    "Waiting for that. To do without, press Ctrl+C and add --tunnel cloudflare"
                )
            if not asked and time.monotonic() > deadline:
                raise _NotOpenedError(
                    f"{name} did not open in time. Is this computer on the internet?{program.words}"
                )
        # A new quick tunnel may be turned away until word of it has spread.
        report.hopeless = False
        return report.url

    def _keep_open(self, moved: Callable[[], None]) -> None:
        pause = FIRST_PAUSE
        while True:
            url, opened_at = self.url, time.monotonic()
            why = self._await_failure()
            self._program.stop()
            if self._closing.is_set():
                return
            self._say(f"{why} Nobody far away can connect until it opens again. Trying...")
            if time.monotonic() - opened_at > LONGEST_PAUSE:
                pause = FIRST_PAUSE
            pause = self._reopen(pause)
            if self._closing.is_set():
                self._program.stop()
                return
            if self.url == url:
                self._say("The tunnel is open again, with the same link.")
            else:
                self._say(f"THE OLD LINK NO LONGER WORKS. The tunnel has moved to {self.url}")
                # Apart, so that its failure cannot end the watch.
                threading.Thread(target=moved, daemon=True).start()

    def _reopen(self, pause: float) -> float:
        """Try until it opens or is closed. Returns the pause for the next time."""
        said = None
        while not self._closing.wait(pause):
            pause = min(2 * pause, LONGEST_PAUSE)
            try:
                self._program = self._open()
                break
            except _NotOpenedError as error:
                if str(error) != said and not self._closing.is_set():
                    self._say(said := str(error))
        return pause

    def _await_failure(self) -> str:
        program, report = self._program, self._program.report
        connected_at = checked_at = time.monotonic()
        while not (program.ended or self._closing.is_set()):
            was_connected = report.connected
            program.listen(_TICK)
            now = time.monotonic()
            if report.hopeless:
                return f"{self.carrier.name} has expired."
            if report.connected != was_connected:
                back = "The tunnel is connected again, with the same link."
                self._say(back if report.connected else "The tunnel has lost its connection...")
            if report.connected or was_connected:
                connected_at = now
            elif now - connected_at > OUTAGE_PATIENCE:
                return "The tunnel has not come back."
            if now - checked_at > CHECK_EVERY:
                checked_at = now
                if fault := self.carrier.fault(self._file, self._target):
                    return fault
        return "The tunnel has closed."


def _installed(choice: str | None) -> list[tuple[Carrier, str]]:
    wanted = [CARRIERS[choice]] if choice else list(CARRIERS.values())
    found = [(carrier, file) for carrier in wanted if (file := carrier.find())]
    if not found:
        raise RookError(
            f"To reach relatives far away, install {'this' if choice else 'one of these'}:"
            + "".join(f"\n  - {carrier.how_to_get}" for carrier in wanted)
            + "\nThen run this again."
        )
    return found
