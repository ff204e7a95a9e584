"""Runs a command over each record of a file."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

import typer

from rookhouse.cli.shared import json_errors, say, say_json, say_json_error
from rookhouse.errors import RecordError, RookError

if TYPE_CHECKING:
    from rookhouse.engine import Game


def for_each_record(
    file: str,
    as_json: bool,
    to_json: Callable[[Game], Mapping[str, object]],
    to_text: Callable[[Game, tuple[str, ...]], str],
) -> None:
    """Print `to_json(game)`, or `to_text(game, names)` with a name a seat, for each record.

    A broken record, or a `RookError` from either function, gets an error in its place. The rest
    are still read, and the exit status is then 1.
    """
    from rookhouse.record import from_record, names_in, parse_record, split_records

    with json_errors(as_json):
        records = list(split_records(_read(file)))
    failed = False
    for number, (line, text) in enumerate(records, 1):
        heading = f"Record {number} (line {line})" if len(records) > 1 else ""
        try:
            record = parse_record(text, line)
            game = from_record(record)
            if as_json:
                say_json(to_json(game))
            else:
                account = to_text(game, names_in(record, game.rules.players))
                say(f"{heading}\n{account}\n" if heading else account)
        except RookError as error:
            failed = True
            if as_json:
                say_json_error(error)
            else:
                print(
                    ": ".join(filter(None, (heading, _place(error), str(error)))), file=sys.stderr
                )
    if failed:
        raise typer.Exit(1)


def _read(file: str) -> str:
    from rookhouse.record import MOST_FILE_BYTES
    from rookhouse.text import decode, read_bytes

    if file == "-":
        return decode(sys.stdin.buffer.read(MOST_FILE_BYTES + 1), MOST_FILE_BYTES)
    return decode(read_bytes(file, MOST_FILE_BYTES), MOST_FILE_BYTES)


def _place(error: RookError) -> str:
    if isinstance(error, RecordError) and error.action is not None:
        return f"In hands[{error.hand}].actions[{error.action}]"
    return ""
