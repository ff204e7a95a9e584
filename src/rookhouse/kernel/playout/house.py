"""All that a playout needs of the rules, as one record."""

from functools import lru_cache

import numpy as np

from rookhouse.kernel.tables import MOST_CARDS, MOST_SEATS, TABLE, Record, record_type, tables_for
from rookhouse.rules import Rules

MOST_TRUMPS = 6
#: The steps of a hand after the auction.
TRUMP, BURY, CALL, LEAD, PLAY, NEST, OVER = range(7)
TEAMS, CALLED, ALONE = range(3)
BIDDER_LEADS, LEFT_LEADS, DEALERS_LEFT_LEADS = range(3)

HOUSE = record_type(
    tables=(TABLE, MOST_TRUMPS),
    trump_count=np.int64,
    players=np.int64,
    everyone=np.int64,
    sides=np.int64,
    team=(np.int64, MOST_SEATS),
    nest_size=np.int64,
    steps=(np.int64, 24),
    first_lead=np.int64,
    call_own_card=np.int64,
    moon_needs_points=np.int64,
    buries_before_nest=np.int64,
    # For each trump
    style=(np.int64, MOST_TRUMPS),  # 0 for a suit, 1 for high, 2 for low
    heft=(np.int64, (MOST_TRUMPS, MOST_CARDS)),  # a card's worth, from 0 to 4
    big=(np.int64, MOST_TRUMPS),  # the counters of size 2 and up
    blanks=(np.int64, MOST_TRUMPS),  # the cards to bury while there are enough of them
    shown=(np.int64, MOST_TRUMPS),  # the cards that all see if they are buried
    saving=(np.int64, MOST_TRUMPS),  # a deal stands only if each hand has one of these
)


@lru_cache(maxsize=64)
def house_for(rules: Rules) -> Record:
    """The record for these rules. It is shared: never write to it."""
    house = np.zeros(1, HOUSE)[0]
    tables, steps = tables_for(rules), _steps(rules)
    house.tables[: len(tables)] = tables
    house.trump_count, house.players = len(tables), rules.players
    house.everyone = (1 << rules.players) - 1
    house.sides = ("teams", "called", "alone").index(rules.sides)
    for seat in range(rules.players):
        house.team[seat] = sum(1 << other for other in rules.team(seat))
    house.nest_size = rules.nest_size
    house.steps[: len(steps)] = steps
    leaders = {"bidders-left": LEFT_LEADS, "dealers-left": DEALERS_LEFT_LEADS}
    house.first_lead = leaders.get(rules.first_lead, BIDDER_LEADS)
    house.call_own_card = rules.call_own_card
    house.moon_needs_points = rules.moon == "all-points"
    house.buries_before_nest = BURY in steps[: steps.index(NEST)]
    for index in range(len(tables)):
        _fill_trump(house, rules, index)
    return house


def _steps(rules: Rules) -> list[int]:
    """The bidder's steps. A bidder has a trump in mind before burying or calling."""
    kinds = {"trump": TRUMP, "bury": BURY, "call": CALL, "lead": LEAD, "nest": NEST}
    steps: list[int] = []
    named = in_mind = False
    for step in (kinds[name] for name in rules.bidder_steps if name != "moon"):
        if step == NEST:
            in_mind = named
        elif not in_mind:
            steps.append(TRUMP)
            in_mind = True
        named |= step == TRUMP
        if step != TRUMP:
            steps.append(step)
    return [*steps, PLAY, OVER]


def _fill_trump(house: Record, rules: Rules, index: int) -> None:
    trump, table, steps = rules.trumps[index], house.tables[index], rules.bidder_steps
    before, after = rules.ranking().worth, rules.ranking(trump).worth
    at_burial = before if "bury" in steps[: steps.index("trump")] else after
    counters = [worth for worth in after.values() if worth]
    house.style[index] = {"high": 1, "low": 2}.get(trump, 0)
    for place, card in enumerate(rules.cards):
        bit = int(table.bit_of[place])
        if after[card]:
            size = round(1.9 * after[card] * len(counters) / sum(counters))
            house.heft[index, bit] = max(1, min(4, size))
            house.big[index] |= (size >= 2) << bit
        house.blanks[index] |= (rules.bury_counters != "never" or not at_burial[card]) << bit
        counts = before[card] + after[card] > 0
        house.shown[index] |= (rules.bury_counters == "face-up" and counts) << bit
        house.saving[index] |= (not rules.is_misdeal([card])) << bit
    if rules.show_buried_trumps:
        house.shown[index] |= table.trumps
