"""The rules' special scores, as `engine.special_scores` applies them."""

from typing import get_args

import numpy as np

from rookhouse.engine import Auction
from rookhouse.kernel.bits import count
from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules.clauses import Clause, Condition, Effect, Who

#: What was shot: nothing, or one of these.
MOON, SUN = 1, 2
MOST_CLAUSES = 8
#: The first three are places among the words that `Clause` allows.
CLAUSE = struct_type(when=np.int64, who=np.int64, effect=np.int64, amount=np.int64)
ALWAYS, MADE, SET, ALL_POINTS, ALL_TRICKS, NO_TRUMP, SUN_SHOT, EXACT = range(
    len(get_args(Condition))
)
ANY_SIDE, BIDDERS, LONE_BIDDER, DEFENDERS = range(len(get_args(Who)))
ADD, FLAT, MULTIPLY, ROUND, CEILING = range(len(get_args(Effect)))


def shot_of(auction: Auction) -> int:
    """What an auction's bidder has shot."""
    return SUN if auction.sun else MOON * auction.moon


def numbers_of(clause: Clause) -> tuple[int, ...]:
    """A clause as a `CLAUSE`."""
    parts = (Condition, clause.when), (Who, clause.who), (Effect, clause.effect)
    return (*(get_args(words).index(word) for words, word in parts), clause.amount)


@inner
def with_special_scores(
    stakes: Struct, ending: Struct, seat: int, bid: int, shot: int, made: bool, score: int
) -> int:
    """A seat's score after the clauses, from what it is after the usual scoring."""
    bidding = ending.bidders >> seat & 1
    lone = bidding & (count(ending.bidders) == 1)
    sides = 1 << ANY_SIDE | (1 << BIDDERS if bidding else 1 << DEFENDERS) | lone << LONE_BIDDER
    holds = (
        1 << ALWAYS
        | 1 << (MADE if made else SET)
        | (ending.points[seat] == stakes.total) << ALL_POINTS
        | (ending.all_tricks >> seat & 1) << ALL_TRICKS
        | ending.no_trump << NO_TRUMP
        | (shot == SUN) << SUN_SHOT
        | (not shot and ending.points[ending.bidder] == bid) << EXACT
    )
    before: int = stakes.before[seat]
    change = score - before
    for index in range(stakes.clause_count):
        clause = stakes.clauses[index]
        if not holds >> clause.when & sides >> clause.who & 1:
            continue
        if clause.effect == ADD:
            change += clause.amount
        elif clause.effect == FLAT:
            change = clause.amount
        elif clause.effect == MULTIPLY:
            change *= clause.amount
        elif clause.effect == ROUND:
            change = (2 * change + clause.amount) // (2 * clause.amount) * clause.amount
        elif not (bidding and made and before + change >= stakes.target):
            change = min(change, clause.amount - before)
    return before + change
