"""Self-play of auctions, in which each seat raises up to a limit, as people do."""

from math import log

import numpy as np

from rookhouse.kernel.game.auction import NOBODY, creeping_call, make_call, may_pass, open_auction
from rookhouse.kernel.game.stakes import edge_of
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.bidding import summarise_hand
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct
from rookhouse.training.buffers import BLANK, deal_anew, finish_hand
from rookhouse.training.gradient import Floats, backpropagate

#: As shares of a hand's points: a seat's stray from the usual limit, and a table's widest.
_LIMIT_NOISE, _TABLE_BIAS = 0.02, 0.05
#: How much bolder and more careful a limit is tried, as such a share.
_STRETCH = 0.035
#: A deal costs more to play out than to bid for, so it is bid for several times.
_AUCTIONS = 4
#: At a table of people: the chance of a jump by a seat that is far under its limit, and how far.
_JUMPS, _FAR_UNDER = 0.15, 0.08


@njit
def _size_up(spec: Struct, network: Struct, buffers: Struct) -> None:
    """Deal into `worlds[0]`, and fill in `hands`."""
    buffers.worlds[0] = buffers.worlds[BLANK]
    deal_anew(spec, buffers.scratch, buffers.worlds[0])
    for seat in range(spec.people):
        summarise_hand(spec, network, buffers.scratch, buffers.worlds[0], seat, buffers.hands[seat])


@njit
def _seat_players(spec: Struct, buffers: Struct, widest_bias: float) -> None:
    """Give each seat a limit near the usual one for its hand."""
    bias = widest_bias * (2 * uniform(buffers.scratch) - 1)
    for seat in range(spec.people):
        luck = 0.001 + 0.998 * uniform(buffers.scratch)
        stray = (bias + _LIMIT_NOISE * log(luck / (1 - luck))) / spec.point
        buffers.limits[seat] = buffers.hands[seat].limit + stray


@njit
def _bid(spec: Struct, buffers: Struct, dealer: int, jumps: float) -> None:
    """Hold an auction in `auctions[0]`."""
    buffers.auctions[0] = buffers.auctions[BLANK]
    auction = buffers.auctions[0]
    open_auction(spec, auction, dealer)
    while auction.turn != NOBODY:
        limit = buffers.limits[auction.turn]
        call = creeping_call(spec, auction, limit)
        room = min(limit, spec.highest_bid) - call
        may_jump = call > 0 and (may_pass(spec, auction) or not spec.forced_bid_is_lowest)
        if may_jump and room * spec.point > _FAR_UNDER and uniform(buffers.scratch) < jumps:
            call += spec.stride * int(uniform(buffers.scratch) * room / spec.stride)
        make_call(spec, auction, call)


@njit
def deal_and_bid(spec: Struct, network: Struct, buffers: Struct) -> None:
    """Make `worlds[0]` a hand that people have bid for. Its `bid` is 0 if they all passed."""
    _size_up(spec, network, buffers)
    _seat_players(spec, buffers, _TABLE_BIAS)
    world, auction = buffers.worlds[0], buffers.auctions[0]
    _bid(spec, buffers, world.dealer, 2 * _JUMPS * uniform(buffers.scratch))
    world.bid = auction.bid
    boldest = np.argmax(buffers.limits[: spec.people])
    world.bidder = world.turn = auction.bidder if auction.bid else boldest


@njit
def limit_gradient(
    spec: Struct, network: Struct, buffers: Struct, stakes: Struct, deals: int, gradient: Floats
) -> None:
    """Add to `gradient` what moves each hand's limit the way that would have scored more."""
    scratch, worlds, auction = buffers.scratch, buffers.worlds, buffers.auctions[0]
    gains, delta = np.zeros(spec.people), np.zeros(1)
    for _ in range(deals):
        _size_up(spec, network, buffers)
        gains[:], played = 0, 0
        for _ in range(_AUCTIONS):
            _seat_players(spec, buffers, 0.0)
            for trial in range(2 * spec.people):
                seat, sign = trial >> 1, 1 - 2 * (trial & 1)
                usual = buffers.limits[seat]
                buffers.limits[seat] += sign * _STRETCH / spec.point
                _bid(spec, buffers, worlds[0].dealer, 0.0)
                buffers.limits[seat] = usual
                if auction.bidder == NOBODY:
                    continue
                ending = buffers.endings[auction.bidder]
                if not played >> auction.bidder & 1:
                    played |= 1 << auction.bidder
                    worlds[1] = worlds[0]
                    worlds[1].bidder = worlds[1].turn = auction.bidder
                    finish_hand(spec, network, worlds[1], scratch, buffers.plan, ending)
                gains[seat] += sign * edge_of(spec, stakes, ending, auction.bid, seat)
        for seat in range(spec.people):
            if gains[seat]:
                summarise_hand(spec, network, scratch, worlds[0], seat, buffers.hands[seat])
                delta[0] = gains[seat] * spec.point / _AUCTIONS
                backpropagate(network.rows, scratch, delta, gradient)
