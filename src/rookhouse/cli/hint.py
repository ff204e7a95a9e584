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
    from rookhouse.engine import Action, Game, View

_FIRST_RUN = "The expert is getting ready. That takes a minute or two, and only the first time."


def hint(
    file: RecordFile,
    level: Annotated[
        str | None, Option("--bot", metavar="LEVEL", help="Whom to ask.  [default: the best]")
    ] = None,
    seed: Annotated[int, Option(help="The same view, bot and seed give the same action.")] = 0,
    as_json: AsJson = False,
    bidding: Annotated[
        str, Option(metavar="STYLE", help="How it bids: careful, steady or bold.")
    ] = "steady",
) -> None:
    """Show what a bot would do in the seat to move, seeing only what that seat sees."""
    from rookhouse.bots import TABLE_LEVELS, bot
    from rookhouse.coach.compiling import on_compiling

    level = TABLE_LEVELS[-1] if level is None else level.strip().lower()
    with json_errors(as_json):
        adviser = bot(level, bidding=bidding)

    def to_json(game: Game, names: Sequence[str] = ()) -> dict[str, object]:
        view = _view_to_move(game)
        action = adviser.choose(view, Random(seed))
        why = _experts_reason(view, action, names, seed) if level == "expert" else None
        why = why or _books_reason(view, action, names, bidding)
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


def _experts_reason(view: View, action: Action, names: Sequence[str], seed: int) -> str | None:
    """What the table's hint says of the same action."""
    from rookhouse import coach
    from rookhouse.coach.reasons import reason
    from rookhouse.coach.words import seat_names

    if view.phase == "play":
        return reason(view, (action,), names or seat_names(view))
    if view.phase == "bury":
        return None  # A hint speaks of the whole burying, and this is one card of it.
    found = coach.hint(view, names, seed)
    return found.reason if found.actions == (action,) else None


def _books_reason(view: View, action: Action, names: Sequence[str], bidding: str) -> str | None:
    from rookhouse.bots.conventions import bidding_style
    from rookhouse.bots.medium import decide
    from rookhouse.bots.medium.contract import intended_trump
    from rookhouse.coach.reasons import reason
    from rookhouse.coach.words import seat_names

    book = decide(view, bidding_style(bidding))
    if action != book.action:
        return None
    return book.reason or reason(view, (action,), names or seat_names(view), intended_trump(view))


def _view_to_move(game: Game) -> View:
    if game.turn is None:
        why = "the game is over" if game.winners else "the next hand has not been dealt"
        raise RookError(f"Nobody is to move: {why}")
    return game.view(game.turn)
