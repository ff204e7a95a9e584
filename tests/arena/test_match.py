"""Who sits where, and how a match is counted."""

import doctest
from random import Random
from statistics import fmean

import pytest

from rookhouse import RookError, bot
from rookhouse.arena import Entrant, Match, run_match, running
from rookhouse.arena.figures import mean, share
from tests.bots.positions import preset
from tests.strategies import random_rules


class Says:
    """Makes one call whenever it may, passes otherwise, and keeps what it was shown."""

    def __init__(self, call="pass"):
        self.call, self.views = call, []

    def choose(self, view, rng):
        self.views.append(view)
        if view.phase == "auction":
            return self.call if self.call in view.legal and not view.auction.bid else "pass"
        return bot("easy").choose(view, rng)


def play(rules, a, b, deals, **options):
    return run_match(Match(preset(rules), Entrant(a), Entrant(b), **options), deals, jobs=1)


@pytest.mark.parametrize(
    ("rules", "partner", "seatings"),
    [
        ("alabama", None, "ABAB BABA"),
        ("alabama", Entrant("easy"), "ABpB BABp pBAB BpBA"),
        ("six-hand", None, "ABABAB BABABA"),
        ("three-hand", None, "ABB BAB BBA"),
        ("five-player", None, "ABBBB BABBB BBABB BBBAB BBBBA"),
    ],
)
def test_a_takes_each_side_or_each_seat(rules, partner, seatings):
    match = Match(preset(rules), Entrant("medium"), Entrant("easy"), partner)
    assert ["".join(role[0] for role in each) for each in match.seatings] == seatings.split()


def test_both_bots_get_the_same_cards_and_every_hand_starts_from_zero():
    a, b = Says(), Says()
    figures = play("alabama", a, b, 3)
    hands = [{(view.seat, view.cards) for view in each.views} for each in (a, b)]
    assert hands[0] == hands[1]
    assert len(hands[0]) == 12
    assert {view.scores for view in a.views} == {(0, 0, 0, 0)}
    assert (figures.edge.value, figures.thrown_in.value, figures.made) == (0, 1, None)


def test_the_edge_is_as_score_less_the_mean_of_the_others():
    a, b = Says("bid 180"), Says()
    figures = play("five-player", a, b, 1)
    edges = []
    for seat in range(5):
        # The last view of a hand is short of one card, which the next view would have shown.
        views = [v for v in a.views + b.views if v.auction.bidder == seat and len(v.tricks) == 9]
        last = max(views, key=lambda view: len(view.trick.cards))
        final = (*last.trick.cards, *last.cards)
        winner = (last.trick.leader + last.ranking.winning(final)) % 5
        buried = next(view.buried for view in views if view.seat == seat)
        taken = [*((t.winner, t.cards) for t in last.tricks), (winner, final + buried)]
        theirs = sum(last.ranking.points(cards) for by, cards in taken if last.sides[by] == 1)
        ours = -180 if theirs else 180
        edges.append(ours - (ours + 3 * theirs) / 4)
    assert figures.edge.value == pytest.approx(fmean(edges))
    assert (figures.bots["A"].bids, figures.bots["A"].moons_shot) == (5, 5)
    assert figures.bots["B"].bids == 0


def test_a_single_hand_is_played_for_points_and_the_bots_are_told_so():
    a = Says("moon")
    figures = play("alabama", a, Says(), 4)
    standing = figures.bots["A"]
    assert standing.moons_shot == standing.bids == standing.made + standing.sets == 8
    assert standing.moons_made == standing.made
    assert {view.rules.moon_made for view in a.views} == {"points"}


def test_a_bot_against_itself_is_level():
    assert play("five-player", "easy", "easy", 3).edge == (0, 0, 0)


def test_the_seed_decides_the_deals():
    one, again, other = (play("alabama", "easy", "random", 5, seed=s).edge for s in (1, 1, 2))
    assert one == again != other


def test_whole_games_are_played_to_a_winner():
    figures = play("alabama", "medium", "random", 3, games=True)
    assert (figures.games, figures.wins.value, figures.unfinished) == (6, 1, 0)
    assert figures.hands > figures.games


def test_a_game_that_will_not_end_is_stopped_and_won_by_nobody():
    figures = play("alabama", Says(), Says(), 2, games=True, most_hands=3)
    assert (figures.hands, figures.unfinished, figures.wins.value) == (12, 4, 0)


def test_a_partner_has_figures_of_its_own():
    figures = play("alabama", Says(), Says(), 2, partner=Entrant(Says("bid 100")))
    assert {role: each.bids for role, each in figures.bots.items()} == {
        "A": 0,
        "B": 0,
        "partner": 8,
    }


def test_each_level_is_made_with_its_own_budget(monkeypatch):
    made = set()
    monkeypatch.setattr("rookhouse.arena.entrants.bot", lambda *a: made.add(a) or bot(a[0]))
    match = Match(preset("alabama"), Entrant("medium", 7), Entrant("easy", 9))
    made.clear()
    run_match(match, 1, jobs=1)
    assert made == {("medium", 7), ("easy", 9)}


def test_any_rules_can_be_played_for_points():
    rng = Random(0)
    for _ in range(40):
        match = Match(random_rules(rng), Entrant("easy"), Entrant("easy"))
        assert run_match(match, 1, jobs=1).hands == len(match.seatings)


def test_rules_in_which_only_a_moon_can_win_need_whole_games():
    rules = preset("alabama").change(
        lowest_bid=180, moon_call="highest-bid", moon_points=0, failed_moon_defenders_score=False
    )
    with pytest.raises(RookError, match="play whole games"):
        run_match(Match(rules, Entrant("easy"), Entrant("easy")), 1, jobs=1)


def test_a_partner_needs_fixed_teams():
    with pytest.raises(RookError, match="no fixed teams"):
        play("five-player", "easy", "easy", 1, partner=Entrant("easy"))


def test_intervals_agree_with_the_textbook():
    assert mean([2, 4, 4, 4, 5, 5, 7, 9], 99) == pytest.approx((5, 3.2125, 6.7875), abs=0.001)
    assert mean([1, 2, 3, 4, 5, 6], 99) == pytest.approx((3.5, 1.5367, 5.4633), abs=0.001)
    assert share([1] * 8 + [0] * 2, [1] * 10) == pytest.approx((0.8, 0.4902, 0.9433), abs=1e-4)


def test_seatings_that_share_their_luck_count_as_one_deal():
    assert share([4] * 8 + [0] * 2, [4] * 10) == pytest.approx(share([1] * 8 + [0] * 2, [1] * 10))


def test_the_example_in_the_docstring_runs():
    run = doctest.testmod(running)
    assert run.attempted
    assert not run.failed
