"""What a seat's view says about the hidden cards, as numbers."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rookhouse.cards import Card
from rookhouse.engine import Hand, View
from rookhouse.engine.knowledge import count_aside, may_be_aside, may_hold
from rookhouse.kernel.belief.sampler import ASIDE, PILES, hide
from rookhouse.kernel.game.auction import AUCTION
from rookhouse.kernel.game.card_tables import MOST_CARDS, MOST_SEATS, mask_of, suit_named
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules import Rules

MOST_CALLS = 48
#: Cards are numbered by the table of `trump`.
SEEN = struct_type(
    seat=np.int64,
    dealer=np.int64,
    bidder=np.int64,
    bid=np.int64,
    shot=np.int64,
    trump=np.int64,
    in_play=np.int64,  # if not, worlds stop at the deal
    held=(np.int64, MOST_SEATS),  # cards known to have been held, played ones too
    nest=np.int64,
    face_up=np.int64,
    buried=np.int64,
    called=np.int64,
    leader=np.int64,  # to the first trick
    left_leads=np.int64,
    named=np.int64,  # as in a `WORLD`
    may_be_kept=np.int64,
    may_be_buried=np.int64,
    buried_trumps=np.int64,  # these two are as the bidder announced them, or else 0
    buried_points=np.int64,
    play_count=np.int64,
    plays=(np.int64, MOST_CARDS),
    # The last calls before any moon, each with the auction before it; and the auction after them.
    call_count=np.int64,
    calls=(np.int64, MOST_CALLS),
    auctions=(AUCTION, MOST_CALLS),
    auction=AUCTION,
    # Before the cards are looked at, the share of the chance that each seat is one that creeps up.
    creeping=(np.float64, MOST_SEATS),
    # If it does, the auction puts its limit between these, give or take `limit_noise`.
    at_least=(np.float64, MOST_SEATS),
    at_most=(np.float64, MOST_SEATS),
    limit_noise=np.float64,
    # How others are taken to stray from the network's choices: see `policy.softmax`.
    temperature=np.float64,
    epsilon=np.float64,
    exponent=np.float64,  # of the weights: below 1, the inference keeps some of its effect
    trusts_inference=np.int64,  # for the cards played, so that the replay need not weigh them
)
TEMPERATURE, EPSILON = 2.5, 0.12


class Evidence(NamedTuple):
    """What was seen, and how the rest may be dealt."""

    seen: Struct
    hidden: Struct
    ways: NDArray[np.float64]


def no_evidence(rules: Rules) -> Evidence:
    """For dealing whole new hands."""
    seen, spec = _nothing_seen(), spec_for(rules)
    seen.seat, seen.dealer = -1, rules.players - 1
    room = [rules.hand_size * (pile < rules.seats) for pile in range(MOST_SEATS)]
    return Evidence(seen, *hide([int(spec.tables[0].deck)] * PILES, [*room, rules.nest_size]))


def all_evidence(hand: Hand, view: View) -> Evidence:
    """For the one deal that was truly dealt, from the bidder's view of it."""
    rules, seen = view.rules, evidence_of(view).seen
    table = spec_for(rules).tables[seen.trump]
    seen.nest = mask_of(rules, table, hand.deal.nest)
    for seat, cards in enumerate(hand.held):
        seen.held[seat] |= mask_of(rules, table, cards)
    seen.may_be_kept = seen.may_be_buried = 0
    return Evidence(seen, *hide([0] * PILES, [0] * PILES))


def _nothing_seen() -> Struct:
    seen = np.zeros(1, SEEN)[0]
    seen.at_least, seen.at_most, seen.limit_noise = -np.inf, np.inf, 1
    seen.temperature, seen.epsilon = TEMPERATURE, EPSILON
    seen.creeping, seen.exponent = 1, 1
    return seen


def evidence_of(view: View) -> Evidence:
    """The evidence of a seat in the auction or in play, or of the bidder in between.

    It says nothing yet of what the calls meant.
    """
    rules, seat, bidder = view.rules, view.seat, view.auction.bidder
    assert seat is not None
    seen = _nothing_seen()
    seen.trump = rules.trumps.index(view.trump) if view.trick else 0
    table = spec_for(rules).tables[seen.trump]
    seen.seat, seen.dealer, seen.bidder = seat, view.auction.dealer, bidder or 0
    seen.bid, seen.shot, seen.in_play = view.auction.bid, view.auction.moon, bool(view.trick)
    mine, nest, buried, called = (
        mask_of(rules, table, cards) for cards in (view.cards, view.nest, view.buried, view.called)
    )
    seen.nest, seen.buried, seen.called = nest, buried, called
    seen.face_up = mask_of(rules, table, view.nest[len(view.nest) - rules.face_up :])
    seen.held[seat] = mine

    bits = dict(zip(rules.cards, table.bit_of.tolist(), strict=False))
    possible, room = hidden_piles(view, bits)
    if view.trick:
        if view.trump and view.named:
            seen.named = 1 << suit_named(rules, view.trump, view.named)
        plays = [play for trick in view.tricks_so_far for play in trick.plays(rules.players)]
        held = seen.held.tolist()
        for player, card in plays:
            held[player] |= 1 << bits[card]
        seen.held, seen.play_count = held, len(plays)
        seen.plays[: len(plays)] = [bits[card] for _, card in plays]
        seen.leader = view.tricks_so_far[0].leader
        seen.left_leads = seen.leader != bidder
        seen.may_be_kept, seen.may_be_buried = possible[seen.bidder], possible[ASIDE]
        if said := view.announced:
            seen.buried_trumps, seen.buried_points = said.trumps or 0, bool(said.points)
    return Evidence(seen, *hide(possible, room))


def hidden_piles(view: View, bits: Mapping[Card, int]) -> tuple[list[int], list[int]]:
    """For `hide`, with the cards numbered by `bits`: what the engine says each pile may hold."""
    possible, room = [0] * PILES, [0] * PILES
    for pile, cards in (*may_hold(view).items(), (ASIDE, may_be_aside(view))):
        possible[pile] = sum([1 << bits[card] for card in cards])
        room[pile] = count_aside(view) if pile == ASIDE else view.card_counts[pile]
    return possible, room
