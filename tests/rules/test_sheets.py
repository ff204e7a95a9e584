"""Real families' rule sheets, with a test for each clause that sets one apart."""

import copy
from random import Random

import pytest

from rookhouse import Game, IllegalActionError, RookError, bot, from_record, shuffle, to_record
from rookhouse.coach.seen_hand import SeenHand
from rookhouse.engine import explain_result
from rookhouse.engine.events import BuriedAnnounced, NestShown, PartnerRevealed, events_of_hand
from rookhouse.engine.knowledge import may_be_aside, may_hold, voids
from rookhouse.engine.scoring import score_hand
from rookhouse.engine.takings import Takings
from rookhouse.pad import ThrownIn
from rookhouse.tables import plays
from rookhouse.tables.history import hand_record
from rookhouse.view_json import view_to_json
from tests.invariants import check_bots
from tests.rules.real_sheets import (
    SHEETS,
    acted,
    buried,
    dealt,
    may_bury,
    played_out,
    scored,
    sheet,
    took,
    won,
)
from tests.strategies import random_game

US, THEM = (0, 2), (1, 3)
# Cards, players, hand, nest, points, lowest bid, highest bid, target.
NUMBERS = {
    "01": (57, 4, 13, 5, 180, 75, 180, 500),
    "02": (57, 5, 11, 2, 180, 75, 180, 500),
    "03": (36, 4, 9, 0, 100, 50, 100, 200),
    "04": (41, 4, 9, 5, 120, 65, 120, 500),
    "04-six": (41, 6, 6, 5, 120, 65, 120, 500),
    "05": (45, 4, 10, 5, 200, 100, 200, 1000),
    "06": (57, 4, 13, 5, 180, 100, 180, 500),
    "07": (57, 4, 13, 5, 180, 50, 180, 200),
    "08": (45, 4, 10, 5, 200, 100, 200, None),
    "09": (57, 4, 13, 5, 200, 100, 200, 700),
    "10": (45, 4, 10, 5, 180, 100, 180, 500),
    "11": (41, 4, 9, 5, 100, 5, 100, 250),
    "12": (57, 4, 13, 5, 180, 100, 180, 500),
    "12-five": (57, 5, 11, 2, 180, 100, 180, 500),
    "12-six": (57, 6, 9, 3, 180, 100, 180, 500),
    "13": (42, 4, 9, 6, 150, 75, 150, 500),
    "14": (40, 4, 9, 4, 100, 65, 100, 300),
    "15": (41, 4, 9, 5, 120, 70, 120, 300),
    "16": (45, 4, 10, 5, 180, 100, 180, 500),
    "17": (57, 4, 13, 5, 200, 5, 200, 500),
    "18": (44, 3, 13, 5, 126, 50, 125, 200),
    "19": (53, 5, 10, 3, 180, 75, 180, 500),
    "20": (53, 5, 10, 3, 180, 75, 180, 500),
    "21": (53, 4, 13, 1, 200, 70, 200, 1000),
    "22": (45, 4, 10, 5, 200, 100, 200, 500),
    "23": (41, 4, 9, 5, 120, 70, 120, 300),
    "24": (57, 4, 13, 5, 180, 100, 180, 500),
    "25": (57, 4, 13, 5, 180, 70, 180, 500),
    "26": (57, 4, 13, 5, 180, 100, 180, 500),
    "27": (36, 4, 9, 0, 100, 50, 100, 200),
    "28": (57, 4, 13, 5, 120, 70, 120, 150),
    "29": (44, 2, 13, 5, 126, 30, 125, 150),
    "30": (57, 4, 13, 5, 200, 100, 200, 500),
    "31": (57, 5, 10, 7, 200, 80, 200, 400),
    "32": (57, 4, 13, 5, 125, 5, 125, 300),
    "33": (57, 4, 13, 5, 146, 5, 145, 400),
    "34": (57, 4, 13, 5, 120, 70, 120, 300),
}


@pytest.mark.parametrize("name", sorted({*NUMBERS, *SHEETS}))
def test_a_sheet_has_its_games_numbers_and_is_played(name):
    rules = sheet(name)
    deal = len(rules.cards), rules.players, rules.hand_size, rules.nest_size
    target = rules.target if rules.play_to_target else None
    assert (*deal, rules.total_points, rules.bids[0], rules.bids[-1], target) == NUMBERS[name]
    check_bots(rules, Random(name), ["medium"])


def test_01_reversed_the_lowest_card_of_every_colour_is_best_and_the_rook_is_the_lowest_trump():
    rules = sheet("01")
    assert len(rules.trumps) == 10
    with_red, with_none = rules.ranking("red-low").suits, rules.ranking("low").suits
    assert with_red["trump"] == (*(f"R{n}" for n in (*range(2, 15), 1)), "ROOK")
    assert with_red["green"] == with_none["green"] == tuple(f"G{n}" for n in (*range(2, 15), 1))
    assert with_none["trump"] == ("ROOK",)
    game = buried(won(dealt("01", "B2 B3 B4 B6 B7 G14", "G1", "G2", "G5")), "B2 B3 B4 B6 B7")
    game = acted(game, "trump red-low, play G1, play G2, play G5, play G14")
    assert game.hand.tricks[0].winner == 2


def test_01_a_total_above_430_becomes_430_unless_that_side_made_its_bid_and_reached_500():
    assert scored("01", (350, 420), took(100, 100)) == ((430, 430), ())
    assert scored("01", (400, 430), took(100, 100)) == ((500, 430), US)
    assert scored("01", (430, 430), took(100, 95)) == ((330, 430), ())


def test_02_the_ceiling_is_for_each_player_and_a_card_held_or_buried_is_playing_alone():
    before = (400, 350, 420, 0, 0)
    assert scored("02", before, took(100, 100, partners=[1])) == ((500, 430, 430, 80, 80), (0,))
    game = acted(buried(won(dealt("02", "B2 B3 R1")), "B2 B3"), "trump red")
    for card in ("B2", "R1"):
        assert acted(game, f"call {card}").view(0).sides == (0, 1, 1, 1, 1)


def test_03_with_no_suit_both_sides_scores_for_the_hand_double():
    assert scored("03", (0, 0), took(60, 70, no_trump=False))[0] == (70, 30)
    assert scored("03", (0, 0), took(60, 70, no_trump=True))[0] == (140, 60)
    assert scored("03", (0, 0), took(60, 55, no_trump=True))[0] == (-120, 90)
    result = played_out(acted(won(dealt("03")), "trump high")).results[0]
    assert (result.made, result.changes[0]) == (False, -100)


def test_03_there_is_a_ceiling_of_150():
    assert scored("03", (100, 140), took(60, 70, no_trump=False)) == ((150, 150), ())
    assert scored("03", (100, 140), took(60, 70, no_trump=True)) == ((240, 150), US)


def test_03_minus_200_loses_only_while_the_other_side_is_above_zero():
    assert scored("03", (-150, -50), took(60, 50, no_trump=False)) == ((-210, 0), ())
    assert scored("03", (-150, -45), took(60, 50, no_trump=False)) == ((-210, 5), THEM)


def test_04_nobody_sees_or_takes_the_nest_and_it_goes_with_the_last_trick():
    game = acted(won(dealt("04", nest="ROOK G14 G10 G5 G6")), "trump red")
    assert game.hand.phase == "play"
    assert {(game.view(seat).nest, len(game.view(seat).cards)) for seat in range(4)} == {((), 9)}
    game = played_out(game)
    last = game.hand.tricks[-1].winner
    assert all(side.buried == 45 * (last in side.seats) for side in game.results[0].sides)


def test_04_after_a_moon_only_the_dealer_is_asked_and_may_take_it_over():
    game = acted(dealt("04"), "moon")
    assert (game.turn, game.legal) == (3, ("pass", "moon"))
    for answer, bidder in (("pass", 0), ("moon", 3)):
        hand = acted(game, answer).hand
        assert (hand.phase, hand.auction.bidder, hand.auction.moon) == ("trump", bidder, True)
    assert "moon" not in acted(dealt("04"), "bid 65, bid 70, pass, pass").legal


def test_04_a_made_moon_rises_to_the_next_multiple_of_500():
    moon = {"moon": True, "every_trick": True}
    assert scored("04", (120, 0), moon) == ((500, 0), US)
    assert scored("04", (-40, 0), moon) == ((0, 0), ())
    assert scored("04", (120, 0), took(120, 100, moon=True, every_trick=False))[0] == (0, 20)


def test_05_with_no_trump_the_rook_is_a_plain_red_card_between_10_and_11():
    ranking = sheet("05").ranking("high")
    assert ranking.suits["trump"] == ()
    assert ranking.suits["red"][4:7] == ("R11", "ROOK", "R10")
    assert ranking.winning(["G5", "ROOK"]) == 0
    assert list(ranking.playable(["ROOK", "G5"], ["R5"])) == ["ROOK"]


def test_05_the_bidder_may_give_up_before_the_first_lead():
    game = acted(buried(won(dealt("05", "G5 G6 G7 G8 G9")), "G5 G6 G7 G8 G9"), "trump red")
    assert acted(game, "concede").scores == (-100, 0, -100, 0)
    assert "concede" not in acted(game, "pass").legal
    assert scored("05", (0, 0), {"bid": 120, "gave_up": True})[0] == (-120, 0)


@pytest.mark.parametrize("name", ["06", "11", "23"])
def test_06_11_23_the_nest_is_shown_to_all_when_the_auction_ends(name):
    game = dealt(name)
    nest, last_call = game.hand.deal.nest, acted(game, f"bid {game.rules.lowest_bid}, pass, pass")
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


def test_07_bidders_who_take_every_trick_score_a_flat_200_without_having_called_it():
    assert scored("07", (0, 0), took(50, 180, every_trick=True)) == ((200, 0), US)
    assert scored("07", (0, 0), took(50, 180, every_trick=False)) == ((180, 0), ())


def test_08_a_hand_without_counters_is_a_misdeal_only_if_the_face_up_card_is_none_either():
    blanks, others = "R6 R7 R8 R9 G6 G7 G8 G9 Y6 Y7", ("R1", "G1", "Y1")
    assert dealt("08", blanks, *others, nest="B5").turn == 0
    with pytest.raises(IllegalActionError, match="no counters"):
        dealt("08", blanks, *others, nest="B5 B6")


def test_08_a_game_is_four_played_hands_with_no_target():
    hand = took(100, 200)
    assert scored("08", (0, 0), hand, ThrownIn(), hand, hand) == ((600, 0), ())
    assert scored("08", (0, 0), hand, ThrownIn(), hand, hand, hand) == ((800, 0), US)
    game = random_game(sheet("08"), Random(2), hands=99)
    assert (sum(map(bool, game.results)), bool(game.winners)) == (4, True)
    # The last hand, taken out to be reviewed, is still the last.
    last = from_record(hand_record(game, len(game.results) - 1, "ABCD"))
    assert (last.results[0], last.winners) == (game.results[-1], game.winners)


def test_09_a_hold_is_once_a_hand_for_each_team():
    game = acted(dealt("09"), "bid 100, bid 105, bid 110, pass, hold, bid 115, bid 120")
    assert game.turn == 0
    game = acted(game, "bid 125, pass")
    with pytest.raises(IllegalActionError, match="Your team has held once"):
        game.act("hold")


def in_red_under_11(*hands):
    game = won(dealt("11", *hands, nest="B5 B6 B7 B8 B9"))
    return acted(buried(game, "B5 B6 B7 B8 B9"), "trump red")


def test_11_a_trump_lead_does_not_draw_the_rook():
    game = acted(in_red_under_11("R14", "ROOK G5 G6 G7 G8 G9 Y5 Y6 Y7"), "play R14")
    assert len(game.legal) == 9
    view = acted(game, "play G5").view(0)
    assert [card for card in may_hold(view)[1] if view.ranking.suit[card] == "trump"] == ["ROOK"]
    assert not voids(view)


def test_11_whoever_leads_the_rook_names_a_colour_which_the_others_must_follow():
    game = acted(in_red_under_11("ROOK", "R5 R6 G5 G6 Y5 Y6 Y7 Y8 Y9"), "play ROOK")
    assert (game.turn, len(game.legal)) == (0, 4)
    assert set(acted(game, "name red").legal) == {"play R5", "play R6"}
    game = acted(game, "name green")
    assert set(game.legal) == {"play G5", "play G6"}
    assert copy.deepcopy(game.view(1).trick).named == "green"
    assert played_out(game).hand.tricks[0].winner == 0


@pytest.mark.parametrize(("name", "bonus"), [("12", 20), ("12-five", 30), ("12-six", 40)])
def test_12_a_lone_bidder_who_takes_all_180_gets_more(name, bonus):
    assert scored(name, (0,), took(100, 180))[0][0] == 180 + bonus
    assert scored(name, (0,), took(100, 175))[0][0] == 175
    assert scored(name, (0,), took(100, 180, partners=[1]))[0][0] == 180


def test_13_at_most_one_counter_may_be_buried_and_it_must_be_a_5_or_a_10():
    game = won(dealt("13", "G5 G10 G14 ROOK R1 G6 G7 G8 G9", nest="Y6 Y7"))
    assert may_bury(game, "G6 G7 G8 G9 Y6 Y7")
    assert [may_bury(game, f"G6 G7 G8 G9 Y6 {card}") for card in ("G5", "G10")] == [True, True]
    assert not any(may_bury(game, f"G6 G7 G8 G9 Y6 {card}") for card in ("G14", "ROOK", "R1"))
    with pytest.raises(
        IllegalActionError, match="At most 1 counter may be buried, and only a 5 or"
    ):
        buried(game, "G5 G10")


def test_15_the_other_ending_is_an_agreed_number_of_hands():
    rules = sheet("15").change(hands_in_game=2, play_to_target=False)
    game = random_game(rules, Random(0), hands=99)
    assert (sum(map(bool, game.results)), bool(game.winners)) == (2, True)


def test_18_the_dealer_opens_at_exactly_50():
    game = dealt("18")
    assert (game.turn, game.legal) == (2, ("bid 50",))
    with pytest.raises(IllegalActionError, match="exactly 50"):
        game.act("bid 55")


def test_19_the_sun_tops_the_moon_and_promises_every_trick_as_well():
    game = acted(dealt("19"), "bid 180")
    assert game.legal == ("pass", "sun")
    hand = acted(game, "sun").hand
    assert (hand.phase, hand.auction.bidder, hand.auction.sun) == ("trump", 1, True)
    all_points = took(180, 180, partners=[1], every_trick=False)
    assert scored("19", (0,), all_points)[0][0] == 180
    assert scored("19", (0,), all_points | {"sun": True})[0][0] == -360
    assert scored("19", (0,), all_points | {"sun": True, "every_trick": True})[0][0] == 360


def test_20_calling_a_buried_card_is_playing_alone():
    game = buried(acted(won(dealt("20", "2H 3H 4H")), "trump spades"), "2H 3H 4H")
    assert acted(game, "call 2H").view(0).sides == (0, 1, 1, 1, 1)


def test_22_a_lead_of_500_wins():
    assert scored("22", (200, -250), took(100, 120, last_trick=1)) == ((320, -170), ())
    assert scored("22", (200, -260), took(100, 120, last_trick=1)) == ((320, -180), US)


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


def test_25_with_only_counters_and_trumps_left_the_bidder_may_choose_counters_and_says_so():
    game = acted(won(dealt("25", SHORT_OF_SIDE_CARDS, nest="G2 G3 G4 Y2 Y3")), "trump red")
    assert not may_bury(game, "G2 G3 G4 R2 G5")
    game = acted(won(dealt("25", SHORT_OF_SIDE_CARDS, nest="G2 G3 G4 Y2 Y5")), "trump red")
    assert [may_bury(game, f"G2 G3 G4 Y2 {card}") for card in ("R2", "G5")] == [True, True]
    assert not may_bury(game, "G2 G3 G4 R2 G5")
    view = buried(game, "G2 G3 G4 Y2 G5").view(1)
    assert (view.buried, view.announced.words) == ((), "some points")
    assert buried(game, "G2 G3 G4 Y2 R2").view(1).announced.words == ""


def test_25_a_side_with_all_180_gets_20_more():
    assert scored("25", (0, 0), took(70, 180))[0] == (200, 0)
    assert scored("25", (0, 0), took(70, 0))[0] == (-70, 200)


def test_25_a_player_without_counters_may_ask_for_a_new_deal_or_play_on():
    game = acted(dealt("25", "R1", "R2 R3 R4 R6 R7 R8 R9 G2 G3 G4 G6 G7 G8"), "bid 70")
    assert "redeal" not in dealt("25", "R1").legal
    assert "redeal" not in acted(game, "bid 75, bid 80, pass, pass").legal
    game = acted(game, "redeal")
    assert (game.results, game.view(0).auction.bidder) == ((None,), None)
    game.deal(game.hand.deal)
    assert game.hand.auction.dealer == 3


NEST, PILE = "B4 B5 B6 B7 B14", "R14 Y4 G5 G6 G7 G8 G9 G10 G11 G12 Y5 Y6 Y7"


def for_two(dealer):
    """The dealer has the bid, in red, and has looked at the nest."""
    game = dealt("29", "G4 R4 R5 R6", "G13 G14 R7 R8", PILE, nest=NEST, dealer=dealer)
    return acted(game, "bid 30, pass, trump red")


def test_29_two_players_and_a_dummy_that_lies_face_down_and_has_no_score():
    game = dealt("29")
    view = game.view(0)
    assert (view.card_counts, view.scores) == ((13, 13, 13), (0, 0))
    assert set(may_hold(view)[2]) == set(game.rules.cards) - set(view.cards)
    game = played_out(buried(for_two(1), NEST))
    taken = [view_to_json(game.view(0))["taken"][seat] for seat in range(3)]
    assert [side.counters for side in game.results[0].sides] == [taken[1], taken[0]]
    assert taken[2] > 0
    assert from_record(to_record(game)).results == game.results


@pytest.mark.parametrize(("dealer", "cards"), [(1, "G4 G13"), (0, "G13 G4")])
def test_29_the_dummy_is_on_the_dealers_right_plays_its_top_card_and_can_win_and_lead(
    dealer, cards
):
    lead, reply = cards.split()
    game = acted(buried(for_two(dealer), NEST), f"play {lead}, play {reply}")
    assert game.hand.tricks[0].plays(2) == [(1 - dealer, lead), (2, "R14"), (dealer, reply)]
    assert (game.hand.tricks[0].winner, game.hand.trick.cards, game.turn) == (2, ("Y4",), dealer)
    assert not voids(game.view(0))


def test_29_a_refused_list_of_actions_does_not_tell_the_dummys_next_card():
    game = acted(buried(for_two(0), NEST), "play G13")
    for card in ("R4", "R5"):
        with pytest.raises(RookError, match="Look at the dummy's card before you go on"):
            plays.acted(game, 0, ["play G4", f"play {card}"])


def test_29_the_dealer_opens_at_exactly_30():
    assert (dealt("29").turn, dealt("29").legal) == (1, ("bid 30",))


def test_29_swap_exactly_two_cards_or_none():
    own = ["G4", "R4", "R5", "R6"]
    swaps = [" ".join(own[:count] + NEST.split()[count:]) for count in range(5)]
    assert [may_bury(for_two(0), cards) for cards in swaps] == [True, False, True, False, False]


def test_29_the_nest_is_then_out_of_play():
    sides = played_out(buried(for_two(0), NEST)).results[0].sides
    assert [side.buried for side in sides] == [0, 0]
    hand = {"bid": 30, "counters": (25, 40), "tricks": (4, 6)}
    assert scored("29", (0, 0), hand)[0] == (33, 52)


def test_29_the_recap_accounts_for_the_points_that_nobody_scores():
    sides = Takings((0,), 4, 25, trick_bonus=8), Takings((1,), 6, 40, trick_bonus=12)
    lines = explain_result(sheet("29"), score_hand(sheet("29"), (0, 0), 0, 30, False, sides), "AB")
    assert lines[-1] == "Nobody scores the dummy's and the buried cards' points: 41 in all."


SEVEN = "B2 B3 B4 B6 B7 B8 B9"


def test_31_the_bidder_may_have_the_unknown_partner_lead_which_reveals_them():
    game = buried(won(dealt("31", SEVEN, "", "", "R1")), SEVEN)
    game = acted(game, "trump red, call R1")
    assert acted(game, "lead self").view(1).sides == (0, 1, None, None, None)
    game = acted(game, "lead partner")
    view = game.view(1)
    assert (game.turn, view.sides) == (3, (0, 1, 1, 0, 1))
    assert [seat for seat, cards in may_hold(view).items() if "R1" in cards] == [3]
    assert "R1" not in may_be_aside(view)
    told = [e for e in events_of_hand(played_out(game), 1) if isinstance(e, PartnerRevealed)]
    assert told == [PartnerRevealed(3, "R1", 0)]


def test_31_with_real_cards_the_partner_who_led_is_entered_by_name():
    seen = SeenHand(sheet("31"), names=["", "Ann", "Bo", "Cy", "Di"])
    for text in (f"{SEVEN} G2 G3 G4", "pass 80 pass pass pass", "red", "R1"):
        seen = seen.after(text)
    assert seen.after("cy").view.sides == seen.after("far right").view.sides == (1, 0, 1, 0, 1)
    assert seen.after("bidder").turn == seen.after("Ann").turn == 1
    with pytest.raises(RookError, match="You do not hold the called card"):
        seen.after("me")
    with pytest.raises(RookError, match="does not say who led: type You, Ann, Bo, Cy or Di"):
        seen.after("partner")
    with pytest.raises(RookError, match="Cy had the first lead as its holder"):
        seen.after("Cy").after("Y2 R1")


def test_31_equal_top_totals_go_to_a_player_on_the_side_that_won_the_last_hand():
    made, lost = (took(bid, 100, partners=[1], last_trick=2) for bid in (100, 120))
    assert scored("31", (300, 0, 300, 0, 0), made) == ((400, 100, 400, 100, 100), (0,))
    assert scored("31", (300, 300, 0, 0, 0), made)[1] == ()
    assert scored("31", (0, 0, 300, 300, 0), lost)[1] == ()
    rules, sides = sheet("31"), (Takings((0, 1), 5, 100), Takings((2, 3, 4), 5, 100))
    result = score_hand(rules, (300, 0, 300, 0, 0), 0, 100, False, sides)
    assert explain_result(rules, result, "ABCDE")[-1].endswith("last hand gives the game to A.")


def test_06_medium_risks_a_set_that_it_can_afford_when_only_a_bid_goes_out():
    def bids(scores):
        rng, count = Random(0), 0
        for _ in range(40):
            game = Game(sheet("06"), dealer=2, scores=scores * 2)
            game.deal(shuffle(game.rules, rng))
            count += bot("medium").choose(acted(game, "bid 145").view(0), rng).verb == "bid"
        return count

    assert bids((900, 0)) > 2 * bids((510, 300))
