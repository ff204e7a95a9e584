"""Works out the chance of winning from every pair of scores, from how a sample of hands ended.

The chance from two scores is the mean, over the hands, of the chance from the scores that the hand
leaves. Each side bids in whichever of a few styles serves it best at those scores.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.game.scoring import NO_FLOOR, score_contract, winners_of
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.game.special_scores import CEILING
from rookhouse.kernel.game.stakes import stakes_for
from rookhouse.kernel.game.winning import chance_against
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules

#: In hands' points: the highest target and the lowest score that a table holds.
_LONGEST, _DEEPEST = 6, 4
#: Also so: how far below the target the nodes are. A few points matter most near the end.
_TO_GO = (-0.6, 0, 0.07, 0.16, 0.28, 0.42, 0.58, 0.75, 0.95, 1.2, 1.5, 1.85, 2.25)
_SPACING = 0.55
_MOST_SWEEPS, _SETTLED = 25, 0.004


def winning_chances(
    rules: Rules, endings: NDArray[Any], contracts: NDArray[np.int64], seats: NDArray[np.int64]
) -> Struct:
    """A `CHANCES` for these rules.

    `contracts[leader's style, trailer's style, hand]` is a (place in `endings`, bid, shot), and
    `seats[hand]` is a seat of the leading side and one of the trailing side.
    """
    stakes, total = stakes_for(rules, (0,) * rules.players, 0), rules.total_points
    chances, target = stakes.chances, min(rules.target, _LONGEST * total)
    stakes.last_hand = False
    if target < rules.target:
        # The ceilings stay as far below the target as they were.
        stakes.clauses["amount"] -= (stakes.clauses["effect"] == CEILING) * (rules.target - target)
        stakes.moon_made_in_hole, stakes.losing_score = stakes.moon_made, NO_FLOOR
    bottom = max(stakes.losing_score + 1, -_DEEPEST * total)
    stakes.target = chances.target = target
    chances.far = NO_FLOOR if bottom > stakes.losing_score >= bottom - 1 else -total

    near = target - total * np.array(_TO_GO)
    rest = np.arange(near[-1], bottom, -_SPACING * total)
    # The rules change at the target and, for a moon, at zero.
    nodes = np.unique(np.array([*near, *rest, target - 1, 0, -1, bottom]).clip(bottom).astype(int))
    count = chances.count = len(nodes)
    chances.nodes[:count] = nodes
    luck = total * np.sqrt(0.3 + 0.4 * (target - np.maximum.outer(nodes, nodes)).clip(0) / total)
    chances.table[:count, :count] = 1 / (1 + np.exp((nodes - nodes[:, None]) / luck))

    for _ in range(_MOST_SWEEPS):
        if _sweep(spec_for(rules), stakes, endings, contracts, seats) < _SETTLED:
            break
    chances.offset = rules.target - target
    return chances


@njit
def _sweep(
    spec: Struct,
    stakes: Struct,
    endings: NDArray[Any],
    contracts: NDArray[np.int64],
    seats: NDArray[np.int64],
) -> float:
    """Improve each entry, from the end of the game back. Returns the largest change."""
    chances, change = stakes.chances, 0.0
    for high in range(chances.count - 1, -1, -1):
        for low in range(high - 1, -1, -1):
            scores, best = (chances.nodes[high], chances.nodes[low]), 0.0
            near_the_end = scores[0] + stakes.total >= stakes.target
            for leader in range(len(contracts) if near_the_end else 1):
                worst = 1.0
                for hands in contracts[leader]:
                    wins = 0.0
                    for hand in range(len(hands)):
                        ending, bid, shot = endings[hands[hand, 0]], hands[hand, 1], hands[hand, 2]
                        pair = seats[hand, 0], seats[hand, 1]
                        wins += _leaders_chance(spec, stakes, ending, bid, shot, pair, scores)
                    worst = min(worst, wins / len(hands))
                best = max(best, worst)
            change = max(change, abs(best - chances.table[high, low]))
            chances.table[high, low], chances.table[low, high] = best, 1 - best
    return change


@inner
def _leaders_chance(
    spec: Struct,
    stakes: Struct,
    ending: Struct,
    bid: int,
    shot: int,
    pair: tuple[int, int],
    scores: tuple[int, int],
) -> float:
    one, other = pair
    for seat in range(spec.people):
        stakes.before[seat] = scores[0] if spec.team[one] >> seat & 1 else scores[1]
    made = score_contract(spec, stakes, ending, bid, shot)
    ours, theirs = stakes.after[one], stakes.after[other]
    for seat in range(spec.people):
        if not (spec.team[one] | spec.team[other]) >> seat & 1:
            stakes.after[seat] = min(ours, theirs)  # The race is between these two.
    winners = winners_of(spec, stakes, ending, bid, shot, made)
    we, they = winners >> one & 1, winners >> other & 1
    return we / (we + they) if we or they else chance_against(stakes.chances, ours, theirs)
