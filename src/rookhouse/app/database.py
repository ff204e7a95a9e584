"""The server's database, held in memory, of which each change is stored by the browser."""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from rookhouse.app.browser import Browser
from rookhouse.errors import RookError
from rookhouse.protocol.errors import RefusedError
from rookhouse.store import copies, migrations
from rookhouse.store.database import Database, Job, prepare

T = TypeVar("T")

#: The bytes in a block. It is part of the stored format.
BLOCK = 16_384
BACKUP_BYTES = 50 * 2**20
_SIGNATURE = b"SQLite format 3\0"
_CAUSES = {
    "full": "this browser's storage is full. Nothing has changed: free some space, and try again",
    "taken": "Rookhouse is now open in another tab. Carry on there",
    "failed": "this browser would not store it. Nothing has changed: try again",
}


class BrowserDatabase(Database):
    """`stored` is the file as the browser has it. Nothing can be read until it is stored."""

    def __init__(self, browser: Browser, stored: bytes) -> None:
        self._browser, self._stored = browser, stored
        self._turn = asyncio.Lock()
        self._reading = self._writing = _opened(stored, "What this browser has stored")

    async def read(self, job: Job[T]) -> T:
        async with self._turn:
            return self._read(job)

    async def write(self, job: Job[T]) -> T:
        # A bot that is called off must not leave memory and storage apart.
        return await asyncio.shield(self._change(job))

    async def purge(self) -> None:
        """There is no log of writes."""

    async def close(self) -> None:
        """Finish the writes under way. It stays open, for `restore`."""
        await asyncio.sleep(0)
        async with self._turn:
            pass

    async def backup(self) -> bytes:
        """A file that `rookhouse restore` takes."""
        async with self._turn:
            return self._writing.serialize()

    async def restore(self, file: bytes) -> None:
        """Take what `checked` gave in place of everything."""
        async with self._turn:
            await self._store(file)
            self._become(file)

    async def _change(self, job: Job[T]) -> T:
        async with self._turn:
            before = self._stored or self._writing.serialize()
            outcome: T = self._write([job])[0]
            if isinstance(outcome, Exception):
                raise outcome
            try:
                await self._store(self._writing.serialize())
            except BaseException:
                self._become(before)
                raise
            return outcome

    async def _store(self, file: bytes) -> None:
        starts = range(0, len(file), BLOCK)
        changed = [at for at in starts if file[at : at + BLOCK] != self._stored[at : at + BLOCK]]
        numbers = json.dumps([at // BLOCK for at in changed])
        blocks = b"".join(file[at : at + BLOCK] for at in changed)
        if fault := await self._browser.store(len(file), numbers, blocks):
            raise RefusedError("storage", f"That could not be saved, because {_CAUSES[fault]}")
        self._stored = file

    def _become(self, file: bytes) -> None:
        self._writing.close()
        self._reading = self._writing = _opened(file, "That file")


def checked(backup: bytes) -> tuple[bytes, int]:
    """A backup, made ready to restore, and the number of its games."""
    if len(backup) > BACKUP_BYTES:
        raise RefusedError("limit", f"A backup can be at most {BACKUP_BYTES // 2**20} MB here")
    if not backup.startswith(_SIGNATURE):
        raise RookError("That file is not a Rookhouse backup")
    with closing(_opened(backup, "That file", fresh=False)) as connection:
        try:
            copies.check(connection, "That file")
            copies.advance_versions(connection)
            return connection.serialize(), copies.count_games(connection)
        except sqlite3.Error:
            raise RookError("That file is damaged") from None


def _opened(file: bytes, name: str, fresh: bool = True) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if file:
            # These two bytes would ask for a log of writes, which a file in memory cannot have.
            connection.deserialize(file[:18] + b"\1\1" + file[20:])
        if not (fresh or migrations.format_of(connection, Path(name))):
            raise RookError(f"{name} is empty")
        prepare(connection, Path(name))
    except sqlite3.Error:
        raise RookError(f"{name} is damaged") from None
    return connection
