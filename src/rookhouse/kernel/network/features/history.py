"""The finer things that a trained seat notices: each suit's exact cards, and who did what in it."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count, gather, highest
from rookhouse.kernel.game.card_tables import TRUMP_SUIT
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import allies, lacking, unseen
from rookhouse.kernel.network.scratch import extend_choice, extend_position
from rookhouse.kernel.structs import Struct


class HistoryPosition(NamedTuple):
    """Of the hand so far."""

    top_trumps_held: Annotated[int, 2**7]
    bidders_trumps_played: Annotated[int, 7 * 9 * 2]
    seats_with_trumps: Annotated[int, 2**5 * 4]
    places: Annotated[int, 5 * 5 * 5]
    suit_lengths: Annotated[int, 101]
    trump_counters_out: Annotated[int, 2**7]


class SuitHistory(NamedTuple):
    """Of a legal card's suit."""

    top_cards_held: Annotated[int, 2**6 * 2]
    counters_out: Annotated[int, 2**7]
    seats_short: Annotated[int, 2**5 * 2 * 2]
    led_and_shed: Annotated[int, 8 * 2 * 8]
    bidders_cards_played: Annotated[int, 4 * 8 * 4]


@inner
def _pattern(cards: int, live: int, depth: int) -> int:
    """Which of a suit's best live cards are in a set, a bit each."""
    return gather(cards, live) << depth >> count(live)


@inner
def _going_left(spec: Struct, seats: int, seat: int) -> int:
    """A set of other seats, a bit each from this seat's left."""
    around: int = (seats | seats << spec.players) >> seat + 1 & spec.everyone >> 1
    return around


@inner
def _who(world: Struct, seats: int, friends: int, foes: int) -> int:
    who: int = (seats >> world.bidder & 1) * 4 + (seats & friends != 0) * 2 + (seats & foes != 0)
    return who


@inner
def add_history_features(spec: Struct, world: Struct, scratch: Struct) -> None:
    """Add to the features of the cards that are in the scratch."""
    seat, table, follow = world.turn, spec.tables[world.trump], world.follow
    mine, out, bidders_cards = world.held[seat], unseen(spec, world), world.bidders_cards
    role, friends, foes = allies(spec, world, seat, out)
    trumps_out, live_trumps = out & table.trumps, (mine | out) & table.trumps
    armed = spec.everyone & ~lacking(spec, world, table.trumps, out)
    shape = 0
    for index in range(4):
        shape += (0, 1, 5, 25)[min(count(mine & table.suits[index]), 3)]
    to_bidder = world.bidder - seat + spec.players * (world.bidder < seat)
    to_winner = highest(_going_left(spec, 1 << world.winner, seat) | 1) * (follow != 0)
    position = HistoryPosition(
        top_trumps_held=_pattern(mine, live_trumps, 7),
        bidders_trumps_played=(
            min(count(bidders_cards & table.trumps), 6) * 9 + min(count(trumps_out), 8)
        )
        * 2
        + (role == 0),
        seats_with_trumps=_going_left(spec, armed, seat) * 4
        + (_who(world, world.short[TRUMP_SUIT], friends, foes) & 3),
        places=(min(world.in_trick, 4) * 5 + min(to_bidder, 4)) * 5 + to_winner,
        suit_lengths=shape,
        trump_counters_out=_pattern(spec.big[world.trump] & out, live_trumps, 7),
    )
    extend_position(scratch, position)

    first = scratch.choice_slots
    for choice in range(scratch.choices):
        index = table.suit_of[scratch.moves[choice]]
        suit, is_trump = table.suits[index], int(index == TRUMP_SUIT)
        own, rest, void = mine & suit, out & suit, lacking(spec, world, suit, out)
        features = SuitHistory(
            top_cards_held=_pattern(own, own | rest, 6) * 2 + is_trump,
            counters_out=_pattern(rest & table.counters, own | rest, 7),
            seats_short=(_going_left(spec, void | world.short[index], seat) * 2 + is_trump) * 2
            + (suit != follow and follow != 0),
            led_and_shed=(_who(world, world.led[index], friends, foes) * 2 + is_trump) * 8
            + _who(world, world.shed[index], friends, foes),
            bidders_cards_played=(min(count(bidders_cards & suit), 3) * 8 + min(count(rest), 7)) * 4
            + (void >> world.bidder & 1) * 2
            + is_trump,
        )
        extend_choice(scratch, choice, first, features)
