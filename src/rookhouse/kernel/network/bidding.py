"""What a seat notices when it calls, and the rest of an auction."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, highest
from rookhouse.kernel.game.auction import (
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
from rookhouse.kernel.game.world import convert
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.features.card_play import above
from rookhouse.kernel.network.forward import score_choices
from rookhouse.kernel.network.layout import BIDS
from rookhouse.kernel.network.policy import best_choice, draw_choice, softmax, strength
from rookhouse.kernel.network.scratch import describe_choice, describe_position
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct, struct_type

#: A dealt hand as its seat sees it in the auction, and how that seat bids.
HAND_SUMMARY = struct_type(
    strength=np.float64,
    honours=np.int64,
    trumps=np.int64,
    extras=np.int64,
    creeps=np.int64,  # if not, it calls as the network does
    aggression=np.float64,  # the limit of one that creeps, or what another adds to its strength
)


@inner
def summarise_hand(
    spec: Struct, network: Struct, scratch: Struct, world: Struct, seat: int, hand: Struct
) -> None:
    """Size up a seat's cards and the face-up nest."""
    held, honours = world.held[seat], spec.honours[world.trump]
    hand.strength = strength(spec, network, scratch, world.trump, held)
    best = best_choice(scratch)
    source, table = spec.tables[world.trump], spec.tables[best]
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
    hand.extras = (face_up * 3 + spec.style[best]) * 4 + min(count(held & honours[4]), 3)


@inner
def _shown(spec: Struct, auction: Struct, left: int) -> tuple[int, int]:
    """By the seat so many places to the left."""
    if left >= spec.players:
        return 0, 0
    seat = auction.turn + left
    return shown_by(auction, seat - spec.players * (seat >= spec.players))


@inner
def _bucket(share: float, buckets: int) -> int:
    return max(0, min(buckets - 1, int(share * buckets)))


@njit
def consider_calls(
    spec: Struct, network: Struct, scratch: Struct, auction: Struct, hand: Struct, boldness: float
) -> None:
    """Put the calls of the seat to move in the scratch, with their scores.

    `boldness` is added to the hand's strength.
    """
    seat, total = auction.turn, spec.tables[0].total_points
    price, worth, team = price_of(spec, auction), hand.strength + boldness, spec.team[seat]
    holder = 0 if auction.bidder == NOBODY else 2 - partner_has_it(spec, auction)
    rivals = min(count(rivals_in(spec, auction)), 3)
    partners = int(team & ~auction.passed & ~(1 << seat) != 0)
    spare, level = 0.5 + 1.5 * (worth - price / total), level_of(spec, price)
    place = (seat - auction.dealer + spec.players) % spec.players
    describe_position(
        scratch,
        BIDS,
        (
            _bucket(worth, 64),
            _bucket(spare, 64),
            _bucket(spare, 20) * 6 + holder * 2 + partners,
            _bucket(worth, 20) * 6 + place,
            hand.honours,
            hand.trumps,
            hand.extras,
            level * 3 + holder,
            *_shown(spec, auction, 0),
            *_shown(spec, auction, 1),
            *_shown(spec, auction, 2),
            *_shown(spec, auction, 3),
            *_shown(spec, auction, 4),
            *_shown(spec, auction, 5),
        ),
    )
    free = may_pass(spec, auction)
    for way in range(2 + len(RAISES)):
        call = -way if way < 2 else price + (RAISES[max(0, way - 2)] - 1) * spec.stride
        if way == 0:
            fits = free
        elif way == 1:
            fits = may_hold(spec, auction)
        else:
            # Nobody raises a partner whom nobody opposes.
            fits = call <= spec.highest_bid and (holder != 1 or rivals > 0)
            fits = fits or (way == 2 and not free)
        if fits:
            amount = max(call, price)
            features = (
                (way * 3 + holder) * 4 + rivals,
                way * 20 + _bucket(0.5 + 1.5 * (worth - amount / total), 20),
                min(way, 3) * LEVELS + level_of(spec, amount),
            )
            describe_choice(scratch, call, features)
    score_choices(network, scratch)
    scratch.work += 1


@njit
def usual_call(
    spec: Struct, network: Struct, scratch: Struct, auction: Struct, hand: Struct, stretch: float
) -> int:
    """With `stretch` added to its aggression. Of two that the network likes, either may come."""
    if hand.creeps:
        return creeping_call(spec, auction, hand.aggression + stretch)
    consider_calls(spec, network, scratch, auction, hand, hand.aggression + stretch)
    softmax(scratch, 0.7, 0.0)
    call: int = scratch.moves[draw_choice(scratch, 1.0)]
    return call


@njit
def finish_auctions(
    spec: Struct,
    network: Struct,
    scratch: Struct,
    starts: NDArray[Any],
    samples: NDArray[Any],
    seat: int,
    stretches: NDArray[np.float64],
    ends: NDArray[np.int64],
) -> None:
    """Finish each start in each sample, and write (bidder, bid, 0) in `ends[start, sample]`.

    Each start has a stretch for one seat.
    """
    states, work = starts[:1].copy(), scratch.work
    auction = states[0]
    for index in range(ends.shape[1]):
        # Each start meets the same luck, so that they differ only by their own call.
        uniform(scratch)
        luck = scratch.random * np.uint64(0x9E3779B97F4A7C15)
        for number in range(len(starts)):
            states[0], scratch.random = starts[number], luck
            while auction.turn != NOBODY:
                hand = samples[index].hands[auction.turn]
                stretch = stretches[number] * (auction.turn == seat)
                make_call(spec, auction, usual_call(spec, network, scratch, auction, hand, stretch))
            end = ends[number, index]
            end[0], end[1], end[2] = auction.bidder, auction.bid, 0
    scratch.work = work
