"""Finds a rematch by a seat's key, for someone who has never been given its code."""

from collections.abc import Mapping
from sqlite3 import Connection

from rookhouse.store.seating import Seating


def add(connection: Connection, code: str, seating: Seating) -> None:
    """Note the keys that a rematch starts with."""
    rows = [(seating.seats[number].key, code) for number in seating.people]
    connection.executemany("INSERT OR IGNORE INTO rematch_seats VALUES (?, ?)", rows)


def opened_by(connection: Connection, keys: Mapping[str, str]) -> dict[str, str]:
    """The rematches missing from these keys by code, each with the code whose key it began with."""
    query = "SELECT code FROM rematch_seats WHERE key = ?"
    return {
        rematch: code
        for code, key in keys.items()
        for (rematch,) in connection.execute(query, (key,))
        if rematch not in keys
    }
