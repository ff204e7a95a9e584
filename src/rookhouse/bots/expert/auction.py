"""Whether to bid, hold, pass or shoot the moon.

In each deal every seat that could get the bid plays the hand out as bidder. A call is then judged
by finishing the auction, with the others bidding by the customs and this seat up to its best limit.
"""

from itertools import takewhile
from typing import TypeVar

import numpy as np

from rookhouse.bots.expert.customs import (
    BLUR,
    bidding_after,
    contracts_after,
    customs_for,
    evidence_and_stakes,
    limits_shown,
)
from rookhouse.bots.expert.deals import SKILL, Deals, Floats, Records, joined, moves_in_hand
from rookhouse.bots.expert.race import COURTESY, Race, Verdict
from rookhouse.bots.expert.request import Request
from rookhouse.engine import PASS, Action, View
from rookhouse.engine.auction import after_call
from rookhouse.kernel.playout.policy import new_plans
from rookhouse.kernel.playout.stakes import WINNING, WORTH
from rookhouse.kernel.playout.world import ENDING
from rookhouse.kernel.tables import Record

Item = TypeVar("Item")

_MOST_BIDS = 16
#: What a jump costs for each point. It buys nothing from players more timid than the customs.
_JUMP = 0.5
_NEVER = -1e6
#: Chances of winning the game.
_ALL_BUT_WON, _SLIVER = 0.9, 0.015
#: In this share of deals the others stop well short of the customs, by this share of the points.
_SHY_TABLES, _SHYNESS = 0.15, 0.12


class Auctions:
    """Deals in which the rest of a seat's auction can be tried."""

    def __init__(self, view: View, seed: int, budget: int) -> None:
        rules, auction, seat = view.rules, view.auction, view.seat
        assert seat is not None
        self.view, self.seat = view, seat
        out = auction.passed if rules.pass_is_final else ()
        stuck = auction.dealer if auction.bidder is None else None
        plain = [s for s in range(rules.players) if s not in out or s in (stuck, seat)]
        shots = {seat} if rules.moon != "none" else set()
        shots |= {auction.bidder} if auction.moon and auction.bidder is not None else set()
        self._rows = [*plain, *(rules.players + shooter for shooter in sorted(shots))]
        self._plans = new_plans(len(self._rows), 0)
        self._plans["shot"], self._plans["bidder"] = np.divmod(self._rows, rules.players)
        evidence, self.stakes = evidence_and_stakes(view)
        count = budget // ((len(self._rows) + 1) * moves_in_hand(rules))
        self.deals = Deals(rules, evidence, seed, count, budget // 4)
        self._limits = self._their_limits(np.random.default_rng(seed))

    def play(self, start: int, stop: int) -> Records:
        """The endings of some deals: a row for each seat as bidder, then for each as shooter."""
        endings = np.zeros((2 * self.view.rules.players, stop - start), ENDING)
        own, rows = self._plans["bidder"] == self.seat, np.array(self._rows)
        endings[rows[own]] = self.deals.play_as_bidder(self._plans[own], SKILL, start, stop)
        endings[rows[~own]] = self.deals.play(self._plans[~own], start, stop)
        return endings

    def measure(self, starts: Records, endings: Records, start: int) -> Floats:
        """The measures of each start of the kernel's auction."""
        limits = self._limits[start : start + endings.shape[1]]
        contracts = contracts_after(self.deals, starts, limits, self.view.rules.players)
        return self.deals.measure_contracts(self.stakes, endings, contracts)

    def after(self, action: Action) -> Records:
        """The kernel's start after a call of this seat's, which then bids no more."""
        rules = self.view.rules
        return bidding_after(
            rules, after_call(rules, self.view.auction, self.seat, action), self.seat
        )

    def _their_limits(self, rng: np.random.Generator) -> Floats:
        """Limits by the customs, blurred, given what each seat has already bid."""
        rules, auction = self.view.rules, self.view.auction
        customs, blur = customs_for(rules), BLUR * rules.total_points
        usual = customs.base + customs.slope * self.deals.samples["strengths"][:, : rules.players]
        least = limits_shown(rules, auction.dealer, auction.calls)[0]
        above = rng.uniform(1e-9, 1, usual.shape) / (
            1 + np.exp(np.minimum((least - usual) / blur, 99))
        )
        limits: Floats = usual + blur * np.log(1 / above - 1)
        limits -= _SHYNESS * rules.total_points * (rng.random((len(usual), 1)) < _SHY_TABLES)
        limits[:, self.seat] = 0
        return limits


def search_auction(request: Request) -> Verdict:
    """Judge each call."""
    view = request.view
    rules, auctions = view.rules, Auctions(view, request.seed, request.work)
    deals, calls = auctions.deals, _calls(request)
    starts = joined([auctions.after(call) for call in calls])
    bonus = np.array([_bonus(request, *pair) for pair in zip(calls, starts, strict=True)])
    passing = np.array([call == PASS == request.book for call in calls])

    # The seat's limit is the best one for staying in as cheaply as it can.
    cheapest = np.flatnonzero(starts["still_in"] >> auctions.seat & 1)[:1]
    ladder = _thinned([bid for bid in rules.bids if bid > view.auction.bid]) or [0]
    trials = np.repeat(starts[cheapest], len(ladder))
    trials["stretch"] = ladder[: len(trials)]

    first = max(1, len(deals) // 6)
    endings = auctions.play(0, first)
    while True:
        if len(trials):
            weights = deals.weights[: endings.shape[1]]
            worths = (auctions.measure(trials, endings, 0)[..., WORTH] * weights).sum(axis=1)
            starts["stretch"] = ladder[int(np.argmax(worths))]
        measures = auctions.measure(starts, endings, 0)
        # With the game all but won by passing, a sliver more is not worth a bid.
        coasting = (measures[..., WINNING].mean(axis=1) > _ALL_BUT_WON) & passing
        rest = coasting * _SLIVER * auctions.stakes.game / rules.total_points
        race = Race(deals, rules.total_points, 2 * bonus.clip(-0.05), bonus + rest)
        race.add(measures)
        if race.done == len(deals) or (race.contenders().sum() == 1 and not request.thorough):
            break
        endings = joined([endings, auctions.play(first, len(deals))], axis=1)
    best = race.best
    order = sorted(range(len(calls)), key=lambda number: number != best)
    return Verdict(race, [(number, (calls[number],)) for number in order])


def _calls(request: Request) -> list[Action]:
    """The calls worth trying, in the order of `legal`."""
    view = request.view
    bids = [action for action in view.legal if action.verb == "bid"]
    if request.thorough or view.rules.made_bid_scores == "bid":
        tried = _thinned(bids)
    else:
        tried = bids[:2] + bids[-1:]
    wanted = {*tried, request.book, *(way[0] for way in request.also)}
    return [action for action in view.legal if action.verb != "bid" or action in wanted]


def _thinned(items: list[Item]) -> list[Item]:
    """Some of a long list, evenly spread, with both ends."""
    stride = max(1, len(items) // _MOST_BIDS)
    return list(dict.fromkeys([*items[::stride], *items[-1:]]))


def _bonus(request: Request, call: Action, start: Record) -> float:
    """The manners of the auction, as a share of a hand's points."""
    view, book = request.view, request.book
    rules, auction, team = view.rules, view.auction, view.rules.team(start.seat)
    if auction.bidder is None and call == PASS != book:
        # Hand after hand thrown in is no game.
        thrown_in = sum(1 for _ in takewhile(lambda result: result is None, view.results[::-1]))
        return _NEVER * (thrown_in >= 2)
    if call.verb == "bid" and not start.shot:
        rivals = {seat for seat in range(rules.players) if seat not in team}
        if auction.bidder in team and auction.passed >= rivals:
            return _NEVER
        if call != book and rules.made_bid_scores == "taken":
            return _JUMP * (view.legal[0].amount - call.amount) / rules.total_points
    return 2 * COURTESY * (call == book)
