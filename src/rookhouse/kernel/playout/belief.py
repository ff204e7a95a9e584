"""Weighs hidden deals by how well they explain what the other seats did.

Each deal is replayed from the start. Its weight is the chance that seats with those cards would
have made the calls, named the trump, and played the cards that were seen. A trained seat deals by
its tells, so that few deals are wasted, and the weight then corrects what those got wrong.
"""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.playout.calls import OUTLINE, consider_calls, outline
from rookhouse.kernel.playout.house import BURY, CALL, LEAD, NEST, PLAY, TRUMP
from rookhouse.kernel.playout.network import any_card, uniform
from rookhouse.kernel.playout.policy import draw_choice, think, to_chances
from rookhouse.kernel.playout.sampler import ASIDE, PILES, count_ways, deal_hidden
from rookhouse.kernel.playout.tells import TELLS, read_tells, tilt_of
from rookhouse.kernel.playout.world import WORLD, buriable, callable_cards, make
from rookhouse.kernel.tables import MOST_SEATS, Record, legal_cards, record_type

#: The weight of a move that the rules forbid. It is not 0, so that some deal always remains.
FORBIDDEN = 1e-12
#: The chance of burying a trump unseen, with side cards to spare.
UNHEARD_OF = 1e-4
#: The chance of a call that the cards do not explain at all.
BLUFF = 0.02
#: How a seat that bids as the network does is taken to stray from it.
CALL_WHIM, CALL_SLIPS = 1.5, 0.08
STAGES = 24 + MOST_SEATS

SAMPLE = record_type(
    world=WORLD,
    weight=np.float64,
    hands=(OUTLINE, MOST_SEATS),
)
#: For each stage of the replay, how many deals reached it and their total weight.
TALLY = record_type(arrived=(np.float64, STAGES), weight=(np.float64, STAGES), tells=TELLS)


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
    drawn, stop, tells = 0, desk.work + work, tally.tells
    if network.trained and seen.in_play:
        read_tells(house, network, desk, seen, tells)
        for index in range(hidden.count):
            for pile in range(PILES):
                seat = seen.bidder if pile == ASIDE else pile
                hidden.odds[index, pile] = exp(tells.totals[seat, hidden.cards[index]])
    count_ways(hidden, ways)
    # The last one stays blank, to wipe those that are dropped.
    while drawn < len(samples) - 1 and (desk.work < stop or drawn == 0):
        sample = samples[drawn]
        deal_hidden(hidden, ways, desk)
        weight = _first_deal(house, desk, seen, hidden, sample.world) ** seen.say
        weight = _hear_auction(house, network, desk, seen, hidden, tally, sample, weight)
        if seen.in_play:
            weight = _replay(house, network, desk, seen, hidden, tally, sample.world, weight)
        sample.weight = weight
        if weight > 0:
            drawn += 1
        else:
            samples[drawn] = samples[len(samples) - 1]
    return drawn


@inner
def _untilt(seen: Record, hidden: Record, tells: Record, seat: int, number: int) -> float:
    """What takes one of a seat's tells out of the odds of this deal."""
    cards = hidden.dealt[seat] | hidden.dealt[ASIDE] * (seat == seen.bidder)
    return exp(-tilt_of(tells.tilts[number], cards & tells.unseen)) if tells.unseen else 1.0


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
def _hear_auction(
    house: Record,
    network: Record,
    desk: Record,
    seen: Record,
    hidden: Record,
    tally: Record,
    sample: Record,
    weight: float,
) -> float:
    """A deal's weight after the auction, or 0 if it was dropped."""
    told = network.trained and seen.in_play
    for seat in range(house.players):
        if seat == seen.seat or weight == 0:
            continue
        if not sample.world.held[seat] & house.saving[seen.trump]:
            weight *= FORBIDDEN
        # The tells alone do for a seat that was outbid.
        if not told or seat == seen.bidder:
            chance = _auction(house, network, desk, seen, sample, seat)
            weight *= (chance * _untilt(seen, hidden, tally.tells, seat, seat)) ** seen.say
        if network.trained and not told:
            weight = _thin(desk, tally, STAGES - 1 - seat, weight)
    if not network.trained:
        return _thin(desk, tally, 0, weight)
    if weight > 0 and not told and seen.seat >= 0:
        outline(house, network, desk, sample.world, seen.seat, sample.hands[seen.seat])
    return weight


@inner
def _auction(
    house: Record, network: Record, desk: Record, seen: Record, sample: Record, seat: int
) -> float:
    """The chance of a seat's calls, given the hand that it was dealt. Also draws how it bids."""
    low, high = seen.at_least[seat], seen.at_most[seat]
    hand, creeping = sample.hands[seat], seen.creeping[seat]
    if seen.in_play and creeping == 1 and low == -np.inf and high == np.inf:
        return 1.0
    outline(house, network, desk, sample.world, seat, hand)
    fit = 1 / (
        (1 + exp((low - hand.strength) / seen.blur)) * (1 + exp((hand.strength - high) / seen.blur))
    )
    chance: float = creeping * (BLUFF + fit)
    hand.creeps = True
    if creeping < 1:
        learned = (1 - creeping) * _calls(house, network, desk, seen, hand, seat)
        chance += learned
        hand.creeps = uniform(desk) * chance >= learned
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
            to_chances(desk, CALL_WHIM, CALL_SLIPS)
            chance = CALL_SLIPS
            for choice in range(desk.choices):
                move = desk.moves[choice]
                chance = desk.scores[choice] if move == call or 0 < move < call else chance
            weight *= chance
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
        fits, legal, odds = 1, 1, 1.0
        if step == PLAY:
            fits, legal = 1 << seen.plays[played], legal_cards(table, held, world.follow)
            odds = _untilt(seen, hidden, tally.tells, world.turn, house.players + played)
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
            odds *= chance if chance else UNHEARD_OF ** (1 / seen.say)
            move = desk.moves[draw_choice(desk, chance)] if chance else move
        make(house, world, move)
        desk.work += 1
        weight *= odds**seen.say
        if step == TRUMP and not network.trained:
            weight = _thin(desk, tally, 1, weight)
        elif house.steps[world.step] == PLAY and world.in_trick == 0:
            weight = _thin(desk, tally, 2 + played // house.players, weight)
    return weight
