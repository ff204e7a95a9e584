"""How the bid stands for each seat, and a finished hand as sums."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from rookhouse import load_rules, preset_names
from rookhouse.engine import explain_result
from rookhouse.engine.contract import allies_of, contract_of
from rookhouse.engine.sums import items_of, sums_of
from rookhouse.engine.takings import true_sides
from rookhouse.rules import rules_from_table
from tests.strategies import positions, random_action, random_game, random_rules, redeal_hidden


def played(rules, rng, choose=random_action):
    """One hand, as a game after each action."""
    scores = [rng.choice([0, 0, -40])] * rules.players
    return [game.copy() for game in positions(rules, rng, choose=choose, scores=scores)]


@pytest.fixture(scope="module")
def hands():
    rng = Random(16)
    rule_sets = [*map(load_rules, preset_names()), *(random_rules(rng) for _ in range(120))]
    # Short hands, in which moons and suns are made and sides tie for most tricks.
    rule_sets += [random_rules(rng, hand_size=2, sun=True, players=n) for n in (2, 3, 4) * 50]
    return [played(rules, rng) for rules in rule_sets for _ in range(2)]


def lowest_bid(game, rng):
    if game.hand.phase == "auction":
        return "pass" if game.hand.auction.bid else game.legal[0]
    return rng.choice(game.legal)


def test_what_a_seat_is_told_only_grows_and_the_result_bears_it_out(hands):
    met = Counter()
    for games in hands:
        rules, result = games[-1].rules, games[-1].results[-1]
        for seat in (None, *range(0, rules.players, 2)):
            told = [contract_of(game.view(seat)) for game in games]
            for game, contract in zip(games, told, strict=True):
                assert (contract is None) == (result is None or game.hand.phase == "auction")
            if not (told := [contract for contract in told if contract]):
                continue
            last = told[-1]
            ours, *theirs = (getattr(side, last.unit) for side in result.sides)
            assert (last.has, last.unplaced) == (ours, 0)
            assert last.outcome == ("made" if result.made else "set")
            assert last.needs == (last.total if result.shot else result.bid)
            assert last.against == sum(theirs) or (rules.dummy_seat and last.against > sum(theirs))
            for before, now in pairwise(told):
                assert before.outcome in (None, now.outcome)
                assert before.has <= now.has
                assert before.against <= now.against
                assert now.has + now.against + now.unplaced <= now.total
                met["unplaced"] += now.unplaced > 0
                met["early", before.outcome] += 1
            met[result.shot and games[-1].hand.auction.shot, last.unit, last.outcome] += 1
            met["conceded"] += result.conceded
    kinds = [(False, "points"), ("moon", "points"), ("moon", "tricks"), ("sun", "tricks")]
    wanted = [(*kind, outcome) for kind in kinds for outcome in ("made", "set")]
    wanted += ["unplaced", "conceded", ("early", "made"), ("early", "set")]
    assert [case for case in wanted if not met[case]] == []


def test_an_outcome_holds_wherever_the_unseen_cards_lie_and_however_they_are_played(hands):
    rng, certain = Random(2), 0
    for games in hands[:280:2]:
        seat = rng.choice([None, *range(games[0].rules.players)])
        sure = (g for g in games if (told := contract_of(g.view(seat))) and told.outcome)
        game = next(sure, games[-1])
        told, other = contract_of(game.view(seat)), redeal_hidden(game, seat, rng, swaps=6)
        assert contract_of(other.view(seat)) == told
        assert allies_of(other.view(seat)) == allies_of(game.view(seat))
        if told and other.turn is not None:
            certain += other.hand.deal != game.hand.deal
            while other.turn is not None:
                other.act(random_action(other, rng))
            assert other.results[-1].made == (told.outcome == "made")
    assert certain > 20


def test_allies_are_never_wrong_and_a_watcher_has_none(hands):
    for games in hands:
        rules, end = games[-1].rules, games[-1].hand
        for game in games[::-5] if end.tricks else ():
            assert allies_of(game.view(None)) == [None] * rules.seats
            for side in true_sides(end, end.auction.bidder):
                allies = allies_of(game.view(side[0]))
                truth = [other in side for other in range(rules.seats)]
                assert allies[side[0]] is True
                assert all(told in (None, true) for told, true in zip(allies, truth, strict=True))
                assert allies == truth or game is not games[-1]


def test_only_a_secret_partner_counts_their_tricks_toward_the_bid():
    rules, rng, seen = load_rules("five-player"), Random(3), 0
    for games in (played(rules, rng, lowest_bid) for _ in range(5)):
        bidder = games[-1].hand.auction.bidder
        for game in games:
            hand = game.hand
            holder = [s for s, held in enumerate(hand.held) if set(hand.called) & set(held)]
            if hand.tricks and holder and holder != [bidder]:
                points = Counter()
                for trick in hand.tricks:
                    points[trick.winner] += hand.ranking.points(trick.cards) + rules.trick_bonus
                theirs, watchers = (contract_of(game.view(seat)) for seat in (*holder, None))
                assert theirs.has - watchers.has == points[holder[0]]
                assert (theirs.unplaced, watchers.against) == (0, 0)
                assert watchers.unplaced == points.total() - points[bidder]
                seen += points[holder[0]] > 0
    assert seen


def test_buried_counters_and_most_tricks_count_as_soon_as_they_are_sure():
    table = {"extends": "alabama", "buried_go_to": "bidders", "most_tricks_bonus": 20}
    rules, rng, met = rules_from_table(table | {"bury_counters": "freely"}), Random(4), set()
    for game in (game for _ in range(20) for game in played(rules, rng, lowest_bid)):
        if (hand := game.hand).phase == "play":
            bidder, worth = hand.auction.bidder, hand.ranking.points
            ours = [trick for trick in hand.tricks if trick.winner in rules.team(bidder)]
            if 2 * len(ours) != rules.hand_size:
                most = 2 * len(ours) > rules.hand_size
                public = sum(worth(t.cards) + rules.trick_bonus for t in ours) + 20 * most
                assert contract_of(game.view(None)).has == public
                assert contract_of(game.view(bidder)).has == public + worth(hand.buried)
                met.add((most, worth(hand.buried) > 0))
    assert (True, True) in met


def test_sums_and_items_add_up(hands):
    for *_, game in hands:
        rules, result = game.rules, game.results[-1]
        sums, items = sums_of(game.hand, result), items_of(rules, result)
        changes = [sum(i.points for i in items if s in i.seats) for s in range(rules.players)]
        assert changes == [*(result.changes if result else [0] * rules.players)]
        if not game.hand.tricks:
            assert sums == []
            continue
        assert [(s.seats, s.total) for s in sums] == [(s.seats, s.points) for s in result.sides]
        assert [each.bidding for each in sums] == [True] + [False] * (len(sums) - 1)
        assert all(sum(part.points for part in each.parts) == each.total for each in sums)
        got_buried = [each.seats for each in sums for part in each.parts if part.kind == "buried"]
        if rules.nest_size and rules.buried_go_to == "last-trick":
            assert got_buried == [s.seats for s in sums if game.hand.tricks[-1].winner in s.seats]
        elif not rules.points_go_missing:
            assert len(got_buried) == bool(rules.nest_size)
        if result.sun:
            words = explain_result(rules, result, "ABCDEF") + [item.label for item in items]
            assert "moon" not in " ".join(words)


def test_a_sum_in_words():
    rules = rules_from_table({"extends": "alabama", "trick_bonus": 2})
    game = random_game(rules, Random(1), choose=lowest_bid)
    result = game.results[-1]
    assert [(part.label, part.points) for part in sums_of(game.hand, result)[0].parts] == [
        ("Counters in 6 tricks", 95),
        ("Buried cards, with the last trick", 5),
        ("6 tricks at 2 each", 12),
    ]
    assert items_of(rules, result) == [((0, 2), "Made the bid", 112), ((1, 3), "Points taken", 88)]
    said = explain_result(rules, result, "ABCD")[0]
    assert "112 (95 in counters, 5 buried and 12 for 6 tricks)" in said
