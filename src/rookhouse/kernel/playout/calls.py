"""An auction without a moon, and what a seat notices when it calls. The engine is its oracle."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.auction import NOBODY
from rookhouse.kernel.playout.card_facts import above
from rookhouse.kernel.playout.house import HOLD_FOR_PARTNER
from rookhouse.kernel.playout.network import (
    BIDS,
    describe_choice,
    describe_position,
    score_choices,
    uniform,
)
from rookhouse.kernel.playout.policy import best_choice, draw_choice, strength, to_chances
from rookhouse.kernel.playout.world import convert
from rookhouse.kernel.tables import MOST_SEATS, Record, record_type

#: The calls that are no bid. Any other call is its amount.
PASS, HOLD = 0, -1
#: The raises that the network chooses among, in strides.
RAISES = (1, 2, 4, 7)
_LEVELS = 24

AUCTION = record_type(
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
    first_level=(np.int64, MOST_SEATS),
    bids=(np.int64, MOST_SEATS),
    jump=(np.int64, MOST_SEATS),  # its largest raise, as a place in RAISES
)

#: A dealt hand as its seat sees it in the auction.
OUTLINE = record_type(strength=np.float64, honours=np.int64, trumps=np.int64, extras=np.int64)


@inner
def outline(
    house: Record, network: Record, desk: Record, world: Record, seat: int, hand: Record
) -> None:
    """Size up a seat's cards and the face-up nest."""
    held, honours = world.held[seat], house.honours[world.trump]
    hand.strength = strength(house, network, desk, world.trump, held)
    best = best_choice(desk)
    source, table = house.tables[world.trump], house.tables[best]
    trumps = convert(source, table, held) & table.trumps
    hand.honours = (
        (min(count(held & honours[0]), 3) * 4 + min(count(held & honours[1]), 3)) * 3
        + min(count(held & honours[2]), 2)
    ) * 2 + (held & honours[3] != 0)
    hand.trumps = min(count(trumps), 7) * 16 + (trumps << 4 >> highest(table.trumps | 1) + 1 & 15)
    face_up = 0
    if world.face_up:
        card = highest(convert(source, table, world.face_up))
        face_up = 1 + min(above(table.same_suit[card], card), 3) * 2 + (table.trumps >> card & 1)
    hand.extras = (face_up * 3 + house.style[best]) * 4 + min(count(held & honours[4]), 3)


@inner
def open_auction(house: Record, auction: Record, dealer: int) -> None:
    """Start a blank record."""
    auction.dealer, auction.bidder = dealer, NOBODY
    auction.turn = (dealer + house.first_call) % house.players


@inner
def _price(house: Record, auction: Record) -> int:
    price: int = house.lowest_bid if auction.bidder == NOBODY else auction.bid + house.stride
    return price


@inner
def _level(house: Record, amount: int) -> int:
    steps = max(_LEVELS, (house.highest_bid - house.lowest_bid) // house.stride + 1)
    return min(_LEVELS - 1, int((amount - house.lowest_bid) // house.stride * _LEVELS // steps))


@inner
def raise_of(house: Record, auction: Record, amount: int) -> int:
    """The place in RAISES that a bid comes nearest to without going over."""
    strides = (amount - _price(house, auction)) // house.stride + 1
    return int(strides >= RAISES[1]) + int(strides >= RAISES[2]) + int(strides >= RAISES[3])


@njit
def make_call(house: Record, auction: Record, call: int) -> None:
    """Make a legal call for the seat to move."""
    seat, me = auction.turn, 1 << auction.turn
    level = _level(house, call if call > 0 else _price(house, auction))
    auction.first_level[seat] = auction.first_level[seat] if auction.spoken & me else level
    auction.level[seat] = level
    auction.spoken |= me
    if call == PASS:
        auction.passed |= me
        auction.waiting &= ~auction.waiting_for[seat]
        auction.waiting_for[seat] = 0
    elif call == HOLD:
        auction.held |= me
        if house.hold == HOLD_FOR_PARTNER:
            auction.waiting |= me
            auction.waiting_for[auction.bidder] |= me
    else:
        auction.jump[seat] = max(auction.jump[seat], raise_of(house, auction, call))
        auction.bids[seat] += 1
        auction.bidder, auction.bid = seat, call
        auction.passed *= house.pass_is_final

    still_in = house.everyone & ~(auction.passed | auction.waiting)
    if auction.bidder != NOBODY:
        still_in &= ~(1 << auction.bidder)
    if call == house.highest_bid and house.highest_bid_ends_auction:
        auction.turn = NOBODY
    elif still_in:
        auction.turn = lowest(still_in & -(2 << seat) if still_in >> seat + 1 else still_in)
    else:
        stuck = auction.bidder == NOBODY and house.dealer_is_stuck
        auction.turn = auction.dealer if stuck else NOBODY


@inner
def _shown(house: Record, auction: Record, left: int) -> tuple[int, int]:
    """Where the seat so many places to the left stands, and how it came there."""
    if left >= house.players:
        return 0, 0
    seat = auction.turn + left
    seat -= house.players * (seat >= house.players)
    if not auction.spoken >> seat & 1:
        return 0, 0
    stands = (
        2 + (auction.bids[seat] > 0) if auction.passed >> seat & 1 else auction.held >> seat & 1
    )
    stands = 4 if seat == auction.bidder else stands
    came = (min(auction.bids[seat], 3) * 4 + auction.jump[seat]) * 8 + auction.first_level[
        seat
    ] // 3
    return 1 + stands * _LEVELS + auction.level[seat], 1 + came


@inner
def _notch(share: float, notches: int) -> int:
    return max(0, min(notches - 1, int(share * notches)))


@njit
def consider_calls(
    house: Record, network: Record, desk: Record, auction: Record, hand: Record, boldness: float
) -> None:
    """Put the calls of the seat to move on the desk, with their scores.

    `boldness` is added to the hand's strength.
    """
    seat, total = auction.turn, house.tables[0].total_points
    price, worth, team = _price(house, auction), hand.strength + boldness, house.team[seat]
    holder = 0 if auction.bidder == NOBODY else 2 - (team >> auction.bidder & 1)
    rivals = min(count(house.everyone & ~team & ~auction.passed), 3)
    partners = int(team & ~auction.passed & ~(1 << seat) != 0)
    spare, level = 0.5 + 1.5 * (worth - price / total), _level(house, price)
    place = (seat - auction.dealer + house.players) % house.players
    describe_position(
        desk,
        BIDS,
        (
            _notch(worth, 64),
            _notch(spare, 64),
            _notch(spare, 20) * 6 + holder * 2 + partners,
            _notch(worth, 20) * 6 + place,
            hand.honours,
            hand.trumps,
            hand.extras,
            level * 3 + holder,
            *_shown(house, auction, 0),
            *_shown(house, auction, 1),
            *_shown(house, auction, 2),
            *_shown(house, auction, 3),
            *_shown(house, auction, 4),
            *_shown(house, auction, 5),
        ),
    )
    stuck = house.dealer_is_stuck and seat == auction.dealer and holder == 0
    stuck = stuck and auction.passed | 1 << seat == house.everyone
    may_pass = not (stuck if auction.spoken else house.must_open)
    for way in range(2 + len(RAISES)):
        call = -way if way < 2 else price + (RAISES[max(0, way - 2)] - 1) * house.stride
        if way == 0:
            fits = may_pass
        elif way == 1:
            fits = house.hold != 0 and holder == 1 and not auction.held >> seat & 1
        else:
            # Nobody raises a partner whom nobody opposes.
            fits = call <= house.highest_bid and (holder != 1 or rivals > 0)
            fits = fits or (way == 2 and not may_pass)
        if fits:
            amount = max(call, price)
            facts = (
                (way * 3 + holder) * 4 + rivals,
                way * 20 + _notch(0.5 + 1.5 * (worth - amount / total), 20),
                min(way, 3) * _LEVELS + _level(house, amount),
            )
            describe_choice(desk, call, facts)
    score_choices(network, desk)
    desk.work += 1


@njit
def call_by_chance(
    house: Record, network: Record, desk: Record, auction: Record, hand: Record, boldness: float
) -> None:
    """Make the call that is due. Where two are close, either may come."""
    consider_calls(house, network, desk, auction, hand, boldness)
    to_chances(desk, 0.7, 0.0)
    make_call(house, auction, desk.moves[draw_choice(desk, 1.0)])


@njit
def call_out(
    house: Record,
    network: Record,
    desk: Record,
    starts: NDArray[Any],
    samples: NDArray[Any],
    boldness: NDArray[np.float64],
    ends: NDArray[np.int64],
) -> None:
    """Finish each start in each sample, and write (bidder, bid, 0) in `ends[start, sample]`."""
    states, work = starts[:1].copy(), desk.work
    auction = states[0]
    for index in range(ends.shape[1]):
        # Each start meets the same luck, so that they differ only by their own call.
        uniform(desk)
        luck = desk.random * np.uint64(0x9E3779B97F4A7C15)
        for number in range(len(starts)):
            states[0], desk.random = starts[number], luck
            while auction.turn != NOBODY:
                seat = auction.turn
                hand, bold = samples[index].hands[seat], boldness[number, index, seat]
                call_by_chance(house, network, desk, auction, hand, bold)
            end = ends[number, index]
            end[0], end[1], end[2] = auction.bidder, auction.bid, 0
    desk.work = work
