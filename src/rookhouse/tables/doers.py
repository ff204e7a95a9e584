"""Names whoever really made a finished hand's moves, where that was not the seat's person."""

from rookhouse.engine import Game, Hand
from rookhouse.store import credit
from rookhouse.store.seating import Seating, Spell
from rookhouse.text import counted


class Doers:
    """The people and bots of one finished hand, as they are named to the seat `you`."""

    def __init__(self, game: Game, number: int, seating: Seating, you: int | None = None) -> None:
        self._game, self._number, self._seating, self._you = game, number, seating, you
        self._hand: Hand = game.hands[number]
        self._names = ["you" if seat == you else name for seat, name in enumerate(seating.names)]

    def bot_at(self, seat: int, at: int) -> str | None:
        """The bot that made a person's move, by the move's place in the hand's record."""
        spell = credit.spell_at(self._seating.seats[seat], (self._number, at))
        return self._bot(seat, spell) if spell else None

    def bidder(self) -> str | None:
        """The bot that bid the contract, or asked for the new deal, in a person's seat."""
        auction = self._hand.auction
        seat = auction.bidder if auction.redealt_for is None else auction.redealt_for
        if seat is None or not self._seating.seats[seat].spells:
            return None
        return self.bot_at(seat, credit.contract_at(self._hand))

    def holders(self) -> list[str]:
        """Whose each seat was at the end. A stand-in only looks after one."""
        last = self._number, len(self._hand.chosen) - 1
        spells = (credit.spell_at(seat, last) for seat in self._seating.seats)
        return [(s and s.bot) or name for s, name in zip(spells, self._names, strict=True)]

    def players(self) -> list[str]:
        """Who made most of each seat's moves."""
        return [
            max([name, *made], key=made.count)
            for name, made in zip(self._names, self._moves(), strict=True)
        ]

    def notes(self) -> list[str]:
        """A sentence for a claim, and for each seat that a bot had a share in."""
        notes = []
        if claim := self._seating.claims.get(self._number):
            notes.append(claimed(self._names[claim.seat], claim.tricks))
        for seat, (made, holder) in enumerate(zip(self._moves(), self.holders(), strict=True)):
            name = self._names[seat]
            for bot in dict.fromkeys(made):
                if bot in (name, holder):
                    continue
                if bot == self._bot(seat, None):
                    share = "this hand" if len(set(made)) == 1 else "part of this hand"
                    notes.append(f"A bot played {share} for {name}.")
                else:
                    notes.append(f"{name} took over from {bot} during this hand.")
        return notes

    def _bot(self, seat: int, spell: Spell | None) -> str:
        whose = "your" if seat == self._you else f"{self._names[seat]}'s"
        return (spell and spell.bot) or f"{whose} stand-in"

    def _moves(self) -> list[list[str]]:
        """For each seat, who made each of its moves. Empty if no bot ever had a person's seat."""
        moves: list[list[str]] = [[] for _ in self._names]
        if any(seat.spells for seat in self._seating.seats):
            game = self._game.alone(self._number)
            game.deal(self._hand.deal)
            for at, action in enumerate(self._hand.chosen):
                assert game.turn is not None
                moves[game.turn].append(self.bot_at(game.turn, at) or self._names[game.turn])
                game.act(action)
        return moves


def claimed(name: str, tricks: int) -> str:
    """A claim in words."""
    return f"{name} claimed the last {'trick' if tricks == 1 else counted(tricks, 'trick')}."
