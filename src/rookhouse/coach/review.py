"""The review of a finished hand: the few decisions that mattered, and how the chances ran."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, Literal, NamedTuple

from rookhouse.bots.expert import BUDGET, chance_in_deal
from rookhouse.coach.hindsight import Hindsight, goal_of, hindsight
from rookhouse.coach.judging import MATTERS, Judgement, judge
from rookhouse.coach.played_hand import PlayedHand
from rookhouse.coach.review_words import lucky_card, mistake, unlucky_bid
from rookhouse.coach.words import Move, done, to_do
from rookhouse.engine import action_of
from rookhouse.text import counted

REVIEW_BUDGET = BUDGET
#: The solver's positions for each simulated move of the budget, unless they are given.
_NODES = 80
#: These are for each seat, so that what one did never hides what another did.
_MOST_BAD_LUCK = 2
#: Bounds the work on an auction that creeps up a point at a time.
_MOST_CALLS = 12
_CHART_PLAYOUTS = 400
#: A change in the chart that is more than its noise.
_HELPED = 0.1


class Mark(NamedTuple):
    """A decision that mattered. Step 0 is the deal, so step n is the hand's nth decision."""

    step: int
    kind: Literal["mistake", "bad luck"]
    better: Move | None
    #: In points: a mistake's on average, with its standard error; bad luck's as the cards lay.
    cost: float
    error: float
    lines: tuple[str, ...]


class Review(NamedTuple):
    """What a review found."""

    #: Every mistake from the worst down, then the bad luck. The reader's come before all others.
    marks: tuple[Mark, ...]
    #: For each step, the chance of making the bid with the cards as they lay. None in the bidding.
    chances: tuple[float | None, ...]
    #: For each step, whether perfect play with every card seen makes it. None where not solved.
    makeable: tuple[bool | None, ...]
    unexamined: tuple[str, ...]


def review(
    played: PlayedHand,
    seed: int = 0,
    budget: int = REVIEW_BUDGET,
    seats: Collection[int] | None = None,
    progress: Callable[[float], None] = lambda share: None,
    nodes: int | None = None,
    you: int | None = None,
) -> Review:
    """Review a hand, for some seats or all. The work is bounded by `budget`, whatever the hand.

    A seat's marks are the same whoever else is examined. Those of the seat `you` come first.
    """
    decisions = played.decisions
    choices = [
        index
        for index, decision in enumerate(decisions)
        if len(decision.view.legal) > len(decision.move)
        and (seats is None or decision.seat in seats)
    ]
    calls = [index for index in choices if decisions[index].view.phase == "auction"]
    skipped = [
        index
        for seat in range(played.game.rules.players)
        for index in [call for call in calls if decisions[call].seat == seat][:-_MOST_CALLS]
    ]
    choices = [index for index in choices if index not in skipped]
    judged: dict[int, Judgement] = {}
    for index in choices:
        judged[index] = judge(decisions[index], seed + 2 * index, budget)
        progress(0.7 * len(judged) / len(choices))
    solved: dict[int, Hindsight] = {}
    for found in hindsight(played, _NODES * budget if nodes is None else nodes):
        solved[found.place] = found
        progress(0.7 + 0.25 * (len(solved) / len(decisions)) ** 3)

    chances = tuple(_chances(played, seed))
    mistakes = sorted(_mistakes(played, judged), key=lambda mark: -mark.cost)
    luck = sorted(_bad_luck(played, judged, solved, chances), key=lambda mark: -mark.cost)
    seat_of = {mark: decisions[mark.step - 1].seat for mark in (*mistakes, *luck)}
    kept = [
        mark
        for place, mark in enumerate(luck)
        if sum(seat_of[worse] == seat_of[mark] for worse in luck[:place]) < _MOST_BAD_LUCK
    ]
    unexamined = _unexamined(played, seats, solved, len(skipped))
    progress(1.0)
    return Review(
        marks=tuple(sorted(mistakes + kept, key=lambda mark: seat_of[mark] != you)),
        chances=chances,
        makeable=tuple(_makeable(played, solved)),
        unexamined=tuple(unexamined),
    )


def _chances(played: PlayedHand, seed: int) -> Iterator[float | None]:
    yield None
    for decision in played.decisions:
        if played.result is None or decision.after.phase == "auction":
            yield None
        elif decision.after.phase == "over":
            yield float(played.result.made)
        else:
            yield chance_in_deal(decision.after, seed, _CHART_PLAYOUTS).mean


def _makeable(played: PlayedHand, solved: dict[int, Hindsight]) -> Iterator[bool | None]:
    for step in range(len(played.decisions) + 1):
        if step in solved:
            yield solved[step].before >= goal_of(played)[1]
        else:
            yield played.result.made if played.result and step == len(played.decisions) else None


def _mistakes(played: PlayedHand, judged: dict[int, Judgement]) -> Iterator[Mark]:
    for index, found in judged.items():
        if found.is_mistake:
            lines = mistake(played, played.decisions[index], found)
            yield Mark(index + 1, "mistake", found.better, found.cost, found.error, lines)


def _bad_luck(
    played: PlayedHand,
    judged: dict[int, Judgement],
    solved: dict[int, Hindsight],
    chances: Sequence[float | None],
) -> Iterator[Mark]:
    result, total = played.result, played.game.rules.total_points
    if result is None:
        return
    goal, needed = goal_of(played)
    for index, found in solved.items():
        if index not in judged or judged[index].is_mistake or found.better is None:
            continue
        swing = abs(found.before - found.after) * (goal == "points")
        decided = (found.before >= needed) != (found.after >= needed)
        # A card was not unlucky if the bid went its way after all, or the chart shows it helping.
        rise = (chances[index + 1] or 0) - (chances[index] or 0)
        helped = rise * (1 if found.before > found.after else -1) > _HELPED
        if helped or (decided and result.made == (found.before >= needed)):
            continue
        if decided or swing >= 2 * MATTERS * total:
            lines = lucky_card(played, played.decisions[index], found, judged[index])
            better = (action_of("play", found.better),)
            yield Mark(index + 1, "bad luck", better, swing + result.bid * decided, 0, lines)

    bids = [
        index
        for index, decision in enumerate(played.decisions)
        if decision.move[0].verb in ("bid", "moon", "sun")
    ]
    first_card = sum(not decision.view.trick for decision in played.decisions)
    doomed = first_card in solved and solved[first_card].before < needed and not result.made
    contract = [judged[index] for index in range(bids[-1], first_card) if index in judged]
    if doomed and bids[-1] in judged and not any(found.is_mistake for found in contract):
        lines = unlucky_bid(played, solved[first_card].before)
        yield Mark(bids[-1] + 1, "bad luck", None, result.bid, 0, lines)


def _unexamined(
    played: PlayedHand,
    seats: Collection[int] | None,
    solved: dict[int, Hindsight],
    calls: int,
) -> Iterator[str]:
    rules = played.game.rules
    if seats is not None:
        yield "The other players' decisions were not examined."
    if calls:
        yield f"The bidding was long, so {counted(calls, 'early call')} went unexamined."
    bar = round(MATTERS * rules.total_points)
    yield f"Slips of under {bar} points, and those too close to call, are not marked."
    if played.result is None:
        return
    cards = (at for at, decision in enumerate(played.decisions) if decision.view.phase == "play")
    if unsolved := sum(at not in solved for at in cards):
        tricks = -(-unsolved // rules.players)
        which = "first trick was" if tricks == 1 else f"first {tricks} tricks were"
        yield f"The {which} too hard to solve with every card seen, so luck there is not marked."
    yield "Trump, the burying and the call were judged only on what the bidder knew, not for luck."


def review_to_json(played: PlayedHand, found: Review) -> dict[str, Any]:
    """A review as JSON values. A mark's `action` is its place in the hand's record."""

    def mark_to_json(mark: Mark) -> dict[str, Any]:
        decision = played.decisions[mark.step - 1]
        return {
            "kind": mark.kind,
            "step": mark.step,
            "action": len(decision.before.chosen),
            "stage": decision.stage,
            "seat": decision.seat,
            "played": decision.move,
            "words": done(decision.view, decision.move),
            "better": mark.better,
            "better_words": mark.better and to_do(decision.view, mark.better),
            "cost": round(mark.cost, 1),
            "error": round(mark.error, 1),
            "lines": mark.lines,
        }

    return {
        "marks": [mark_to_json(mark) for mark in found.marks],
        "chances": [None if chance is None else round(chance, 3) for chance in found.chances],
        "makeable": found.makeable,
        "unexamined": found.unexamined,
    }
