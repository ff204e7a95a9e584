"""The adviser's answer in a player's words."""

from collections.abc import Iterator
from typing import Any

from rookhouse.bots.expert import Estimate
from rookhouse.coach.advice import Advice, advice_to_json
from rookhouse.coach.reasons import reason, strength
from rookhouse.coach.words import percent, seat_names
from rookhouse.engine import HOLD, action_of
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP
from rookhouse.rules.words import the
from rookhouse.text import capitalised, listed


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
    if advice.shoot:
        return "Shoot the moon"
    if advice.view.phase != "auction":
        return f"Play it in {advice.trump}"
    if advice.bid is None:
        return "Pass"
    return f"Bid up to {advice.bid}" + ", if pushed" * _worth_the_moon(advice)


def _worth_the_moon(advice: Advice) -> bool:
    """Where the top bid is the moon, a hand may be worth it and still do better with less."""
    top_bid = advice.view.phase == "auction" and advice.bid is not None
    return top_bid and is_moon(advice.view.rules, action_of("bid", advice.bid or 0))


def _contract(advice: Advice) -> Iterator[str]:
    view, bid = advice.view, advice.bid
    if view.phase == "auction":
        yield from _bidding(advice)
    elif bid in advice.chances and not view.auction.moon:
        yield f"Your chance of making {bid} is {_odds(advice.chances[bid])}."
    who = "you take" if view.rules.sides == "alone" else "your side takes"
    yield (
        f"{capitalised(strength(view, advice.trump))}. As bidder, {who} about "
        f"{advice.points.mean:.0f} of the {view.rules.total_points} points."
    )
    if view.rules.nest_size and not view.nest_taken and len(advice.trumps) > 1:
        best, (second, points) = advice.trumps[advice.trump], list(advice.trumps.items())[1]
        if best.mean - points.mean < 0.025 * view.rules.total_points:
            yield f"{capitalised(second)} is nearly as good a trump."
    names = seat_names(view)
    for card in advice.calls:
        why = reason(
            view._replace(phase="call", called=()), (action_of("call", card),), names, advice.trump
        )
        yield f"Call {the(card)}. {why}."
    if advice.bury:
        move = tuple(action_of("discard", card) for card in advice.bury)
        why = reason(view._replace(phase="bury", trump=advice.trump), move, names)
        yield f"Bury {listed(map(the, advice.bury))}. {why}."


def _bidding(advice: Advice) -> Iterator[str]:
    view, bid = advice.view, advice.bid
    bids = [action.amount for action in view.legal if action.verb == "bid"]
    if bid is not None:
        odds = _odds(advice.moon if _worth_the_moon(advice) else advice.chances[bid])
        yield f"Taking the bid beats defending as far as {bid}, where your chance is {odds}."
    elif bids and bids[0] in advice.chances:
        odds = _odds(advice.chances[bids[0]])
        yield f"Your chance of making {bids[0]} is {odds}, which is not worth the risk of a set."
    if view.auction.bidder is not None and view.is_partner(view.auction.bidder):
        hold = " You may hold, to stay in without raising it." * (HOLD in view.legal)
        yield f"The bid is your partner's.{hold}"


def _moon(advice: Advice) -> Iterator[str]:
    view, rules = advice.view, advice.view.rules
    if rules.moon == "none":
        return
    goal = "every trick" if rules.moon == "all-tricks" else f"all {rules.total_points} points"
    yield f"Your chance of taking {goal} is {_odds(advice.moon)}."
    if advice.shoot is False and _worth_the_moon(advice):
        yield f"Bid low first, and shoot with {advice.bid} only if that is the way to get the bid."
    elif advice.shoot is not None:
        verdict = "Shoot" if advice.shoot else "Do not shoot"
        if advice.winning and (advice.winning[0] > advice.winning[1]) == advice.shoot:
            shot, other = map(percent, advice.winning)
            yield (
                f"{verdict} at this score: you win the game {shot} of the time if you shoot, "
                f"and {other} if you do not."
            )
        else:
            yield f"{verdict} at this score, though it is close."
    elif rules.moon_call == "after-nest" and view.phase == "auction":
        yield "You decide after seeing the nest, so ask again with it."
    for card, chance in advice.threats.items():
        yield f"If the other side has {the(card)}, the chance falls to {percent(chance)}."
    if not advice.threats and advice.moon.mean < 0.99:
        yield _weak_spots(advice)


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
    if any(card not in known for card in ranking.suits[TRUMP]):
        return "It can fail if an opponent is left with a trump."
    return "It can fail if an opponent gets the lead."
