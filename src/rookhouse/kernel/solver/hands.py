"""Solves a hand of the engine."""

import time
from typing import Literal, NamedTuple

from rookhouse.cards import Card
from rookhouse.engine import Hand
from rookhouse.engine.takings import true_sides
from rookhouse.errors import RookError
from rookhouse.kernel.game.card_tables import NO_CARD, bit_of, mask_of, suit_named, table_for
from rookhouse.kernel.solver.search import UNKNOWN, search
from rookhouse.kernel.solver.state import NO_LIMIT, POINTS, TRICKS, new_position, new_solver, start
from rookhouse.kernel.structs import Struct


class Solution(NamedTuple):
    """The bidders' total for the hand with best play, and their total after each legal card.

    A total is None if the nodes ran out before it was found. `nodes` and `seconds` are what
    `total` took, and `cards_seconds` is the further time for `cards`.
    """

    total: int | None
    cards: dict[Card, int | None]
    nodes: int
    seconds: float
    cards_seconds: float = 0.0


def position_of(hand: Hand) -> tuple[Struct, Struct]:
    """The table and the position of a hand whose cards are being played."""
    rules, bidder, trump, trick = hand.rules, hand.auction.bidder, hand.ranking.trump, hand.trick
    if trick is None or bidder is None or trump is None:
        when = "this hand is over" if hand.turn is None else "the first lead is not yet due"
        raise RookError(f"Only the play of the cards can be solved, and {when}")
    if hand.phase == "name":
        raise RookError("A position needs the suit that the Rook's leader names")
    table, position = table_for(rules, trump), new_position()
    if trick.named:
        position.follow = table.suits[suit_named(rules, trump, trick.named)]
    sides = true_sides(hand, bidder)
    if dummy := rules.dummy_seat:
        sides.append((dummy,))
        position.turned = hand.auction.dealer == 1
        pile = [bit_of(rules, table, card) for card in reversed(hand.deal.hands[dummy])]
        position.pile[1 : len(pile) + 1] = pile
    for side, seats in enumerate(sides):
        tricks = [done for done in hand.tricks if done.winner in seats]
        position.side[list(seats)] = side
        position.tricks[side] = len(tricks)
        if bidder in seats:
            position.taken = sum(hand.ranking.points(done.cards) for done in tricks)
    position.hands[: rules.seats] = [mask_of(rules, table, held) for held in hand.held]
    position.buried = hand.ranking.points(hand.aside)
    position.leader, position.played = trick.leader, len(trick.cards)
    position.trick[: len(trick.cards)] = [bit_of(rules, table, card) for card in trick.cards]
    return table, position


def solve(
    hand: Hand,
    goal: Literal["points", "tricks"] = "points",
    *,
    nodes: int = NO_LIMIT,
    each_card: bool = True,
    solver: Struct | None = None,
) -> Solution:
    """What the bidders take from here, if all see every card, within a budget of nodes.

    Pass a `new_solver()` to use its memory again.
    """
    if not isinstance(hand, Hand):
        raise RookError("The solver needs every card: pass `game.hand`, or one of `sample_deals`")
    if goal not in ("points", "tricks"):
        raise RookError(f'The goal is "points" or "tricks", not {goal!r}')
    solver = new_solver() if solver is None else solver
    if hand.phase == "name":
        return _solve_naming(hand, goal, nodes, solver)
    rules, (table, position) = hand.rules, position_of(hand)
    most = rules.total_points if goal == "points" else rules.hand_size
    start(solver, table, position, POINTS if goal == "points" else TRICKS, min(nodes, NO_LIMIT))
    search(solver, NO_CARD, 0, 0)  # loads the code, so that only the search is timed
    began = time.perf_counter()
    total = search(solver, NO_CARD, 0, most)
    found, visited = time.perf_counter(), int(solver.nodes)
    cards: dict[Card, int | None] = {}
    for action in hand.legal() if each_card else ():
        after = search(solver, bit_of(rules, table, action.card), 0, most)
        cards[action.card] = None if after == UNKNOWN else after
    times = found - began, time.perf_counter() - found
    return Solution(None if total == UNKNOWN else total, cards, visited, *times)


def _solve_naming(
    hand: Hand, goal: Literal["points", "tricks"], nodes: int, solver: Struct
) -> Solution:
    """With the best suit named on the Rook that has been led."""
    found: list[Solution] = []
    for action in hand.legal():
        left = max(0, nodes - sum(each.nodes for each in found))
        found.append(solve(hand.after(action), goal, nodes=left, each_card=False, solver=solver))
    totals = [each.total for each in found if each.total is not None]
    best = max if hand.turn in true_sides(hand, hand.auction.bidder or 0)[0] else min
    total = best(totals) if len(totals) == len(found) else None
    return Solution(
        total, {}, sum(each.nodes for each in found), sum(each.seconds for each in found)
    )
