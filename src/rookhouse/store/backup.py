"""Copies the database while a server runs, and brings a copy back."""

import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rookhouse.errors import RookError
from rookhouse.store import copies, migrations
from rookhouse.store.folder import DataFolder

_DATED = re.compile(r"rookhouse-([0-9]{8}-[0-9]{6})-[0-9]+\.db")


def back_up(folder: DataFolder, target: Path) -> tuple[int, Path]:
    """Write one self-contained file, whole or not at all. Returns the number of games, and it."""
    if target.is_dir():
        target = _dated(target, "rookhouse")
    if not folder.database.is_file():
        raise RookError(f"There are no games in {folder.path} to back up")
    if target.exists():
        raise RookError(f"{target} already exists: choose a new name for the backup")
    with _reported(f"Cannot back up to {target}"), _copy(folder.database, target.parent) as copy:
        games = _count(copy)
        copy.replace(target)
    return games, target


def remove_old(newest: Path, days: int) -> int:
    """Delete the dated backups beside a new one that are older than this. Returns how many."""
    limit = time.strftime("%Y%m%d-%H%M%S", time.localtime(time.time() - days * 86_400))
    with _reported(f"Cannot remove old backups from {newest.parent}"):
        names = (_DATED.fullmatch(file.name) for file in newest.parent.iterdir())
        old = {newest.with_name(name[0]) for name in names if name and name[1] < limit} - {newest}
        for file in old:
            file.unlink()
    return len(old)


def restore(folder: DataFolder, backup: Path) -> tuple[int, Path | None]:
    """Replace the games with a backup's. Returns their number, and where the old ones went."""
    if not backup.is_file():
        raise RookError(f"There is no file {backup}")
    with folder.locked(), _reported(f"Cannot restore {backup}"), _copy(backup, folder.path) as copy:
        with closing(sqlite3.connect(copy)) as connection, connection:
            copies.advance_versions(connection)
        games, kept = _count(copy), _set_aside(folder.database)
        copy.replace(folder.database)
    return games, kept


@contextmanager
def _copy(source: Path, near: Path) -> Iterator[Path]:
    """A checked snapshot of a database, on the disk where it will stay."""
    with TemporaryDirectory(prefix="rookhouse-", dir=near) as scratch:
        copy = Path(scratch) / "copy.db"
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(copy)) as new:
            if not migrations.format_of(old, source):
                raise RookError(f"{source} is empty")
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")
            copies.check(new, source)
        yield copy


def _count(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        return copies.count_games(connection)


def _dated(folder: Path, prefix: str) -> Path:
    """A name that no file in a folder has."""
    stamp, number = time.strftime("%Y%m%d-%H%M%S"), 1
    while (path := folder / f"{prefix}-{stamp}-{number}.db").exists():
        number += 1
    return path


def _set_aside(database: Path) -> Path | None:
    """Move the files rather than copy their contents, since they may be damaged."""
    kept = _dated(database.parent, "before-restore")
    for suffix in ("", "-wal", "-shm"):
        if (part := database.with_name(database.name + suffix)).exists():
            part.replace(kept.with_name(kept.name + suffix))
    return kept if kept.exists() else None


@contextmanager
def _reported(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RookError(f"{what}: {error.strerror}") from None
    except sqlite3.Error as error:
        raise RookError(f"{what}: {error}") from None
