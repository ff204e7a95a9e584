"""Playouts: each seat makes the move that the network likes best, from what that seat knows."""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.card_facts import describe_cards
from rookhouse.kernel.playout.contract_facts import describe_contract, describe_trumps
from rookhouse.kernel.playout.house import BURY, CALL, LEAD, NEST, OVER, PLAY, TRUMP
from rookhouse.kernel.playout.network import TRUMPS, WORTH, score_choices, uniform
from rookhouse.kernel.playout.story_facts import add_story
from rookhouse.kernel.playout.world import callable_cards, count_up, make, places_of
from rookhouse.kernel.tables import Record, legal_cards, record_type, renumber

FREE = -1

#: The moves that a playout must make. Its cards are places in `Rules.cards`.
PLAN = record_type(
    bidder=np.int64,
    shot=np.int64,
    trump=np.int64,  # or FREE
    buried=np.int64,
    called=np.int64,
    left_leads=np.int64,  # or FREE
    card=np.int64,  # the next to be played, or FREE
    whim=np.float64,  # how freely the bidder's other steps stray from the best
    card_whim=np.float64,  # and how freely the cards do
)


def new_plans(count: int, bidder: int, shot: bool = False) -> NDArray[Any]:
    """Plans that leave every move to the network."""
    plans = np.zeros(count, PLAN)
    plans["bidder"], plans["shot"] = bidder, shot
    plans["trump"] = plans["left_leads"] = plans["card"] = FREE
    return plans


@njit
def think(house: Record, network: Record, world: Record, desk: Record, also: int) -> None:
    """Put the choices of the seat to move on the desk, with their scores.

    Hopeless cards to bury or call are left out, unless they are in `also`.
    """
    step = house.steps[world.step]
    held = world.held[world.turn]
    if step == PLAY:
        describe_cards(
            house, world, desk, legal_cards(house.tables[world.trump], held, world.follow)
        )
        if network.trained:
            add_story(house, world, desk)
    elif step == TRUMP:
        describe_trumps(house, desk, step + TRUMPS, world.trump, held)
    else:
        # These steps have the numbers of their kinds of weights.
        describe_contract(house, world, desk, step, also)
    score_choices(network, desk)


@njit
def strength(house: Record, network: Record, desk: Record, numbered_by: int, held: int) -> float:
    """Roughly the share of the points that a dealt hand takes as bidder, with its best trump."""
    describe_trumps(house, desk, np.int64(WORTH), numbered_by, held)  # type: ignore[arg-type]
    score_choices(network, desk)
    desk.work += 2
    best: float = desk.scores[best_choice(desk)]
    return best


@inner
def best_choice(desk: Record) -> int:
    """The choice with the highest score."""
    best = 0
    for choice in range(1, desk.choices):
        best = choice if desk.scores[choice] > desk.scores[best] else best
    return best


@inner
def to_chances(desk: Record, whim: float, slips: float) -> None:
    """Turn scores into chances. `whim` flattens them, and a share of `slips` is spread evenly."""
    top, total = desk.scores[best_choice(desk)], 0.0
    for choice in range(desk.choices):
        desk.scores[choice] = exp((desk.scores[choice] - top) / whim)
        total += desk.scores[choice]
    for choice in range(desk.choices):
        desk.scores[choice] = desk.scores[choice] * (1 - slips) / total + slips / desk.choices


@inner
def draw_choice(desk: Record, total: float) -> int:
    """A choice by its chance. The chances add up to `total`."""
    left, drawn = uniform(desk) * total, 0
    for choice in range(desk.choices):
        if left >= 0 and desk.scores[choice] > 0:
            drawn = choice
        left -= desk.scores[choice]
    return drawn


@inner
def _planned(house: Record, world: Record, plan: Record) -> int:
    """The bidder's next step, if the plan has it."""
    step, table = house.steps[world.step], house.tables[world.trump]
    if step in (TRUMP, LEAD):
        move: int = plan.trump if step == TRUMP else plan.left_leads
        return move
    cards = 0
    if step == BURY:
        cards = renumber(table, plan.buried) & ~world.buried
    elif step == CALL:
        cards = renumber(table, plan.called) & callable_cards(house, world)
    return lowest(cards) if cards else 0 if step == NEST else FREE


@inner
def finish(
    house: Record, network: Record, world: Record, desk: Record, plan: Record, ending: Record
) -> None:
    """Play a world to its end."""
    card = plan.card
    while house.steps[world.step] != OVER:
        table, whim = house.tables[world.trump], plan.card_whim
        if house.steps[world.step] != PLAY:
            move, whim = _planned(house, world, plan), plan.whim
        elif card != FREE:
            move, card = table.bit_of[card], FREE
        else:
            legal = legal_cards(table, world.held[world.turn], world.follow)
            move = FREE if legal & legal - 1 else lowest(legal)
        if move == FREE:
            think(house, network, world, desk, 0)
            if whim:
                to_chances(desk, whim, 0.0)
            move = desk.moves[draw_choice(desk, 1.0) if whim else best_choice(desk)]
        make(house, world, move)
        desk.work += 1
    count_up(house, world, ending)
    table = house.tables[world.trump]
    ending.trump, ending.left_leads = world.trump, world.left_leads
    ending.buried, ending.called = places_of(table, world.buried), places_of(table, world.called)


@njit
def play_out(
    house: Record,
    network: Record,
    desk: Record,
    samples: NDArray[Any],
    plans: NDArray[Any],
    spare: NDArray[Any],
    endings: NDArray[Any],
) -> None:
    """Play each plan in each sample, into `endings[plan, sample]`. `spare` is scrap."""
    world = spare[0].world
    for index in range(len(samples)):
        for number in range(len(plans)):
            spare[0] = samples[index]
            plan = plans[number]
            world.shot = plan.shot
            if world.step == 0:
                world.bidder = world.turn = plan.bidder
            finish(house, network, world, desk, plan, endings[number, index])
