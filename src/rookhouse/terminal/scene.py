"""One moment at the table, and the words for the people in it."""

from collections.abc import Iterable
from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.engine.tricks import DUMMY
from rookhouse.rules import TRUMP, Ranking, Rules
from rookhouse.terminal.models import State, Table, View
from rookhouse.text import listed


class Scene(NamedTuple):
    """The rules and a state. `recap` explains the score of a hand that has just ended."""

    rules: Rules
    state: State
    recap: tuple[str, ...] = ()

    @property
    def you(self) -> int | None:
        return self.state.you

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def view(self) -> View | None:
        return self.state.view

    def name(self, seat: int) -> str:
        """A seat at the start of a sentence."""
        if seat == self.rules.dummy_seat:
            return DUMMY
        return "You" if seat == self.you else self.table.seats[seat].name

    def names(self, seats: Iterable[int]) -> str:
        """Some seats, yours first."""
        return listed(map(self.name, sorted(seats, key=lambda seat: seat != self.you)))

    def does(self, seat: int, verb: str, other_form: str | None = None) -> str:
        """A seat with its verb: "You bid", "Wren bids"."""
        return f"{self.name(seat)} {verb if seat == self.you else other_form or verb + 's'}"

    def worth(self, card: Card) -> int:
        """What a card counts now."""
        return self._ranking.worth.get(card, 0)

    def is_trump(self, card: Card) -> bool:
        """Whether a card is a trump now."""
        return self._ranking.suit.get(card) == TRUMP

    @property
    def _ranking(self) -> Ranking:
        return self.rules.ranking(self.view.trump if self.view else None)

    def scores(self) -> list[tuple[str, int]]:
        """Each column of the score sheet, with its score."""
        scores = self.view.scores if self.view else [0] * self.rules.players
        return [(self.names(seats), scores[seats[0]]) for seats in self.rules.score_columns]

    def role(self, seat: int) -> str:
        """Whose side a seat is on, as far as you know and it needs saying."""
        view = self.view
        if view is None or view.sides[seat] is None:
            return ""
        if seat == view.bidder and view.phase != "auction":
            return "bidder"
        if self.you not in (None, seat) and view.sides[self.you or 0] == view.sides[seat]:
            return "partner"
        if self.rules.sides == "called" and view.bidder is not None:
            return "with bidder" if view.sides[seat] == view.sides[view.bidder] else "defender"
        return ""

    def presence(self, seat: int) -> str:
        """Whether a person is away, or has a bot playing for them."""
        sitter = self.table.seats[seat]
        return "bot stands in" if sitter.stand_in else "away" if sitter.away else ""
