"""`rookhouse solve`: what the bidders take when everyone sees every card."""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Annotated, cast

from typer import Option

from rookhouse.cli.records import for_each_record
from rookhouse.cli.shared import AsJson, RecordFile
from rookhouse.errors import RookError

if TYPE_CHECKING:
    from rookhouse.engine import Game, Hand
    from rookhouse.kernel.solver import Solution
    from rookhouse.kernel.structs import Struct

_GETTING_READY = "getting ready, which is slow only the first time"


class Goal(StrEnum):
    """What both sides play for."""

    points = "points"
    tricks = "tricks"


def solve(
    file: RecordFile,
    goal: Annotated[Goal, Option(help="What both sides play for.")] = Goal.points,
    cards: Annotated[bool, Option(help="Also price each legal card.")] = True,
    nodes: Annotated[
        int | None, Option(min=1, help="Give up on a record after this many positions.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show what the bidders take from where a record stops, if everyone sees every card."""

    @cache
    def solver() -> Struct:
        from rookhouse.kernel.solver import new_solver

        return new_solver()

    def solved(game: Game) -> Solution:
        if game.hand is None:
            raise RookError("Only the play of the cards can be solved, and no hand has been dealt")
        from rookhouse.kernel.solver import NO_LIMIT, solve

        with _interruptible(), _progress(solver()):
            found = solve(
                game.hand, goal.value, nodes=nodes or NO_LIMIT, each_card=cards, solver=solver()
            )
        if found.total is None:
            raise RookError(f"Not solved within {nodes:,} positions: allow more with --nodes")
        return found

    def to_json(game: Game) -> dict[str, object]:
        found = solved(game)
        answer = {goal.value: found.total, "seconds": round(found.seconds, 6), "nodes": found.nodes}
        prices = {"cards": found.cards, "cards_seconds": round(found.cards_seconds, 6)}
        return {**answer, "turn": game.turn, **(prices if cards else {})}

    def to_text(game: Game, names: tuple[str, ...]) -> str:
        return "\n".join(_account(game, names, goal, solved(game)))

    for_each_record(file, as_json, to_json, to_text)


def _account(game: Game, names: tuple[str, ...], goal: Goal, found: Solution) -> Iterator[str]:
    from rookhouse.engine.takings import true_sides
    from rookhouse.text import listed

    hand, rules, total = cast("Hand", game.hand), game.rules, cast(int, found.total)
    bidders = true_sides(hand, cast(int, hand.auction.bidder))[0]
    most = rules.total_points if goal is Goal.points else rules.hand_size
    who = listed(names[seat] for seat in bidders) + (" takes" if len(bidders) == 1 else " take")
    bid = "a moon call" if hand.auction.moon else f"a bid of {hand.auction.bid}"
    yield f"With every card seen and best play, {who} {total} of {most} {goal}, on {bid}."
    if found.cards:
        yield f"\nThe bidders' {goal} if {names[cast(int, hand.turn)]} plays:"
        known = {card: after for card, after in found.cards.items() if after is not None}
        for card in sorted(hand.ranking.sort(known), key=lambda card: abs(known[card] - total)):
            cost = abs(known[card] - total)
            yield f"  {card:<4} {known[card]:>4}  {f'costs {cost}' if cost else 'best'}"
        yield from (
            f"  {card:<4}    ?  needs more --nodes" for card in found.cards if card not in known
        )


@contextmanager
def _progress(solver: Struct) -> Iterator[None]:
    """Rewrite one line of a terminal. Rich would hide the cursor, and Ctrl+C leave it hidden."""
    began, done, solver.nodes = time.monotonic(), threading.Event(), 0

    def report() -> None:
        line = ""
        while sys.stderr.isatty() and not done.wait(0.5 if line else 1.5):
            doing = f"{solver.nodes:,} positions searched" if solver.nodes else _GETTING_READY
            line = f"{time.monotonic() - began:.0f} s: {doing}. Ctrl+C stops it.".ljust(len(line))
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)

    reporter = threading.Thread(target=report)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()


@contextmanager
def _interruptible() -> Iterator[None]:
    """Let Ctrl+C end the process: Python cannot act on it while compiled code runs."""
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
