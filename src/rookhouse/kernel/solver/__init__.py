"""The exact solver: what the bidders take when everyone sees every card.

Compiled code fills a `POSITION`, calls `start` once, then `search` as often as it likes:

    start(solver, table, position, POINTS, budget)
    search(solver, NO_CARD, 0, table.total_points)  # the bidders' total for the hand
    search(solver, card, 0, table.total_points)  # that, if the seat to move plays `card`
    search(solver, NO_CARD, bid - 1, bid) == bid  # whether they make it, which is much cheaper

With the goal `TRICKS` the total is of tricks, so the window (hand_size - 1, hand_size) asks whether
they take them all. `solve` does all this for a `Hand`.
"""

from rookhouse.kernel.game.card_tables import NO_CARD
from rookhouse.kernel.solver.hands import Solution, position_of, solve
from rookhouse.kernel.solver.search import UNKNOWN, search
from rookhouse.kernel.solver.state import (
    NO_LIMIT,
    POINTS,
    POSITION,
    TRICKS,
    new_position,
    new_solver,
    start,
)

__all__ = [
    "NO_CARD",
    "NO_LIMIT",
    "POINTS",
    "POSITION",
    "TRICKS",
    "UNKNOWN",
    "Solution",
    "new_position",
    "new_solver",
    "position_of",
    "search",
    "solve",
    "start",
]
