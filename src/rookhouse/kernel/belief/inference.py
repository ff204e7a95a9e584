"""What a trained seat infers from the others' calls and cards: who is likely to hold what.

An observation is one thing that a seat did. It moves the odds that this seat holds each unseen
card. The first are the seats' auctions, with the bidder's trump and call. Then each card is one.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.game.card_tables import MOST_CARDS, MOST_SEATS
from rookhouse.kernel.game.world import WORLD, notice, play_card, start_play
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.features.inference import describe_bids_seen, describe_card_seen
from rookhouse.kernel.network.forward import score_choices
from rookhouse.kernel.structs import Struct, struct_type

#: No observation rules a card out, and no product of odds overflows.
_MOST_LOG_ODDS = 5.0
#: Make a new one for each inference.
INFERENCE = struct_type(
    world=WORLD,  # with only the cards that have been seen
    unseen=np.int64,
    log_odds=(np.float64, (MOST_SEATS + MOST_CARDS, MOST_CARDS)),  # by observation and card
    totals=(np.float64, (MOST_SEATS, MOST_CARDS)),  # for each seat and card
)


@inner
def begin_inference(spec: Struct, seen: Struct, inference: Struct) -> None:
    """Go back to the first lead."""
    world, known = inference.world, seen.buried | seen.nest
    world.trump, world.dealer, world.bidder = seen.trump, seen.dealer, seen.bidder
    world.called, world.left_leads, world.named = seen.called, seen.left_leads, seen.named
    for seat in range(spec.players):
        world.held[seat] = seen.held[seat]
        known |= seen.held[seat]
    if spec.partner_leads and seen.left_leads:
        world.held[seen.leader] |= seen.called
        known |= seen.called
    inference.unseen = spec.tables[seen.trump].deck & ~known
    start_play(spec, world)


@njit
def next_observation(
    spec: Struct, network: Struct, scratch: Struct, seen: Struct, inference: Struct, number: int
) -> int:
    """Score each card's log odds in the scratch, and say for which seat. Take them in order."""
    world, seat = inference.world, number if number < spec.players else inference.world.turn
    scratch.choices, chooses = 0, seat != seen.seat and seat < spec.people
    if number < spec.players:
        if chooses:
            describe_bids_seen(spec, scratch, seen, inference, seat)
    else:
        card = seen.plays[number - spec.players]
        if chooses:
            describe_card_seen(spec, scratch, seen, inference, card)
        notice(spec, world, card)
        play_card(spec, world, card)
    if scratch.choices:
        score_choices(network, scratch)
        scratch.work += 1 + scratch.choices // 8
    return seat


@inner
def infer(spec: Struct, network: Struct, scratch: Struct, seen: Struct, inference: Struct) -> None:
    """Fill in a blank record."""
    begin_inference(spec, seen, inference)
    for number in range(spec.players + seen.play_count):
        seat = next_observation(spec, network, scratch, seen, inference, number)
        for choice in range(scratch.choices):
            card = scratch.moves[choice]
            before = inference.totals[seat, card]
            after = max(-_MOST_LOG_ODDS, min(_MOST_LOG_ODDS, before + scratch.scores[choice]))
            inference.log_odds[number, card], inference.totals[seat, card] = after - before, after


@inner
def log_odds_of(log_odds: NDArray[Any], cards: int) -> float:
    """One observation's, for a seat that holds these cards."""
    total = 0.0
    while cards:
        total += log_odds[lowest(cards)]
        cards &= cards - 1
    return total
