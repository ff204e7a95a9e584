"""Self-play of auctions, in deals that each seat has already played out as bidder."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.jit import njit
from rookhouse.kernel.playout.auction import NOBODY
from rookhouse.kernel.playout.calls import (
    OUTLINE,
    call_by_chance,
    consider_calls,
    make_call,
    open_auction,
    outline,
)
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
#: How often a call is made at random, so that the network also meets players who are not like it.
_STRAYS = 0.04


@njit
def try_deals(
    house: Record, network: Record, bench: Record, face_up: int, deals: NDArray[Any]
) -> None:
    """Fill in some deals."""
    desk, worlds = bench.desk, bench.worlds
    world = worlds[0]
    for index in range(len(deals)):
        worlds[0], deal = worlds[BLANK], deals[index]
        deal_anew(house, desk, world)
        deal.dealer = world.dealer
        for _ in range(face_up):
            world.face_up |= 1 << any_card(desk, world.nest & ~world.face_up)
        for seat in range(house.players):
            outline(house, network, desk, world, seat, deal.hands[seat])
            worlds[1] = worlds[0]
            worlds[1].bidder = worlds[1].turn = seat
            finish_hand(house, network, worlds[1], desk, bench.plan, deal.endings[seat])


@njit
def self_bid(
    house: Record,
    network: Record,
    bench: Record,
    stakes: Record,
    deals: NDArray[Any],
    whim: float,
    slopes: Floats,
) -> None:
    """Bid for each deal, and add to `slopes` as `self_play` does, going by the score."""
    desk, other, states, trials = bench.desk, bench.other, bench.auctions, bench.trials
    auction, trial = states[0], states[1]
    for index in range(len(deals)):
        states[0], deal = states[BLANK], deals[index]
        open_auction(house, auction, deal.dealer)
        while auction.turn != NOBODY:
            seat = auction.turn
            consider_calls(house, network, desk, auction, deal.hands[seat], 0.0)
            to_chances(desk, 1.0, 0.0)
            if pick_trials(desk, trials):
                luck = np.uint64(uniform(desk) * 2.0**63)
                for choice in range(desk.choices):
                    if trials[choice, SHARE]:
                        states[1], other.random = states[0], luck
                        make_call(house, trial, desk.moves[choice])
                        trials[choice, REWARD] = _reward(
                            house, network, other, stakes, deal, trial, seat
                        )
                pull_to_the_best(network.rows, desk, trials, whim, slopes)
            choice = draw_choice(desk, 1.0)
            if uniform(desk) < _STRAYS:
                choice = int(uniform(desk) * desk.choices)
            make_call(house, auction, desk.moves[choice])


@njit
def _reward(
    house: Record,
    network: Record,
    desk: Record,
    stakes: Record,
    deal: Record,
    auction: Record,
    seat: int,
) -> float:
    while auction.turn != NOBODY:
        call_by_chance(house, network, desk, auction, deal.hands[auction.turn], 0.0)
    if auction.bidder == NOBODY:
        return 0.0
    edge = edge_of(house, stakes, deal.endings[auction.bidder], auction.bid, seat)
    return edge / float(stakes.total)
