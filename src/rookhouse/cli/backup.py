"""`rookhouse backup` and `rookhouse restore`."""

from pathlib import Path
from typing import Annotated

import typer

from rookhouse.cli.serve import Data
from rookhouse.cli.shared import say
from rookhouse.errors import RookError
from rookhouse.text import counted


def backup(
    file: Annotated[Path, typer.Argument(help="The new file to write, or a folder for it.")],
    data: Data = None,
    keep_days: Annotated[
        int | None,
        typer.Option(min=1, max=10_000, metavar="N", help="Then delete older ones in that folder."),
    ] = None,
) -> None:
    """Copy all games and saved rules to one file. It is safe while people play."""
    from rookhouse.store.backup import back_up, remove_old
    from rookhouse.store.folder import DataFolder

    if keep_days and not file.is_dir():
        raise RookError(f"--keep-days is for a folder of backups, and {file} is not a folder")
    games, written = back_up(DataFolder(data), file)
    say(f"Backed up {counted(games, 'game')} to {written}")
    if keep_days and (removed := remove_old(written, keep_days)):
        say(f"Deleted {counted(removed, 'backup')} from over {counted(keep_days, 'day')} ago.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `rookhouse backup` wrote.")],
    data: Data = None,
) -> None:
    """Bring back a backup, with the server stopped. What it replaces is kept."""
    from rookhouse.store import backup
    from rookhouse.store.folder import DataFolder

    games, kept = backup.restore(DataFolder(data), file)
    say(f"Restored {counted(games, 'game')}.")
    if kept:
        say(f"What was there before is kept in {kept}")
