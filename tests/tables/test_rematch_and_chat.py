"""A rematch is found by all who have a seat in it, and the chat goes with it."""

import asyncio
import sqlite3
from contextlib import closing

from rookhouse.protocol.games import NewTable
from rookhouse.protocol.limits import CHAT_KEPT
from rookhouse.protocol.server_messages import Chat
from rookhouse.store import chat, migrations, rematches
from rookhouse.tables.opening import seating_for
from tests.tables.family import AFAR, dealt
from tests.tables.inline import Player, inline_registry


def ended_and_again(family, host):
    family.server.request("POST", f"tables/{host.code}/abandon")
    host.do("rematch")
    return family.join(host.table["rematch"], host.token)


def found(family, tokens, **asking):
    games = family.server.request("POST", "my-games", {"tokens": tokens} | asking, headers=AFAR)
    return {game["code"]: game.get("token_of") for game in games.json}


def test_a_token_finds_every_later_rematch_even_when_the_games_between_are_deleted(family):
    ada, ben = family.gather(2, dealt())
    second = ended_and_again(family, ada)
    third = ended_and_again(family, second)
    his = {ben.code: ben.token}
    assert found(family, his) == {ben.code: None}
    assert found(family, {ben.code: "a guess"}, rematches=True) == {}
    assert found(family, his | {second.code: ""}, rematches=True) == {
        ben.code: None,
        third.code: ben.code,
    }
    for game in (ada, second):
        family.server.request("DELETE", f"tables/{game.code}")
    assert found(family, his, rematches=True) == {third.code: ben.code}

    phone = family.join(third.code)
    phone.do("ask_seat", seat=1)
    third.do("answer", request=third.sync().table["request"]["id"], agree=True)
    assert found(family, his, rematches=True) == {}


def test_chat_goes_on_in_a_rematch_and_is_deleted_with_its_game(family):
    ada, ben = family.gather(2, start=False)
    ben.do("chat", text="In the lobby")
    ada.do("start")
    again = ended_and_again(family, ada)
    again.do("chat", text="Once more")
    welcome = family.again(again).frames[0]
    assert [said["text"] for said in welcome["chat"]] == ["In the lobby", "Once more"]
    assert (welcome["said"], welcome["conversation"]) == (2, ben.frames[0]["conversation"])

    family.server.request("DELETE", f"tables/{again.code}")
    assert ben.sync().table["rematch"] is None
    with closing(sqlite3.connect(family.server.data / "rookhouse.db")) as connection:
        assert [chat.latest(connection, game.code).said for game in (ben, again)] == [1, 0]


def test_after_a_break_a_table_has_its_chat_and_no_rematch_that_was_deleted(tmp_path):
    async def two_visits():
        registry, game = inline_registry(tmp_path), dealt()
        seating = seating_for(NewTable(name="Ada"), game, "k").but(rematch="deleted")
        first = await registry.find(await registry.open(seating, game))
        await first.say(Chat(seat=0, name="Ada", text="Back soon"))
        registry.sweep(idle=0)
        second = await registry.find(first.code)
        welcome = await Player(second, "k").next("welcome")
        await registry.close()
        return first is second, second.seating.rematch, [said["text"] for said in welcome["chat"]]

    assert asyncio.run(two_visits()) == (False, None, ["Back soon"])


def test_only_the_latest_messages_are_kept():
    with closing(sqlite3.connect(":memory:")) as connection:
        migrations.upgrade(connection, 0)
        conversation = chat.Conversation()
        for number in range(CHAT_KEPT + 5):
            conversation = conversation.after(Chat(seat=0, name="Ada", text=str(number)))
            chat.add(connection, "a", conversation)
        assert chat.latest(connection, "a") == conversation
    assert (conversation.messages[0].text, conversation.said) == ("5", CHAT_KEPT + 5)


def test_a_rematch_that_format_1_stored_is_found_beside_a_damaged_game():
    seatings = {
        "old": '{"seats": [{"key": "k"}], "rematch": "new"}',
        "new": '{"seats": [{"key": "k"}, {"key": null}], "rematch": null}',
        "bad": '{"seats": [',
    }
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(migrations._UPGRADES[0])
        for code, seating in seatings.items():
            connection.execute("INSERT INTO games VALUES (?, '', '')", [code])
            connection.execute("INSERT INTO tables VALUES (?, 1, 0, '', ?)", [code, seating])
        migrations.upgrade(connection, 1)
        assert rematches.opened_by(connection, {"old": "k"}) == {"new": "old"}
        assert rematches.opened_by(connection, {"other": "j"}) == {}
