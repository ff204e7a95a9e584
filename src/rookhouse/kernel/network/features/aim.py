"""What a seat notices of the bid: how near it is to being made or set, by what that seat knows."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count
from rookhouse.kernel.game.card_tables import TO_BIDDERS, TO_LAST_TRICK, points_of
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import allies, unseen
from rookhouse.kernel.network.scratch import extend_choice, extend_position
from rookhouse.kernel.structs import Struct

#: How a hand stands. Both kinds of moon come last, so that the stages of a bid are a range.
_FOR_POINTS, _SETTLED, _EASY, _CLOSE, _TIGHT, _MOON_OF_TRICKS, _MOON_OF_POINTS = range(7)


class ContractAim(NamedTuple):
    """Of the bid, while the bidder names trump, buries and calls."""

    bid: Annotated[int, 3 + 13]


class PlayAim(NamedTuple):
    """Of the points that each side still needs."""

    needs: Annotated[int, 1 + 8 * 8 * 2]
    spare_by_cards_left: Annotated[int, 1 + 14 * 6 * 2]
    stage: Annotated[int, 7 * 6 * 2]


class CardAim(NamedTuple):
    """Of a legal card."""

    settles: Annotated[int, 2 * 3 * 2 * 2 * 3 * 2]
    risk: Annotated[int, 7 * 2 * 3 * 2 * 2 * 2]


@inner
def add_contract_aim(spec: Struct, scratch: Struct, bid: int, shot: int) -> None:
    """Add to the position."""
    height = 3 + min(int(12 * bid * spec.point), 12) if bid else 0
    extend_position(scratch, ContractAim(bid=1 + spec.moon_needs_points if shot else height))


@inner
def _steps(points: int, step: float, most: int) -> int:
    """Some points in steps of a size, rounded up."""
    return 0 if points <= 0 else min(1 + int((points - 1) * step), most)


@inner
def _taken(spec: Struct, world: Struct, seats: int) -> int:
    """The points that some seats have in their tricks, and the bonus if they have most."""
    table, points, tricks = spec.tables[world.trump], 0, 0
    for seat in range(spec.players):
        points += world.points[seat] * (seats >> seat & 1)
        tricks += world.tricks[seat] * (seats >> seat & 1)
    return points + int(table.most_tricks_bonus * (2 * tricks > table.hand_size))


@inner
def add_play_aim(spec: Struct, world: Struct, scratch: Struct) -> None:
    """Add to the features of the cards that are in the scratch."""
    seat, table, follow = world.turn, spec.tables[world.trump], world.follow
    out = unseen(spec, world)
    role, friends, _ = allies(spec, world, seat, out)
    bidding, left = int(role < 3), count(world.held[seat])
    bidders = friends | 1 << seat if bidding else world.known_bidders
    others = spec.everyone & ~bidders
    if world.called & out:
        others &= 1 << seat
    # What the bidders need to make it, and what the others need to set it.
    to_make = to_set = 0
    stage = _MOON_OF_TRICKS + spec.moon_needs_points if world.shot else _FOR_POINTS
    needs = spare = 0
    if world.bid and not world.shot:
        to_make = world.bid - _taken(spec, world, bidders)
        to_set = table.total_points - world.bid + 1 - _taken(spec, world, others)
        if role == 0 and table.buried_go_to != TO_LAST_TRICK:
            buried = points_of(table, world.buried)
            to_make -= buried * (table.buried_go_to == TO_BIDDERS)
            to_set -= buried * (table.buried_go_to != TO_BIDDERS)
        stage = _SETTLED
        if to_make > 0 and to_set > 0:
            stage = _TIGHT if 3 * to_set < to_make else _CLOSE if to_set < to_make else _EASY
            needs = _steps(to_make, 12 * spec.point, 7) * 8 + _steps(to_set, 18 * spec.point, 7)
            needs = 1 + needs * 2 + bidding
            spare = _steps(to_set, 36 * spec.point, 13) * 6 + min(left - 1 >> 1, 5)
            spare = 1 + spare * 2 + bidding
    position = PlayAim(
        needs=needs, spare_by_cards_left=spare, stage=(stage * 6 + role) * 2 + (left <= 3)
    )
    extend_position(scratch, position)

    winner = 2 if not follow else 0 if friends >> world.winner & 1 else 1
    last = world.in_trick == spec.players - 1
    takers = table.beaten_by[world.best] if follow else table.deck
    first = scratch.choice_slots
    for choice in range(scratch.choices):
        card = scratch.moves[choice]
        wins, settles = takers >> card & 1, 0
        if needs:
            pot = world.pot + table.worth[card] + table.trick_bonus
            sets = 2 if pot >= to_set else int((to_set - pot) * spec.point < 0.09)
            settles = (((pot >= to_make) * 3 + sets) * 2 + bidding) * 2 + wins
            settles = (settles * 3 + winner) * 2 + last
        size = min(spec.counter_size[world.trump, card], 2)
        top = out & table.same_suit[card] < 1 << card
        features = CardAim(
            settles=settles,
            risk=((((stage * 2 + bidding) * 3 + size) * 2 + (wins & top)) * 2 + (follow != 0)) * 2
            + (table.trumps >> card & 1),
        )
        extend_choice(scratch, choice, first, features)
