"""A finished hand as sums with short labels: what each side took, and why each score changed."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rookhouse.engine.hand import Hand
from rookhouse.engine.result import Result
from rookhouse.engine.scoring import ScoreKind, usual_and_special
from rookhouse.engine.scoring_words import shot_word
from rookhouse.engine.takings import SOURCES, Takings, gets_buried
from rookhouse.rules import Rules
from rookhouse.text import counted

PartKind = Literal["counters", "buried", "tricks", "last_trick", "most_tricks"]

_LABELS: dict[ScoreKind, str] = {
    "amount_bid": "Made the bid",
    "doubled": "Doubled for taking every point",
    "moon_made": "Shot the {shot}",
    "out_of_the_hole": "Shot the {shot}: back to 0",
    "up_to_500": "Shot the {shot}: up to the next 500",
    "set": "Set",
    "moon_failed": "Missed the {shot}",
    "down_to_500": "Missed the {shot}: down to the next 500",
    "spared_the_set": "Only the bidder pays for a set",
    "unscored_on_failed_moon": "No score against a missed {shot}",
}


class Part(NamedTuple):
    """Some of what a side took."""

    kind: PartKind
    label: str
    points: int


class Sum(NamedTuple):
    """What a side took. The parts add up to the total."""

    seats: tuple[int, ...]
    bidding: bool
    parts: tuple[Part, ...]
    total: int


class Item(NamedTuple):
    """One reason that scores changed: each of `seats` gains `points`."""

    seats: tuple[int, ...]
    label: str
    points: int


def sums_of(hand: Hand, result: Result | None) -> list[Sum]:
    """A sum for each side, the bidder's first. There are none if no card was played."""
    if result is None or result.conceded:
        return []
    got_buried = gets_buried(hand, result.bidder) if hand.aside else ()
    return [
        Sum(side.seats, not at, (*_parts(hand.rules, side, side.seats == got_buried),), side.points)
        for at, side in enumerate(result.sides)
    ]


def items_of(rules: Rules, result: Result | None) -> list[Item]:
    """Why the scores changed, the bidding side's first. A seat's items add up to its change."""
    if result is None:
        return []
    usual, special = usual_and_special(rules, result)
    items: list[Item] = []
    for seats, kind, points in usual:
        if kind in SOURCES[1:]:  # These follow the counters, and the sum tells them apart.
            items[-1] = items[-1]._replace(points=items[-1].points + points)
        else:
            items.append(Item(seats, _label(result, seats, kind), points))
    for each in special:
        words = each.clause.recap(each.change)
        items.append(Item(each.seats, words[0].upper() + words[1:], each.points))
    return items


def _label(result: Result, seats: tuple[int, ...], kind: ScoreKind) -> str:
    if kind == "counters":
        if seats[0] not in result.sides[0].seats:
            return "Points taken"
        kind = "moon_made" if result.shot else "amount_bid"
    if result.conceded and kind == "set":
        return "Gave up the bid"
    return _LABELS[kind].format(shot=shot_word(result))


def _parts(rules: Rules, side: Takings, got_buried: bool) -> Iterator[Part]:
    tricks = counted(side.tricks, "trick")
    yield Part("counters", f"Counters in {tricks}" if side.tricks else "No tricks", side.counters)
    if got_buried:
        what = "The nest" if rules.nest_is_untouched else "Buried cards"
        why = "with the last trick" if rules.buried_go_to == "last-trick" else "to the {}"
        yield Part("buried", f"{what}, {why.format(rules.buried_go_to)}", side.buried)
    if side.trick_bonus:
        each = " each" * (side.tricks > 1)
        yield Part("tricks", f"{tricks} at {rules.trick_bonus}{each}", side.trick_bonus)
    if side.last_trick_bonus:
        yield Part("last_trick", "The last trick", side.last_trick_bonus)
    if side.most_tricks_bonus:
        shared = ", shared" * (side.most_tricks_bonus < rules.most_tricks_bonus)
        yield Part("most_tricks", f"Most tricks{shared}", side.most_tricks_bonus)
