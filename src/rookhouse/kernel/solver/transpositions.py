"""What has been proved about positions between tricks.

A proof depends on the ranks of some top cards only. So an entry holds for every position that has
the same shape, and the same kinds of card in those top places (partition search).
"""

from rookhouse.kernel.bits import gather, scatter
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.jit import inner
from rookhouse.kernel.solver.state import (
    PLANES,
    SIDE_BITS,
    SIDE_MASK,
    forget,
)
from rookhouse.kernel.structs import Struct

NOTHING = -1

_SPREAD = 0x2545F4914F6CDD1D
_GUARDS = sum(1 << SIDE_BITS * (side + 1) - 1 for side in range(MOST_SEATS))
_DEFENDERS = ((1 << SIDE_BITS * MOST_SEATS) - 1) & ~_GUARDS & ~SIDE_MASK


@inner
def _chain(solver: Struct, shape: int) -> int:
    shift: int = solver.chain_shift
    return shape * _SPREAD >> shift & (1 << 64 - shift) - 1


@inner
def _no_worse(won: int, than: int) -> bool:
    """Whether the bidders have as many tricks, and no other side has more."""
    return ((won ^ _DEFENDERS) | _GUARDS) - (than ^ _DEFENDERS) & _GUARDS == _GUARDS


@inner
def _and_above(solver: Struct, cards: int) -> int:
    """These cards, and all above them in their suits."""
    tops: int = solver.suit_tops
    bottoms: int = solver.suit_bottoms
    return cards | ((~cards & ~tops) + bottoms ^ ~cards & tops) & (1 << 57) - 1


@inner
def recall(solver: Struct, leader: int, need: int, sure: int, possible: int) -> int:
    """A bound that settles whether the bidders get `need`, or `NOTHING`.

    `sure` and `possible` are the least and most that they can get for taking most tricks.
    """
    shape, live = solver.shape << 3 | leader, solver.live
    chain = _chain(solver, shape)
    index = first = solver.chains[chain]
    if not index:
        return NOTHING
    planes = solver.planes
    a, b = gather(planes[0], live), gather(planes[1], live)
    c, d = gather(planes[2], live), gather(planes[3], live)
    here = 0
    while index:
        entry = solver.entries[index]
        before, here, index = here, index, entry.next
        codes = entry.codes
        differ = (a ^ codes[0]) | (b ^ codes[1]) | (c ^ codes[2]) | (d ^ codes[3])
        if differ & entry.ranked | entry.shape >> 1 ^ shape:
            continue
        if entry.shape & 1:
            bound: int = entry.bare + sure
            if _no_worse(solver.won, entry.won):
                bound = max(bound, entry.bound)
            settled = bound >= need
        else:
            bound = entry.bare + possible
            if _no_worse(entry.won, solver.won):
                bound = min(bound, entry.bound)
            settled = bound < need
        if settled:
            if before:  # an entry that served is likely to serve again, so it moves to the front
                solver.entries[before].next, entry.next, solver.chains[chain] = index, first, here
            solver.proof = _and_above(solver, scatter(entry.ranked, live))
            return bound
    return NOTHING


@inner
def remember(solver: Struct, leader: int, bound: int, at_least: bool, bonus: int) -> None:
    """Keep a bound, proved by `solver.proof`. Up to `bonus` of it is for taking most tricks."""
    if solver.entries_used == solver.most_entries:
        _make_room(solver)
    shape = solver.shape << 3 | leader
    entry = solver.entries[solver.entries_used]
    entry.shape = shape << 1 | at_least
    entry.ranked = gather(solver.proof, solver.live)
    for plane in range(PLANES):
        entry.codes[plane] = gather(solver.planes[plane], solver.live)
    entry.won, entry.bound, entry.bare = solver.won, bound, bound - bonus
    _link(solver, entry)


@inner
def _link(solver: Struct, entry: Struct) -> None:
    """Put the first unused entry to use."""
    chain = _chain(solver, entry.shape >> 1)
    entry.next = solver.chains[chain]
    solver.chains[chain] = solver.entries_used
    solver.entries_used += 1


@inner
def _make_room(solver: Struct) -> None:
    """Keep at most half the entries: those from the earliest tricks, which cost most to prove."""
    used, counts = solver.entries_used, solver.entries_by_trick
    for tricks in range(SIDE_MASK):
        counts[tricks] = 0
    for index in range(1, used):
        counts[solver.entries[index].won % SIDE_MASK] += 1  # the sum of its digits: tricks played
    latest, kept = -1, counts[0]
    while 2 * kept < used:
        latest += 1
        kept += counts[latest + 1]
    forget(solver)
    for index in range(1, used):
        if solver.entries[index].won % SIDE_MASK <= latest:
            solver.entries[solver.entries_used] = solver.entries[index]
            _link(solver, solver.entries[solver.entries_used])
