"""Deals: shuffling one, and checking one that comes from outside."""

from collections import Counter
from random import Random, SystemRandom
from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.errors import IllegalActionError
from rookhouse.rules import Rules
from rookhouse.text import capitalised, counted, listed


class Deal(NamedTuple):
    """The cards of each seat, and the nest. Face-up nest cards come last.

    A dummy's pile comes after the seats', with its top card first.
    """

    hands: tuple[tuple[Card, ...], ...]
    nest: tuple[Card, ...]


def shuffle(rules: Rules, rng: Random | None = None) -> Deal:
    """A fresh deal from the operating system's randomness, or from `rng` for a repeatable one."""
    rng = rng or SystemRandom()
    cards, size = list(rules.cards), rules.hand_size
    while True:
        rng.shuffle(cards)
        hands = tuple(tuple(cards[seat * size : (seat + 1) * size]) for seat in range(rules.seats))
        nest = tuple(cards[rules.seats * size :])
        if not any(rules.is_misdeal(held, nest) for held in hands[: rules.players]):
            return Deal(hands, nest)


def check_deal(rules: Rules, deal: Deal) -> None:
    """Raise `IllegalActionError` unless these rules could have dealt this."""
    sizes = [rules.hand_size] * rules.seats + [rules.nest_size]
    sound = [*map(len, (*deal.hands, deal.nest))] == sizes
    if not (sound and set(deal.nest).union(*deal.hands).issuperset(rules.cards)):
        _name_the_fault(rules, deal)
    for seat, held in enumerate(deal.hands[: rules.players]):
        if rules.is_misdeal(held, deal.nest):
            fault = "no counters" if rules.redeal == "no-counters" else "only 6s to 9s"
            raise IllegalActionError(f"Seat {seat} has {fault}, so the hand must be dealt again")


def _name_the_fault(rules: Rules, deal: Deal) -> None:
    if len(deal.hands) != rules.seats:
        raise IllegalActionError(
            f"The deal has {counted(len(deal.hands), 'hand')} for {rules.players} players"
            + " and a dummy" * bool(rules.dummy_seat)
        )
    piles = {f"seat {seat}": held for seat, held in enumerate(deal.hands)} | {"the nest": deal.nest}
    dealt = [card for pile in piles.values() for card in pile]
    if strangers := set(dealt).difference(rules.cards):
        card = min(strangers)
        where = next(name for name, pile in piles.items() if card in pile)
        raise IllegalActionError(f"{card}, dealt to {where}, is not in this game's deck")
    if len(set(dealt)) < len(dealt):
        card = Counter(dealt).most_common(1)[0][0]
        where = listed(name for name, pile in piles.items() if card in pile)
        raise IllegalActionError(f"{card} is dealt twice, to {where}")
    for name, pile in piles.items():
        size = rules.nest_size if name == "the nest" else rules.hand_size
        if len(pile) != size:
            raise IllegalActionError(
                f"{capitalised(name)} is dealt {counted(len(pile), 'card')}, not {size}"
            )
