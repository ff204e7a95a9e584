"""Talks to another process a line at a time, and outlives whatever it does."""

import subprocess
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

import psutil

LONGEST_ANSWER = 65_536


class FaultError(Exception):
    """A bot's "crash", "hang" or "illegal" action, with what it did."""

    def __init__(self, kind: str, what: str) -> None:
        super().__init__(what)
        self.kind = kind


class Program:
    """A running program that answers each line of input with one line of output."""

    def __init__(self, command: Sequence[str] | str) -> None:
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._complaints
            )
        except OSError as error:
            self._complaints.close()
            raise FaultError("crash", f"could not be started ({error.strerror})") from None
        self._questions: SimpleQueue[str | None] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        # Writing blocks too if the program does not read, so a thread does both.
        self._talker = threading.Thread(target=self._talk, daemon=True)
        self._talker.start()

    def ask(self, question: str, seconds: float) -> str:
        """The answer to one line. Raises `FaultError` if none comes in time."""
        self._questions.put(question)
        try:
            answer = self._answers.get(timeout=seconds)
        except Empty:
            self._kill()
            raise FaultError("hang", f"gave no answer in {seconds:g} s") from None
        if not answer:
            raise FaultError("crash", self._last_words())
        return answer.decode("utf-8-sig", "replace").strip()

    def close(self) -> None:
        """End its input, and then end it if it does not take the hint."""
        self._questions.put(None)
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(2)
        self._kill()
        self._talker.join(2)
        self._complaints.close()

    def _talk(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        with suppress(OSError), stdout, stdin:
            while (question := self._questions.get()) is not None:
                stdin.write(question.encode() + b"\n")
                stdin.flush()
                self._answers.put(stdout.readline(LONGEST_ANSWER))
        self._answers.put(b"")

    def _kill(self) -> None:
        if self._process.poll() is not None:
            return
        # The bot may be the child of a launcher, such as a shell script.
        with suppress(psutil.Error):
            for child in psutil.Process(self._process.pid).children(recursive=True):
                with suppress(psutil.Error):
                    child.kill()
        self._process.kill()
        self._process.wait()

    def _last_words(self) -> str:
        try:
            ending = f"stopped with exit status {self._process.wait(2)}"
        except subprocess.TimeoutExpired:
            ending = "closed its output"
        self._complaints.seek(max(0, self._complaints.seek(0, 2) - 600))
        lines = self._complaints.read(600).decode("utf-8", "replace").strip().splitlines()
        said = "".join(c if c.isprintable() else "?" for c in " | ".join(lines[-3:]))
        return f"{ending}: {said}" if said else ending
