"""Self-play that says how the network's weights should change. Playing never imports this."""

from math import log

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.auction import AUCTION
from rookhouse.kernel.playout.house import NEST, OVER, PLAY
from rookhouse.kernel.playout.network import (
    DESK,
    MOST_CHOICES,
    POSITION_SLOTS,
    SLOTS,
    WIDTH,
    any_card,
    new_desk,
    row_of,
    uniform,
)
from rookhouse.kernel.playout.policy import (
    FREE,
    PLAN,
    best_choice,
    draw_choice,
    finish,
    new_plans,
    strength,
    think,
    to_chances,
)
from rookhouse.kernel.playout.world import ENDING, WORLD, count_up, make
from rookhouse.kernel.tables import Record, record_type

Floats = NDArray[np.float32]
#: The columns of a decision's trials: the weight of each choice, and what it came to.
SHARE, REWARD = range(2)
#: A choice less likely than this is tried only now and then, and then counts as this likely.
_RARE = 0.1

#: All that self-play scribbles on. Compiled code would free a record of its own making too soon.
BENCH = record_type(
    desk=DESK,
    other=DESK,
    plan=PLAN,
    ending=ENDING,
    worlds=(WORLD, 4),
    auctions=(AUCTION, 4),
    trials=(np.float64, (MOST_CHOICES, 2)),
)
#: The world and the auction that stay blank.
BLANK = 3


def new_bench(seed: int) -> Record:
    """A bench with its own random numbers."""
    bench = np.zeros(1, BENCH)[0]
    bench["desk"], bench["plan"] = new_desk(seed), new_plans(1, 0)[0]
    return bench


@njit
def self_play(
    house: Record, network: Record, bench: Record, hands: int, whim: float, slopes: Floats
) -> None:
    """Play some hands, and add to `slopes` the way that each weight should move.

    At some decisions every choice is played out, and those that took more are made likelier. A
    choice that takes `whim` less of the points should end up e times less likely.
    """
    desk, other, worlds, plan, ending = (
        bench.desk,
        bench.other,
        bench.worlds,
        bench.plan,
        bench.ending,
    )
    pulls, total = np.zeros(MOST_CHOICES), house.tables[0].total_points
    for _ in range(hands):
        worlds[0] = worlds[BLANK]
        deal_anew(house, desk, worlds[0])

        # What is some seat's hand worth with some trump?
        worlds[1] = worlds[0]
        seat = worlds[1].bidder = worlds[1].turn = int(uniform(desk) * house.players)
        strength(house, network, desk, 0, worlds[1].held[seat])
        plan.trump = best_choice(desk) if uniform(desk) < 0.7 else int(uniform(desk) * desk.choices)
        finish_hand(house, network, worlds[1], other, plan, ending)
        pulls[:] = 0
        pulls[plan.trump] = ending.points[seat] / total - desk.scores[plan.trump]
        pull(network.rows, desk, pulls, slopes)
        plan.trump = FREE

        boldest = -1.0
        for seat in range(house.players):
            bid = strength(house, network, desk, 0, worlds[0].held[seat]) + 0.15 * uniform(desk)
            if bid > boldest:
                boldest, worlds[0].bidder, worlds[0].turn = bid, seat, seat
        for shot in range(2):
            worlds[1] = worlds[0]
            worlds[1].shot = shot
            _learn_from(house, network, bench, whim, slopes)
            # A hand that came near taking everything is played again as a moon.
            if ending.points[ending.bidder] < 0.95 * total or uniform(desk) < 0.5:
                break


@njit
def deal_anew(house: Record, desk: Record, world: Record) -> None:
    world.nest, world.dealer = house.tables[0].deck, int(uniform(desk) * house.players)
    for seat in range(house.players):
        for _ in range(house.tables[0].hand_size):
            card = any_card(desk, world.nest)
            world.nest ^= 1 << card
            world.held[seat] |= 1 << card


@njit
def finish_hand(
    house: Record, network: Record, world: Record, desk: Record, plan: Record, ending: Record
) -> None:
    finish(house, network, world, desk, plan, ending)


@njit
def _learn_from(house: Record, network: Record, bench: Record, whim: float, slopes: Floats) -> None:
    """Play `worlds[1]` by chance, trying the other choices in `worlds[2]`."""
    desk, worlds, ending, trials = bench.desk, bench.worlds, bench.ending, bench.trials
    world = worlds[1]
    while house.steps[world.step] != OVER:
        step, seat = house.steps[world.step], world.turn
        if step == NEST:
            make(house, world, 0)
            continue
        think(house, network, world, desk, 0)
        to_chances(desk, 1.0, 0.0)
        if uniform(desk) < (0.7 if step == PLAY else 0.4) and pick_trials(desk, trials):
            for choice in range(desk.choices):
                if trials[choice, SHARE]:
                    worlds[2] = worlds[1]
                    make(house, worlds[2], desk.moves[choice])
                    finish_hand(house, network, worlds[2], bench.other, bench.plan, ending)
                    trials[choice, REWARD] = _reward(house, ending, seat, world.shot)
            pull_to_the_best(network.rows, desk, trials, whim, slopes)
        make(house, world, desk.moves[draw_choice(desk, 1.0)])
    count_up(house, world, ending)


@njit
def _reward(house: Record, ending: Record, seat: int, shot: int) -> float:
    total, taken = house.tables[0].total_points, ending.points[ending.bidder]
    bidders: float = 0.5 * ending.swept + 0.2 * taken / total if shot else taken / total
    if ending.bidders >> seat & 1:
        return bidders
    own: float = ending.points[seat] / total
    return -bidders if shot else (own - bidders) / 2


@njit
def pick_trials(desk: Record, trials: NDArray[np.float64]) -> bool:
    """Choose which of the choices to try, by their chances. Says whether there are several."""
    picked = 0
    for choice in range(desk.choices):
        chance = desk.scores[choice]
        trials[choice, SHARE] = max(chance, _RARE) * (uniform(desk) * _RARE < chance)
        picked += trials[choice, SHARE] > 0
    return picked > 1


@njit
def pull_to_the_best(
    rows: Floats, desk: Record, trials: NDArray[np.float64], whim: float, slopes: Floats
) -> None:
    """Make the choices that came to more likelier: e times for each `whim`, in the end."""
    pulls, mean, tried = np.zeros(desk.choices), 0.0, 0.0
    for choice in range(desk.choices):
        if trials[choice, SHARE]:
            pulls[choice] = trials[choice, REWARD] - whim * log(desk.scores[choice])
            mean += trials[choice, SHARE] * pulls[choice]
            tried += trials[choice, SHARE]
    for choice in range(desk.choices):
        pulls[choice] = trials[choice, SHARE] * (pulls[choice] - mean / tried)
    pull(rows, desk, pulls, slopes)


@njit
def pull(rows: Floats, desk: Record, pulls: NDArray[np.float64], slopes: Floats) -> None:
    """Add the slopes that raise each choice's score by its pull."""
    kind, scrap = desk.kind, np.zeros((3, WIDTH), np.float32)
    output, position, shared, hidden = row_of(kind, SLOTS - 1, 0), scrap[0], scrap[1], scrap[2]
    for slot in range(desk.position_slots):
        _add(position, rows[row_of(kind, slot, desk.position[slot])])
    for choice in range(desk.choices):
        pull, facts = np.float32(pulls[choice]), desk.facts[choice]
        if pull == 0:
            continue
        for lane in range(WIDTH):
            hidden[lane] = position[lane]
        for slot in range(desk.choice_slots):
            _add(hidden, rows[row_of(kind, POSITION_SLOTS + slot, facts[slot])])
        weights, slope = rows[output], slopes[output]
        for lane in range(len(hidden)):
            slope[lane] += pull * max(hidden[lane], np.float32(0))
            hidden[lane] = pull * weights[lane] * np.float32(hidden[lane] > 0)
        _add(shared, hidden)
        for slot in range(desk.choice_slots):
            _add(slopes[row_of(kind, POSITION_SLOTS + slot, facts[slot])], hidden)
    for slot in range(desk.position_slots):
        _add(slopes[row_of(kind, slot, desk.position[slot])], shared)


@inner
def _add(total: Floats, row: Floats) -> None:
    for lane in range(len(total)):
        total[lane] += row[lane]
