"""Rules that cannot work are refused, with the arithmetic and a way out that works."""

import re

import pytest

from rookhouse import RulesError, load_rules
from tests.small_game import SPLIT, SWEEP, after, small

ROOK = {"card": "ROOK", "worth": 20}
ONLY_THE_MOON = {
    "lowest_bid": 100,
    "highest_bid_ends_auction": True,
    "moon_call": "highest-bid",
    "moon_made": "points",
    "moon_made_in_hole": "points",
    "moon_points": 0,
    "failed_moon_defenders_score": False,
    "losing_score": "none",
    "target": 5,
}


@pytest.mark.parametrize(
    ("change", "message", "way_out"),
    [
        (
            {"standing_trumps": [ROOK, {"card": "B2", "worth": 0}]},
            "46 cards do not deal into 4 hands of 10 and a nest of 5: make the nest 6",
            {"nest_size": 6},
        ),
        ({"players": 6}, "make the hands 7 and the nest 3", {"hand_size": 7, "nest_size": 3}),
        ({"players": 5, "hand_size": 8}, 'make sides "called"', {"sides": "called"}),
        ({"teams": 3}, "4 players do not make 3 equal teams: make teams 2", {"teams": 2}),
        ({"face_up": 6}, "make face_up 5 or less", {"face_up": 5}),
        ({"lowest_bid": 200}, "a hand has 180 points: make lowest_bid 180", {"lowest_bid": 180}),
        ({"lowest_bid": 102}, "make lowest_bid 100", {"lowest_bid": 100}),
        ({"highest_bid": 90}, "make lowest_bid 90 or less", {"lowest_bid": 90}),
        ({"steps": ["nest", "trump"]}, 'leave out "bury"', {"steps": ["nest", "trump", "bury"]}),
        (
            {"counters": {}, "redeal": "no-counters", "lowest_bid": 5},
            "Every deal would be dealt again",
            {"redeal": "never"},
        ),
        (
            {"counters": dict.fromkeys([1, *range(5, 15)], 5), "lowest_bid": 220}
            | {"buried_go_to": "defenders"},
            "need 220 of 240 points, and the buried cards give at least 25",
            {"buried_go_to": "last-trick"},
        ),
    ],
)
def test_the_way_out_of_a_refusal_works(change, message, way_out):
    alabama = load_rules("alabama")
    with pytest.raises(RulesError, match=re.escape(message)):
        alabama.change(**change)
    assert alabama.change(**change | way_out).cards


def test_a_game_in_which_nobody_can_score_is_refused():
    with pytest.raises(RulesError, match="could never end"):
        small(**ONLY_THE_MOON)


@pytest.mark.parametrize(
    ("change", "actions"),
    [
        ({"moon_points": "usual"}, SWEEP),
        ({"moon_made": "win"}, SWEEP),
        ({"moon_failed": "lose"}, SPLIT),
        ({"losing_score": -100}, SPLIT),
        ({"failed_moon_defenders_score": True}, SPLIT),
        (
            {"buried_go_to": "defenders", "counters": {7: 5, 5: 0}},
            SWEEP,
        ),
    ],
)
def test_a_game_with_any_way_to_end_is_allowed(change, actions):
    assert after(small(**ONLY_THE_MOON | change), f"bid 100, {actions}").winners
