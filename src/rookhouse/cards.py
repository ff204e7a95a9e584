"""The cards of both decks."""

from __future__ import annotations

from typing import Literal

from rookhouse.errors import UnreadableError
from rookhouse.text import quoted

Deck = Literal["rook", "standard"]

SUITS: dict[Deck, tuple[str, ...]] = {
    "rook": ("red", "green", "yellow", "black"),
    "standard": ("spades", "hearts", "diamonds", "clubs"),
}
#: Each suit's counterpart in the other deck.
TWINS = {"red": "hearts", "green": "clubs", "yellow": "diamonds", "black": "spades"}
TWINS |= {suit: colour for colour, suit in TWINS.items()}
#: Ends the name of a trump suit under which the lowest card of every suit is best.
REVERSED = "-low"
# A rank's number is its place in this list, from 1: the ace is 1 and the king 13.
RANKS: dict[Deck, tuple[str, ...]] = {
    "rook": tuple(str(number) for number in range(1, 15)),
    "standard": ("A", *(str(number) for number in range(2, 11)), "J", "Q", "K"),
}
_RANK_WORDS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


class Card(str):
    """A card, equal to its code.

    >>> card = Card("r14")
    >>> card, card.suit, card.rank, card.name
    ('R14', 'red', '14', 'red 14')

    The Rook belongs to both decks: its suit and rank are empty, and its number is 0.
    """

    suit: str
    rank: str
    number: int
    name: str

    def __new__(cls, code: str) -> Card:
        card = _CARDS.get(code) or _CARDS.get(code.strip().upper())
        if card is None:
            raise UnreadableError(f"{quoted(code)} is not a card: write R14, 10H, AS or ROOK")
        return card

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)


class LedRook(Card):
    """The Rook as it lies in a trick, with the suit that its leader named. It equals `ROOK`."""

    named: str

    def __new__(cls, named: str) -> LedRook:
        card = str.__new__(cls, ROOK)
        vars(card).update(vars(ROOK), named=named)
        return card

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return LedRook, (self.named,)


def card_of(suit: str, rank: str) -> Card:
    """The card of a suit and a rank."""
    return Card(_code(suit, rank))


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read codes set apart by spaces or commas. `" ".join(cards)` writes them."""
    return tuple(Card(code) for code in text.replace(",", " ").split())


def rank_name(rank: str) -> str:
    """A rank as it is spoken: "14", "king"."""
    return _RANK_WORDS.get(rank, rank)


def _code(suit: str, rank: str) -> str:
    letter = suit[0].upper()
    return letter + rank if suit in SUITS["rook"] else rank + letter


def _make(code: str, suit: str, rank: str, number: int, name: str) -> Card:
    card = str.__new__(Card, code)
    card.suit, card.rank, card.number, card.name = suit, rank, number, name
    return card


def _plain(suit: str, rank: str, number: int) -> Card:
    name = f"{suit} {rank}" if suit in SUITS["rook"] else f"{rank_name(rank)} of {suit}"
    return _make(_code(suit, rank), suit, rank, number, name)


ROOK = _make("ROOK", "", "", 0, "Rook")
#: Each deck's cards, suit by suit, without the Rook.
DECKS: dict[Deck, tuple[Card, ...]] = {
    deck: tuple(_plain(suit, rank, n) for suit in suits for n, rank in enumerate(RANKS[deck], 1))
    for deck, suits in SUITS.items()
}
#: The cards of both decks.
EVERY_CARD = (ROOK, *DECKS["rook"], *DECKS["standard"])
_CARDS = {str(card): card for card in EVERY_CARD}
