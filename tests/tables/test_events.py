"""Each state carries what has happened since the last one on that socket."""

from random import Random

from rookhouse import Game
from rookhouse.engine import events
from rookhouse.protocol.events import event_models
from tests.server import Client
from tests.strategies import random_game, random_rules
from tests.tables.family import at_first_lead, dealt, play_hand, play_one


def heard(client):
    """The events since the last fresh state."""
    states = [frame for frame in client.sync().frames if frame["type"] == "state"]
    start = max(number for number, state in enumerate(states) if state["fresh"])
    return [event for state in states[start:] for event in state["events"]]


def test_every_event_of_the_engine_is_sent_whole():
    kinds = set()
    for seed in range(120):
        game = random_game(random_rules(Random(seed), hand_size=3), Random(seed), hands=3)
        happened = events.events_since(Game(game.rules), game, 0)
        for event, model in zip(happened, event_models(happened), strict=True):
            assert model.model_dump().keys() == {"kind", *vars(event)}
            kinds.add(type(event))
    every = {*events.Event.__subclasses__(), *events.SeatEvent.__subclasses__()}
    assert kinds == every - {events.SeatEvent}


def test_a_socket_hears_each_thing_once_and_a_new_one_hears_the_hand_so_far(family):
    people = family.gather(5, dealt("five-player"))
    play_hand(people)
    ben, told = people[1], heard(people[1])
    assert not ben.state["fresh"]
    assert told == heard(family.again(ben))
    assert [event["kind"] for event in told[:2]] == ["dealt", "bid"]
    assert [event["kind"] for event in told].count("partner_revealed") == 1
    items = told[-1]["items"]
    gains = [sum(item["points"] for item in items if seat in item["seats"]) for seat in range(5)]
    assert gains == ben.view["scores"]
    assert any(gains)


def test_a_socket_that_asks_for_no_events_gets_the_same_state_however_it_came_by_it(family):
    ada, *_ = people = family.gather(4, at_first_lead())
    with Client(family.server.url, ada.code, ada.token, events=False) as early:
        early.sync()
        play_one(people)
        with Client(family.server.url, ada.code, ada.token, events=False) as late:
            assert late.sync().state == early.sync().state
    assert late.state.keys() == {"type", "version", "you", "table", "view"}


def test_a_take_back_is_a_fresh_start_and_a_new_name_is_no_event(family):
    ada, *others = people = family.gather(4, at_first_lead())
    before = heard(ada)
    card = play_one(people).removeprefix("play ")
    assert ada.state["events"] == [{"kind": "card_played", "seat": 0, "card": card, "leads": True}]
    ada.do("rename", name="Ann")
    assert (ada.state["fresh"], ada.state["events"]) == (False, [])
    ada.do("take_back")
    for other in others:
        if request := other.sync().table["request"]:
            other.do("answer", request=request["id"], agree=True)
    assert (ada.sync().state["fresh"], ada.state["events"]) == (True, before)
