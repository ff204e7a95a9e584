"""The bidder's steps: trump, burying, the call, who leads, and a moon after the nest.

The steps up to the next look at new cards are judged together, as plans. The network suggests
plans for each trump, and playouts choose among them.
"""

import zlib
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile

import numpy as np
from numpy.typing import NDArray

from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.deals import Deals, Floats, Structs, joined, moves_in_hand
from rookhouse.bots.expert.model import Model
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import CONVENTION_BONUS, SuccessiveHalving, Verdict
from rookhouse.cards import Card
from rookhouse.engine import MOON, PASS, Action, View, action_of
from rookhouse.kernel.game.special_scores import SUN
from rookhouse.kernel.network.playouts import FREE, new_plans
from rookhouse.kernel.structs import Struct
from rookhouse.rules import Rules

#: How freely the network strays from its favourite when it suggests plans.
_TEMPERATURES = (0.0, 1.0, 1.0, 2.0, 3.0)
_TRUMP_TRIES = 24


def planned_action(view: View, budget: int, model: Model) -> Action | None:
    """The next action of the plan that the cards alone lead to, if the bidder has kept to it.

    No chance enters, so the trump named is the one buried for, even after a restart.
    """
    plan = _plan_from(_start_of_stage(view), budget, model)
    done = {action_of("discard", card) for card in view.buried}
    done |= {action_of("call", card) for card in view.called}
    done |= {action_of("trump", view.trump)} if view.trump else set()
    left = [action for action in plan if action not in done]
    return left[0] if len(left) == len(stage_of(view)) and left[0] in view.legal else None


@lru_cache(maxsize=256)
def _plan_from(view: View, budget: int, model: Model) -> tuple[Action, ...]:
    seed = zlib.crc32(" ".join(view.cards).encode())
    return search_contract(Request(view, seed, budget, model, PASS)).entries[0][1]


def stage_of(view: View) -> tuple[str, ...]:
    """The steps that are judged together with this one."""
    # Whether to give up is judged by itself, once the rest is settled.
    if view.phase == "concede":
        return ("concede",)
    return tuple(takewhile(lambda step: step not in ("nest", "concede"), view.steps_left))


def _start_of_stage(view: View) -> View:
    """The bidder's view before the first of these steps, without what a search does not use."""
    steps = view.rules.bidder_steps
    before = steps[: len(steps) - len(view.steps_left)]
    undone = tuple(takewhile(lambda step: step not in ("nest", "moon", "concede"), before[::-1]))[
        ::-1
    ]
    cards = view.cards + view.buried * ("bury" in undone)
    return view._replace(
        results=(),
        phase=(*undone, view.phase)[0],  # type: ignore[arg-type]
        legal=(),
        sides=(),
        cards=tuple(sorted(cards)),
        card_counts=tuple(
            len(cards) if s == view.seat else n for s, n in enumerate(view.card_counts)
        ),
        steps_left=undone + view.steps_left,
        buried=() if "bury" in undone else tuple(sorted(view.buried)),
        trump=None if "trump" in undone else view.trump,
        called=() if "call" in undone else view.called,
    )


def search_contract(request: Request) -> Verdict:
    """Judge plans, and give each action the best plan that starts with it."""
    view = request.view
    halving, plans = _compare_plans(request)
    entries: dict[tuple[Action, ...], tuple[int, tuple[Action, ...]]] = {}
    for number in _best_first(halving, len(plans)) if request.thorough else [halving.best]:
        script = actions_of(view, plans[number])
        singles = [(action,) for action in script if action.verb == script[0].verb]
        for way in (way for way in (*singles, *request.also) if set(way) <= set(script)):
            rest = tuple(action for action in script if action not in way)
            entries.setdefault(way, (number, way + rest))
    return Verdict(halving, list(entries.values()))


def best_plans(view: View, seed: int, budget: int, model: Model) -> Structs:
    """The best plan for each trump, the best of all first."""
    halving, plans = _compare_plans(Request(view, seed, budget, model, PASS))
    plans = plans[_best_first(halving, len(plans))]
    return plans[np.sort(np.unique(plans["trump"], return_index=True)[1])]


def _best_first(halving: SuccessiveHalving, count: int) -> list[int]:
    """Among many plans tried in few deals, some look good by luck: so doubt counts against them."""
    best = halving.best
    costs = [halving.cost(number, best) for number in range(count)]
    return sorted(range(count), key=lambda n: (n != best, costs[n].mean + 2 * costs[n].error))


def _compare_plans(request: Request) -> tuple[SuccessiveHalving, Structs]:
    view, budget = request.view, request.work
    rules, moves = view.rules, moves_in_hand(view.rules)
    evidence, stakes = evidence_and_stakes(view, request.model)
    deals = Deals(rules, evidence, request.seed, budget // (10 * moves), budget // 8, request.model)
    plans, expected = _suggest(request, deals, budget // moves)
    scripts = [actions_of(view, plan) for plan in plans]
    bonus = CONVENTION_BONUS * np.array([request.book == script[0] for script in scripts])

    def measure(alive: NDArray[np.intp], start: int, stop: int) -> Floats:
        shots = plans["shot"][alive, None]
        bids = np.where(shots, rules.bids[-1], view.auction.bid)
        endings = deals.play(plans[alive], start, stop)
        return deals.measure(stakes, endings, bids, SUN if view.auction.sun else shots)

    halving, keep = SuccessiveHalving(deals, rules.total_points, expected, bonus), []
    for way in request.also:
        having = [number for number, script in enumerate(scripts) if set(way) <= set(script)]
        keep += sorted(having, key=lambda number: -expected[number])[:4]
    halving.run(measure, (budget - deals.work) // moves, keep, request.thorough)
    return halving, plans


def _suggest(request: Request, deals: Deals, playouts: int) -> tuple[Structs, Floats]:
    """Different plans, each with what is expected of it."""
    view = request.view
    rules, stage, settled = view.rules, stage_of(view), settled_plan(view)
    open_trump = "trump" in stage
    seeds = np.repeat(settled, len(rules.trumps) if open_trump else 1)
    if open_trump:
        seeds["trump"] = range(len(seeds))

    # A first look tells the trumps worth burying for from the hopeless ones.
    taken = deals.play(seeds, 0, max(_TRUMP_TRIES, playouts // 200))["points"][..., view.seat]
    behind = (taken.mean(axis=1) - taken.mean(axis=1).max()) / rules.total_points
    tries = np.where(behind > -0.12, min(max(playouts // 200, 5), 60), 1)
    if "moon" in stage:
        seeds, behind, tries = (np.repeat(each, 2) for each in (seeds, behind, tries))
        seeds["shot"][1::2] = 1
    drafts, priors = np.repeat(seeds, tries), np.repeat(behind, tries)
    drafts["temperature"] = np.concatenate([np.resize(_TEMPERATURES, count) for count in tries])
    singles = view.legal if request.thorough else {request.book}.intersection(view.legal)
    ways = [*request.also, *((action,) for action in singles)]
    likeliest = seeds[np.argsort(-behind, kind="stable")[:2]]
    forced = joined([drafts[:0], *(_starting(rules, likeliest, way) for way in ways)])
    drafts = joined([drafts, forced])
    priors = np.concatenate([priors, np.full(len(forced), -0.05)])

    endings, plans = deals.play(drafts, 0, 1)[:, 0], drafts.copy()
    plans["temperature"] = 0
    for step, field in (("bury", "buried"), ("call", "called"), ("lead", "left_leads")):
        if step in stage:
            plans[field] = endings[field]
    keys = [plan.tobytes() for plan in plans]
    votes = Counter(keys)
    firsts = [keys.index(key) for key in votes]
    # A plan that the network comes to more often is likelier to be good.
    often = np.log(list(votes.values())) + (drafts["temperature"][firsts] == 0)
    return plans[firsts], priors[firsts] + 0.012 * often


def settled_plan(view: View) -> Structs:
    """One plan, with the steps that the seat has taken as bidder and no more."""
    rules = view.rules
    assert view.seat is not None
    shot = view.auction.moon and view.auction.bidder == view.seat
    plan = new_plans(1, view.seat, shot, 0 if view.phase == "auction" else view.auction.bid)
    plan["trump"] = rules.trumps.index(view.trump) if view.trump else FREE
    plan["buried"], plan["called"] = _places(rules, view.buried), _places(rules, view.called)
    return plan


def _starting(rules: Rules, seeds: Structs, way: tuple[Action, ...]) -> Structs:
    plans = seeds.copy()
    for action in way:
        if action.verb in ("discard", "call"):
            field = "buried" if action.verb == "discard" else "called"
            plans[field] |= _places(rules, [action.card])
        elif action.verb == "trump":
            plans["trump"] = rules.trumps.index(action.word)
        elif action.verb == "lead":
            plans["left_leads"] = action.word != "self"
        else:
            plans["shot"] = action == MOON
    return plans


def actions_of(view: View, plan: Struct) -> tuple[Action, ...]:
    """A plan's actions, from the step that is due."""
    rules = view.rules
    buried = (card for card in cards_at(rules, plan.buried) if card not in view.buried)
    called = (card for card in cards_at(rules, plan.called) if card not in view.called)
    actions = {
        "moon": iter([MOON if plan.shot else PASS]),
        "concede": iter([PASS]),
        "bury": (action_of("discard", card) for card in buried),
        "trump": iter([action_of("trump", rules.trumps[plan.trump])]),
        "call": (action_of("call", card) for card in called),
        "lead": iter([action_of("lead", (plan.left_leads and rules.lead_given_to) or "self")]),
    }
    return tuple(next(actions[step]) for step in stage_of(view))


def cards_at(rules: Rules, places: int) -> list[Card]:
    """The cards of a set of places in `Rules.cards`."""
    return [card for place, card in enumerate(rules.cards) if int(places) >> place & 1]


def _places(rules: Rules, cards: Iterable[Card]) -> int:
    return sum(1 << rules.cards.index(card) for card in cards)
