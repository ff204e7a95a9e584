"""What a bidder notices when naming trump, burying, calling and choosing who leads."""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.spec import BIDDER_LEADS
from rookhouse.kernel.game.world import buriable, callable_cards, convert
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import above, rough_points
from rookhouse.kernel.network.kinds import BURIALS, LEADERS
from rookhouse.kernel.network.scratch import describe_choice, describe_position
from rookhouse.kernel.structs import Struct


class TrumpPosition(NamedTuple):
    """Of the rules, when a hand is judged under each trump."""

    table: Annotated[int, 12 * 2]
    hand_size: Annotated[int, 20 * 2]
    nest_size: Annotated[int, 13]


class TrumpToName(NamedTuple):
    """Of the hand under one trump. Side suits are sorted by their top cards and length."""

    style: Annotated[int, 12 * 3]
    lengths: Annotated[int, 10 * 13]
    top_trumps: Annotated[int, 2**5 * 2]
    top_trumps_by_length: Annotated[int, 2**3 * 10]
    trump_points: Annotated[int, 8 * 3 * 2]
    side_points: Annotated[int, 16 * 3]
    side_suit_1: Annotated[int, 129]
    side_suit_2: Annotated[int, 129]
    side_suit_3: Annotated[int, 129]
    side_suit_4: Annotated[int, 129]


class ContractPosition(NamedTuple):
    """Of the bidder's hand, once trump is in mind."""

    table: Annotated[int, 12 * 3 * 2]
    trump_counts: Annotated[int, 10 * 13]
    top_trumps: Annotated[int, 2**5 * 2]
    left_to_bury: Annotated[int, 7 * 3 * 2]
    side_suits: Annotated[int, 7 * 4 * 2]
    buried_and_called: Annotated[int, 9 * 7]


class LeaderToChoose(NamedTuple):
    """Of leading, or of leaving that to the left."""

    leader: Annotated[int, 2 * 3 * 7]


class CardToBuryOrCall(NamedTuple):
    """Of one card."""

    counter_size: Annotated[int, 5 * 3 * 3 * 2]
    higher: Annotated[int, 10 * 3 * 4]
    losers: Annotated[int, 7 * 7 * 2]
    suit_held: Annotated[int, 2**3 * 8 * 2]
    place_in_hand: Annotated[int, 5 * 5 * 5]
    suit_points: Annotated[int, 6 * 7 * 3]
    suit_role: Annotated[int, 2 * 2 * 3 * 4]
    rank_by_size: Annotated[int, 4 * 5 * 3]


@inner
def top_cards(suit: int, cards: int, depth: int) -> int:
    """Which of a suit's best cards are held, a bit each."""
    shift = highest(suit | 1) + 1 - depth
    return (cards & suit) >> shift if shift >= 0 else (cards & suit) << -shift


@inner
def _table_kind(spec: Struct) -> int:
    kind: int = spec.table_size * 3 + spec.sides
    return kind


@inner
def _side_suit(suit: int, cards: int, style: int) -> int:
    if not suit:
        return 128
    return (top_cards(suit, cards, 3) * 8 + min(count(cards & suit), 7)) * 2 + (style > 0)


@inner
def describe_trumps(spec: Struct, scratch: Struct, kind: int, numbered_by: int, held: int) -> None:
    """Describe a hand under each trump."""
    source = spec.tables[numbered_by]
    describe_position(
        scratch,
        kind,
        TrumpPosition(
            table=_table_kind(spec) * 2 + (spec.first_lead == BIDDER_LEADS),
            hand_size=source.hand_size * 2 + (count(held) > source.hand_size),
            nest_size=spec.nest_size,
        ),
    )
    for trump in range(spec.trump_count):
        table, style = spec.tables[trump], spec.style[trump]
        cards = convert(source, table, held)
        trumps = cards & table.trumps
        length, tops = count(trumps), top_cards(table.trumps, trumps, 5)
        # Sorted, so that the order of the suits does not matter.
        a = _side_suit(table.suits[0], cards, style)
        b = _side_suit(table.suits[1], cards, style)
        c = _side_suit(table.suits[2], cards, style)
        d = _side_suit(table.suits[3], cards, style)
        a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
        a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
        features = TrumpToName(
            style=_table_kind(spec) * 3 + style,
            lengths=min(length, 9) * 13 + min(count(table.trumps) - length, 12),
            top_trumps=tops * 2 + (style > 0),
            top_trumps_by_length=(tops >> 2) * 10 + min(length, 9),
            trump_points=(min(rough_points(spec, trump, trumps), 7) * 3 + style) * 2
            + (trumps & table.any_time != 0),
            side_points=min(rough_points(spec, trump, cards & ~trumps), 15) * 3 + style,
            side_suit_1=a,
            side_suit_2=min(b, c),
            side_suit_3=max(b, c),
            side_suit_4=d,
        )
        describe_choice(scratch, trump, features)


@inner
def describe_contract(spec: Struct, world: Struct, scratch: Struct, kind: int, also: int) -> None:
    """Describe the cards to bury or to call, or the two leaders. `also` adds cards to call."""
    trump, held = world.trump, world.held[world.bidder]
    table, style = spec.tables[trump], spec.style[trump]
    out, trumps = table.deck & ~(held | world.buried), held & table.trumps
    to_bury = spec.nest_size - count(world.buried)
    voids = masters = 0
    shortest = 99
    for index in range(4):
        suit = table.suits[index]
        masters += count((held & suit) >> highest(out & suit | 1))
        voids += (suit != 0) & (suit & held == 0)
        if held & suit and held & suit < out & suit:
            shortest = min(shortest, count(held & suit))
    partner = 0
    if world.called:
        wanted = highest(world.called)
        partner = 1 + (table.trumps >> wanted & 1) * 3
        partner += min(above(table.same_suit[wanted], wanted), 2)
    describe_position(
        scratch,
        kind,
        ContractPosition(
            table=(_table_kind(spec) * 3 + style) * 2 + (spec.first_lead == BIDDER_LEADS),
            trump_counts=min(count(trumps), 9) * 13 + min(count(out & table.trumps), 12),
            top_trumps=top_cards(table.trumps, trumps, 5) * 2 + (style > 0),
            left_to_bury=(min(to_bury, 6) * 3 + table.buried_go_to) * 2 + world.shot,
            side_suits=(min(masters, 6) * 4 + min(voids, 3)) * 2 + (style > 0),
            buried_and_called=min(rough_points(spec, trump, world.buried), 8) * 7 + partner,
        ),
    )
    if kind == LEADERS:
        describe_choice(scratch, 0, LeaderToChoose(leader=style * 7 + partner))
        describe_choice(scratch, 1, LeaderToChoose(leader=21 + style * 7 + partner))
        return

    if kind == BURIALS:
        cards = buriable(spec, world)
        # Trumps are buried only when little else is left; `also` keeps one that was.
        if count(cards & ~trumps) > to_bury:
            cards &= ~trumps | also
    else:
        cards, allowed = also, callable_cards(spec, world)
        for index in range(5):
            rest = table.suits[index] & allowed & out
            for _ in range(2):
                cards |= rest & 1 << highest(rest | 1)
                rest &= ~(1 << highest(rest | 1))
        cards |= allowed & out & table.trumps & spec.big[trump]
        if allowed & held:
            cards |= 1 << highest(allowed & held)
        cards = cards if cards else 1 << lowest(allowed)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit, size = table.same_suit[card], spec.counter_size[trump, card]
        own, rest = held & suit, out & suit
        use = 2 if suit == table.trumps else min(style, 1)
        length, higher, better = count(own), above(rest, card), above(own, card)
        losers = count(own & (1 << highest(rest | 1)) - 1)
        features = CardToBuryOrCall(
            counter_size=((size * 3 + use) * 3 + table.buried_go_to) * 2 + world.shot,
            higher=(min(higher, 9) * 3 + use) * 4 + min(better, 3),
            losers=(min(losers, 6) * 7 + min(to_bury, 6)) * 2 + (use == 0),
            suit_held=(top_cards(suit, own, 3) * 8 + min(length, 7)) * 2 + (use == 0),
            place_in_hand=(min(better, 4) * 5 + min(count(own & (1 << card) - 1), 4)) * 5 + size,
            suit_points=(
                min(rough_points(spec, trump, own), 5) * 7 + min(rough_points(spec, trump, rest), 6)
            )
            * 3
            + use,
            suit_role=(((world.called & suit != 0) * 2 + (held >> card & 1)) * 3 + use) * 4
            + (length == shortest) * 2
            + (world.buried & suit != 0),
            rank_by_size=(min(higher, 3) * 5 + size) * 3 + use,
        )
        describe_choice(scratch, card, features)
