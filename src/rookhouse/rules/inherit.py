"""What a rule file takes from the preset that it extends."""

from collections.abc import Mapping
from typing import Any

from rookhouse.cards import RANKS, ROOK, Card, card_of
from rookhouse.rules.validated import Rules

ABOUT = ("name", "about", "source")
_TWINS = {"red": "hearts", "green": "clubs", "yellow": "diamonds", "black": "spades"}
_TWINS |= {suit: colour for colour, suit in _TWINS.items()}


def inherited(base: Rules, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options of `base`, fitted to the deck, ranks and standing trumps that a file gives."""
    table = base.model_dump(mode="json", exclude=set(ABOUT))
    if given.get("deck", base.deck) != base.deck:
        table |= _in_the_other_deck(base)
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


def _in_the_other_deck(base: Rules) -> dict[str, Any]:
    """The same game with the other deck: each card goes to the one that does its job."""
    twins = dict(zip(RANKS["rook"], RANKS["standard"], strict=False))
    ones: str = base.ones
    spare: list[str] = []
    if base.deck == "standard":
        twins = {rank: number for number, rank in twins.items()}
    elif "14" in base.ranks and "1" not in base.ranks:
        twins, ones = twins | {"14": "A"}, "high"
    elif "14" in base.ranks:
        # There is a picture card too few, so the next rank down makes up the number.
        twins |= {"14": "K", "13": "Q", "12": "J"}
        del twins["11"]
        if "11" in base.ranks:
            spare = [rank for rank in RANKS["standard"][1:10] if rank not in base.ranks][-1:]

    def twin(key: str) -> str | None:
        if key == ROOK or key in RANKS[base.deck]:
            return key if key == ROOK else twins.get(key)
        card = Card(key)
        return card_of(_TWINS[card.suit], twins[card.rank]) if card.rank in twins else None

    extras = [extra.model_dump() | {"card": twin(extra.card)} for extra in base.standing_trumps]
    return {
        "ranks": [*filter(None, map(twin, base.ranks)), *spare],
        "ones": ones,
        "counters": {new: worth for key, worth in base.counters.items() if (new := twin(key))},
        "standing_trumps": [extra for extra in extras if extra["card"]],
    }
