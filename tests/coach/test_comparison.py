"""Every move beside the hint."""

import pytest

from rookhouse.coach import hint
from rookhouse.coach.comparison import compare
from rookhouse.engine import action_of
from tests.coach.positions import BUDGET, NAMES, dealt, turns
from tests.coach.test_seen_hand import DEALT, entered


@pytest.mark.parametrize("preset", ["alabama", "five-player"])
def test_it_is_the_hint_with_a_cost_for_every_other_move(preset):
    phases = set()
    for view in turns(dealt(preset)):
        if view.phase == "bury" and "bury" in phases:
            continue
        phases.add(view.phase)
        hinted, (found, made) = hint(view, NAMES, budget=BUDGET), compare(view, NAMES, (), BUDGET)
        assert (found._replace(others=()), made) == (hinted._replace(others=()), None)
        assert set(hinted.others) <= set(found.others)
        costs = [other.cost for other in found.others]
        assert costs == sorted(costs)
        if view.phase in ("play", "trump", "lead"):
            moves = [found.actions, *(other.actions for other in found.others)]
            assert sorted(moves) == sorted((action,) for action in view.legal)
    assert phases >= {"auction", "bury", "trump", "play"}


def test_the_move_that_was_made_has_its_cost_even_if_the_search_passed_it_over():
    view = entered([*DEALT, "150 pass pass pass", "r5 g5 g6 b10"]).view
    trumps = tuple(action_of("discard", card) for card in ("R13", "ROOK", "R1", "R14", "G1"))
    before, (found, made) = compare(view, NAMES, (), BUDGET), compare(view, NAMES, trumps, BUDGET)
    assert set(trumps) not in [set(other.actions) for other in before.hint.others]
    assert found.actions == before.hint.actions
    assert set(made.actions) == set(trumps)
    assert made in found.others
    assert made.cost > 50
    assert compare(view, NAMES, found.actions[::-1], BUDGET).made is None
