"""Scores the moves of the seat whose turn it is, and picks among them."""

from math import exp

import numpy as np

from rookhouse.kernel.game.spec import PLAY, TRUMP
from rookhouse.kernel.game.world import playable
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.features.aim import add_contract_aim, add_play_aim
from rookhouse.kernel.network.features.card_play import describe_cards
from rookhouse.kernel.network.features.contract import describe_contract, describe_trumps
from rookhouse.kernel.network.features.history import add_history_features
from rookhouse.kernel.network.features.rules import add_rules_of_deal, add_rules_of_play
from rookhouse.kernel.network.forward import score_choices
from rookhouse.kernel.network.kinds import STRENGTH, TRUMPS
from rookhouse.kernel.rng import uniform
from rookhouse.kernel.structs import Struct


@njit
def score_moves(spec: Struct, network: Struct, world: Struct, scratch: Struct, also: int) -> None:
    """Put the choices of the seat to move in the scratch, with their scores.

    Hopeless cards to bury or call are left out, unless they are in `also`.
    """
    step = spec.steps[world.step]
    held = world.held[world.turn]
    if step == PLAY:
        describe_cards(spec, world, scratch, playable(spec, world))
        add_history_features(spec, world, scratch)
        add_play_aim(spec, world, scratch)
        add_rules_of_play(spec, scratch)
    else:
        # These steps have the numbers of their kinds of weights.
        if step == TRUMP:
            describe_trumps(spec, scratch, step + TRUMPS, world.trump, held)
        else:
            describe_contract(spec, world, scratch, step, also)
        add_rules_of_deal(spec, scratch)
        add_contract_aim(spec, scratch, world.bid, world.shot)
    score_choices(network, scratch)


@njit
def strength(spec: Struct, network: Struct, scratch: Struct, numbered_by: int, held: int) -> float:
    """Roughly the share of the points that a dealt hand takes as bidder, with its best trump."""
    describe_trumps(spec, scratch, np.int64(STRENGTH), numbered_by, held)  # type: ignore[arg-type]
    add_rules_of_deal(spec, scratch)
    score_choices(network, scratch)
    scratch.work += 2
    best: float = scratch.scores[best_choice(scratch)]
    return best


@inner
def best_choice(scratch: Struct) -> int:
    """The choice with the highest score."""
    best = 0
    for choice in range(1, scratch.choices):
        best = choice if scratch.scores[choice] > scratch.scores[best] else best
    return best


@inner
def softmax(scratch: Struct, temperature: float, epsilon: float) -> None:
    """Turn scores into chances, of which the share `epsilon` is spread evenly."""
    top, total = scratch.scores[best_choice(scratch)], 0.0
    for choice in range(scratch.choices):
        scratch.scores[choice] = exp((scratch.scores[choice] - top) / temperature)
        total += scratch.scores[choice]
    for choice in range(scratch.choices):
        scratch.scores[choice] = (
            scratch.scores[choice] * (1 - epsilon) / total + epsilon / scratch.choices
        )


@inner
def draw_choice(scratch: Struct, total: float) -> int:
    """A choice by its chance. The chances add up to `total`."""
    left, drawn = uniform(scratch) * total, 0
    for choice in range(scratch.choices):
        if left >= 0 and scratch.scores[choice] > 0:
            drawn = choice
        left -= scratch.scores[choice]
    return drawn
