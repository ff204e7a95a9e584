"""Pads in the database. Only what was written is kept: the scores are worked out on reading."""

import json
import logging
import time
from collections.abc import Iterable
from sqlite3 import Connection
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, Field, TypeAdapter

from rookhouse.pad import Pad, Row
from rookhouse.protocol.access import FIRST_ROOM
from rookhouse.protocol.errors import RefusedError
from rookhouse.rules import Rules, rules_to_table
from rookhouse.store import members, rooms, statistics
from rookhouse.store.games import stored_rules

log = logging.getLogger(__name__)


class Start(BaseModel):
    """All of a sheet but its rows."""

    names: tuple[str, ...]
    dealer: int
    scores: tuple[int, ...]
    played: int = Field(default=0, exclude_if=lambda played: not played)

    @classmethod
    def of(cls, pad: Pad, **more: object) -> Self:
        """How a pad starts."""
        first = {"dealer": pad.first_dealer, "scores": pad.first_scores, "played": pad.first_played}
        return cls.model_validate({"names": pad.names, **first, **more})

    def with_rows(self, rules: Rules, rows: Iterable[Row]) -> Pad:
        """The pad that starts so."""
        dealer, scores, played = self.dealer, self.scores, self.played
        return Pad(rules, self.names, rows, dealer=dealer, scores=scores, played=played)


class Edit(BaseModel):
    """Undoes or redoes `what`: `rows` take the place of `out` rows from `at`, under a `start`."""

    what: str
    at: int = 0
    out: int = 0
    rows: tuple[Row, ...] = ()
    start: Start | None = None


class History(BaseModel):
    """The ways back and forward again, each with the nearest last."""

    undo: tuple[Edit, ...] = ()
    redo: tuple[Edit, ...] = ()


class Saved(NamedTuple):
    """A pad with the key of its keeper's token, and the ids of its latest changes.

    If a `member` of its room keeps it, they need no token.
    """

    code: str
    version: int
    keeper: str
    pad: Pad
    obeyed: tuple[str, ...] = ()
    room: str = FIRST_ROOM
    member: str | None = None
    history: History = History()

    def key_for(self, member: str | None, key: str | None) -> str | None:
        """The key that a caller writes by."""
        return self.keeper if member and member == self.member else key


class Listed(NamedTuple):
    """What can be told of a pad without reading its sheet."""

    code: str
    rules_name: str
    updated: float
    keeper: str
    member: str | None


class _Sheet(Start):
    format: Literal[1] = 1
    rows: tuple[Row, ...]
    history: History = Field(default=History(), exclude_if=lambda given: given == History())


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
    rooms.add_game(connection, saved.room, saved.code, rules.name, opening)
    update(connection, saved)


def update(connection: Connection, saved: Saved) -> None:
    """Store a pad, and its part in the statistics, where a member's name counts for them."""
    code, version, keeper, pad, obeyed, room, member, history = saved
    sheet = _Sheet.of(pad, rows=pad.rows, history=history)
    connection.execute(
        "INSERT OR REPLACE INTO pads VALUES (?, ?, ?, ?, ?, ?, ?)",
        (code, version, time.time(), keeper, sheet.model_dump_json(), json.dumps(obeyed), member),
    )
    results = [line.result for line in pad.lines]
    people = [(seat, name, results) for seat, name in enumerate(pad.names)]
    found = [members.called(connection, room, name) for name in pad.names]
    ids = [each.id if each else None for each in found]
    statistics.count_people(connection, code, people, pad.winners, ids)


def load(connection: Connection, code: str) -> Saved:
    """A pad, worked out afresh."""
    row = connection.execute(
        "SELECT opening, version, keeper, sheet, obeyed, room, member "
        "FROM pads JOIN games USING (code) WHERE code = ?",
        (code,),
    ).fetchone()
    if row is None:
        raise no_pad()
    try:
        rules, sheet = stored_rules(row[0]), _Sheet.model_validate_json(row[3])
        pad, obeyed = sheet.with_rows(rules, sheet.rows), _IDS.validate_json(row[4])
        return Saved(code, int(row[1]), row[2], pad, obeyed, row[5], row[6], sheet.history)
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        log.error("The score pad %s is damaged: %s", code, str(error).partition("\n")[0])
        raise RefusedError(
            "damaged",
            "This score pad is damaged, so it cannot be opened. Other games are not affected",
        ) from None


def listed(connection: Connection, codes: Iterable[str]) -> list[Listed]:
    """Some pads, newest first."""
    query = (
        "SELECT code, rules_name, updated + 0.0, keeper, member FROM pads JOIN games USING (code)"
    )
    rows = [row for code in codes for row in connection.execute(f"{query} WHERE code = ?", (code,))]
    return sorted(map(Listed._make, rows), key=lambda pad: -pad.updated)


def kept_by(connection: Connection, member: str) -> list[str]:
    """The codes of the pads that a member keeps."""
    rows = connection.execute("SELECT code FROM pads WHERE member = ?", (member,))
    return [code for (code,) in rows]


def hand_over(connection: Connection, code: str, keeper: str, member: str | None) -> None:
    """Give a pad another keeper."""
    query = "UPDATE pads SET keeper = ?, member = ? WHERE code = ?"
    connection.execute(query, (keeper, member, code))


def rename(connection: Connection, code: str, seat: int, name: str) -> None:
    """Change one name on a sheet, unless it is damaged."""
    row = connection.execute("SELECT sheet FROM pads WHERE code = ?", (code,)).fetchone()
    try:
        sheet = _Sheet.model_validate_json(row[0] if row else "")
    except ValueError:
        return
    names = tuple(name if at == seat else old for at, old in enumerate(sheet.names))
    if names != sheet.names:
        # Undoing a new dealer must not bring the old spelling back.
        for edit in (*sheet.history.undo, *sheet.history.redo):
            if edit.start:
                respelt = {sheet.names[seat]: name} if name not in edit.start.names else {}
                edit.start.names = tuple(respelt.get(old, old) for old in edit.start.names)
        sheet.names = names
        connection.execute(
            "UPDATE pads SET sheet = ?, version = version + 1 WHERE code = ?",
            (sheet.model_dump_json(), code),
        )
