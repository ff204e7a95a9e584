"""Games in the database. A game is its record, kept a hand to a row so that saving stays cheap."""

import json
import logging
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from sqlite3 import Connection
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from rookhouse.cards import parse_cards
from rookhouse.engine import Deal, Game
from rookhouse.protocol.errors import RefusedError, no_table
from rookhouse.record import to_record
from rookhouse.rules import Rules, rules_from_table
from rookhouse.store import members, rooms, statistics
from rookhouse.store.seating import Seating

log = logging.getLogger(__name__)


class Saved(NamedTuple):
    """All that outlives the server. The game in it is never changed, only replaced by a copy."""

    code: str
    version: int
    seating: Seating
    game: Game


class Progress(NamedTuple):
    """How far a game has got: enough to list it, and to notice a lost row when it is replayed."""

    hands_done: int
    actions: int
    turn: int | None
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def of(cls, game: Game) -> "Progress":
        """A game's progress."""
        actions = len(game.hand.actions) if game.hand else 0
        return cls(len(game.results), actions, game.turn, game.scores, game.winners)


class Listed(NamedTuple):
    """A game in a list. `seating` and `progress` are None where they cannot be read."""

    code: str
    rules_name: str
    updated: float
    seating: Seating | None
    progress: Progress | None


_PROGRESS = TypeAdapter(Progress)
_AT_TABLES = "games LEFT JOIN tables USING (code) WHERE code NOT IN (SELECT code FROM pads)"


def insert(connection: Connection, saved: Saved) -> None:
    """Store a new game."""
    code, version, seating, game = saved
    opening = to_record(game)
    hands = opening.pop("hands")
    rooms.add_game(connection, seating.room, code, game.rules.name, json.dumps(opening))
    connection.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?, ?)",
        (code, version, time.time(), json.dumps(Progress.of(game)), seating.model_dump_json()),
    )
    connection.executemany(
        "INSERT INTO hands VALUES (?, ?, ?)",
        [(code, number, json.dumps(hand)) for number, hand in enumerate(hands)],
    )
    statistics.count(connection, code, seating, game)


def update(connection: Connection, before: Saved, after: Saved) -> None:
    """Store a change to the seating, the latest hand, or both."""
    code, version, seating, game = after
    reseated = None if seating is before.seating else seating.model_dump_json()
    connection.execute(
        "UPDATE tables SET version = ?, updated = ?, progress = ?, seating = coalesce(?, seating) "
        "WHERE code = ?",
        (version, time.time(), json.dumps(Progress.of(game)), reseated, code),
    )
    if (hand := game.hand) and hand is not before.game.hand:
        row = {
            "deal": [" ".join(cards) for cards in hand.deal.hands],
            "nest": " ".join(hand.deal.nest),
            "actions": hand.chosen,
        }
        connection.execute(
            "INSERT INTO hands VALUES (?, ?, ?) "
            "ON CONFLICT (code, number) DO UPDATE SET hand = excluded.hand",
            (code, len(game.results) - (game.turn is None), json.dumps(row)),
        )
    if reseated:
        members.adopt_faces(connection, seating.seats, before.seating.seats)
    if reseated or len(game.results) != len(before.game.results):
        statistics.count(connection, code, seating, game)


def delete(connection: Connection, code: str) -> None:
    """Remove a game, and its part in the statistics."""
    connection.execute("DELETE FROM games WHERE code = ?", (code,))


def replay_steps(connection: Connection, code: str) -> Iterator[Game]:
    """Read a game's cards. The steps replay it, so that the engine checks every one."""
    [opening] = _row(connection, code, "opening")
    query = "SELECT hand FROM hands WHERE code = ? ORDER BY number"
    return _steps(code, opening, [hand for (hand,) in connection.execute(query, (code,))])


def load(connection: Connection, code: str, game: Game) -> Saved:
    """A game that has been replayed, with the rest of what is stored of it."""
    version, progress, stored = _row(connection, code, "version, progress, seating")
    with _reading(code):
        seating = Seating.model_validate_json(stored)
        if Progress.of(game) != _PROGRESS.validate_json(progress):
            raise ValueError("its hands do not add up to where it stood")
        if len(seating.seats) != game.rules.players or seating.owner not in seating.people:
            raise ValueError("its seats do not fit")
        if seating.stage == "started" and game.hand is None:
            raise ValueError("it has no hands")
        if seating.rematch and not listed(connection, [seating.rematch]):
            seating = seating.but(rematch=None)
        return Saved(code, int(version), seating, game)


def listed(connection: Connection, codes: Iterable[str] | None) -> list[Listed]:
    """Some games, or for None all, newest first. Nothing is replayed."""
    query = f"SELECT code, rules_name, updated, seating, progress FROM {_AT_TABLES}"
    if codes is None:
        rows = connection.execute(query).fetchall()
    else:
        rows = [
            row for code in codes for row in connection.execute(f"{query} AND code = ?", (code,))
        ]
    return sorted((_listed(*row) for row in rows), key=lambda game: -game.updated)


def codes_of(connection: Connection, member: str) -> list[str]:
    """The games in which a member has played."""
    rows = connection.execute("SELECT code FROM tallies WHERE member = ?", (member,))
    return [code for (code,) in rows]


def finished_record(
    connection: Connection, code: str
) -> tuple[Listed, Seating, Progress, dict[str, Any]]:
    """A game with its record, but for the hand in play, straight from its rows."""
    [opening], [game] = _row(connection, code, "opening"), listed(connection, [code])
    query = "SELECT hand FROM hands WHERE code = ? AND number < ? ORDER BY number"
    with _reading(code):
        if game.seating is None or game.progress is None:
            raise ValueError("its seats or its progress cannot be read")
        rows = connection.execute(query, (code, game.progress.hands_done))
        hands = [json.loads(hand) for (hand,) in rows]
        names = {"names": game.seating.names} if all(game.seating.names) else {}
        return game, game.seating, game.progress, {**json.loads(opening), **names, "hands": hands}


def _listed(code: str, name: object, updated: object, seating: str, progress: str) -> Listed:
    game = Listed(code, str(name), updated if isinstance(updated, float) else 0, None, None)
    try:
        game = game._replace(seating=Seating.model_validate_json(seating))
        return game._replace(progress=_PROGRESS.validate_json(progress))
    except ValueError:
        return game


def _row(connection: Connection, code: str, columns: str) -> Any:
    row = connection.execute(f"SELECT {columns} FROM {_AT_TABLES} AND code = ?", (code,)).fetchone()
    if row is None:
        raise no_table()
    return row


def _steps(code: str, stored: str, hands: Iterable[str]) -> Iterator[Game]:
    # Not `from_record`: its limits on size are for files from outside, and must not strand a game.
    with _reading(code):
        opening = json.loads(stored)
        rules = stored_rules(json.dumps(opening["rules"]))
        start = {key: opening[key] for key in ("dealer", "scores", "played") if key in opening}
        yield (game := Game(rules, **start))
        for hand in map(json.loads, hands):
            game.deal(Deal(tuple(map(parse_cards, hand["deal"])), parse_cards(hand["nest"])))
            for action in hand["actions"]:
                game.act(action)
                yield game


@contextmanager
def _reading(code: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Damage can take any shape.
        log.error("The game %s is damaged: %s", code, str(error).partition("\n")[0])
        raise RefusedError(
            "damaged",
            "This game is damaged, so it cannot be opened. Other games are not affected",
        ) from None


@lru_cache(maxsize=64)
def stored_rules(text: str) -> Rules:
    """Tables with the same rules share one value, and the rankings that it holds."""
    return rules_from_table(json.loads(text))
