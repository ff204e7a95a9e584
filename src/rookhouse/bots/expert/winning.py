"""What a seat is playing for: its chance of winning the game, by how hands go under its rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.bid_limits import usual_limits
from rookhouse.bots.expert.deals import Deals, Floats, Structs, measure_contracts
from rookhouse.bots.expert.model import Model
from rookhouse.bots.expert.rivals import Ints, auction_end, levels_of
from rookhouse.engine import View
from rookhouse.kernel.belief.evidence import no_evidence
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.game.stakes import EDGE, WINNING, stakes_for
from rookhouse.kernel.game.value_iteration import winning_chances
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules

_HANDS = 128
#: What a style adds to a side's limits, as a share of a hand's points, and the share of its best
#: hands on which the side shoots the moon.
Style = tuple[float, float]
#: The first is the usual.
_STYLES = ((0.0, 0.0), (-0.2, 0.0), (0.1, 0.15), (0.2, 0.7))
#: A game that is all but decided is worth no more than this many hands' swings.
_MOST_SWINGS = 40


class Outlook(NamedTuple):
    """A sample of hands, bid as usual, and the chances of winning that follow from all styles."""

    endings: Structs
    contracts: Ints
    chances: Struct


def stakes_of(view: View, model: Model) -> Struct:
    """The stakes of a view's seat. They are in points: about one for each point of a usual hand."""
    assert view.seat is not None
    outlook = outlook_for(view.rules, model)
    stakes = stakes_for(view.rules, view.scores, view.seat, view.played)
    stakes.chances = outlook.chances
    usual = measure_contracts(spec_for(view.rules), stakes, outlook.endings, outlook.contracts)
    swing = max(usual[:, EDGE].std(), 0.2 * view.rules.total_points)
    stakes.game = swing / max(
        usual[:, WINNING].std(), 1e-3 if _is_long(stakes) else 1 / _MOST_SWINGS
    )
    return stakes


def _is_long(stakes: Struct) -> bool:
    return bool(stakes.chances.offset)


@lru_cache(maxsize=1024)
def outlook_for(rules: Rules, model: Model) -> Outlook:
    """It takes a few tenths of a second, nearly all of it without the GIL."""
    players = rules.players
    deals = Deals(rules, no_evidence(rules), 0, _HANDS, 10**7, model)
    plans = new_plans(players * (1 + (rules.moon != "none")), 0)
    plans["shot"], plans["bidder"] = np.divmod(range(len(plans)), players)
    endings, limits = deals.play(plans).ravel(), usual_limits(deals)

    # Each hand counts twice, with the leading and the trailing side changing places.
    hands, sides = np.arange(len(deals)), len(rules.score_columns)
    pairs = np.stack([hands, hands + 1 + hands // sides % (sides - 1)], axis=1) % sides
    pairs = np.concatenate([pairs, pairs[:, ::-1]])
    styles = [[_contracts(rules, limits, pairs, a, b) for b in _STYLES] for a in _STYLES]
    contracts = np.array(styles)
    chances = winning_chances(rules, endings, contracts, pairs)
    return Outlook(endings, contracts[0, 0, : len(deals)].copy(), chances)


def _contracts(rules: Rules, usual: Floats, pairs: Ints, leading: Style, trailing: Style) -> Ints:
    """How each auction ends, with two sides in these styles. No hand is thrown in."""
    count, bids = len(usual), np.array([0, *rules.bids[: -rules.top_bid_is_moon or None]])
    sides = np.arange(rules.players) % len(rules.score_columns)
    leaders, trailers = sides == pairs[:, :1], sides == pairs[:, 1:]
    boldness = leading[0] * leaders + trailing[0] * trailers
    limits = np.tile(usual, (2, 1)) + rules.total_points * boldness
    opener = limits.argmax(axis=1)
    bidder, level = auction_end(rules, levels_of(bids, limits), opener, min(1, len(bids) - 1))

    shooters = np.zeros(limits.shape, bool)
    for side, (_, moons) in ((leaders, leading), (trailers, trailing)):
        best = np.where(side, limits, -np.inf).max(axis=1, keepdims=True)
        shooters |= side & (best > np.quantile(best, 1 - moons)) & (rules.moon != "none")
    shot, shooter = shooters.any(axis=1), np.where(shooters, limits, -np.inf).argmax(axis=1)
    row = np.where(shot, rules.players + shooter, bidder)
    bid = np.where(shot, rules.bids[-1], bids[level])
    return np.stack([row * count + np.arange(2 * count) % count, bid, shot], axis=1)
