"""The adviser's answer in a player's words."""

from collections.abc import Iterator
from typing import Any

from rookhouse.bots.expert import Estimate
from rookhouse.bots.expert.prospects import Bidding
from rookhouse.coach.advice import Advice, advice_to_json
from rookhouse.coach.bid_reasons import PASSING_COSTS, call_reason, moon_odds, sacrifice_reason
from rookhouse.coach.reasons import reason, strength
from rookhouse.coach.words import percent, seat_names, to_do
from rookhouse.engine import HOLD, action_of
from rookhouse.engine.action import REDEAL, SUN
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP
from rookhouse.rules.words import the
from rookhouse.text import capitalised, listed

_HOLD = "Hold, then bid up to {} if your partner is outbid"
#: A limit with this chance looks timid, unless it is explained.
_LIKELY = 0.75


def told(advice: Advice) -> dict[str, Any]:
    """The figures as JSON values, with a `headline`, `lines` and `moon_lines` to read."""
    return advice_to_json(advice) | {
        "headline": _headline(advice),
        "lines": list(_contract(advice)),
        "moon_lines": list(_moon(advice)),
    }


def _odds(chance: Estimate) -> str:
    """With the margin that holds 19 times in 20."""
    margin = round(200 * chance.error)
    doubt = f" (give or take {max(1, margin)})" if 0.01 <= chance.mean <= 0.99 else ""
    return percent(chance.mean) + doubt


def _headline(advice: Advice) -> str:
    if advice.bidding and advice.bidding.call in (SUN, REDEAL):
        return capitalised(to_do(advice.view, (advice.bidding.call,)))
    if advice.shoot:
        return "Shoot the moon"
    if advice.view.phase != "auction":
        return f"Play it in {advice.trump}"
    if advice.bid is None:
        return "Pass"
    if advice.bidding and advice.bidding.call == HOLD:
        return _HOLD.format(advice.bid)
    return f"Bid up to {advice.bid}" + ", if pushed" * _worth_the_moon(advice)


def _worth_the_moon(advice: Advice) -> bool:
    """Where the top bid is the moon, a hand may be worth it and still do better with less."""
    top_bid = advice.view.phase == "auction" and advice.bid is not None
    return top_bid and is_moon(advice.view.rules, action_of("bid", advice.bid or 0))


def _contract(advice: Advice) -> Iterator[str]:
    view, bid = advice.view, advice.bid
    if advice.bidding:
        yield from _bidding(advice, advice.bidding)
    elif bid in advice.chances and not view.auction.moon:
        yield f"Your chance of making {bid} is {_odds(advice.chances[bid])}."
    who = "you take" if view.rules.sides == "alone" else "your side takes"
    # The table of trumps is for naming one now, which may be well below choosing with the nest.
    blind = advice.trumps[advice.trump].mean
    gain = not view.nest_taken and advice.points.mean - blind >= 3 and _trump_is_late(advice)
    yield (
        f"{capitalised(strength(view, advice.trump))}. As bidder, {who} about "
        f"{advice.points.mean:.0f} of the {view.rules.total_points} points"
        + f", or {blind:.0f} if you keep to {advice.trump} whatever the nest brings" * gain
        + "."
    )
    if view.rules.bury_size and not view.nest_taken and len(advice.trumps) > 1:
        best, (second, points) = advice.trumps[advice.trump], list(advice.trumps.items())[1]
        if best.mean - points.mean < 0.025 * view.rules.total_points:
            yield f"{capitalised(second)} is nearly as good."
    names = seat_names(view)
    for card in advice.calls:
        why = reason(
            view._replace(phase="call", called=()), (action_of("call", card),), names, advice.trump
        )
        call = "If you get the bid, call" if view.phase == "auction" else "Call"
        yield f"{call} {the(card)}. {why}."
    if advice.bury:
        move = tuple(action_of("discard", card) for card in advice.bury)
        why = reason(view._replace(phase="bury", trump=advice.trump), move, names)
        yield f"Bury {listed(map(the, advice.bury))}. {why}."


def _trump_is_late(advice: Advice) -> bool:
    rules, steps = advice.view.rules, advice.view.rules.bidder_steps
    return bool(rules.bury_size) and "trump" in steps[steps.index("nest") :]


def _bidding(advice: Advice, bidding: Bidding) -> Iterator[str]:
    view, bid, call = advice.view, advice.bid, bidding.call
    if advice.shoot:
        instead = _HOLD.format(bid) if HOLD in view.legal else f"Bid up to {bid}"
        yield f"Would you rather not shoot? {'Pass' if bid is None else instead}."
        return
    first = f"Start with {call.amount}. " if call.verb == "bid" and call.amount != bid else ""
    yield f"{first}{call_reason(view, bidding)}."
    if bid is not None and call != action_of("bid", bid):
        chance = advice.chances[bid]
        why = f", but {PASSING_COSTS}" * (chance.mean < 0.495 and not bidding.sacrifice)
        yield f"If you are pushed as far as {bid}, your chance is {_odds(chance)}{why}."
    if bid is not None and bid < view.rules.bids[-1] and advice.chances[bid].mean >= _LIKELY:
        yield "Stop there: whoever bids higher has the cards that you need, or risks a set."
    if bidding.sacrifice and bidding.motive != "sacrifice":
        yield f"From {bidding.sacrifice} up it is a sacrifice: {sacrifice_reason(view, bidding)}."


def _moon(advice: Advice) -> Iterator[str]:
    view, rules = advice.view, advice.view.rules
    if rules.moon == "none":
        return
    goal = "every trick" if rules.moon == "all-tricks" else f"all {rules.total_points} points"
    yield f"Your chance of taking {goal} is {_odds(advice.moon)}."
    if advice.shoot is False and _worth_the_moon(advice):
        yield f"Bid low first, and shoot with {advice.bid} only if that is the way to get the bid."
    elif advice.shoot is not None:
        yield _moon_verdict(advice)
    elif rules.moon_call == "after-nest" and view.phase == "auction":
        yield (
            "You decide after seeing the nest, so ask again with it."
            if rules.bury_size
            else "You decide once you have won the bid."
        )
    for card, chance in advice.threats.items():
        yield f"If the other side has {the(card)}, the chance falls to {percent(chance)}."
    if not advice.threats and advice.moon.mean < 0.99:
        yield _weak_spots(advice)


def _moon_verdict(advice: Advice) -> str:
    verdict = "Shoot" if advice.shoot else "Do not shoot"
    if odds := moon_odds(advice.winning, bool(advice.shoot)):
        return f"{verdict} at this score: y{odds[1:]}."
    if advice.winning is None or advice.moon.mean < 0.02:
        return f"{verdict}."
    if max(advice.winning) < 0.02 or min(advice.winning) > 0.98:
        fate = "won" if advice.winning[0] > 0.5 else "lost"
        return f"{verdict}, though the game is all but {fate} either way."
    return f"{verdict} at this score, though it is close."


def _weak_spots(advice: Advice) -> str:
    """What could beat a moon, where the playouts single out no card."""
    view, ranking = advice.view, advice.view.rules.ranking(advice.trump)
    kept = [card for card in view.cards if card not in advice.bury]
    known = {*view.cards, *view.nest, *view.buried, *advice.calls}
    higher = []
    for suit, run in ranking.suits.items():
        mine = [ranking.power[card] for card in kept if ranking.suit[card] == suit]
        out = [card for card in run if card not in known]
        if out and mine and ranking.power[out[0]] > min(mine):
            higher.append(out[0])
    if higher:
        return f"You could lose a trick to {listed(map(the, higher), 'or')}."
    if out := [card for card in ranking.suits[TRUMP] if card not in known]:
        if advice.trump in view.rules.no_trump:
            return f"It can fail if an opponent has {listed(map(the, out), 'or')}."
        return "It can fail if an opponent is left with a trump."
    return "It can fail if an opponent gets the lead."
