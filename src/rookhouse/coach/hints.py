"""A hint: the move that the expert would make, why, and what the others would cost."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from rookhouse.bots.medium import decide
from rookhouse.bots.medium.contract import intended_trump
from rookhouse.coach.bid_reasons import call_reason, moon_odds
from rookhouse.coach.reasons import reason, strength
from rookhouse.coach.words import Move, move_size, percent, seat_names, to_do
from rookhouse.engine import HOLD, MOON, Action, Deal, Hand, View
from rookhouse.engine.action import CONCEDE
from rookhouse.engine.auction import is_moon
from rookhouse.errors import RookError
from rookhouse.text import capitalised

if TYPE_CHECKING:
    from rookhouse.bots.expert import Option

_RUNNERS_UP = 3


class RunnerUp(NamedTuple):
    """Another move. `cost` is in points against the suggested one, with its standard `error`."""

    actions: Move
    words: str
    cost: float
    error: float
    #: The cost in words: "about 12 points worse".
    verdict: str


class Hint(NamedTuple):
    """What to do. A burying comes whole, as one `discard` for each card."""

    actions: Move
    words: str
    reason: str
    others: tuple[RunnerUp, ...] = ()


def hint(
    view: View, names: Sequence[str] | None = None, seed: int = 0, budget: int | None = None
) -> Hint:
    """A hint for the seat to move, from its view alone. The same view and seed give the same.

    >>> from rookhouse import Game, load_rules, shuffle
    >>> game = Game(load_rules("alabama"))
    >>> game.deal(shuffle(game.rules))
    >>> hint(game.view(game.turn), budget=20_000).actions[0] in game.legal
    True
    """
    return searched_hint(view, names, seed, budget)[0]


def searched_hint(
    view: View, names: Sequence[str] | None, seed: int, budget: int | None
) -> tuple[Hint, tuple[Option, ...]]:
    """The hint, and every option that its search tried."""
    if len(view.legal) < 2:
        return quick_hint(view, names), ()
    from rookhouse.bots.expert import assess
    from rookhouse.bots.expert.prospects import value_with_call

    bidding, trump = None, view.trump
    if view.phase == "auction":
        value, bidding = value_with_call(view, seed, budget)
        trump = value.prospects[0].trump
    best, *rest = bidding.options if bidding else assess(view, seed, budget)
    move = best.actions[: move_size(view)]
    others = runners_up(view, move, rest)
    if bidding:
        why = call_reason(view, bidding)
        if bidding.motive not in ("partners_bid", "forced") and bidding.call != HOLD:
            why = f"{capitalised(strength(view, str(trump)))}. {why}"
    elif view.phase == "moon":
        why = _moon_reason(best, rest[0])
    elif view.phase == "concede":
        chance = percent((rest[0] if best.action == CONCEDE else best).made.mean)
        why = f"Your chance of making the bid is {chance}"
        why += ", and if you give up the defenders score nothing" * (best.action == CONCEDE)
    else:
        trump = next((each.word for each in best.actions if each.verb == "trump"), trump)
        verdicts = [(other.actions, other.verdict) for other in others]
        why = reason(view, move, names or seat_names(view), trump, verdicts)
    return Hint(move, capitalised(to_do(view, move)), why, others), (best, *rest)


def quick_hint(view: View, names: Sequence[str] | None = None) -> Hint:
    """The medium bot's move, with no runners-up. It needs no compiled code, so it never waits."""
    if not view.legal:
        raise RookError("It is not your turn, so there is nothing to decide")
    move: Move = (decide(view).action,)
    after = view
    while len(move) < move_size(view):
        after = _after_discard(after, move[-1])
        move += (decide(after).action,)
    why = reason(view, move, names or seat_names(view), intended_trump(view))
    return Hint(move, capitalised(to_do(view, move)), why)


def _moon_reason(best: Option, other: Option) -> str:
    shot, kept = (best, other) if best.action == MOON else (other, best)
    odds = moon_odds((shot.winning.mean, kept.winning.mean), best.action == MOON)
    return ". ".join(filter(None, (f"The chance of the moon is {percent(shot.made.mean)}", odds)))


def runners_up(view: View, best: Move, options: Sequence[Option]) -> tuple[RunnerUp, ...]:
    """The first few options that differ from the best move, in words."""

    def kind(move: Move) -> object:
        plain_bid = move[0].verb == "bid" and move != best and not is_moon(view.rules, move[0])
        return "bid" if plain_bid else frozenset(move)

    # The lowest other bid says all that a row of ever higher ones would.
    bids = [each.action for each in options if kind(each.actions[:1]) == "bid"]
    higher = sorted(bids, key=lambda bid: bid.amount)[1:]
    found: dict[object, RunnerUp] = {}
    for option in options:
        move, (cost, error) = option.actions[: len(best)], option.cost
        if kind(move) != kind(best) and option.action not in higher:
            cost = max(cost, 0.0)
            words = capitalised(to_do(view, move))
            found.setdefault(kind(move), RunnerUp(move, words, cost, error, _verdict(cost, error)))
    return tuple(found.values())[:_RUNNERS_UP]


def _verdict(cost: float, error: float) -> str:
    if cost < 1.5:
        return "about as good"
    if cost < 2 * error:
        return f"perhaps {cost:.0f} points worse"
    return f"about {cost:.0f} points worse"


def _after_discard(view: View, discard: Action) -> View:
    cards = tuple(card for card in view.cards if card != discard.card)
    buried = view.ranking.sort((*view.buried, discard.card))
    # The engine says what may be buried next. It needs no other seat's cards for that.
    alone = Hand(view.rules, Deal((), view.nest), view.auction, view.ranking, "bury", 0, (cards,))
    legal = alone._replace(buried=buried).legal()
    return view._replace(cards=cards, legal=legal, buried=buried, steps_left=view.steps_left[1:])
