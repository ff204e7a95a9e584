"""A trick. `Ranking` says what may be played to one, and which card takes it."""

from typing import NamedTuple

from rookhouse.cards import Card, LedRook
from rookhouse.engine.drawing import Shown, cards_html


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

    def _repr_html_(self) -> str:
        # Until it is whole it does not say how many play, so seats go unnamed.
        if self.winner is None:
            return cards_html(f"Seat {self.leader} leads", [Shown(card) for card in self.cards])
        return cards_html(f"Seat {self.winner} takes the trick", captioned(self, len(self.cards)))


def captioned(trick: Trick, players: int) -> list[Shown]:
    """A trick's cards to draw, each over its seat, with the winner marked."""
    return [Shown(c, f"seat {seat}", seat == trick.winner) for seat, c in trick.plays(players)]
