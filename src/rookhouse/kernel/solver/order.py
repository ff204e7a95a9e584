"""Which card to try first. The order changes only how long a search takes."""

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.jit import inner
from rookhouse.kernel.tables import Record, legal_cards


@inner
def rate(
    solver: Record, ply: int, seat: int, cards: int, follow: int, best: int, trick: int
) -> None:
    """Set the merit of each card."""
    table, live = solver.table, solver.live
    side = solver.bidders if solver.bidding[seat] else ~solver.bidders
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = follow if follow else table.same_suit[card]
        takes = follow == 0 or table.beaten_by[best] >> card & 1 != 0
        top = card if takes else best
        other, replies = seat, 1
        for _ in range(table.players - 1 - count(trick)):
            other = solver.after[other]
            legal = legal_cards(table, solver.hands[other] & live, suit)
            if not side >> highest(legal) & 1:
                replies *= count(legal)
            if legal & table.beaten_by[top] and (side >> top ^ side >> highest(legal)) & 1:
                top = highest(legal)
        merit = 60 + 2 * table.worth[card] if side >> top & 1 else -2 * table.worth[card]
        merit += count(live & table.beaten_by[card])
        solver.merit[ply, card] = merit - 3 * replies * (follow == 0)
