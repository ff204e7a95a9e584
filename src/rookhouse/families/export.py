"""All that a room holds, as files that people and `rookhouse` can read.

Secrets are left out, and so is each hand in play: a keeper is a player too.
"""

import json
from collections.abc import AsyncIterator
from functools import partial
from sqlite3 import Connection
from typing import Any

from rookhouse.pad import pad_to_csv
from rookhouse.pads.frames import sheet
from rookhouse.protocol.errors import RefusedError
from rookhouse.rules import rules_to_table, rules_to_toml
from rookhouse.store import chat, games, house_rules, members, pads, rooms, statistics
from rookhouse.store.database import Database

FORMAT = 1
Files = dict[str, bytes]
_OF_A_SEAT = {"kind", "name", "face", "member", "level", "spells"}


async def exported(database: Database, room: str) -> AsyncIterator[tuple[str, bytes]]:
    """Each file's name and bytes. A game is read at a time, so that no other room waits long."""
    index, files = await database.read(partial(_room, room=room))
    for file in files.items():
        yield file
    for code, is_pad in await database.read(lambda db: rooms.latest_games(db, room, -1)):
        try:
            about, files = await database.read(partial(_pad if is_pad else _game, code=code))
        except RefusedError as error:
            if error.code == "no_table":  # Deleted meanwhile.
                continue
            if error.code != "damaged":
                raise
            about, files = {"damaged": True}, {}
        index["pads" if is_pad else "games"].append({"code": code, **about})
        for file in files.items():
            yield file
    yield "room.json", _json(index, indent=1)


def _room(connection: Connection, room: str) -> tuple[dict[str, Any], Files]:
    saved = house_rules.every(connection, room)
    index = {
        "format": FORMAT,
        "name": rooms.find(connection, room).name,
        "members": [member._asdict() for member in members.every(connection, room)],
        "statistics": [row.model_dump() for row in statistics.totals(connection, room)],
        "games": [],
        "pads": [],
    }
    return index, {f"rules/{i}.toml": rules_to_toml(s.rules).encode() for i, s in saved.items()}


def _game(connection: Connection, code: str) -> tuple[dict[str, Any], Files]:
    game, seating, progress, record = games.finished_record(connection, code)
    about = {
        "rules": game.rules_name,
        "updated": game.updated,
        "status": seating.status(bool(progress.winners)),
        "seats": [seat.model_dump(include=_OF_A_SEAT) for seat in seating.seats],
        **seating.model_dump(include={"claims", "prepared", "rematch"}),
        "scores": progress.scores,
        "winners": progress.winners,
        "chat": [
            said.model_dump(exclude={"type"}) for said in chat.latest(connection, code).messages
        ],
    }
    return about, {f"games/{code}.json": _json(record)}


def _pad(connection: Connection, code: str) -> tuple[dict[str, Any], Files]:
    saved = pads.load(connection, code)
    [listed], pad = pads.listed(connection, [code]), saved.pad
    about = {
        "rules": listed.rules_name,
        "updated": listed.updated,
        "names": pad.names,
        "scores": pad.scores,
        "winners": pad.winners,
    }
    written = sheet(saved).model_dump(mode="json", exclude={"undo", "redo"})
    whole = {"rules": rules_to_table(pad.rules), **written}
    return about, {f"pads/{code}.json": _json(whole), f"pads/{code}.csv": pad_to_csv(pad)}


def _json(value: object, indent: int | None = None) -> bytes:
    return (json.dumps(value, indent=indent, ensure_ascii=False) + "\n").encode()
