"""What an ending is worth to a seat: its score, and its chance of winning the game from there."""

from math import exp, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules import Rules

WIN, RESET, POINTS, DOWN_TO_500, LOSE = range(5)
USUAL = -1
NO_FLOOR = -(10**15)

STAKES = struct_type(
    seat=np.int64,
    before=(np.int64, MOST_SEATS),
    after=(np.int64, MOST_SEATS),
    pace=np.float64,  # how much the leading score grows in a hand
    swing=np.float64,  # the standard deviation of a hand's change in the gap between two scores
    game=np.float64,  # the points that winning the game is worth, from these scores
    total=np.int64,
    target=np.int64,
    losing_score=np.int64,
    double=np.int64,
    scores_bid=np.int64,
    partner_spared=np.int64,
    go_out_on_bid=np.int64,
    bidders_first=np.int64,
    share_tie=np.int64,
    moon_made=np.int64,
    moon_made_in_hole=np.int64,
    moon_failed=np.int64,
    moon_points=np.int64,
    moon_penalty=np.int64,
    failed_moon_defenders_score=np.int64,
)
#: The columns of an appraisal.
WORTH, WINNING, EDGE, MADE, SWEPT, TAKEN = range(6)
MEASURES = 6
#: The part of an ending's worth that is its plain points, so that a lost game is still played well.
POINTS_SHARE = 0.1


def stakes_for(
    rules: Rules, scores: tuple[int, ...], seat: int, pace: float, swing: float
) -> Struct:
    """The stakes of one seat at these scores."""
    stakes = np.zeros(1, STAKES)[0]
    stakes.seat, stakes.pace, stakes.swing = seat, pace, swing
    before = [max(-(10**14), min(10**14, score)) for score in scores]
    stakes.before[: rules.players] = before
    stakes.total, stakes.target = rules.total_points, rules.target
    stakes.losing_score = NO_FLOOR if rules.losing_score == "none" else rules.losing_score
    stakes.double, stakes.scores_bid = rules.double_for_all_points, rules.made_bid_scores == "bid"
    stakes.partner_spared = rules.sides == "called" and rules.set_costs == "bidder-only"
    stakes.go_out_on_bid, stakes.bidders_first = rules.go_out_on_bid, rules.both_over == "bidders"
    stakes.share_tie = rules.tie == "share"
    fates = ("win", "reset", "points", "down-to-500", "lose")
    for option in ("moon_made", "moon_made_in_hole", "moon_failed"):
        stakes[option] = fates.index(getattr(rules, option))
    stakes.moon_points = USUAL if rules.moon_points == "usual" else rules.moon_points
    stakes.moon_penalty = USUAL if rules.moon_penalty == "usual" else rules.moon_penalty
    stakes.failed_moon_defenders_score = rules.failed_moon_defenders_score
    # A point is worth about a point, until the game is all but won or lost.
    sides, now = len(rules.score_columns), _chance_now(spec_for(rules), stakes)
    level = (1 - 1 / sides) / sides
    stakes.game = _logistic_scale(stakes, max(before), min(before)) / max(
        now * (1 - now), 0.02 * level
    )
    return stakes


def _chance_now(spec: Struct, stakes: Struct) -> float:
    stakes.after = stakes.before
    return float(_winning_chance(spec, stakes))


@njit
def appraise(
    spec: Struct,
    stakes: Struct,
    endings: NDArray[Any],
    contracts: NDArray[np.int64],
    measures: NDArray[np.float64],
) -> None:
    """Measure each contract: a row of (place in `endings`, bid, shot). Bid 0 is a throw-in."""
    for row in range(len(contracts)):
        ending, bid, shot = endings[contracts[row, 0]], contracts[row, 1], contracts[row, 2]
        taken = ending.points[ending.bidder]
        made = bid > 0 and (ending.swept != 0 if shot else taken >= bid)
        winners, rivals, their_change = 0, 0, 0
        for seat in range(spec.players):
            score = stakes.before[seat]
            moon = stakes.moon_made_in_hole if score < 0 else stakes.moon_made
            if bid:
                score = _score(stakes, ending, seat, bid, shot, made, moon)
            stakes.after[seat] = score
            if shot and made and moon == WIN:
                winners |= ending.bidders & 1 << seat
            if not spec.team[stakes.seat] >> seat & 1:
                rivals, their_change = rivals + 1, their_change + score - stakes.before[seat]
        if shot and not made and stakes.moon_failed == LOSE:
            winners = _highest(spec, stakes, spec.everyone & ~ending.bidders)
        if not winners:
            winners = _game_winners(spec, stakes, ending.bidders if bid else 0, made)
        change = stakes.after[stakes.seat] - stakes.before[stakes.seat]
        winning = winners >> stakes.seat & 1 if winners else _winning_chance(spec, stakes)
        edge = change - their_change / rivals
        measures[row, WORTH] = (1 - POINTS_SHARE) * stakes.game * winning + POINTS_SHARE * edge
        measures[row, WINNING], measures[row, EDGE] = winning, edge
        measures[row, MADE] = made
        measures[row, SWEPT] = ending.swept if bid else 0
        measures[row, TAKEN] = taken if bid else 0


@inner
def edge_of(spec: Struct, stakes: Struct, ending: Struct, bid: int, seat: int) -> float:
    """What a plain bid adds to a seat's score, less the mean that it adds to its rivals'."""
    made, edge = ending.points[ending.bidder] >= bid, 0.0
    for other in range(spec.players):
        change = _score(stakes, ending, other, bid, 0, made, WIN) - stakes.before[other]
        if other == seat:
            edge += change
        elif not spec.team[seat] >> other & 1:
            edge -= change / (spec.players - count(spec.team[seat]))
    return edge


@inner
def _score(
    stakes: Struct, ending: Struct, seat: int, bid: int, shot: int, made: bool, moon: int
) -> int:
    score: int = stakes.before[seat]
    taken: int = ending.points[seat]
    times = 2 if stakes.double and taken == stakes.total else 1
    if not ending.bidders >> seat & 1:
        return score + taken * times * (made or not shot or stakes.failed_moon_defenders_score != 0)
    if made:
        if shot and moon == RESET:
            return 0
        if shot and stakes.moon_points != USUAL:
            return score + int(stakes.moon_points)
        return score + (bid if stakes.scores_bid else taken) * times
    if stakes.partner_spared and seat != ending.bidder:
        return score
    if shot and stakes.moon_failed == DOWN_TO_500:
        return (score - 1) // 500 * 500
    return score - (int(stakes.moon_penalty) if shot and stakes.moon_penalty != USUAL else bid)


@inner
def _highest(spec: Struct, stakes: Struct, seats: int) -> int:
    best, top = 0, NO_FLOOR
    for seat in range(spec.players):
        if seats >> seat & 1 and stakes.after[seat] >= top:
            best, top = (best if stakes.after[seat] == top else 0) | 1 << seat, stakes.after[seat]
    return best


@inner
def _game_winners(spec: Struct, stakes: Struct, bidders: int, made: bool) -> int:
    out = sunk = 0
    for seat in range(spec.players):
        out |= (stakes.after[seat] >= stakes.target) << seat
        sunk |= stakes.after[seat] <= stakes.losing_score
    if stakes.go_out_on_bid:
        out &= bidders * made
    elif stakes.bidders_first and out & bidders:
        out &= bidders
    if not out and not sunk:
        return 0
    best = _highest(spec, stakes, out if out else spec.everyone)
    for seat in range(spec.players):
        if best == spec.team[seat]:
            return best
    return best if stakes.share_tie else 0


@inner
def _winning_chance(spec: Struct, stakes: Struct) -> float:
    """The chance of winning a game that goes on: a lead counts for more as the end comes near."""
    top, bottom = NO_FLOOR, -NO_FLOOR
    for seat in range(spec.players):
        top, bottom = max(top, stakes.after[seat]), min(bottom, stakes.after[seat])
    luck, odds = _logistic_scale(stakes, top, bottom), 0.0
    for seat in range(spec.players):
        if not spec.team[seat] & (1 << seat) - 1:
            odds += exp(min(50.0, (stakes.after[seat] - stakes.after[stakes.seat]) / luck))
    return 1 / odds


@inner
def _logistic_scale(stakes: Struct, top: int, bottom: int) -> float:
    """The lead that makes a side e times as likely to win, with these best and worst scores."""
    to_go = max(0, min(stakes.target - top, 3 * (bottom - stakes.losing_score)))
    # A logistic curve of this scale is close to the normal one.
    luck: float = 0.6 * stakes.swing * sqrt(0.6 + to_go / stakes.pace)
    return luck
