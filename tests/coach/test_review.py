"""Reviews, and `rookhouse review`."""

import json
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from rookhouse import Deal, Game, RookError, from_record, load_rules, shuffle, to_record
from rookhouse.cards import parse_cards
from rookhouse.cli import app
from rookhouse.coach import hint
from rookhouse.coach.judging import judge
from rookhouse.coach.played_hand import played_hand, played_to_json
from rookhouse.coach.review import review, review_to_json
from rookhouse.coach.review_words import mistake
from tests.bots.positions import position
from tests.bots.scenarios import ALABAMA_BID, NEST
from tests.coach.positions import BUDGET, NAMES, dealt, finished, overbid, story, turns
from tests.strategies import random_game, random_rules

#: Three cards each from the 10s, 14s and 1s, with red as trump. Seat 0 needs 90 of the 140.
SHORT = load_rules("alabama").change(
    ranks=["10", "14", "1"], counters={"1": 15, "14": 10, "10": 10}, standing_trumps=[],
    hand_size=3, nest_size=0, face_up=0, moon="none", lowest_bid=90,
)  # fmt: skip


def short_hand(hands, plays, bid=90):
    game = Game(SHORT)
    game.deal(Deal(tuple(map(parse_cards, hands)), ()))
    for action in (f"bid {bid}", "pass", "pass", "pass", "trump red"):
        game.act(action)
    for card in plays.split():
        game.act(f"play {card}")
    return finished(game)


def test_a_wild_bid_played_well_is_blamed_on_the_bid():
    told = story(finished(overbid(), "expert"))
    shares = []
    found = review_to_json(told, review(told, budget=BUDGET, progress=shares.append))
    worst = found["marks"][0]
    assert (worst["kind"], worst["seat"], worst["words"]) == ("mistake", 0, "bid 160")
    assert worst["cost"] > 70
    assert "chance of making 160" in worst["lines"][1]
    assert found["chances"][:4] == [None] * 4
    assert max(found["chances"][4:]) < 0.2
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_a_trick_thrown_away_is_a_mistake():
    def could_take_a_rich_trick(view):
        if view.phase != "play" or len(view.trick.cards) < 3 or len(view.cards) > 5:
            return False
        ranking, played = view.ranking, view.trick.cards
        takes = {ranking.winning((*played, action.card)) == 3 for action in view.legal}
        return (
            takes == {True, False} and ranking.winning(played) != 1 and ranking.points(played) >= 25
        )

    games = (dealt("alabama", seed) for seed in range(99))
    game, view = next((g, v) for g in games for v in turns(g) if could_take_a_rich_trick(v))
    place, blunder = len(game.hand.actions), view.legal[-1]
    game.act(blunder)
    told = story(finished(game))
    marks = review_to_json(told, review(told, budget=BUDGET, seats=[view.seat]))["marks"]
    assert ("mistake", place, (blunder,)) in [(m["kind"], m["action"], m["played"]) for m in marks]
    assert {mark["seat"] for mark in marks} == {view.seat}


@pytest.mark.parametrize(
    ("case", "blunders"), [(0, {"bid 160", "play B1"}), (1, {"play G14"}), (2, {"play G14"})]
)
def test_planted_blunders_are_marked_and_the_readers_come_first(case, blunders):
    line = (Path(__file__).parents[1] / "cases/reviews.jsonl").read_text().splitlines()[case]
    told = story(from_record(json.loads(line)["record"]))
    marks = review_to_json(told, review(told, budget=BUDGET, nodes=0, you=0))["marks"]
    mine = [mark for mark in marks if mark["seat"] == 0]
    assert blunders <= {mark["played"][0] for mark in mine if mark["kind"] == "mistake"}
    assert marks[: len(mine)] == mine


@pytest.mark.parametrize("scores", [(0, 0), (-400, 480)])
def test_a_hint_and_a_review_put_one_price_on_a_blunder_at_any_score(scores):
    hands = f"G14 G6 G7 Y? Y? B? B? R? R? Y? | G1 ROOK R1 R14 | G8 | G9 | {NEST}"
    actions = f"{ALABAMA_BID}, discard {NEST}, trump red, G1 G8 G9"
    game = position("alabama", hands, actions, Random(0), scores=scores * 2)
    priced = {other.actions: other for other in hint(game.view(0), budget=4 * BUDGET).others}
    game.act("play G14")
    told = story(finished(game))
    blunder = next(each for each in told.decisions if each.move == ("play G14",))
    found, hinted = judge(blunder, 1, BUDGET), priced[blunder.move]
    assert found.is_mistake
    assert min(found.cost, hinted.cost) > 5
    assert abs(found.cost - hinted.cost) < 3 * (found.error + hinted.error)
    assert "This put 10 points on a trick that Ben was winning." in mistake(told, blunder, found)


def test_a_missed_moon_is_explained_by_the_moon_and_not_by_a_safe_bid():
    game = position("alabama", "| ROOK R1 R14 R13 R12 R11 R10 R9 R8 R7", "bid 100", Random(0))
    told = story(finished(game, "easy"))
    better, why = mistake(told, told.decisions[0], judge(told.decisions[0], 0, BUDGET))
    assert better.startswith("It was better to shoot the moon")
    assert "The chance of the moon is over 99%" in why


def test_a_defender_is_told_the_chance_of_a_set():
    # Last to the first trick, seat 3 can trump 35 points, and so set a bid of 110.
    hands = ("G1 R1 R14", "G14 Y10 B10", "G10 Y1 B1", "R10 Y14 B14")
    told = story(short_hand(hands, "G1 G14 G10 Y14", bid=110))
    blunder = next(each for each in told.decisions if each.move == ("play Y14",))
    lines = mistake(told, blunder, judge(blunder, 0, BUDGET))
    assert "the chance of setting the bid fell from over 99% to" in " ".join(lines)


def test_a_wrong_guess_is_bad_luck_and_no_mistake():
    # Seat 1 must throw a 1 on the second trick, with nothing to say which is worth keeping.
    hands = ("R1 R14 G10", "R10 G1 Y1", "G14 B1 B14", "Y14 Y10 B10")
    told = story(short_hand(hands, "R1 R10 B14 Y10 R14 G1 B1 B10"))
    found = review(told, budget=BUDGET, seats=[1])
    [mark] = review_to_json(told, found)["marks"]
    assert (mark["kind"], mark["played"], mark["better"]) == (
        "bad luck",
        ("play G1",),
        ("play Y1",),
    )
    assert "With every card seen, the yellow 1 would have" in mark["lines"][0]


def test_a_wrong_guess_is_no_bad_luck_when_the_bid_is_made_after_all():
    hands = ("Y14 R1 B14", "G14 G1 R10", "B1 Y10 G10", "B10 Y1 R14")
    told = story(short_hand(hands, "Y14 G14 Y10 Y1 B10 B14 G1 B1 G10 R14 R1 R10"))
    found = review(told, budget=BUDGET, seats=[0])
    assert (found.makeable[5], found.makeable[6], told.result.made) == (True, False, True)
    assert "bad luck" not in [mark.kind for mark in found.marks]


def test_it_says_what_it_did_not_examine():
    told = story(finished(dealt("five-player", 2)))
    found = review(told, budget=300, seats=[0])
    assert "other players" in found.unexamined[0]
    assert any("too hard to solve" in line for line in found.unexamined)
    assert (found.makeable[20], found.makeable[-1]) == (None, told.result.made)


def test_any_hand_under_any_rules_can_be_reviewed():
    rng = Random(5)
    for _ in range(6):
        told = story(random_game(random_rules(rng), rng))
        found, steps = review(told, budget=200, seats=[0, 1]), played_to_json(told)["steps"]
        assert len(found.chances) == len(found.makeable) == len(steps)
        assert found.chances[-1] == (told.result and told.result.made)
        json.dumps([steps, review_to_json(told, found)])


def test_a_later_hand_is_told_at_its_own_scores_and_an_unfinished_one_never():
    game = finished(dealt("alabama", 1))
    game.deal(shuffle(game.rules, Random(2)))
    with pytest.raises(RookError, match="Hand 2 cannot be reviewed"):
        played_hand(game, 1, NAMES)
    assert story(finished(game)).result == game.results[1]
    assert game.results[1].before != (0, 0, 0, 0)


def test_the_command():
    def run(*arguments, records):
        stdin = "\n".join(json.dumps(to_record(game, NAMES[:4])) for game in records)
        return CliRunner().invoke(app, ["review", "-", *arguments], input=stdin)

    game = short_hand(("G10 Y10 B10", "R1 G1 Y1", "G14 Y14 B14", "R14 R10 B1"), "", bid=135)
    result = run("--json", records=[dealt("alabama"), game])
    refused, answer = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, refused["error"]["message"][:19]) == (1, "No hand is finished")
    assert ["bid 135"] in [mark["played"] for mark in answer["hands"][0]["marks"]]

    text = run("--seat", "0", "--steps", records=[game]).stdout
    assert "Mistake (bidding, step 1): Ada bid 135." in text
    assert "Ada named red" in text
    again = from_record(json.loads(run("--again", "5", records=[game]).stdout))
    assert (again.turn, again.hand.phase, again.hand.deal) == (0, "trump", game.hand.deal)
