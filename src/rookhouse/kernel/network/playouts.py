"""Playouts: each seat makes the move that the network likes best, from what that seat knows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.game.card_tables import renumber
from rookhouse.kernel.game.spec import BURY, CALL, LEAD, NEST, OVER, PLAY, TRUMP
from rookhouse.kernel.game.world import (
    callable_cards,
    count_up,
    make,
    places_of,
    playable,
    shuffle_dummy,
)
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.policy import best_choice, draw_choice, score_moves, softmax
from rookhouse.kernel.structs import Struct, struct_type

FREE = -1

#: The moves that a playout must make. Its cards are places in `Rules.cards`.
PLAN = struct_type(
    bidder=np.int64,
    bid=np.int64,  # or 0, for all to play for points
    shot=np.int64,
    trump=np.int64,  # or FREE
    buried=np.int64,
    called=np.int64,
    left_leads=np.int64,  # or FREE
    card=np.int64,  # the next to be played, or FREE
    temperature=np.float64,  # how freely the bidder's other steps stray from the best
    card_temperature=np.float64,  # and how freely the cards do
)


def new_plans(count: int, bidder: int, shot: bool = False, bid: int = 0) -> NDArray[Any]:
    """Plans that leave every move to the network."""
    plans = np.zeros(count, PLAN)
    plans["bidder"], plans["shot"], plans["bid"] = bidder, shot, bid
    plans["trump"] = plans["left_leads"] = plans["card"] = FREE
    return plans


@inner
def _planned(spec: Struct, world: Struct, plan: Struct) -> int:
    """The bidder's next step, if the plan has it."""
    step, table = spec.steps[world.step], spec.tables[world.trump]
    if step in (TRUMP, LEAD):
        move: int = plan.trump if step == TRUMP else plan.left_leads
        return move
    cards = 0
    if step == BURY:
        cards = renumber(table, plan.buried) & ~world.buried
    elif step == CALL:
        cards = renumber(table, plan.called) & callable_cards(spec, world)
    return lowest(cards) if cards else 0 if step == NEST else FREE


@inner
def finish(
    spec: Struct, network: Struct, world: Struct, scratch: Struct, plan: Struct, ending: Struct
) -> None:
    """Play a world to its end."""
    card = plan.card
    if plan.card_temperature:
        shuffle_dummy(spec, world, scratch)
    while spec.steps[world.step] != OVER:
        table, temperature = spec.tables[world.trump], plan.card_temperature
        if spec.steps[world.step] != PLAY:
            move, temperature = _planned(spec, world, plan), plan.temperature
        elif card != FREE:
            move, card = table.bit_of[card], FREE
        else:
            legal = playable(spec, world)
            move = FREE if legal & legal - 1 else lowest(legal)
        if move == FREE:
            score_moves(spec, network, world, scratch, 0)
            if temperature:
                softmax(scratch, temperature, 0.0)
            move = scratch.moves[draw_choice(scratch, 1.0) if temperature else best_choice(scratch)]
        make(spec, world, move)
        scratch.work += 1
    count_up(spec, world, ending)
    table = spec.tables[world.trump]
    ending.trump, ending.left_leads = world.trump, world.left_leads
    ending.buried, ending.called = places_of(table, world.buried), places_of(table, world.called)


@njit
def play_out(
    spec: Struct,
    network: Struct,
    scratch: Struct,
    samples: NDArray[Any],
    plans: NDArray[Any],
    spare: NDArray[Any],
    endings: NDArray[Any],
) -> None:
    """Play each plan in each sample, into `endings[plan, sample]`. `spare` is overwritten."""
    world = spare[0].world
    for index in range(len(samples)):
        for number in range(len(plans)):
            spare[0] = samples[index]
            plan = plans[number]
            world.bid, world.shot = plan.bid, plan.shot
            if world.step == 0:
                world.bidder = world.turn = plan.bidder
            finish(spec, network, world, scratch, plan, endings[number, index])
