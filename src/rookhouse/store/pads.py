"""Pads in the database. Only what was written is kept: the scores are worked out on reading."""

import json
import logging
import time
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Literal, NamedTuple

from pydantic import BaseModel, TypeAdapter

from rookhouse.pad import Pad, Row
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import name_key
from rookhouse.rules import rules_to_table
from rookhouse.store import statistics
from rookhouse.store.games import stored_rules

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """A pad with the key of its keeper's token, and the ids of its latest changes."""

    code: str
    version: int
    keeper: str
    pad: Pad
    obeyed: tuple[str, ...] = ()


class Listed(NamedTuple):
    """What can be told of a pad without reading its sheet."""

    code: str
    rules_name: str
    updated: float
    keeper: str


class _Sheet(BaseModel):
    format: Literal[1] = 1
    names: tuple[str, ...]
    dealer: int
    scores: tuple[int, ...]
    rows: tuple[Row, ...]


_IDS = TypeAdapter(tuple[str, ...])


def no_pad() -> RefusedError:
    """The refusal for a code that names no pad."""
    return RefusedError(
        "no_table", "There is no such score pad. Check the link: it may have been deleted"
    )


def insert(connection: Connection, saved: Saved) -> None:
    """Store a new pad."""
    rules = saved.pad.rules
    opening = json.dumps(rules_to_table(rules))
    connection.execute("INSERT INTO games VALUES (?, ?, ?)", (saved.code, rules.name, opening))
    update(connection, saved)


def update(connection: Connection, saved: Saved) -> None:
    """Store a pad, and its part in the statistics."""
    code, version, keeper, pad, obeyed = saved
    sheet = _Sheet(names=pad.names, dealer=pad.first_dealer, scores=pad.first_scores, rows=pad.rows)
    connection.execute(
        "INSERT OR REPLACE INTO pads VALUES (?, ?, ?, ?, ?, ?)",
        (code, version, time.time(), keeper, sheet.model_dump_json(), json.dumps(obeyed)),
    )
    results = [line.result for line in pad.lines]
    people = [(seat, name, results) for seat, name in enumerate(pad.names)]
    statistics.count_people(connection, code, people, pad.winners)


def load(connection: Connection, code: str) -> Saved:
    """A pad, worked out afresh."""
    query = "SELECT opening, version, keeper, sheet, obeyed FROM pads JOIN games USING (code)"
    if (row := connection.execute(f"{query} WHERE code = ?", (code,)).fetchone()) is None:
        raise no_pad()
    try:
        rules, sheet = stored_rules(row[0]), _Sheet.model_validate_json(row[3])
        pad = Pad(rules, sheet.names, sheet.rows, dealer=sheet.dealer, scores=sheet.scores)
        return Saved(code, int(row[1]), row[2], pad, _IDS.validate_json(row[4]))
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        log.error("The score pad %s is damaged: %s", code, str(error).partition("\n")[0])
        raise RefusedError(
            "damaged",
            "This score pad is damaged, so it cannot be opened. Other games are not affected",
        ) from None


def listed(connection: Connection, codes: Iterable[str] | None) -> list[Listed]:
    """Some pads, or for None all, newest first."""
    query = "SELECT code, rules_name, updated + 0.0, keeper FROM pads JOIN games USING (code)"
    if codes is None:
        rows = connection.execute(query).fetchall()
    else:
        rows = [
            row for code in codes for row in connection.execute(f"{query} WHERE code = ?", (code,))
        ]
    return sorted(map(Listed._make, rows), key=lambda pad: -pad.updated)


def rename(connection: Connection, old: str, new: str) -> list[str]:
    """Mend a name on every sheet, and return their codes. Call it before `statistics.rename`."""
    query = (
        "SELECT code, sheet FROM pads WHERE code IN (SELECT code FROM tallies WHERE name_key = ?)"
    )
    if not connection.execute(
        "SELECT 1 FROM tallies WHERE name_key = ?", (name_key(old),)
    ).fetchone():
        return []
    keys, codes = {name_key(old), name_key(new)}, []
    for code, stored in {row for key in keys for row in connection.execute(query, (key,))}:
        try:
            sheet = _Sheet.model_validate_json(stored)
        except ValueError:
            continue  # A damaged pad keeps its place in the statistics all the same.
        sheet.names = tuple(new if name_key(name) in keys else name for name in sheet.names)
        connection.execute(
            "UPDATE pads SET sheet = ?, version = version + 1 WHERE code = ?",
            (sheet.model_dump_json(), code),
        )
        codes.append(code)
    return codes
