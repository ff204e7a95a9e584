"""What each card cost with every card seen, from the exact solver, as far as a budget reaches."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rookhouse.cards import Card
from rookhouse.coach.played_hand import PlayedHand
from rookhouse.kernel.solver import new_solver, solve


class Hindsight(NamedTuple):
    """One card. The totals are the bidders' with best play: points, or tricks for such a moon."""

    #: Its place among the hand's decisions.
    place: int
    before: int
    after: int
    #: A card that would have kept the total, if this one did not and the budget found it.
    better: Card | None


def goal_of(played: PlayedHand) -> tuple[Literal["points", "tricks"], int]:
    """What the bidders played for, and how much of it they needed."""
    rules, result = played.game.rules, played.result
    assert result is not None
    if not result.shot:
        return "points", result.bid
    return (
        ("tricks", rules.hand_size)
        if rules.moon == "all-tricks" or result.sun
        else ("points", rules.total_points)
    )


def hindsight(played: PlayedHand, nodes: int) -> Iterator[Hindsight]:
    """From the last card back, since each earlier one is harder, until the nodes run out."""
    if played.result is None:
        return
    goal, solver = goal_of(played)[0], new_solver()
    after = played.result.points if goal == "points" else played.result.sides[0].tricks
    for index, decision in reversed(list(enumerate(played.decisions))):
        if not decision.view.trick:
            return
        before, better = after, None
        if len(decision.view.legal) > 1:
            found = solve(decision.before, goal, nodes=nodes, each_card=False, solver=solver)
            if found.total is None:
                return
            before, nodes = found.total, max(0, nodes - found.nodes)
        if before != after:
            totals = solve(decision.before, goal, nodes=nodes, solver=solver).cards
            nodes = max(0, nodes - int(solver.nodes))
            # The lowest of the cards that do as well.
            cards = reversed(decision.view.ranking.sort(totals))
            better = next((card for card in cards if totals[card] == before), None)
        yield Hindsight(index, before, after, better)
        after = before
