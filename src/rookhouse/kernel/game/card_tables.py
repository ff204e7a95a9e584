"""The rules of card play as numbers, one table for each trump.

In the kernel a card is a bit number, and a set of cards is a mask. The numbers depend on the trump:
each suit is one run of bits from its worst card up, and the trumps are the highest run. So of two
cards in a suit the higher number wins. `bit_of` and `card_at` map to and from places in
`Rules.cards`, which are the same under every trump.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.cards import ROOK, SUITS, Card
from rookhouse.kernel.bits import lowest
from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct, struct_type
from rookhouse.rules import TRUMP, Rules

MOST_SEATS = 6
MOST_CARDS = 64
#: Suits 0 to 3 are the deck's, in order. The one named as trump is empty: its cards are in suit 4.
TRUMP_SUIT = 4
NO_CARD = -1
#: Who gets the buried cards.
TO_LAST_TRICK, TO_BIDDERS, TO_DEFENDERS = range(3)


TABLE = struct_type(
    players=np.int64,  # a dummy among them
    dummy=np.int64,  # its seat, or else -1
    hand_size=np.int64,
    # Sets of cards
    deck=np.int64,
    trumps=np.int64,
    counters=np.int64,
    any_time=np.int64,
    drawn=np.int64,  # all but the trumps that a trump lead does not draw
    wild=np.int64,  # the Rook, if its leader names the suit to follow
    nameable=np.int64,  # a bit for each of `suits` that may be named
    suits=(np.int64, 5),
    # For each card
    suit_of=(np.int64, MOST_CARDS),
    same_suit=(np.int64, MOST_CARDS),
    beaten_by=(np.int64, MOST_CARDS),  # the cards that take a trick from it
    worth=(np.int64, MOST_CARDS),
    card_at=(np.int64, MOST_CARDS),
    # For each place in `Rules.cards`
    bit_of=(np.int64, MOST_CARDS),
    next_card_sets_suit=np.int64,
    buried_go_to=np.int64,
    buried_are_lost=np.int64,  # to the defenders too, though `buried_go_to` names them
    trick_bonus=np.int64,
    last_trick_bonus=np.int64,
    most_tricks_bonus=np.int64,
    tie_splits_bonus=np.int64,
    total_points=np.int64,
)


@lru_cache(maxsize=1024)
def tables_for(rules: Rules) -> NDArray[Any]:
    """A table for each of `rules.trumps`, in that order. They are shared: never write to them."""
    tables = np.zeros(len(rules.trumps), TABLE)
    for table, trump in zip(tables, rules.trumps, strict=True):
        _fill(table, rules, trump)
    return tables


def table_for(rules: Rules, trump: str) -> Struct:
    """The table for one trump."""
    return tables_for(rules)[rules.trumps.index(trump)]


def bit_of(rules: Rules, table: Struct, card: Card) -> int:
    """A card's number in a table."""
    return int(table.bit_of[rules.cards.index(card)])


def mask_of(rules: Rules, table: Struct, cards: Iterable[Card]) -> int:
    """Cards as a set."""
    return sum(1 << bit_of(rules, table, card) for card in cards)


def suit_named(rules: Rules, trump: str, named: str) -> int:
    """The place in a table's `suits` of the one that the Rook's leader named."""
    return (*SUITS[rules.deck], TRUMP).index(rules.ranking(trump).nameable[named])


def cards_of(rules: Rules, table: Struct, mask: int) -> tuple[Card, ...]:
    """The cards of a set, from the lowest number up."""
    bits = range(len(rules.cards))
    return tuple(rules.cards[table.card_at[bit]] for bit in bits if int(mask) >> bit & 1)


def _fill(table: Struct, rules: Rules, trump: str) -> None:
    ranking, names = rules.ranking(trump), (*SUITS[rules.deck], TRUMP)
    order = [card for name in names for card in reversed(ranking.suits.get(name, ()))]
    for bit, card in enumerate(order):
        table.card_at[bit] = rules.cards.index(card)
        table.bit_of[rules.cards.index(card)] = bit
        table.suit_of[bit] = names.index(ranking.suit[card])
        table.suits[table.suit_of[bit]] |= 1 << bit
        table.worth[bit] = ranking.worth[card]
    table.deck, table.trumps = (1 << len(order)) - 1, table.suits[TRUMP_SUIT]
    for bit in range(len(order)):
        table.same_suit[bit] = table.suits[table.suit_of[bit]]
        table.beaten_by[bit] = (table.same_suit[bit] | table.trumps) & -(2 << bit)
    table.counters = mask_of(rules, table, filter(ranking.worth.__getitem__, order))
    table.any_time = mask_of(rules, table, ranking.any_time)
    table.drawn = table.deck & ~mask_of(rules, table, ranking.undrawn)
    table.wild = mask_of(rules, table, [ROOK] * ranking.rook_is_wild)
    table.nameable = sum(1 << names.index(suit) for suit in ranking.nameable.values())
    table.players, table.hand_size = rules.seats, rules.hand_size
    table.next_card_sets_suit = (
        trump in rules.no_trump and rules.rook_led_in_no_trump == "next-card-sets-suit"
    )
    table.dummy = rules.dummy_seat or -1
    takers = {"last-trick": TO_LAST_TRICK, "bidders": TO_BIDDERS}
    table.buried_go_to = takers.get(rules.buried_go_to, TO_DEFENDERS)
    table.buried_are_lost = rules.buried_go_to == "nobody"
    table.trick_bonus, table.last_trick_bonus = rules.trick_bonus, rules.last_trick_bonus
    table.most_tricks_bonus = rules.most_tricks_bonus
    table.tie_splits_bonus = rules.most_tricks_tie == "split"
    table.total_points = rules.total_points


@inner
def suit_to_follow(table: Struct, follow: int, card: int) -> int:
    """The set that must be followed once `card` is played. Before the lead, `follow` is 0."""
    if follow == 0 or (table.next_card_sets_suit and follow == table.trumps):
        follow = table.same_suit[card]
    return follow


@inner
def legal_cards(table: Struct, held: int, follow: int) -> int:
    """The cards of a hand that may be played."""
    return held & (follow | table.any_time) if held & follow & table.drawn else held


@inner
def beats(table: Struct, card: int, best: int) -> bool:
    """Whether a card takes the trick from the one that is winning it."""
    takers: int = table.beaten_by[best]
    return takers >> card & 1 != 0


@inner
def points_of(table: Struct, cards: int) -> int:
    """What a set of cards counts."""
    points = 0
    cards &= table.counters
    while cards:
        points += table.worth[lowest(cards)]
        cards &= cards - 1
    return points


@inner
def renumber(table: Struct, cards: int) -> int:
    """Turn a set of places in `Rules.cards` into a set of this table's cards."""
    mask = 0
    while cards:
        mask |= 1 << table.bit_of[lowest(cards)]
        cards &= cards - 1
    return mask


@inner
def most_tricks_share(table: Struct, tied: int) -> int:
    """The bidders' part of the bonus when they are one of `tied` sides with most tricks."""
    bonus: int = table.most_tricks_bonus
    return (bonus + tied - 1) // tied if tied == 1 or table.tie_splits_bonus else 0
