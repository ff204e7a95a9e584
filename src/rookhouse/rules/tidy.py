"""Reads options as people write them, and says what is wrong with those that it cannot."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

from rookhouse.cards import EVERY_CARD, RANKS, rank_name
from rookhouse.errors import RulesError
from rookhouse.rules.clauses import CONDITIONS, EFFECTS, WHO, Clause
from rookhouse.rules.options import Options, StandingTrump
from rookhouse.text import described, listed, nearest, plain, quoted

FORMAT = 1
_YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_EXAMPLE = '{ card = "ROOK", rank = "top", worth = 20 }'
_CLAUSE = '{ when = "all-points", who = "bidders", effect = "add", amount = 20 }'
# Players' words for what an option calls something else.
_ALSO_CALLED = {
    "rook": "standing_trumps",
    "bird": "standing_trumps",
    "kitty": "nest_size",
    "widow": "nest_size",
    "nest": "nest_size",
    "minbid": "lowest_bid",
    "minimumbid": "lowest_bid",
    "maxbid": "highest_bid",
    "maximumbid": "highest_bid",
    "winningscore": "target",
    "ceiling": "special_scores",
    "hands": "hands_in_game",
    "preset": "extends",
    "base": "extends",
    "notes": "about",
    "remarks": "about",
    "description": "about",
}


class Accepts(NamedTuple):
    """What an option takes: any of these words, or a number in this range."""

    words: tuple[str, ...]
    numbers: range
    longest: int


@cache
def accepts(option: str) -> Accepts:
    """What the schema lets an option be. For a list, the words are those of its entries."""
    field = Options.model_fields[option]
    words: list[str] = []
    limits: dict[str, int] = {}
    parts = [field.annotation, *field.metadata]
    for part in parts:
        if get_origin(part) is Literal:
            words += get_args(part)
        elif get_origin(part) is Annotated or option != "counters":
            parts += [*get_args(part), *getattr(part, "metadata", ())]
        limits |= {k: getattr(part, k) for k in ("ge", "le", "max_length") if hasattr(part, k)}
    numbers = range(limits.get("ge", 0), limits.get("le", -1) + 1)
    return Accepts(tuple(words), numbers, limits.get("max_length", 0))


def squashed(word: object) -> str:
    """A word without its letter case, spaces, hyphens, underscores or apostrophes."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(word)[:100]).casefold())


def tidy(table: Mapping[Any, object]) -> dict[str, Any]:
    """The table with each key and value in its standard form. Raises `RulesError` otherwise."""
    options = _keyed(table, ("format", "extends", *Options.model_fields), "an option")
    return {option: _value(option, value) for option, value in options.items()}


def tidy_table(table: Mapping[Any, object]) -> dict[str, Any]:
    """A whole table made tidy, without its format, which must be one that can be read."""
    # First, since a newer format may have other options.
    stamp = tidy({key: table[key] for key in table if squashed(key) == "format"})
    if stamp.get("format", FORMAT) != FORMAT:
        raise RulesError(
            f"These rules have format {stamp['format']}, and this Rookhouse reads format "
            f"{FORMAT}: update Rookhouse",
            "format",
        )
    options = tidy(table)
    options.pop("format", None)
    return options


def _keyed(table: Mapping[Any, object], keys: Iterable[str], what: str) -> dict[str, object]:
    known = {squashed(key): key for key in keys}
    found: dict[str, object] = {}
    for written, value in table.items():
        key = known.get(word := squashed(written))
        if key is None:
            near = known.get(nearest(word, known, 0.5) or "")
            if "extends" in known:
                near = _ALSO_CALLED.get(nearest(word, _ALSO_CALLED, 0.85) or "", near)
            way_out = f'did you mean "{near}"?' if near else "take it out"
            raise RulesError(f"{quoted(written)} is not {what}: {way_out}", str(written))
        if key in found:
            raise RulesError(f"{key} is given twice: take one out", key)
        found[key] = value
    return found


def _value(option: str, value: object) -> object:
    try:
        return _READERS.get(option, _simple)(option, value)
    except RulesError as error:
        raise RulesError(str(error), option) from None


def _simple(option: str, value: object) -> object:
    if Options.model_fields[option].annotation is bool:
        return _yes_or_no(option, value)
    words, numbers, _ = accepts(option)
    return _word_or_number(option, value, words, numbers)


def _yes_or_no(what: str, value: object) -> bool:
    if isinstance(value, bool | str) and squashed(value) in _YES_NO:
        return _YES_NO[squashed(value)]
    raise RulesError(f"{what} must be true or false, not {described(value)}")


def _word_or_number(what: str, value: object, words: tuple[str, ...], numbers: range) -> Any:
    if isinstance(value, str) and re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", value):
        value = int(value)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is int and value in numbers:
        return value
    known = {squashed(word): word for word in words}
    if not numbers:
        known |= {no: w for w in words if w in ("never", "none") for no in ("no", "false")}
    written = squashed(value) if isinstance(value, str | bool) else ""
    if written in known:
        return known[written]
    choices = [f'"{word}"' for word in words]
    if numbers:
        choices.append(f"a whole number from {numbers[0]} to {numbers[-1]}")
    message = f"{what} must be {listed(choices, 'or')}, not {described(value)}"
    if isinstance(value, str) and (near := nearest(written, map(squashed, words), 0.5)):
        message += f': did you mean "{known[near]}"?'
    elif type(value) is int and -value in numbers:
        message += f": did you mean {-value}?"
    raise RulesError(message)


def _text(option: str, value: object) -> str:
    if not isinstance(value, str) and not (type(value) is int and abs(value) < 10**9):
        raise RulesError(f"{option} must be text, in quotes, not {described(value)}")
    longest = 60 if option == "extends" else accepts(option).longest
    if len(str(value)) > 10 * longest or len(text := plain(str(value))) > longest:
        raise RulesError(f"{option} is too long: the limit is {longest} characters")
    return text


def _entries(option: str, value: object) -> list[object]:
    if isinstance(value, str):
        value = re.sub(r"\s*(?:-|\u2013|\bto\b)\s*", "-", value[:200]).replace(",", " ").split()
    if not isinstance(value, list | tuple):
        raise RulesError(f"{option} must be a list, in square brackets, not {described(value)}")
    return _within_limit(option, list(value))


def _within_limit(option: str, entries: list[Any]) -> list[Any]:
    if len(entries) > (longest := accepts(option).longest):
        raise RulesError(f"{option} lists {len(entries)} things, and the limit is {longest}")
    return entries


def _words(option: str, value: object) -> list[str]:
    what, words = f"Each of {option}", accepts(option).words
    return [_word_or_number(what, word, words, range(0)) for word in _entries(option, value)]


@cache
def _ranks_and_cards() -> dict[str, str]:
    ranks = [rank for deck in RANKS for rank in RANKS[deck]]
    names = {rank_name(rank): rank for rank in ranks} | {c.name: str(c) for c in EVERY_CARD}
    codes = {code: code for code in names.values()}
    return {squashed(name): code for name, code in (names | codes | {"joker": "ROOK"}).items()}


def _rank_or_card(option: str, value: object) -> str:
    if isinstance(value, str) or (type(value) is int and 0 < value < 100):
        # "1-4" and "1.4" are not 14.
        written = str(value).strip() if re.search(r"\d\W+\d", str(value)[:100]) else squashed(value)
        if written in _ranks_and_cards():
            return _ranks_and_cards()[written]
        if near := nearest(written, map(squashed, Options.model_fields), 0.9):
            raise RulesError(f"{quoted(value)} has slipped into {option}: move it above [{option}]")
        if near := _ranks_and_cards().get(nearest(written, _ranks_and_cards(), 0.7) or ""):
            raise RulesError(f'{quoted(value)} is not a rank or a card: did you mean "{near}"?')
    raise RulesError(
        f"In {option}, {described(value)} is not a rank or a card: write it like 14, K, R1 or ROOK"
    )


def _ranks(option: str, value: object) -> list[str]:
    ranks: list[str] = []
    for entry in _entries(option, value):
        ends = re.split(r"-|\u2013| to ", entry[:40]) if isinstance(entry, str) else [entry]
        if len(ends) != 2 or not all(ends):
            ranks.append(_rank_or_card(option, entry))
            continue
        low, high = (_rank_or_card(option, end) for end in ends)
        order = next((o for o in RANKS.values() if low in o and high in o), ())
        if not order or order.index(low) >= order.index(high):
            raise RulesError(
                f'{quoted(entry)} is not a run of ranks: write it like "5-14" or "2-K"'
            )
        ranks += order[order.index(low) : order.index(high) + 1]
    return _within_limit(option, ranks)


def _counters(option: str, value: object) -> dict[str, int]:
    if not isinstance(value, Mapping):
        raise RulesError(f"counters must be like {{ 14 = 10, 5 = 5 }}, not {described(value)}")
    worths: dict[str, int] = {}
    for written, worth in value.items():
        if (key := _rank_or_card(option, written)) in worths:
            raise RulesError(f"counters lists {quoted(written)} twice: take one out")
        worths[key] = _word_or_number(f"The worth of {quoted(written)}", worth, (), range(201))
    return worths


def _standing_trumps(option: str, value: object) -> list[dict[str, object]]:
    extras = []
    for entry in _entries(option, [value] if isinstance(value, Mapping) else value):
        entry = entry.model_dump() if isinstance(entry, StandingTrump) else entry
        if not isinstance(entry, Mapping):
            raise RulesError(f"A standing trump must be like {_EXAMPLE}, not {described(entry)}")
        extra = _keyed(entry, StandingTrump.model_fields, "part of a standing trump")
        if missing := [key for key in ("card", "worth") if key not in extra]:
            raise RulesError(f"A standing trump needs its {listed(missing)}, as in {_EXAMPLE}")
        extras.append(
            {
                "card": _rank_or_card(option, extra["card"]),
                "rank": _trump_rank(extra.get("rank", "top")),
                "worth": _word_or_number("worth", extra["worth"], (), range(201)),
                "any_time": _yes_or_no("any_time", extra.get("any_time", False)),
            }
        )
    return extras


def _special_scores(option: str, value: object) -> list[dict[str, object]]:
    clauses = []
    for entry in _entries(option, [value] if isinstance(value, Mapping) else value):
        entry = entry.model_dump() if isinstance(entry, Clause) else entry
        if not isinstance(entry, Mapping):
            raise RulesError(f"A special score must be like {_CLAUSE}, not {described(entry)}")
        given = {"who": "any-side"} | _keyed(entry, Clause.model_fields, "part of a special score")
        if missing := [key for key in Clause.model_fields if key not in given]:
            raise RulesError(f"A special score needs its {listed(missing)}, as in {_CLAUSE}")
        parts = {"when": tuple(CONDITIONS), "who": tuple(WHO), "effect": tuple(EFFECTS)}
        clause = {
            key: _word_or_number(f"A special score's {key}", given[key], words, range(0))
            for key, words in parts.items()
        }
        what, amounts = f'The amount of "{clause["effect"]}"', EFFECTS[clause["effect"]].amounts
        clauses.append(clause | {"amount": _word_or_number(what, given["amount"], (), amounts)})
    return clauses


def _trump_rank(value: object) -> object:
    if isinstance(value, str) and (half := re.fullmatch(r"\s*(\d\d?) ?(?:[.,]5|½|1/2)\s*", value)):
        value = int(half[1]) + 0.5
    if isinstance(value, int | float) and 1 < value < 15:
        return float(value)
    try:
        return _word_or_number("A standing trump's rank", value, ("top", "bottom"), range(0))
    except RulesError as error:
        raise RulesError(
            str(error).replace(" must be ", " must be a half, such as 10.5, ", 1)
        ) from None


_READERS: dict[str, Callable[[str, object], object]] = {
    "format": lambda option, value: _word_or_number(option, value, (), range(1, 1000)),
    **dict.fromkeys(("extends", "name", "about", "source"), _text),
    **dict.fromkeys(("steps", "no_trump", "announce_buried"), _words),
    "ranks": _ranks,
    "counters": _counters,
    "standing_trumps": _standing_trumps,
    "special_scores": _special_scores,
}
