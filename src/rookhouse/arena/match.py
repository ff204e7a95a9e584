"""A match, and the play of one of its deals from every seating."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cached_property
from random import Random
from statistics import fmean
from typing import Literal

from pydantic import BaseModel

from rookhouse.arena.entrants import Entrant, Player
from rookhouse.arena.program import FaultError
from rookhouse.engine import Game, shuffle
from rookhouse.errors import RookError, RulesError
from rookhouse.rules import Rules

Role = Literal["A", "B", "partner"]
Seating = tuple[Role, ...]


class BotError(RookError):
    """A bot's fault, which stops the match. `kind` is "crash", "hang" or "illegal"."""

    def __init__(self, message: str, role: str, kind: str, deal: int) -> None:
        super().__init__(message)
        self.role, self.kind, self.deal = role, kind, deal

    def __reduce__(self) -> tuple[type[BotError], tuple[str, str, str, int]]:
        return BotError, (str(self), self.role, self.kind, self.deal)


@dataclass(frozen=True)
class Match:
    """A against B. With a `partner`, A takes one seat of its side and the partner the rest."""

    rules: Rules
    a: Entrant
    b: Entrant
    partner: Entrant | None = None
    seed: int = 0
    #: Whether each deal is a whole game, of up to `most_hands` hands, and not one hand.
    games: bool = False
    most_hands: int = 200
    #: The seconds that a Python class or a program may take over one action.
    time_limit: float = 10

    def __post_init__(self) -> None:
        if self.partner and self.rules.sides != "teams":
            raise RookError(f"{self.rules.name} has no fixed teams, so A cannot have a partner")
        if self.most_hands < 1:
            raise RookError(f"A game needs at least 1 hand, not {self.most_hands}")
        if not 0 < self.time_limit <= 86_400:
            raise RookError("The time limit must be above 0 seconds, and no more than a day")

    @property
    def entrants(self) -> dict[Role, Entrant]:
        """Who plays each role."""
        both: dict[Role, Entrant] = {"A": self.a, "B": self.b}
        return {**both, "partner": self.partner} if self.partner else both

    @property
    def seatings(self) -> list[Seating]:
        """The role of each seat, for every place that A takes."""
        rules = self.rules
        seats = range(rules.players)
        places = [(seat,) for seat in seats] if self.partner else rules.score_columns
        return [
            tuple("A" if s in a else "partner" if s in rules.team(a[0]) else "B" for s in seats)
            for a in places
        ]

    @cached_property
    def rules_played(self) -> Rules:
        """Single hands are played for points, and the bots must know that no game is at stake."""
        if self.games:
            return self.rules
        failed = self.rules.moon_failed
        try:
            return self.rules.change(
                target=100_000,
                play_to_target=True,
                winning_lead="none",
                hands_in_game="none",
                special_scores=[c for c in self.rules.special_scores if c.effect != "ceiling"],
                losing_score="none",
                moon_made="points",
                moon_made_in_hole="points",
                moon_failed="points" if failed == "lose" else failed,
            )
        except RulesError:
            raise RookError("Nobody scores points under these rules, so play whole games") from None


class Tally(BaseModel):
    """What one bot did."""

    bids: int = 0
    made: int = 0
    moons_shot: int = 0
    moons_made: int = 0
    decisions: int = 0
    seconds: float = 0


class Outcome(BaseModel):
    """One deal, over all its seatings. `edge` is their mean, and the rest are sums."""

    deal: int
    edge: float = 0
    hands: int = 0
    thrown_in: int = 0
    wins: float = 0
    unfinished: int = 0
    tallies: dict[Role, Tally]


def play_deals(match: Match, deals: Sequence[int]) -> tuple[list[Outcome], BotError | None]:
    """The outcomes of some deals, up to any fault."""
    outcomes: list[Outcome] = []
    with ExitStack() as stack:
        players = {
            role: stack.enter_context(closing(Player(who, match.rules_played, match.time_limit)))
            for role, who in match.entrants.items()
        }
        for deal in deals:
            try:
                outcomes.append(_play_deal(match, players, deal))
            except BotError as error:
                return outcomes, error
    return outcomes, None


def _play_deal(match: Match, players: Mapping[Role, Player], deal: int) -> Outcome:
    outcome = Outcome(deal=deal, tallies={role: Tally() for role in players})
    seatings, played = match.seatings, None
    # One level against itself plays the same way in every seating.
    alike = not match.a.is_outside and all(who == match.a for who in match.entrants.values())
    for seating in seatings:
        game, thoughts = played = (alike and played) or _play(match, players, seating, deal)
        seat = seating.index("A")
        others = [score for score, role in zip(game.scores, seating, strict=True) if role == "B"]
        outcome.edge += (game.scores[seat] - fmean(others)) / len(seatings)
        outcome.hands += len(game.results)
        outcome.thrown_in += game.results.count(None)
        if match.games:
            outcome.unfinished += not game.winners
            if seat in game.winners:
                outcome.wins += len(match.rules.team(seat)) / len(game.winners)
        for result in filter(None, game.results):
            tally = outcome.tallies[seating[result.bidder]]
            tally.bids += 1
            tally.made += result.made
            tally.moons_shot += result.shot
            tally.moons_made += result.moon
        for role, seconds in zip(seating, thoughts, strict=True):
            outcome.tallies[role].decisions += len(seconds)
            outcome.tallies[role].seconds += sum(seconds)
    outcome.edge = round(outcome.edge, 9) + 0.0
    return outcome


def _play(
    match: Match, players: Mapping[Role, Player], seating: Seating, deal: int
) -> tuple[Game, list[list[float]]]:
    """The game, and for each seat the seconds of each decision that had a choice."""
    rules = match.rules_played
    game = Game(rules, dealer=deal % rules.players)
    thoughts: list[list[float]] = [[] for _ in seating]
    while not game.winners and len(game.results) < (match.most_hands if match.games else 1):
        # Nothing here depends on the seating or on the worker, and the bots' seeds hide the cards.
        hand = f"{match.seed} {deal} {len(game.results)}"
        game.deal(shuffle(rules, Random(f"cards {hand}")))
        seeds = Random(f"bots {hand}")
        while (seat := game.turn) is not None:
            view, player = game.view(seat), players[seating[seat]]
            try:
                action, seconds = player.act(view, seeds.getrandbits(31))
            except FaultError as fault:
                role = seating[seat]
                message = (
                    f"Bot {role} ({player.entrant.name}), in seat {seat} of deal {deal}, {fault}"
                )
                raise BotError(message, role, fault.kind, deal) from fault.__cause__
            if len(view.legal) > 1:
                thoughts[seat].append(seconds)
            game.act(action)
    return game, thoughts
