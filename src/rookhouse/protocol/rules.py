"""Rules as clients get them, and the rule editor's requests and answers."""

from functools import lru_cache
from typing import Any, Literal

from pydantic import Field

from rookhouse import rules as schema
from rookhouse.protocol.base import Incoming, Outgoing, only_if_set
from rookhouse.rules.files import portable_table
from rookhouse.rules.sheet import rule_sheet
from rookhouse.rules.words import goal


class Section(Outgoing):
    """A part of the rules in words."""

    title: str
    lines: list[str]


class Rules(Outgoing):
    """What a page needs to show a game's rules, without knowing any.

    `columns` are the seats of each column of the score sheet, `moon_bid` is the bid that is a moon,
    `worth` is what each card counts, and `table` has the options as in a record, less any that is
    newer than format 1 and has its default. `goal` comes only if more than the `target` can end the
    game, and follows the word "playing".
    """

    name: str
    players: int
    deck: str
    sides: Literal["teams", "called", "alone"]
    hand_size: int
    nest_size: int
    total_points: int
    target: int
    columns: list[list[int]]
    moon_bid: int | None
    worth: dict[str, int]
    worth_in_low: dict[str, int]
    sheet: list[Section]
    table: dict[str, Any]
    goal: str | None = only_if_set()


@lru_cache(maxsize=64)
def rules_model(rules: schema.Rules) -> Rules:
    """A game's rules as they are sent."""
    return Rules(
        **rules.model_dump(include=set(Rules.model_fields)),
        total_points=rules.total_points,
        columns=rules.score_columns,
        moon_bid=rules.bids[-1] if rules.top_bid_is_moon else None,
        worth=rules.ranking().worth,
        worth_in_low=rules.ranking(rules.low_trump).worth,
        sheet=rule_sheet(rules),
        table=portable_table(rules),
        goal=None if goal(rules) == f"to {rules.target}" else goal(rules),
    )


class RulesEntry(Outgoing):
    id: str
    name: str
    about: str
    players: int
    preset: bool
    can_change: bool


class Options(Incoming):
    """A table of options, which may use `extends`. To be saved, it needs a name of its own."""

    rules: dict[str, Any]


class Redraft(Options):
    """`change` has options to set, and `like` is a preset to compare with.

    Send `aside`, "" at first and then the last draft's, and what a change turns on comes back as it
    was when it was turned off.
    """

    change: dict[str, Any] | None = None
    like: str | None = Field(default=None, max_length=100)
    aside: str | None = Field(default=None, max_length=200_000)


class Replacement(Options):
    """`was` is the rules as they were read. If they have been changed since, it is `stale`."""

    was: dict[str, Any] | None = None


class Versions(Options):
    """`rules` and `other` were each made from `was`."""

    was: dict[str, Any]
    other: dict[str, Any]


class RulesId(Outgoing):
    id: str


class SavedRules(RulesId):
    """`token` is null if the caller sent one, which then serves."""

    token: str | None


class Choice(Outgoing):
    value: str | int | float
    words: str


class Question(Outgoing, json_schema_serialization_defaults_required=False):
    """An option as a question. The last five keys come only with the `kind` that needs them."""

    option: str
    group: str
    question: str
    help: str
    common: bool
    kind: str
    default: Any
    choices: list[Choice]
    when: list[dict[str, Any]]
    least: int = 0
    most: int = 0
    longest: int = 0
    decks: dict[str, dict[str, list[str]]] = Field(default={})
    parts: dict[str, list[dict[str, Any]]] = Field(default={})


class DraftDeck(Outgoing):
    """`cards` is how many, and `left_over` how many after the deal: below 0 if it is short."""

    cards: int
    left_over: int
    trumps: list[str]
    suits: dict[str, list[str]]
    worth: dict[str, int]
    counter_points: int
    points: int


class Mend(Outgoing):
    """A way out, with the `change` to send back."""

    words: str
    change: dict[str, Any]


class Conflict(Outgoing):
    option: str
    message: str
    mends: list[Mend]


class Difference(Outgoing):
    """`first` is the preset's answer, or in a clash the other version's."""

    option: str
    question: str
    first: str
    second: str


class Merged(Outgoing):
    """The options with both versions' changes. In the `clashes`, the other's gave way."""

    rules: dict[str, Any]
    clashes: list[Difference]


class Draft(Outgoing):
    """Options, with all that follows. If they do not work together: a `refusal`, and no `sheet`.

    `applies` lists those with a bearing. `places` are the ranks that a standing trump can take.
    `numbers` gives some options a step to move `by`, and a number to `start` from.
    `aside` is null unless one was sent.
    """

    rules: dict[str, Any]
    applies: list[str]
    deck: DraftDeck
    places: list[Choice]
    numbers: dict[str, dict[str, int]]
    refusal: Conflict | None
    sheet: list[Section]
    like: str
    differences: list[Difference]
    aside: str | None
