"""Works out the chance of winning from every pair of scores, from how a sample of hands ended.

The chance from two scores is the mean, over the hands, of the chance from the scores that the hand
leaves. Each side bids in whichever of a few styles serves it best at those scores. Both have the
same styles, and neither chooses last: any favour to the trailing side makes a lead look harmful.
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

    # A hand often ends the same way under several styles, and is then scored once.
    rows = np.concatenate([contracts, np.broadcast_to(seats, (*contracts.shape[:3], 2))], axis=3)
    hands, which = np.unique(rows.reshape(-1, 5), axis=0, return_inverse=True)
    which, values = which.reshape(rows.shape[:3]), np.zeros(len(hands))
    wins = np.zeros(rows.shape[:2])
    for _ in range(_MOST_SWEEPS):
        if _sweep(spec_for(rules), stakes, endings, hands, which, values, wins) < _SETTLED:
            break
    chances.offset = rules.target - target
    return chances


@njit
def _sweep(
    spec: Struct,
    stakes: Struct,
    endings: NDArray[Any],
    hands: NDArray[np.int64],
    which: NDArray[np.intp],
    values: NDArray[np.float64],
    wins: NDArray[np.float64],
) -> float:
    """Improve each entry, from the end of the game back. Returns the largest change.

    `which[leader's style, trailer's style]` lists rows of `hands`. The last two are scratch.
    """
    chances, change = stakes.chances, 0.0
    for high in range(chances.count - 1, -1, -1):
        for low in range(high - 1, -1, -1):
            scores = chances.nodes[high], chances.nodes[low]
            for row in range(len(hands)):
                ending, bid, shot = endings[hands[row, 0]], hands[row, 1], hands[row, 2]
                pair = hands[row, 3], hands[row, 4]
                values[row] = _leaders_chance(spec, stakes, ending, bid, shot, pair, scores)
            for leader in range(len(wins)):
                for trailer in range(len(wins)):
                    won = 0.0
                    for hand in range(which.shape[2]):
                        won += values[which[leader, trailer, hand]]
                    wins[leader, trailer] = won / which.shape[2]
            chance = _with_best_styles(wins)
            change = max(change, abs(chance - chances.table[high, low]))
            chances.table[high, low], chances.table[low, high] = chance, 1 - chance
    return change


@inner
def _with_best_styles(wins: NDArray[np.float64]) -> float:
    """Halfway between the leader's chance when it chooses first, and when it chooses last."""
    first, last = 0.0, 1.0
    for style in range(len(wins)):
        least, most = 1.0, 0.0
        for other in range(len(wins)):
            least, most = min(least, wins[style, other]), max(most, wins[other, style])
        first, last = max(first, least), min(last, most)
    return (first + last) / 2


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
