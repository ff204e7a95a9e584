"""The database's format, its batches of writes, and what an action costs."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from benchmarks.load import played
from rookhouse import RookError
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.tokens import new_code
from rookhouse.runtime.threads import open_registry
from rookhouse.store import games as storage
from rookhouse.store import migrations
from rookhouse.store.backup import back_up, restore
from rookhouse.store.database import Database
from rookhouse.store.folder import DataFolder
from rookhouse.store.seating import Seat, Seating
from rookhouse.tables import plays
from tests.families.people import Someone
from tests.server import Server
from tests.tables.family import Family, dealt, play_hand_with_bots

FORMATS = Path(__file__).parents[1] / "formats"
SEATING = Seating(seats=(Seat(kind="human", key="k"), *[Seat()] * 3), level="easy").started()


@pytest.mark.parametrize("number", range(1, migrations.FORMAT + 1))
def test_a_database_of_each_format_is_played_on(tmp_path, number):
    shutil.copy(FORMATS / f"database-{number}.db", tmp_path / "rookhouse.db")
    with Server(tmp_path) as server, Family(server) as family:
        games = server.request("POST", "my-games", {}).json
        assert sorted(game["status"] for game in games) == ["finished", "lobby", "playing"]
        for game in games:
            assert family.join(game["code"], "ada's token").state["you"] == 0
        [code] = [game["code"] for game in games if game["status"] == "playing"]
        ada = family.join(code, "ada's token")
        assert (ada.view["hands_done"], ada.view["phase"]) == (1, "play")
        play_hand_with_bots(ada)
        assert ada.view["hands_done"] == 2
        assert server.request("GET", "stats").json[0]["games"] == 1
        assert "Grandma's" in [rules["name"] for rules in server.request("GET", "rules").json]
        if number >= 2:
            check_the_second_room(server)
        if number >= 3:
            assert Someone(server, "mae's device").do("GET", "info")["room"]["face"] == "rose"


def check_the_second_room(server):
    mae, ned = Someone(server, "mae's device"), Someone(server, "ned's device")
    mae.room = mae.do("GET", "info")["room"]["code"]
    page = mae.page()
    assert [(each["name"], each["keeper"]) for each in page["members"]] == [("Mae", 1), ("Ned", 0)]
    assert (page["closed"], page["rules"][0]["name"]) == (True, "The Lees' rules")
    assert mae.statistics()["Mae"]["member"] == page["you"]
    rematch, _, pad = (game["code"] for game in page["games"])
    with ned.at(rematch) as seated:
        assert (seated.state["you"], seated.frames[0]["chat"][0]["text"]) == (1, "Another?")
    assert (ned.write(pad).status, mae.write(pad).status) == (200, 403)


@pytest.mark.parametrize(
    ("change", "message"),
    [("user_version = 999", "newer Rookhouse"), ("application_id = 7", "not a Rookhouse database")],
)
def test_a_database_that_is_not_ours_to_read_is_left_alone(tmp_path, change, message):
    path = Path(shutil.copy(FORMATS / "database-1.db", tmp_path))
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(RookError, match=message):
        Database(path)
    assert path.read_bytes() == before


def test_a_failed_write_is_undone_and_spares_those_that_shared_its_flush(tmp_path):
    def saving(code, fail=False):
        def job(connection):
            storage.insert(connection, storage.Saved(code, 1, SEATING, dealt()))
            if fail:
                connection.execute("INSERT INTO games VALUES (?, '', '', '')", [code])

        return job

    async def three_at_once():
        database = Database(tmp_path / "rookhouse.db")
        jobs = (saving("a"), saving("b", fail=True), saving("c"))
        outcomes = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
        games = await database.read(lambda connection: storage.listed(connection, None))
        flush = await database.write(lambda db: db.execute("PRAGMA synchronous").fetchone())
        await database.close()
        return outcomes, sorted(game.code for game in games), flush

    outcomes, codes, flush = asyncio.run(three_at_once())
    assert isinstance(outcomes[1], RefusedError)
    assert codes == ["a", "c"]
    assert flush == (2,)  # FULL: no kill can show whether a commit would outlast a power cut.


def test_a_database_that_can_grow_no_more_says_that_the_disk_is_full(tmp_path):
    async def fill():
        registry = open_registry(tmp_path / "rookhouse.db")
        await registry.database.write(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
        codes = [registry.open(SEATING, dealt()) for _ in range(20)]
        outcomes = await asyncio.gather(*codes, return_exceptions=True)
        games = await registry.listed(None)
        await registry.close()
        return outcomes, games

    outcomes, games = asyncio.run(fill())
    assert "the server's disk is full. Nothing has changed" in str(outcomes[-1])
    assert {game.code for game in games} == {code for code in outcomes if isinstance(code, str)}


@pytest.mark.parametrize("keep", [0, 50, 2000, 20_000])
def test_a_backup_that_is_cut_short_replaces_nothing(tmp_path, keep):
    whole, folder = (FORMATS / "database-1.db").read_bytes(), DataFolder(tmp_path)
    folder.database.write_bytes(whole)
    (tmp_path / "short.db").write_bytes(whole[:keep])
    with pytest.raises(RookError, match=r"short\.db"):
        restore(folder, tmp_path / "short.db")
    assert folder.database.read_bytes() == whole


def test_a_damaged_database_makes_no_backup_to_rely_on(tmp_path):
    whole, folder = (FORMATS / "database-1.db").read_bytes(), DataFolder(tmp_path)
    folder.database.write_bytes(whole[:-3000] + bytes(3000))
    with pytest.raises(RookError, match=r"damaged|malformed"):
        back_up(folder, tmp_path / "backup.db")
    assert not (tmp_path / "backup.db").exists()


def work_of_an_action(hands, stored):
    """SQLite's steps, and the length of the SQL with its values, for one stored action."""
    with closing(sqlite3.connect(":memory:")) as connection:
        migrations.upgrade(connection, 0)
        other = dealt()
        for _ in range(stored):
            storage.insert(connection, storage.Saved(new_code(), 1, SEATING, other))
        game = played(Random(0), hands, actions=20)
        before = storage.Saved(new_code(), 1, SEATING, game)
        storage.insert(connection, before)
        after = before._replace(version=2, game=plays.acted(game, game.turn, game.legal[:1]))
        steps, statements = [], []
        connection.set_progress_handler(lambda: steps.append(1), 1)
        connection.set_trace_callback(statements.append)
        storage.update(connection, before, after)
        return len(steps), len("".join(statements))


def test_an_action_stores_no_more_in_a_long_game_among_many():
    steps, length = work_of_an_action(hands=0, stored=0)
    later_steps, later_length = work_of_an_action(hands=60, stored=300)
    assert 0 < later_steps <= 1.1 * steps
    assert 0 < later_length <= 1.1 * length


def test_an_idle_table_leaves_memory_and_comes_back_the_same(tmp_path):
    async def visit_twice():
        registry = open_registry(tmp_path / "rookhouse.db")
        code = await registry.open(SEATING, dealt("alabama", "bid 100"))
        first = await registry.find(code)
        registry.sweep(idle=1000)
        assert await registry.find(code) is first
        registry.sweep(idle=0)
        assert registry.tables == {}
        second = await registry.find(code)
        await registry.close()
        return first, second

    first, second = asyncio.run(visit_twice())
    assert second is not first
    assert (second.game.view(0), second.seating) == (first.game.view(0), first.seating)
