"""What a side is sure to take, seen between tricks without playing a card."""

from rookhouse.kernel.bits import count, highest, lowest, scatter
from rookhouse.kernel.game.card_tables import TRUMP_SUIT, most_tricks_share, points_of
from rookhouse.kernel.jit import inner
from rookhouse.kernel.solver.state import SIDE_BITS, SIDE_MASK
from rookhouse.kernel.solver.transpositions import NOTHING
from rookhouse.kernel.structs import Struct


@inner
def tricks_bonus(solver: Struct, ours: int, theirs: int) -> int:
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
def _bound(solver: Struct, bidding: int, points: int, tricks: int, everything: int) -> int:
    """What the bidders get at least if they are sure of these, or at most if the defenders are."""
    others = solver.tricks_left - tricks
    ours, theirs = (tricks, others) if bidding else (others, tricks * (solver.sides == 2))
    return (points if bidding else everything - points) + tricks_bonus(solver, ours, theirs)


@inner
def _unruly(solver: Struct) -> bool:
    """Whether a card is live that a trump lead does not draw, or that is led as any suit."""
    unruly: bool = solver.live & (solver.table.wild | ~solver.table.drawn) != 0
    return unruly


@inner
def top_trumps(solver: Struct, need: int, everything: int) -> int:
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
    if _unruly(solver):
        points = 0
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
        bound = _bound(solver, bidding, sure, tricks, everything)
        if (bound >= need) == bidding:
            solver.proof = table.trumps & -(1 << card)
            return bound
    return NOTHING


@inner
def run_of_winners(solver: Struct, leader: int, need: int, everything: int) -> int:
    """The same from the cards that the leader can cash without losing the lead, trumps first."""
    table, live, left = solver.table, solver.live, solver.tricks_left
    bidding, held = solver.bidding[leader], solver.hands[leader] & live
    side = solver.bidders ^ bidding - 1
    if (table.next_card_sets_suit and live & table.trumps) or _unruly(solver):
        return NOTHING
    taken = tricks = proof = last_bonus = 0
    ruffers = 0  # the seats against us that keep a trump: they must be able to follow suit
    room = left  # the tricks before a partner must ruff, or an any-time trump may
    for index in range(TRUMP_SUIT, -1, -1):
        suit = table.suits[index]
        mine, others = suit & held, suit & live & ~held
        tops = count(mine >> highest(others | 1))
        if not tops and index != TRUMP_SUIT:
            continue
        longest, most = 0, room - tricks
        for seat in range(table.players):
            length = count(solver.hands[seat] & others)
            longest = max(longest, length)
            most = min(most, length) if ruffers >> seat & 1 else most
        # Once nobody else has the suit, its small cards win too, whatever their rank.
        rounds = min(count(mine) if tops >= longest else tops, most)
        proof |= suit & -scatter(1 << count(mine) - min(rounds, longest), mine)
        taken |= scatter(-1 << count(mine) - rounds, mine)
        tricks += rounds
        for seat in range(table.players):
            cards = solver.hands[seat] & others
            spare = count(cards) - rounds
            if spare <= 0:
                taken |= cards
            elif cards & side:
                taken |= _dearest(table, cards, rounds)
                room = min(room, left - spare) if index == TRUMP_SUIT else room
            elif index == TRUMP_SUIT:
                ruffers |= 1 << seat
                room = rounds if cards & table.any_time else room
        if index == TRUMP_SUIT and not ruffers:
            # Every trump is ours now, and one that was not needed can wait for the last trick.
            taken |= suit & live
            last_bonus = table.last_trick_bonus * (room < left or rounds > longest)
        sure = points_of(table, taken) + tricks * table.trick_bonus + last_bonus
        bound = _bound(solver, bidding, everything if tricks == left else sure, tricks, everything)
        if (bound >= need) == bidding:
            solver.proof = proof
            return bound
    return NOTHING


@inner
def _dearest(table: Struct, cards: int, most: int) -> int:
    """The counters among these cards, or the `most` that count highest."""
    counters: int = table.counters
    cards &= counters
    while count(cards) > most:
        cheapest, rest = lowest(cards), cards & cards - 1
        while rest:
            if table.worth[lowest(rest)] < table.worth[cheapest]:
                cheapest = lowest(rest)
            rest &= rest - 1
        cards ^= 1 << cheapest
    return cards


@inner
def last_trick(solver: Struct, leader: int, everything: int) -> int:
    """What the bidders get from the last trick, if its lead sets the suit."""
    table, live = solver.table, solver.live
    lead = highest(solver.hands[leader] & live)
    top = highest(live & table.beaten_by[lead] | 1 << lead)
    suit, winner = table.same_suit[top], solver.seat_of[top]
    solver.proof = suit & -(1 << top) if live & suit != 1 << top else 0
    solver.won += solver.win_step[winner]
    bonus = tricks_bonus(solver, 0, 0)
    solver.won -= solver.win_step[winner]
    return bonus + everything if solver.bidding[winner] else bonus
