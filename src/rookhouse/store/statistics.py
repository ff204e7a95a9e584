"""Family statistics, from a row for each person in each game."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from rookhouse.engine import Game, Result
from rookhouse.protocol.about import Totals
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import name_key
from rookhouse.store import credit
from rookhouse.store.seating import Seating
from rookhouse.text import quoted

_COLUMNS = ("name", "games", "won", "bids_made", "bids_set", "moons")


def count(connection: Connection, code: str, seating: Seating, game: Game) -> None:
    """Write a game's rows afresh. A prepared game has rows of zeros, to find its names by."""
    people = []
    for number in seating.people:
        seat = seating.seats[number]
        bids = () if seating.prepared else credit.own_bids(seat, number, game)
        people.append((number, seat.name, [game.results[at] for at in bids]))
    winners = () if seating.prepared else game.winners
    absent = [
        n for n in seating.people if winners and not credit.played_most(seating.seats[n], game)
    ]
    count_people(connection, code, people, winners, absent)


def count_people(
    connection: Connection,
    code: str,
    people: Iterable[tuple[int, str, Sequence[Result | None]]],
    winners: Sequence[int],
    absent: Sequence[int] = (),
) -> None:
    """Write a game's rows from each person's seat, name, and the hands that count for them.

    Those who were `absent` for most of it have their bids, but not the game.
    """
    rows = []
    for number, name, results in people:
        bids = [result for result in results if result and result.bidder == number]
        made = sum(result.made for result in bids)
        moons = sum(result.moon for result in bids)
        ending = () if number in absent else winners
        tally = (bool(ending), number in ending, made, len(bids) - made, moons)
        rows.append((code, number, name, name_key(name), *tally))
    connection.execute("DELETE FROM tallies WHERE code = ?", (code,))
    connection.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def by_name(connection: Connection) -> list[Totals]:
    """Everyone's totals under their latest spelling, those with most wins first."""
    rows = connection.execute(
        "SELECT name, sum(games), sum(won), sum(bids_made), sum(bids_set), sum(moons), max(rowid) "
        "FROM tallies GROUP BY name_key HAVING sum(games + bids_made + bids_set) > 0 "
        "ORDER BY sum(won) DESC, sum(games) DESC, name_key"
    )
    return [Totals(**dict(zip(_COLUMNS, row, strict=False))) for row in rows]


def renamed(seating: Seating, old: str, new: str) -> Seating:
    """A seating with a name mended. It is the same object if it has no such person."""
    for number in seating.people:
        if name_key(seating.seats[number].name) in (name_key(old), name_key(new)):
            return seating.with_changed(number, name=new).with_birds_renamed()
    return seating


def rename(connection: Connection, old: str, new: str) -> int:
    """Mend a name in every stored game, and say how many had it."""
    query = "SELECT count(DISTINCT code) FROM tallies WHERE name_key = ?"
    [(games,)] = connection.execute(query, (name_key(old),))
    if not games:
        return 0
    keys = (name_key(old), name_key(new))
    query = "SELECT 1 FROM tallies WHERE name_key IN (?, ?) GROUP BY code HAVING count(*) > 1"
    if connection.execute(query, keys).fetchone():
        raise RefusedError(
            "illegal",
            f"{quoted(old)} and {quoted(new)} sat at one table, so they cannot be made one person. "
            "Change one name at that table first, or delete that game",
        )
    for code, stored in connection.execute(
        "SELECT code, seating FROM tables "
        "WHERE code IN (SELECT code FROM tallies WHERE name_key IN (?, ?))",
        keys,
    ).fetchall():
        try:
            mended = renamed(Seating.model_validate_json(stored), old, new).model_dump_json()
        except ValueError:
            continue  # A damaged game keeps its place in the statistics all the same.
        connection.execute("UPDATE tables SET seating = ? WHERE code = ?", (mended, code))
    connection.execute(
        "UPDATE tallies SET name = ?, name_key = ? WHERE name_key IN (?, ?)",
        (new, name_key(new), *keys),
    )
    return int(games)
