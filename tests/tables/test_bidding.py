"""Careful, steady and bold bidders at a table."""

import asyncio

import pytest

from rookhouse import bots
from rookhouse.bots.easy import EasyBot
from rookhouse.bots.expert import ExpertBot
from rookhouse.bots.medium import MediumBot
from rookhouse.engine import PASS
from rookhouse.protocol.games import NewTable
from rookhouse.store.seating import Seating
from rookhouse.tables.opening import seating_for
from tests.tables.family import dealt, refusal
from tests.tables.inline import InlineRunner, Player, inline_registry


def playing(client):
    return [(seat["level"], seat["bidding"]) for seat in client.sync().table["seats"]]


@pytest.mark.parametrize("level", bots.TABLE_LEVELS)
def test_each_seat_is_played_in_its_own_style(tmp_path, monkeypatch, level):
    heard, styles = [], ["bold", "careful", "steady", "bold"]

    def choose(bot, view, rng):
        heard.append((type(bot), bot.bidding))
        return PASS

    kind = {"easy": EasyBot, "medium": MediumBot, "expert": ExpertBot}[level]
    monkeypatch.setattr(kind, "choose", choose)
    monkeypatch.setattr(InlineRunner, "expert_is_warm", lambda *_: True)

    async def play():
        registry, game = inline_registry(tmp_path), dealt()
        wish = NewTable(seat=3, bots=[{"level": level, "bidding": style} for style in styles])
        seating = seating_for(wish, game, "k").started()
        ada = Player(await registry.find(await registry.open(seating, game)), "k")
        while not (await ada.next("state"))["view"]["legal"]:
            pass
        await registry.close()

    asyncio.run(play())
    assert heard == [(kind, style) for style in styles[:3]]


def test_styles_outlast_a_new_name_a_stand_in_and_a_restart(own):
    ada, ben = own.gather(2, start=False, bidding="careful", speed="slow")
    ada.do("set_seat", seat=2, level="medium", bidding="bold")
    ada.do("rename", name=ada.table["seats"][2]["name"])
    ada.do("start")
    ben.do("stand_in", seat=1)
    expected = [(None, None), ("easy", "careful"), ("medium", "bold"), ("easy", "careful")]
    assert playing(ada) == expected
    own.server.kill()
    own.server.start()
    assert playing(own.again(ada)) == expected


def test_a_game_stored_without_styles_has_steady_bots():
    stored = '{"seats": [{"kind": "bot", "level": "easy"}, {"stand_in": true}], "level": "easy"}'
    seating = Seating.model_validate_json(stored)
    assert [seating.bot_bidding(seat) for seat in (0, 1)] == ["steady", "steady"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bidding": "wild"}, "choose careful, steady or bold"),
        ({"bots": [{"level": "easy", "bidding": "wild"}] * 4}, "choose careful, steady or bold"),
        ({"bots": [{"level": "random", "bidding": "bold"}] * 4}, "choose easy, medium or expert"),
        ({"bots": []}, "one for each of the 4 seats"),
    ],
)
def test_a_table_is_not_opened_with_bots_that_do_not_exist(server, options, words):
    reply = server.request("POST", "tables", {"rules": "alabama"} | options)
    assert reply.error == (400, "bad_message")
    assert words in reply.json["error"]["message"]


def test_the_lobby_refuses_a_style_that_it_cannot_use(family):
    (ada,) = family.gather(1, start=False)
    assert refusal(ada.send("set_seat", seat=1, level="easy", bidding="wild")) == "bad_message"
    assert refusal(ada.send("set_seat", seat=1, bidding="bold")) == "bad_message"
    assert refusal(ada.send("start", bidding="wild")) == "bad_message"
    assert playing(ada) == [(None, None)] * 4
