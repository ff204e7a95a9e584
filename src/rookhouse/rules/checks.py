"""Refuses options that cannot work together, with the arithmetic and a way out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rookhouse.cards import RANKS, ROOK, SUITS, card_of
from rookhouse.errors import RulesError
from rookhouse.text import counted, listed, quoted

if TYPE_CHECKING:
    from rookhouse.rules.schema import Rules

MOST_BIDS = 400


def check(rules: Rules) -> None:
    """Raise `RulesError` for the first thing that cannot work. Each check relies on the last."""
    for part in (_table, _deck, _deal, _steps, _bids, _ending):
        part(rules)


def _table(rules: Rules) -> None:
    players, teams = rules.players, rules.teams
    if rules.sides == "teams" and (players % teams or players == teams):
        way_out = 'make sides "called" or "alone"' if players % 2 else "make teams 2"
        raise RulesError(f"{players} players do not make {teams} equal teams: {way_out}", "sides")
    if rules.sides == "called" and rules.called_cards > players - 2:
        raise RulesError(
            f"With {players} players, calling {rules.called_cards} cards could leave nobody to "
            "defend: make called_cards 1",
            "called_cards",
        )


def _deck(rules: Rules) -> None:
    ranks = RANKS[rules.deck]
    printed = {card_of(suit, rank) for suit in SUITS[rules.deck] for rank in ranks} | {ROOK}
    standing = [extra.card for extra in rules.standing_trumps]
    for option, items in (
        ("ranks", rules.ranks),
        ("standing_trumps", standing),
        ("steps", rules.steps),
        ("no_trump", rules.no_trump),
    ):
        if twice := [item for item in items if items.count(item) > 1]:
            raise RulesError(f"{option} lists {quoted(twice[0])} twice: take one out", option)
    if len(rules.ranks) < 2:
        raise RulesError("The deck needs at least 2 ranks", "ranks")
    for rank in rules.ranks:
        if rank not in ranks:
            raise RulesError(
                f"The {rules.deck} deck has no rank {quoted(rank)}: its ranks are {listed(ranks)}",
                "ranks",
            )
    for extra in rules.standing_trumps:
        if extra.card not in printed:
            raise RulesError(
                f"The {rules.deck} deck has no card {quoted(extra.card)}: write it like "
                f"{card_of(SUITS[rules.deck][0], ranks[0])} or ROOK",
                "standing_trumps",
            )
        if isinstance(extra.rank, float) and extra.rank % 1 != 0.5:
            raise RulesError(
                f"{extra.card} must rank between two trumps, and {extra.rank:g} does not: write "
                f'{int(extra.rank) + 0.5}, "top" or "bottom"',
                "standing_trumps",
            )
    for key in rules.counters:
        if key in standing:
            raise RulesError(
                f"{key} is a standing trump: give its worth in standing_trumps, not in counters",
                "counters",
            )
        if key not in rules.ranks and key not in rules.cards:
            raise RulesError(
                f"counters gives a worth to {quoted(key)}, which is not in the deck: add it to "
                f"{'standing_trumps' if key in printed else 'ranks'}, or take it out of counters"
                if key in printed or key in ranks
                else f"counters gives a worth to {quoted(key)}, which the {rules.deck} deck does "
                f"not have: its ranks are {listed(ranks)}",
                "counters",
            )


def _deal(rules: Rules) -> None:
    cards, players, hand, nest = len(rules.cards), rules.players, rules.hand_size, rules.nest_size
    if players * hand + nest != cards:
        raise RulesError(
            f"{cards} cards do not deal into {players} hands of {hand} and a nest of {nest}: "
            + _working_deal(cards, players, hand, nest),
            "nest_size",
        )
    if rules.face_up > nest:
        raise RulesError(
            f"A nest of {nest} cannot have {counted(rules.face_up, 'card')} face up: "
            f"make face_up {nest}" + " or less" * bool(nest),
            "face_up",
        )
    if rules.redeal != "never" and len(rules.saving_cards) < players:
        raise RulesError(
            f"Every deal would be dealt again, since {players} hands each need one of only "
            f'{counted(len(rules.saving_cards), "card")}: make redeal "never"',
            "redeal",
        )


def _working_deal(cards: int, players: int, hand: int, nest: int) -> str:
    deals = [(h, cards - players * h) for h in range(2, 20) if 0 <= cards - players * h <= 12]
    if not deals:
        return "add more ranks"
    new_hand, new_nest = min(deals, key=lambda deal: (deal[0] != hand, abs(deal[1] - nest)))
    if new_hand == hand:
        return f"make the nest {new_nest}"
    return f"make the hands {new_hand}" + f" and the nest {new_nest}" * (new_nest != nest)


def _steps(rules: Rules) -> None:
    for step in ("nest", "bury", "trump") if rules.nest_size else ("trump",):
        if step not in rules.steps:
            raise RulesError(f'The bidder\'s steps leave out "{step}": add it to steps', "steps")
    steps = rules.steps
    if rules.nest_size > rules.hand_size and steps.index("bury") < steps.index("nest"):
        raise RulesError(
            f"A hand of {rules.hand_size} cannot bury {rules.nest_size} cards before taking the "
            'nest: put "nest" before "bury" in steps',
            "steps",
        )


def _bids(rules: Rules) -> None:
    total, step, lowest = rules.total_points, rules.bid_step, rules.lowest_bid
    if not total:
        raise RulesError("A hand has no points to bid for: add counters or a bonus", "counters")
    if step > total:
        raise RulesError(
            f"Bids cannot go up by {step} when a hand has {total} points: make bid_step 1",
            "bid_step",
        )
    for option, bid in (("lowest_bid", lowest), ("highest_bid", rules.highest_bid)):
        if bid == "all":
            continue
        if bid > total:
            raise RulesError(
                f"A bid of {bid} could never be made, since a hand has {total} points: "
                f"make {option} {total - total % step} or less",
                option,
            )
        if bid % step:
            raise RulesError(
                f"Bids are multiples of {step}, and {bid} is not: "
                f"make {option} {max(step, bid - bid % step)}",
                option,
            )
    if not rules.bids:
        raise RulesError(
            f"The lowest bid, {lowest}, is above the highest, {rules.highest_bid}: "
            f"make lowest_bid {rules.highest_bid} or less",
            "lowest_bid",
        )
    if len(rules.bids) > MOST_BIDS:
        raise RulesError(
            f"From {lowest} to {rules.bids[-1]} by {step} is {len(rules.bids)} bids, and the "
            f"limit is {MOST_BIDS}: raise bid_step or lowest_bid",
            "bid_step",
        )


def _ending(rules: Rules) -> None:
    """A bid that can be made, and scores, lets one side reach any target."""
    worths = sorted(rules.ranking().worth.values())
    given_away = sum(worths[: rules.nest_size]) if rules.buried_go_to == "defenders" else 0
    only_moon = rules.moon != "none" and rules.moon_call == "highest-bid" and len(rules.bids) == 1
    needed = rules.lowest_bid
    if only_moon:
        needed = rules.total_points if rules.moon == "all-points" else 0
    if needed > rules.total_points - given_away:
        raise RulesError(
            f"No bid could ever be made: the bidders need {needed} of {rules.total_points} "
            f"points, and the buried cards give at least {given_away} to the defenders. "
            'Make buried_go_to "last-trick"',
            "buried_go_to",
        )
    if only_moon and rules.moon_points == 0 and rules.moon_made == "points":
        can_sink = rules.moon_failed == "down-to-500" or rules.moon_penalty != 0
        hole_ends_it = rules.losing_score != "none" or rules.moon_made_in_hole == "win"
        failing_ends_it = rules.moon_failed == "lose" or (can_sink and hole_ends_it)
        # Bidders who take every trick can still bury a counter for the defenders.
        counters = sum(map(bool, worths))
        spare = counters > (rules.hand_size if rules.bury_counters == "never" else 0)
        gift = rules.moon == "all-tricks" and rules.buried_go_to == "defenders" and rules.nest_size
        if not (failing_ends_it or rules.failed_moon_defenders_score or (gift and spare)):
            raise RulesError(
                f"The game could never end: the only bid, {rules.lowest_bid}, is the moon, and "
                f"nobody scores on it, so nobody can reach {rules.target}. "
                'Make moon_points "usual"',
                "moon_points",
            )
