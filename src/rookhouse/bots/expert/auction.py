"""Whether to bid, hold, pass or shoot the moon: what the figures say, in calls a partner can read.

The expert, the hint, the adviser and the review all take their answer from `choose_call`.
"""

from bisect import bisect
from itertools import takewhile
from typing import Literal, NamedTuple

import numpy as np

from rookhouse.bots.conventions import BOLDNESS, commands_trump
from rookhouse.bots.expert.auction_values import Auctions, Margins
from rookhouse.bots.expert.bid_limits import usual_for
from rookhouse.bots.expert.deals import Floats
from rookhouse.bots.expert.own_seat import from_seat_0
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import Estimate, SuccessiveHalving, Verdict, estimate
from rookhouse.bots.hand_value import best_prospect, cards_in_sight, usual_hands
from rookhouse.engine import HOLD, MOON, PASS, Action, View, action_of
from rookhouse.engine.action import REDEAL, SUN
from rookhouse.engine.auction import is_moon
from rookhouse.kernel.game.stakes import EDGE, MADE, WINNING, WORTH

Motive = Literal[
    "forced",
    "worth_it",
    "sacrifice",
    "jump",
    "moon",
    "better_trump",
    "staying_in",
    "must_open",
    "partners_bid",
    "too_risky",
    "weak_hand",
    "defend",
    "coast",
    "new_deal",
]

#: Chances of making a bid. A good hand needs the first, a fair one the second, a weak one the
#: third, and a jump the last. A safe bid is made whatever defending promises.
_FIGHTING, _EVEN, _SAFE, _SURE = 0.36, 0.5, 0.85, 0.98
#: Where a hand stands among all hands, from 0 to 1.
_WEAK, _FAIR, _GOOD, _STRONG = 0.2, 0.35, 0.6, 0.9
#: Chances of winning the game.
_ALL_BUT_WON, _CERTAIN, _SLIVER = 0.85, 0.999, 0.03
#: The share of a hand's points that defenders can count on.
_DEFENDERS = 1 / 6
#: Before any playout, a bid is expected to gain this much for each point that it is under the
#: usual limit for the hand.
_GAIN_PER_POINT = 3.0
#: As shares of a hand's points: how far under that limit the gain begins, the most that is
#: expected, how far the truth is from that, and how far from it playouts without end would be.
_CAUTION, _MOST_EXPECTED, _PRIOR_SD, _MODEL_SD = 0.02, 0.1, 0.07, 0.04
#: Standard errors by which an answer is clear, so that the search may stop early.
_CLEAR = 3.0
#: A bid with this chance gets this share of a hand's points added to its gain.
_LIKELY, _NUDGE = 0.7, 0.025
_LEAST_JUMP = 3
#: A moon must still be right if its chance is this much lower than the playouts make it.
#: A long shot cannot be that far out.
_MOON_DOUBT = 0.04


class CallChoice(NamedTuple):
    """A call, and why."""

    call: Action
    motive: Motive
    #: The highest bid worth making with an opponent one step below it. None if there is none.
    limit: int | None
    #: The first bid up to there that is worth making only because a rival would else go out.
    sacrifice: int | None
    #: The best call that does not shoot the moon.
    plain: Action
    verdict: Verdict
    auctions: Auctions


def search_auction(request: Request) -> Verdict:
    """Judge each call."""
    return choose_call(request).verdict


def choose_call(request: Request) -> CallChoice:
    """Choose a call. Unless the request is thorough, a clear choice takes a part of the work."""
    view, rules = from_seat_0(request.view), request.view.rules
    asked = [way[0].amount for way in request.also if way[0].verb == "bid"]
    shift = round(BOLDNESS[request.bidding] * rules.total_points)
    auctions = Auctions(view, request.seed, request.work, request.model, asked, shift)
    count = len(auctions.deals)
    for stop in [count] if request.thorough else sorted({max(1, count // 4), count}):
        auctions.play(stop)
        caller = _Caller(view, auctions)
        plain, motive = caller.plain_call()
        shot = caller.moon_call(plain)
        if caller.clear:
            break
    call, motive = (shot, "moon") if shot else (plain, motive)
    if REDEAL in view.legal and caller.is_better(REDEAL, call):
        call, motive = REDEAL, "new_deal"

    calls = [call, plain]
    if request.thorough:
        calls += [each for each in view.legal if each.verb != "bid" or each.amount in auctions.bids]
    calls, nothing = list(dict.fromkeys(calls)), np.zeros(len(set(calls)))
    halving = SuccessiveHalving(auctions.deals, rules.total_points, nothing, nothing)
    halving.add(np.stack([caller.measures(each) for each in calls]))
    verdict = Verdict(halving, [(number, (each,)) for number, each in enumerate(calls)])

    top = caller.limit
    if plain.verb == "bid":
        top = max(top, caller.level_of(plain))
    elif plain == PASS:
        top = 0
    limit = int(auctions.bids[top]) if top else None
    unsound = range(caller.sound + 1, caller.limit + 1) if caller.limit <= top else ()
    sacrifice = next(
        (int(auctions.bids[level]) for level in unsound if caller.is_poor(level)), None
    )
    return CallChoice(call, motive, limit, sacrifice, plain, verdict, auctions)


class _Caller:
    """One seat's choice, from the deals played so far. Limits are in levels."""

    def __init__(self, view: View, auctions: Auctions) -> None:
        rules, auction = view.rules, view.auction
        self.view, self.auctions, self.team = view, auctions, rules.team(auctions.seat)
        self.over_partner = auction.bidder in self.team
        usual = [hand.points for hand in usual_hands(rules)]
        by_count = bisect(usual, best_prospect(rules, *cards_in_sight(view)).points) / len(usual)
        by_limit = (
            usual_for(rules, auctions.deals.model).limits < auctions.rivals.own_limit
        ).mean()
        #: A hand is weak, or strong, only if a count of its cards and the network both say so.
        self.least_rank, self.rank = sorted([by_count, float(by_limit)])
        #: With no partner to mislead, a weaker hand will do.
        self.fair = _FAIR if len(self.team) > 1 else _FAIR / 2
        near = rules.goes_out_at - view.scores[auctions.seat] <= _DEFENDERS * rules.total_points
        won = self._mean(auctions.passing(), WINNING)
        self.coasting = near and won > _ALL_BUT_WON and not rules.only_bidders_go_out
        #: Whether passing is as sure a win as any bid that this hand could make.
        self.certain = self.coasting and won > _CERTAIN and self.least_rank < _STRONG
        #: Whether any bid, if made, reaches the target.
        self.enough = view.scores[auctions.seat] + auctions.bids[:2].max() >= rules.goes_out_at
        #: Whether more deals are unlikely to change the call.
        self.clear = True
        #: The highest level to bid, and the highest of those that can be expected to be made.
        self.limit = self.sound = 0
        if len(auctions.bids) > 1:
            self.margins = auctions.margins()
            # With the game all but won by passing, only a strong hand gains more than a sliver.
            gains = self.margins.outright[0] > _SLIVER * auctions.stakes.game
            self.coasting &= not (gains and self.rank > _STRONG)
            self._find_limit(self.margins)

    def _find_limit(self, margins: Margins) -> None:
        auctions, total = self.auctions, self.view.rules.total_points
        levels = 1 + np.arange(len(margins.gain))
        gain = self._expected_gain(margins)
        gain -= self.coasting * _SLIVER * auctions.stakes.game
        # A likely bid is given up only for a clear gain on defence.
        gain += (margins.chance > _LIKELY) * (not self.coasting) * _NUDGE * total
        ranks = _WEAK / _FAIR * self.fair, self.fair, _GOOD
        floor = float(np.interp(self.rank, ranks, (_SAFE, _EVEN, _FIGHTING)))
        sound = margins.chance >= floor
        if self.rank < _WEAK and self._partner_has_bid():
            sound[:] = False
        threatened = np.array([self.threatened(level) for level in levels.tolist()])
        allowed = sound | (threatened & (np.minimum(gain, margins.outright) > margins.error))
        # Nobody sits on a safe bid in the hope that the opponents will bid and go set.
        safe = sound & (margins.chance >= (_SURE if self.coasting else _SAFE))
        safe &= (margins.profit > 0) & (not self.certain)
        gain = np.where(safe, gain.clip(1e-6), gain)
        if self.over_partner:
            gain[0], allowed[0], sound[0] = 0, True, True

        self.limit = int(np.cumsum([0, *gain[: _run(allowed)]]).argmax())
        self.sound = min(self.limit, _run(sound))
        if len(gain) > (at := int(self.over_partner)):
            doubt = _CLEAR * 0.5 / np.sqrt(self.auctions.sample_size)
            by_chance = margins.chance[at] - doubt > (_SAFE if safe[at] else 1)
            ruled_out = margins.chance[at] + doubt < floor and not threatened[at]
            by_gain = abs(gain[at]) > _CLEAR * margins.error[at]
            by_gain &= abs(margins.chance[at] - (floor if gain[at] > 0 else _SAFE)) > doubt
            self.clear = bool(by_chance or ruled_out or by_gain or self.limit > at + 3)

    def _expected_gain(self, margins: Margins) -> Floats:
        """The playouts' gain, drawn toward the usual limit, which was learned from real auctions.

        That limit is for plain points, so it counts only as far as the game turns on those.
        """
        auctions, total = self.auctions, self.view.rules.total_points
        room = auctions.rivals.own_limit + auctions.shift - _CAUTION * total - auctions.bids[1:]
        usual = (_GAIN_PER_POINT * room[: len(margins.gain)]).clip(-total, _MOST_EXPECTED * total)
        doubt = (margins.points_error / total) ** 2 + _MODEL_SD**2
        pull = margins.slope * doubt / (doubt + _PRIOR_SD**2)
        gain: Floats = margins.gain + pull * (usual - margins.points)
        return gain

    def plain_call(self) -> tuple[Action, Motive]:
        """The best call but for the moon."""
        view, bids = self.view, self.auctions.bids
        if len(bids) == 1:
            return PASS, "partners_bid" if self.over_partner else "forced"
        least = action_of("bid", int(bids[1]))
        if self.over_partner:
            return self._over_partner(least)
        if self.limit:
            if self.sound and (level := self._jump()) > 1:
                return action_of("bid", int(bids[level])), "jump"
            return least, "sacrifice" if not self.sound and self.is_poor(1) else "worth_it"
        if PASS not in view.legal:
            return least, "forced"
        # Hand after hand thrown in is no game.
        thrown_in = sum(1 for _ in takewhile(lambda result: result is None, view.results[::-1]))
        if view.auction.bidder is None and thrown_in >= 2 and self.rank > 1 - 0.2 * thrown_in:
            return least, "must_open"
        if self.is_poor(1):
            return PASS, "too_risky"
        weak = self.rank < self.fair
        return PASS, "coast" if self.coasting else "weak_hand" if weak else "defend"

    def _over_partner(self, least: Action) -> tuple[Action, Motive]:
        view, auctions = self.view, self.auctions
        staying = HOLD if HOLD in view.legal and self.limit > 1 else PASS
        gain, error = self._gain(least, staying)
        likely = self.margins.chance[0] >= 0.75 and not is_moon(view.rules, least)
        if likely and commands_trump(view) and gain > -2 * error - 0.02 * view.rules.total_points:
            return least, "better_trump"
        if staying == HOLD:
            return HOLD, "staying_in"
        # With no hold, a pass would leave the partner to fight on alone.
        last_chance = auctions.rivals.contested and view.rules.pass_is_final and self.limit > 2
        if last_chance and likely and self.rank > _GOOD and gain > error:
            return least, "staying_in"
        return PASS, "partners_bid"

    def _jump(self) -> int:
        """The level to bid at once. Only a strong hand goes past the next."""
        auctions, rules = self.auctions, self.view.rules
        bids, least = auctions.bids, action_of("bid", int(auctions.bids[1]))
        scores_bid = rules.made_bid_scores == "bid"
        if self.enough or self.least_rank < (_GOOD if scores_bid else _STRONG):
            return 1
        best, most = 1, 0.0
        for level in range(2 if scores_bid else 1 + _LEAST_JUMP, self.sound + 1):
            jump = action_of("bid", int(bids[level]))
            if jump not in self.view.legal:
                break
            if is_moon(rules, jump) or not (scores_bid or self.margins.chance[level - 1] >= _SURE):
                break
            gain, error = self._gain(jump, least)
            if gain - error > most:
                best, most = level, gain - error
        return best

    def moon_call(self, plain: Action) -> Action | None:
        """The call that shoots the moon or the sun, if that is better than the best other."""
        best = None
        for call in self.view.legal:
            if is_moon(self.view.rules, call) and (
                call == plain or self._pays(call, best or plain)
            ):
                best = call
        return best

    def is_better(self, call: Action, other: Action) -> bool:
        """Whether one call is worth more than another."""
        return self._gain(call, other).mean > 0

    def _pays(self, shot: Action, plain: Action) -> bool:
        view = self.view
        chance = self._mean(shooting := self.auctions.shooting(shot == SUN), MADE)
        if chance < 0.02 or (self.over_partner and view.auction.moon):
            return False
        gain, error = self._gain(shot, plain, for_the_game=True)
        self.clear &= abs(gain) > _CLEAR * error
        sure = chance > 0.99 and gain > -error - 0.02 * view.rules.total_points
        doubt = _MOON_DOUBT * self.auctions.stakes.game * np.ptp(shooting[:, WINNING])
        doubt *= min(1, 2 * chance**0.5)
        return bool((sure and not self.enough) or gain > error + doubt)

    def measures(self, call: Action) -> Floats:
        """Of a call in each deal, with the seat going on as far as its limit."""
        auctions = self.auctions
        if call in (MOON, SUN):
            return auctions.shooting(call == SUN)
        if call == REDEAL:
            return auctions.dealing_again()
        if call.verb == "bid":
            return auctions.bidding(self.level_of(call), self.limit)
        return auctions.holding(self.limit if call == HOLD else 0)

    def is_poor(self, level: int) -> bool:
        """Whether the chance of a bid, as the coach quotes it, is under even."""
        return self._mean(self.auctions.left_with(level), MADE) < _EVEN

    def level_of(self, bid: Action) -> int:
        return int(np.searchsorted(self.auctions.bids, bid.amount))

    def threatened(self, level: int) -> bool:
        """Whether an opponent would go out by making the bid below a level."""
        view, rules, auction = self.view, self.view.rules, self.view.auction
        bid = max(self.auctions.bids[level - 1], rules.lowest_bid)
        rivals = set(range(rules.players)) - {*self.team, *auction.passed}
        if level == 1 and auction.bidder is not None:
            rivals &= {auction.bidder}
        return any(view.scores[rival] + bid >= rules.goes_out_at for rival in rivals)

    def _partner_has_bid(self) -> bool:
        calls, passed = self.view.auction.calls, self.view.auction.passed
        partners = set(self.team) - {self.auctions.seat, *passed}
        return any(seat in partners and call.verb == "bid" for seat, call in calls)

    def _mean(self, measures: Floats, column: int) -> float:
        return estimate(measures[:, column], self.auctions.weights).mean

    def _gain(self, call: Action, other: Action, for_the_game: bool = False) -> Estimate:
        auctions, more = self.auctions, self.measures(call) - self.measures(other)
        gains = more[:, WORTH]
        if for_the_game:
            gains = auctions.stakes.game * more[:, WINNING] + 0.01 * more[:, EDGE]
        gain, error = estimate(gains, auctions.weights)
        # A few deals may all agree by luck: allow for one more that does not.
        unseen = max(np.abs(gains).max(), self.view.rules.total_points) / auctions.sample_size
        return Estimate(gain, float(np.hypot(error, unseen)))


def _run(flags: np.ndarray[tuple[int, ...], np.dtype[np.bool_]]) -> int:
    """How many of the first are true."""
    return int(np.argmin([*flags, False]))
