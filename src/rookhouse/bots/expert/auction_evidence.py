"""What the calls so far say of the other hands."""

from functools import lru_cache
from itertools import takewhile

import numpy as np

from rookhouse.bots.expert.bid_limits import limits_shown, usual_for
from rookhouse.bots.expert.deals import MOST_DEALS, Deals, Floats, Structs
from rookhouse.bots.expert.model import Model
from rookhouse.bots.expert.winning import stakes_of
from rookhouse.engine import HOLD, PASS, Action, Call, View
from rookhouse.engine.auction import is_moon
from rookhouse.kernel.belief.evidence import MOST_CALLS, Evidence, evidence_of
from rookhouse.kernel.game import auction as kernel
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules

#: How far, in a hand's points, the limit of a seat that creeps up is taken to stray from the
#: usual. It is wide, because not everyone bids alike.
_MISREAD = 0.03
#: Where a higher bid scores no more, one who jumps has this much in hand for each size of jump.
_IN_HAND = 0.02
#: To an older model, which chooses calls, it is even odds that a seat creeps up. They are
#: multiplied by these for each least raise, each jump of a size that it makes, and each other.
_LEAST_RAISE, _JUMP, _OTHER_JUMP = 0.9, 0.03, 2.0
#: In play, inference and the replay count equally. The weights are then far more even.
_REPLAY_EXPONENT = 0.5
#: Deals that are worth less than this share of those asked for are too few to judge by.
_ENOUGH = 0.2


def deals_and_stakes(
    view: View, model: Model, seed: int, count: int, work: int
) -> tuple[Deals, Struct]:
    """Before the play. Calls that hardly any deal explains are read more loosely."""
    evidence, stakes = evidence_and_stakes(view, model)
    for _ in range(3):
        deals = Deals(view.rules, evidence, seed, count, work, model)
        if len(deals) ** 2 / (deals.weights**2).sum() >= _ENOUGH * min(count, MOST_DEALS):
            break
        evidence.seen.limit_noise *= 2
    return deals, stakes


def evidence_and_stakes(view: View, model: Model) -> tuple[Evidence, Struct]:
    """What a seat knows, the calls included, and what it is playing for."""
    rules, evidence = view.rules, evidence_of(view)
    seen, players, auction = evidence.seen, rules.players, view.auction
    steps = auction_steps(rules, auction.dealer, auction.calls)
    seen.auction, seen.exponent = steps[-1], _REPLAY_EXPONENT if seen.in_play else 1
    if model.chooses_calls:
        calls = [number_of(action) for _, action in auction.calls[: len(steps) - 1]][-MOST_CALLS:]
        seen.call_count, seen.calls[: len(calls)] = len(calls), calls
        seen.auctions[: len(calls)] = steps[-1 - len(calls) : -1]
        seen.creeping[:players] = _creeping(rules, auction.calls)
    least, most = limits_shown(rules, auction.dealer, auction.calls)
    shift, lowest, highest, _ = usual_for(rules, model)
    if rules.made_bid_scores == "taken":
        least = least + _IN_HAND * rules.total_points * steps[-1]["jump"][:players]
    seen.at_least[:players] = np.minimum(least, highest) - shift
    seen.at_most[:players] = np.maximum(most, lowest) - shift
    seen.limit_noise = _MISREAD * rules.total_points
    return evidence, stakes_of(view, model)


@lru_cache(maxsize=256)
def _creeping(rules: Rules, calls: tuple[Call, ...]) -> Floats:
    """For `SEEN.creeping`, from the sizes of each seat's bids."""
    stride, odds = int(spec_for(rules).stride), np.ones(rules.players)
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
def auction_steps(rules: Rules, dealer: int, calls: tuple[Call, ...]) -> Structs:
    """The kernel's auction before each call up to any moon, and after them. Never write to it."""
    plain = list(takewhile(lambda call: not is_moon(rules, call.action), calls))
    spec, steps = spec_for(rules), np.zeros(len(plain) + 1, kernel.AUCTION)
    kernel.open_auction(spec, steps[0], dealer)
    for number, (_, action) in enumerate(plain, 1):
        steps[number] = steps[number - 1]
        kernel.make_call(spec, steps[number], number_of(action))
    return steps
