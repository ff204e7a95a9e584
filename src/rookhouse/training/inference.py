"""Self-play in which seats guess at each other's cards, and are then shown them."""

from math import exp
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.belief.evidence import SEEN
from rookhouse.kernel.belief.inference import INFERENCE, begin_inference, infer, next_observation
from rookhouse.kernel.belief.sampler import ASIDE, PILES
from rookhouse.kernel.bits import count, lowest
from rookhouse.kernel.game.card_tables import MOST_CARDS, MOST_SEATS
from rookhouse.kernel.game.spec import NEST, PLAY
from rookhouse.kernel.game.world import make
from rookhouse.kernel.jit import njit
from rookhouse.kernel.network.policy import draw_choice, score_moves, softmax
from rookhouse.kernel.rng import any_card, uniform
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.training.bidding import deal_and_bid
from rookhouse.training.gradient import Floats, backpropagate

#: What a guess is made on. The second of its `inference` stays blank.
GUESS = struct_type(
    seen=SEEN,
    inference=(INFERENCE, 2),
    piles=(np.int64, PILES),  # where the unseen cards are
    possible=(np.int64, PILES),
    deltas=(np.float64, (MOST_SEATS, MOST_CARDS)),
)
#: Of the cards played, the share before which their seat guesses.
_GUESSES = 0.05
#: A hand's players stray from the network by a temperature between these, and by an epsilon.
_COLDEST, _HOTTEST, _MOST_EPSILON = 0.5, 2.5, 0.1
#: Draws log odds toward 0. Only their differences count, so else they drift to their bound.
_PULL = 0.01


@njit
def inference_gradient(
    spec: Struct,
    network: Struct,
    buffers: Struct,
    guess: Struct,
    hands: int,
    gradient: Floats,
) -> None:
    """Bid and play some hands, and add to `gradient` what fits the inference to the true cards."""
    scratch, world, auction, seen = (
        buffers.scratch,
        buffers.worlds[0],
        buffers.auctions[0],
        guess.seen,
    )
    cards = spec.players * spec.tables[0].hand_size
    for _ in range(hands):
        deal_and_bid(spec, network, buffers)
        if not world.bid:
            continue
        seen.auction, seen.play_count = auction, 0
        for seat in range(spec.players):
            seen.held[seat] = 0
        loose = uniform(scratch)
        temperature = _COLDEST + loose * (_HOTTEST - _COLDEST)
        while seen.play_count < cards - spec.players:
            step, seat, move = spec.steps[world.step], world.turn, 0
            if not seen.play_count:
                seen.leader, seen.left_leads = seat, seat != world.bidder
            if step == PLAY and uniform(scratch) < _GUESSES:
                _guess(spec, network, scratch, world, guess, gradient)
            if step != NEST:
                score_moves(spec, network, world, scratch, 0)
                softmax(scratch, temperature, loose * _MOST_EPSILON * (step == PLAY))
                move = scratch.moves[draw_choice(scratch, 1.0)]
            if step == PLAY:
                seen.plays[seen.play_count] = move
                seen.play_count += 1
                seen.held[seat] |= 1 << move
            make(spec, world, move)


@njit
def _guess(
    spec: Struct, network: Struct, scratch: Struct, world: Struct, guess: Struct, gradient: Floats
) -> None:
    """For the seat to move. `seen` has the auction and the cards played, and is left so."""
    seen, inference, me, bidder = guess.seen, guess.inference[0], world.turn, world.bidder
    table, played = spec.tables[world.trump], seen.held[me]
    seen.seat, seen.dealer, seen.bidder, seen.trump = me, world.dealer, bidder, world.trump
    seen.called = world.called
    seen.nest = seen.face_up = world.face_up
    seen.buried = world.buried & (table.deck if me == bidder else spec.shown[world.trump])
    seen.held[me] |= world.held[me]
    for seat in range(spec.players):
        guess.possible[seat] = table.deck
        for suit in range(5):
            guess.possible[seat] &= ~table.suits[suit] if world.out_of[suit] >> seat & 1 else -1
    guess.possible[ASIDE] = ~spec.shown[world.trump]
    seen.may_be_kept = guess.possible[bidder]

    guess.inference[0] = guess.inference[1]
    infer(spec, network, scratch, seen, inference)
    for seat in range(spec.players):
        guess.piles[seat] = world.held[seat] & inference.unseen
    guess.piles[ASIDE] = world.buried & inference.unseen
    _shuffle_burial(scratch, guess, bidder)
    _swap_deltas(guess, bidder)

    guess.inference[0] = guess.inference[1]
    begin_inference(spec, seen, inference)
    deltas: NDArray[Any] = np.empty(MOST_CARDS)
    for number in range(spec.players + seen.play_count):
        seat = next_observation(spec, network, scratch, seen, inference, number)
        for choice in range(scratch.choices):
            deltas[choice] = guess.deltas[seat, scratch.moves[choice]]
        if scratch.choices:
            backpropagate(network.rows, scratch, deltas, gradient)
    seen.held[me] = played


@njit
def _shuffle_burial(scratch: Struct, guess: Struct, bidder: int) -> None:
    """The network infers what the bidder had, kept or buried: the sampler splits those evenly."""
    piles, either = guess.piles, guess.possible[bidder] & guess.possible[ASIDE]
    buried = count(piles[ASIDE] & either)
    piles[bidder] |= piles[ASIDE] & either
    piles[ASIDE] &= ~either
    for _ in range(buried):
        card = 1 << any_card(scratch, piles[bidder] & either)
        piles[bidder] ^= card
        piles[ASIDE] |= card


@njit
def _swap_deltas(guess: Struct, bidder: int) -> None:
    """Fill in `deltas`, to make the truth likelier than each deal with two of its cards swapped."""
    totals, deltas, share = (
        guess.inference[0].totals,
        guess.deltas,
        1 / count(guess.inference[0].unseen | 1),
    )
    for seat in range(MOST_SEATS):
        for card in range(MOST_CARDS):
            deltas[seat, card] = -_PULL * totals[seat, card]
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
                    deltas[one, card] += doubt
                    deltas[other, card] -= doubt
                    deltas[other, swap] += doubt
                    deltas[one, swap] -= doubt
