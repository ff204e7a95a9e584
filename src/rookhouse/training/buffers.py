"""The working memory that all self-play shares, and the hands dealt into it."""

import numpy as np

from rookhouse.kernel.game.auction import AUCTION
from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.game.world import ENDING, WORLD
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.bidding import HAND_SUMMARY
from rookhouse.kernel.network.playouts import PLAN, finish, new_plans
from rookhouse.kernel.network.scratch import MOST_CHOICES, SCRATCH, new_scratch
from rookhouse.kernel.rng import any_card, uniform
from rookhouse.kernel.structs import Struct, struct_type

#: All that self-play scribbles on. Compiled code would free a struct of its own making too soon.
BUFFERS = struct_type(
    scratch=SCRATCH,
    other=SCRATCH,
    plan=PLAN,
    ending=ENDING,
    hands=(HAND_SUMMARY, MOST_SEATS),
    limits=(np.float64, MOST_SEATS),
    endings=(ENDING, MOST_SEATS),  # with each seat as bidder
    worlds=(WORLD, 4),
    auctions=(AUCTION, 4),
    playouts=(np.float64, (MOST_CHOICES, 2)),
)
#: The world and the auction that stay blank.
BLANK = 3


def new_buffers(seed: int) -> Struct:
    """Buffers with their own random numbers."""
    buffers = np.zeros(1, BUFFERS)[0]
    buffers["scratch"], buffers["plan"] = new_scratch(seed), new_plans(1, 0)[0]
    return buffers


@njit
def deal_anew(spec: Struct, scratch: Struct, world: Struct) -> None:
    world.nest, world.dealer = spec.tables[0].deck, int(uniform(scratch) * spec.people)
    for seat in range(spec.players):
        world.held[seat] = 0
        for _ in range(spec.tables[0].hand_size):
            card = any_card(scratch, world.nest)
            world.nest ^= 1 << card
            world.held[seat] |= 1 << card
    world.face_up = 0
    for _ in range(spec.face_up):
        world.face_up |= 1 << any_card(scratch, world.nest & ~world.face_up)


@njit
def finish_hand(
    spec: Struct, network: Struct, world: Struct, scratch: Struct, plan: Struct, ending: Struct
) -> None:
    finish(spec, network, world, scratch, plan, ending)
