"""The options in players' words: as questions to answer, and as differences between rules."""

import copy
import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from rookhouse.cards import DECKS, RANKS
from rookhouse.rules.clauses import CONDITIONS, EFFECTS, WHO
from rookhouse.rules.inherit import ABOUT
from rookhouse.rules.tidy import accepts
from rookhouse.rules.validated import Rules
from rookhouse.rules.words import counter_worths, rank_runs, special_scores, the, trump_place
from rookhouse.text import capitalised, listed

_KINDS = {
    **dict.fromkeys(ABOUT, "text"),
    "ranks": "ranks",
    "counters": "counters",
    "standing_trumps": "standing-trumps",
    "special_scores": "clauses",
    "steps": "order",
    "no_trump": "any-of",
    "announce_buried": "any-of",
}


class Difference(NamedTuple):
    """A question that two rule sets answer differently, with both answers."""

    option: str
    question: str
    first: str
    second: str


def option_questions() -> list[dict[str, Any]]:
    """Every option as JSON values, in the order of play. It is all that a rule editor needs.

    Each has `option`, `group`, `question`, `help`, `common`, `default` (None where it must be
    given), `choices` (each a `value` and its `words`), `when` and `kind`, which is one of:

    - "text", of at most `longest` characters; "yes-no"; "choice";
    - "number", from `least` to `most`, or else one of `choices`;
    - "any-of": a list of some `choices`; "order": a list of all of them;
    - "ranks": a list; "counters": a worth for each rank or card; "standing-trumps": a list of
      `{card, rank, worth, any_time}`. These three have `decks`, each deck's `ranks` and `cards`;
    - "clauses": a list of at most `longest` like `{when, who, effect, amount}`. `parts` has the
      choices for the first three, and each effect has its `least`, `most` and `usual` amount.

    An option applies when each condition in `when` holds: the value of its `option` `is` one of
    a list, `is_not` any of it, or (being a list itself) `has` one of it. A condition also holds
    if the one under its `or` does.
    """
    return copy.deepcopy(list(_questions().values()))


def applies(option: str, table: Mapping[str, Any]) -> bool:
    """Whether an option has any bearing, given the others as `rules_to_table` writes them."""
    return not unmet(option, table)


def unmet(option: str, table: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The conditions in an option's `when` that do not hold."""

    def holds(condition: Mapping[str, Any]) -> bool:
        # A table that was written before an option existed has its default.
        value = table.get(condition["option"], _questions()[condition["option"]]["default"])
        if "or" in condition and holds(condition["or"]):
            return True
        if "has" in condition:
            return any(entry in value for entry in condition["has"])
        return value in condition["is"] if "is" in condition else value not in condition["is_not"]

    return [condition for condition in _questions()[option]["when"] if not holds(condition)]


def differences(first: Rules, second: Rules) -> list[Difference]:
    """Where two rule sets play differently. Names, and options without a bearing, are left out.

    >>> from rookhouse import load_rules
    >>> alabama = load_rules("alabama")
    >>> differences(alabama, alabama.change(tie="share"))[0][1:]
    ('What if the game ends in a tie?', 'Play another hand', 'Share the win')
    """
    tables = first.model_dump(mode="json"), second.model_dump(mode="json")
    found = []
    for option, question in _questions().items():
        bearing = [applies(option, table) for table in tables]
        # Where only one has a use for an option, a plain default is nothing to remark on.
        remarkable = all(bearing) or any(
            on and table[option] != question["default"]
            for on, table in zip(bearing, tables, strict=True)
        )
        same = all(bearing) and tables[0][option] == tables[1][option]
        if option not in ABOUT and remarkable and not same:
            a, b = (
                _answer(rules, option) if on else "Does not apply"
                for rules, on in zip((first, second), bearing, strict=True)
            )
            if a != b:
                found.append(Difference(option, question["question"], a, b))
    return found


def _answer(rules: Rules, option: str) -> str:
    value = getattr(rules, option)
    words = {choice["value"]: choice["words"] for choice in _questions()[option]["choices"]}
    if option == "ranks":
        return capitalised(rank_runs(rules))
    if option == "counters":
        return capitalised(counter_worths(rules)) or "Nothing"
    if option == "standing_trumps":
        extras = (
            f"{the(extra.card)} ({trump_place(rules, extra)}, worth {extra.worth}"
            f"{', played at any time' * extra.any_time})"
            for extra in value
        )
        return capitalised(listed(extras)) or "None"
    if option == "special_scores":
        return " ".join(special_scores(rules)) or "None"
    if option == "steps":
        steps = [step for step in value if step in rules.bidder_steps]
        steps = [step for step in steps if step != "nest" or rules.bury_size]
        return ", then ".join(words[step] for step in steps).capitalize()
    if option == "no_trump":
        return capitalised(listed(value, "or")) or "No"
    if _questions()[option]["kind"] == "any-of":
        return capitalised(listed(words[each].lower() for each in value)) or "Nothing"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if option == "highest_bid":
        return str(rules.bids[-1])
    return str(words.get(value, value))


@cache
def _questions() -> dict[str, dict[str, Any]]:
    wording = tomllib.loads((files(__package__) / "wording.toml").read_text("utf-8"))
    return {option: _question(option, wording[option]) for option in Rules.model_fields}


def _question(option: str, wording: Mapping[str, Any]) -> dict[str, Any]:
    field, (words, numbers, longest) = Rules.model_fields[option], accepts(option)
    assert isinstance(field.json_schema_extra, dict)
    kind = _KINDS.get(option, "number" if numbers else "choice" if words else "yes-no")
    default = None if field.is_required() else field.default
    question = {
        "option": option,
        "group": field.json_schema_extra["group"],
        "question": field.title,
        "help": wording["help"],
        "common": wording.get("common", False),
        "kind": kind,
        "default": list(default) if isinstance(default, tuple) else default,
        "choices": [{"value": word, "words": wording["choices"][word]} for word in words],
        "when": wording.get("when", []),
    }
    if kind == "number":
        question |= {"least": numbers[0], "most": numbers[-1]}
    if kind in ("ranks", "counters", "standing-trumps"):
        question["decks"] = {
            deck: {"ranks": list(RANKS[deck]), "cards": list(map(str, cards))}
            for deck, cards in DECKS.items()
        }
    if kind == "clauses":
        question["parts"] = _clause_parts()
    return question | ({"longest": longest} if longest else {})


def _clause_parts() -> dict[str, list[dict[str, Any]]]:
    effects = [
        {"value": effect, "words": words, "least": amounts[0], "most": amounts[-1], "usual": usual}
        for effect, (words, _, amounts, usual) in EFFECTS.items()
    ]
    return {
        "when": [{"value": value, "words": words} for value, words in CONDITIONS.items()],
        "who": [{"value": value, "words": words} for value, words in WHO.items()],
        "effect": effects,
    }
