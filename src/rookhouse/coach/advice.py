"""What a hand is worth: the bid, trump, call, burying and moon, with the chances behind them."""

from typing import Any, NamedTuple

from rookhouse.bots.expert import BUDGET, Estimate, Prospect, Stake, Valuation, assess, value_hand
from rookhouse.cards import Card
from rookhouse.coach.question import Situation
from rookhouse.engine import Game, View, action_of
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP

#: Enough for a standard error of about one point in a hundred.
ADVICE_BUDGET = 2 * BUDGET
#: What a hand must gain at the lowest bid, as a share of the points, to be worth bidding.
_GAIN = 0.04
_THREATS = 3
_HOPELESS = 0.02
#: A card is a threat if the moon's chance falls by this share when the other side has it.
_HARM = 0.15


class Advice(NamedTuple):
    """The adviser's answer. Chances are from playouts in which no seat sees another's cards."""

    view: View
    #: The highest bid at which taking the contract beats defending; None for a pass.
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
    value = value_hand(_with_trump(view, situation.trump), seed, budget)
    overall = value.overall
    plan = overall if view.nest_taken else value.prospects[0]
    if situation.trump not in (None, plan.trump):
        overall = plan = next(each for each in value.prospects if each.trump == situation.trump)
    bury = plan.buried
    if view.phase == "bury" and not view.nest_taken:
        bury += (assess(view, seed, budget // 2)[0].action.card,)
    most = _worth(view, value) if view.phase == "auction" else view.auction.bid
    shoot = _shoots(view, value, seed, budget)
    trumps: dict[str, Estimate] = {}
    for prospect in (plan, *value.prospects):
        trumps.setdefault(str(prospect.trump), prospect.points)
    return Advice(
        view=view,
        bid=most,
        trump=str(plan.trump),
        calls=rules.ranking(plan.trump).sort(plan.called),
        bury=rules.ranking(plan.trump).sort(bury),
        points=overall.points,
        chances={bid: _with_doubt(overall.chance(bid), overall) for bid in _bids_shown(view, most)},
        trumps=trumps,
        moon=_with_doubt(overall.moon, overall),
        shoot=shoot,
        winning=None if shoot is None else _winning(view, value),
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
            game.act(assess(_with_trump(view, situation.trump), seed, budget // 2)[0].action)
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


def _beats(one: Stake, other: Stake) -> bool:
    """The game comes first, and points settle it only where the game is as good as decided."""
    return one.winning.mean + 1e-5 * one.edge.mean > other.winning.mean + 1e-5 * other.edge.mean


def _worth(view: View, value: Valuation) -> int | None:
    stakes = dict(value.bids)
    top = view.rules.bids[-1]
    if value.moon and top not in stakes and is_moon(view.rules, action_of("bid", top)):
        stakes[top] = value.moon
    legal = [action.amount for action in view.legal if action.verb == "bid"]
    if value.passing is None:
        # With no pass to compare, a bid is worth making while it is expected to gain.
        return max(
            (bid for bid in stakes if bid in legal and stakes[bid].edge.mean > 0), default=legal[0]
        )
    if not _worth_bidding(view, value):
        return None
    good = (bid for bid in stakes if bid in legal and _beats(stakes[bid], value.passing))
    return max(good, default=None)


def _worth_bidding(view: View, value: Valuation) -> bool:
    """Whether the hand gains as bidder even at the lowest bid, or the game is at stake.

    A hand that does not can beat defending on paper, but only thanks to partners who hold the good
    cards, and who would bid them anyway.
    """
    rules, (bidder, bid) = view.rules, (view.auction.bidder, view.auction.bid)
    if (
        bidder is not None
        and not view.is_partner(bidder)
        and view.scores[bidder] + bid >= rules.target
    ):
        return True
    cheapest = value.bids.get(rules.lowest_bid, value.moon)
    return cheapest is not None and cheapest.edge.mean > _GAIN * rules.total_points


def _shoots(view: View, value: Valuation, seed: int, budget: int) -> bool | None:
    if not any(is_moon(view.rules, action) for action in view.legal):
        return None
    # The expert weighs it against the whole rest of the auction, if there is any hope of it.
    hope = value.overall.moon.mean > _HOPELESS
    return hope and is_moon(view.rules, assess(view, seed, budget // 2)[0].action)


def _winning(view: View, value: Valuation) -> tuple[float, float] | None:
    bid = view.auction.bid
    if view.phase == "auction":
        bid = min((each for each in value.bids if each > bid), default=0)
    others = [stake for stake in (value.bids.get(bid), value.passing) if stake]
    if not value.moon or not others:
        return None
    return value.moon.winning.mean, max(stake.winning.mean for stake in others)


def _threats(view: View, value: Valuation, trump: str) -> dict[Card, float]:
    ranking, moon = view.rules.ranking(trump), value.overall.moon
    if moon.mean * value.overall.deals < 30:
        return {}  # Too few moons were made to tell what spoils one.

    def could_win(card: Card) -> bool:
        suit = ranking.suit[card]
        beaten = (own for own in view.cards if ranking.suit[own] == suit)
        return suit == TRUMP or any(ranking.power[card] > ranking.power[own] for own in beaten)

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
