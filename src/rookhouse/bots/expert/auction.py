"""Whether to bid, hold, pass or shoot the moon.

In each deal every seat that could get the bid plays the hand out as bidder. A call is then judged
by finishing the auction in each deal.
"""

from collections.abc import Sequence
from itertools import takewhile
from math import hypot

import numpy as np

from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.bid_limits import contracts_of
from rookhouse.bots.expert.deals import (
    SKILL,
    Deals,
    Floats,
    Structs,
    joined,
    mean_and_error,
    moves_in_hand,
)
from rookhouse.bots.expert.model import Model
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.rivals import Rivals, thinned
from rookhouse.bots.expert.successive_halving import (
    CONVENTION_BONUS,
    PRIOR_SD,
    SuccessiveHalving,
    Verdict,
)
from rookhouse.engine import PASS, Action, View
from rookhouse.engine.auction import after_call, is_moon
from rookhouse.kernel.game.stakes import EDGE, WINNING, WORTH
from rookhouse.kernel.game.world import ENDING
from rookhouse.kernel.network.playouts import new_plans

#: What a jump costs for each point. It buys nothing from players more timid than the expert.
_JUMP = 0.5
_NEVER = -1e6
#: Chances of winning the game.
_ALL_BUT_WON, _SLIVER = 0.9, 0.015
#: What is expected of a call that a model does not think of, as a share of a hand's points.
_UNTHOUGHT = -0.03
#: For `_model_sd`: with only points at stake, and for each that the game's worth strays from them.
_LEAST_SD, _SD_PER_UNLIKE = 0.015, 0.2


class Auctions:
    """Deals in which the rest of a seat's auction can be tried."""

    def __init__(self, view: View, seed: int, budget: int, model: Model) -> None:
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
        evidence, self.stakes = evidence_and_stakes(view, model)
        count = budget // ((len(self._rows) + 1) * moves_in_hand(rules))
        self.deals = Deals(rules, evidence, seed, count, budget // 4, model)
        self.rivals = Rivals(view, self.deals, seed)

    def play(self, start: int, stop: int) -> Structs:
        """The endings of some deals: a row for each seat as bidder, then for each as shooter."""
        endings = np.zeros((2 * self.view.rules.players, stop - start), ENDING)
        own, rows = self._plans["bidder"] == self.seat, np.array(self._rows)
        endings[rows[own]] = self.deals.play_as_bidder(self._plans[own], SKILL, start, stop)
        endings[rows[~own]] = self.deals.play(self._plans[~own], start, stop)
        return endings

    def measure(
        self, calls: Sequence[Action], aggressions: Sequence[float], endings: Structs
    ) -> Floats:
        """The measures of each call with its aggression, in the first deals."""
        ends = self.rivals.ends(calls, aggressions, endings.shape[1])
        contracts = contracts_of(ends, self.view.rules.players)
        return self.deals.measure_contracts(self.stakes, endings, contracts)

    def best_aggression(self, call: Action, endings: Structs) -> float:
        """How boldly the seat should go on after a call that keeps it in."""
        aggressions = self.rivals.aggressions
        worths = self.measure([call] * len(aggressions), aggressions, endings)[..., WORTH]
        gains, errors = mean_and_error(worths - worths[0], self.deals.weights[: endings.shape[1]])
        # A model learned with the first of them, so another must be clearly better.
        return aggressions[int(np.argmax(gains - errors * self.deals.network.trained))]


def search_auction(request: Request) -> Verdict:
    """Judge each call."""
    view, total = request.view, request.view.rules.total_points
    auctions = Auctions(view, request.seed, request.work, request.model)
    deals, priors = auctions.deals, auctions.rivals.priors()
    calls = _calls(request, priors)
    bonus = np.array([_bonus(request, call, call in priors) for call in calls])
    learned = np.array([call in priors for call in calls])
    prior = np.array([priors.get(call, _UNTHOUGHT) for call in calls]) * bool(priors)
    passing = np.array([call == PASS == request.book for call in calls])
    staying = [call for call in calls if _stays_in(view, call)]

    first = max(1, len(deals) // 6)
    endings = auctions.play(0, first)
    while True:
        aggression = auctions.best_aggression(staying[0], endings) if staying else 0
        measures = auctions.measure(calls, [aggression] * len(calls), endings)
        # With the game all but won by passing, a sliver more is not worth a bid.
        coasting = (measures[..., WINNING].mean(axis=1) > _ALL_BUT_WON) & passing
        conventions = bonus + coasting * _SLIVER * auctions.stakes.game / total
        model_sd = _model_sd(measures[learned], total)
        # The book knows the score, so it counts for more as the model counts for less.
        expected = prior + 2 * bonus.clip(-0.05) * (model_sd / PRIOR_SD) ** 2
        halving = SuccessiveHalving(
            deals, total, expected, conventions, np.where(learned, model_sd, PRIOR_SD)
        )
        halving.add(measures)
        if halving.done == len(deals) or (halving.contenders().sum() == 1 and not request.thorough):
            break
        endings = joined([endings, auctions.play(first, len(deals))], axis=1)
    best = halving.best
    order = sorted(range(len(calls)), key=lambda number: number != best)
    return Verdict(halving, [(number, (calls[number],)) for number in order])


def _model_sd(measures: Floats, total: int) -> float:
    """The prior SD of a model's calls. It bids for points, and a game is for more than those."""
    if not measures.size:
        return PRIOR_SD
    unlike = (measures[..., WORTH] - measures[..., EDGE]).std() / total
    return min(PRIOR_SD, hypot(_LEAST_SD, _SD_PER_UNLIKE * unlike))


def _stays_in(view: View, call: Action) -> bool:
    """Whether the seat may have more to say after a call."""
    assert view.seat is not None
    after = after_call(view.rules, view.auction, view.seat, call)
    return after.turn is not None and not after.moon and view.seat not in after.passed


def _calls(request: Request, priors: dict[Action, float]) -> list[Action]:
    """The calls worth trying, in the order of `legal`."""
    view = request.view
    bids = [action for action in view.legal if action.verb == "bid"]
    if request.thorough or view.rules.made_bid_scores == "bid":
        tried = thinned(bids)
    else:
        tried = bids[:2] + bids[-1:]
    wanted = {*tried, *priors, request.book, *(way[0] for way in request.also)}
    return [action for action in view.legal if action.verb != "bid" or action in wanted]


def _bonus(request: Request, call: Action, learned: bool) -> float:
    """The conventions of the auction, as a share of a hand's points."""
    view, book = request.view, request.book
    assert view.seat is not None
    rules, auction, team = view.rules, view.auction, view.rules.team(view.seat)
    if auction.bidder is None and call == PASS != book:
        # Hand after hand thrown in is no game.
        thrown_in = sum(1 for _ in takewhile(lambda result: result is None, view.results[::-1]))
        return _NEVER * (thrown_in >= 2)
    if call.verb == "bid" and not auction.moon and not is_moon(view.rules, call):
        rivals = {seat for seat in range(rules.players) if seat not in team}
        if auction.bidder in team and auction.passed >= rivals:
            return _NEVER
        if call != book and rules.made_bid_scores == "taken" and not learned:
            return _JUMP * (view.legal[0].amount - call.amount) / rules.total_points
    return 2 * CONVENTION_BONUS * (call == book)
