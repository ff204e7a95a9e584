"""The house rules that people have saved in each room."""

import json
import logging
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from rookhouse.errors import RulesError
from rookhouse.protocol import limits
from rookhouse.protocol.access import Access
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import new_code
from rookhouse.rules import Rules, preset, preset_names, rules_from_table, rules_to_table
from rookhouse.store import rooms
from rookhouse.store.database import Database

PREFIX = "house-"
log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """A set of rules, with the key of the token that saved it, or the member who did."""

    rules: Rules
    owner: str | None
    member: str | None = None

    def may_change(self, access: Access) -> bool:
        """Whether a caller may replace or delete them."""
        if access.keeps:
            return True
        if self.member:
            return self.member == access.member_id
        return self.owner is not None and self.owner == access.caller.key


class HouseRules:
    """Saved rules by id. A game keeps its own copy, so changing or deleting them harms none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def list(self, room: str) -> dict[str, Saved]:
        """All of a room's that can be read, oldest first."""
        return await self._database.read(lambda connection: every(connection, room))

    async def get(self, room: str, rules_id: str) -> Saved:
        """One set of rules."""
        return await self._database.read(lambda connection: _one(connection, room, rules_id))

    async def save(self, access: Access, rules: Rules, key: str) -> str:
        """Save new rules for a member, or else for the holder of a key, and return their id."""
        rules_id = PREFIX + new_code()

        def job(connection: Connection) -> None:
            others = every(connection, rooms.find(connection, access.room).code)
            if len(others) >= limits.SAVED_RULES:
                raise RefusedError("limit", f"{len(others)} sets of rules are saved: delete one")
            _check_name(rules, others)
            row = rules_id, _written(Saved(rules, key)), access.room, access.member_id
            connection.execute("INSERT INTO house_rules VALUES (?, ?, ?, ?)", row)

        await self._database.write(job)
        return rules_id

    async def replace(self, access: Access, rules_id: str, rules: Rules, was: Rules | None) -> None:
        """Put other rules in the place of those saved, unless those have moved on from `was`."""

        def job(connection: Connection) -> None:
            saved = _owned(connection, access, rules_id)
            if was is not None and saved.rules not in (was, rules):
                raise RefusedError("stale", "These rules have been changed since you opened them")
            if rules.name != saved.rules.name:
                others = every(connection, access.room)
                _check_name(rules, {i: s for i, s in others.items() if i != rules_id})
            row = _written(saved._replace(rules=rules)), rules_id
            connection.execute("UPDATE house_rules SET rules = ? WHERE id = ?", row)

        await self._database.write(job)

    async def delete(self, access: Access, rules_id: str) -> None:
        """Forget a set of rules."""

        def job(connection: Connection) -> None:
            _owned(connection, access, rules_id)
            connection.execute("DELETE FROM house_rules WHERE id = ?", (rules_id,))

        await self._database.write(job)


def every(connection: Connection, room: str) -> dict[str, Saved]:
    """All of a room's that can be read, oldest first."""
    query = "SELECT id, rules, member FROM house_rules WHERE room = ? ORDER BY rowid"
    return {row[0]: saved for row in connection.execute(query, (room,)) if (saved := _read(*row))}


def _one(connection: Connection, room: str, rules_id: str) -> Saved:
    query = "SELECT id, rules, member FROM house_rules WHERE id = ? AND room = ?"
    if not (row := connection.execute(query, (rules_id, room)).fetchone()):
        raise RefusedError("not_found", "There are no such saved rules: they may have been deleted")
    if not (saved := _read(*row)):
        raise RefusedError("damaged", "Those saved rules are damaged")
    return saved


def _owned(connection: Connection, access: Access, rules_id: str) -> Saved:
    saved = _one(connection, access.room, rules_id)
    if not saved.may_change(access):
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


def _read(rules_id: str, text: str, member: str | None) -> Saved | None:
    try:
        return _parsed(text)._replace(member=member)
    except (ValueError, TypeError) as error:
        log.error("The saved rules %s are damaged: %s", rules_id, error)
        return None


# Every visit to the first page lists them all.
@lru_cache(maxsize=2 * limits.SAVED_RULES)
def _parsed(text: str) -> Saved:
    table = dict(json.loads(text))
    owner = table.pop("owner", None)
    return Saved(rules_from_table(table), owner)
