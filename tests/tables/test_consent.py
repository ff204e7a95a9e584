"""Whose word moves a seat, and why no question holds a table up for good."""

import pytest

from tests.tables.family import AFAR, at_first_lead, dealt, play_one, refusal


def asked(client):
    return client.sync().table["request"]


def say(client, agree):
    return refusal(client.send("answer", request=asked(client)["id"], agree=agree))


def gone(person, witness):
    seat = person.state["you"]
    person.close()
    witness.until(lambda: witness.table["seats"][seat]["away"])


@pytest.mark.parametrize("start", [True, False], ids=["game", "lobby"])
@pytest.mark.parametrize("headers", [AFAR, {}], ids=["afar", "at home"])
def test_nobody_else_can_give_a_connected_players_seat_away(family, start, headers):
    ada, ben, cleo = family.gather(3, dealt(), start)
    stranger = family.join(ada.code, additional_headers=headers)
    stranger.do("ask_seat", seat=1)
    assert asked(ada)["waiting"] == [1]
    assert [say(ada, False), say(cleo, True)] == ["forbidden"] * 2
    assert (stranger.sync().state["you"], ben.sync().state["you"]) == (None, 1)


def test_a_seat_that_a_bot_looks_after_is_still_its_connected_persons(family):
    ada, ben = family.gather(2, dealt())
    ben.do("stand_in", seat=1)
    family.join(ada.code).do("ask_seat", seat=1)
    assert say(ada, True) == "forbidden"


def test_the_question_goes_to_the_others_only_while_the_holder_is_away(family):
    ada, ben, _ = family.gather(3, dealt())
    phone = family.join(ada.code, additional_headers=AFAR)
    phone.do("ask_seat", seat=1)
    gone(ben, ada)
    assert asked(ada)["waiting"] == [0, 2]
    ben = family.again(ben)
    assert (asked(ben)["waiting"], say(ada, True)) == ([1], "forbidden")
    gone(ben, ada)
    assert say(ada, True) is None
    assert phone.sync().view["cards"] == ben.view["cards"]


def test_one_no_keeps_the_seat_of_someone_who_is_away(family):
    ada, ben, cleo = family.gather(3, dealt())
    gone(ben, ada)
    stranger = family.join(ada.code)
    stranger.do("ask_seat", seat=1)
    request = asked(cleo)["id"]
    say(ada, False)
    assert refusal(cleo.send("answer", request=request, agree=True)) == "stale"
    assert stranger.sync().state["you"] is None


@pytest.mark.parametrize(("start", "headers"), [(False, AFAR), (False, {}), (True, AFAR)])
def test_a_host_who_is_off_sending_the_link_keeps_their_seat(family, start, headers):
    (ada,) = family.gather(1, dealt(), start)
    if start:
        ada.do("settings", invited=True)
    visitor = family.join(ada.code, additional_headers=headers)
    gone(ada, visitor)
    visitor.do("ask_seat", seat=0)
    assert (visitor.state["you"], asked(visitor)["waiting"]) == (None, [0])
    ada = family.again(ada)
    assert (ada.state["you"], say(ada, False), asked(visitor)) == (0, None, None)


def test_a_dead_seat_can_be_cleared_but_never_the_openers(family):
    ada, ben, cleo = family.gather(3, start=False)
    gone(cleo, ada)
    ada.do("set_seat", seat=2)
    assert ben.sync().notices == ["Cleo's seat was cleared."]
    assert family.again(cleo).state["you"] is None
    ada.close()
    ben.until(lambda: ben.table["host"] == 1)
    for bot in ({}, {"level": "easy"}):
        assert "Ada opened this table" in ben.send("set_seat", seat=0, **bot)["message"]


def test_people_who_join_together_get_a_seat_each_while_there_is_one(family):
    (ada,) = family.gather(1, start=False)
    ada.do("set_seat", seat=1, level="easy")
    guests = [family.join(ada.code) for _ in range(4)]
    for number, guest in enumerate(guests):
        for tap in "12":
            guest.socket.send(f'{{"type": "sit", "id": "{tap}", "name": "Guest {number}"}}')
    replies = [guest.reply().get("message") or guest.reply().get("message") for guest in guests]
    assert sorted(replies, key=bool) == [None] * 3 + ["Every seat is taken. You can stay and watch"]
    assert {guest.state["you"] for guest in guests} == {1, 2, 3, None}


def test_a_take_back_does_not_bar_the_way_back_of_whom_it_waits_for(family):
    ada, ben = family.gather(2, at_first_lead())
    ada.act(ada.view["legal"][0])
    gone(ben, ada)
    ada.do("take_back")
    phone = family.join(ada.code, additional_headers=AFAR)
    phone.do("ask_seat", seat=1)
    assert [(r["kind"], r["yours"]) for r in map(asked, (ada, phone))] == [
        ("seat", False),
        ("seat", True),
    ]
    say(ada, True)
    assert (asked(ada)["kind"], asked(ada)["yours"]) == ("take_back", True)
    say(phone, True)
    assert (len(ada.sync().view["cards"]), asked(ada)) == (10, None)


def test_an_unanswered_request_for_a_seat_holds_up_no_other(family):
    people = ada, ben, cleo, dot = family.gather(game=at_first_lead())
    play_one(people)
    first, second = family.join(ada.code), family.join(ada.code)
    first.do("ask_seat", seat=1)
    assert "cancel that first" in first.send("ask_seat", seat=2)["message"]
    assert "Another device" in second.send("ask_seat", seat=1)["message"]
    assert (asked(first)["yours"], asked(second)["yours"]) == (True, False)
    second.do("ask_seat", seat=2)
    ada.do("take_back")
    say(ben, True)
    assert [asked(person)["seat"] for person in people] == [0, 1, 0, 0]
    for person in (cleo, dot):
        say(person, True)
    assert [asked(person)["seat"] for person in (ben, cleo)] == [1, 2]
    assert len(ada.sync().view["cards"]) == 10


def test_someone_who_said_yes_can_end_a_wait_that_nobody_else_ends(family):
    people = ada, ben, *_ = family.gather(game=at_first_lead())
    play_one(people)
    play_one(people)
    ada.do("take_back")
    say(ben, True)
    assert "Ada has asked" in ben.send("take_back")["message"]
    assert (say(ada, False), say(ben, False)) == ("forbidden", None)
    assert (asked(ada), ada.notices) == (None, ["Ada's card stays played."])


def test_a_request_ends_with_the_seat_or_the_game_that_it_was_about(family):
    ada, ben, _ = family.gather(3, at_first_lead(), start=False)
    stranger = family.join(ada.code)
    stranger.do("ask_seat", seat=1)
    ada.do("swap", seat=2, other=3)
    assert asked(ben)
    ada.do("swap", seat=1, other=3)
    assert asked(ben) is None
    stranger.do("ask_seat", seat=3)
    stranger.do("sit", name="Dot")
    assert asked(ben) is None
    ada.do("start")
    ada.act(ada.view["legal"][0])
    ada.do("take_back")
    family.server.request("POST", f"tables/{ada.code}/abandon")
    assert asked(ben) is None
