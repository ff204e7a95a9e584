"""What a hand is worth: the bid, trump, call, burying and moon, with the chances behind them."""

from typing import Any, NamedTuple

from rookhouse.bots.expert import BUDGET, Estimate, Prospect, Valuation, assess
from rookhouse.bots.expert.prospects import Bidding, value_with_call
from rookhouse.cards import Card
from rookhouse.coach.question import Situation
from rookhouse.engine import MOON, Game, View, action_of
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP

#: A hint's, so that the two agree. It gives a standard error of about one point in a hundred.
ADVICE_BUDGET = BUDGET
_THREATS = 3
_HOPELESS = 0.04
#: A card is a threat if the moon's chance falls by this share when the other side has it.
_HARM = 0.15


class Advice(NamedTuple):
    """The adviser's answer. Chances are from playouts in which no seat sees another's cards."""

    view: View
    #: The expert's call and its figures, in the auction.
    bidding: Bidding | None
    #: The highest bid worth making with an opponent one step below it; None for a pass.
    #: For the winner of the bidding, it is the bid that they hold.
    bid: int | None
    trump: str
    calls: tuple[Card, ...]
    #: Empty unless the nest was given.
    bury: tuple[Card, ...]
    points: Estimate
    chances: dict[int, Estimate]
    #: The points to expect with each trump, best first.
    trumps: dict[str, Estimate]
    moon: Estimate
    #: Whether to shoot at this score. None where that is not, or no longer, a choice.
    shoot: bool | None
    #: The chance of winning the game by shooting, and by the best other course.
    winning: tuple[float, float] | None
    #: The cards that most endanger a moon, each with its chance if the other side has that card.
    threats: dict[Card, float]
    #: How many equally likely deals the figures are worth.
    deals: int


def advise(situation: Situation, seed: int = 0, budget: int = ADVICE_BUDGET) -> Advice:
    """Advice on a hand. The same situation and seed give the same advice.

    >>> from rookhouse import load_rules
    >>> from rookhouse.coach.question import Question, situation
    >>> top_trumps = situation(load_rules("alabama"), Question("rook, red: 1 14 13 12 11 10 9 8 7"))
    >>> advice = advise(top_trumps, budget=20_000)
    >>> advice.trump, advice.shoot
    ('red', True)
    """
    view = _up_to_the_nest(situation, seed, budget).view(0)
    rules = view.rules
    value, bidding = value_with_call(_with_trump(view, situation.trump), seed, budget)
    overall = value.overall
    plan = overall if view.nest_taken else value.prospects[0]
    if situation.trump not in (None, plan.trump):
        overall = plan = next(each for each in value.prospects if each.trump == situation.trump)
    bury = plan.buried
    if view.phase == "bury" and not view.nest_taken:
        bury += (assess(view, seed, budget)[0].action.card,)
    most = bidding.limit if bidding else view.auction.bid
    shoot, winning = _moon_verdict(_with_trump(view, situation.trump), bidding, seed, budget)
    trumps: dict[str, Estimate] = {}
    for prospect in (plan, *value.prospects):
        trumps.setdefault(str(prospect.trump), prospect.points)
    return Advice(
        view=view,
        bidding=bidding,
        bid=most,
        trump=str(plan.trump),
        calls=rules.ranking(plan.trump).sort(plan.called),
        bury=rules.ranking(plan.trump).sort(bury),
        points=overall.points,
        chances={bid: _with_doubt(overall.chance(bid), overall) for bid in _bids_shown(view, most)},
        trumps=trumps,
        moon=_with_doubt(overall.moon, overall),
        shoot=shoot,
        winning=winning,
        threats=_threats(view, value, str(plan.trump)),
        deals=round(overall.deals),
    )


def _up_to_the_nest(situation: Situation, seed: int, budget: int) -> Game:
    """Takes the steps that these rules put before the nest, without a look at it."""
    game = situation.game.copy()
    while (view := game.view(0)).steps_left and not view.nest_taken:
        if view.steps_left[1:] == ("nest",):
            break  # After this step the bidder would have nothing left to be asked about.
        if view.phase == "trump" and situation.trump:
            game.act(action_of("trump", situation.trump))
        else:
            game.act(assess(_with_trump(view, situation.trump), seed, budget)[0].action)
    return game


def _with_trump(view: View, trump: str | None) -> View:
    """The view of someone whose mind is made up."""
    if trump is None or view.trump is not None or view.steps_left == ("trump",):
        return view
    steps = tuple(step for step in view.steps_left if step != "trump")
    return view._replace(trump=trump, steps_left=steps)


def _bids_shown(view: View, most: int | None) -> list[int]:
    """Every bid, or an even spread where there are dozens."""
    bids = view.rules.bids
    return sorted({*bids[:: 1 + len(bids) // 41], bids[-1], most or bids[0]})


def _with_doubt(chance: Estimate, prospect: Prospect) -> Estimate:
    """Deals that all agree do not prove a certainty."""
    return Estimate(chance.mean, max(chance.error, 1 / prospect.deals))


def _moon_verdict(
    view: View, bidding: Bidding | None, seed: int, budget: int
) -> tuple[bool | None, tuple[float, float] | None]:
    """For `Advice.shoot` and `Advice.winning`."""
    if not any(is_moon(view.rules, action) for action in view.legal):
        return None, None
    if bidding:
        return is_moon(view.rules, bidding.call), bidding.shooting
    best, other = assess(view, seed, budget)[:2]
    shot, kept = (best, other) if best.action == MOON else (other, best)
    return best is shot, (shot.winning.mean, kept.winning.mean)


def _threats(view: View, value: Valuation, trump: str) -> dict[Card, float]:
    ranking, moon = view.rules.ranking(trump), value.overall.moon
    if moon.mean < _HOPELESS or moon.mean * value.overall.deals < 30:
        return {}  # Too few moons were made to tell what spoils one.

    def could_win(card: Card) -> bool:
        suit = ranking.suit[card]
        own = [ranking.power[held] for held in view.cards if ranking.suit[held] == suit]
        return ranking.power[card] > min(own) if own else suit == TRUMP

    bar = min(moon.mean * (1 - _HARM), moon.mean - 3 * moon.error)
    harmful = [c for c, chance in value.moon_against.items() if chance < bar and could_win(c)]
    harmful.sort(key=value.moon_against.__getitem__)
    return {card: value.moon_against[card] for card in harmful[:_THREATS]}


def advice_to_json(advice: Advice) -> dict[str, Any]:
    """The figures, with each `error` a standard error."""
    view = advice.view
    return {
        "bid": advice.bid,
        "trump": advice.trump,
        "call": next(iter(advice.calls), None),
        "moon": round(advice.moon.mean, 4),
        "moon_error": round(advice.moon.error, 4),
        "shoot": advice.shoot,
        "threats": [
            {"card": card, "moon": round(left, 4)} for card, left in advice.threats.items()
        ],
        "calls": advice.calls,
        "bury": advice.bury,
        "cards": view.rules.ranking(advice.trump).sort({*view.cards, *view.buried}),
        "points": round(advice.points.mean, 1),
        "chances": [
            {"bid": bid, "chance": round(chance, 4), "error": round(error, 4)}
            for bid, (chance, error) in advice.chances.items()
        ],
        "trumps": [
            {"trump": trump, "points": round(points, 1), "error": round(error, 1)}
            for trump, (points, error) in advice.trumps.items()
        ],
        "deals": advice.deals,
    }
