"""What a rule file takes from the preset that it extends."""

from collections.abc import Mapping
from typing import Any

from rookhouse.cards import DECKS, RANKS, ROOK, TWINS, Card, card_of
from rookhouse.rules.validated import Rules

ABOUT = ("name", "about", "source")


def inherited(
    base: Rules, given: Mapping[str, Any], twins: Mapping[str, str] | None = None
) -> dict[str, Any]:
    """The options of `base`, fitted to the deck, ranks and standing trumps that a file gives."""
    table = base.model_dump(mode="json", exclude=set(ABOUT))
    if given.get("deck", base.deck) != base.deck:
        table |= _in_the_other_deck(base, twins or twins_of(base))
    ranks = given.get("ranks", table["ranks"])
    standing = {extra["card"] for extra in given.get("standing_trumps", table["standing_trumps"])}
    table["counters"] = {
        key: worth
        for key, worth in table["counters"].items()
        if _rank_of(key) in ranks and key not in standing
    }
    return table


def extended(base: Rules, given: Mapping[str, Any]) -> dict[str, Any]:
    """Every option of a file that extends `base`. Counters are merged; the rest replace."""
    table = inherited(base, given)
    return {**table, **given, "counters": table["counters"] | given.get("counters", {})}


def _rank_of(key: str) -> str:
    return key if any(key in ranks for ranks in RANKS.values()) else Card(key).rank


def twins_of(base: Rules) -> dict[str, str]:
    """For each rank and card, the one that does its job in the other deck."""
    twins = dict(zip(RANKS["rook"], RANKS["standard"], strict=False))
    if base.deck == "standard":
        twins = {rank: number for number, rank in twins.items()}
    elif "14" in base.ranks and "1" not in base.ranks:
        twins |= {"14": "A"}
    elif "14" in base.ranks:
        twins |= {"14": "K", "13": "Q", "12": "J"}
        del twins["11"]
    cards = (card for card in DECKS[base.deck] if card.rank in twins)
    return twins | {c: card_of(TWINS[c.suit], twins[c.rank]) for c in cards} | {ROOK: ROOK}


def _in_the_other_deck(base: Rules, twins: Mapping[str, str]) -> dict[str, Any]:
    """The same game with the other deck: each card goes to its twin."""
    twin = twins.get
    spare: list[str] = []
    if {"1", "11", "14"} <= set(base.ranks):
        # There is a picture card too few, so the next rank down makes up the number.
        spare = [rank for rank in RANKS["standard"][1:10] if rank not in base.ranks][-1:]
    extras = [extra.model_dump() | {"card": twin(extra.card)} for extra in base.standing_trumps]
    return {
        "ranks": [*filter(None, map(twin, base.ranks)), *spare],
        "ones": "high" if "14" in base.ranks and "1" not in base.ranks else base.ones,
        "counters": {new: worth for key, worth in base.counters.items() if (new := twin(key))},
        "standing_trumps": [extra for extra in extras if extra["card"]],
    }
