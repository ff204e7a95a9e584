"""What an ending is worth to a seat: its score, and its chance of winning the game from there."""

from math import exp, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.scoring import (
    NO_FLOOR,
    USUAL,
    WIN,
    new_score,
    score_contract,
    winners_of,
)
from rookhouse.kernel.game.special_scores import CLAUSE, MOST_CLAUSES, numbers_of
from rookhouse.kernel.game.winning import CHANCES, chance_against
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules import Rules

STAKES = struct_type(
    seat=np.int64,
    before=(np.int64, MOST_SEATS),
    after=(np.int64, MOST_SEATS),
    chances=CHANCES,
    game=np.float64,  # the points that winning the game is worth, from these scores
    total=np.int64,
    target=np.int64,
    losing_score=np.int64,
    winning_lead=np.int64,  # or 0
    last_hand=np.int64,
    luck=np.float64,  # if not 0, the chance of winning goes by the lead alone, on this scale
    clause_count=np.int64,
    clauses=(CLAUSE, MOST_CLAUSES),
    double=np.int64,
    scores_bid=np.int64,
    partner_spared=np.int64,
    go_out_on_bid=np.int64,
    go_out_ahead=np.int64,
    lose_only_to_positive=np.int64,
    bidders_first=np.int64,
    share_tie=np.int64,
    last_hand_breaks_tie=np.int64,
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
#: As shares of a hand's points: what a leader gains in a hand, and the logistic scale of its swing.
_PACE, _SWING = 0.45, 0.45


def stakes_for(rules: Rules, scores: tuple[int, ...], seat: int, played: int = 0) -> Struct:
    """A seat's stakes after so many hands. Until `chances` is filled in, only points count."""
    stakes = np.zeros(1, STAKES)[0]
    stakes.seat, stakes.chances.count, stakes.chances.far = seat, 2, NO_FLOOR
    stakes.chances.nodes[1], stakes.chances.table[:2, :2] = 1, 0.5
    stakes.before[: rules.players] = [max(-(10**14), min(10**14, score)) for score in scores]
    stakes.total, stakes.target = rules.total_points, rules.goes_out_at
    stakes.winning_lead = 0 if rules.winning_lead == "none" else rules.winning_lead
    stakes.last_hand, stakes.luck = rules.hands_left(played + 1) == 0, _luck(rules, scores, played)
    stakes.clause_count = len(rules.special_scores)
    for place, clause in enumerate(rules.special_scores):
        stakes.clauses[place] = numbers_of(clause)
    stakes.losing_score = NO_FLOOR if rules.losing_score == "none" else rules.losing_score
    stakes.double, stakes.scores_bid = rules.double_for_all_points, rules.made_bid_scores == "bid"
    stakes.partner_spared = rules.sides == "called" and rules.set_costs == "bidder-only"
    stakes.go_out_on_bid, stakes.bidders_first = rules.go_out_on_bid, rules.both_over == "bidders"
    stakes.share_tie, stakes.last_hand_breaks_tie = rules.tie == "share", rules.tie == "last-hand"
    stakes.go_out_ahead = rules.go_out_ahead
    stakes.lose_only_to_positive = rules.lose_only_to_positive
    fates = ("win", "reset", "points", "down-to-500", "lose", "up-to-500")
    for option in ("moon_made", "moon_made_in_hole", "moon_failed"):
        stakes[option] = fates.index(getattr(rules, option))
    stakes.moon_points = USUAL if rules.moon_points == "usual" else rules.moon_points
    stakes.moon_penalty = USUAL if rules.moon_penalty == "usual" else rules.moon_penalty
    stakes.failed_moon_defenders_score = rules.failed_moon_defenders_score
    return stakes


def _luck(rules: Rules, scores: tuple[int, ...], played: int) -> float:
    """For a game that no target will end. Luck grows as the square root of the hands to come."""
    total, left = rules.total_points, rules.hands_left(played + 1)
    if left is not None and max(scores) + _PACE * total * left < rules.goes_out_at:
        return _SWING * total * sqrt(max(left, 0.25))
    if rules.play_to_target or rules.winning_lead == "none":
        return 0
    return max(_SWING * total, rules.winning_lead / 2)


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
        made = score_contract(spec, stakes, ending, bid, shot)
        winners, rivals, their_change = winners_of(spec, stakes, ending, bid, shot, made), 0, 0
        for seat in range(spec.people):
            if not spec.team[stakes.seat] >> seat & 1:
                rivals += 1
                their_change += stakes.after[seat] - stakes.before[seat]
        change = stakes.after[stakes.seat] - stakes.before[stakes.seat]
        winning = winners >> stakes.seat & 1 if winners else _winning_chance(spec, stakes)
        edge = change - their_change / rivals
        measures[row, WORTH] = (1 - POINTS_SHARE) * stakes.game * winning + POINTS_SHARE * edge
        measures[row, WINNING], measures[row, EDGE] = winning, edge
        measures[row, MADE] = made
        measures[row, SWEPT] = ending.swept if bid else 0
        measures[row, TAKEN] = ending.points[ending.bidder] if bid else 0


@inner
def edge_of(spec: Struct, stakes: Struct, ending: Struct, bid: int, seat: int) -> float:
    """What a plain bid adds to a seat's score, less the mean that it adds to its rivals'."""
    made, edge = ending.points[ending.bidder] >= bid, 0.0
    for other in range(spec.people):
        change = new_score(stakes, ending, other, bid, 0, made, WIN) - stakes.before[other]
        if other == seat:
            edge += change
        elif not spec.team[seat] >> other & 1:
            edge -= change / (spec.people - count(spec.team[seat]))
    return edge


@inner
def _winning_chance(spec: Struct, stakes: Struct) -> float:
    """In a game that goes on. The odds against beating each rival side add up."""
    against = 0.0
    for seat in range(spec.people):
        if not spec.team[seat] & (1 << seat) - 1 and not spec.team[stakes.seat] >> seat & 1:
            ours, theirs = stakes.after[stakes.seat], stakes.after[seat]
            if stakes.luck:
                chance = 1 / (1 + exp(min(20.0, (theirs - ours) / stakes.luck)))
            else:
                chance = chance_against(stakes.chances, ours, theirs)
            against += 1 / max(chance, 1e-9) - 1
    return 1 / (1 + against)
