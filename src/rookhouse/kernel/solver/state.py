"""What a search works on: the position that it is given, and the solver's own record."""

import numpy as np

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.card_tables import (
    MOST_CARDS,
    MOST_SEATS,
    TABLE,
    TO_BIDDERS,
    TO_LAST_TRICK,
    beats,
    suit_to_follow,
)
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.solver.weights import LEADS, REPLIES
from rookhouse.kernel.structs import Struct, struct_type

#: What the bidders play for.
POINTS, TRICKS = 0, 1
NO_LIMIT = 1 << 62

POSITION = struct_type(
    hands=(np.int64, MOST_SEATS),  # the cards that each seat still holds
    side=(np.int64, MOST_SEATS),  # for each seat: 0 for the bidders, 1 to 5 for the other sides
    tricks=(np.int64, MOST_SEATS),  # for each side: the tricks that it has taken
    taken=np.int64,  # what the cards in the bidders' tricks count, without bonuses
    buried=np.int64,  # what the buried cards count
    leader=np.int64,
    played=np.int64,  # how many cards are in the current trick: fewer than there are seats
    trick=(np.int64, MOST_SEATS),
    follow=np.int64,  # the suit that was named on leading a wild Rook to it, or else 0
    # With a dummy: whether play goes down the seats' numbers, and its card for each count of the
    # tricks left.
    turned=np.int64,
    pile=(np.int64, MOST_CARDS),
)

#: Each side's tricks take this many bits of `won`, the bidders' first.
SIDE_BITS = 6
SIDE_MASK = (1 << SIDE_BITS) - 1
#: Cards of a suit are told apart by a code of this many bits.
PLANES = 4
#: Stands for the card that is winning a trick, before its lead.
NO_BEST = MOST_CARDS - 1

ENTRY = struct_type(
    shape=np.int64,
    ranked=np.int64,
    codes=(np.int64, PLANES),
    won=np.int64,
    bound=np.int16,
    bare=np.int16,
    next=np.int32,
)
MOST_ENTRIES = 900_000
CHAIN_BITS = 20

SOLVER = struct_type(
    entries=(ENTRY, MOST_ENTRIES),
    chains=(np.int32, 1 << CHAIN_BITS),
    entries_used=np.int64,
    most_entries=np.int64,
    chain_shift=np.int64,
    entries_by_trick=(np.int64, SIDE_MASK),
    nodes=np.int64,
    budget=np.int64,
    table=TABLE,
    # Fixed for a deal
    bidding=(np.int64, MOST_SEATS),
    win_step=(np.int64, MOST_SEATS),
    after=(np.int64, MOST_SEATS),
    seat_of=(np.int64, MOST_CARDS),
    pile=(np.int64, MOST_CARDS),
    shape_step=(np.int64, MOST_CARDS),
    planes=(np.int64, PLANES),
    bidders=np.int64,
    suit_tops=np.int64,
    suit_bottoms=np.int64,
    banked=np.int64,
    sides=np.int64,
    # Where the search starts
    turn=np.int64,
    follow=np.int64,
    best=np.int64,
    trick=np.int64,
    pot=np.int64,
    guess=np.int64,  # the last total found here, or -1
    # Changed by each card played. `hands` keeps the played cards, and `live` does not.
    hands=(np.int64, MOST_SEATS),
    live=np.int64,
    shape=np.int64,
    won=np.int64,
    points_left=np.int64,
    tricks_left=np.int64,
    # For ordering the cards
    lead_weights=(struct_type(**dict.fromkeys(LEADS, np.int64)), 2),
    reply_weights=(struct_type(**dict.fromkeys(REPLIES, np.int64)), 4),
    log=(np.int64, MOST_CARDS),
    size=(np.int64, MOST_CARDS),  # each card's worth, where the dearest is 16
    history=(np.int16, (MOST_CARDS, MOST_CARDS)),  # how each card has fared against each other
    # Scratch
    proof=np.int64,
    merit=(np.int32, (MOST_CARDS, MOST_CARDS)),
)


def new_solver() -> Struct:
    """A solver, for one thread at a time. It takes up to 62 MB, but only as it needs them."""
    memory = np.zeros(SOLVER.itemsize + ENTRY.itemsize, np.uint8)
    skip = -memory.ctypes.data % ENTRY.itemsize  # so that each entry is one cache line
    solver = memory[skip : skip + SOLVER.itemsize].view(SOLVER)[0]
    solver.lead_weights[:] = list(zip(*LEADS.values(), strict=True))
    solver.reply_weights[:] = list(zip(*REPLIES.values(), strict=True))
    solver.log[1:] = np.round(4 * np.log2(np.arange(1, MOST_CARDS)))
    solver.most_entries = MOST_ENTRIES
    return solver


def new_position() -> Struct:
    """A position to fill in."""
    return np.zeros(1, POSITION)[0]


@njit
def start(solver: Struct, table: Struct, position: Struct, goal: int, budget: int) -> None:
    """Give a solver a position, and how many nodes all its searches there may visit together."""
    solver.table = table
    solver.nodes, solver.budget, solver.guess = 0, budget, -1
    solver.live = solver.bidders = solver.won = 0
    solver.sides = 2
    for seat in range(table.players):
        solver.hands[seat] = position.hands[seat]
        solver.live |= position.hands[seat]
        solver.bidding[seat] = position.side[seat] == 0
        solver.win_step[seat] = 1 << SIDE_BITS * position.side[seat]
        solver.after[seat] = (seat + 1 + position.turned) % table.players
        solver.sides = max(solver.sides, position.side[seat] + 1)
        solver.won |= position.tricks[position.side[seat]] * solver.win_step[seat]
    for left in range(table.hand_size + 1 if table.dummy > 0 else 0):
        solver.pile[left] = position.pile[left]
    _set_goal(solver, position, goal)
    _join_trick(solver, position)
    _number_cards(solver)
    _reset_order(solver)
    # Small endings use few chains, so that clearing them costs next to nothing.
    solver.chain_shift = 64 - min(CHAIN_BITS, 4 + count(solver.live) // 3)
    forget(solver)


@inner
def forget(solver: Struct) -> None:
    """Empty the memory. Entry 0 is never used: it ends a chain."""
    solver.entries_used = 1
    for chain in range(1 << 64 - solver.chain_shift):
        solver.chains[chain] = 0


@inner
def _reset_order(solver: Struct) -> None:
    dearest = 1
    for card in range(MOST_CARDS):
        dearest = max(dearest, solver.table.worth[card])
    scale = (16 << 8) // dearest
    for card in range(MOST_CARDS):
        solver.size[card] = solver.table.worth[card] * scale >> 8
        for other in range(MOST_CARDS):
            solver.history[card, other] = 0


@inner
def _set_goal(solver: Struct, position: Struct, goal: int) -> None:
    """Reduce both goals, and every way with the buried cards, to worths and bonuses."""
    table = solver.table
    solver.banked = 0
    if goal == TRICKS:
        for card in range(MOST_CARDS):
            table.worth[card] = 0
        table.counters = table.last_trick_bonus = table.most_tricks_bonus = 0
        table.trick_bonus = 1
    else:
        solver.banked = position.taken + position.buried * (table.buried_go_to == TO_BIDDERS)
        table.last_trick_bonus += position.buried * (table.buried_go_to == TO_LAST_TRICK)
    solver.banked += position.tricks[0] * table.trick_bonus


@inner
def _join_trick(solver: Struct, position: Struct) -> None:
    table = solver.table
    solver.turn, solver.best = position.leader, NO_BEST
    solver.follow = solver.trick = solver.pot = 0
    for index in range(position.played):
        card = position.trick[index]
        if index == 0 or beats(table, card, solver.best):
            solver.best = card
        solver.follow = suit_to_follow(table, solver.follow, card)
        solver.follow = position.follow if position.follow else solver.follow
        solver.trick |= 1 << card
        solver.pot += table.worth[card]
        solver.hands[solver.turn] |= 1 << card
        solver.turn = solver.after[solver.turn]
    solver.tricks_left = count(solver.hands[solver.turn])
    for seat in range(table.players):
        cards = solver.hands[seat]
        solver.bidders |= cards * solver.bidding[seat]
        while cards:
            solver.seat_of[lowest(cards)] = seat
            cards &= cards - 1


@inner
def _number_cards(solver: Struct) -> None:
    """Sort the cards into kinds: those of one seat and suit that differ only in rank.

    `shape` counts the live cards of each kind, as the digits of one number, so that two positions
    have the same shape only if they differ in nothing but ranks. `planes` holds the bits of each
    card's code, which names its kind within its suit.
    """
    table = solver.table
    solver.shape = solver.points_left = solver.suit_tops = solver.suit_bottoms = 0
    for plane in range(PLANES):
        solver.planes[plane] = 0
    digit = 1
    for suit in range(len(table.suits)):
        cards = table.suits[suit]
        if not cards:
            continue
        solver.suit_bottoms |= 1 << lowest(cards)
        solver.suit_tops |= 1 << highest(cards)
        cards &= solver.live
        code = 0
        while cards:
            # Where a suit has more cards than there are codes, each top card is a kind alone,
            # and so the shape tells them apart.
            top = highest(cards)
            # So is every card with a dummy, whose cards differ in when they come.
            alone = count(cards) > 1 << PLANES or table.dummy > 0
            kind = 1 << top if alone else _kind(solver, top, cards)
            for plane in range(PLANES):
                solver.planes[plane] |= kind * (code >> plane & 1)
            code += not alone
            cards ^= kind
            size = count(kind)
            solver.points_left += size * table.worth[top]
            solver.shape += size * digit
            while kind:
                solver.shape_step[lowest(kind)] = digit
                kind &= kind - 1
            digit *= size + 1


@inner
def plays_alike(table: Struct, card: int) -> int:
    """The cards that are legal when this one is, and are followed as it is, if of its suit."""
    cards: int = table.any_time if table.any_time >> card & 1 else ~table.any_time
    wild: int = table.wild
    return cards & (wild if wild >> card & 1 else ~wild)


@inner
def _kind(solver: Struct, card: int, among: int) -> int:
    table = solver.table
    others = among & solver.hands[solver.seat_of[card]]
    others &= plays_alike(table, card)
    kind = 0
    while others:
        if table.worth[lowest(others)] == table.worth[card]:
            kind |= others & -others
        others &= others - 1
    return kind
