"""The figures of a match. The seatings of a deal share their luck, so intervals are over deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from rookhouse.arena.match import Match, Outcome, Role, Tally

_Z = 1.959964
# Student's 97.5% point by degrees of freedom, and beyond those Fisher's series for it.
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}
_SERIES = (_Z, 2.37227, 2.82250, 2.55585, 1.58953)


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


class Standing(NamedTuple):
    """What one bot did. `bids` counts the contracts that it won, moons among them."""

    name: str
    bids: int
    made: int
    made_share: Estimate | None
    moons_shot: int
    moons_made: int
    #: How many of its decisions had a choice, and their mean thinking time.
    decisions: int
    seconds_each: float

    @property
    def sets(self) -> int:
        """The contracts that it did not make."""
        return self.bids - self.made


class Figures(NamedTuple):
    """How a match came out. `edge` is A's points over B, for a hand or for a whole game."""

    deals: int
    edge: Estimate
    hands: int
    thrown_in: Estimate
    #: Of all contracts, whoever bid them.
    made: Estimate | None
    #: 0 in a match of single hands, where `wins`, A's share of the games, is None.
    games: int
    wins: Estimate | None
    unfinished: int
    bots: dict[Role, Standing]


def figures(match: Match, outcomes: Sequence[Outcome]) -> Figures:
    """Sum up some deals."""
    each = len(match.seatings) * match.games
    hands = [outcome.hands for outcome in outcomes]
    thrown_in = share([outcome.thrown_in for outcome in outcomes], hands)
    assert thrown_in is not None
    # One deal shows no spread, so its interval is the swing from a sweep to a set.
    widest = 2 * max(match.rules.total_points, match.rules.target * match.games)
    return Figures(
        deals=len(outcomes),
        edge=mean([outcome.edge for outcome in outcomes], widest),
        hands=sum(hands),
        thrown_in=thrown_in,
        made=share(
            [sum(tally.made for tally in outcome.tallies.values()) for outcome in outcomes],
            [outcome.hands - outcome.thrown_in for outcome in outcomes],
        ),
        games=each * len(outcomes),
        wins=share([outcome.wins for outcome in outcomes], [each] * len(outcomes)),
        unfinished=sum(outcome.unfinished for outcome in outcomes),
        bots={
            role: _standing(entrant.name, [outcome.tallies[role] for outcome in outcomes])
            for role, entrant in match.entrants.items()
        },
    )


def mean(values: Sequence[float], widest: float) -> Estimate:
    """The mean with Student's interval, or give or take `widest` for a single value."""
    centre, free = fmean(values), len(values) - 1
    margin = widest
    if free:
        series = sum(term / free**power for power, term in enumerate(_SERIES))
        margin = _STUDENT.get(free, series) * stdev(values) / sqrt(len(values))
    return Estimate(centre, centre - margin, centre + margin)


def share(parts: Sequence[float], wholes: Sequence[int]) -> Estimate | None:
    """Wilson's interval, for as many independent trials as the spread between deals is worth."""
    total = sum(wholes)
    if not total:
        return None
    rate, deals = sum(parts) / total, sum(map(bool, wholes))
    spread = sum((part - rate * whole) ** 2 for part, whole in zip(parts, wholes, strict=True))
    trials = min(total, rate * (1 - rate) * total**2 / spread) if spread > 1e-9 else deals
    pull = _Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, max(0.0, centre - margin), min(1.0, centre + margin))


def _standing(name: str, tallies: Sequence[Tally]) -> Standing:
    bids, made = [tally.bids for tally in tallies], [tally.made for tally in tallies]
    decisions = sum(tally.decisions for tally in tallies)
    return Standing(
        name,
        bids=sum(bids),
        made=sum(made),
        made_share=share(made, bids),
        moons_shot=sum(tally.moons_shot for tally in tallies),
        moons_made=sum(tally.moons_made for tally in tallies),
        decisions=decisions,
        seconds_each=sum(tally.seconds for tally in tallies) / max(1, decisions),
    )
