"""The `rookhouse` command. Each command is a module that imports what it needs when it runs."""

import sys

import typer

from rookhouse.cli.advise import advise
from rookhouse.cli.arena import arena
from rookhouse.cli.backup import backup, restore
from rookhouse.cli.hint import hint
from rookhouse.cli.play import play
from rookhouse.cli.replay import replay
from rookhouse.cli.review import review
from rookhouse.cli.rules import rules_app
from rookhouse.cli.serve import serve
from rookhouse.cli.solve import solve
from rookhouse.errors import RookError

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(play)
app.command()(backup)
app.command()(restore)
app.command()(replay)
app.command()(solve)
app.command()(hint)
app.command()(advise)
app.command()(review)
app.command()(arena)
app.add_typer(rules_app)


@app.callback(invoke_without_command=True)
def rookhouse(context: typer.Context) -> None:
    """Play Rook by any house's rules. With no command, open the table in a browser."""
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="rookhouse")


def main() -> None:
    """Run the command line, turning bad input into a message."""
    try:
        app(prog_name="rookhouse")
    except RookError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
