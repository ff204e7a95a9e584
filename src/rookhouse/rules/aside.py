"""What an editor sets aside, so that an answer that is turned off and on comes back as it was.

No option needs code here. What a change loses is found by making it and taking it back.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError

from rookhouse.cards import DECKS, RANKS, ROOK
from rookhouse.errors import RulesError
from rookhouse.rules import checks
from rookhouse.rules.files import read_table, rules_to_table
from rookhouse.rules.inherit import inherited, twins_of
from rookhouse.rules.merging import identity, merge
from rookhouse.rules.options import Options
from rookhouse.rules.validated import Rules

MOST_KEPT = 100
Table = dict[str, Any]
#: An option, then its value; or an option, an entry or key of it, and whether that is there.
Switch = list[Any]


def unchecked(table: Mapping[str, Any]) -> Rules:
    """Rules that have a deck to count, and perhaps nothing else right. Never to be played by."""
    rules = Rules.model_construct(**dict(read_table(Options, table)))
    checks.check_cards(rules)
    return rules


def changed(rules: Rules, change: Table, twins: Mapping[str, str] | None = None) -> Rules:
    """Another deck, or fewer ranks, takes the counters and the standing trumps with it."""
    return unchecked(rules_to_table(rules) | inherited(rules, change, twins) | change)


class Removed(NamedTuple):
    """A table that was taken out of an option's list."""

    option: str
    place: Annotated[int, Field(ge=0, le=1000)]
    entry: Table


class Loss(NamedTuple):
    """Going back by the switches in `when` gives the options in `bare`, where there `was` more."""

    deck: str
    when: list[Switch]
    bare: Table
    was: Table


class Aside(BaseModel):
    """All that is set aside. It travels as text, so that the server stores nothing."""

    #: The last number of an option that now has a word, of an "option key" that is gone, or of
    #: a special score that now has other words, under "option when who effect".
    numbers: dict[str, int] = Field(default={}, max_length=5 * MOST_KEPT)
    removed: list[Removed] = Field(default=[], max_length=MOST_KEPT)
    losses: list[Loss] = Field(default=[], max_length=MOST_KEPT)
    #: The Rook rank or card that each of the standard deck's came from.
    origins: dict[str, str] = {}

    @classmethod
    def read(cls, text: str) -> Self:
        """From the text that `model_dump_json` gave, or from none."""
        with suppress(ValidationError):
            aside = cls.model_validate_json(text or "{}")
            if set(aside.origins.values()) <= {*RANKS["rook"], *DECKS["rook"], ROOK}:
                return aside
        raise RulesError('aside must be "", or the text that came with a draft')

    def make(self, rules: Rules, change: Table) -> Rules:
        """Make a tidy change: bring back what it turns on, and set aside what it turns off."""
        before = rules_to_table(rules)
        change = {option: value for option, value in change.items() if value != before.get(option)}
        change = {o: self._with_entries(o, before.get(o), value) for o, value in change.items()}
        after = self._changed(rules, change)
        self._note_numbers(before, rules_to_table(after))
        if not change.keys() <= before.keys():
            return after
        after = self._with_losses(after, _switches(before, change))
        if after.deck != rules.deck:
            self._cross_over(rules, after.deck)
        # A change may be good although it cannot be taken back in one step.
        with suppress(RulesError):
            self._note_loss(before, after, {option: before[option] for option in change})
        return after

    def _note_loss(self, before: Table, after: Rules, undoing: Table) -> None:
        back = rules_to_table(self._changed(after, undoing))
        lost = [option for option in before if back[option] != before[option]]
        bare, was = ({option: table[option] for option in lost} for table in (back, before))
        self._keep(Loss(before["deck"], _switches(rules_to_table(after), undoing), bare, was))

    def _changed(self, rules: Rules, change: Table) -> Rules:
        return changed(rules, change, self.origins if rules.deck == "standard" else None)

    def _note_numbers(self, before: Table, after: Table) -> None:
        for option, value in before.items():
            if type(value) is int and type(after[option]) is not int:
                self.numbers[option] = value
            elif isinstance(value, dict) and isinstance(after[option], dict):
                gone = (key for key in value if key not in after[option])
                self.numbers |= {f"{option} {k}": value[k] for k in gone if type(value[k]) is int}
            elif isinstance(value, list):
                for entry in value:
                    if isinstance(entry, dict) and "amount" in entry and entry not in after[option]:
                        words = [part for part in entry.values() if isinstance(part, str)]
                        self.numbers[" ".join([option, *words])] = entry["amount"]
        self.numbers = dict([*self.numbers.items()][-5 * MOST_KEPT :])

    def _with_entries(self, option: str, old: Any, new: Any) -> Any:
        """A list in which a table that comes back is as it was, and where it was."""
        if not (isinstance(old, list) and isinstance(new, list)):
            return new
        entries = list(new)
        for _, entry in _surplus(new, old):
            for gone in reversed(self.removed):
                if (gone.option, identity(gone.entry)) == (option, identity(entry)):
                    self.removed.remove(gone)
                    entries.remove(entry)
                    entries.insert(gone.place, gone.entry)
                    break
        self.removed += [Removed(option, *each) for each in _surplus(old, new)]
        del self.removed[:-MOST_KEPT]
        return entries

    def _with_losses(self, rules: Rules, when: list[Switch]) -> Rules:
        for loss in self.losses:
            if (loss.deck, loss.when) == (rules.deck, when):
                now = rules_to_table(rules)
                whole = merge(now | loss.bare, now, now | loss.was).value
                # Later answers may have left no room for it.
                with suppress(RulesError):
                    return unchecked(whole)
        return rules

    def _cross_over(self, rules: Rules, deck: str) -> None:
        """Take what is set aside along to the other deck."""
        twins = (rules.deck == "standard" and self.origins) or twins_of(rules)
        if deck == "standard":
            # A 1 and a 14 can both become an ace, and the one that was in the deck counts.
            codes = (*twins, *(extra.card for extra in rules.standing_trumps))
            self.origins = {twins[code]: str(code) for code in codes if code in twins}
        for loss in [loss for loss in self.losses if loss.deck == rules.deck]:
            if "deck" not in (switch[0] for switch in loss.when if switch):
                self._keep(Loss(deck, *_renamed(loss[1:], twins)))
        twinned = [gone._replace(entry=_renamed(gone.entry, twins)) for gone in self.removed]
        self.removed += [gone for gone in twinned if gone not in self.removed]
        del self.removed[:-MOST_KEPT]

    def _keep(self, loss: Loss) -> None:
        others = [other for other in self.losses if other[:2] != loss[:2]]
        self.losses = [*others, loss][-MOST_KEPT:] if loss.was else others


def _surplus(entries: list[Any], others: list[Any]) -> list[tuple[int, Table]]:
    """The tables, with their places, of a kind that `entries` has more of than `others`."""
    here, there = (list(map(identity, side)) for side in (entries, others))
    return [
        (place, entry)
        for place, (entry, kind) in enumerate(zip(entries, here, strict=True))
        if isinstance(entry, dict) and entry not in others and here.count(kind) > there.count(kind)
    ]


def _switches(table: Table, change: Table) -> list[Switch]:
    """What a change turns on, off or over, whatever else its lists hold by then."""
    switches: list[Switch] = []
    for option, new in sorted(change.items()):
        old = table[option]
        if isinstance(old, list | dict) and isinstance(new, list | dict):
            had, has = (set(map(identity, side)) for side in (old, new))
            switches += [[option, key, key in has] for key in sorted(had ^ has)]
        else:
            switches.append([option, new])
    return switches


def _renamed(value: Any, twins: Mapping[str, str]) -> Any:
    if isinstance(value, dict):
        return {twins.get(key, key): _renamed(part, twins) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_renamed(part, twins) for part in value]
    return twins.get(value, value) if isinstance(value, str) else value
