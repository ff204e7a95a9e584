"""A hand's score is the sum of its items."""

from random import Random
from typing import get_args

from rookhouse import load_rules
from rookhouse.engine import Takings, explain_result, scoring
from rookhouse.engine.scoring import ScoreKind, score_hand, score_items
from rookhouse.engine.takings import sides_of, with_bonuses
from tests.strategies import random_rules


def random_hands(count, seed=0):
    """Arguments for `score_hand`, with many sweeps and moons, from any score."""
    rng = Random(seed)
    for _ in range(count):
        rules = random_rules(rng)
        for _ in range(30):
            by_team = {team: rng.choice([0, -120, 500, 235]) for team in rules.score_columns}
            before = tuple(by_team[rules.team(seat)] for seat in range(rules.players))
            bidder, partner = rng.randrange(rules.players), rng.randrange(rules.players)
            ours, theirs, *rest = sides_of(rules, bidder, [partner])
            lost = rng.choice([0, rng.randint(0, rules.counter_points)])
            buried, tricks = rng.choice([0, lost // 3]), rng.randint(1, 2) * bool(lost)
            sides = [
                Takings(ours, rules.hand_size - tricks, rules.counter_points - lost),
                Takings(theirs, tricks, lost - buried, buried),
                *(Takings(seats, 0, 0) for seats in rest),
            ]
            sides = with_bonuses(rules, sides, theirs[0] if lost else bidder)
            shot = rules.moon != "none" and rng.random() < 0.5
            yield rules, before, bidder, rng.choice(rules.bids), shot, sides


def test_every_seat_has_items_that_sum_to_its_change_of_score():
    kinds = set()
    for rules, *hand in random_hands(80):
        result = score_hand(rules, *hand)
        items = score_items(rules, result)
        kinds |= {item.kind for item in items}
        for seat, change in enumerate(result.changes):
            own = [item.points for item in items if seat in item.seats]
            assert own
            assert sum(own) == change
    assert kinds == {kind for part in get_args(ScoreKind) for kind in get_args(part)}


def test_a_made_bid_is_itemised_by_where_its_points_came_from():
    rules = load_rules("alabama")
    sides = [Takings((0, 2), 7, 110, buried=15), Takings((1, 3), 3, 55)]
    assert score_items(rules, score_hand(rules, (0, 0, 0, 0), 0, 120, False, sides)) == (
        ((0, 2), "counters", 110),
        ((0, 2), "buried", 15),
        ((1, 3), "counters", 55),
    )


def test_a_new_kind_of_item_is_scored_and_worded_with_no_other_change(monkeypatch):
    def with_bonus(rules, moon_failed, side, usual=scoring._score_defenders):
        yield from usual(rules, moon_failed, side)
        yield side.seats, "a_good_defence", 25

    monkeypatch.setattr(scoring, "_score_defenders", with_bonus)
    rules, sides = load_rules("alabama"), [Takings((0, 2), 7, 125), Takings((1, 3), 3, 55)]
    result = score_hand(rules, (0, 0, 0, 0), 0, 120, False, sides)
    assert result.scores == (125, 80, 125, 80)
    line = "B and D: +80, the points taken, with +25 for a good defence."
    assert explain_result(rules, result, "ABCD")[2] == line
