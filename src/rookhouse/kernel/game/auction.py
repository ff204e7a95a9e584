"""An auction without a moon, and how a seat creeps up in it. The engine is its oracle."""

import numpy as np

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.spec import HOLD_FOR_PARTNER
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.structs import Struct, struct_type

NOBODY = -1
#: The calls that are no bid. Any other call is its amount.
PASS, HOLD = 0, -1
#: The raises that the network chooses among, in strides.
RAISES = (1, 2, 4, 7)
#: How many heights of bid the network tells apart.
LEVELS = 24
#: How far under its limit a seat must be to raise its partner, as a share of a hand's points.
OVER_PARTNER = 0.06

AUCTION = struct_type(
    dealer=np.int64,
    turn=np.int64,  # or NOBODY, once it is over
    bidder=np.int64,  # or NOBODY
    bid=np.int64,
    spoken=np.int64,
    passed=np.int64,
    held=np.int64,
    waiting=np.int64,
    waiting_for=(np.int64, MOST_SEATS),  # the holders who come back when this seat passes
    # What each seat has shown
    level=(np.int64, MOST_SEATS),  # of its last call
    price=(np.int64, MOST_SEATS),  # its last bid, or the one that it then passed or held at
    first_level=(np.int64, MOST_SEATS),
    bids=(np.int64, MOST_SEATS),
    jump=(np.int64, MOST_SEATS),  # its largest raise, as a place in RAISES
)


@inner
def open_auction(spec: Struct, auction: Struct, dealer: int) -> None:
    """Start a blank record."""
    auction.dealer, auction.bidder = dealer, NOBODY
    auction.turn = (dealer + spec.first_call) % spec.people


@inner
def price_of(spec: Struct, auction: Struct) -> int:
    """The next bid up."""
    price: int = spec.lowest_bid if auction.bidder == NOBODY else auction.bid + spec.stride
    return price


@inner
def level_of(spec: Struct, amount: int) -> int:
    """A bid's height, below LEVELS."""
    steps = max(LEVELS, (spec.highest_bid - spec.lowest_bid) // spec.stride + 1)
    return min(LEVELS - 1, int((amount - spec.lowest_bid) // spec.stride * LEVELS // steps))


@inner
def _raise_of(spec: Struct, auction: Struct, amount: int) -> int:
    """The place in RAISES that a bid comes nearest to without going over."""
    strides = (amount - price_of(spec, auction)) // spec.stride + 1
    return int(strides >= RAISES[1]) + int(strides >= RAISES[2]) + int(strides >= RAISES[3])


@inner
def may_pass(spec: Struct, auction: Struct) -> bool:
    """For the seat to move."""
    stuck = spec.dealer_is_stuck and auction.turn == auction.dealer and auction.bidder == NOBODY
    stuck = stuck and auction.passed | 1 << auction.turn == spec.all_people
    return not (stuck if auction.spoken else spec.must_open)


@inner
def partner_has_it(spec: Struct, auction: Struct) -> bool:
    """Whether the bid stands with a partner of the seat to move."""
    has: bool = auction.bidder != NOBODY and spec.team[auction.turn] >> auction.bidder & 1 != 0
    return has


@inner
def may_hold(spec: Struct, auction: Struct) -> bool:
    """For the seat to move."""
    spent = auction.held & (spec.team[auction.turn] if spec.team_shares_hold else 1 << auction.turn)
    return spec.hold != 0 and partner_has_it(spec, auction) and not spent


@inner
def rivals_in(spec: Struct, auction: Struct) -> int:
    """Those who have not passed, but for the side of the seat to move."""
    seats: int = spec.all_people & ~spec.team[auction.turn] & ~auction.passed
    return seats


@inner
def creeping_call(spec: Struct, auction: Struct, limit: float) -> int:
    """The call of a seat that raises by the least, up to a limit."""
    price = price_of(spec, auction)
    if partner_has_it(spec, auction):
        if not rivals_in(spec, auction):
            return PASS
        if may_hold(spec, auction) and limit >= price:
            return HOLD
        limit -= OVER_PARTNER * spec.tables[0].total_points
    return price if price <= min(limit, spec.highest_bid) or not may_pass(spec, auction) else PASS


@njit
def make_call(spec: Struct, auction: Struct, call: int) -> None:
    """Make a legal call for the seat to move."""
    seat, me = auction.turn, 1 << auction.turn
    auction.price[seat] = call if call > 0 else price_of(spec, auction)
    level = level_of(spec, auction.price[seat])
    auction.first_level[seat] = auction.first_level[seat] if auction.spoken & me else level
    auction.level[seat] = level
    auction.spoken |= me
    if call == PASS:
        auction.passed |= me
        auction.waiting &= ~auction.waiting_for[seat]
        auction.waiting_for[seat] = 0
    elif call == HOLD:
        auction.held |= me
        if spec.hold == HOLD_FOR_PARTNER:
            auction.waiting |= me
            auction.waiting_for[auction.bidder] |= me
    else:
        auction.jump[seat] = max(auction.jump[seat], _raise_of(spec, auction, call))
        auction.bids[seat] += 1
        auction.bidder, auction.bid = seat, call
        auction.passed *= spec.pass_is_final

    still_in = spec.all_people & ~(auction.passed | auction.waiting)
    if auction.bidder != NOBODY:
        still_in &= ~(1 << auction.bidder)
    if call == spec.highest_bid and spec.highest_bid_ends_auction:
        auction.turn = NOBODY
    elif still_in:
        auction.turn = lowest(still_in & -(2 << seat) if still_in >> seat + 1 else still_in)
    else:
        stuck = auction.bidder == NOBODY and spec.dealer_is_stuck
        auction.turn = auction.dealer if stuck else NOBODY


@inner
def shown_by(auction: Struct, seat: int) -> tuple[int, int]:
    """Two features for the network: where a seat stands, and how it came there."""
    if not auction.spoken >> seat & 1:
        return 0, 0
    bids = auction.bids[seat]
    stands = 2 + (bids > 0) if auction.passed >> seat & 1 else auction.held >> seat & 1
    stands = 4 if seat == auction.bidder else stands
    came = (min(bids, 3) * 4 + auction.jump[seat]) * 8 + auction.first_level[seat] // 3
    return 1 + stands * LEVELS + auction.level[seat], 1 + came
