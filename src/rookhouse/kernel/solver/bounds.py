"""What a side is sure to take, seen between tricks without playing a card."""

from rookhouse.kernel.bits import count, highest
from rookhouse.kernel.jit import inner
from rookhouse.kernel.solver.memory import NOTHING
from rookhouse.kernel.solver.state import SIDE_BITS, SIDE_MASK
from rookhouse.kernel.tables import Record, most_tricks_share


@inner
def tricks_bonus(solver: Record, ours: int, theirs: int) -> int:
    """The bidders' bonus for most tricks, if they take `ours` more and their nearest rival
    `theirs` more."""
    if not solver.table.most_tricks_bonus:
        return 0
    ours += solver.won & SIDE_MASK
    others = solver.won >> SIDE_BITS
    most, tied = others & SIDE_MASK, 1
    others >>= SIDE_BITS
    while others:
        tricks = others & SIDE_MASK
        tied = 1 if tricks > most else tied + (tricks == most)
        most = max(most, tricks)
        others >>= SIDE_BITS
    if ours != most + theirs:
        return solver.table.most_tricks_bonus if ours > most + theirs else 0
    return most_tricks_share(solver.table, tied + 1)


@inner
def top_trumps(solver: Record, need: int, everything: int) -> int:
    """A bound from the top trumps that settles whether the bidders get `need`, or `NOTHING`.

    `everything` is all that is left to win, but for the bonus for most tricks.
    """
    table = solver.table
    trumps = table.trumps & solver.live
    if not trumps:
        return NOTHING
    holder = solver.seat_of[highest(trumps)]
    bidding = solver.bidding[holder]
    side = solver.bidders if bidding else ~solver.bidders
    # Trump leads cannot draw all the trumps of the longest hand, so its best takes the last trick.
    length = count(trumps & solver.hands[holder])
    points = table.last_trick_bonus
    if table.next_card_sets_suit and count(trumps) >= 2 * length:
        points = 0  # here a trump lead need not draw one from every hand
    for seat in range(table.players):
        if seat != holder and count(trumps & solver.hands[seat]) >= length:
            points = 0
    tricks = tops = 0
    rest = trumps
    while rest and side >> highest(rest) & 1:
        card = highest(rest)
        rest ^= 1 << card
        tops |= 1 << card
        points += table.worth[card]
        tricks = max(tricks, count(tops & solver.hands[solver.seat_of[card]]))
        sure = points + tricks * table.trick_bonus
        left = solver.tricks_left - tricks
        if bidding:
            bound: int = sure + tricks_bonus(solver, tricks, left)
        else:
            bound = everything - sure + tricks_bonus(solver, left, tricks * (solver.sides == 2))
        if (bound >= need) == bidding:
            solver.proof = table.trumps & -(1 << card)
            return bound
    return NOTHING
