"""The expert: its conventions, its fairness under any rules, and the figures that it gives."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest

from rookhouse import Action, RookError
from rookhouse.bots import bot
from rookhouse.bots.expert import ExpertBot, assess, chance_in_deal, contract, player, value_hand
from rookhouse.bots.expert.bid_limits import usual_for
from rookhouse.bots.expert.model import untrained
from tests.bots.blind_play import check_blind_play
from tests.bots.positions import position, preset
from tests.bots.scenarios import ALABAMA_BID, JUDGEMENTS, NEST, RULES, ask, passes
from tests.strategies import positions, random_action, random_game, random_rules

BUDGET = 20_000
new_expert = partial(bot, "expert", BUDGET)
TOP_TRUMPS = "ROOK R1 R14 R13 R12 R11 R10 R9 R8 R7"
FAIR_HAND = "ROOK R1 R14 R9 R7 G1 G8 Y5 Y9 B12"


@pytest.mark.parametrize("trial", RULES)
def test_it_never_makes_the_mistakes_that_players_hate(trial):
    # A small budget now and then loses a close trick in the noise.
    close = trial.__name__.startswith("knows")
    assert passes(trial, partial(bot, "expert") if close else new_expert, 10) == 10


@pytest.mark.parametrize(("trial", "share"), JUDGEMENTS.items())
def test_its_judgement(trial, share):
    assert passes(trial, new_expert, 20) >= 20 * share


@pytest.mark.parametrize("seed", range(30))
def test_it_plays_any_rules_legally_and_blind_to_hidden_cards(seed):
    rng = Random(seed)
    rules, expert = random_rules(rng), ExpertBot(rng.choice([1, 1500]), steady=seed % 3 == 0)
    check_blind_play(expert, rules, rng, seed)


@pytest.mark.parametrize("seed", range(100, 112))
def test_it_prices_every_action_under_any_rules(seed):
    rng, phases = Random(seed), set()
    for game in positions(random_rules(rng), rng):
        if game.turn is None or game.hand.phase in phases:
            continue
        view, made = game.view(game.turn), random_action(game, rng)
        phases.add(view.phase)
        options = assess(view, budget=1000, also=[[made]])
        actions = {option.action for option in options}
        assert made in actions
        assert actions == set(view.legal) or (view.phase == "auction" and len(view.legal) > 30)
        assert all(0 <= option.winning.mean <= 1 + 1e-9 for option in options)
        if view.phase != "play":
            spread = value_hand(view, budget=1000).overall.spread
            assert sum(spread.values()) == pytest.approx(1)


def test_a_restart_at_any_step_changes_neither_burial_nor_trump():
    for seed in range(6):
        calm, restarted = (position("alabama", "", ALABAMA_BID, Random(seed)) for _ in range(2))
        while calm.hand.phase != "play":
            calm.act(ask(new_expert(), calm, Random(1)))
        while restarted.hand.phase != "play":
            contract._plan_from.cache_clear()
            restarted.act(ask(new_expert(), restarted, Random(2)))
        assert calm.hand == restarted.hand


def test_its_bids_follow_the_house_rules():
    def usual_limit(**changes):
        return sum(usual_for(preset("alabama").change(**changes), untrained())[1:3]) / 2

    assert usual_limit(last_trick_bonus=50) > usual_limit() + 20
    assert usual_limit(buried_go_to="defenders", bury_counters="never") < usual_limit()
    # The network has never met these steps.
    assert usual_limit(steps=["bury", "nest", "trump"]) < usual_limit() - 8


def test_steep_bids_do_not_stall_a_game():
    rules, expert = preset("alabama").change(lowest_bid=180, moon="none"), ExpertBot(2000)
    game = random_game(rules, Random(0), 6, lambda game, rng: ask(expert, game, rng))
    assert any(game.results)


def test_a_steady_expert_works_as_long_on_a_forced_card(monkeypatch):
    verdicts, search = [], player._search
    monkeypatch.setattr(player, "_search", lambda it: verdicts.append(search(it)) or verdicts[-1])
    for greens in ("G7 Y? Y? B? B? B? B? R? R? R?", "G7 G10 G13 G1"):
        hands = f"| G6 | {greens} | | {NEST}"
        game = position(
            "alabama", hands, f"{ALABAMA_BID}, discard {NEST}, trump red, G6", Random(0)
        )
        ask(ExpertBot(BUDGET, steady=True), game, Random(0))
    forced, free = (verdict.halving.deals.work for verdict in verdicts)
    assert forced == pytest.approx(free, rel=0.03)


def test_threads_do_not_disturb_each_other():
    game = position("five-player", "", "bid 75", Random(0))
    score_moves = partial(assess, game.view(game.turn), 3, BUDGET)
    with ThreadPoolExecutor(4) as pool:
        answers = [pool.submit(score_moves) for _ in range(4)]
    assert {answer.result() for answer in answers} == {score_moves()}


def test_a_whole_burial_is_priced():
    game = position("alabama", f"| {FAIR_HAND} | | | {NEST}", ALABAMA_BID, Random(0))
    folly = tuple(Action(f"discard {card}") for card in ("ROOK", "R1", "R14", "G1", "R9"))
    options = assess(game.view(1), budget=BUDGET, also=[folly])
    priced = next(option for option in options if option.actions[:5] == folly)
    assert [action.verb for action in options[0].actions] == ["discard"] * 5 + ["trump"]
    assert priced.cost.mean > 50 + 3 * priced.cost.error


def test_errors_match_the_spread_between_seeds():
    game = position("alabama", f"| {FAIR_HAND}", "", Random(0))
    points = [value_hand(game.view(1), seed, 8000).overall.points for seed in range(0, 60, 2)]
    mean = sum(each.mean for each in points) / len(points)
    assert 0.4 < sum(((each.mean - mean) / each.error) ** 2 for each in points) / len(points) < 2


def test_the_top_trumps_are_a_moon_and_low_cards_are_not():
    top, low = (
        value_hand(position("alabama", f"| {cards}", "", Random(0)).view(1), budget=BUDGET)
        for cards in (TOP_TRUMPS, "R6 R7 R8 G6 G7 G8 Y6 Y7 B6 B7")
    )
    assert (top.prospects[0].trump, top.overall.moon.mean > 0.95) == ("red", True)
    assert top.moon.winning.mean > top.bids[100].winning.mean
    assert low.overall.moon.mean < 0.15
    assert low.bids[150].edge.mean < low.passing.edge.mean


def test_it_calls_the_highest_trump_that_it_lacks():
    game = position("five-player", "| KH QH JH 10H 9H 4H AS 3S 2D 7C", "", Random(0))
    best = value_hand(game.view(1), budget=BUDGET).prospects[0]
    assert (best.trump, best.called) == ("hearts", ("AH",))


def test_the_chance_in_the_true_deal_is_sure_at_the_last_card():
    made = set()
    for seed in range(8):
        rng, medium = Random(seed), bot("medium")
        games = positions(preset("rook13"), rng, choose=lambda game, rng: ask(medium, game, rng))  # noqa: B023
        *_, before, after = (game.copy() for game in games)
        assert chance_in_deal(before.hand).mean == pytest.approx(float(after.results[0].made))
        made.add(after.results[0].made)
    assert made == {True, False}


@pytest.mark.parametrize(
    ("ask_it", "words"),
    [
        (lambda game: assess(game.view(2)), "not this seat's turn"),
        (lambda game: assess(game.view(1), also=[[Action("hold")]]), "legal action"),
        (lambda game: assess(game.view(1), budget=0), "budget must be 1 or more"),
        (lambda game: value_hand(game.view(None)), "in the auction"),
        (lambda game: chance_in_deal(game.hand), "between the auction"),
        (lambda game: new_expert().choose(game.view(2), Random()), "not this seat's turn"),
    ],
)
def test_a_question_without_an_answer_is_refused(ask_it, words):
    with pytest.raises(RookError, match=words):
        ask_it(position("alabama", "", "", Random(0)))
