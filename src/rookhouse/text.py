"""Small helpers for the words in messages."""

from collections.abc import Iterable
from difflib import get_close_matches


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join as a sentence does: "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def quoted(value: object) -> str:
    """Someone's input, cut short and without control characters, to repeat in a message."""
    text = str(value)
    text = "".join(c if c.isprintable() else "?" for c in text[:40]) + "..." * (len(text) > 40)
    return f'"{text}"'


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` most likely misspells."""
    return next(iter(get_close_matches(word[:80].lower(), list(choices), 1, cutoff)), None)


def capitalised(sentence: str) -> str:
    """Raise the first letter and, unlike `str.capitalize`, leave the rest."""
    return sentence[:1].upper() + sentence[1:]
