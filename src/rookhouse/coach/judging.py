"""Whether a decision was a mistake: worse than another on what its player could know."""

from random import Random
from typing import NamedTuple

from rookhouse.bots.conventions import gives_away
from rookhouse.bots.expert import ExpertBot, Option, assess
from rookhouse.coach.played_hand import Decision
from rookhouse.coach.words import Move

#: A mistake costs at least this share of a hand's points.
MATTERS = 0.055
#: A counter handed to an opponent is plain to all, so this share will do for one.
PLAINLY_MATTERS = 0.015
#: A second look, in fresh deals, gets this many budgets.
_SECOND_LOOK = 3


class Judgement(NamedTuple):
    """A move beside the expert's. `cost` is in points, with its standard `error`."""

    played: Option
    best: Option
    better: Move
    cost: float
    error: float
    is_mistake: bool


def judge(decision: Decision, seed: int, budget: int) -> Judgement:
    """Of dozens of decisions, some look bad by chance. So a mistake must show in two searches."""
    view = decision.view
    plain = view.phase == "play" and gives_away(view, decision.move[0].card)
    bar = (PLAINLY_MATTERS if plain else MATTERS) * view.rules.total_points
    first = _look(decision, seed, budget, [])
    if first.cost + first.error < 0.7 * bar:
        return first
    second = _look(decision, seed + 1, _SECOND_LOOK * budget, [first.better])
    sure = second.cost > 2.5 * second.error and first.cost > 0.3 * bar
    wrong = sure and second.cost >= bar and not _is_a_style(decision, seed, budget)
    return second._replace(is_mistake=wrong)


def _is_a_style(decision: Decision, seed: int, budget: int) -> bool:
    """Whether the move is a call that a careful or a bold expert would make."""
    view, experts = decision.view, (ExpertBot(budget, bidding=each) for each in ("careful", "bold"))
    calls = (expert.choose(view, Random(seed)) for expert in experts)
    return view.phase == "auction" and decision.move[0] in calls


def _look(decision: Decision, seed: int, budget: int, rivals: list[Move]) -> Judgement:
    view, move = decision.view, decision.move
    options = assess(view, seed, budget, [move, *rivals])
    best = options[0]
    played = next(option for option in options if set(option.actions[: len(move)]) == set(move))
    return Judgement(played, best, best.actions[: len(move)], *played.cost, False)
