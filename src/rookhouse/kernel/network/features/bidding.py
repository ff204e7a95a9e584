"""What a seat notices when it bids, holds or passes."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count, highest
from rookhouse.kernel.game.auction import (
    LEVELS,
    NOBODY,
    RAISES,
    level_of,
    may_hold,
    may_pass,
    partner_has_it,
    price_of,
    rivals_in,
    shown_by,
)
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.world import convert
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import above
from rookhouse.kernel.network.features.rules import add_rules_of_auction
from rookhouse.kernel.network.kinds import BIDS, LIMITS
from rookhouse.kernel.network.scratch import describe_choice, describe_position, extend_position
from rookhouse.kernel.structs import Struct


class HandToBid(NamedTuple):
    """Of a dealt hand, with its best trump: see `describe_hand`."""

    honours: Annotated[int, 4 * 4 * 3 * 2]
    trumps: Annotated[int, 8 * 16]
    extras: Annotated[int, 9 * 3 * 4]


class LimitToSet(NamedTuple):
    """Of what that hand takes as bidder."""

    strength: Annotated[int, 20]


class AuctionPosition(NamedTuple):
    """Of the seat's hand and the price."""

    strength: Annotated[int, 64]
    margin: Annotated[int, 64]
    margin_by_holder: Annotated[int, 20 * 6]
    strength_by_place: Annotated[int, 20 * 6]
    honours: Annotated[int, 4 * 4 * 3 * 2]
    trumps: Annotated[int, 8 * 16]
    extras: Annotated[int, 9 * 3 * 4]
    price: Annotated[int, LEVELS * 3]


class SeatsCalls(NamedTuple):
    """Of each seat, from the one to move and round to its left: see `shown_by`."""

    standing: Annotated[int, 1 + 5 * LEVELS]
    route: Annotated[int, 1 + 4 * 4 * 8]


class CallToMake(NamedTuple):
    """Of a pass, a hold or a raise."""

    contest: Annotated[int, 6 * 3 * 4]
    margin: Annotated[int, 6 * 20]
    level: Annotated[int, 4 * LEVELS]


@inner
def describe_hand(spec: Struct, world: Struct, seat: int, best: int, hand: Struct) -> None:
    """Keep in a `HAND_SUMMARY` the features that stay the same all auction, for its best trump."""
    held, honours = world.held[seat], spec.honours[world.trump]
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
    if left >= spec.people:
        return 0, 0
    seat = auction.turn + left
    return shown_by(auction, seat - spec.people * (seat >= spec.people))


@inner
def _bucket(share: float, buckets: int) -> int:
    return max(0, min(buckets - 1, int(share * buckets)))


@inner
def describe_limit(spec: Struct, scratch: Struct, hand: Struct) -> None:
    """Describe a hand as one choice, whose score is how far its limit is above its strength."""
    features = HandToBid(honours=hand.honours, trumps=hand.trumps, extras=hand.extras)
    describe_position(scratch, LIMITS, features)
    add_rules_of_auction(spec, scratch)
    describe_choice(scratch, 0, LimitToSet(strength=_bucket(hand.strength, 20)))


@inner
def describe_calls(spec: Struct, scratch: Struct, auction: Struct, hand: Struct) -> None:
    """Describe the calls of the seat to move."""
    seat, total = auction.turn, spec.tables[0].total_points
    price, worth, team = price_of(spec, auction), hand.strength, spec.team[seat]
    holder = 0 if auction.bidder == NOBODY else 2 - partner_has_it(spec, auction)
    rivals = min(count(rivals_in(spec, auction)), 3)
    partners = int(team & ~auction.passed & ~(1 << seat) != 0)
    spare, level = 0.5 + 1.5 * (worth - price / total), level_of(spec, price)
    place = (seat - auction.dealer + spec.people) % spec.people
    describe_position(
        scratch,
        BIDS,
        AuctionPosition(
            strength=_bucket(worth, 64),
            margin=_bucket(spare, 64),
            margin_by_holder=_bucket(spare, 20) * 6 + holder * 2 + partners,
            strength_by_place=_bucket(worth, 20) * 6 + place,
            honours=hand.honours,
            trumps=hand.trumps,
            extras=hand.extras,
            price=level * 3 + holder,
        ),
    )
    for left in range(MOST_SEATS):
        standing, route = _shown(spec, auction, left)
        extend_position(scratch, SeatsCalls(standing=standing, route=route))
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
            fits = (fits and (free or not spec.forced_bid_is_lowest)) or (way == 2 and not free)
        if fits:
            amount = max(call, price)
            features = CallToMake(
                contest=(way * 3 + holder) * 4 + rivals,
                margin=way * 20 + _bucket(0.5 + 1.5 * (worth - amount / total), 20),
                level=min(way, 3) * LEVELS + level_of(spec, amount),
            )
            describe_choice(scratch, call, features)
