"""Two slow, plain solvers to check the real one against. Neither remembers or skips anything."""

import numba
import numpy as np

from rookhouse.engine.takings import count_takings
from rookhouse.kernel.game.card_tables import (
    TO_BIDDERS,
    TO_LAST_TRICK,
    beats,
    legal_cards,
    most_tricks_share,
    suit_to_follow,
)
from tests.strategies import positions, random_action


def ending(rules, rng, cards_left):
    """A hand after random play, with at most so many cards still held."""

    def choose(game, rng):
        hand = game.hand
        if hand.phase == "auction" and hand.auction.bidder is None:
            return rng.choice([action for action in game.legal if action.verb == "bid"][:2])
        action = random_action(game, rng)
        return "pass" if action in ("concede", "redeal") else action

    cards_left = max(cards_left, 2 * bool(rules.dummy_seat))  # A dummy never waits to play.
    for game in positions(rules, rng, hands=50, choose=choose):
        if game.hand.phase == "play" and sum(map(len, game.hand.held)) <= cards_left:
            return game.hand
    raise AssertionError("No hand was played")


def by_the_engine(hand, goal, bidders, low=-1, high=1 << 20):
    """The bidders' total by alpha-beta over the engine's own moves and scoring."""
    if hand.turn is None:
        return getattr(count_takings(hand, hand.auction.bidder)[0], goal)
    for action in hand.legal():
        total = by_the_engine(hand.after(action), goal, bidders, low, high)
        if hand.turn in bidders:
            low = max(low, total)
        else:
            high = min(high, total)
        if low >= high:
            break
    return low if hand.turn in bidders else high


def by_the_table(table, position, goal):
    """The same by compiled alpha-beta over a kernel table, which reaches deeper."""
    hands, forced, step = position.hands.copy(), np.full(7, -1), 1 + position.turned
    for index, card in enumerate(position.trick[: position.played]):
        hands[(position.leader + index * step) % table.players] |= 1 << card
        forced[index] = card
    state = hands, position.tricks.copy(), forced
    start = position.leader, 0, 0, 0, 0, 0, position.taken, 0
    return _alpha_beta(table, position, goal == "tricks", state, *start, -1, 1 << 20)


@numba.njit(_nrt=False)  # counting references to the arrays would take most of the time
def _alpha_beta(
    table, position, for_tricks, state,
    seat, played, follow, best, winner, pot, taken, ply, low, high,
):  # fmt: skip
    hands, tricks, forced = state
    bidding = position.side[seat] == 0
    if not hands[seat]:
        if for_tricks:
            return tricks[0]
        last = bidding and table.buried_go_to == TO_LAST_TRICK
        taken += position.buried * (last or table.buried_go_to == TO_BIDDERS)
        taken += table.trick_bonus * tricks[0] + table.last_trick_bonus * bidding
        tied = 0
        for won in tricks:
            if won > tricks[0]:
                return taken
            tied += won == tricks[0]
        return taken + most_tricks_share(table, tied)
    cards = 1 << forced[ply] if ply < position.played else legal_cards(table, hands[seat], follow)
    if seat == table.dummy:
        cards = 1 << position.pile[table.hand_size - tricks.sum()]
    card, named = 56, 5
    while card >= 0:
        if not cards >> card & 1:
            card -= 1
            continue
        suit = suit_to_follow(table, follow, card)
        if ply < position.played and position.follow:
            suit = position.follow
        if not played and ply >= position.played and table.wild >> card & 1 and seat != table.dummy:
            named -= 1
            cards ^= (named == 0) << card
            if not table.nameable >> named & 1:
                continue
            suit = table.suits[named]
        else:
            cards ^= 1 << card
        top, taker = (card, seat) if not played or beats(table, card, best) else (best, winner)
        worth, side = pot + table.worth[card], position.side[taker]
        ends = played + 1 == table.players
        goes_on = 1 - ends
        hands[seat] ^= 1 << card
        tricks[side] += ends
        total = _alpha_beta(
            table, position, for_tricks, state,
            taker if ends else (seat + 1 + position.turned) % table.players,
            (played + 1) * goes_on, suit * goes_on, top, taker,
            worth * goes_on, taken + worth * (ends and side == 0), ply + 1, low, high,
        )  # fmt: skip
        tricks[side] -= ends
        hands[seat] ^= 1 << card
        if bidding:
            low = max(low, total)
        else:
            high = min(high, total)
        if low >= high:
            break
    return low if bidding else high
