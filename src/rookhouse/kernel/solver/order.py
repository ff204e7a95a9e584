"""Which card to try first. The order changes only how long a search takes.

A card's merit is a weighted sum of features. The trick is taken to go to the best card that can
still be played to it.
"""

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.card_tables import legal_cards
from rookhouse.kernel.jit import inner
from rookhouse.kernel.solver.state import NO_BEST
from rookhouse.kernel.structs import Struct

_BEST_HISTORY = 1024


@inner
def rate_leads(solver: Struct, ply: int, seat: int, cards: int) -> None:
    """Set the merit of each lead."""
    table, live, bidding = solver.table, solver.live, solver.bidding[seat]
    weight, side = solver.lead_weights[bidding], solver.bidders ^ bidding - 1
    while cards:
        suit = table.same_suit[lowest(cards)]
        mine = cards & suit
        cards ^= mine
        replies = base = 0
        other = solver.after[seat]
        while other != seat:
            legal = legal_cards(table, solver.hands[other] & live, suit)
            replies |= legal
            base += weight.their_choices * solver.log[count(legal & ~side)]
            other = solver.after[other]
        if suit == table.trumps:
            longer = count(suit & live & side) > count(suit & live & ~side)
            base += weight.trump + weight.longer_trumps * longer
        while mine:
            card = lowest(mine)
            mine &= mine - 1
            top = highest(replies & table.beaten_by[card] | 1 << card)
            ours, size = side >> top & 1, solver.size[card]
            merit = base + weight.best_left * ((live & suit) >> card == 1)
            merit += ours * (weight.wins if top == card else weight.partner_wins)
            merit += size * (weight.worth_won if ours else weight.worth_lost)
            merit += weight.they_ruff * ((~suit & ~side) >> top & 1)
            solver.merit[ply, card] = merit + (weight.history * solver.history[NO_BEST, card] >> 6)


@inner
def rate_replies(
    solver: Struct, ply: int, seat: int, cards: int, follow: int, best: int, trick: int
) -> None:
    """Set the merit of each card that may be played to a trick."""
    table, live, bidding = solver.table, solver.live, solver.bidding[seat]
    weight = solver.reply_weights[2 * bidding + (cards & follow == 0)]
    side, held = solver.bidders ^ bidding - 1, solver.hands[seat] & live
    replies, other = 0, seat
    for _ in range(table.players - 1 - count(trick)):
        other = solver.after[other]
        replies |= legal_cards(table, solver.hands[other] & live, follow)
    makes_void = weight.makes_void * (held & table.trumps != 0)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        takes = table.beaten_by[best] >> card & 1
        leading = card if takes else best
        top = highest(replies & table.beaten_by[leading] | 1 << leading)
        suit, size, trump = table.same_suit[card], solver.size[card], table.trumps >> card & 1
        mine, above = held & suit, suit & live & -(2 << card)
        if top == card:
            merit = weight.wins + weight.worth_won * size
        else:
            merit = weight.takes_for_now * takes + weight.trump_wasted * trump
            given = weight.partner_wins + weight.worth_given * size
            merit += given if side >> top & 1 else weight.worth_lost * size
        merit += weight.trump * trump + weight.best_left * (above & ~side == 0)
        merit += weight.higher * count(above) + weight.length * count(mine)
        merit += makes_void * (mine == 1 << card)
        solver.merit[ply, card] = merit + (weight.history * solver.history[best, card] >> 6)


@inner
def pick(solver: Struct, ply: int, cards: int) -> int:
    """The card of most merit."""
    best = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        best = max(best, solver.merit[ply, card] + (1 << 20) << 6 | card)
    return best & 63


@inner
def praise(solver: Struct, best: int, card: int, failed: int) -> None:
    """Note that a card served against `best` where the `failed` ones did not.

    Early tricks count for more, since more hangs on them.
    """
    step = solver.tricks_left * solver.tricks_left
    solver.history[best, card] += (_BEST_HISTORY - solver.history[best, card]) * step >> 9
    while failed:
        card = lowest(failed)
        failed &= failed - 1
        solver.history[best, card] -= (_BEST_HISTORY + solver.history[best, card]) * step >> 9
