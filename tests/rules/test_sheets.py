"""Real families' rule sheets, with a test for each clause that sets one apart."""

from random import Random

import pytest

from rookhouse import IllegalActionError
from rookhouse.engine.events import BuriedAnnounced, NestShown, events_of_hand
from tests.invariants import check_bots
from tests.rules.real_sheets import SHEETS, acted, buried, dealt, may_bury, scored, sheet, took, won

US, THEM = (0, 2), (1, 3)
# Cards, players, hand, nest, points, lowest bid, highest bid, target.
NUMBERS = {
    "06": (57, 4, 13, 5, 180, 100, 180, 500),
    "09": (57, 4, 13, 5, 200, 100, 200, 700),
    "10": (45, 4, 10, 5, 180, 100, 180, 500),
    "13": (42, 4, 9, 6, 150, 75, 150, 500),
    "14": (40, 4, 9, 4, 100, 65, 100, 300),
    "15": (41, 4, 9, 5, 120, 70, 120, 300),
    "16": (45, 4, 10, 5, 180, 100, 180, 500),
    "17": (57, 4, 13, 5, 200, 5, 200, 500),
    "20": (53, 5, 10, 3, 180, 75, 180, 500),
    "21": (53, 4, 13, 1, 200, 70, 200, 1000),
    "23": (41, 4, 9, 5, 120, 70, 120, 300),
    "24": (57, 4, 13, 5, 180, 100, 180, 500),
    "26": (57, 4, 13, 5, 180, 100, 180, 500),
    "27": (36, 4, 9, 0, 100, 50, 100, 200),
    "28": (57, 4, 13, 5, 120, 70, 120, 150),
}


@pytest.mark.parametrize("name", sorted({*NUMBERS, *SHEETS}))
def test_a_sheet_has_its_games_numbers_and_is_played(name):
    rules = sheet(name)
    deal = len(rules.cards), rules.players, rules.hand_size, rules.nest_size
    assert (*deal, rules.total_points, rules.bids[0], rules.bids[-1], rules.target) == NUMBERS[name]
    check_bots(rules, Random(name), ["medium"])


@pytest.mark.parametrize("name", ["06", "23"])
def test_06_23_the_nest_is_shown_to_all_when_the_auction_ends(name):
    game = dealt(name)
    nest, last_call = game.hand.deal.nest, acted(game, "bid 100, pass, pass")
    assert [last_call.view(seat).nest for seat in (None, 0, 1)] == [()] * 3
    game = acted(last_call, "pass")
    assert [game.view(seat).nest for seat in (None, 0, 1)] == [nest] * 3
    assert NestShown(0, nest) in events_of_hand(game, 1)


def test_06_a_forced_counter_must_be_a_trump():
    game = dealt("06", "R1 R5 R10 R14 G1 G5 G10 G14 Y1 Y5 Y10 Y14 B1", nest="B5 G2 G3 Y2 R2")
    game = acted(won(game), "trump red")
    assert may_bury(game, "G2 G3 Y2 R2 R5")
    assert not may_bury(game, "G2 G3 Y2 R5 R10")
    with pytest.raises(IllegalActionError, match="must be a trump"):
        game.act("discard G5")


def test_06_to_go_out_you_must_have_bid_and_also_be_ahead():
    assert scored("06", (400, 300), took(100, 110)) == ((510, 370), US)
    assert scored("06", (400, 440), took(100, 110)) == ((510, 510), ())
    assert scored("06", (400, 450), took(100, 110)) == ((510, 520), ())
    assert scored("06", (0, 450), took(100, 110)) == ((110, 520), ())


def test_09_a_hold_is_once_a_hand_for_each_team():
    game = acted(dealt("09"), "bid 100, bid 105, bid 110, pass, hold, bid 115, bid 120")
    assert game.turn == 0
    game = acted(game, "bid 125, pass")
    with pytest.raises(IllegalActionError, match="Your team has held once"):
        game.act("hold")


def test_13_at_most_one_counter_may_be_buried_and_it_must_be_a_5_or_a_10():
    game = won(dealt("13", "G5 G10 G14 ROOK R1 G6 G7 G8 G9", nest="Y6 Y7"))
    assert may_bury(game, "G6 G7 G8 G9 Y6 Y7")
    assert [may_bury(game, f"G6 G7 G8 G9 Y6 {card}") for card in ("G5", "G10")] == [True, True]
    assert not any(may_bury(game, f"G6 G7 G8 G9 Y6 {card}") for card in ("G14", "ROOK", "R1"))
    with pytest.raises(
        IllegalActionError, match="At most 1 counter may be buried, and only a 5 or"
    ):
        buried(game, "G5 G10")


def test_20_calling_a_buried_card_is_playing_alone():
    game = buried(acted(won(dealt("20", "2H 3H 4H")), "trump spades"), "2H 3H 4H")
    assert acted(game, "call 2H").view(0).sides == (0, 1, 1, 1, 1)


def test_23_the_dealer_leads():
    game = buried(acted(won(dealt("23", "G6 G7 G8 G9 G11")), "trump red"), "G6 G7 G8 G9 G11")
    assert game.turn == game.hand.auction.dealer == 3


SHORT_OF_SIDE_CARDS = "R1 R2 R3 R4 R6 R7 R8 R9 R11 G1 G5 G10 G14"


def test_24_neither_counters_nor_trumps_may_be_buried_unless_forced():
    game = acted(won(dealt("24", SHORT_OF_SIDE_CARDS, nest="G2 G3 G4 Y2 Y3")), "trump red")
    assert {action.card for action in game.legal} == {"G2", "G3", "G4", "Y2", "Y3"}
    game = acted(won(dealt("24", SHORT_OF_SIDE_CARDS, nest="G2 G3 G4 Y2 Y5")), "trump red")
    assert [may_bury(game, f"G2 G3 G4 Y2 {card}") for card in ("R2", "G5")] == [True, True]
    assert not may_bury(game, "G2 G3 G4 R2 R3")


def test_24_a_buried_trump_is_announced_not_shown():
    game = acted(won(dealt("24", SHORT_OF_SIDE_CARDS, nest="G2 G3 G4 Y2 Y5")), "trump red")
    with_trump, without = (buried(game, f"G2 G3 G4 Y2 {card}") for card in ("R2", "G5"))
    assert (with_trump.view(1).buried, with_trump.view(1).announced) == ((), (1, None))
    assert without.view(1).announced == (0, None)
    assert with_trump.view(1) != without.view(1)
    assert BuriedAnnounced(0, "1 trump") in events_of_hand(with_trump, 1)
