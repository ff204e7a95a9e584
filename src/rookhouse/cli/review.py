"""`rookhouse review`: the decisions that mattered in each finished hand."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from rookhouse.cli.records import for_each_record
from rookhouse.cli.shared import AsJson, RecordFile
from rookhouse.errors import RookError

if TYPE_CHECKING:
    from rookhouse.coach.played_hand import PlayedHand
    from rookhouse.engine import Game

_BAR = 30


def review(
    file: RecordFile,
    hand: Annotated[
        int | None, Option(min=1, help="One hand, counted from 1.  [default: all finished]")
    ] = None,
    seat: Annotated[
        int | None, Option(min=0, help="Judge only this seat, counted from 0.  [default: all]")
    ] = None,
    steps: Annotated[bool, Option("--steps", help="List every step, not just each trick.")] = False,
    again: Annotated[
        int | None,
        Option(min=1, metavar="STEP", help="Print a record that stops just before this step."),
    ] = None,
    seed: Annotated[int, Option(help="The same hand and seed give the same review.")] = 0,
    as_json: AsJson = False,
    you: Annotated[
        int | None, Option(min=0, metavar="SEAT", help="Put this seat's marks before the others.")
    ] = None,
) -> None:
    """Review finished hands: the mistakes, the bad luck, and how the chances ran."""

    if None not in (seat, you) and seat != you:
        raise RookError(f"--seat {seat} leaves out seat {you}, so --you {you} has nothing to show")
    reader = seat if you is None else you

    def reviews(game: Game, names: tuple[str, ...]) -> Iterator[tuple[PlayedHand, dict[str, Any]]]:
        for asked in (seat, you):
            if asked is not None and asked >= game.rules.players:
                raise RookError(f"There is no seat {asked}: seats run from 0 to {len(names) - 1}")
        for number, played in _played_hands(game, names, hand):
            yield played, {"hand": number} | _reviewed(played, number, seat, you, seed)

    def to_json(game: Game) -> dict[str, object]:
        names = tuple(f"Seat {each}" for each in range(game.rules.players))
        if again:
            return _record_before(game, names, hand, again)
        return {"hands": [found for _, found in reviews(game, names)]}

    def to_text(game: Game, names: tuple[str, ...]) -> str:
        accounts = ("\n".join(_account(*each, steps, reader)) for each in reviews(game, names))
        return "\n\n".join(accounts)

    for_each_record(file, as_json or bool(again), to_json, to_text)


def _played_hands(
    game: Game, names: tuple[str, ...], hand: int | None
) -> list[tuple[int, PlayedHand]]:
    from rookhouse.coach.played_hand import played_hand

    if not game.results:
        raise RookError("No hand is finished, so there is nothing to review")
    numbers = range(len(game.results)) if hand is None else [hand - 1]
    return [(number, played_hand(game, number, names)) for number in numbers]


def _record_before(
    game: Game, names: tuple[str, ...], hand: int | None, step: int
) -> dict[str, Any]:
    from rookhouse.record import to_record

    (_, played), *others = _played_hands(game, names, hand)
    if others:
        raise RookError("Say which hand to play again, with --hand")
    if step > len(played.decisions):
        raise RookError(f"That hand's steps run from 1 to {len(played.decisions)}")
    record = to_record(played.game)
    record["hands"][0]["actions"] = played.decisions[step - 1].before.actions
    return record


def _reviewed(
    played: PlayedHand, number: int, seat: int | None, you: int | None, seed: int
) -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import Progress

    from rookhouse.coach.compiling import FIRST_RUN, on_compiling
    from rookhouse.coach.review import review, review_to_json

    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with bar, on_compiling(lambda: print(FIRST_RUN, file=sys.stderr, flush=True)):
        task = bar.add_task(f"Reviewing hand {number + 1}", total=1)
        found = review(
            played,
            abs(seed),
            seats=None if seat is None else [seat],
            progress=lambda share: bar.update(task, completed=share),
            you=you,
        )
    return review_to_json(played, found)


def _account(
    played: PlayedHand, found: dict[str, Any], every_step: bool, reader: int | None
) -> Iterator[str]:
    from rookhouse.engine import explain_result

    names, deal = played.names, played.decisions[0].before.deal
    sort, width = played.decisions[-1].after.ranking.sort, max(map(len, (*names, "Nest")))
    told = explain_result(played.game.rules, played.result, names, played.game.hands[0].auction)
    yield f"Hand {found['hand'] + 1}. {told[0]}"
    for name, cards in zip((*names, "Nest"), (*deal.hands, deal.nest), strict=True):
        if cards:
            yield f"  {name:<{width}}  {' '.join(sort(cards))}"
    at_fault = {mark["seat"] for mark in found["marks"] if mark["kind"] == "mistake"}
    if reader is not None and reader not in at_fault:
        yield f"\nNo mistakes by {names[reader]} were found."
    elif not at_fault:
        yield "\nNo mistakes were found."
    elif found["marks"][1:]:
        whose = "the" if reader is None else f"{names[reader]}'s"
        yield f"\nWhat mattered, {whose} worst mistake first"
    for mark in found["marks"]:
        where = f"{mark['stage'].lower()}, step {mark['step']}"
        yield _wrapped(
            f"{mark['kind'].capitalize()} ({where}): {names[mark['seat']]} {mark['words']}.", "\n"
        )
        yield _wrapped(" ".join(mark["lines"]), "  ")
    if played.result or every_step:
        yield "\nThe chance of making the bid, with the cards as they lay"
        yield from _chart(played, found, every_step)
    yield "\nNot examined"
    yield from (_wrapped(line, "  ") for line in found["unexamined"])


def _chart(played: PlayedHand, found: dict[str, Any], every_step: bool) -> Iterator[str]:
    from rookhouse.coach.words import done

    for step, decision in enumerate(played.decisions, 1):
        chance, after = found["chances"][step], decision.after
        bar = " " * 5 if chance is None else f"{chance:>4.0%} "
        if every_step:
            words = done(decision.view, decision.move)
            yield f"{step:>4} {bar} {played.names[decision.seat]} {words}"
        elif chance is not None and (after.trick is None or not after.trick.cards):
            label = decision.stage if after.tricks else _step_name(decision.view.phase)
            cards = " ".join(after.tricks[-1].cards) if after.tricks else ""
            yield f"  {label:<9}{bar}{'#' * round(_BAR * chance):<{_BAR}}  {cards}".rstrip()


def _step_name(phase: str) -> str:
    return {"auction": "Bid", "bury": "Burying"}.get(phase, phase.capitalize())


def _wrapped(text: str, start: str) -> str:
    return start + textwrap.fill(text, 76, subsequent_indent="  ")
