"""An auction as it looks from seat 0, so that where one sits makes no difference to a search."""

from rookhouse.engine import View
from rookhouse.engine.auction import after_call, open_auction


def from_seat_0(view: View) -> View:
    """The adviser seats its asker there, so it draws the very deals that a hint does."""
    rules, own = view.rules, view.seat
    if not own or view.phase != "auction":
        return view
    order = [(seat + own) % rules.players for seat in range(rules.players)]
    auction = open_auction(rules, order.index(view.auction.dealer))
    for seat, action in view.auction.calls:
        auction = after_call(rules, auction, order.index(seat), action)
    # A dummy has its place after the players.
    sides = tuple(view.sides[seat] for seat in order) + view.sides[rules.players :]
    scores = tuple(view.scores[seat] for seat in order)
    return view._replace(seat=0, turn=auction.turn, auction=auction, scores=scores, sides=sides)
