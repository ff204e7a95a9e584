"""Writes the site into a folder, and never touches a file there that a build did not write."""

import json
from contextlib import suppress
from pathlib import Path

from rookhouse.errors import RookError

#: Lists the files that builds have written.
LIST = "rookhouse-files.json"


def built_before(folder: Path) -> set[str]:
    """The files of an earlier build. Refuses a folder that is in use for something else."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise RookError(f"{folder} is a file: name a new folder for the site")
    if not (folder / LIST).exists():
        # A checkout of the branch that is published has these.
        if any(each.name[0] != "." and each.name != "CNAME" for each in folder.iterdir()):
            raise RookError(f"{folder} has other files in it: name a new folder for the site")
        return set()
    with suppress(ValueError, TypeError):
        names = json.loads((folder / LIST).read_bytes())
        inside = ((folder / name).resolve().is_relative_to(folder.resolve()) for name in names)
        if isinstance(names, list) and all(inside):
            return set(names)
    raise RookError(f"{folder / LIST} is damaged: name a new folder for the site")


def write(folder: Path, files: dict[str, bytes]) -> None:
    """In their order, and only then remove the last build's, since a host may be serving it."""
    old = built_before(folder)
    if theirs := [name for name in files if name not in old and (folder / name).exists()]:
        raise RookError(f"{folder / theirs[0]} is in the way: move it, or name a new folder")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LIST).write_text(json.dumps(sorted({*old, *files})), "utf-8")
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in old - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # It stops at the first that has something in it.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    (folder / LIST).write_text(json.dumps(sorted(files)), "utf-8")
