"""What the calls so far say of the other hands."""

from functools import lru_cache
from itertools import pairwise

import numpy as np

from rookhouse.bots.expert.customs import customs_for, limits_shown
from rookhouse.bots.expert.deals import Records
from rookhouse.bots.expert.model import Model
from rookhouse.engine import HOLD, PASS, Action, Call, View
from rookhouse.kernel.playout import calls as kernel
from rookhouse.kernel.playout.evidence import MOST_CALLS, Evidence, evidence_of
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.stakes import stakes_for
from rookhouse.kernel.tables import Record
from rookhouse.rules import Rules

#: How far, in a hand's points, a limit is taken to stray when calls are read by the customs.
#: It is wide, because not everyone bids by them.
_MISREAD = 0.04


def evidence_and_stakes(view: View, model: Model) -> tuple[Evidence, Record]:
    """What a seat knows, the calls included, and what it is playing for."""
    rules, evidence, customs = view.rules, evidence_of(view), customs_for(view.rules)
    assert view.seat is not None
    seen, players, auction = evidence.seen, rules.players, view.auction
    if has_learned(view, model):
        seen.learned, seen.call_count = True, len(auction.calls)
        seen.auctions[: seen.call_count] = auction_steps(rules, auction.dealer, auction.calls)[:-1]
        seen.calls[: seen.call_count] = [number_of(action) for _, action in auction.calls]
    least, most = limits_shown(rules, auction.dealer, auction.calls)
    seen.at_least[:players] = (np.minimum(least, customs.bold) - customs.base) / customs.slope
    seen.at_most[:players] = (np.maximum(most, customs.timid) - customs.base) / customs.slope
    seen.blur = _MISREAD * rules.total_points / customs.slope
    return evidence, stakes_for(rules, view.scores, view.seat, customs.pace, customs.swing)


def has_learned(view: View, model: Model) -> bool:
    """Whether the model knows this kind of auction. If not, the customs stand in."""
    rules, auction = view.rules, view.auction
    if model.rules is None or auction.moon or len(auction.calls) > MOST_CALLS:
        return False
    assert view.seat is not None
    stride, partners = int(house_for(rules).stride), set(rules.team(view.seat)) - {view.seat}
    bids = [(seat, action.amount) for seat, action in auction.calls if action.verb == "bid"]
    steps = pairwise([(-1, rules.lowest_bid - stride), *bids])
    raises = [(seat, (new - old) / stride) for (_, old), (seat, new) in steps]
    # A jump beyond any that it makes would be mistaken for its own largest.
    if any(size > kernel.RAISES[-1] + 1 for _, size in raises):
        return False
    # It creeps up mostly with good hands, but people do with any: a partner may not mean that.
    theirs = [size for seat, size in raises if seat in partners]
    return not theirs or max(theirs) > 1


def number_of(call: Action) -> int:
    """A call that is no moon, as the kernel has it."""
    return kernel.PASS if call == PASS else kernel.HOLD if call == HOLD else call.amount


@lru_cache(maxsize=256)
def auction_steps(rules: Rules, dealer: int, calls: tuple[Call, ...]) -> Records:
    """The kernel's auction before each call, and after the last. Never write to it."""
    house, steps = house_for(rules), np.zeros(len(calls) + 1, kernel.AUCTION)
    kernel.open_auction(house, steps[0], dealer)
    for number, (_, action) in enumerate(calls, 1):
        steps[number] = steps[number - 1]
        kernel.make_call(house, steps[number], number_of(action))
    return steps
