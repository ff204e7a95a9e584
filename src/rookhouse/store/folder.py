"""The data folder, which one server at a time may use."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from rookhouse.errors import RookError


class DataFolder:
    """Where the games are kept: by default, the user's data folder."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or user_data_path("rookhouse", appauthor=False)).expanduser()
        self.database = self.path / "rookhouse.db"
        self._address = self.path / "address.txt"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Have the folder alone. The system frees the lock however the process ends."""
        lock = FileLock(self.path / "server.lock", timeout=0)
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            raise RookError(self._in_use()) from None
        except OSError as error:
            raise RookError(f"Cannot keep games in {self.path}: {error.strerror}") from None
        try:
            self._forget_address()
            yield
        finally:
            self._forget_address()
            lock.release()

    def announce(self, own: str, public: str | None = None) -> None:
        """Leave the server's addresses for other commands to tell their user."""
        # On a full disk, the games can still be looked at.
        with suppress(OSError):
            self._address.write_text(f"{own}\n{public or own}", "utf-8")

    def address(self, own: bool = False) -> str | None:
        """What the running server announced: for others, or for its own computer."""
        with suppress(OSError, UnicodeError):
            return self._address.read_text("utf-8").split("\n")[0 if own else -1]
        return None

    def _forget_address(self) -> None:
        with suppress(OSError):
            self._address.unlink()

    def _in_use(self) -> str:
        where = f" at {address}" if (address := self.address(own=True)) else ""
        return (
            f"Rookhouse is already running{where} with the games in {self.path}\n"
            "Use that one, or stop it first."
        )
