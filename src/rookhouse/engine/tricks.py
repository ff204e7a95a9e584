"""A trick. `Ranking` says what may be played to one, and which card takes it."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from rookhouse.cards import Card, LedRook
from rookhouse.engine.drawing import Shown, cards_html
from rookhouse.rules import Rules

DUMMY = "Dummy"


class Trick(NamedTuple):
    """Cards played in turn from the leader. `winner` is None until all have played."""

    leader: int
    cards: tuple[Card, ...] = ()
    winner: int | None = None

    @property
    def named(self) -> str | None:
        """The suit that its leader named on leading the Rook, under rules that have that."""
        return self.cards[0].named if self.cards and isinstance(self.cards[0], LedRook) else None

    def plays(self, players: int) -> list[tuple[int, Card]]:
        """Each card with the seat that played it."""
        return [((self.leader + index) % players, card) for index, card in enumerate(self.cards)]

    def seat_at(self, place: int, players: int) -> int:
        """Who plays so many cards after the lead."""
        return (self.leader + place) % players

    @property
    def seats(self) -> tuple[int, ...] | None:
        """The order of play, in a game with a dummy."""
        return None

    def _repr_html_(self) -> str:
        # Until it is whole it does not say how many play, so seats go unnamed.
        if self.winner is None:
            return cards_html(f"Seat {self.leader} leads", [Shown(card) for card in self.cards])
        return cards_html(f"Seat {self.winner} takes the trick", captioned(self, len(self.cards)))


class _WithDummy(Trick):
    """The dummy is on the dealer's right, so the order of the three depends on who dealt."""

    __slots__ = ()
    _clockwise: ClassVar[tuple[int, ...]] = (0, 1, 2)

    def plays(self, players: int) -> list[tuple[int, Card]]:
        return list(zip(self.seats, self.cards, strict=False))

    def seat_at(self, place: int, players: int) -> int:
        return self.seats[place]

    @property
    def seats(self) -> tuple[int, ...]:
        start = self._clockwise.index(self.leader)
        return self._clockwise[start:] + self._clockwise[:start]


class _WithDummyTurned(_WithDummy):
    __slots__ = ()
    _clockwise = (1, 0, 2)


def first_trick(rules: Rules, dealer: int, leader: int) -> Trick:
    """A hand's first trick, before the lead. The later ones are of its type."""
    return (
        Trick(leader)
        if rules.dummy_seat is None
        else (_WithDummy, _WithDummyTurned)[dealer](leader)
    )


def with_dummy(rules: Rules, names: Sequence[str]) -> tuple[str, ...]:
    """The players' names, and then one for any dummy."""
    return (*names[: rules.players], *[DUMMY] * (rules.seats - rules.players))


def captioned(trick: Trick, players: int) -> list[Shown]:
    """A trick's cards to draw, each over its seat, with the winner marked."""
    return [Shown(c, f"seat {seat}", seat == trick.winner) for seat, c in trick.plays(players)]
