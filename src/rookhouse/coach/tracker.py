"""The cards and counters that a seat has not seen."""

from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.engine import View
from rookhouse.engine.knowledge import cards_out, count_aside, voids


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
    out = {suit: run for suit, run in cards_out(view).items() if view.ranking.suits[suit]}
    shown = voids(view)
    return Tracker(
        out=out,
        points=sum(map(view.ranking.points, out.values())),
        aside=count_aside(view),
        voids={
            suit: tuple(sorted(s for s, lacked in shown if lacked == suit and s != view.seat))
            for suit in out
        },
    )
