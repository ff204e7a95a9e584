"""The hint, with every other move set beside it, and the one that was really made."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from rookhouse.bots.expert import Option, assess
from rookhouse.coach.hints import Hint, RunnerUp, runners_up, searched_hint
from rookhouse.coach.words import Move
from rookhouse.engine import View


class Comparison(NamedTuple):
    """A hint whose `others` are all that the search tried, from the least costly on."""

    hint: Hint
    #: The move that was made, unless it is the hint's.
    made: RunnerUp | None


def compare(view: View, names: Sequence[str], made: Move, budget: int | None = None) -> Comparison:
    """Compare the moves of the seat to move. `made` is empty if it has yet to choose."""
    best, tried = searched_hint(view, names, 0, budget)
    if not best.others:
        return Comparison(best, None)
    options = list(tried)
    if made and not _find(options, made):
        options.append(_measured(view, made, best.actions, budget))
    others: dict[frozenset[str], RunnerUp] = {}
    for option in sorted(options, key=lambda option: option.cost.mean):
        for other in runners_up(view, best.actions, [option]):
            others.setdefault(frozenset(other.actions), other)
    return Comparison(best._replace(others=tuple(others.values())), others.get(frozenset(made)))


def _measured(view: View, move: Move, best: Move, budget: int | None) -> Option:
    """A burying or a bid that the search passed over, with its cost against the hint's."""
    options = assess(view, budget=budget, also=[move, best])
    ours, hinted = _find(options, move), _find(options, best)
    assert ours is not None
    assert hinted is not None
    mean, error = ours.cost.mean - hinted.cost.mean, hypot(ours.cost.error, hinted.cost.error)
    return ours._replace(cost=ours.cost._replace(mean=mean, error=error))


def _find(options: Sequence[Option], move: Move) -> Option | None:
    return next((each for each in options if set(each.actions[: len(move)]) == set(move)), None)
