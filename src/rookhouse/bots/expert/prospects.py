"""What a hand would take as bidder, with each trump and call."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.auction import CallChoice, Motive, choose_call
from rookhouse.bots.expert.auction_evidence import deals_and_stakes
from rookhouse.bots.expert.auction_values import Auctions
from rookhouse.bots.expert.contract import best_plans, cards_at, settled_plan
from rookhouse.bots.expert.deals import (
    SKILL,
    SKILL_WITH_NEST,
    Deals,
    Floats,
    Structs,
    joined,
    moves_in_hand,
)
from rookhouse.bots.expert.model import model_for
from rookhouse.bots.expert.own_seat import from_seat_0
from rookhouse.bots.expert.player import checked
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import Estimate, Option, estimate
from rookhouse.cards import Card
from rookhouse.engine import PASS, Action, Hand, View
from rookhouse.engine.action import SUN
from rookhouse.engine.auction import is_moon
from rookhouse.engine.view import view_of
from rookhouse.errors import RookError
from rookhouse.kernel.belief.evidence import all_evidence
from rookhouse.kernel.game.card_tables import MOST_SEATS, bit_of
from rookhouse.kernel.game.stakes import EDGE, WINNING
from rookhouse.kernel.network.playouts import FREE
from rookhouse.kernel.structs import Struct

_CALLS_TRIED = 3
_MOST_BIDS = 200
_CARD_TEMPERATURE = 1.0


class Prospect(NamedTuple):
    """How the seat's side does with one way of playing the hand."""

    #: None leaves it to be chosen once the nest is seen.
    trump: str | None
    #: If one of these turns up in the nest, another is called in its place.
    called: tuple[Card, ...]
    #: Empty until the nest is seen.
    buried: tuple[Card, ...]
    points: Estimate
    #: The chance of each number of points that came up, from the lowest.
    spread: dict[int, float]
    #: The chance of making a moon, played as one. It is 0 where the rules have none.
    moon: Estimate
    #: How many equally likely deals the figures are worth.
    deals: float

    def chance(self, bid: int) -> Estimate:
        """The chance of taking at least so many points."""
        made = min(1.0, sum(share for points, share in self.spread.items() if points >= bid))
        return Estimate(made, (made * (1 - made) / self.deals) ** 0.5)


class Stake(NamedTuple):
    """What a way to go on is worth at the view's scores. See `Option`."""

    edge: Estimate
    winning: Estimate


class Valuation(NamedTuple):
    """A hand's prospects as bidder."""

    #: With trump, call and burial chosen well when their time comes: the chances to quote.
    overall: Prospect
    #: For each trump, and for its likeliest calls, from the most points down.
    prospects: tuple[Prospect, ...]
    #: Playing `overall` for each bid that does not shoot the moon, and shooting.
    bids: dict[int, Stake]
    moon: Stake | None
    #: Passing now, with the others bidding on. None unless the seat may pass.
    passing: Stake | None
    #: For each unseen card, roughly the chance of the moon if it was dealt to the other side.
    moon_against: dict[Card, float]


class Bidding(NamedTuple):
    """The expert's call, and the figures behind it. The first four fields are a `CallChoice`'s."""

    call: Action
    motive: Motive
    limit: int | None
    sacrifice: int | None
    options: tuple[Option, ...]
    #: The seat's prospects as bidder.
    hand: Prospect
    #: The chance of winning the game by shooting the moon, and by the best other call.
    shooting: tuple[float, float] | None


def value_hand(view: View, seed: int = 0, budget: int | None = None) -> Valuation:
    """For a seat in the auction, as if it got the bid, or for the bidder before the first lead.

    No seat sees another's cards in the playouts. The work is about six budgets.

    >>> from rookhouse import Game, load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> hand = value_hand(game.view(0), budget=20_000).overall
    >>> hand.chance(100).mean >= hand.chance(150).mean
    True
    """
    return value_with_call(view, seed, budget)[0]


def weigh_call(view: View, seed: int = 0, budget: int | None = None) -> Bidding:
    """The call of the seat to move, with the figures that `assess` and `value_hand` give."""
    view = from_seat_0(view)
    return _bidding(view, _choose(view, seed, budget))


def value_with_call(view: View, seed: int, budget: int | None) -> tuple[Valuation, Bidding | None]:
    """`value_hand` and, for a seat that is to call, `weigh_call`: both from the same deals."""
    view, rules, budget, seed = from_seat_0(view), view.rules, checked(budget), abs(seed)
    is_bidder = bool(view.steps_left) and view.seat == view.turn
    if view.seat is None or not (view.phase == "auction" or is_bidder):
        raise RookError("A hand is valued in the auction, or for the bidder before the first lead")
    model, bidding, passing = model_for(rules), None, None
    if is_bidder:
        count = budget // moves_in_hand(rules) // 3
        deals, stakes = deals_and_stakes(view, model, seed + 1, count, budget // 2)
    elif view.legal:
        choice = _choose(view, seed, budget)
        auctions, bidding = choice.auctions, _bidding(view, choice)
        deals, stakes = auctions.deals, auctions.stakes
        passing = auctions.passing() if PASS in view.legal else None
    else:
        auctions = Auctions(view, seed, Request(view, seed, budget, model, PASS).work, model, (), 0)
        deals, stakes = auctions.deals, auctions.stakes
        auctions.play(len(deals))

    overall = settled_plan(view)
    if view.nest_taken:
        plans = best_plans(view, seed, budget, model)
        overall = plans[:1]
    else:
        plans = _before_the_nest(view, deals, overall)
    plain, moon = (
        [endings[0] for endings in _endings(view, deals, overall, len(deals))]
        if is_bidder
        else auctions.own_endings()
    )
    few = max(1, 2 * len(deals) // (1 + len(plans)))
    others = [
        _prospect(view, deals.weights, *each)
        for each in zip(plans, *_endings(view, deals, plans, few), strict=True)
    ]

    def stake(measures: Floats) -> Stake:
        return Stake(*(estimate(measures[:, column], deals.weights) for column in (EDGE, WINNING)))

    top, bids = rules.bids[-1], rules.bids[:: 1 + len(rules.bids) // _MOST_BIDS]
    bids = bids[: -(rules.top_bid_is_moon and top in bids) or None]
    shot = _shots(view, overall)[0]
    valuation = Valuation(
        _prospect(view, deals.weights, overall[0], plain, moon),
        tuple(sorted(others, key=lambda prospect: -prospect.points.mean)),
        {bid: stake(deals.measure(stakes, plain, bid, 0)) for bid in bids},
        None if rules.moon == "none" else stake(deals.measure(stakes, moon, top, 1)),
        None if passing is None else stake(passing),
        {} if rules.moon == "none" else _moon_against(view, deals, deals.play(shot)[0]),
    )
    return valuation, bidding


def _choose(view: View, seed: int, budget: int | None) -> CallChoice:
    model = model_for(view.rules)
    return choose_call(Request(view, abs(seed), checked(budget), model, PASS, thorough=True))


def _bidding(view: View, choice: CallChoice) -> Bidding:
    plain, moon = choice.auctions.own_endings()
    options, rules = choice.verdict.options(), view.rules
    winning = {option.action: option.winning.mean for option in options}
    shots = [call for call in winning if is_moon(rules, call)]
    shot = choice.call if choice.call in shots else min(shots, key=SUN.__eq__, default=None)
    other = PASS if shot == choice.plain else choice.plain
    return Bidding(
        *choice[:4],
        options=options,
        hand=_prospect(view, choice.auctions.weights, settled_plan(view)[0], plain, moon),
        shooting=(winning[shot], winning[other]) if shot and other in winning else None,
    )


def _endings(view: View, deals: Deals, plans: Structs, stop: int) -> tuple[Structs, Structs]:
    """Of each plan in the first deals: played for the bid, and played for the moon."""
    skill, stop = SKILL_WITH_NEST if view.nest_taken else SKILL, min(stop, len(deals))
    plain = deals.play_as_bidder(plans, skill, 0, stop)
    if not (view.rules.moon != "none" and (view.phase == "auction" or "moon" in view.steps_left)):
        return plain, plain
    tries = [deals.play_as_bidder(shots, skill, 0, stop) for shots in _shots(view, plans)]
    return plain, max(tries, key=lambda endings: endings["swept"].mean())


def _shots(view: View, plans: Structs) -> list[Structs]:
    """Plans as moons: as they are and, with the nest seen, burying and calling afresh for one."""
    same, afresh = plans.copy(), np.repeat(settled_plan(view), len(plans))
    same["shot"] = afresh["shot"] = 1
    afresh["trump"] = plans["trump"]
    return [same, afresh][: 1 + view.nest_taken]


def chance_in_deal(hand: Hand, seed: int = 0, playouts: int = 200) -> Estimate:
    """The chance that the bid is made from here with these very cards. For reviews, not for play.

    Each seat goes by what it knows, and strays a little from its best card as people do.
    """
    auction = hand.auction
    if auction.bidder is None or hand.phase in ("auction", "over"):
        raise RookError("A bid has a chance only between the auction and the last card")
    rules = hand.rules
    view = view_of(hand, auction.bidder, (0,) * rules.players, (), ())
    deals = Deals(rules, all_evidence(hand, view), abs(seed), 1, 1, model_for(rules))
    plans = np.repeat(settled_plan(view), playouts)
    plans["temperature"], plans["card_temperature"] = 1.0, _CARD_TEMPERATURE
    endings = deals.play(plans)[:, 0]
    made = endings["swept"] if auction.moon else endings["points"][:, view.seat] >= auction.bid
    made = made & (endings["all_tricks"] >> auction.bidder & 1 | (not auction.sun))
    return estimate(made.astype(float), np.ones(playouts))


def _moon_against(view: View, deals: Deals, endings: Structs) -> dict[Card, float]:
    rules, table = view.rules, deals.spec.tables[0]
    defending = ~endings["bidders"][:, None] >> np.arange(MOST_SEATS) & 1
    theirs = (deals.samples["world"]["held"] * defending).sum(axis=1)
    weights = {c: deals.weights * (theirs >> bit_of(rules, table, c) & 1) for c in rules.cards}
    return {
        c: float(np.average(endings["swept"], weights=w)) for c, w in weights.items() if w.any()
    }


def _before_the_nest(view: View, deals: Deals, settled: Structs) -> Structs:
    """A plan for each trump that may still be named, with each of its likeliest calls."""
    rules = view.rules
    plans = np.repeat(settled, 1 if view.trump else len(rules.trumps))
    if not view.trump:
        plans["trump"] = range(len(plans))
    if rules.sides != "called":
        return plans
    with_calls = []
    for number, calls in enumerate(deals.play(plans, 0, 100)["called"].tolist()):
        for call, times in Counter(calls).most_common(_CALLS_TRIED):
            # A call that is made only when the nest holds a better one is no rival to it.
            if times > 0.15 * len(calls) or call == max(calls, key=calls.count):
                with_calls.append(plans[number : number + 1].copy())
                with_calls[-1]["called"] = call
    return joined(with_calls)


def _prospect(view: View, weights: Floats, plan: Struct, plain: Structs, shot: Structs) -> Prospect:
    rules, points, weights = view.rules, plain["points"][:, view.seat], weights[: len(plain)]
    total, moon = rules.total_points, estimate(shot["swept"] * float(rules.moon != "none"), weights)
    # A hand can be played for the moon at any bid, and a moon of all the points is those points.
    reaching = np.bincount(points, weights, total + 2)[::-1].cumsum()[::-1] / weights.sum()
    reaching[: total + 1] = reaching[: total + 1].clip(moon.mean)
    if rules.moon == "all-points":
        reaching[points[points < total].max(initial=total // 2) + 1 : total + 1] = moon.mean
    shares = -np.diff(reaching)
    return Prospect(
        trump=None if plan.trump == FREE else rules.trumps[plan.trump],
        called=tuple(cards_at(rules, plan.called)),
        buried=tuple(cards_at(rules, plan.buried)),
        points=estimate(points, weights),
        spread={int(taken): float(shares[taken]) for taken in np.flatnonzero(shares > 1e-12)},
        moon=moon,
        deals=float(weights.sum() ** 2 / (weights**2).sum()),
    )
