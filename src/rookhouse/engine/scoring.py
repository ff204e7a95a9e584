"""Scores a hand from what each side took. It needs no cards, so it also suits a real deck."""

from collections.abc import Sequence
from typing import NamedTuple

from rookhouse.engine.takings import Takings
from rookhouse.rules import Rules

Scores = tuple[int, ...]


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
    if made or not shot or rules.failed_moon_defenders_score:
        for side in sides[1:]:
            for seat in side.seats:
                scores[seat] += side.points * multiplier(rules, side)

    spared = rules.sides == "called" and rules.set_costs == "bidder-only"
    liable = (bidder,) if spared else ours.seats
    for seat in ours.seats if made else liable:
        scores[seat] = (
            _after_making(rules, before[seat], bid, shot, ours)
            if made
            else _after_set(rules, before[seat], bid, shot)
        )

    winners: tuple[int, ...] = ()
    if shot and made:
        winners = tuple(seat for seat in ours.seats if moon_reward(rules, before[seat]) == "win")
    elif shot and rules.moon_failed == "lose":
        winners = _highest(scores, [s for s in range(rules.players) if s not in ours.seats])
    winners = winners or game_winners(rules, scores, ours.seats, made)
    return Result(bidder, bid, shot, made, tuple(sides), before, tuple(scores), winners)


def multiplier(rules: Rules, side: Takings) -> int:
    """2 if the side's score is doubled for taking all the points, else 1."""
    return 2 if rules.double_for_all_points and side.points == rules.total_points else 1


def moon_reward(rules: Rules, score: int) -> str:
    """What a moon made from this score does: "win", "reset" or "points"."""
    return rules.moon_made_in_hole if score < 0 else rules.moon_made


def game_winners(
    rules: Rules, scores: Sequence[int], bidders: Sequence[int] = (), made: bool = False
) -> tuple[int, ...]:
    """The seats that win on these scores after a hand, or none if the game goes on."""
    seats = range(rules.players)
    out = [seat for seat in seats if scores[seat] >= rules.target]
    bidders_out = [seat for seat in out if seat in bidders]
    if rules.go_out_on_bid:
        out = bidders_out if made else []
    elif rules.both_over == "bidders":
        out = bidders_out or out
    if not out and rules.losing_score != "none" and min(scores) <= rules.losing_score:
        out = list(seats)
    if not out:
        return ()
    best = _highest(scores, out)
    return best if rules.tie == "share" or best == rules.team(best[0]) else ()


def _after_making(rules: Rules, score: int, bid: int, shot: bool, ours: Takings) -> int:
    if shot and moon_reward(rules, score) == "reset":
        return 0
    if shot and rules.moon_points != "usual":
        return score + rules.moon_points
    return score + (bid if rules.made_bid_scores == "bid" else ours.points) * multiplier(
        rules, ours
    )


def _after_set(rules: Rules, score: int, bid: int, shot: bool) -> int:
    if shot and rules.moon_failed == "down-to-500":
        return (score - 1) // 500 * 500
    return score - (rules.moon_penalty if shot and rules.moon_penalty != "usual" else bid)


def _highest(scores: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    top = max(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == top)
