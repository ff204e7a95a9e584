"""What the calls so far say of the other hands."""

from functools import lru_cache
from itertools import takewhile

import numpy as np

from rookhouse.bots.expert.customs import customs_for, limits_shown
from rookhouse.bots.expert.deals import Floats, Records
from rookhouse.bots.expert.model import Model
from rookhouse.engine import HOLD, PASS, Action, Call, View
from rookhouse.engine.auction import is_moon
from rookhouse.kernel.playout import auction as kernel
from rookhouse.kernel.playout.evidence import MOST_CALLS, Evidence, evidence_of
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.stakes import stakes_for
from rookhouse.kernel.tables import Record
from rookhouse.rules import Rules

#: How far, in a hand's points, the limit of a seat that creeps up is taken to stray from the
#: customs. It is wide, because not everyone bids by them.
_MISREAD = 0.04
#: It is even odds that a seat creeps up. They are multiplied by these for each least raise, for
#: each jump of a size that a model makes, and for each of another size.
_LEAST_RAISE, _JUMP, _OTHER_JUMP = 0.9, 0.03, 2.0
#: In play, a model's tells and the replay have an equal say. The weights are then far more even.
_REPLAYS_SAY = 0.5


def evidence_and_stakes(view: View, model: Model) -> tuple[Evidence, Record]:
    """What a seat knows, the calls included, and what it is playing for."""
    rules, evidence, customs = view.rules, evidence_of(view), customs_for(view.rules)
    assert view.seat is not None
    seen, players, auction = evidence.seen, rules.players, view.auction
    if model.rules is not None:
        steps = auction_steps(rules, auction.dealer, auction.calls)
        calls = [number_of(action) for _, action in auction.calls[: len(steps) - 1]][-MOST_CALLS:]
        seen.call_count, seen.calls[: len(calls)] = len(calls), calls
        seen.auctions[: len(calls)], seen.auction = steps[-1 - len(calls) : -1], steps[-1]
        seen.creeping[:players] = _creeping(rules, auction.calls)
        seen.say = _REPLAYS_SAY if seen.in_play else 1
    least, most = limits_shown(rules, auction.dealer, auction.calls)
    seen.at_least[:players] = (np.minimum(least, customs.bold) - customs.base) / customs.slope
    seen.at_most[:players] = (np.maximum(most, customs.timid) - customs.base) / customs.slope
    seen.blur = _MISREAD * rules.total_points / customs.slope
    return evidence, stakes_for(rules, view.scores, view.seat, customs.pace, customs.swing)


@lru_cache(maxsize=256)
def _creeping(rules: Rules, calls: tuple[Call, ...]) -> Floats:
    """For `SEEN.creeping`, from the sizes of each seat's bids."""
    stride, odds = int(house_for(rules).stride), np.ones(rules.players)
    bid, sure = rules.lowest_bid - stride, np.zeros(rules.players, bool)
    for seat, action in calls:
        if is_moon(rules, action):
            sure[seat] = True
        elif action.verb == "bid":
            size, bid = (action.amount - bid) / stride, action.amount
            jump = _JUMP if size in kernel.RAISES else _OTHER_JUMP
            odds[seat] *= _LEAST_RAISE if size <= 1 else jump
            sure[seat] |= size > kernel.RAISES[-1] + 1
    return np.where(sure, 1, odds / (1 + odds))


def number_of(call: Action) -> int:
    """A call that is no moon, as the kernel has it."""
    return kernel.PASS if call == PASS else kernel.HOLD if call == HOLD else call.amount


@lru_cache(maxsize=256)
def auction_steps(rules: Rules, dealer: int, calls: tuple[Call, ...]) -> Records:
    """The kernel's auction before each call up to any moon, and after them. Never write to it."""
    plain = list(takewhile(lambda call: not is_moon(rules, call.action), calls))
    house, steps = house_for(rules), np.zeros(len(plain) + 1, kernel.AUCTION)
    kernel.open_auction(house, steps[0], dealer)
    for number, (_, action) in enumerate(plain, 1):
        steps[number] = steps[number - 1]
        kernel.make_call(house, steps[number], number_of(action))
    return steps
