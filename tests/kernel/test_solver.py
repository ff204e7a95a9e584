"""The solver against known answers, and against plain minimax under randomly drawn rules."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import pytest

from rookhouse import from_record, load_rules, preset_names
from rookhouse.engine.takings import true_sides
from rookhouse.kernel.game.card_tables import NO_CARD
from rookhouse.kernel.solver import (
    NO_LIMIT,
    POINTS,
    TRICKS,
    UNKNOWN,
    new_solver,
    position_of,
    search,
    solve,
    start,
)
from tests.kernel.minimax import by_the_engine, by_the_table, ending
from tests.strategies import random_rules

CASES = Path(__file__).parents[1] / "cases" / "solved.jsonl"
GOALS = {"points": POINTS, "tricks": TRICKS}
#: Nodes for the deep cases. Any change to the search moves these: say why in the commit.
SIGNATURE = {"rook13": 872_149, "alabama": 7_038_745, "five-player": 284_786}


@pytest.fixture(scope="module")
def solver():
    return new_solver()


@cache
def cases(note, preset):
    """Each hand, with its known total."""
    return [
        (from_record(case["record"]).hand, case["expect"]["points"])
        for case in map(json.loads, CASES.read_text("utf-8").splitlines())
        if (case["note"], case["record"]["rules"]) == (note, preset)
    ]


def check_against_the_engine(hand, solver):
    bidders = true_sides(hand, hand.auction.bidder)[0]
    for goal in GOALS:
        cards = {play.card: by_the_engine(hand.after(play), goal, bidders) for play in hand.legal()}
        best = (max if hand.turn in bidders else min)(cards.values())
        assert solve(hand, goal, solver=solver)[:2] == (best, cards)


@pytest.mark.parametrize("preset", ["alabama", "five-player", "kentucky-discard", "rook13"])
def test_known_endings(preset, solver):
    hands, totals = zip(*cases("ending", preset), strict=True)
    assert tuple(solve(hand, solver=solver).total for hand in hands) == totals


@pytest.mark.parametrize("preset", SIGNATURE)
def test_known_deep_deals_and_the_node_count_signature(preset, solver):
    hands, totals = zip(*cases("deep", preset), strict=True)
    found = [solve(hand, each_card=False, solver=solver) for hand in hands]
    assert tuple(solution.total for solution in found) == totals
    assert sum(solution.nodes for solution in found) == SIGNATURE[preset]


@pytest.mark.parametrize("preset", preset_names())
def test_each_card_is_priced_as_the_engine_plays_it(preset, solver):
    rules, rng = load_rules(preset), Random(preset)
    for _ in range(4):
        check_against_the_engine(ending(rules, rng, rng.randint(9, 14)), solver)


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_each_card_is_priced_as_the_engine_plays_it_under_random_rules(players, solver):
    rng = Random(players)
    for _ in range(60):
        rules = random_rules(rng, players=players, **rng.choice([{}, {"hand_size": 4}]))
        check_against_the_engine(ending(rules, rng, rng.randint(1, players + 9)), solver)


@pytest.mark.parametrize(
    "fixed",
    [
        {},
        {"most_tricks_bonus": 25, "hand_size": 6},
        {"most_tricks_bonus": 25, "hand_size": 5, "sides": "alone"},
        {"last_trick_bonus": 20, "hand_size": 5},
        {"no_trump": ["high", "low"], "rook_led_in_no_trump": "next-card-sets-suit"},
        {"trump_lead_draws": False, "led_rook_names_suit": True, "hand_size": 5},
        {"players": 2, "dummy": True, "hand_size": 7},
    ],
    ids=str,
)
def test_longer_endings_and_any_window_under_random_rules(fixed, solver):
    rng = Random(str(fixed))
    for _ in range(30):
        rules = random_rules(rng, **fixed)
        for _ in range(4):
            table, position = position_of(ending(rules, rng, rng.randint(12, rules.players + 14)))
            for name, goal in GOALS.items():
                total = by_the_table(table, position, name)
                start(solver, table, position, goal, NO_LIMIT)
                low = max(0, total + rng.randint(-6, 3))
                for high in low + 1, low + 7:
                    assert search(solver, NO_CARD, low, high) == min(max(total, low), high)
                assert search(solver, NO_CARD, 0, rules.total_points + rules.hand_size) == total


@pytest.mark.parametrize("preset", ["rook13", "five-player"])
def test_the_best_card_of_a_deep_deal_keeps_its_total(preset, solver):
    for hand, total in cases("deep", preset)[:10]:
        while hand.turn is not None:
            found = solve(hand, solver=solver)
            assert found.total == total
            best = next(play for play in hand.legal() if found.cards[play.card] == total)
            hand = hand.after(best)


def test_a_budget_gives_the_right_total_or_none(solver):
    hand, total = cases("deep", "alabama")[0]
    needed = solve(hand, each_card=False, solver=solver).nodes
    for budget in 0, 1, needed // 2, needed - 1:
        found = solve(hand, nodes=budget, solver=solver)
        assert found.total is None
        assert set(found.cards.values()) == {None}
        assert found.nodes <= budget + 40  # it may reach the end of one line of play
    assert solve(hand, nodes=needed, solver=solver).total == total


def test_a_search_that_ran_out_leaves_nothing_false_behind(solver):
    for hand, total in cases("deep", "rook13")[:20]:
        start(solver, *position_of(hand), POINTS, 0)
        while (found := search(solver, NO_CARD, 0, 120)) == UNKNOWN:
            solver.budget = solver.nodes * 3 // 2 + 10
        assert found == total


@pytest.mark.parametrize("most_entries", [2, 300])
def test_a_full_memory_costs_only_time(most_entries, solver):
    cramped, nodes = new_solver(), [0, 0]
    cramped.most_entries = most_entries
    for hand, total in cases("deep", "five-player")[:6] + cases("deep", "rook13")[:6]:
        for index, each in enumerate([solver, cramped]):
            found = solve(hand, each_card=False, solver=each)
            assert found.total == total
            nodes[index] += found.nodes
    assert nodes[0] < nodes[1]


def test_threads_with_a_solver_each_do_not_disturb_each_other():
    hands, totals = zip(*cases("deep", "rook13"), strict=True)

    def solve_all(solver):
        return tuple(solve(hand, each_card=False, solver=solver).total for hand in hands)

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(solve_all, [new_solver(), new_solver()])) == [totals, totals]


def test_a_solver_takes_at_most_64_mb(solver):
    assert solver.nbytes <= 64e6
