"""What a bidder notices when naming trump, burying, calling and choosing who leads."""

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.spec import BIDDER_LEADS
from rookhouse.kernel.game.world import buriable, callable_cards, convert
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.features.card_play import above, rough_points
from rookhouse.kernel.network.layout import BURIALS, LEADERS
from rookhouse.kernel.network.scratch import describe_choice, describe_position
from rookhouse.kernel.structs import Struct


@inner
def top_cards(suit: int, cards: int, depth: int) -> int:
    """Which of a suit's best cards are held, a bit each."""
    shift = highest(suit | 1) + 1 - depth
    return (cards & suit) >> shift if shift >= 0 else (cards & suit) << -shift


@inner
def _table_kind(spec: Struct) -> int:
    kind: int = (spec.players - 3) * 3 + spec.sides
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
        (
            _table_kind(spec) * 2 + (spec.first_lead == BIDDER_LEADS),
            source.hand_size * 2 + (count(held) > source.hand_size),
            spec.nest_size,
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
        features = (
            _table_kind(spec) * 3 + style,
            min(length, 9) * 13 + min(count(table.trumps) - length, 12),
            tops * 2 + (style > 0),
            (tops >> 2) * 10 + min(length, 9),
            (min(rough_points(spec, trump, trumps), 7) * 3 + style) * 2
            + (trumps & table.any_time != 0),
            min(rough_points(spec, trump, cards & ~trumps), 15) * 3 + style,
            a,
            min(b, c),
            max(b, c),
            d,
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
        (
            (_table_kind(spec) * 3 + style) * 2 + (spec.first_lead == BIDDER_LEADS),
            min(count(trumps), 9) * 13 + min(count(out & table.trumps), 12),
            top_cards(table.trumps, trumps, 5) * 2 + (style > 0),
            (min(to_bury, 6) * 3 + table.buried_go_to) * 2 + world.shot,
            (min(masters, 6) * 4 + min(voids, 3)) * 2 + (style > 0),
            min(rough_points(spec, trump, world.buried), 8) * 7 + partner,
        ),
    )
    if kind == LEADERS:
        describe_choice(scratch, 0, (style * 7 + partner,))
        describe_choice(scratch, 1, (21 + style * 7 + partner,))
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
        features = (
            ((size * 3 + use) * 3 + table.buried_go_to) * 2 + world.shot,
            (min(higher, 9) * 3 + use) * 4 + min(better, 3),
            (min(losers, 6) * 7 + min(to_bury, 6)) * 2 + (use == 0),
            (top_cards(suit, own, 3) * 8 + min(length, 7)) * 2 + (use == 0),
            (min(better, 4) * 5 + min(count(own & (1 << card) - 1), 4)) * 5 + size,
            (min(rough_points(spec, trump, own), 5) * 7 + min(rough_points(spec, trump, rest), 6))
            * 3
            + use,
            (((world.called & suit != 0) * 2 + (held >> card & 1)) * 3 + use) * 4
            + (length == shortest) * 2
            + (world.buried & suit != 0),
            (min(higher, 3) * 5 + size) * 3 + use,
        )
        describe_choice(scratch, card, features)
