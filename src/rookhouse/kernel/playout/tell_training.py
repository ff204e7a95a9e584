"""Self-play in which seats guess at each other's cards, and are then shown them."""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.bits import count, lowest
from rookhouse.kernel.jit import njit
from rookhouse.kernel.playout.auction import NOBODY, open_auction
from rookhouse.kernel.playout.call_training import (
    TRIED_DEAL,
    deal_for_auction,
    finish_auction,
    seat_players,
)
from rookhouse.kernel.playout.evidence import SEEN
from rookhouse.kernel.playout.house import NEST, PLAY
from rookhouse.kernel.playout.network import any_card, uniform
from rookhouse.kernel.playout.policy import draw_choice, think, to_chances
from rookhouse.kernel.playout.sampler import ASIDE, PILES
from rookhouse.kernel.playout.tells import TELLS, begin_tells, next_tell, read_tells
from rookhouse.kernel.playout.training import BLANK, Floats, pull
from rookhouse.kernel.playout.world import make
from rookhouse.kernel.tables import MOST_CARDS, MOST_SEATS, Record, record_type

#: What a guess is made on. The second of its `tells` stays blank.
GUESS = record_type(
    deal=TRIED_DEAL,
    seen=SEEN,
    tells=(TELLS, 2),
    piles=(np.int64, PILES),  # where the unseen cards are
    possible=(np.int64, PILES),
    pulls=(np.float64, (MOST_SEATS, MOST_CARDS)),
)
#: Of the cards played, the share before which their seat guesses.
_GUESSES = 0.05
#: A hand's players stray from the network by a whim between these, and some by slips.
_LEAST_WHIM, _MOST_WHIM, _MOST_SLIPS = 0.5, 2.5, 0.1


@njit
def self_read(
    house: Record,
    network: Record,
    bench: Record,
    guess: Record,
    customs: tuple[float, float],
    face_up: int,
    hands: int,
    slopes: Floats,
) -> None:
    """Bid and play some hands, and add to `slopes` what makes the tells fit the true cards."""
    desk, world, auction, seen = bench.desk, bench.worlds[0], bench.auctions[0], guess.seen
    cards = house.players * house.tables[0].hand_size
    for _ in range(hands):
        deal_for_auction(house, network, bench, face_up, guess.deal)
        seat_players(house, desk, customs[0], customs[1], guess.deal)
        bench.auctions[0] = bench.auctions[BLANK]
        open_auction(house, auction, world.dealer)
        finish_auction(house, network, desk, guess.deal, auction)
        if auction.bidder == NOBODY:
            continue
        world.bidder = world.turn = auction.bidder
        seen.auction, seen.play_count = auction, 0
        for seat in range(house.players):
            seen.held[seat] = 0
        loose = uniform(desk)
        whim = _LEAST_WHIM + loose * (_MOST_WHIM - _LEAST_WHIM)
        while seen.play_count < cards - house.players:
            step, seat, move = house.steps[world.step], world.turn, 0
            if not seen.play_count:
                seen.left_leads = seat != world.bidder
            if step == PLAY and uniform(desk) < _GUESSES:
                _guess(house, network, desk, world, guess, slopes)
            if step != NEST:
                think(house, network, world, desk, 0)
                to_chances(desk, whim, loose * _MOST_SLIPS * (step == PLAY))
                move = desk.moves[draw_choice(desk, 1.0)]
            if step == PLAY:
                seen.plays[seen.play_count] = move
                seen.play_count += 1
                seen.held[seat] |= 1 << move
            make(house, world, move)


@njit
def _guess(
    house: Record, network: Record, desk: Record, world: Record, guess: Record, slopes: Floats
) -> None:
    """For the seat to move. `seen` has the auction and the cards played, and is left so."""
    seen, tells, me, bidder = guess.seen, guess.tells[0], world.turn, world.bidder
    table, played = house.tables[world.trump], seen.held[me]
    seen.seat, seen.dealer, seen.bidder, seen.trump = me, world.dealer, bidder, world.trump
    seen.called = world.called
    seen.nest = seen.face_up = world.face_up
    seen.buried = world.buried & (table.deck if me == bidder else house.shown[world.trump])
    seen.held[me] |= world.held[me]
    for seat in range(house.players):
        guess.possible[seat] = table.deck
        for suit in range(5):
            guess.possible[seat] &= ~table.suits[suit] if world.out_of[suit] >> seat & 1 else -1
    guess.possible[ASIDE] = ~house.shown[world.trump]
    seen.may_be_kept = guess.possible[bidder]

    guess.tells[0] = guess.tells[1]
    read_tells(house, network, desk, seen, tells)
    for seat in range(house.players):
        guess.piles[seat] = world.held[seat] & tells.unseen
    guess.piles[ASIDE] = world.buried & tells.unseen
    _shuffle_burial(desk, guess, bidder)
    _pull_apart(guess, bidder)

    guess.tells[0] = guess.tells[1]
    begin_tells(house, seen, tells)
    pulls: NDArray[Any] = np.empty(MOST_CARDS)
    for number in range(house.players + seen.play_count):
        seat = next_tell(house, network, desk, seen, tells, number)
        for choice in range(desk.choices):
            pulls[choice] = guess.pulls[seat, desk.moves[choice]]
        if desk.choices:
            pull(network.rows, desk, pulls, slopes)
    seen.held[me] = played


@njit
def _shuffle_burial(desk: Record, guess: Record, bidder: int) -> None:
    """Tells say what the bidder had, kept or buried: the sampler splits those cards evenly."""
    piles, either = guess.piles, guess.possible[bidder] & guess.possible[ASIDE]
    buried = count(piles[ASIDE] & either)
    piles[bidder] |= piles[ASIDE] & either
    piles[ASIDE] &= ~either
    for _ in range(buried):
        card = 1 << any_card(desk, piles[bidder] & either)
        piles[bidder] ^= card
        piles[ASIDE] |= card


@njit
def _pull_apart(guess: Record, bidder: int) -> None:
    """Fill in `pulls`, to make the truth likelier than each deal with two of its cards swapped."""
    totals, pulls, share = guess.tells[0].totals, guess.pulls, 1 / count(guess.tells[0].unseen | 1)
    pulls[:] = 0
    for here in range(PILES):
        for there in range(here):
            one, other = bidder if here == ASIDE else here, there
            ours = guess.piles[here] & guess.possible[there] * (one != other)
            while ours:
                card, theirs = lowest(ours), guess.piles[there] & guess.possible[here]
                ours &= ours - 1
                while theirs:
                    swap = lowest(theirs)
                    theirs &= theirs - 1
                    lead = totals[one, card] - totals[other, card]
                    doubt = share / (1 + exp(lead + totals[other, swap] - totals[one, swap]))
                    pulls[one, card] += doubt
                    pulls[other, card] -= doubt
                    pulls[other, swap] += doubt
                    pulls[one, swap] -= doubt
