"""Applies the rules' special scores to a hand that has been scored in the usual way."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rookhouse.engine.result import Result
from rookhouse.engine.takings import Takings
from rookhouse.rules import Rules
from rookhouse.rules.clauses import Clause, Condition


class Applied(NamedTuple):
    """A clause gave each of `seats` so many `points`, which made their `change` for the hand."""

    clause: Clause
    seats: tuple[int, ...]
    points: int
    change: int


def applied_clauses(rules: Rules, result: Result, usual: Sequence[int]) -> Iterator[Applied]:
    """Each that moved a score, given each seat's usual change."""
    changes = list(usual)
    for clause in rules.special_scores:
        for place, side in enumerate(result.sides):
            if not (_is_for(clause, side, not place) and _holds(rules, result, side)[clause.when]):
                continue
            goes_out_at = rules.goes_out_at if result.made and not place else None
            # Called partners have their own scores, so a ceiling can do different things to each.
            alike: dict[tuple[int, int], tuple[int, ...]] = {}
            for seat in side.seats:
                change = clause.applied(result.before[seat], changes[seat], goes_out_at)
                moved, changes[seat] = (change - changes[seat], change), change
                alike[moved] = (*alike.get(moved, ()), seat)
            yield from (
                Applied(clause, seats, *moved) for moved, seats in alike.items() if moved[0]
            )


def _is_for(clause: Clause, side: Takings, bidding: bool) -> bool:
    return {
        "any-side": True,
        "bidders": bidding,
        "lone-bidder": bidding and len(side.seats) == 1,
        "defenders": not bidding,
    }[clause.who]


def _holds(rules: Rules, result: Result, side: Takings) -> dict[Condition, bool]:
    return {
        "always": True,
        "made": result.made,
        "set": not result.made,
        "all-points": side.points == rules.total_points,
        "all-tricks": side.tricks == rules.hand_size,
        "no-trump": result.no_trump,
        "sun": result.sun,
        "exact": not result.shot and result.points == result.bid,
    }
