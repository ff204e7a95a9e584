"""Scores a hand from what each side took. It needs no cards, so it also suits a real deck.

A hand's score is a list of items, and a seat's score changes by their sum and by nothing else. The
usual ones come first: for bidders who made their bid, bidders who were set, and defenders. Then
come the rules' special scores, which is where a new scoring rule belongs.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rookhouse.engine.ending import game_winners, highest
from rookhouse.engine.result import Result, Scores
from rookhouse.engine.special_scores import Applied, applied_clauses
from rookhouse.engine.takings import Source, Takings
from rookhouse.rules import Rules

__all__ = ["Result", "ScoreItem", "ScoreKind", "Scores", "score_hand", "score_items"]

ScoreKind = (
    Source
    | Literal[
        "amount_bid",
        "doubled",
        "moon_made",
        "out_of_the_hole",
        "up_to_500",
        "set",
        "moon_failed",
        "down_to_500",
        "special_score",
        # These two are worth nothing, and say why.
        "spared_the_set",
        "unscored_on_failed_moon",
    ]
)


class ScoreItem(NamedTuple):
    """One reason that scores changed: each of `seats` gains `points`."""

    seats: tuple[int, ...]
    kind: ScoreKind
    points: int


# Bots score thousands of imagined hands, and plain tuples are much quicker to make.
_Items = Iterator[tuple[tuple[int, ...], ScoreKind, int]]


def score_hand(
    rules: Rules,
    before: Scores,
    bidder: int,
    bid: int,
    shot: bool,
    sides: Sequence[Takings],
    sun: bool = False,
    no_trump: bool = False,
    conceded: bool = False,
    played: int = 0,
) -> Result:
    """The scores after a hand, and the winners if it ends the game. `played` hands came before."""
    ours = sides[0]
    if not shot:
        made = ours.points >= bid
    elif rules.moon == "all-tricks":
        made = ours.tricks == rules.hand_size
    else:
        made = ours.points == rules.total_points and (not sun or ours.tricks == rules.hand_size)

    scores = list(before)
    for seats, _, points in _items(rules, before, bidder, bid, shot, made, sides):
        for seat in seats:
            scores[seat] += points

    facts: dict[str, int] = {"sun": True} if sun else {}
    if conceded:
        facts["conceded"] = True
    if rules.hands_in_game != "none":
        facts["played"] = played + 1
    if rules.special_scores:
        facts["no_trump"] = no_trump and any(c.when == "no-trump" for c in rules.special_scores)
        usual = Result(bidder, bid, shot, made, tuple(sides), before, tuple(scores), ())
        for applied in applied_clauses(rules, usual.beside(**facts), usual.changes):
            for seat in applied.seats:
                scores[seat] += applied.points

    winners = moon_winners(rules, before, scores, ours.seats, made) if shot else ()
    winners = winners or game_winners(rules, scores, ours.seats, made, played + 1)
    result = Result(bidder, bid, shot, made, tuple(sides), before, tuple(scores), winners)
    return result.beside(**facts) if facts else result


def score_items(rules: Rules, result: Result) -> tuple[ScoreItem, ...]:
    """Why a hand scored as it did. Every seat has an item, and the bidding side's come first."""
    usual, special = usual_and_special(rules, result)
    return (*usual, *(ScoreItem(each.seats, "special_score", each.points) for each in special))


def usual_and_special(rules: Rules, result: Result) -> tuple[list[ScoreItem], list[Applied]]:
    """The usual items of a hand's score, and the special scores that then moved it."""
    bidder, bid, shot, made, sides, before, _, _ = result
    items = [*map(ScoreItem._make, _items(rules, before, bidder, bid, shot, made, sides))]
    changes = [sum(i.points for i in items if seat in i.seats) for seat in range(rules.players)]
    return items, [*applied_clauses(rules, result, changes)]


def _items(
    rules: Rules,
    before: Scores,
    bidder: int,
    bid: int,
    shot: bool,
    made: bool,
    sides: Sequence[Takings],
) -> _Items:
    if made:
        yield from _score_made_bid(rules, before, bid, shot, sides[0])
    else:
        yield from _score_set(rules, before, bidder, bid, shot, sides[0])
    for side in sides[1:]:
        yield from _score_defenders(rules, shot and not made, side)


def _score_made_bid(rules: Rules, before: Scores, bid: int, shot: bool, ours: Takings) -> _Items:
    seats = ours.seats
    if shot:
        # Called partners have their own scores, so one moon can do different things to each.
        reset = [seat for seat in seats if _moon_reward(rules, before[seat]) == "reset"]
        for score, alike in _by_score(before, reset):
            yield alike, "out_of_the_hole", -score
        raised = [seat for seat in seats if _moon_reward(rules, before[seat]) == "up-to-500"]
        for score, alike in _by_score(before, raised):
            yield alike, "up_to_500", 500 - score % 500
        if not (seats := tuple(seat for seat in seats if seat not in reset + raised)):
            return
    if shot and rules.moon_points != "usual":
        yield seats, "moon_made", rules.moon_points
    elif rules.made_bid_scores == "bid":
        yield seats, "amount_bid", bid
        if _is_doubled(rules, ours):
            yield seats, "doubled", bid
    else:
        yield from _score_takings(rules, seats, ours)


def _score_set(
    rules: Rules, before: Scores, bidder: int, bid: int, shot: bool, ours: Takings
) -> _Items:
    alone = rules.sides == "called" and rules.set_costs == "bidder-only"
    liable = (bidder,) if alone else ours.seats
    if not shot:
        yield liable, "set", -bid
    elif rules.moon_failed == "down-to-500":
        for score, alike in _by_score(before, liable):
            yield alike, "down_to_500", (score - 1) // 500 * 500 - score
    else:
        yield liable, "moon_failed", -(bid if rules.moon_penalty == "usual" else rules.moon_penalty)
    if liable != ours.seats:
        yield tuple(seat for seat in ours.seats if seat != bidder), "spared_the_set", 0


def _score_defenders(rules: Rules, moon_failed: bool, side: Takings) -> _Items:
    if moon_failed and side.points and not rules.failed_moon_defenders_score:
        yield side.seats, "unscored_on_failed_moon", 0
    else:
        yield from _score_takings(rules, side.seats, side)


def _score_takings(rules: Rules, seats: tuple[int, ...], side: Takings) -> _Items:
    for source, points in side.sources:
        yield seats, source, points
    if _is_doubled(rules, side):
        yield seats, "doubled", side.points


def _is_doubled(rules: Rules, side: Takings) -> bool:
    return rules.double_for_all_points and side.points == rules.total_points


def _by_score(before: Scores, seats: Sequence[int]) -> list[tuple[int, tuple[int, ...]]]:
    scores = dict.fromkeys(before[seat] for seat in seats)
    return [(score, tuple(seat for seat in seats if before[seat] == score)) for score in scores]


def _moon_reward(rules: Rules, score: int) -> str:
    return rules.moon_made_in_hole if score < 0 else rules.moon_made


def moon_winners(
    rules: Rules, before: Scores, scores: Sequence[int], bidders: Sequence[int], made: bool
) -> tuple[int, ...]:
    """The seats that win the game outright by a moon, made or failed, or none."""
    if made:
        return tuple(seat for seat in bidders if _moon_reward(rules, before[seat]) == "win")
    if rules.moon_failed == "lose":
        return highest(scores, [seat for seat in range(rules.players) if seat not in bidders])
    return ()
