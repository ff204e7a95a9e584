"""The house rules that people have saved on this server."""

import json
import logging
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.errors import RulesError
from rookhouse.protocol import limits
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import new_code
from rookhouse.rules import Rules, preset, preset_names, rules_from_table, rules_to_table
from rookhouse.store.database import Database

PREFIX = "house-"
log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """A set of rules, with the key of the token that saved it."""

    rules: Rules
    owner: str | None

    def may_change(self, key: str | None, anyone: bool) -> bool:
        """Whether the holder of a key may replace or delete them."""
        return anyone or (key is not None and key == self.owner)


class HouseRules:
    """Saved rules by id. A game keeps its own copy, so changing or deleting them harms none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def list(self) -> dict[str, Saved]:
        """All that can be read, oldest first."""
        return await self._database.read(_all)

    async def get(self, rules_id: str) -> Saved:
        """One set of rules."""
        return await self._database.read(lambda connection: _one(connection, rules_id))

    async def save(self, rules: Rules, key: str | None = None) -> str:
        """Save new rules for the holder of a key, and return their id."""
        rules_id = PREFIX + new_code()

        def job(connection: Connection) -> None:
            others = _all(connection)
            if len(others) >= limits.SAVED_RULES:
                raise RefusedError("limit", f"{len(others)} sets of rules are saved: delete one")
            _check_name(rules, others)
            row = rules_id, _written(Saved(rules, key))
            connection.execute("INSERT INTO house_rules VALUES (?, ?)", row)

        await self._database.write(job)
        return rules_id

    async def replace(
        self, rules_id: str, rules: Rules, key: str | None, anyone: bool, was: Rules | None = None
    ) -> None:
        """Put other rules in the place of those saved, unless those have moved on from `was`."""

        def job(connection: Connection) -> None:
            saved = _owned(connection, rules_id, key, anyone)
            if was is not None and saved.rules not in (was, rules):
                raise RefusedError("stale", "These rules have been changed since you opened them")
            if rules.name != saved.rules.name:
                _check_name(rules, {i: s for i, s in _all(connection).items() if i != rules_id})
            row = _written(saved._replace(rules=rules)), rules_id
            connection.execute("UPDATE house_rules SET rules = ? WHERE id = ?", row)

        await self._database.write(job)

    async def delete(self, rules_id: str, key: str | None, anyone: bool) -> None:
        """Forget a set of rules."""

        def job(connection: Connection) -> None:
            _owned(connection, rules_id, key, anyone)
            connection.execute("DELETE FROM house_rules WHERE id = ?", (rules_id,))

        await self._database.write(job)


def _all(connection: Connection) -> dict[str, Saved]:
    rows = connection.execute("SELECT id, rules FROM house_rules ORDER BY rowid")
    return {rules_id: saved for rules_id, text in rows if (saved := _read(rules_id, text))}


def _one(connection: Connection, rules_id: str) -> Saved:
    row = connection.execute("SELECT rules FROM house_rules WHERE id = ?", (rules_id,)).fetchone()
    if not row:
        raise RefusedError("not_found", "There are no such saved rules: they may have been deleted")
    if not (saved := _read(rules_id, row[0])):
        raise RefusedError("damaged", "Those saved rules are damaged")
    return saved


def _owned(connection: Connection, rules_id: str, key: str | None, anyone: bool) -> Saved:
    saved = _one(connection, rules_id)
    if not saved.may_change(key, anyone):
        raise RefusedError(
            "forbidden", "Only whoever saved these rules can change them: save your own copy"
        )
    return saved


def _check_name(rules: Rules, others: dict[str, Saved]) -> None:
    """Players choose rules by name, so two with one name could not be told apart."""
    taken = [*map(preset, preset_names()), *(saved.rules for saved in others.values())]
    if any(other.name.casefold() == rules.name.casefold() for other in taken):
        raise RulesError(
            f'There are already rules called "{rules.name}": choose another name', "name"
        )


def _written(saved: Saved) -> str:
    return json.dumps({"owner": saved.owner, **rules_to_table(saved.rules)})


def _read(rules_id: str, text: str) -> Saved | None:
    try:
        return _parsed(text)
    except (ValueError, TypeError) as error:
        log.error("The saved rules %s are damaged: %s", rules_id, error)
        return None


# Every visit to the first page lists them all.
@lru_cache(maxsize=2 * limits.SAVED_RULES)
def _parsed(text: str) -> Saved:
    table = dict(json.loads(text))
    owner = table.pop("owner", None)
    return Saved(rules_from_table(table), owner)
