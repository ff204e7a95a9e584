"""Self-play of auctions, in deals that each seat has already played out as bidder."""

from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.game.auction import NOBODY, creeping_call, make_call, open_auction
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.stakes import edge_of
from rookhouse.kernel.game.world import ENDING
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.bidding import (
    HAND_SUMMARY,
    consider_calls,
    summarise_hand,
    usual_call,
)
from rookhouse.kernel.network.policy import draw_choice, softmax
from rookhouse.kernel.rng import any_card, uniform
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.training.buffers import BLANK, deal_anew, finish_hand
from rookhouse.training.gradient import REWARD, SHARE, Floats, pick_playouts, policy_gradient

TRIED_DEAL = struct_type(
    dealer=np.int64, hands=(HAND_SUMMARY, MOST_SEATS), endings=(ENDING, MOST_SEATS)
)
#: How often a call is made at random, so that the network meets every kind of auction.
_STRAYS = 0.03
#: The share of tables at which nobody creeps up, and of the seats that do at the others.
_ALL_ALIKE, _CREEPERS = 0.15, 0.65
#: As shares of a hand's points: a creeper's stray from the usual limit, and a table's widest.
_LIMIT_NOISE, _TABLE_BIAS = 0.022, 0.05


@njit
def seat_players(spec: Struct, scratch: Struct, base: float, slope: float, deal: Struct) -> None:
    """Make some seats creep up to a limit, as most people do: about `base + slope * strength`."""
    mixed, learner = uniform(scratch) > _ALL_ALIKE, int(uniform(scratch) * spec.players)
    bias = _TABLE_BIAS * (2 * uniform(scratch) - 1)
    for seat in range(spec.players):
        hand, luck = deal.hands[seat], 0.001 + 0.998 * uniform(scratch)
        hand.creeps = mixed and seat != learner and uniform(scratch) < _CREEPERS
        stray = (bias + _LIMIT_NOISE * log(luck / (1 - luck))) * spec.tables[0].total_points
        hand.aggression = hand.creeps * (base + slope * hand.strength + stray)


@njit
def deal_for_auction(
    spec: Struct, network: Struct, buffers: Struct, face_up: int, deal: Struct
) -> None:
    """Deal into `worlds[0]`, and size up the hands."""
    scratch, world = buffers.scratch, buffers.worlds[0]
    buffers.worlds[0] = buffers.worlds[BLANK]
    deal_anew(spec, scratch, world)
    deal.dealer = world.dealer
    for _ in range(face_up):
        world.face_up |= 1 << any_card(scratch, world.nest & ~world.face_up)
    for seat in range(spec.players):
        summarise_hand(spec, network, scratch, world, seat, deal.hands[seat])


@njit
def finish_auction(
    spec: Struct, network: Struct, scratch: Struct, deal: Struct, auction: Struct
) -> None:
    while auction.turn != NOBODY:
        hand = deal.hands[auction.turn]
        make_call(spec, auction, usual_call(spec, network, scratch, auction, hand, 0.0))


@njit
def try_deals(
    spec: Struct, network: Struct, buffers: Struct, face_up: int, deals: NDArray[Any]
) -> None:
    """Fill in some deals."""
    scratch, worlds = buffers.scratch, buffers.worlds
    for index in range(len(deals)):
        deal = deals[index]
        deal_for_auction(spec, network, buffers, face_up, deal)
        for seat in range(spec.players):
            worlds[1] = worlds[0]
            worlds[1].bidder = worlds[1].turn = seat
            finish_hand(spec, network, worlds[1], scratch, buffers.plan, deal.endings[seat])


@njit
def bidding_gradient(
    spec: Struct,
    network: Struct,
    buffers: Struct,
    stakes: Struct,
    bid_limits: tuple[float, float],
    deals: NDArray[Any],
    temperature: float,
    gradient: Floats,
) -> None:
    """Bid for each deal, and add to `gradient` as `card_play_gradient` does, going by the score."""
    scratch, other, states, playouts = (
        buffers.scratch,
        buffers.other,
        buffers.auctions,
        buffers.playouts,
    )
    auction, trial = states[0], states[1]
    for index in range(len(deals)):
        states[0], deal = states[BLANK], deals[index]
        seat_players(spec, scratch, bid_limits[0], bid_limits[1], deal)
        open_auction(spec, auction, deal.dealer)
        while auction.turn != NOBODY:
            seat, hand = auction.turn, deal.hands[auction.turn]
            consider_calls(spec, network, scratch, auction, hand, 0.0)
            softmax(scratch, 1.0, 0.0)
            if not hand.creeps and pick_playouts(scratch, playouts):
                luck = np.uint64(uniform(scratch) * 2.0**63)
                for choice in range(scratch.choices):
                    if playouts[choice, SHARE]:
                        states[1], other.random = states[0], luck
                        make_call(spec, trial, scratch.moves[choice])
                        finish_auction(spec, network, other, deal, trial)
                        playouts[choice, REWARD] = _reward(spec, stakes, deal, trial, seat)
                policy_gradient(network.rows, scratch, playouts, temperature, gradient)
            call = scratch.moves[draw_choice(scratch, 1.0)]
            if uniform(scratch) < _STRAYS:
                call = scratch.moves[int(uniform(scratch) * scratch.choices)]
            elif hand.creeps:
                call = creeping_call(spec, auction, hand.aggression)
            make_call(spec, auction, call)


@njit
def _reward(spec: Struct, stakes: Struct, deal: Struct, auction: Struct, seat: int) -> float:
    if auction.bidder == NOBODY:
        return 0.0
    edge = edge_of(spec, stakes, deal.endings[auction.bidder], auction.bid, seat)
    return edge / float(stakes.total)
