"""Tables opened from records: their names, and that a long one delays no other game."""

import asyncio
from functools import partial
from random import Random

import pytest

from rookhouse import Game, load_rules, shuffle, to_record
from rookhouse.families.keeping import mend_name
from rookhouse.families.service import Families
from rookhouse.protocol.access import Access, Caller
from rookhouse.protocol.games import NewTable
from rookhouse.tables.opening import game_of, seating_for
from tests.tables.family import dealt
from tests.tables.inline import inline_registry


def creeping(hands):
    """A game in which each auction goes up a point at a time."""
    rules = load_rules("alabama").change(
        lowest_bid=1, bid_step=1, target=100_000, losing_score="none"
    )
    game, rng = Game(rules), Random(0)
    for _ in range(hands):
        game.deal(shuffle(rules, rng))
        while game.turn is not None:
            game.act(game.legal[0])
    return game


@pytest.mark.parametrize(
    ("hands", "bids", "words"),
    [
        (189, 399, "This record has 75,411 actions, and a table takes at most 30,000"),
        (1, 1001, "A hand in this record has 1,001 actions, and a table takes at most 1,000"),
    ],
)
@pytest.mark.parametrize("key", ["actions", " Actions"])
def test_a_record_past_the_limit_is_refused_unread(server, hands, bids, words, key):
    record = to_record(dealt()) | {"hands": [{key: ["bid 1"] * bids}] * hands}
    reply = server.request("POST", "tables", {"record": record})
    assert (reply.error, reply.json["error"]["message"]) == ((429, "limit"), words)


@pytest.mark.parametrize("source", ["record", "database"])
def test_a_long_game_keeps_giving_way_while_it_is_replayed(tmp_path, monkeypatch, source):
    long, short, acts = creeping(10), dealt(), []
    act = Game.act
    monkeypatch.setattr(Game, "act", lambda game, action: acts.append(act(game, action)))

    async def race():
        registry = inline_registry(tmp_path)
        seating = seating_for(NewTable(), short, "k")
        long_code, short_code = [await registry.open(seating, game) for game in (long, short)]
        if source == "record":
            loading = asyncio.gather(game_of(to_record(long), registry.clock))
        else:
            loading = asyncio.gather(registry.find(long_code), registry.find(long_code))
        while not acts:
            await asyncio.sleep(0)
        await registry.find(short_code)
        meanwhile = len(acts)
        await loading
        await registry.close()
        return meanwhile

    assert asyncio.run(race()) < 400
    assert len(acts) == sum(len(hand.actions) for hand in long.hands) > 2000


def test_a_name_that_is_mended_while_its_game_loads_stays_mended(tmp_path):
    async def race():
        registry, game = inline_registry(tmp_path), creeping(3)
        code = await registry.open(seating_for(NewTable(name="Adda"), game, "k"), game)
        mending = partial(mend_name, old="Adda", typed="Ada")
        mended = Families(registry).change(Access(Caller(None, True)), mending)
        table, _ = await asyncio.gather(registry.find(code), mended)
        await registry.close()
        return table.seating.names[0]

    assert asyncio.run(race()) == "Ada"


LONG_NAME = "Great-aunt Wilhelmina of Tuscaloosa"


@pytest.mark.parametrize("start", [True, False])
@pytest.mark.parametrize(
    ("names", "options", "expected"),
    [
        (["Ada", "Ben", LONG_NAME, "Dot"], {"seat": 1}, ["Ada", "Ben", LONG_NAME, "Dot"]),
        (["Ada", "Ben", "Cleo", "Dot"], {"name": "Eli"}, ["Eli", "Ben", "Cleo", "Dot"]),
        (["Ada", "Wren", "X", "x"], {"seat": 1, "name": "Ada"}, ["Finch", "Ada", "X", "Robin"]),
        (None, {}, ["Player", "Wren", "Finch", "Robin"]),
    ],
)
def test_a_records_names_go_to_its_seats(family, names, options, expected, start):
    record = to_record(dealt(), names)
    code, token = family.server.open_table(record=record, level="easy", start=start, **options)
    host = family.join(code, token)
    if not start:
        host.do("start")
    assert [seat["name"] for seat in host.table["seats"]] == expected
    assert family.server.request("GET", f"tables/{code}/record").json["names"] == expected
