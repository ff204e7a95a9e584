"""Weighs hidden deals by how well they explain what the other seats did.

Each deal is replayed from the start. Its weight is the chance that seats with those cards would
have made the calls, named the trump, and played the cards that were seen. They are dealt by the
network's inference, so that few deals are wasted, and the weight then corrects what that got wrong.
"""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.belief.inference import INFERENCE, infer, log_odds_of
from rookhouse.kernel.belief.sampler import ASIDE, PILES, count_ways, deal_hidden
from rookhouse.kernel.bits import count, lowest
from rookhouse.kernel.game.card_tables import MOST_SEATS, legal_cards
from rookhouse.kernel.game.spec import BURY, CALL, LEAD, NEST, PLAY, TRUMP
from rookhouse.kernel.game.world import WORLD, buriable, callable_cards, make, shuffle_dummy
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.network.bidding import HAND_SUMMARY, consider_calls, summarise_hand
from rookhouse.kernel.network.forward import has_learned
from rookhouse.kernel.network.kinds import BID_INFERENCE
from rookhouse.kernel.network.policy import draw_choice, score_moves, softmax
from rookhouse.kernel.rng import any_card, uniform
from rookhouse.kernel.structs import Struct, struct_type

#: The weight of a move that the rules forbid. It is not 0, so that some deal always remains.
FORBIDDEN = 1e-12
#: The chance of burying a trump unseen, with side cards to spare.
UNHEARD_OF = 1e-4
#: The chance of a pass that the cards do not explain at all.
TIMID = 0.05
#: How a seat that bids as an older model does is taken to stray from it.
CALL_TEMPERATURE, CALL_EPSILON = 1.5, 0.08
STAGES = 24 + MOST_SEATS

SAMPLE = struct_type(
    world=WORLD,
    weight=np.float64,
    hands=(HAND_SUMMARY, MOST_SEATS),
)
#: For each stage of the replay, how many deals reached it and their total weight.
TALLY = struct_type(arrived=(np.float64, STAGES), weight=(np.float64, STAGES), inference=INFERENCE)


@njit
def draw(
    spec: Struct,
    network: Struct,
    scratch: Struct,
    seen: Struct,
    hidden: Struct,
    ways: NDArray[np.float64],
    tally: Struct,
    samples: NDArray[Any],
    work: int,
) -> int:
    """Fill blank samples until they or the work run out, and say how many were filled."""
    drawn, stop, inference = 0, scratch.work + work, tally.inference
    if seen.in_play:
        infer(spec, network, scratch, seen, inference)
        for index in range(hidden.count):
            for pile in range(PILES):
                seat = seen.bidder if pile == ASIDE else pile
                hidden.odds[index, pile] = exp(inference.totals[seat, hidden.cards[index]])
    count_ways(hidden, ways)
    # The last one stays blank, to wipe those that are dropped.
    while drawn < len(samples) - 1 and (scratch.work < stop or drawn == 0):
        sample = samples[drawn]
        deal_hidden(hidden, ways, scratch)
        weight = _first_deal(spec, scratch, seen, hidden, sample.world) ** seen.exponent
        weight = _hear_auction(spec, network, scratch, seen, hidden, tally, sample, weight)
        if seen.in_play:
            weight = _replay(spec, network, scratch, seen, hidden, tally, sample.world, weight)
        sample.weight = weight
        if weight > 0:
            drawn += 1
        else:
            samples[drawn] = samples[len(samples) - 1]
    return drawn


@inner
def _undo_odds(seen: Struct, hidden: Struct, inference: Struct, seat: int, number: int) -> float:
    """What takes one observation of a seat out of the odds of this deal."""
    cards = hidden.dealt[seat] | hidden.dealt[ASIDE] * (seat == seen.bidder)
    return (
        exp(-log_odds_of(inference.log_odds[number], cards & inference.unseen))
        if inference.unseen
        else 1.0
    )


@inner
def _russian_roulette(scratch: Struct, tally: Struct, stage: int, weight: float) -> float:
    """Drop a light deal or raise its weight, by a fair bet, to spend the work on likelier ones."""
    tally.arrived[stage] += 1
    tally.weight[stage] += weight
    bar: float = 0.7 * tally.weight[stage] / tally.arrived[stage]
    return weight if weight >= bar else bar * (uniform(scratch) * bar < weight)


@inner
def _first_deal(
    spec: Struct, scratch: Struct, seen: Struct, hidden: Struct, world: Struct
) -> float:
    """Put the cards back as they were dealt. Returns a weight that evens out the sampler."""
    bidder, weight = seen.bidder, 1.0
    world.trump, world.dealer, world.face_up = seen.trump, seen.dealer, seen.face_up
    world.named = seen.named
    shuffle_dummy(spec, world, scratch)
    world.bidder, world.turn, world.bid, world.shot = bidder, bidder, seen.bid, seen.shot
    for seat in range(spec.players):
        world.held[seat] = seen.held[seat] | hidden.dealt[seat]
    world.nest, aside = seen.nest, hidden.dealt[ASIDE]
    if not seen.in_play or not spec.nest_size:
        world.nest |= aside
        world.held[seen.seat] = (world.held[seen.seat] | seen.buried) & ~world.nest
        return weight

    cards = world.held[bidder] | aside | seen.buried
    pool = cards & ~world.nest
    if spec.buries_before_nest:
        pool &= ~(aside | seen.buried)
    else:
        # The burial will be chosen afresh, so all the sampler's ways to bury these count as one.
        either = (hidden.dealt[bidder] | aside) & seen.may_be_kept & seen.may_be_buried
        for taken in range(count(aside & either)):
            weight *= (taken + 1) / (count(either) - taken)
    for _ in range(spec.nest_size - count(world.nest)):
        card = 1 << any_card(scratch, pool)
        world.nest, pool = world.nest | card, pool ^ card
    world.held[bidder] = cards & ~world.nest
    return weight


@inner
def _hear_auction(
    spec: Struct,
    network: Struct,
    scratch: Struct,
    seen: Struct,
    hidden: Struct,
    tally: Struct,
    sample: Struct,
    weight: float,
) -> float:
    """A deal's weight after the auction, or 0 if it was dropped."""
    inferred = seen.in_play and has_learned(network, BID_INFERENCE)
    for seat in range(spec.people):
        if seat == seen.seat or weight == 0:
            continue
        cards = sample.world.held[seat] | sample.world.face_up * spec.face_up_saves_deal
        if not cards & spec.saving[seen.trump]:
            weight *= FORBIDDEN
        # The inference alone does for a seat that was outbid.
        if not inferred or seat == seen.bidder:
            chance = _auction(spec, network, scratch, seen, sample, seat)
            weight *= (
                chance * _undo_odds(seen, hidden, tally.inference, seat, seat)
            ) ** seen.exponent
        if not inferred:
            weight = _russian_roulette(scratch, tally, STAGES - 1 - seat, weight)
    if weight > 0 and not inferred and seen.seat >= 0:
        summarise_hand(spec, network, scratch, sample.world, seen.seat, sample.hands[seen.seat])
    return weight


@inner
def _auction(
    spec: Struct, network: Struct, scratch: Struct, seen: Struct, sample: Struct, seat: int
) -> float:
    """The chance of a seat's calls, given the hand that it was dealt."""
    low, high = seen.at_least[seat], seen.at_most[seat]
    hand, creeping = sample.hands[seat], seen.creeping[seat]
    if seen.in_play and creeping == 1 and low == -np.inf and high == np.inf:
        return 1.0
    summarise_hand(spec, network, scratch, sample.world, seat, hand)
    bids = 1 / (1 + exp((low - hand.limit) / seen.limit_noise))
    passes = 1 / (1 + exp((hand.limit - high) / seen.limit_noise))
    chance: float = creeping * bids * (TIMID + passes)
    if creeping < 1:
        chance += (1 - creeping) * _calls(spec, network, scratch, seen, hand, seat)
    return chance


@inner
def _calls(
    spec: Struct, network: Struct, scratch: Struct, seen: Struct, hand: Struct, seat: int
) -> float:
    """The chance that an older model makes a seat's calls. A bid counts as the next one below."""
    weight = 1.0
    for number in range(seen.call_count):
        auction, call = seen.auctions[number], seen.calls[number]
        if auction.turn == seat:
            consider_calls(spec, network, scratch, auction, hand)
            softmax(scratch, CALL_TEMPERATURE, CALL_EPSILON)
            chance = CALL_EPSILON
            for choice in range(scratch.choices):
                move = scratch.moves[choice]
                chance = scratch.scores[choice] if move == call or 0 < move < call else chance
            weight *= chance
    return weight


@inner
def _replay(
    spec: Struct,
    network: Struct,
    scratch: Struct,
    seen: Struct,
    hidden: Struct,
    tally: Struct,
    world: Struct,
    weight: float,
) -> float:
    """Bring a world from the deal to the present. Returns its weight, or 0 if it was dropped."""
    table, aside, played = spec.tables[seen.trump], hidden.dealt[ASIDE], 0
    must_bury = seen.buried | (aside if spec.buries_before_nest else aside & ~seen.may_be_kept)
    may_bury = must_bury | (0 if spec.buries_before_nest else seen.may_be_buried)
    if seen.buried_trumps or seen.buried_points:
        # So rare a burying is not left to the network, which would never make it.
        must_bury = may_bury = seen.buried | aside
        trumps_fit = not seen.buried_trumps or count(must_bury & table.trumps) == seen.buried_trumps
        if not trumps_fit or (seen.buried_points and not must_bury & table.counters):
            weight *= FORBIDDEN
    while weight > 0 and (played < seen.play_count or spec.steps[world.step] != PLAY):
        step, held = spec.steps[world.step], world.held[world.turn]
        # The moves that fit what was seen, and those that the rules allow.
        fits, legal, odds = 1, 1, 1.0
        if step == PLAY and (seen.trusts_inference or world.turn == table.dummy):
            make(spec, world, seen.plays[played])
            played += 1
            scratch.work += played % 8 == 0
            continue
        if step == PLAY:
            fits, legal = 1 << seen.plays[played], legal_cards(table, held, world.follow)
            odds = _undo_odds(seen, hidden, tally.inference, world.turn, spec.players + played)
            played += 1
        elif step == BURY:
            fits, legal = must_bury & held, buriable(spec, world)
            if count(fits) + count(world.buried) < spec.nest_size:
                fits = may_bury & held
        elif step == CALL:
            fits, legal = seen.called & ~world.called, callable_cards(spec, world)
        elif step == TRUMP:
            fits, legal = 1 << seen.trump, (1 << spec.trump_count) - 1
        elif step == LEAD:
            fits, legal = 1 << seen.left_leads, 3

        move = lowest(fits & legal if fits & legal else fits)
        if not fits & legal:
            weight *= FORBIDDEN
        elif world.turn != seen.seat and step != NEST and legal & legal - 1:
            score_moves(spec, network, world, scratch, fits & legal & (seen.buried | seen.called))
            softmax(scratch, seen.temperature, seen.epsilon)
            chance = 0.0
            for choice in range(scratch.choices):
                scratch.scores[choice] *= fits >> scratch.moves[choice] & 1
                chance += scratch.scores[choice]
            odds *= chance if chance else UNHEARD_OF ** (1 / seen.exponent)
            move = scratch.moves[draw_choice(scratch, chance)] if chance else move
        make(spec, world, move)
        scratch.work += 1
        weight *= odds**seen.exponent
        if spec.steps[world.step] == PLAY and world.in_trick == 0:
            weight = _russian_roulette(scratch, tally, played // spec.players, weight)
    return weight
