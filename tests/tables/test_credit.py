"""Each person is credited with only what they did: in the statistics, the recap and the review."""

import pytest

from rookhouse.store import credit
from rookhouse.store.seating import Seat, Spell
from tests import small_game
from tests.tables.family import counting, play_hand, play_hand_with_bots, play_one

#: Seat 0 must bid, and the hand ends the game.
RULES = small_game.small(must_open=True, target=5)
ALL_BUT_A_TRICK = f"{small_game.WON}, " + small_game.SWEEP.partition(", play R5")[0]


def four(family, surname, game):
    code, token = counting(family.server, game, f"Ada {surname}", start=False)
    people = [family.join(code, token), *(family.join(code) for _ in range(3))]
    for seat, name in enumerate(["Ben", "Cleo", "Dot"], 1):
        people[seat].do("sit", seat=seat, name=f"{name} {surname}")
    people[0].do("start")
    return people


def tally(server, name):
    """Games, and bids."""
    rows = [row for row in server.request("GET", "stats").json if row["name"] == name]
    return sum(row["games"] for row in rows), sum(r["bids_made"] + r["bids_set"] for r in rows)


def read(family, person, what):
    return family.server.request("GET", f"tables/{person.code}/{what}").json


def test_a_stand_ins_bid_is_not_its_persons(family):
    people = ada, *_ = four(family, "Ash", small_game.after(RULES))
    ada.do("stand_in", seat=0)
    ada.until(lambda: ada.view["calls"])
    ada.do("return")
    for person in people[1:]:
        person.sync().act("pass")
    play_hand(people)
    assert tally(family.server, "Ada Ash") == (1, 0)
    recap = read(family, ada, "hands/0")
    assert recap["lines"][0].startswith("Ada Ash's stand-in bid 50, and Ada Ash and Cleo Ash took")
    assert recap["lines"][-1] == "A bot played part of this hand for Ada Ash."
    assert recap["by"] == read(family, ada, "sheet")["rows"][0]["by"] == "Ada Ash's stand-in"
    steps = read(family, ada, "hands/0/steps?you=0")["steps"]
    assert [step.get("by") for step in steps if step["seat"] == 0] == ["Your stand-in"] + [None] * 5


def test_a_bid_stays_with_whoever_made_it_and_left(family):
    code, token = counting(family.server, small_game.after(RULES, small_game.WON), "Ada Birch")
    ada = family.join(code, token)
    ada.do("stand_in", seat=0)
    ada.until(lambda: ada.view["winners"])
    assert tally(family.server, "Ada Birch") == (0, 1)
    recap = read(family, ada, "hands/0?you=0")
    assert "by" not in recap
    assert recap["lines"][0].startswith("You bid 50, and your stand-in and")


def test_whoever_takes_over_for_the_last_trick_has_neither_the_bid_nor_the_game(family):
    game = small_game.after(RULES, f"{ALL_BUT_A_TRICK}, play R5")
    code, token = counting(family.server, game, "Ben Cedar", seat=1)
    ben, late = family.join(code, token), family.join(code)
    late.do("sit", seat=0, name="Late Cedar")
    play_hand_with_bots(ben.sync())
    assert (ben.view["winners"], tally(family.server, "Ben Cedar")) == ([0, 2], (1, 0))
    assert tally(family.server, "Late Cedar") == (0, 0)
    lines = read(family, ben, "hands/0")["lines"]
    assert lines[0].startswith("Wren bid 50, and Wren and Finch took")
    assert lines[-1] == "Late Cedar took over from Wren during this hand."

    ben.do("rematch")
    assert tally(family.server, "Late Cedar") == (0, 0)
    again = family.join(ben.table["rematch"], late.token)
    family.join(again.code, ben.token).do("stand_in", seat=1)
    while legal := again.wait_for_turn():
        again.act(legal[0])
    assert not any("by" in step for step in read(family, again, "hands/0/steps")["steps"][:2])


def test_whoever_takes_over_in_time_to_bid_has_both(family):
    game = small_game.after(RULES, "bid 50")
    code, token = counting(family.server, game, "Ben Dell", seat=1, start=False)
    ben, dot, late = family.join(code, token), family.join(code), family.join(code)
    dot.do("sit", seat=3, name="Dot Dell")
    ben.do("start")
    late.do("sit", seat=2, name="Late Dell")
    ben.sync().act("pass")
    late.sync().act("bid 100")
    for seat, person in [(1, ben), (3, dot)]:
        person.do("stand_in", seat=seat)
    play_hand_with_bots(late.sync())
    assert tally(family.server, "Late Dell") == (1, 1)


def test_a_card_that_is_taken_back_from_a_stand_in_is_the_persons_to_play(family):
    game = small_game.after(RULES, f"{small_game.WON}, discard B7, trump red")
    people = ada, *others = four(family, "Elm", game)
    ada.do("stand_in", seat=0)
    ada.until(lambda: ada.view["trick"]["cards"])
    ada.do("take_back")
    for other in others:
        other.do("answer", request=ada.table["request"]["id"], agree=True)
    play_hand(people)
    assert not any("bot" in line for line in read(family, ada, "hands/0")["lines"])
    assert not any("by" in step for step in read(family, ada, "hands/0/steps")["steps"])


def test_the_recap_tells_of_a_claim_and_the_rematchs_does_not(family):
    deal = "ROOK R1 G1 | R7 G5 Y1 | R5 G7 Y5 | B1 B5 Y7 | B7"
    game = small_game.after(RULES, f"{small_game.WON}, discard B7, trump red", deal)
    people = ada, *_ = family.gather(game=game)
    ada.do("claim")
    assert read(family, ada, "hands/0")["lines"][-1] == "Ada claimed the last 3 tricks."
    assert read(family, ada, "hands/0?you=0")["lines"][-1] == "You claimed the last 3 tricks."
    ada.do("rematch")
    again = [family.join(ada.table["rematch"], person.token) for person in people]
    while again[0].sync().view["turn"] is not None:
        play_one(again)
    assert not any("claimed" in line for line in read(family, again[0], "hands/0")["lines"])


@pytest.mark.parametrize(("away", "bids"), [((0, 0), [0]), ((0, 4), []), ((0, 5), [0])])
def test_a_moon_after_the_nest_belongs_to_whoever_shot_it(away, bids):
    rules = small_game.small(moon_call="after-nest")
    game = small_game.after(rules, f"{small_game.WON}, moon, {small_game.SWEEP}")
    seat = Seat(kind="human", spells=(Spell(start=away, end=(0, away[1] + 1)),))
    assert credit.own_bids(seat, 0, game) == bids
