"""What the network is told of the rules.

Options that are apart in the rules are apart here, so that rules which it has never met differ from
those that it knows in only a few features.
"""

from typing import Annotated, NamedTuple

from rookhouse.kernel.bits import count
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network.scratch import extend_position
from rookhouse.kernel.structs import Struct


class RulesOfPlay(NamedTuple):
    """Those that bear on a card."""

    sides: Annotated[int, 4 * 3 * 2]
    bonuses: Annotated[int, 4 * 4 * 4]
    buried_cards: Annotated[int, 3 * 3 * 3]
    scoring: Annotated[int, 2 * 2 * 2]


class RulesOfDeal(NamedTuple):
    """Those that bear on what a hand is worth, besides."""

    suit_length: Annotated[int, 15]
    standing_trumps: Annotated[int, 3 * 2 * 2]
    counters_on_top: Annotated[int, 8]
    nest_share: Annotated[int, 9]
    before_nest: Annotated[int, 2 * 2]
    first_lead: Annotated[int, 3 * 2]
    no_trump: Annotated[int, 3]


class RulesOfAuction(NamedTuple):
    """Those that bear on a limit, besides."""

    lowest_bid: Annotated[int, 11]
    passing: Annotated[int, 2 * 2]
    hold: Annotated[int, 3]


@inner
def add_rules_of_play(spec: Struct, scratch: Struct) -> None:
    """Add to the position."""
    sizes = spec.bonus_sizes
    features = RulesOfPlay(
        sides=(spec.table_size * 3 + spec.sides) * 2 + spec.third_party,
        bonuses=(sizes[0] * 4 + sizes[1]) * 4 + sizes[2],
        buried_cards=(spec.tables[0].buried_go_to * 3 + spec.bury_counters) * 3
        + min(spec.nest_size + 2 >> 2, 2),
        scoring=(spec.scores_bid * 2 + spec.partner_spared) * 2 + spec.double,
    )
    extend_position(scratch, features)


@inner
def add_rules_of_deal(spec: Struct, scratch: Struct) -> None:
    """Add these and the rules of play to the position."""
    add_rules_of_play(spec, scratch)
    table = spec.tables[0]
    features = RulesOfDeal(
        suit_length=min(count(table.suits[1]), 14),
        standing_trumps=(min(spec.standing_trumps, 2) * 2 + spec.standing_on_top) * 2
        + (table.any_time != 0),
        counters_on_top=spec.counters_on_top,
        nest_share=min(8 * spec.nest_size // table.hand_size, 8),
        before_nest=spec.trump_before_nest * 2 + spec.call_before_nest,
        first_lead=spec.first_lead * 2 + spec.bidder_picks_leader,
        no_trump=spec.no_trump_count,
    )
    extend_position(scratch, features)


@inner
def add_rules_of_auction(spec: Struct, scratch: Struct) -> None:
    """Add all the rules to the position."""
    add_rules_of_deal(spec, scratch)
    features = RulesOfAuction(
        lowest_bid=min(int(10 * spec.lowest_bid * spec.point), 10),
        passing=spec.dealer_is_stuck * 2 + spec.must_open,
        hold=spec.hold,
    )
    extend_position(scratch, features)
