"""Actions: the short strings that a game is made of."""

from __future__ import annotations

from functools import lru_cache

from rookhouse.cards import REVERSED, SUITS, Card
from rookhouse.errors import UnreadableError
from rookhouse.text import listed, quoted

_WORDS = {
    "trump": (*SUITS["rook"], *SUITS["standard"], "high", "low"),
    "lead": ("self", "left", "partner"),
    "name": (*SUITS["rook"], *SUITS["standard"]),
}
_REVERSED = {f"trump {suit}{REVERSED}" for suits in SUITS.values() for suit in suits}


class Action(str):
    """An action, equal to its text. Letter case and stray spaces do not matter.

    >>> action = Action(" Play  r14")
    >>> action, action.verb, action.card.name
    ('play R14', 'play', 'red 14')

    `card` belongs to discard, call and play; `amount` to bid; `word` to trump, lead and name.
    """

    verb: str
    card: Card
    amount: int
    word: str

    def __new__(cls, text: str) -> Action:
        return text if type(text) is Action else _parse(text)

    def __reduce__(self) -> tuple[type[Action], tuple[str]]:
        return Action, (str(self),)


@lru_cache(maxsize=4096)
def _parse(text: str) -> Action:
    verb, _, rest = " ".join(text.lower().split()).partition(" ")
    parts: dict[str, object]
    if verb in ("pass", "hold", "moon", "sun", "redeal", "concede") and not rest:
        parts = {}
    elif verb == "bid" and rest.isascii() and rest.isdigit() and len(rest) < 10:
        parts = {"amount": int(rest)}
    elif verb in ("discard", "call", "play") and rest:
        parts = {"card": Card(rest)}
    elif verb in _WORDS:
        if rest not in _WORDS[verb] and f"{verb} {rest}" not in _REVERSED:
            raise UnreadableError(
                f"{quoted(text)} is not an action: after {verb} comes {listed(_WORDS[verb], 'or')}"
            )
        parts = {"word": rest}
    else:
        raise UnreadableError(
            f"{quoted(text)} is not an action: write it like bid 100, pass, hold, moon, "
            "discard G5, trump red, call AS, lead self or play R14"
        )
    action = str.__new__(Action, " ".join([verb, *map(str, parts.values())]))
    vars(action).update(parts, verb=verb)
    return action


@lru_cache(maxsize=4096)
def action_of(verb: str, subject: str | int) -> Action:
    """An action from its parts: `action_of("bid", 100)`."""
    return _parse(f"{verb} {subject}")


PASS, HOLD, MOON = Action("pass"), Action("hold"), Action("moon")
SUN, REDEAL, CONCEDE = Action("sun"), Action("redeal"), Action("concede")
