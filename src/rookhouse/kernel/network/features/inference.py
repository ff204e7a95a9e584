"""What a seat notices in another's calls and cards, to infer who holds each unseen card."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.auction import LEVELS, shown_by
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import above
from rookhouse.kernel.network.features.contract import top_cards
from rookhouse.kernel.network.features.rules import add_rules_of_deal, add_rules_of_play
from rookhouse.kernel.network.kinds import BID_INFERENCE, PLAY_INFERENCE
from rookhouse.kernel.network.scratch import describe_choice, describe_position
from rookhouse.kernel.structs import Struct


class BidsSeen(NamedTuple):
    """Of one seat's auction, and the contract."""

    role: Annotated[int, 4 * 3 * 2 * 2]
    standing: Annotated[int, 1 + 5 * LEVELS]
    route: Annotated[int, 1 + 4 * 4 * 8]
    winning_bid: Annotated[int, 4 * LEVELS]
    called_card: Annotated[int, 11 * 2 * 3]
    own_trumps: Annotated[int, 10 * 2 * 4]
    trumps_shown: Annotated[int, 10 * 13]
    price_share: Annotated[int, 3 * 21]
    under_winning_bid: Annotated[int, 3 * 2 * 10]
    winning_share: Annotated[int, 2 * 22]


class UnseenAfterBids(NamedTuple):
    """Of an unseen card, which that seat may hold."""

    rank: Annotated[int, 4 * 2 * 15]
    suit_shown: Annotated[int, 4 * 6 * 5]
    tops_shown: Annotated[int, 4 * 2**4 * 2]
    near_called_card: Annotated[int, 4 * 4 * 8]
    suit_unseen: Annotated[int, 4 * 14 * 2]
    own_length: Annotated[int, 4 * 8 * 4]
    higher_unseen: Annotated[int, 4 * 6 * 5]


class CardSeen(NamedTuple):
    """Of a card that a seat played, and the trick that it went to."""

    role: Annotated[int, 6 * 4 * 3]
    tricks_left: Annotated[int, 6 * 14]
    counter_size: Annotated[int, 6 * 5 * 2 * 2]
    higher_live: Annotated[int, 6 * 12]
    pot: Annotated[int, 4 * 8 * 4]
    trumps_live: Annotated[int, 10 * 6 * 2]
    trick_winner: Annotated[int, 6 * 4 * 4]
    seats_to_come: Annotated[int, 4 * 4 * 4 * 2]
    suit_played_later: Annotated[int, 6 * 5 * 4]
    age: Annotated[int, 6 * 12]


class UnseenAfterCard(NamedTuple):
    """Of an unseen card, which that seat may hold."""

    counter_size: Annotated[int, 4 * 6 * 5]
    higher_live: Annotated[int, 4 * 2 * 12]
    gap: Annotated[int, 48 + 2 * 14]
    suit_played_later: Annotated[int, 4 * 5 * 4]
    special_card: Annotated[int, 2 * 2 * 6 * 4]
    suit_unseen: Annotated[int, 4 * 14 * 2]
    would_win: Annotated[int, 4 * 2 * 4 * 2 * 2]


@inner
def _role(inference: Struct, seat: int) -> int:
    """The bidder, its partner, a defender, or one who may yet turn out to be either."""
    world = inference.world
    if world.bidders >> seat & 1:
        return int(seat != world.bidder)
    return 2 + int(world.called & inference.unseen != 0)


@inner
def describe_bids_seen(
    spec: Struct, scratch: Struct, seen: Struct, inference: Struct, seat: int
) -> None:
    table, style, auction = spec.tables[seen.trump], spec.style[seen.trump], seen.auction
    role, known, mine = _role(inference, seat), seen.held[seat], seen.held[seen.seat]
    bids, wanted = int(role == 0), highest(seen.called | 1)
    stands, came = shown_by(auction, seat)
    how, price = 2 if bids else min(auction.bids[seat], 1), auction.price[seat]
    tricks, call = seen.play_count // spec.players, 0
    if seen.called:
        call = 1 + (table.trumps >> wanted & 1) * 5 + min(above(table.same_suit[wanted], wanted), 4)
    describe_position(
        scratch,
        BID_INFERENCE,
        BidsSeen(
            role=((role * 3 + style) * 2 + seen.left_leads) * 2 + (auction.held >> seat & 1),
            standing=stands,
            route=came,
            winning_bid=role * LEVELS + (LEVELS - 1 if seen.shot else auction.level[seen.bidder]),
            called_card=(call * 2 + bids) * 3 + style,
            own_trumps=(min(count(mine & table.trumps), 9) * 2 + bids) * 4
            + _role(inference, seen.seat),
            trumps_shown=min(count(known & table.trumps), 9) * 13 + min(tricks, 12),
            price_share=how * 21 + min(int(20 * price * spec.point), 20),
            under_winning_bid=(how * 2 + (role == 1)) * 10
            + max(0, min(int(30 * (auction.bid - price) * spec.point + 1), 9)),
            winning_share=bids * 22
            + (21 if seen.shot else min(int(20 * auction.bid * spec.point), 20)),
        ),
    )
    add_rules_of_deal(spec, scratch)
    cards = inference.unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit = table.same_suit[card]
        use, rank, rest = (
            (suit == table.trumps) + 2 * bids,
            above(suit, card),
            inference.unseen & suit,
        )
        near = 0 if not seen.called & suit else 1 if card == wanted else 2 + (card < wanted)
        features = UnseenAfterBids(
            rank=(use * 2 + (style > 0)) * 15 + min(rank, 14),
            suit_shown=(use * 6 + min(count(known & suit), 5)) * 5
            + spec.counter_size[seen.trump, card],
            tops_shown=(use * 16 + top_cards(suit, known, 4)) * 2 + (style > 0),
            near_called_card=(near * 4 + use) * 8 + min(rank, 7),
            suit_unseen=(use * 14 + min(count(rest), 13)) * 2
            + (seen.may_be_kept >> card & 1) * bids,
            own_length=(use * 8 + min(count(mine & suit), 7)) * 4
            + (seen.face_up & suit != 0) * 2
            + (table.any_time >> card & 1),
            higher_unseen=(use * 6 + min(above(rest, card), 5)) * 5 + min(tricks >> 1, 4),
        )
        describe_choice(scratch, card, features)


@inner
def describe_card_seen(
    spec: Struct, scratch: Struct, seen: Struct, inference: Struct, played: int
) -> None:
    """For the seat to move, just before it plays."""
    world, table = inference.world, spec.tables[seen.trump]
    seat, follow, own_suit = world.turn, world.follow, table.same_suit[played]
    live, later = table.deck & ~world.played, world.held[seat] & ~(1 << played)
    role, counter_size = _role(inference, seat), spec.counter_size[seen.trump]
    # A lead, a follow, or neither; of a trump or of a side card.
    how = 2 * (0 if not follow else 1 if follow == own_suit else 2) + (own_suit != table.trumps)
    takers = table.beaten_by[world.best] if follow else table.deck
    winner = pot = over_best = 0
    if follow:
        winner, pot = _role(inference, world.winner), min(world.pot_size, 7)
        over_best = min(above(live & table.same_suit[world.best], world.best), 3)
    together = 0 if not follow else 3 if max(role, winner) == 3 else 1 + (role >> 1 != winner >> 1)
    to_come = ((1 << spec.players - 1 - world.in_trick) - 1) << seat + 1
    to_come = (to_come | to_come >> spec.players) & spec.everyone
    sides = (to_come & world.bidders != 0) * 2 + (to_come & ~world.bidders != 0)
    higher, done = above(live & own_suit, played), count(world.played)
    called = (world.called & live & own_suit != 0) + 2 * (world.called & live & follow != 0)
    describe_position(
        scratch,
        PLAY_INFERENCE,
        CardSeen(
            role=(how * 4 + role) * 3 + spec.style[seen.trump],
            tricks_left=how * 14 + min(table.hand_size - done // spec.players, 13),
            counter_size=((how * 5 + counter_size[played]) * 2 + (takers >> played & 1)) * 2
            + (higher == 0),
            higher_live=how * 12 + min(higher, 11),
            pot=(together * 8 + pot) * 4 + min(count(to_come), 3),
            trumps_live=(min(count(live & table.trumps), 9) * 6 + how) * 2 + (role == 0),
            trick_winner=(how * 4 + together) * 4 + over_best,
            seats_to_come=((sides * 4 + role) * 4 + winner) * 2 + (to_come >> world.bidder & 1),
            suit_played_later=(how * 5 + min(count(later & own_suit), 4)) * 4 + called,
            age=how * 12 + min((seen.play_count - done) // spec.players, 11),
        ),
    )
    add_rules_of_play(spec, scratch)
    # Following suit says little of the other suits.
    cards = inference.unseen & (
        follow | table.any_time | world.called if follow == own_suit else -1
    )
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, takes = table.same_suit[card], takers >> card & 1
        near = int(card > played) if suit == own_suit else 2 + (suit != table.trumps)
        over = above(live & suit, card)
        gap = (
            (near * 8 + min(abs(over - higher), 7)) * 3
            + min(abs(counter_size[card] - counter_size[played]), 2)
            if near < 2
            else 48 + (near - 2) * 14 + min(count(live & suit), 13)
        )
        features = UnseenAfterCard(
            counter_size=(near * 6 + how) * 5 + counter_size[card],
            higher_live=(near * 2 + takes) * 12 + min(over, 11),
            gap=gap,
            suit_played_later=(near * 5 + min(count(later & suit), 4)) * 4
            + min(above(later & suit, card), 3),
            special_card=(((world.called >> card & 1) * 2 + (table.any_time >> card & 1)) * 6 + how)
            * 4
            + role,
            suit_unseen=(near * 14 + min(count(inference.unseen & suit), 13)) * 2 + (role == 0),
            would_win=(((near * 2 + takes) * 4 + together) * 2 + (counter_size[card] > 0)) * 2
            + (over == 0),
        )
        describe_choice(scratch, card, features)
