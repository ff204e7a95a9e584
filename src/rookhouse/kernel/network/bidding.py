"""Sizes up a dealt hand for the auction."""

import numpy as np

from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.features.bidding import describe_calls, describe_hand, describe_limit
from rookhouse.kernel.network.forward import score_choices
from rookhouse.kernel.network.policy import best_choice, strength
from rookhouse.kernel.structs import Struct, struct_type

#: A dealt hand as its seat sees it in the auction.
HAND_SUMMARY = struct_type(
    strength=np.float64,
    limit=np.float64,  # the highest bid to which a sensible player would go
    honours=np.int64,
    trumps=np.int64,
    extras=np.int64,
)


@njit
def summarise_hand(
    spec: Struct, network: Struct, scratch: Struct, world: Struct, seat: int, hand: Struct
) -> None:
    """Size up a seat's cards and the face-up nest."""
    hand.strength = strength(spec, network, scratch, world.trump, world.held[seat])
    describe_hand(spec, world, seat, best_choice(scratch), hand)
    describe_limit(spec, scratch, hand)
    score_choices(network, scratch)
    hand.limit = (hand.strength + scratch.scores[0]) / spec.point


@njit
def consider_calls(
    spec: Struct, network: Struct, scratch: Struct, auction: Struct, hand: Struct
) -> None:
    """Put the calls of the seat to move in the scratch, with an older model's scores."""
    describe_calls(spec, scratch, auction, hand)
    score_choices(network, scratch)
    scratch.work += 1
