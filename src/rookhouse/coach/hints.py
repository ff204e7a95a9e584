"""A hint: the move that the expert would make, why, and what the others would cost."""

from collections.abc import Sequence
from typing import NamedTuple

from rookhouse.bots.contract import intended_trump
from rookhouse.bots.medium import decide
from rookhouse.coach.reasons import reason
from rookhouse.coach.words import Move, seat_names, to_do
from rookhouse.engine import View
from rookhouse.errors import RookError
from rookhouse.text import capitalised


class RunnerUp(NamedTuple):
    """Another move. `cost` is in points against the suggested one, give or take `error`."""

    actions: Move
    words: str
    cost: float
    error: float


class Hint(NamedTuple):
    """What to do. A burying comes whole, as one `discard` for each card."""

    actions: Move
    words: str
    reason: str
    others: tuple[RunnerUp, ...] = ()


def hint(view: View, names: Sequence[str] | None = None, seed: int = 0) -> Hint:
    """A hint for the seat to move, from its view alone. The same view and seed give the same."""
    return quick_hint(view, names)


def quick_hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The medium bot's move, with no runners-up. It needs no compiled code, so it never waits."""
    if not view.legal:
        raise RookError("It is not your turn, so there is nothing to decide")
    move, after = (decide(view).action,), view
    while after.steps_left[:2] == ("bury", "bury"):
        after = _buried(after, move)
        move += (decide(after).action,)
    why = reason(view, move, names or seat_names(view), intended_trump(view))
    return Hint(move, capitalised(to_do(view, move)), why)


def _buried(view: View, move: Move) -> View:
    """The view after the latest discard of a burying."""
    card = move[-1].card
    return view._replace(
        cards=tuple(other for other in view.cards if other != card),
        legal=tuple(action for action in view.legal if action != move[-1]),
        buried=view.ranking.sort((*view.buried, card)),
        steps_left=view.steps_left[1:],
    )
