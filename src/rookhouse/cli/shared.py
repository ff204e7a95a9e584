"""What several commands share: their common options, and printing."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from rookhouse.errors import RecordError, RookError

RecordFile = Annotated[
    str,
    typer.Argument(metavar="FILE", help="One record, or one a line. Use - for standard input."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
#: Pass its value to `rookhouse.load_rules`.
RulesOption = Annotated[
    str, typer.Option("--rules", metavar="RULES", help="A preset's name, or a rule file.")
]


def say(text: str = "") -> None:
    """Print for people, even where the console's encoding lacks a letter of someone's name."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def say_json(value: object) -> None:
    """Print one line of JSON. It is ASCII, so it suits every console."""
    print(json.dumps(value), flush=True)


def say_json_error(error: RookError) -> None:
    """Print the line that stands in for an answer."""
    fault: dict[str, object] = {"message": str(error)}
    if isinstance(error, RecordError) and error.action is not None:
        fault |= {"hand": error.hand, "action": error.action}
    say_json({"error": fault})


@contextmanager
def json_errors(as_json: bool) -> Iterator[None]:
    """Under --json, turn bad input into an error line and exit status 1."""
    try:
        yield
    except RookError as error:
        if not as_json:
            raise
        say_json_error(error)
        raise typer.Exit(1) from None
