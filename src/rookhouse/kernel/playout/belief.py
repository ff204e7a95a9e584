"""Weighs hidden deals by how well they explain what the other seats did.

Each deal is replayed from the start. Its weight is the chance that seats with those cards would
have made the calls, named the trump, and played the cards that were seen.
"""

from math import exp, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.calls import OUTLINE, consider_calls, outline
from rookhouse.kernel.playout.house import BURY, CALL, LEAD, NEST, PLAY, TRUMP
from rookhouse.kernel.playout.network import any_card, uniform
from rookhouse.kernel.playout.policy import draw_choice, think, to_chances
from rookhouse.kernel.playout.sampler import ASIDE, deal_hidden
from rookhouse.kernel.playout.world import WORLD, buriable, callable_cards, make
from rookhouse.kernel.tables import MOST_SEATS, Record, legal_cards, record_type

#: The weight of a move that the rules forbid. It is not 0, so that some deal always remains.
FORBIDDEN = 1e-12
#: The chance of burying a trump unseen, with side cards to spare.
UNHEARD_OF = 1e-4
#: The chance of a call that the cards do not explain at all.
BLUFF = 0.02
#: People size their bids as they please, so each size gets this much of the chance of any.
OTHER_SIZE = 0.1
STAGES = 24 + MOST_SEATS

SAMPLE = record_type(
    world=WORLD,
    weight=np.float64,
    hands=(OUTLINE, MOST_SEATS),
)
#: For each stage of the replay, how many deals reached it and their total weight.
TALLY = record_type(arrived=(np.float64, STAGES), weight=(np.float64, STAGES))


@njit
def draw(
    house: Record,
    network: Record,
    desk: Record,
    seen: Record,
    hidden: Record,
    ways: NDArray[np.float64],
    tally: Record,
    samples: NDArray[Any],
    work: int,
) -> int:
    """Fill blank samples until they or the work run out, and say how many were filled."""
    drawn, stop = 0, desk.work + work
    # The last one stays blank, to wipe those that are dropped.
    while drawn < len(samples) - 1 and (desk.work < stop or drawn == 0):
        sample = samples[drawn]
        deal_hidden(hidden, ways, desk)
        weight = _first_deal(house, desk, seen, hidden, sample.world)
        for seat in range(house.players):
            if seat != seen.seat and weight > 0:
                weight *= _auction(house, network, desk, seen, sample, seat)
                if seen.learned:
                    weight = _thin(desk, tally, STAGES - 1 - seat, weight)
        if not seen.learned:
            weight = _thin(desk, tally, 0, weight)
        elif weight > 0 and not seen.in_play:
            outline(house, network, desk, sample.world, seen.seat, sample.hands[seen.seat])
        if seen.in_play:
            weight = _replay(house, network, desk, seen, hidden, tally, sample.world, weight)
        sample.weight = weight
        if weight > 0:
            drawn += 1
        else:
            samples[drawn] = samples[len(samples) - 1]
    return drawn


@inner
def _thin(desk: Record, tally: Record, stage: int, weight: float) -> float:
    """Drop a light deal or raise its weight, by a fair bet, to spend the work on likelier ones."""
    tally.arrived[stage] += 1
    tally.weight[stage] += weight
    bar: float = 0.7 * tally.weight[stage] / tally.arrived[stage]
    return weight if weight >= bar else bar * (uniform(desk) * bar < weight)


@inner
def _first_deal(house: Record, desk: Record, seen: Record, hidden: Record, world: Record) -> float:
    """Put the cards back as they were dealt. Returns a weight that evens out the sampler."""
    bidder, weight = seen.bidder, 1.0
    world.trump, world.dealer, world.face_up = seen.trump, seen.dealer, seen.face_up
    world.bidder, world.turn, world.shot = bidder, bidder, seen.shot
    for seat in range(house.players):
        world.held[seat] = seen.held[seat] | hidden.dealt[seat]
    world.nest, aside = seen.nest, hidden.dealt[ASIDE]
    if not seen.in_play:
        world.nest |= aside
        world.held[seen.seat] = (world.held[seen.seat] | seen.buried) & ~world.nest
        return weight

    cards = world.held[bidder] | aside | seen.buried
    pool = cards & ~world.nest
    if house.buries_before_nest:
        pool &= ~(aside | seen.buried)
    else:
        # The burial will be chosen afresh, so all the sampler's ways to bury these count as one.
        either = (hidden.dealt[bidder] | aside) & seen.may_be_kept & seen.may_be_buried
        for taken in range(count(aside & either)):
            weight *= (taken + 1) / (count(either) - taken)
    for _ in range(house.nest_size - count(world.nest)):
        card = 1 << any_card(desk, pool)
        world.nest, pool = world.nest | card, pool ^ card
    world.held[bidder] = cards & ~world.nest
    return weight


@inner
def _auction(
    house: Record, network: Record, desk: Record, seen: Record, sample: Record, seat: int
) -> float:
    """The chance of a seat's calls, given the hand that it was dealt."""
    held, low, high = sample.world.held[seat], seen.at_least[seat], seen.at_most[seat]
    if not held & house.saving[seen.trump]:
        return FORBIDDEN
    if seen.in_play and not seen.learned and low == -np.inf and high == np.inf:
        return 1.0
    outline(house, network, desk, sample.world, seat, sample.hands[seat])
    worth = sample.hands[seat].strength
    chance: float = BLUFF + 1 / (
        (1 + exp((low - worth) / seen.blur)) * (1 + exp((worth - high) / seen.blur))
    )
    if seen.learned:
        # The plain sense of the calls keeps half its say, since people bid by that.
        chance = sqrt(chance) * _calls(house, network, desk, seen, sample.hands[seat], seat)
    return chance


@inner
def _calls(
    house: Record, network: Record, desk: Record, seen: Record, hand: Record, seat: int
) -> float:
    """The chance that the network makes a seat's calls. A bid counts as the next one below."""
    weight = 1.0
    for number in range(seen.call_count):
        auction, call = seen.auctions[number], seen.calls[number]
        if auction.turn == seat:
            consider_calls(house, network, desk, auction, hand, 0.0)
            to_chances(desk, seen.call_whim, seen.call_slips)
            chance, any_bid = 1.0, 0.0
            for choice in range(desk.choices):
                move = desk.moves[choice]
                chance = desk.scores[choice] if move == call or 0 < move < call else chance
                any_bid += desk.scores[choice] * (move > 0)
            weight *= chance + OTHER_SIZE * any_bid * (call > 0)
    return weight


@inner
def _replay(
    house: Record,
    network: Record,
    desk: Record,
    seen: Record,
    hidden: Record,
    tally: Record,
    world: Record,
    weight: float,
) -> float:
    """Bring a world from the deal to the present. Returns its weight, or 0 if it was dropped."""
    table, aside, played = house.tables[seen.trump], hidden.dealt[ASIDE], 0
    must_bury = seen.buried | (aside if house.buries_before_nest else aside & ~seen.may_be_kept)
    may_bury = must_bury | (0 if house.buries_before_nest else seen.may_be_buried)
    while weight > 0 and (played < seen.play_count or house.steps[world.step] != PLAY):
        step, held = house.steps[world.step], world.held[world.turn]
        # The moves that fit what was seen, and those that the rules allow.
        fits, legal = 1, 1
        if step == PLAY:
            fits, legal = 1 << seen.plays[played], legal_cards(table, held, world.follow)
            played += 1
        elif step == BURY:
            fits, legal = must_bury & held, buriable(house, world)
            if count(fits) + count(world.buried) < house.nest_size:
                fits = may_bury & held
        elif step == CALL:
            fits, legal = seen.called & ~world.called, callable_cards(house, world)
        elif step == TRUMP:
            fits, legal = 1 << seen.trump, 63
        elif step == LEAD:
            fits, legal = 1 << seen.left_leads, 3

        move = lowest(fits & legal if fits & legal else fits)
        if not fits & legal:
            weight *= FORBIDDEN
        elif world.turn != seen.seat and step != NEST and legal & legal - 1:
            think(house, network, world, desk, fits & legal & (seen.buried | seen.called))
            to_chances(desk, seen.whim, seen.slips)
            chance = 0.0
            for choice in range(desk.choices):
                desk.scores[choice] *= fits >> desk.moves[choice] & 1
                chance += desk.scores[choice]
            weight *= chance if chance else UNHEARD_OF
            move = desk.moves[draw_choice(desk, chance)] if chance else move
        make(house, world, move)
        desk.work += 1
        if step == TRUMP:
            weight = _thin(desk, tally, 1, weight)
        elif house.steps[world.step] == PLAY and world.in_trick == 0:
            weight = _thin(desk, tally, 2 + played // house.players, weight)
    return weight
