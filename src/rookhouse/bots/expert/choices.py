"""Two small choices that some rules give: giving up, and naming a suit on leading the Rook."""

import numpy as np

from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.contract import settled_plan
from rookhouse.bots.expert.deals import SKILL, Deals, Floats, moves_in_hand
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import CONVENTION_BONUS, SuccessiveHalving, Verdict
from rookhouse.engine import PASS, Action
from rookhouse.engine.action import CONCEDE
from rookhouse.kernel.game.card_tables import suit_named
from rookhouse.kernel.game.special_scores import shot_of
from rookhouse.kernel.network.playouts import new_plans

#: The share of a hand's points that giving up must save: people would rather play.
_RELUCTANCE = 0.02


def search_conceding(request: Request) -> Verdict:
    """Play the hand out as it has been set up, and compare that with a set at once."""
    view, auction = request.view, request.view.auction
    evidence, stakes = evidence_and_stakes(view, request.model)
    count = request.budget // (2 * moves_in_hand(view.rules))
    deals = Deals(view.rules, evidence, request.seed, count, request.budget // 2, request.model)
    played = deals.play_as_bidder(settled_plan(view), SKILL / 2, 0, len(deals))
    given_up = np.zeros_like(played)
    given_up["bidder"], given_up["bidders"] = view.seat, deals.spec.team[view.seat]
    given_up["no_trump"] = played["no_trump"]
    measures = [
        deals.measure(stakes, endings, auction.bid, shot_of(auction))[0]
        for endings in (played, given_up)
    ]
    return _verdict(deals, {PASS: _RELUCTANCE, CONCEDE: 0}, measures)


def search_naming(request: Request) -> Verdict:
    """Play the hand out with each suit named."""
    view, auction, budget = request.view, request.view.auction, request.budget
    assert view.trump is not None
    evidence, stakes = evidence_and_stakes(view, request.model)
    evidence.seen.trusts_inference = True
    count = budget // ((len(view.legal) + 1) * sum(view.card_counts))
    deals = Deals(view.rules, evidence, request.seed, count, budget // 2, request.model)
    plan = new_plans(1, auction.bidder or 0, auction.moon, auction.bid)
    suits, measures = deals.spec.tables[evidence.seen.trump].suits, []
    for action in view.legal:
        deals.samples["world"]["follow"] = suits[suit_named(view.rules, view.trump, action.word)]
        measures.append(deals.measure(stakes, deals.play(plan), auction.bid, shot_of(auction))[0])
    bonuses = {action: CONVENTION_BONUS * (action == request.book) for action in view.legal}
    return _verdict(deals, bonuses, measures)


def _verdict(deals: Deals, bonuses: dict[Action, float], measures: list[Floats]) -> Verdict:
    bonus, total = np.array([*bonuses.values()]), deals.rules.total_points
    # Nothing is expected of either, so the playouts are believed as far as their errors allow.
    halving = SuccessiveHalving(deals, total, np.zeros(len(bonus)), bonus, prior_sd=0.3)
    halving.add(np.stack(measures))
    entries = [(number, (action,)) for number, action in enumerate(bonuses)]
    return Verdict(halving, sorted(entries, key=lambda entry: entry[0] != halving.best))
