"""SQLite, off the event loop. Writes that arrive together share one flush to the disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from rookhouse.errors import RookError
from rookhouse.protocol.errors import RefusedError
from rookhouse.store import migrations

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

_LOCK_PATIENCE = 1.0
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has locked the server's database",
    sqlite3.SQLITE_LOCKED: "another program has locked the server's database",
    sqlite3.SQLITE_FULL: "the server's disk is full",
    sqlite3.SQLITE_IOERR: "the server's disk is full or failing",
    sqlite3.SQLITE_READONLY: "the server may not write to its data folder",
    sqlite3.SQLITE_CANTOPEN: "the server may not write to its data folder",
}
log = logging.getLogger(__name__)


class Database:
    """The one database of a data folder. A job is a function of a connection."""

    def __init__(
        self, path: Path, executor: Callable[[int], Executor] = ThreadPoolExecutor
    ) -> None:
        self._writing = connect(path)
        self._reading = connect(path)
        self._writer = executor(1)
        self._reader = executor(1)
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, job: Job[T]) -> T:
        """Run a job on one snapshot. It never waits for a write."""
        return await asyncio.get_running_loop().run_in_executor(self._reader, self._read, job)

    async def write(self, job: Job[T]) -> T:
        """Run a job, all or nothing, and return once it is on the disk. It may be run twice."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def purge(self) -> None:
        """Empty the log of writes, which still holds what has been deleted."""

        def empty() -> None:
            # If another program is in the way, the log is written over later.
            with suppress(sqlite3.Error):
                self._writing.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

        await asyncio.get_running_loop().run_in_executor(self._writer, empty)

    async def close(self) -> None:
        """Finish the writes under way, and close."""
        if self._flushing:
            await self._flushing
        self._reader.shutdown()
        self._writer.shutdown()
        self._reading.close()
        self._writing.close()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                jobs = [job for job, _ in batch]
                outcomes = await loop.run_in_executor(self._writer, self._write, jobs)
                for (_, done), outcome in zip(batch, outcomes, strict=True):
                    if done.cancelled():
                        continue
                    if isinstance(outcome, Exception):
                        done.set_exception(outcome)
                    else:
                        done.set_result(outcome)
        finally:
            self._flushing = None

    def _write(self, jobs: Sequence[Job[Any]]) -> list[Any]:
        try:
            with self._writing:
                self._writing.execute("BEGIN IMMEDIATE")
                return [job(self._writing) for job in jobs]
        except Exception as error:
            if len(jobs) > 1 and _cause(error) is None:
                # One game's fault must not fail the others that shared its flush.
                return [self._write([job])[0] for job in jobs]
            if not isinstance(error, sqlite3.Error):
                return [error]
            log.error("Could not write to the database: %s", error)
            cause = _cause(error) or "the server's database is damaged"
            message = f"That could not be saved, because {cause}. Nothing has changed: try again"
            return [RefusedError("storage", message) for _ in jobs]

    def _read(self, job: Job[T]) -> T:
        try:
            with self._reading:
                self._reading.execute("BEGIN")
                return job(self._reading)
        except sqlite3.Error as error:
            log.error("Could not read the database: %s", error)
            if cause := _cause(error):
                raise RefusedError("storage", f"That cannot be read now, because {cause}") from None
            raise RefusedError(
                "damaged", "That cannot be read, because its part of the database is damaged"
            ) from None


def _cause(error: Exception) -> str | None:
    """A fault of the whole database, in a player's words."""
    return _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def connect(path: Path) -> sqlite3.Connection:
    """A connection to a database, which is made or brought up to date if need be."""
    connection = None
    try:
        connection = sqlite3.connect(
            path, timeout=_LOCK_PATIENCE, isolation_level=None, check_same_thread=False
        )
        prepare(connection, path)
    except (sqlite3.Error, RookError) as error:
        if connection:
            connection.close()
        if isinstance(error, RookError):
            raise
        cause = _cause(error) or (
            "it is damaged. Bring back a backup with `rookhouse restore`, or move the file away "
            "to start afresh"
        )
        raise RookError(f"Cannot open {path}, because {cause}") from None
    return connection


def prepare(connection: sqlite3.Connection, path: Path) -> None:
    """Set a new connection up, and bring its database up to date."""
    # Damaged text then fails in the game that holds it, not in every list of games.
    connection.text_factory = lambda raw: raw.decode("utf-8", "replace")
    found = migrations.format_of(connection, path)
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
        "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
    )
    migrations.upgrade(connection, found)
