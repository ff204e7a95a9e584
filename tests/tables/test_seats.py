"""The lobby, tokens, handing a seat back, stand-ins and the host."""

import pytest

from tests.tables.family import AFAR, at_first_lead, dealt, play_hand, play_hand_with_bots, refusal


def seats(client, key):
    return [seat[key] for seat in client.table["seats"]]


def test_the_lobby_picks_partners_and_bots_fill_the_rest(family):
    ada, ben = family.gather(2, start=False)
    assert (ben.view, seats(ben, "kind")) == (None, ["human", "human", "empty", "empty"])
    assert ben.frames[0]["rules"]["sheet"][0]["lines"]
    ada.do("swap", seat=1, other=2)
    ada.do("set_seat", seat=3, level="medium")
    ada.do("start")
    assert ben.sync().state["you"] == 2
    assert seats(ben, "level") == [None, "easy", None, "medium"]
    assert len(set(seats(ben, "name"))) == 4
    assert len(ben.view["cards"]) == 10


def test_a_person_moves_or_stands_up_but_unseats_nobody(family):
    ada, ben = family.gather(2, start=False)
    assert refusal(ben.send("sit", seat=0)) == "forbidden"
    assert refusal(ada.send("set_seat", seat=1, level="easy")) == "forbidden"
    ada.do("sit", seat=3)
    assert (ada.state["you"], ada.table["host"]) == (3, 3)
    ada.do("stand")
    assert (ada.state["you"], ada.table["host"]) == (None, 1)
    assert refusal(ben.send("stand")) == "forbidden"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("start", {}),
        ("swap", {"seat": 0, "other": 1}),
        ("set_seat", {"seat": 2, "level": "easy"}),
        ("settings", {"chat": False}),
    ],
)
def test_only_the_host_arranges_the_table(family, kind, fields):
    _, ben = family.gather(2, start=False)
    assert ben.send(kind, **fields)["message"] == "Only the host, Ada, can do that"


def test_names_are_tidied_and_never_shared(family):
    (ada,) = family.gather(1, start=False)
    ada.do("set_seat", seat=1, level="easy")
    guest = family.join(ada.code)
    assert "already has a seat" in guest.send("sit", seat=2, name=" ADA ")["message"]
    assert refusal(guest.send("sit", seat=2, name="\u200b \u3164")) == "bad_message"
    assert refusal(guest.send("sit", seat=2, name="x" * 25)) == "limit"
    guest.do("sit", seat=2, name=" \u202eZoe\u0308\n<b>")
    assert seats(guest, "name")[1:3] == ["Wren", "Zoë <b>"]
    guest.do("rename", name="wren")
    assert seats(guest, "name")[1:3] == ["Finch", "wren"]


def test_a_token_opens_its_seat_in_every_tab_and_no_other_table(family):
    ada, *_ = family.gather(game=dealt())
    tab = family.again(ada)
    assert (tab.state["you"], tab.view) == (0, ada.view)
    tab.act("bid 100")
    assert ada.sync().view["bid"] == 100
    ada.close()
    assert seats(tab.sync(), "away") == [False] * 4

    (other,) = family.gather(1)
    stranger = family.join(other.code, ada.token)
    assert (stranger.state["you"], stranger.view["cards"]) == (None, [])


def test_a_watcher_can_do_nothing(family):
    ada, *_ = family.gather(game=dealt())
    watcher = family.join(ada.code.upper())
    assert ada.sync().table["watchers"] == 1
    fields = {"actions": ["pass"], "seat": 0, "text": "Hi", "name": "X"}
    for kind in ("act", "next", "claim", "take_back", "stand_in", "chat", "sit", "rematch"):
        assert refusal(watcher.send(kind, **fields)) == "forbidden"


def test_a_latecomer_takes_over_from_a_bot_but_no_player_changes_seat(family):
    (ada,) = family.gather(1, game=dealt())
    assert refusal(ada.send("sit", seat=1)) == "forbidden"
    late = family.join(ada.code)
    late.do("sit", seat=2, name="Cleo")
    assert set(late.view["cards"]) == set(dealt().hand.held[2])
    assert ada.sync().notices == ["Cleo took over from Finch."]


def test_a_seat_is_handed_back_and_everyone_is_told(family):
    ada, ben, cleo = family.gather(3, game=dealt())
    held = ben.view["cards"]
    browser = family.join(ada.code, additional_headers=AFAR)
    browser.do("ask_seat", seat=1)
    assert browser.view["cards"] == []
    request = ada.sync().table["request"]
    assert (request["kind"], request["name"]) == ("seat", "Ben")
    assert refusal(browser.send("answer", request=request["id"], agree=True)) == "forbidden"
    ben.do("answer", request=request["id"], agree=True)

    assert browser.sync().view["cards"] == held
    for client in (ada, ben, cleo, browser):
        assert client.sync().notices == ["Ben's seat was handed back, on another device."]
    assert (ben.state["you"], family.again(ben).state["you"]) == (None, None)
    assert family.again(browser).state["you"] == 1
    assert [frame for frame in ada.frames if frame["type"] == "token"] == []
    assert refusal(cleo.send("answer", request=request["id"], agree=False)) == "stale"
    assert refusal(ben.send("ask_seat", seat=2)) == "forbidden"  # He has seen seat 1's cards.


def test_whoever_holds_a_seat_can_refuse_to_hand_it_over(family):
    ada, ben = family.gather(2, game=dealt())
    stranger = family.join(ada.code)
    stranger.do("ask_seat", seat=1)
    ben.do("answer", request=ben.sync().table["request"]["id"], agree=False)
    assert stranger.sync().notices == ["Ben's seat was not handed over."]
    assert (stranger.token, stranger.table["request"], ben.state["you"]) == (None, None, 1)


def test_a_request_goes_with_whoever_made_it(family):
    ada, _ = family.gather(2, game=dealt())
    stranger = family.join(ada.code)
    stranger.do("ask_seat", seat=1)
    assert refusal(ada.send("cancel")) == "forbidden"
    stranger.close()
    ada.until(lambda: ada.table["request"] is None)


def test_alone_among_bots_the_link_is_enough_to_get_the_seat_back(family):
    (ada,) = family.gather(1, game=dealt())
    browser = family.join(ada.code, additional_headers=AFAR)
    browser.do("ask_seat", seat=0)
    assert browser.state["you"] is None  # While she is there, it is for her to say.
    ada.close()
    browser.until(lambda: browser.state["you"] == 0)


def test_when_everyone_is_gone_only_the_servers_own_machine_gets_a_seat(family):
    ada, ben = family.gather(2, game=dealt())
    stranger = family.join(ada.code, additional_headers=AFAR)
    ada.close()
    ben.close()
    stranger.until(lambda: seats(stranger, "away")[:2] == [True, True])
    stranger.do("ask_seat", seat=0)
    assert stranger.table["request"]["waiting"] == [1]
    at_home = family.join(ada.code)
    at_home.do("ask_seat", seat=1)
    assert (at_home.state["you"], stranger.sync().state["you"]) == (1, None)


def test_the_others_play_on_when_the_host_never_returns(family):
    ada, ben = family.gather(2, game=dealt())
    assert refusal(ben.send("stand_in", seat=0)) == "forbidden"
    ada.close()
    ben.until(lambda: ben.notices)
    assert (ben.table["host"], seats(ben, "away")[0]) == (1, True)
    ben.do("stand_in", seat=0)
    assert ben.notices == ["Ben is now the host.", "A bot is standing in for Ada."]
    ben.do("settings", chat=False)
    play_hand_with_bots(ben)
    assert ben.view["hands_done"] == 1

    ada = family.again(ada)
    assert (ada.table["host"], seats(ada, "stand_in")[0]) == (0, True)
    ada.do("return")
    assert seats(ben.sync(), "level")[0] is None
    assert ben.notices[-1] == "Ada is playing again."


def test_a_move_takes_the_seat_back_from_a_stand_in(family):
    ada, ben, cleo, _ = family.gather(game=at_first_lead())
    ada.act(ada.view["legal"][0])
    ben.sync().act(ben.view["legal"][0])
    # No bot moves while a take-back is open, so the stand-in cannot be first.
    ada.do("take_back")
    cleo.do("stand_in", seat=2)
    assert seats(cleo, "stand_in")[2]
    card = cleo.view["legal"][0]
    cleo.act(card)
    assert (seats(cleo, "stand_in")[2], f"play {cleo.view['trick']['cards'][2]}") == (False, card)
    assert cleo.notices[-1] == "Cleo is playing again."


def test_a_rematch_keeps_the_seats_and_tokens(family):
    people = family.gather(game=dealt(scores=[495] * 4))
    ada, ben, *_ = people
    assert refusal(ben.send("rematch")) == "illegal"
    play_hand(people)
    assert ada.table["status"] == "finished"
    ben.do("rematch")
    ada.do("rematch")
    assert ada.table["rematch"] == ben.sync().table["rematch"]
    again = family.join(ben.table["rematch"], ben.token)
    assert (again.state["you"], seats(again, "name")) == (1, seats(ben, "name"))
    assert (again.view["scores"], again.table["prepared"]) == ([0] * 4, False)
