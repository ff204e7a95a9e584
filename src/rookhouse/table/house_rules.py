"""The house rules that people have saved on this server."""

import json
import logging
from sqlite3 import Connection

from rookhouse.rules import Rules, rules_from_table, rules_to_table
from rookhouse.table import limits
from rookhouse.table.database import Database
from rookhouse.table.errors import TableError
from rookhouse.table.tokens import new_code

PREFIX = "house-"
log = logging.getLogger(__name__)


class HouseRules:
    """Saved rules by id. A game keeps its own copy, so changing or deleting them harms none."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def list(self) -> dict[str, Rules]:
        """All that can be read, oldest first."""

        def job(connection: Connection) -> dict[str, Rules]:
            rows = connection.execute("SELECT id, rules FROM house_rules ORDER BY rowid")
            return {rules_id: rules for rules_id, text in rows if (rules := _read(rules_id, text))}

        return await self._database.read(job)

    async def get(self, rules_id: str) -> Rules:
        """One set of rules."""

        def job(connection: Connection) -> Rules:
            query = "SELECT rules FROM house_rules WHERE id = ?"
            if not (row := connection.execute(query, (rules_id,)).fetchone()):
                raise _missing()
            if not (rules := _read(rules_id, row[0])):
                raise TableError("damaged", "Those saved rules are damaged")
            return rules

        return await self._database.read(job)

    async def save(self, rules: Rules, rules_id: str | None = None) -> str:
        """Save new rules, or replace those with this id. Returns the id."""
        text, new_id = json.dumps(rules_to_table(rules)), PREFIX + new_code()

        def job(connection: Connection) -> str:
            if rules_id is not None:
                query = "UPDATE house_rules SET rules = ? WHERE id = ?"
                if not connection.execute(query, (text, rules_id)).rowcount:
                    raise _missing()
                return rules_id
            [(saved,)] = connection.execute("SELECT count(*) FROM house_rules")
            if saved >= limits.SAVED_RULES:
                raise TableError("limit", f"{saved} sets of rules are saved: delete one first")
            connection.execute("INSERT INTO house_rules VALUES (?, ?)", (new_id, text))
            return new_id

        return await self._database.write(job)

    async def delete(self, rules_id: str) -> None:
        """Forget a set of rules."""
        query = "DELETE FROM house_rules WHERE id = ?"
        if not await self._database.write(lambda db: db.execute(query, (rules_id,)).rowcount):
            raise _missing()


def _read(rules_id: str, text: str) -> Rules | None:
    try:
        return rules_from_table(json.loads(text))
    except (ValueError, TypeError) as error:
        log.error("The saved rules %s are damaged: %s", rules_id, error)
        return None


def _missing() -> TableError:
    return TableError("not_found", "There are no such saved rules: they may have been deleted")
