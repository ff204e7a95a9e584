"""What a seat notices when it calls, and the rest of an auction."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, highest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.auction import (
    LEVELS,
    NOBODY,
    RAISES,
    creeping_call,
    level_of,
    make_call,
    may_hold,
    may_pass,
    partner_has_it,
    price_of,
    rivals_in,
    shown_by,
)
from rookhouse.kernel.playout.card_facts import above
from rookhouse.kernel.playout.network import (
    BIDS,
    describe_choice,
    describe_position,
    score_choices,
    uniform,
)
from rookhouse.kernel.playout.policy import best_choice, draw_choice, strength, to_chances
from rookhouse.kernel.playout.world import convert
from rookhouse.kernel.tables import Record, record_type

#: A dealt hand as its seat sees it in the auction, and how that seat bids.
OUTLINE = record_type(
    strength=np.float64,
    honours=np.int64,
    trumps=np.int64,
    extras=np.int64,
    creeps=np.int64,  # if not, it calls as the network does
    mood=np.float64,  # the limit of one that creeps, or what another adds to its strength
)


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
def _shown(house: Record, auction: Record, left: int) -> tuple[int, int]:
    """By the seat so many places to the left."""
    if left >= house.players:
        return 0, 0
    seat = auction.turn + left
    return shown_by(auction, seat - house.players * (seat >= house.players))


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
    price, worth, team = price_of(house, auction), hand.strength + boldness, house.team[seat]
    holder = 0 if auction.bidder == NOBODY else 2 - partner_has_it(house, auction)
    rivals = min(count(rivals_in(house, auction)), 3)
    partners = int(team & ~auction.passed & ~(1 << seat) != 0)
    spare, level = 0.5 + 1.5 * (worth - price / total), level_of(house, price)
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
    free = may_pass(house, auction)
    for way in range(2 + len(RAISES)):
        call = -way if way < 2 else price + (RAISES[max(0, way - 2)] - 1) * house.stride
        if way == 0:
            fits = free
        elif way == 1:
            fits = may_hold(house, auction)
        else:
            # Nobody raises a partner whom nobody opposes.
            fits = call <= house.highest_bid and (holder != 1 or rivals > 0)
            fits = fits or (way == 2 and not free)
        if fits:
            amount = max(call, price)
            facts = (
                (way * 3 + holder) * 4 + rivals,
                way * 20 + _notch(0.5 + 1.5 * (worth - amount / total), 20),
                min(way, 3) * LEVELS + level_of(house, amount),
            )
            describe_choice(desk, call, facts)
    score_choices(network, desk)
    desk.work += 1


@njit
def usual_call(
    house: Record, network: Record, desk: Record, auction: Record, hand: Record, stretch: float
) -> int:
    """With `stretch` added to the seat's mood. Of two that the network likes, either may come."""
    if hand.creeps:
        return creeping_call(house, auction, hand.mood + stretch)
    consider_calls(house, network, desk, auction, hand, hand.mood + stretch)
    to_chances(desk, 0.7, 0.0)
    call: int = desk.moves[draw_choice(desk, 1.0)]
    return call


@njit
def call_out(
    house: Record,
    network: Record,
    desk: Record,
    starts: NDArray[Any],
    samples: NDArray[Any],
    seat: int,
    stretches: NDArray[np.float64],
    ends: NDArray[np.int64],
) -> None:
    """Finish each start in each sample, and write (bidder, bid, 0) in `ends[start, sample]`.

    Each start has a stretch for one seat.
    """
    states, work = starts[:1].copy(), desk.work
    auction = states[0]
    for index in range(ends.shape[1]):
        # Each start meets the same luck, so that they differ only by their own call.
        uniform(desk)
        luck = desk.random * np.uint64(0x9E3779B97F4A7C15)
        for number in range(len(starts)):
            states[0], desk.random = starts[number], luck
            while auction.turn != NOBODY:
                hand = samples[index].hands[auction.turn]
                stretch = stretches[number] * (auction.turn == seat)
                make_call(house, auction, usual_call(house, network, desk, auction, hand, stretch))
            end = ends[number, index]
            end[0], end[1], end[2] = auction.bidder, auction.bid, 0
    desk.work = work
