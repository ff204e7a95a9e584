"""The sheet: rows, and all that the engine works out from them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rookhouse.engine import Game, Result, explain_result
from rookhouse.engine.ending import game_winners
from rookhouse.engine.game import next_dealer
from rookhouse.engine.scoring import Scores, score_hand
from rookhouse.engine.scoring_words import explain_ending
from rookhouse.errors import RookError
from rookhouse.pad.outcome import outcome_of
from rookhouse.pad.questions import questions
from rookhouse.pad.rows import Adjustment, Played, Row, ThrownIn
from rookhouse.rules import Rules
from rookhouse.text import counted, listed

MOST_POINTS = 100_000


class Line(NamedTuple):
    """A row, worked out. Scores are one a seat."""

    row: Row
    #: The hand's number from 1, or None for a row that was no hand.
    hand: int | None
    dealer: int
    before: Scores
    scores: Scores
    why: tuple[str, ...]
    result: Result | None = None
    #: False once a correction has ended the game on an earlier row.
    counts: bool = True


class Pad:
    """A sheet. It never changes: `with_row` and `without_row` give another.

    `rows` are taken as already checked against the deck. By default the last seat deals first,
    and scores start at zero. In a game of so many hands, `played` were played before the sheet.
    """

    def __init__(
        self,
        rules: Rules,
        names: Sequence[str],
        rows: Iterable[Row] = (),
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        played: int = 0,
    ) -> None:
        if len(names) != rules.players:
            raise RookError(f"{rules.name} needs {rules.players} names, not {len(names)}")
        _check_size(scores or (), "A starting score")
        _check_played(rules, played)
        start = Game(rules, dealer=dealer, scores=scores)
        self.rules, self.names, self.rows = rules, tuple(names), tuple(rows)
        self.first_dealer, self.first_scores = start.first_dealer, start.first_scores
        #: Who deals next.
        self.dealer = self.first_dealer
        self.scores = self.first_scores
        self.winners: tuple[int, ...] = ()
        #: How many hands count, those thrown in included.
        self.hands = self._played = self.first_played = played
        self.lines = tuple([self._work_out(row) for row in self.rows])

    def with_row(self, row: Row, at: int | None = None, *, replacing: bool = False) -> Pad:
        """The pad with a row at the end, or before or `replacing` the one `at` a place."""
        if at is None:
            if self.winners:
                raise RookError("The game is over. Correct a row if it should not be")
            at = len(self.rows)
        else:
            self._check_place(at)
        self._check(row)
        return self._of((*self.rows[:at], row, *self.rows[at + replacing :]))

    def without_row(self, at: int) -> Pad:
        """The pad with a row erased."""
        self._check_place(at)
        return self._of(self.rows[:at] + self.rows[at + 1 :])

    def who(self, seats: Iterable[int]) -> str:
        """Some seats by name: "Ann and Cy"."""
        return listed(self.names[seat] for seat in seats)

    def _of(self, rows: Iterable[Row]) -> Pad:
        dealer, scores, played = self.first_dealer, self.first_scores, self.first_played
        return Pad(self.rules, self.names, rows, dealer=dealer, scores=scores, played=played)

    def _check_place(self, at: int) -> None:
        if at not in range(len(self.rows)):
            raise RookError("There is no such row on the sheet")

    def _check(self, row: Row) -> None:
        if isinstance(row, Played):
            outcome_of(self.rules, self.names, row)
        elif isinstance(row, Adjustment):
            if len(row.changes) != (columns := len(self.rules.score_columns)):
                raise RookError(f"The sheet has {columns} scores to adjust, not {len(row.changes)}")
            _check_size(row.changes, "An adjustment")
            if not any(row.changes):
                raise RookError("Say how many points to give or take")
            if not row.note.strip():
                raise RookError("Write a note to say what the adjustment is for")
        elif not row.misdeal and not questions(self.rules).all_pass:
            raise RookError("Under these rules someone must bid, so not everyone can pass")

    def _work_out(self, row: Row) -> Line:
        rules, dealer, before, result = self.rules, self.dealer, self.scores, None
        if self.winners:
            why = ["The game ended before this row, so it does not count."]
            return Line(row, None, dealer, before, before, tuple(why), counts=False)
        if isinstance(row, Played):
            outcome = outcome_of(rules, self.names, row, sure=True)
            result = score_hand(rules, before, *outcome, self._played)
            self.scores, self.winners = result.scores, result.winners
            why, was_hand = explain_result(rules, result, self.names), True
        elif isinstance(row, Adjustment):
            why, was_hand = self._adjust(row), row.ends_hand
        elif row.misdeal:
            why, was_hand = [f"A misdeal, so {self.names[dealer]} deals again."], False
        else:
            why, was_hand = explain_result(rules, None, self.names), True

        if was_hand:
            self.hands += 1
            self._played += not isinstance(row, ThrownIn)
            self.dealer = next_dealer(rules, dealer, isinstance(row, ThrownIn))
        if was_hand and result is None:
            self.winners = game_winners(rules, self.scores, played=self._played)
            why += explain_ending(rules, self.scores, self.winners, self.names, (), self._played)
        elif result is None and game_winners(rules, self.scores):
            why.append("A game can end only after a hand, so this one goes on.")
        hand = self.hands if was_hand else None
        return Line(row, hand, dealer, before, self.scores, tuple(why), result)

    def _adjust(self, row: Adjustment) -> list[str]:
        changes = dict(zip(self.rules.score_columns, row.changes, strict=True))
        self.scores = tuple(
            score + changes[self.rules.team(seat)] for seat, score in enumerate(self.scores)
        )
        moved = [f"{self.who(seats)}: {change:+}." for seats, change in changes.items() if change]
        return [f"Adjusted: {row.note}{'.' * row.note[-1:].isalnum()}", *moved]


def _check_played(rules: Rules, played: int) -> None:
    if rules.hands_in_game == "none":
        if played:
            raise RookError("These rules do not count the hands played")
    elif played not in range(rules.hands_in_game):
        raise RookError(
            f"The game ends after {counted(rules.hands_in_game, 'hand')}, so the hands played on "
            f"paper must be from 0 to {rules.hands_in_game - 1}, not {played}"
        )


def _check_size(points: Iterable[int], what: str) -> None:
    if any(abs(amount) > MOST_POINTS for amount in points):
        raise RookError(f"{what} can be at most {MOST_POINTS:,} either way")
