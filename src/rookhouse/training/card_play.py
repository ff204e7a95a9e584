"""Self-play of the cards and of the bidder's steps."""

import numpy as np

from rookhouse.kernel.game.spec import NEST, OVER, PLAY
from rookhouse.kernel.game.world import count_up, make
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.playouts import FREE
from rookhouse.kernel.network.policy import best_choice, draw_choice, score_moves, softmax, strength
from rookhouse.kernel.network.scratch import MOST_CHOICES
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct
from rookhouse.training.buffers import BLANK, deal_anew, finish_hand
from rookhouse.training.gradient import (
    REWARD,
    SHARE,
    Floats,
    backpropagate,
    pick_playouts,
    policy_gradient,
)


@njit
def card_play_gradient(
    spec: Struct, network: Struct, buffers: Struct, hands: int, temperature: float, gradient: Floats
) -> None:
    """Play some hands, and add to `gradient` the way that each weight should move.

    At some decisions every choice is played out, and those that took more are made likelier. A
    choice that takes `temperature` less of the points should end up e times less likely.
    """
    scratch, other, worlds, plan, ending = (
        buffers.scratch,
        buffers.other,
        buffers.worlds,
        buffers.plan,
        buffers.ending,
    )
    deltas, total = np.zeros(MOST_CHOICES), spec.tables[0].total_points
    for _ in range(hands):
        worlds[0] = worlds[BLANK]
        deal_anew(spec, scratch, worlds[0])

        # What is some seat's hand worth with some trump?
        worlds[1] = worlds[0]
        seat = worlds[1].bidder = worlds[1].turn = int(uniform(scratch) * spec.players)
        strength(spec, network, scratch, 0, worlds[1].held[seat])
        plan.trump = (
            best_choice(scratch)
            if uniform(scratch) < 0.7
            else int(uniform(scratch) * scratch.choices)
        )
        finish_hand(spec, network, worlds[1], other, plan, ending)
        deltas[:] = 0
        deltas[plan.trump] = ending.points[seat] / total - scratch.scores[plan.trump]
        backpropagate(network.rows, scratch, deltas, gradient)
        plan.trump = FREE

        boldest = -1.0
        for seat in range(spec.players):
            bid = strength(spec, network, scratch, 0, worlds[0].held[seat]) + 0.15 * uniform(
                scratch
            )
            if bid > boldest:
                boldest, worlds[0].bidder, worlds[0].turn = bid, seat, seat
        for shot in range(2):
            worlds[1] = worlds[0]
            worlds[1].shot = shot
            _learn_from(spec, network, buffers, temperature, gradient)
            # A hand that came near taking everything is played again as a moon.
            if ending.points[ending.bidder] < 0.95 * total or uniform(scratch) < 0.5:
                break


@njit
def _learn_from(
    spec: Struct, network: Struct, buffers: Struct, temperature: float, gradient: Floats
) -> None:
    """Play `worlds[1]` by chance, trying the other choices in `worlds[2]`."""
    scratch, worlds, ending, playouts = (
        buffers.scratch,
        buffers.worlds,
        buffers.ending,
        buffers.playouts,
    )
    world = worlds[1]
    while spec.steps[world.step] != OVER:
        step, seat = spec.steps[world.step], world.turn
        if step == NEST:
            make(spec, world, 0)
            continue
        score_moves(spec, network, world, scratch, 0)
        softmax(scratch, 1.0, 0.0)
        if uniform(scratch) < (0.7 if step == PLAY else 0.4) and pick_playouts(scratch, playouts):
            for choice in range(scratch.choices):
                if playouts[choice, SHARE]:
                    worlds[2] = worlds[1]
                    make(spec, worlds[2], scratch.moves[choice])
                    finish_hand(spec, network, worlds[2], buffers.other, buffers.plan, ending)
                    playouts[choice, REWARD] = _reward(spec, ending, seat, world.shot)
            policy_gradient(network.rows, scratch, playouts, temperature, gradient)
        make(spec, world, scratch.moves[draw_choice(scratch, 1.0)])
    count_up(spec, world, ending)


@njit
def _reward(spec: Struct, ending: Struct, seat: int, shot: int) -> float:
    total, taken = spec.tables[0].total_points, ending.points[ending.bidder]
    bidders: float = 0.5 * ending.swept + 0.2 * taken / total if shot else taken / total
    if ending.bidders >> seat & 1:
        return bidders
    own: float = ending.points[seat] / total
    return -bidders if shot else (own - bidders) / 2
