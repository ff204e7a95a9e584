"""Scores a hand from what each side took. It needs no cards, so it also suits a real deck.

A hand's score is a list of items, and a seat's score changes by their sum and by nothing else. A
scoring rule is a `ScoreKind` and the lines that yield it, for bidders who made their bid, bidders
who were set, or defenders. Its option is in `rules/options.py`, and its words in `scoring_words`.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rookhouse.engine.ending import game_winners, highest
from rookhouse.engine.takings import Source, Takings
from rookhouse.rules import Rules

Scores = tuple[int, ...]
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


class Result(NamedTuple):
    """How a hand came out. `sides` starts with the bidder's; `shot` says that a moon was called."""

    bidder: int
    bid: int
    shot: bool
    made: bool
    sides: tuple[Takings, ...]
    before: Scores
    scores: Scores
    winners: tuple[int, ...]

    @property
    def points(self) -> int:
        """What the bidding side took."""
        return self.sides[0].points

    @property
    def moon(self) -> bool:
        """Whether a moon was shot and made."""
        return self.shot and self.made

    @property
    def changes(self) -> Scores:
        """What each seat gained or lost."""
        return tuple(now - then for now, then in zip(self.scores, self.before, strict=True))


def score_hand(
    rules: Rules, before: Scores, bidder: int, bid: int, shot: bool, sides: Sequence[Takings]
) -> Result:
    """The scores after a played hand, and the winners if it ends the game."""
    ours = sides[0]
    if not shot:
        made = ours.points >= bid
    elif rules.moon == "all-tricks":
        made = ours.tricks == rules.hand_size
    else:
        made = ours.points == rules.total_points

    scores = list(before)
    for seats, _, points in _items(rules, before, bidder, bid, shot, made, sides):
        for seat in seats:
            scores[seat] += points

    winners = moon_winners(rules, before, scores, ours.seats, made) if shot else ()
    winners = winners or game_winners(rules, scores, ours.seats, made)
    return Result(bidder, bid, shot, made, tuple(sides), before, tuple(scores), winners)


def score_items(rules: Rules, result: Result) -> tuple[ScoreItem, ...]:
    """Why a hand scored as it did. Every seat has an item, and the bidding side's come first."""
    bidder, bid, shot, made, sides, before, _, _ = result
    return tuple(map(ScoreItem._make, _items(rules, before, bidder, bid, shot, made, sides)))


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
