"""Moves, repeats, take-backs, claims and chat."""

import json

from tests import small_game
from tests.tables.family import at_first_lead, dealt, play_hand, play_one, refusal


def test_an_illegal_move_is_refused_in_words_and_all_its_actions_with_it(family):
    game = dealt("alabama", "bid 100", "pass", "pass", "pass")
    ada, ben, *_ = family.gather(game=game)
    before = ada.state
    assert ben.send("act", actions=["pass"])["message"] == "It is not your turn"
    assert refusal(ada.send("act", actions=[*game.legal[:4], game.legal[0]])) == "illegal"
    assert family.again(ada).state == before


def test_a_double_tap_on_bury_does_not_also_choose_trump(family):
    game = dealt("alabama", "bid 100", "pass", "pass", "pass")
    ada, *_ = family.gather(game=game)
    version = ada.state["version"]
    ada.act(*game.legal[:5])
    assert refusal(ada.send("act", version=version, actions=["trump red"])) == "stale"
    assert (ada.view["phase"], ada.state["version"]) == ("trump", version + 1)


def test_a_repeated_message_is_answered_and_acts_once_on_any_connection(family):
    ada, ben, *_ = family.gather(game=dealt())
    version, tab = ada.state["version"], family.again(ada)
    move = json.dumps({"type": "act", "id": "x", "version": version, "actions": ["pass"]})
    for client in (ada, tab, ada):
        client.socket.send(move)
    assert [client.reply() for client in (ada, tab, ada)] == [{"type": "ok", "id": "x"}] * 3
    ben.socket.send(move)
    assert refusal(ben.reply()) == "stale"
    assert ben.view["calls"] == [{"seat": 0, "action": "pass"}]


def test_of_two_tabs_that_move_at_once_one_is_stale(family):
    ada, *_ = family.gather(game=dealt())
    tabs = {"pass": ada, "bid 100": family.again(ada)}
    for action, tab in tabs.items():
        move = {"type": "act", "id": action, "version": ada.state["version"], "actions": [action]}
        tab.socket.send(json.dumps(move))
    assert {refusal(tab.reply()) for tab in tabs.values()} == {None, "stale"}
    assert len(ada.sync().view["calls"]) == 1


def test_one_goes_on_to_the_next_hand_and_the_others_can_read_the_last(family):
    people = family.gather(game=at_first_lead())
    ada, ben, *_ = people
    assert refusal(ada.send("next")) == "illegal"
    play_hand(people)
    recap = family.server.request("GET", f"tables/{ada.code}/hands/0").json
    ada.do("next")
    ben.do("next")  # From the state before hers, so it deals no second hand.
    assert (ben.state["version"], ben.view["phase"]) == (ada.state["version"], "auction")
    assert family.server.request("GET", f"tables/{ada.code}/hands/0").json == recap
    assert (len(recap["tricks"]), len(recap["buried"])) == (10, 5)
    assert recap["lines"][0].startswith("Ada bid 100")
    own = family.server.request("GET", f"tables/{ada.code}/hands/0?you=0").json
    assert own["lines"][0].startswith("You bid 100, and you and ")
    [row] = family.server.request("GET", f"tables/{ada.code}/sheet").json["rows"]
    assert row["scores"] == row["changes"] == ben.view["scores"]


def test_against_bots_a_card_comes_back_at_once_and_only_once(family):
    (ada,) = family.gather(1, game=at_first_lead())
    assert refusal(ada.send("take_back")) == "illegal"
    ada.act(ada.wait_for_turn()[0])
    ada.wait_for_turn()
    before = ada.view
    ada.act(before["legal"][0])
    ada.wait_for_turn()
    version = ada.state["version"]
    ada.do("take_back", version=version)
    assert (ada.view, ada.notices) == (before, ["Ada took back a card."])
    assert ada.state["version"] > version
    assert refusal(family.again(ada).send("take_back", version=version)) == "stale"


def test_a_card_comes_back_when_all_agree_and_the_record_keeps_what_stood(family):
    game = at_first_lead()
    people = family.gather(game=game)
    ada, *others = people
    before = ada.view
    ada.act(before["legal"][-1])
    play_one(people)
    ada.do("take_back")
    for other in others:
        assert ada.sync().view != before
        other.do("answer", request=ada.table["request"]["id"], agree=True)
    assert ada.sync().view == before
    assert all(other.sync().notices == ["Ada took back a card."] for other in others)

    stood = [*game.hand.actions, *(play_one(people) for _ in range(40))]
    record = family.server.request("GET", f"tables/{ada.code}/record").json
    assert record["hands"][0]["actions"] == stood


def test_one_no_keeps_the_card_played(family):
    people = family.gather(game=at_first_lead())
    ada, ben, cleo, _ = people
    play_one(people)
    ada.do("take_back")
    request = ada.table["request"]["id"]
    assert refusal(ada.send("answer", request=request, agree=True)) == "forbidden"
    ben.do("answer", request=request, agree=True)
    cleo.do("answer", request=request, agree=False)
    assert (len(ada.sync().view["cards"]), ada.notices) == (9, ["Ada's card stays played."])


def test_a_take_back_waits_for_a_sleeping_phone_but_not_for_a_stand_in(family):
    ada, ben = family.gather(2, game=at_first_lead())
    ada.act(ada.view["legal"][0])
    ben.close()
    ada.until(lambda: ada.table["seats"][1]["away"])
    ada.do("take_back")
    assert ada.table["request"]["waiting"] == [1]
    ada.do("stand_in", seat=1)
    assert (len(ada.view["cards"]), ada.table["request"]) == (10, None)


def test_a_take_back_lapses_when_its_asker_plays_on(family):
    people = family.gather(game=at_first_lead())
    play_one(people)
    people[0].do("take_back")
    while len(people[0].sync().view["cards"]) == 9:
        assert people[0].table["request"]
        play_one(people)
    assert people[0].table["request"] is None


def test_a_sure_claim_is_recorded_as_the_cards_played_out(family):
    deal = "ROOK R1 G1 | R7 G5 Y1 | R5 G7 Y5 | B1 B5 Y7 | B7"
    game = small_game.after(small_game.small(), f"{small_game.WON}, discard B7, trump red", deal)
    ada, ben, *_ = family.gather(game=game)
    assert (ada.table["can_claim"], ben.table["can_claim"]) == (True, False)
    assert refusal(ben.send("claim")) == "illegal"
    ada.do("claim")
    assert ben.sync().notices == ["Ada claimed the last 3 tricks."]
    record = family.server.request("GET", f"tables/{ada.code}/record").json
    for action in record["hands"][0]["actions"][len(game.hand.actions) :]:
        game.act(action)
    assert list(game.scores) == ben.view["scores"] == [100, 0, 100, 0]


def test_a_claim_that_only_the_true_cards_would_bear_out_is_refused(family):
    # Partner has the Rook, but she cannot know that.
    game = small_game.after(small_game.small(), f"{small_game.WON}, discard B7, trump red")
    ada, ben, *_ = family.gather(game=game)
    heard = len(ben.frames)
    assert refusal(ada.send("claim")) == "illegal"
    assert [frame["type"] for frame in ben.sync().frames[heard:]] == ["ok"]


def test_chat_reaches_everyone_until_the_host_turns_it_off(family):
    ada, ben = family.gather(2, game=dealt())
    ben.do("chat", text=" <i>Good\nluck!</i> ")
    said = {"type": "chat", "seat": 1, "name": "Ben", "text": "<i>Good luck!</i>"}
    assert said in ada.sync().frames
    assert family.join(ada.code).frames[0]["chat"] == [said]
    assert refusal(ben.send("chat", text="x" * 301)) == "limit"
    ada.do("settings", chat=False)
    assert refusal(ben.send("chat", text="Oops!")) == "forbidden"
    assert ben.notices == ["The host turned chat off."]
