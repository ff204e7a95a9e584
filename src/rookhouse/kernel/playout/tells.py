"""What a trained seat reads from the others' calls and cards: who is likely to hold what.

A tell is one thing that a seat did. It tilts the odds that this seat holds each unseen card. The
first tells are the seats' auctions, with the bidder's trump and call. Then each card played is one.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.auction import LEVELS, shown_by
from rookhouse.kernel.playout.card_facts import above
from rookhouse.kernel.playout.contract_facts import top_cards
from rookhouse.kernel.playout.network import (
    BID_TELLS,
    CARD_TELLS,
    describe_choice,
    describe_position,
    score_choices,
)
from rookhouse.kernel.playout.world import WORLD, notice, play_card, start_play
from rookhouse.kernel.tables import MOST_CARDS, MOST_SEATS, Record, record_type

#: No tell rules a card out, and no product of odds overflows.
_MOST_TILT = 5.0
#: Tilts are the logarithms of odds. Make a new record for each reading.
TELLS = record_type(
    world=WORLD,  # with only the cards that have been seen
    unseen=np.int64,
    tilts=(np.float64, (MOST_SEATS + MOST_CARDS, MOST_CARDS)),  # for each tell and card
    totals=(np.float64, (MOST_SEATS, MOST_CARDS)),  # for each seat and card
)


@inner
def begin_tells(house: Record, seen: Record, tells: Record) -> None:
    """Go back to the first lead."""
    world, known = tells.world, seen.buried | seen.nest
    world.trump, world.dealer, world.bidder = seen.trump, seen.dealer, seen.bidder
    world.called, world.left_leads = seen.called, seen.left_leads
    for seat in range(house.players):
        world.held[seat] = seen.held[seat]
        known |= seen.held[seat]
    tells.unseen = house.tables[seen.trump].deck & ~known
    start_play(house, world)


@njit
def next_tell(
    house: Record, network: Record, desk: Record, seen: Record, tells: Record, number: int
) -> int:
    """Put a tell's cards on the desk, with their tilts, and say whose it is. Take them in order."""
    world, seat = tells.world, number if number < house.players else tells.world.turn
    desk.choices = 0
    if number < house.players:
        if seat != seen.seat:
            _describe_auction(house, desk, seen, tells, seat)
    else:
        card = seen.plays[number - house.players]
        if seat != seen.seat:
            _describe_card(house, desk, seen, tells, card)
        notice(house, world, card)
        play_card(house, world, card)
    if desk.choices:
        score_choices(network, desk)
        desk.work += 1 + desk.choices // 8
    return seat


@inner
def read_tells(house: Record, network: Record, desk: Record, seen: Record, tells: Record) -> None:
    """Fill in a blank record."""
    begin_tells(house, seen, tells)
    for number in range(house.players + seen.play_count):
        seat = next_tell(house, network, desk, seen, tells, number)
        for choice in range(desk.choices):
            card = desk.moves[choice]
            before = tells.totals[seat, card]
            after = max(-_MOST_TILT, min(_MOST_TILT, before + desk.scores[choice]))
            tells.tilts[number, card], tells.totals[seat, card] = after - before, after


@inner
def tilt_of(tilts: NDArray[Any], cards: int) -> float:
    """One tell's, for a seat that holds these cards."""
    tilt = 0.0
    while cards:
        tilt += tilts[lowest(cards)]
        cards &= cards - 1
    return tilt


@inner
def _role(tells: Record, seat: int) -> int:
    """The bidder, its partner, a defender, or one who may yet turn out to be either."""
    world = tells.world
    if world.bidders >> seat & 1:
        return int(seat != world.bidder)
    return 2 + int(world.called & tells.unseen != 0)


@inner
def _describe_auction(house: Record, desk: Record, seen: Record, tells: Record, seat: int) -> None:
    table, style, auction = house.tables[seen.trump], house.style[seen.trump], seen.auction
    role, known, mine = _role(tells, seat), seen.held[seat], seen.held[seen.seat]
    bids, wanted = int(role == 0), highest(seen.called | 1)
    stands, came = shown_by(auction, seat)
    tricks, call = seen.play_count // house.players, 0
    if seen.called:
        call = 1 + (table.trumps >> wanted & 1) * 5 + min(above(table.same_suit[wanted], wanted), 4)
    describe_position(
        desk,
        BID_TELLS,
        (
            ((role * 3 + style) * 2 + seen.left_leads) * 2 + (auction.held >> seat & 1),
            stands,
            came,
            role * LEVELS + (LEVELS - 1 if seen.shot else auction.level[seen.bidder]),
            (call * 2 + bids) * 3 + style,
            (min(count(mine & table.trumps), 9) * 2 + bids) * 4 + _role(tells, seen.seat),
            min(count(known & table.trumps), 9) * 13 + min(tricks, 12),
        ),
    )
    cards = tells.unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = table.same_suit[card]
        use, rank, rest = (suit == table.trumps) + 2 * bids, above(suit, card), tells.unseen & suit
        near = 0 if not seen.called & suit else 1 if card == wanted else 2 + (card < wanted)
        facts = (
            (use * 2 + (style > 0)) * 15 + min(rank, 14),
            (use * 6 + min(count(known & suit), 5)) * 5 + house.heft[seen.trump, card],
            (use * 16 + top_cards(suit, known, 4)) * 2 + (style > 0),
            (near * 4 + use) * 8 + min(rank, 7),
            (use * 14 + min(count(rest), 13)) * 2 + (seen.may_be_kept >> card & 1) * bids,
            (use * 8 + min(count(mine & suit), 7)) * 4
            + (seen.face_up & suit != 0) * 2
            + (table.any_time >> card & 1),
            (use * 6 + min(above(rest, card), 5)) * 5 + min(tricks >> 1, 4),
        )
        describe_choice(desk, card, facts)


@inner
def _describe_card(house: Record, desk: Record, seen: Record, tells: Record, played: int) -> None:
    """For the seat to move, just before it plays."""
    world, table = tells.world, house.tables[seen.trump]
    seat, follow, own_suit = world.turn, world.follow, table.same_suit[played]
    live, later = table.deck & ~world.played, world.held[seat] & ~(1 << played)
    role, heft = _role(tells, seat), house.heft[seen.trump]
    # A lead, a follow, or neither; of a trump or of a side card.
    how = 2 * (0 if not follow else 1 if follow == own_suit else 2) + (own_suit != table.trumps)
    takers = table.beaten_by[world.best] if follow else table.deck
    winner = pot = over_best = 0
    if follow:
        winner, pot = _role(tells, world.winner), min(world.pot_size, 7)
        over_best = min(above(live & table.same_suit[world.best], world.best), 3)
    together = 0 if not follow else 3 if max(role, winner) == 3 else 1 + (role >> 1 != winner >> 1)
    to_come = ((1 << house.players - 1 - world.in_trick) - 1) << seat + 1
    to_come = (to_come | to_come >> house.players) & house.everyone
    sides = (to_come & world.bidders != 0) * 2 + (to_come & ~world.bidders != 0)
    higher, done = above(live & own_suit, played), count(world.played)
    called = (world.called & live & own_suit != 0) + 2 * (world.called & live & follow != 0)
    describe_position(
        desk,
        CARD_TELLS,
        (
            (how * 4 + role) * 3 + house.style[seen.trump],
            how * 14 + min(table.hand_size - done // house.players, 13),
            ((how * 5 + heft[played]) * 2 + (takers >> played & 1)) * 2 + (higher == 0),
            how * 12 + min(higher, 11),
            (together * 8 + pot) * 4 + min(count(to_come), 3),
            (min(count(live & table.trumps), 9) * 6 + how) * 2 + (role == 0),
            (how * 4 + together) * 4 + over_best,
            ((sides * 4 + role) * 4 + winner) * 2 + (to_come >> world.bidder & 1),
            (how * 5 + min(count(later & own_suit), 4)) * 4 + called,
            how * 12 + min((seen.play_count - done) // house.players, 11),
        ),
    )
    # Following suit says little of the other suits.
    cards = tells.unseen & (follow | table.any_time | world.called if follow == own_suit else -1)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, takes = table.same_suit[card], takers >> card & 1
        near = int(card > played) if suit == own_suit else 2 + (suit != table.trumps)
        over = above(live & suit, card)
        gap = (
            (near * 8 + min(abs(over - higher), 7)) * 3 + min(abs(heft[card] - heft[played]), 2)
            if near < 2
            else 48 + (near - 2) * 14 + min(count(live & suit), 13)
        )
        facts = (
            (near * 6 + how) * 5 + heft[card],
            (near * 2 + takes) * 12 + min(over, 11),
            gap,
            (near * 5 + min(count(later & suit), 4)) * 4 + min(above(later & suit, card), 3),
            (((world.called >> card & 1) * 2 + (table.any_time >> card & 1)) * 6 + how) * 4 + role,
            (near * 14 + min(count(tells.unseen & suit), 13)) * 2 + (role == 0),
            (((near * 2 + takes) * 4 + together) * 2 + (heft[card] > 0)) * 2 + (over == 0),
        )
        describe_choice(desk, card, facts)
