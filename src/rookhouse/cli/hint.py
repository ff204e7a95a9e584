"""`rookhouse hint`: what a bot would do next."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import nullcontext
from random import Random
from typing import TYPE_CHECKING, Annotated

from typer import Option

from rookhouse.cli.records import for_each_record
from rookhouse.cli.shared import AsJson, RecordFile, json_errors
from rookhouse.errors import RookError

if TYPE_CHECKING:
    from rookhouse.engine import Game, View

_FIRST_RUN = "The expert is getting ready. That takes a minute or two, and only the first time."


def hint(
    file: RecordFile,
    level: Annotated[
        str | None, Option("--bot", metavar="LEVEL", help="Whom to ask.  [default: the best]")
    ] = None,
    seed: Annotated[int, Option(help="The same view, bot and seed give the same action.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Show what a bot would do in the seat to move, seeing only what that seat sees."""
    from rookhouse.bots import TABLE_LEVELS, bot
    from rookhouse.bots.medium import decide
    from rookhouse.bots.medium.contract import intended_trump
    from rookhouse.coach.compiling import on_compiling
    from rookhouse.coach.reasons import reason
    from rookhouse.coach.words import seat_names

    with json_errors(as_json):
        adviser = bot(TABLE_LEVELS[-1] if level is None else level)

    def to_json(game: Game, names: Sequence[str] = ()) -> dict[str, object]:
        view = _view_to_move(game)
        action, by_the_book = adviser.choose(view, Random(seed)), decide(view)
        why = None
        if action == by_the_book.action:
            why = by_the_book.reason or reason(
                view, (action,), names or seat_names(view), intended_trump(view)
            )
        return {"action": action, "seat": view.seat, "reason": why}

    def to_text(game: Game, names: tuple[str, ...]) -> str:
        advice = to_json(game, names)
        assert game.turn is not None
        why = f"\n{advice['reason']}." if advice["reason"] else ""
        return f"{names[game.turn]}: {advice['action']}{why}"

    # Only the expert has loaded the compiler, and a quick bot must not wait for that.
    waiting = on_compiling(lambda: print(_FIRST_RUN, file=sys.stderr, flush=True))
    with waiting if "numba" in sys.modules else nullcontext():
        for_each_record(file, as_json, to_json, to_text)


def _view_to_move(game: Game) -> View:
    if game.turn is None:
        why = "the game is over" if game.winners else "the next hand has not been dealt"
        raise RookError(f"Nobody is to move: {why}")
    return game.view(game.turn)
