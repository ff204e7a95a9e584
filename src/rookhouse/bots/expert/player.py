"""The expert as a bot, and as a judge of one decision."""

from collections.abc import Iterable, Sequence
from random import Random

from rookhouse.bots.conventions import bidding_style
from rookhouse.bots.expert.auction import search_auction
from rookhouse.bots.expert.cards import search_cards
from rookhouse.bots.expert.choices import search_conceding, search_naming
from rookhouse.bots.expert.contract import planned_action, search_contract, stage_of
from rookhouse.bots.expert.model import Model, model_for
from rookhouse.bots.expert.request import Request
from rookhouse.bots.expert.successive_halving import Option, Verdict
from rookhouse.bots.medium import decide
from rookhouse.engine import Action, View
from rookhouse.errors import RookError
from rookhouse.kernel.network.playouts import new_plans

#: Simulated moves for a decision: about 0.05 s.
BUDGET = 300_000


class ExpertBot:
    """Searches every decision, from its seat's view alone.

    A `steady` one works as long on an easy or forced card as on a hard one, so that the time that
    it takes says nothing about its hand. Without a `model` it looks for one for each rule set.
    """

    def __init__(
        self,
        budget: int | None = None,
        steady: bool = False,
        model: Model | None = None,
        *,
        bidding: str = "steady",
    ) -> None:
        self.bidding = bidding_style(bidding)
        self.budget, self.steady, self.model = checked(budget), steady, model

    def choose(self, view: View, rng: Random) -> Action:
        _check_turn(view)
        seed, hidden_choice = rng.getrandbits(63), view.phase == "play" and len(view.cards) > 1
        if len(view.legal) == 1 and not (self.steady and hidden_choice):
            return view.legal[0]
        if self.model:
            self.model.check(view.rules)
        model = self.model or model_for(view.rules)
        planning = view.steps_left and view.phase != "concede"
        if planning and (planned := planned_action(view, self.budget, model)):
            return planned
        request = Request(view, seed, self.budget, model, decide(view).action, bidding=self.bidding)
        verdict = _search(request)
        if self.steady:
            deals, plan = verdict.halving.deals, new_plans(1, view.auction.bidder or 0)
            moves = sum(view.card_counts)
            while deals.work < request.work:
                deals.play(plan, 0, max(1, (request.work - deals.work) // moves))
        return verdict.action


def assess(
    view: View, seed: int = 0, budget: int | None = None, also: Iterable[Sequence[Action]] = ()
) -> tuple[Option, ...]:
    """The options of the seat to move: the expert's choice, then the rest from the best down.

    Every legal action is there, but for some bids where there are dozens. The search soon leaves
    the poor ones, so their errors are larger. Each of `also` is kept to the end, and some option's
    `actions` start with it: it is one action, or a legal run of the bidder's steps.

    >>> from rookhouse import Game, load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> options = assess(game.view(game.turn), budget=20_000)
    >>> {option.action for option in options} == set(game.legal), options[0].cost.mean
    (True, 0.0)
    """
    _check_turn(view)
    ways = tuple(tuple(way[: max(1, len(stage_of(view)))]) for way in also)
    if any(not way or way[0] not in view.legal for way in ways):
        raise RookError("Only a legal action can be assessed")
    model = model_for(view.rules)
    request = Request(view, abs(seed), checked(budget), model, decide(view).action, ways, True)
    return _search(request).options(in_points=view.phase not in ("auction", "moon"))


def checked(budget: int | None) -> int:
    """A budget, or the usual one."""
    if budget is not None and budget < 1:
        raise RookError(f"A budget must be 1 or more, not {budget}")
    return min(budget or BUDGET, 10**12)


def _check_turn(view: View) -> None:
    if not isinstance(view, View):
        raise RookError("The expert judges by what one seat knows: pass `game.view(game.turn)`")
    if not view.legal:
        raise RookError("It is not this seat's turn, so it has nothing to decide")


def _search(request: Request) -> Verdict:
    searches = {"auction": search_auction, "play": search_cards}
    searches |= {"concede": search_conceding, "name": search_naming}
    return searches.get(request.view.phase, search_contract)(request)
