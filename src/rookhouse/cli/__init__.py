"""The `rookhouse` command. Each command is a module that imports what it needs when it runs."""

import errno
import os
import sys
from typing import Annotated

import typer

from rookhouse.cli.advise import advise
from rookhouse.cli.arena import arena
from rookhouse.cli.backup import backup, restore
from rookhouse.cli.hint import hint
from rookhouse.cli.play import play
from rookhouse.cli.replay import replay
from rookhouse.cli.review import review
from rookhouse.cli.rooms import rooms_app
from rookhouse.cli.rules import rules_app
from rookhouse.cli.serve import serve
from rookhouse.cli.site import site
from rookhouse.cli.solve import solve
from rookhouse.cli.train import train
from rookhouse.errors import RookError

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(play)
app.command()(site)
app.command()(backup)
app.command()(restore)
app.command()(replay)
app.command()(solve)
app.command()(hint)
app.command()(advise)
app.command()(review)
app.command()(arena)
app.command()(train)
app.add_typer(rules_app)
app.add_typer(rooms_app)


@app.callback(invoke_without_command=True)
def rookhouse(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Play Rook by any house's rules. With no command, open the table in a browser."""
    if version:
        from importlib import metadata

        print("rookhouse", metadata.version("rookhouse"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="rookhouse")


def main() -> None:
    """Run the command line, turning bad input, or a full disk, into a message."""
    # A program started without a console has no streams.
    for stream, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    try:
        app(prog_name="rookhouse")
    except RookError as error:
        sys.exit(str(error))
    except OSError as error:
        # What could not be written would be tried again on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Typer knows a pipe that its reader has closed, but not as Windows reports one.
        closed_pipe = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
        sys.exit(1 if closed_pipe else f"Rookhouse had to stop: {error}")
