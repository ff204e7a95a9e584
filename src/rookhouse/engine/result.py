"""How a played hand came out."""

from typing import NamedTuple

from rookhouse.engine.beside import Beside
from rookhouse.engine.takings import Takings

Scores = tuple[int, ...]


class _Fields(NamedTuple):
    bidder: int
    bid: int
    shot: bool
    made: bool
    sides: tuple[Takings, ...]
    before: Scores
    scores: Scores
    winners: tuple[int, ...]


class Result(Beside, _Fields):
    """How a hand came out. `sides` starts with the bidder's; `shot` says that a moon was called."""

    #: Whether the moon that was shot was a sun.
    sun: bool = False
    #: Whether the bidder gave up, so that nobody took anything.
    conceded: bool = False
    #: These two are kept only under rules that score by them: whether no suit was trump, and how
    #: many hands had been played by the end of this one.
    no_trump: bool = False
    played: int = 0

    @property
    def points(self) -> int:
        """What the bidding side took."""
        return self.sides[0].points

    @property
    def moon(self) -> bool:
        """Whether a moon was shot and made."""
        return self.shot and self.made

    @property
    def changes(self) -> Scores:
        """What each seat gained or lost."""
        return tuple(now - then for now, then in zip(self.scores, self.before, strict=True))
