"""How far the bidding side is from making its bid, as far as one seat may know."""

from collections import Counter
from typing import Literal, NamedTuple

from rookhouse.engine.auction import needs_every_trick
from rookhouse.engine.takings import Takings, with_bonuses
from rookhouse.engine.view import View

Unit = Literal["points", "tricks"]
Outcome = Literal["made", "set"]


class Contract(NamedTuple):
    """The bid, and what has surely been taken toward it and against it."""

    unit: Unit
    needs: int
    has: int
    #: What known opponents have, a dummy among them.
    against: int
    #: What seats of unknown side have.
    unplaced: int
    total: int
    outcome: Outcome | None


class _Count(NamedTuple):
    has: int = 0
    against: int = 0
    unplaced: int = 0
    #: What the bidders cannot get. Some of it may go to nobody, or be among the unplaced.
    lost: int = 0


def contract_of(view: View) -> Contract | None:
    """How the bid stands, once the auction has been won."""
    rules, auction = view.rules, view.auction
    if auction.bidder is None or view.phase == "auction":
        return None
    by_tricks = needs_every_trick(rules, auction)
    total = rules.hand_size if by_tricks else rules.total_points
    contract = Contract(
        "tricks" if by_tricks else "points", total if auction.moon else auction.bid,
        has=0, against=0, unplaced=0, total=total, outcome=None,
    )  # fmt: skip
    if view.trick is None and not view.tricks:
        # Until the lead, the bidder may yet give up, shoot the moon or change the cards' worth.
        return contract._replace(outcome="set" if view.phase == "over" else None)

    sides = _sides(view, auction.bidder)
    points = _points(view, sides)
    count = _in_tricks(view, sides, [1] * len(view.tricks)) if by_tricks else points
    outcome: Outcome | None = None
    # A sun needs every point as well as every trick.
    if total - count.lost < contract.needs or (auction.sun and points.lost):
        outcome = "set"
    elif count.has >= contract.needs:
        outcome = "made"
    return contract._replace(
        has=count.has, against=count.against, unplaced=count.unplaced, outcome=outcome
    )


def allies_of(view: View) -> list[bool | None]:
    """For each seat and any dummy, whether it is known to be on this seat's side."""
    seats = range(view.rules.seats)
    return [None if view.seat is None else view.is_partner(other) for other in seats]


def _sides(view: View, bidder: int) -> list[tuple[int, ...]]:
    """The seats known to be on each side, the bidder's first and a dummy last."""
    rules, seats = view.rules, range(view.rules.players)
    numbers = (0, 1) if rules.sides == "called" else (view.sides[bidder], *view.sides)
    sides = [tuple(s for s in seats if view.sides[s] == n) for n in dict.fromkeys(numbers)]
    return sides + [(rules.players,)] * bool(rules.dummy_seat)


def _in_tricks(view: View, sides: list[tuple[int, ...]], worths: list[int]) -> _Count:
    taken: Counter[int | None] = Counter()
    for trick, worth in zip(view.tricks, worths, strict=True):
        taken[trick.winner] += worth
    has, *others = (sum(taken.pop(seat, 0) for seat in side) for side in sides)
    # Only so many of the unknown seats can be partners.
    partners_left = view.rules.called_cards + 1 - len(sides[0])
    beyond = sorted(taken.values(), reverse=True)[partners_left:]
    return _Count(has, sum(others), taken.total(), sum(others) + sum(beyond))


def _points(view: View, sides: list[tuple[int, ...]]) -> _Count:
    rules, worth = view.rules, view.ranking.points
    buried = worth(view.nest if rules.nest_is_untouched else view.buried)
    worths = [worth(trick.cards) + rules.trick_bonus for trick in view.tricks]
    if view.phase == "over":
        worths[-1] += rules.last_trick_bonus + buried * (rules.buried_go_to == "last-trick")
    aside = _Count(
        has=buried * (rules.buried_go_to == "bidders"),
        against=buried * (rules.buried_go_to == "defenders"),
        lost=buried * rules.bidders_lose_buried,
    )
    parts = _in_tricks(view, sides, worths), aside, _for_most_tricks(view, sides)
    return _Count(*map(sum, zip(*parts, strict=True)))


def _for_most_tricks(view: View, sides: list[tuple[int, ...]]) -> _Count:
    """A side's share is least when one rival gets every trick that is still in doubt."""
    rules = view.rules
    if not rules.most_tricks_bonus:
        return _Count()
    won = [sum(trick.winner in side for trick in view.tricks) for side in sides]
    in_doubt = rules.hand_size - sum(won)

    def shares(lucky: int) -> list[int]:
        taken = [Takings(s, won[at] + in_doubt * (at == lucky), 0) for at, s in enumerate(sides)]
        return [side.most_tricks_bonus for side in with_bonuses(rules, taken, None)]

    endings = [shares(lucky) for lucky in range(len(sides))]
    ours, *theirs = map(min, zip(*endings, strict=True))
    lost = rules.most_tricks_bonus - endings[0][0]
    return _Count(ours, lost if rules.most_tricks_tie == "split" else sum(theirs), lost=lost)
