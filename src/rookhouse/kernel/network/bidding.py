"""Scores a seat's calls, and plays out the rest of an auction."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.game.auction import (
    NOBODY,
    creeping_call,
    make_call,
)
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.features.bidding import describe_calls, describe_hand
from rookhouse.kernel.network.forward import score_choices
from rookhouse.kernel.network.policy import best_choice, draw_choice, softmax, strength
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
    hand.strength = strength(spec, network, scratch, world.trump, world.held[seat])
    describe_hand(spec, world, seat, best_choice(scratch), hand)


@njit
def consider_calls(
    spec: Struct, network: Struct, scratch: Struct, auction: Struct, hand: Struct, boldness: float
) -> None:
    """Put the calls of the seat to move in the scratch, with their scores.

    `boldness` is added to the hand's strength.
    """
    describe_calls(spec, scratch, auction, hand, boldness)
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
