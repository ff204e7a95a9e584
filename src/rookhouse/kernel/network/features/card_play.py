"""What a seat notices when it plays a card: only its own hand and what all have seen."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.card_tables import TO_LAST_TRICK
from rookhouse.kernel.game.spec import ALONE
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.kinds import FOLLOWS, LEADS
from rookhouse.kernel.network.scratch import describe_choice, describe_position, extend_choice
from rookhouse.kernel.structs import Struct


class PlayPosition(NamedTuple):
    """Of the hand and the trick so far."""

    role: Annotated[int, 6 * 2 * 3]
    cards_left: Annotated[int, 15 * 6]
    seats_to_come: Annotated[int, 6 * 3 * 5]
    trump_counts: Annotated[int, 9 * 10]
    trump_control: Annotated[int, 5 * 6 * 3]
    bidders_place: Annotated[int, 6 * 2 * 4]
    last_trick: Annotated[int, 14 * 5]
    trick_bonuses: Annotated[int, 2 * 40]
    side_suits: Annotated[int, 5 * 6 * 3]
    points_out: Annotated[int, 12 * 2 * 4]
    trick_winner: Annotated[int, 3 * 4 * 3 * 3]
    pot: Annotated[int, 8 * 3 * 4]
    led_suit_out: Annotated[int, 10 * 4 * 3]
    led_suit_points: Annotated[int, 7 * 3 * 3]


class SuitToPlay(NamedTuple):
    """Of a legal card's suit."""

    lengths: Annotated[int, 6 * 10 * 2]
    top_two: Annotated[int, 5 * 5 * 4]
    voids: Annotated[int, 2 * 2 * 4 * 8]
    points: Annotated[int, 7 * 4 * 4]


class CardToPlay(NamedTuple):
    """Of a legal card."""

    wins: Annotated[int, 4 * 2 * 3 * 3]
    counter_size: Annotated[int, 5 * 4 * 2 * 3]
    higher_out: Annotated[int, 8 * 4 * 4]
    lower_out: Annotated[int, 7 * 4 * 4]
    place_in_hand: Annotated[int, 4 * 5 * 4]
    called_card: Annotated[int, 5 * 2 * 10]
    rank_by_role: Annotated[int, 3 * 2 * 6 * 3]
    alternatives: Annotated[int, 3 * 2 * 16]


@inner
def above(cards: int, card: int) -> int:
    """How many of a suit's cards beat one of them."""
    return count(cards >> card >> 1)


@inner
def rough_points(spec: Struct, trump: int, cards: int) -> int:
    """Roughly what a set counts, in small counters."""
    return count(cards & spec.tables[trump].counters) + count(cards & spec.big[trump])


@inner
def unseen(spec: Struct, world: Struct) -> int:
    """The cards that the seat to move has not seen."""
    seat, trump = world.turn, world.trump
    buried = world.buried if seat == world.bidder else world.buried & spec.shown[trump]
    cards: int = spec.tables[trump].deck & ~(world.held[seat] | world.played | buried)
    return cards


@inner
def allies(spec: Struct, world: Struct, seat: int, out: int) -> tuple[int, int, int]:
    """The seat's role, and the others that it knows to be with it and against it."""
    me, bidders, others = 1 << seat, world.known_bidders, spec.everyone & ~(1 << seat)
    secret = world.called & out
    if bidders & me or world.held[seat] & world.called:
        role = 0 if seat == world.bidder else 1 if bidders & me else 2
        return role, bidders & others, 0 if secret else others & ~bidders
    if world.called:
        return (4, 0, bidders) if secret else (3, others & ~bidders, bidders)
    if spec.sides == ALONE:
        return 5, 0, bidders
    return 3, spec.team[seat] & others, others & ~spec.team[seat]


@inner
def lacking(spec: Struct, world: Struct, suit: int, out: int) -> int:
    """The seats that can have none of a suit."""
    index = spec.tables[world.trump].suit_of[highest(suit | 1)]
    seats: int = world.out_of[index] | spec.everyone * (suit & out == 0)
    return seats


@inner
def _most_tricks_standing(spec: Struct, world: Struct, ours: int, theirs: int) -> int:
    """How the bonus for most tricks stands: 0 if it is not in play."""
    table = spec.tables[world.trump]
    if not table.most_tricks_bonus:
        return 0
    we_need = they_need = table.hand_size // 2 + 1
    for seat in range(spec.players):
        we_need -= world.tricks[seat] * (ours >> seat & 1)
        they_need -= world.tricks[seat] * (theirs >> seat & 1)
    return 0 if we_need <= 0 or they_need <= 0 else min(we_need, 5) * 6 + min(they_need, 5)


@inner
def describe_cards(spec: Struct, world: Struct, scratch: Struct, legal: int) -> None:
    """Describe each legal card of the seat to move."""
    trump, seat, players = world.trump, world.turn, spec.players
    table, mine, follow = spec.tables[trump], world.held[seat], world.follow
    out = unseen(spec, world)
    role, friends, foes = allies(spec, world, seat, out)
    unknown = spec.everyone & ~(friends | foes | 1 << seat)
    to_come = ((1 << players - 1 - world.in_trick) - 1) << seat + 1
    to_come = (to_come | to_come >> players) & spec.everyone
    if table.dummy > 0 and world.dealer == 1:  # Play goes the other way round.
        to_come = ((1 << (seat + 2) % 3) * (world.in_trick < 2)) | to_come * (world.in_trick == 0)
    threats, helpers = to_come & ~friends, to_come & friends

    my_trumps, trumps_out = mine & table.trumps, out & table.trumps
    armed = spec.everyone & ~lacking(spec, world, table.trumps, out)
    arms = min(count(armed & (foes | unknown)), 2) * 2 + (armed & friends != 0)
    top_trump = min(above(trumps_out, highest(my_trumps)), 3) if my_trumps else 4
    masters = voids = 0
    for index in range(4):
        suit = table.suits[index]
        masters += count((mine & suit) >> highest(out & suit | 1))
        voids += (suit & out != 0) & (suit & mine == 0)
    left, losers = count(mine), count(mine & ~table.trumps) - masters
    last_trick = 0
    if table.buried_go_to == TO_LAST_TRICK and spec.nest_size:
        last_trick = (
            2 + min(rough_points(spec, trump, world.buried) + 1 >> 1, 4) if role == 0 else 1
        )
    last_trick += 7 * (table.last_trick_bonus > 0)

    winner = pot = over_best = how = 0
    if follow:
        winner = 0 if friends >> world.winner & 1 else 1 if foes >> world.winner & 1 else 2
        pot = min(world.pot_size, 7)
        over_best = min(above(out & table.same_suit[world.best], world.best), 3)
        how = 0 if follow == table.trumps else 1 if follow >> world.best & 1 else 2
    danger = 0 if not threats else 1 if threats & foes else 2
    bidder_at = (to_come >> world.bidder & 1) + (follow != 0 and world.winner == world.bidder) * 2
    to_bidder = world.bidder - seat + players * (world.bidder < seat)
    called = (world.called & out != 0) + (world.called & (out | mine) & follow != 0) * 2
    void = lacking(spec, world, follow, out) & armed if follow != table.trumps else 0
    ruffs = (void & threats != 0) * 2 + (void & helpers != 0)
    describe_position(
        scratch,
        FOLLOWS if follow else LEADS,
        PlayPosition(
            role=(role * 2 + world.shot) * 3 + min(spec.style[trump], 1) * (1 + (trumps_out != 0)),
            cards_left=min(left, 14) * 6 + role,
            seats_to_come=(count(to_come & foes) * 3 + min(count(helpers), 2)) * 5
            + min(count(to_come & unknown), 4),
            trump_counts=min(count(my_trumps), 8) * 10 + min(count(trumps_out), 9),
            trump_control=(top_trump * 6 + arms) * 3 + min(role, 2),
            bidders_place=(to_bidder * 2 + (armed >> world.bidder & 1)) * 4 + bidder_at,
            last_trick=last_trick * 5 + min(left - 1, 4),
            trick_bonuses=_most_tricks_standing(spec, world, friends | 1 << seat, foes)
            + 40 * (table.trick_bonus > 0),
            side_suits=(min(masters, 4) * 6 + min(losers, 5)) * 3 + min(voids, 2),
            points_out=(min(rough_points(spec, trump, out) >> 1, 11) * 2 + world.shot) * 4
            + spec.table_size,
            trick_winner=((winner * 4 + over_best) * 3 + how) * 3 + danger,
            pot=(pot * 3 + winner) * 4 + called,
            led_suit_out=(min(count(out & follow), 9) * 4 + ruffs) * 3 + danger,
            led_suit_points=(min(rough_points(spec, trump, out & follow), 6) * 3 + danger) * 3
            + how,
        ),
    )

    takers = table.beaten_by[world.best] if follow else table.deck
    while legal:
        suit = table.same_suit[lowest(legal)]
        cards, own, rest = legal & suit, mine & suit, out & suit
        legal &= ~suit
        is_trump = int(suit == table.trumps)
        use = is_trump + 2 * (suit != follow and follow != 0)
        first = highest(own)
        second = min(above(rest, highest(own ^ 1 << first)), 3) if own ^ 1 << first else 4
        void = lacking(spec, world, suit, out)
        ruffers = void & armed
        suit_features = SuitToPlay(
            lengths=((min(count(own), 6) - 1) * 10 + min(count(rest), 9)) * 2 + is_trump,
            top_two=(min(above(rest, first), 4) * 5 + second) * 4 + use,
            voids=(
                ((ruffers & ~friends & ~(1 << seat) != 0) * 2 + (ruffers & friends != 0)) * 4 + use
            )
            * 8
            + (void & friends != 0) * 4
            + min(count(void & (foes | unknown)), 3),
            points=(
                min(rough_points(spec, trump, rest), 6) * 4 + min(rough_points(spec, trump, own), 3)
            )
            * 4
            + use,
        )
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            wins, size, under = takers >> card & 1, spec.counter_size[trump, card], (1 << card) - 1
            higher = above(rest, card)
            wanted = world.called & suit
            call = 1 if wanted >> card & 1 else 2 if wanted & own else 0
            call = 3 + (wanted & rest > under) if wanted & rest and not call else call
            touching = own >> card > 1 and higher == above(rest, card + 1 + lowest(own >> card + 1))
            card_features = CardToPlay(
                wins=((use * 2 + wins) * 3 + winner) * 3 + danger,
                counter_size=((size * 4 + use) * 2 + wins) * 3 + winner,
                higher_out=(min(higher, 7) * 4 + use) * 4 + wins * 2 + (size > 0),
                lower_out=(min(count(rest & under), 6) * 4 + use) * 4
                + min(rough_points(spec, trump, rest & under) + 1 >> 1, 3),
                place_in_hand=(min(above(own, card), 3) * 5 + min(count(own & under), 4)) * 4 + use,
                called_card=(call * 2 + is_trump) * 10 + size * 2 + (higher == 0),
                rank_by_role=((min(higher, 2) * 2 + is_trump) * 6 + role) * 3
                + wins
                + (wins and size > 0),
                alternatives=(min(count(own & under & takers), 2) * 2 + touching) * 16
                + (table.any_time >> card & 1) * 8
                + use * 2
                + wins,
            )
            describe_choice(scratch, card, suit_features)
            extend_choice(scratch, scratch.choices - 1, len(suit_features), card_features)
