"""Family statistics, from a row for each person in each game."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from rookhouse.engine import Game, Result
from rookhouse.protocol.about import Totals
from rookhouse.protocol.names import name_key
from rookhouse.store import credit
from rookhouse.store.seating import Seating

_COLUMNS = ("name", "games", "won", "bids_made", "bids_set", "moons", "member")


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
    count_people(connection, code, people, winners, [s.member for s in seating.seats], absent)


def count_people(
    connection: Connection,
    code: str,
    people: Iterable[tuple[int, str, Sequence[Result | None]]],
    winners: Sequence[int],
    members: Sequence[str | None],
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
        rows.append((code, number, name, name_key(name), *tally, members[number]))
    connection.execute("DELETE FROM tallies WHERE code = ?", (code,))
    connection.executemany("INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


def totals(connection: Connection, room: str) -> list[Totals]:
    """Each member's totals, and each other name's as last spelled; those with most wins first."""
    rows = connection.execute(
        "SELECT coalesce(members.name, tallies.name), sum(games), sum(won), sum(bids_made), "
        "sum(bids_set), sum(moons), member, max(tallies.rowid) "
        "FROM games JOIN tallies USING (code) LEFT JOIN members ON members.id = member "
        "WHERE games.room = ? GROUP BY member, CASE WHEN member IS NULL THEN tallies.name_key END "
        "HAVING sum(games + bids_made + bids_set) > 0 "
        "ORDER BY sum(won) DESC, sum(games) DESC, coalesce(members.name_key, tallies.name_key)",
        (room,),
    )
    return [Totals(**dict(zip(_COLUMNS, row, strict=False))) for row in rows]
