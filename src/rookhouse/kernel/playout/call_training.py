"""Self-play of auctions, in deals that each seat has already played out as bidder."""

from math import log
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.jit import njit
from rookhouse.kernel.playout.auction import NOBODY, creeping_call, make_call, open_auction
from rookhouse.kernel.playout.calls import OUTLINE, consider_calls, outline, usual_call
from rookhouse.kernel.playout.network import any_card, uniform
from rookhouse.kernel.playout.policy import draw_choice, to_chances
from rookhouse.kernel.playout.stakes import edge_of
from rookhouse.kernel.playout.training import (
    BLANK,
    REWARD,
    SHARE,
    Floats,
    deal_anew,
    finish_hand,
    pick_trials,
    pull_to_the_best,
)
from rookhouse.kernel.playout.world import ENDING
from rookhouse.kernel.tables import MOST_SEATS, Record, record_type

TRIED_DEAL = record_type(dealer=np.int64, hands=(OUTLINE, MOST_SEATS), endings=(ENDING, MOST_SEATS))
#: How often a call is made at random, so that the network meets every kind of auction.
_STRAYS = 0.03
#: The share of tables at which nobody creeps up, and of the seats that do at the others.
_ALL_ALIKE, _CREEPERS = 0.15, 0.65
#: As shares of a hand's points: a creeper's usual stray from the customs, and a table's widest.
_BLUR, _TEMPER = 0.022, 0.05


@njit
def seat_players(house: Record, desk: Record, base: float, slope: float, deal: Record) -> None:
    """Make some seats creep up to a limit, as most people do: about `base + slope * strength`."""
    mixed, learner = uniform(desk) > _ALL_ALIKE, int(uniform(desk) * house.players)
    temper = _TEMPER * (2 * uniform(desk) - 1)
    for seat in range(house.players):
        hand, luck = deal.hands[seat], 0.001 + 0.998 * uniform(desk)
        hand.creeps = mixed and seat != learner and uniform(desk) < _CREEPERS
        stray = (temper + _BLUR * log(luck / (1 - luck))) * house.tables[0].total_points
        hand.mood = hand.creeps * (base + slope * hand.strength + stray)


@njit
def deal_for_auction(
    house: Record, network: Record, bench: Record, face_up: int, deal: Record
) -> None:
    """Deal into `worlds[0]`, and size up the hands."""
    desk, world = bench.desk, bench.worlds[0]
    bench.worlds[0] = bench.worlds[BLANK]
    deal_anew(house, desk, world)
    deal.dealer = world.dealer
    for _ in range(face_up):
        world.face_up |= 1 << any_card(desk, world.nest & ~world.face_up)
    for seat in range(house.players):
        outline(house, network, desk, world, seat, deal.hands[seat])


@njit
def finish_auction(
    house: Record, network: Record, desk: Record, deal: Record, auction: Record
) -> None:
    while auction.turn != NOBODY:
        hand = deal.hands[auction.turn]
        make_call(house, auction, usual_call(house, network, desk, auction, hand, 0.0))


@njit
def try_deals(
    house: Record, network: Record, bench: Record, face_up: int, deals: NDArray[Any]
) -> None:
    """Fill in some deals."""
    desk, worlds = bench.desk, bench.worlds
    for index in range(len(deals)):
        deal = deals[index]
        deal_for_auction(house, network, bench, face_up, deal)
        for seat in range(house.players):
            worlds[1] = worlds[0]
            worlds[1].bidder = worlds[1].turn = seat
            finish_hand(house, network, worlds[1], desk, bench.plan, deal.endings[seat])


@njit
def self_bid(
    house: Record,
    network: Record,
    bench: Record,
    stakes: Record,
    customs: tuple[float, float],
    deals: NDArray[Any],
    whim: float,
    slopes: Floats,
) -> None:
    """Bid for each deal, and add to `slopes` as `self_play` does, going by the score."""
    desk, other, states, trials = bench.desk, bench.other, bench.auctions, bench.trials
    auction, trial = states[0], states[1]
    for index in range(len(deals)):
        states[0], deal = states[BLANK], deals[index]
        seat_players(house, desk, customs[0], customs[1], deal)
        open_auction(house, auction, deal.dealer)
        while auction.turn != NOBODY:
            seat, hand = auction.turn, deal.hands[auction.turn]
            consider_calls(house, network, desk, auction, hand, 0.0)
            to_chances(desk, 1.0, 0.0)
            if not hand.creeps and pick_trials(desk, trials):
                luck = np.uint64(uniform(desk) * 2.0**63)
                for choice in range(desk.choices):
                    if trials[choice, SHARE]:
                        states[1], other.random = states[0], luck
                        make_call(house, trial, desk.moves[choice])
                        finish_auction(house, network, other, deal, trial)
                        trials[choice, REWARD] = _reward(house, stakes, deal, trial, seat)
                pull_to_the_best(network.rows, desk, trials, whim, slopes)
            call = desk.moves[draw_choice(desk, 1.0)]
            if uniform(desk) < _STRAYS:
                call = desk.moves[int(uniform(desk) * desk.choices)]
            elif hand.creeps:
                call = creeping_call(house, auction, hand.mood)
            make_call(house, auction, call)


@njit
def _reward(house: Record, stakes: Record, deal: Record, auction: Record, seat: int) -> float:
    if auction.bidder == NOBODY:
        return 0.0
    edge = edge_of(house, stakes, deal.endings[auction.bidder], auction.bid, seat)
    return edge / float(stakes.total)
