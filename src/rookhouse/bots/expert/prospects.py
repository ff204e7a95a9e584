"""What a hand would take as bidder, with each trump and call."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from rookhouse.bots.expert.auction import Auctions
from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.contract import best_plans, cards_at, settled_plan
from rookhouse.bots.expert.deals import SKILL, Deals, Floats, Structs, joined, moves_in_hand
from rookhouse.bots.expert.model import model_for
from rookhouse.bots.expert.player import checked
from rookhouse.bots.expert.successive_halving import Estimate, estimate
from rookhouse.cards import Card
from rookhouse.engine import PASS, Hand, View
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
    rules, budget, seed = view.rules, checked(budget), abs(seed)
    is_bidder = bool(view.steps_left) and view.seat == view.turn
    if view.seat is None or not (view.phase == "auction" or is_bidder):
        raise RookError("A hand is valued in the auction, or for the bidder before the first lead")
    model = model_for(rules)
    evidence, stakes = evidence_and_stakes(view, model)
    deals = Deals(
        rules, evidence, seed + 1, budget // moves_in_hand(rules) // 3, budget // 2, model
    )
    if view.nest_taken:
        plans = best_plans(view, seed, budget, model)
        overall = plans[:1]
    else:
        overall = settled_plan(view)
        plans = _before_the_nest(view, deals, overall)
    plans = joined([overall, plans])
    plans["shot"] = 0
    # The network knows how to bury and call for a moon, which a plan for points does not.
    shots = np.repeat(settled_plan(view), len(plans))
    shots["shot"], shots["trump"] = 1, plans["trump"]
    if view.nest_taken and view.auction.moon:
        shots["buried"], shots["called"] = plans["buried"], plans["called"]
    # Once the plan has been searched for, only the play of the cards is left to do better.
    skill, rest = SKILL / (1 + view.nest_taken), max(1, 4 * len(deals) // len(plans))

    def play(plans: Structs) -> list[Structs]:
        first = deals.play_as_bidder(plans[:1], skill, 0, len(deals))
        return [*first, *deals.play_as_bidder(plans[1:], skill, 0, rest)]

    endings = play(plans)
    moons = endings if rules.moon == "none" else play(shots)
    first, *others = (
        _prospect(view, deals.weights, *each) for each in zip(plans, endings, moons, strict=True)
    )

    def stake(measures: Floats, weights: Floats = deals.weights) -> Stake:
        return Stake(*(estimate(measures[:, column], weights) for column in (EDGE, WINNING)))

    top, bids = rules.bids[-1], rules.bids[:: 1 + len(rules.bids) // _MOST_BIDS]
    by_bid = rules.top_bid_is_moon
    passing = None
    if view.phase == "auction" and PASS in view.legal:
        auctions = Auctions(view, seed, budget, model)
        measures = auctions.measure([PASS], [0], auctions.play(0, len(auctions.deals)))
        passing = stake(measures[0], auctions.deals.weights)
    return Valuation(
        first,
        tuple(sorted(others, key=lambda prospect: -prospect.points.mean)),
        {b: stake(deals.measure(stakes, endings[0], b, 0)) for b in bids if b < top or not by_bid},
        None if rules.moon == "none" else stake(deals.measure(stakes, moons[0], top, 1)),
        passing,
        {} if rules.moon == "none" else _moon_against(view, deals, deals.play(shots[:1])[0]),
    )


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
    shares = np.bincount(points, weights) / weights.sum()
    return Prospect(
        trump=None if plan.trump == FREE else rules.trumps[plan.trump],
        called=tuple(cards_at(rules, plan.called)),
        buried=tuple(cards_at(rules, plan.buried)),
        points=estimate(points, weights),
        spread={int(taken): float(shares[taken]) for taken in np.flatnonzero(shares)},
        moon=estimate(shot["swept"] * float(rules.moon != "none"), weights),
        deals=float(weights.sum() ** 2 / (weights**2).sum()),
    )
