"""The cards and counters that a seat has not seen."""

from typing import NamedTuple

from rookhouse.bots.memory import Memory
from rookhouse.cards import Card
from rookhouse.engine import View


class Tracker(NamedTuple):
    """What is still out: in other hands, or unseen in the nest."""

    #: By suit, trumps first, each from best to worst.
    out: dict[str, tuple[Card, ...]]
    #: What those cards count.
    points: int
    #: How many of them are in the nest or buried, and so in nobody's hand.
    aside: int
    #: For each suit, the other seats that have shown that they have none.
    voids: dict[str, tuple[int, ...]]


def tracker(view: View) -> Tracker:
    """What a player with a perfect memory would know, and no more."""
    tricks = (*view.tricks, view.trick) if view.trick else view.tricks
    seen = {*view.cards, *view.buried, *(card for trick in tricks for card in trick.cards)}
    if not view.nest_taken:
        seen.update(view.nest)
    ranking = view.ranking
    out = {
        suit: tuple(card for card in run if card not in seen)
        for suit, run in ranking.suits.items()
        if run
    }
    held = sum(count for seat, count in enumerate(view.card_counts) if seat != view.seat)
    shown = Memory(view, view.seat).voids if view.trick and view.seat is not None else set()
    return Tracker(
        out=out,
        points=sum(map(ranking.points, out.values())),
        aside=sum(map(len, out.values())) - held,
        voids={
            suit: tuple(sorted(s for s, lacked in shown if lacked == suit and s != view.seat))
            for suit in out
        },
    )
