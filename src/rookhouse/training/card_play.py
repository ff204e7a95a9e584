"""Self-play of the cards and of the bidder's steps."""

import numpy as np

from rookhouse.kernel.game.spec import NEST, OVER, PLAY
from rookhouse.kernel.game.stakes import edge_of
from rookhouse.kernel.game.world import make
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.playouts import FREE
from rookhouse.kernel.network.policy import best_choice, draw_choice, score_moves, softmax, strength
from rookhouse.kernel.network.scratch import MOST_CHOICES
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct
from rookhouse.training.bidding import deal_and_bid
from rookhouse.training.buffers import BLANK, deal_anew, finish_hand
from rookhouse.training.gradient import (
    REWARD,
    SHARE,
    Floats,
    backpropagate,
    pick_playouts,
    policy_gradient,
)

#: The shares of hands that are played as moons, and for points with no bid.
_MOONS, _FOR_POINTS = 0.12, 0.2
#: A moon is shot with the best hand in up to so many deals.
_MOON_DEALS = 60
#: With a bid, the reward is these shares of the score and of the points, which are less noisy.
_OF_SCORE, _OF_POINTS = 0.25, 0.35


@njit
def card_play_gradient(
    spec: Struct,
    network: Struct,
    buffers: Struct,
    stakes: Struct,
    hands: int,
    temperature: float,
    gradient: Floats,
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
        deal_and_bid(spec, network, buffers)

        # What is some seat's hand worth with some trump?
        worlds[1] = worlds[0]
        worlds[1].bid = 0
        seat = worlds[1].bidder = worlds[1].turn = int(uniform(scratch) * spec.people)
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

        worlds[1], mode = worlds[0], uniform(scratch)
        if mode < _MOONS:
            deal_a_moon(spec, network, buffers)
        elif mode < _MOONS + _FOR_POINTS:
            worlds[1].bid = 0
        _learn_from(spec, network, buffers, stakes, temperature, gradient)


@njit
def deal_a_moon(spec: Struct, network: Struct, buffers: Struct) -> None:
    """Into `worlds[1]`. It goes by the bidder's own cards: the others' may lie well or badly."""
    scratch, worlds, best = buffers.scratch, buffers.worlds, -np.inf
    worlds[2] = worlds[BLANK]
    for _ in range(1 + int(_MOON_DEALS * uniform(scratch))):
        deal_anew(spec, scratch, worlds[2])
        for seat in range(spec.people):
            worth = strength(spec, network, scratch, 0, worlds[2].held[seat])
            if worth > best:
                best, worlds[2].bidder, worlds[2].turn, worlds[2].shot = worth, seat, seat, 1
                worlds[1] = worlds[2]


@njit
def _learn_from(
    spec: Struct,
    network: Struct,
    buffers: Struct,
    stakes: Struct,
    temperature: float,
    gradient: Floats,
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
                    playouts[choice, REWARD] = _reward(spec, stakes, world, ending, seat)
            policy_gradient(network.rows, scratch, playouts, temperature, gradient)
        make(spec, world, scratch.moves[draw_choice(scratch, 1.0)])


@njit
def _reward(spec: Struct, stakes: Struct, world: Struct, ending: Struct, seat: int) -> float:
    bidders: float = ending.points[ending.bidder] * spec.point
    bidding = ending.bidders >> seat & 1
    if world.shot:
        moon: float = _OF_SCORE * ending.swept + _OF_POINTS * bidders
        return moon if bidding else -moon
    points: float = bidders if bidding else (ending.points[seat] * spec.point - bidders) / 2
    if not world.bid:
        return points
    score: float = edge_of(spec, stakes, ending, world.bid, seat) * spec.point
    return _OF_SCORE * score + _OF_POINTS * points
