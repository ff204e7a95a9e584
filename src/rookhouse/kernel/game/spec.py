"""All that a playout needs of the rules, as one record."""

from functools import lru_cache
from math import ceil

import numpy as np

from rookhouse.cards import ROOK, Card
from rookhouse.kernel.game.card_tables import MOST_CARDS, MOST_SEATS, TABLE, mask_of, tables_for
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules import TRUMP as TRUMP_CARDS
from rookhouse.rules import Rules

MOST_TRUMPS = 10
#: The steps of a hand after the auction.
TRUMP, BURY, CALL, LEAD, PLAY, NEST, OVER = range(7)
TEAMS, CALLED, ALONE = range(3)
NO_HOLD, HOLD_A_TURN, HOLD_FOR_PARTNER = range(3)
BIDDER_LEADS, LEFT_LEADS, DEALERS_LEFT_LEADS = range(3)

SPEC = struct_type(
    tables=(TABLE, MOST_TRUMPS),
    trump_count=np.int64,
    no_trump_count=np.int64,
    players=np.int64,  # these two count a dummy in
    everyone=np.int64,
    people=np.int64,  # and these, for the auction and the score, leave it out
    all_people=np.int64,
    table_size=np.int64,  # the seats beyond three
    sides=np.int64,
    team=(np.int64, MOST_SEATS),
    nest_size=np.int64,  # of the cards that the bidder takes: 0 if the nest is untouched
    nest_is_shown=np.int64,
    steps=(np.int64, 24),
    first_lead=np.int64,
    dealer_leads=np.int64,  # in place of the dealer's left
    partner_leads=np.int64,  # in place of the bidder's left
    swap=np.int64,
    spares=np.int64,  # see `Burying`
    trumps_go_first=np.int64,
    face_up_saves_deal=np.int64,
    call_own_card=np.int64,
    moon_needs_points=np.int64,
    buries_before_nest=np.int64,
    face_up=np.int64,
    point=np.float64,  # as a share of a hand's points
    # Only for the network to notice
    third_party=np.int64,  # whether there is a third team, or a second called card
    bonus_sizes=(np.int64, 3),  # from 0 to 3: for the last trick, for most tricks, and for each
    bury_counters=np.int64,
    scores_bid=np.int64,
    partner_spared=np.int64,
    double=np.int64,
    standing_trumps=np.int64,
    standing_on_top=np.int64,
    counters_on_top=np.int64,  # the sevenths of the counters' points that are a suit's best two
    trump_before_nest=np.int64,
    call_before_nest=np.int64,
    bidder_picks_leader=np.int64,
    # The auction
    lowest_bid=np.int64,
    highest_bid=np.int64,  # that is no moon
    stride=np.int64,  # the least raise that is worth simulating
    hold=np.int64,
    team_shares_hold=np.int64,
    pass_is_final=np.int64,
    dealer_is_stuck=np.int64,
    must_open=np.int64,
    forced_bid_is_lowest=np.int64,
    first_call=np.int64,  # how many seats left of the dealer
    highest_bid_ends_auction=np.int64,
    # For each trump
    style=(np.int64, MOST_TRUMPS),  # 0 for a suit, 1 for high, 2 for low
    counter_size=(np.int64, (MOST_TRUMPS, MOST_CARDS)),  # a card's worth, from 0 to 4
    big=(np.int64, MOST_TRUMPS),  # the counters of size 2 and up
    free=(np.int64, MOST_TRUMPS),  # these four are the sets of `Burying`
    first=(np.int64, MOST_TRUMPS),
    spare=(np.int64, MOST_TRUMPS),
    barred_counters=(np.int64, MOST_TRUMPS),
    shown=(np.int64, MOST_TRUMPS),  # the cards that all see if they are buried
    honours=(np.int64, (MOST_TRUMPS, 5)),  # see `_honours`
    saving=(np.int64, MOST_TRUMPS),  # a deal stands only if each hand has one of these
)


@lru_cache(maxsize=1024)
def spec_for(rules: Rules) -> Struct:
    """The struct for these rules. It is shared: never write to it."""
    spec = np.zeros(1, SPEC)[0]
    tables, steps = tables_for(rules), _steps(rules)
    spec.tables[: len(tables)] = tables
    spec.trump_count, spec.players = len(tables), rules.seats
    spec.people, spec.all_people = rules.players, (1 << rules.players) - 1
    spec.table_size, spec.swap = max(0, rules.seats - 3), rules.burying().swap
    spec.no_trump_count = len(rules.no_trump)
    spec.everyone = (1 << rules.seats) - 1
    spec.sides = ("teams", "called", "alone").index(rules.sides)
    for seat in range(rules.seats):
        spec.team[seat] = sum(1 << other for other in rules.team(seat))
    spec.nest_size, spec.nest_is_shown = rules.bury_size, rules.nest_use == "shown"
    spec.steps[: len(steps)] = steps
    leaders = {"bidders-left": LEFT_LEADS, "dealers-left": DEALERS_LEFT_LEADS}
    leaders["dealer"], spec.dealer_leads = DEALERS_LEFT_LEADS, rules.first_lead == "dealer"
    spec.spares, spec.face_up_saves_deal = rules.burying().spares, rules.face_up_saves_deal
    spec.trumps_go_first = rules.burying().forced == "trumps-first"
    spec.first_lead = leaders.get(rules.first_lead, BIDDER_LEADS)
    spec.partner_leads = rules.lead_given_to == "partner"
    spec.call_own_card = rules.call_own_card
    spec.moon_needs_points = rules.moon == "all-points"
    spec.buries_before_nest = BURY in steps[: steps.index(NEST)]
    spec.face_up, spec.point = rules.face_up, 1 / rules.total_points
    _fill_traits(spec, rules)
    _fill_auction(spec, rules)
    for index in range(len(tables)):
        _fill_trump(spec, rules, index)
    return spec


def _fill_traits(spec: Struct, rules: Rules) -> None:
    steps, called = rules.bidder_steps, rules.sides == "called"
    spec.third_party = (
        rules.called_cards == 2 if called else rules.sides == "teams" and rules.teams == 3
    )
    bonuses = rules.last_trick_bonus, rules.most_tricks_bonus, rules.trick_bonus * rules.hand_size
    spec.bonus_sizes = [min(3, ceil(12 * bonus / rules.total_points)) for bonus in bonuses]
    spec.bury_counters = ("freely", "never", "face-up").index(rules.bury_counters)
    spec.scores_bid, spec.double = rules.made_bid_scores == "bid", rules.double_for_all_points
    spec.partner_spared = called and rules.set_costs == "bidder-only"
    ranking, standing = rules.ranking(rules.trumps[0]), {t.card for t in rules.standing_trumps}
    spec.standing_trumps = len(standing)
    spec.standing_on_top = ranking.suits[TRUMP_CARDS][0] in standing
    on_top = ranking.points([card for run in ranking.suits.values() for card in run[:2]])
    spec.counters_on_top = round(7 * on_top / max(1, rules.counter_points))
    early = steps[: steps.index("nest")]
    spec.trump_before_nest, spec.call_before_nest = "trump" in early, "call" in early
    spec.bidder_picks_leader = "lead" in steps


def _fill_auction(spec: Struct, rules: Rules) -> None:
    by_bid = rules.top_bid_is_moon
    spec.lowest_bid = rules.lowest_bid
    spec.highest_bid = rules.bids[-1] - by_bid * rules.bid_step
    spec.stride = rules.bid_step * max(1, rules.total_points // 40 // rules.bid_step)
    spec.hold = ("never", "until-next-turn", "until-partner-passes").index(rules.hold)
    spec.team_shares_hold = rules.hold_limit == "each-team"
    spec.pass_is_final, spec.must_open = rules.pass_is_final, rules.must_open
    spec.dealer_is_stuck = rules.all_pass == "dealer-stuck"
    spec.forced_bid_is_lowest = rules.forced_bid == "lowest"
    spec.first_call = rules.first_call != "dealer"
    spec.highest_bid_ends_auction = rules.highest_bid_ends_auction and not by_bid


def _honours(rules: Rules) -> list[list[Card]]:
    """The best card of each suit, the second best, the third, the Rook, and the best two in low."""

    def runs(trump: str | None) -> list[tuple[Card, ...]]:
        return [run for suit, run in rules.ranking(trump).suits.items() if suit != TRUMP_CARDS]

    best = [[card for run in runs(None) for card in run[place : place + 1]] for place in range(3)]
    low = [card for run in runs("low") for card in run[:2]] if rules.low_trump else []
    return [*best, [ROOK] * (ROOK in rules.cards), low]


def _steps(rules: Rules) -> list[int]:
    """The bidder's steps. A bidder has a trump in mind before burying or calling."""
    kinds = {"trump": TRUMP, "bury": BURY, "call": CALL, "lead": LEAD, "nest": NEST}
    steps: list[int] = []
    named = in_mind = False
    for step in (kinds[name] for name in rules.bidder_steps if name in kinds):
        if step == NEST:
            in_mind = named
        elif not in_mind:
            steps.append(TRUMP)
            in_mind = True
        named |= step == TRUMP
        if step != TRUMP:
            steps.append(step)
    return [*steps, PLAY, OVER]


def _fill_trump(spec: Struct, rules: Rules, index: int) -> None:
    trump, table = rules.trumps[index], spec.tables[index]
    before, after = rules.ranking().worth, rules.ranking(trump).worth
    limits = rules.burying_for(trump)
    for name, cards in (
        ("free", limits.free),
        ("first", limits.first),
        ("spare", limits.spare),
        ("barred_counters", limits.counters),
    ):
        spec[name][index] = mask_of(rules, table, cards)
    counters = [worth for worth in after.values() if worth]
    spec.style[index] = {"high": 1, "low": 2}.get(trump, 0)
    for place, card in enumerate(rules.cards):
        bit = int(table.bit_of[place])
        if after[card]:
            size = round(1.9 * after[card] * len(counters) / sum(counters))
            spec.counter_size[index, bit] = max(1, min(4, size))
            spec.big[index] |= (size >= 2) << bit
        counts = before[card] + after[card] > 0
        spec.shown[index] |= (rules.bury_counters == "face-up" and counts) << bit
        spec.saving[index] |= (not rules.is_misdeal([card])) << bit
    spec.honours[index] = [mask_of(rules, table, cards) for cards in _honours(rules)]
    if rules.show_buried_trumps:
        spec.shown[index] |= table.trumps
