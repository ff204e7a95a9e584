"""`rookhouse site`."""

from pathlib import Path
from typing import Annotated

import typer

from rookhouse.cli.shared import say


def site(
    folder: Annotated[
        Path,
        typer.Argument(metavar="DIR", help="A new folder, or one that holds an earlier build."),
    ],
) -> None:
    """Build Rookhouse as files for any static host, where it needs no server."""
    from rookhouse.site.build import build

    size = build(folder, say)
    say(f"The site is in {folder} ({size / 1e6:.0f} MB). To try it, run this and open its link:")
    say(f'python -m http.server --bind 127.0.0.1 --directory "{folder}"')
