"""Joins two sets of changes to the same options. It knows JSON's shapes, and no option."""

from typing import Any, NamedTuple

_ABSENT: Any = object()


class Merged(NamedTuple):
    """`clash` says that both changed one thing, each in their own way."""

    value: Any
    clash: bool


def identity(entry: object) -> str:
    """What an entry of a list is known by: a table by its first value, such as a trump's card."""
    return str(next(iter(entry.values()), None) if isinstance(entry, dict) else entry)


def merge(was: Any, mine: Any, theirs: Any) -> Merged:
    """`was` with both sides' changes. In a clash, `mine` stands.

    >>> merge({"5": 5, "10": 10}, {"5": 20, "10": 10}, {"5": 5})
    Merged(value={'5': 20}, clash=False)
    """
    if mine == was:
        return Merged(theirs, False)
    if theirs in (was, mine):
        return Merged(mine, False)
    sides = was, mine, theirs
    if all(isinstance(side, dict) for side in sides):
        parts = {key: merge(*(side.get(key, _ABSENT) for side in sides)) for key in mine | theirs}
        kept = {key: part.value for key, part in parts.items() if part.value is not _ABSENT}
        return Merged(kept, any(part.clash for part in parts.values()))
    if all(isinstance(side, list) for side in sides):
        keyed = [{identity(entry): entry for entry in side} for side in sides]
        if list(map(len, keyed)) == list(map(len, sides)):
            return _merge_entries(*keyed)
    return Merged(mine, True)


def _merge_entries(was: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any]) -> Merged:
    entries, clash = merge(was, mine, theirs)
    old, my_order, their_order = (
        [key for key in side if key in was and key in mine and key in theirs]
        for side in (was, mine, theirs)
    )
    leader, other = (theirs, mine) if my_order == old else (mine, theirs)
    order = [key for key in leader if key in entries]
    for place, key in enumerate(other):
        if key in entries and key not in leader:
            order.insert(place, key)
    clash |= my_order != old and their_order not in (old, my_order)
    return Merged([entries[key] for key in order], clash)
