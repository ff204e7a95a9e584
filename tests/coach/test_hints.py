"""Hints, their reasons, and the tracker."""

import re
from collections import Counter
from itertools import islice
from random import Random

import pytest

from rookhouse import RookError, load_rules, preset_names
from rookhouse.coach import hint, quick_hint, tracker
from rookhouse.coach.reasons import reason
from rookhouse.engine.takings import true_sides
from rookhouse.rules import TRUMP
from tests.coach.positions import BUDGET, NAMES, dealt, turns
from tests.strategies import positions, random_rules, redeal_hidden


def rule_sets(count):
    rng = Random(6)
    return [*map(load_rules, preset_names()), *(random_rules(rng) for _ in range(count))]


def endings(hand):
    """Every way that the present trick can finish, with the cards as they really lie."""
    if not hand.trick or not hand.trick.cards:
        return [hand.tricks[-1]]
    return [trick for action in hand.legal() for trick in endings(hand.after(action))]


def test_every_claim_about_a_card_is_true():
    claims = Counter()
    for number, rules in enumerate(rule_sets(10)):
        game = dealt(rules, number)
        for view in turns(game):
            if view.phase != "play" or len(view.cards) > 6:
                continue
            hand, ranking, played = game.hand, view.ranking, view.trick.cards
            ours = next(side for side in true_sides(hand, hand.auction.bidder) if view.seat in side)
            theirs = [c for seat, held in enumerate(hand.held) if seat != view.seat for c in held]
            for action in view.legal:
                card, after = action.card, hand.after(action)
                said = reason(view, (action,), NAMES).lower()
                higher = [
                    c
                    for c in theirs
                    if ranking.suit[c] == ranking.suit[card] and ranking.winning((card, c))
                ]

                def says(words, said=said):
                    claims[words] += (found := re.search(words, said) is not None)
                    return found

                if says("your side takes the trick"):
                    assert {trick.winner for trick in endings(after)} <= set(ours), said
                if says("it takes the trick"):
                    assert {trick.winner for trick in endings(after)} == {view.seat}, said
                if says("your partner has this trick"):
                    assert {trick.winner for trick in endings(after)} <= set(ours), said
                if says("your partner is winning"):
                    assert (view.trick.leader + ranking.winning(played)) % rules.players in ours
                if says("you cannot beat"):
                    assert all(ranking.winning((*played, a.card)) < len(played) for a in view.legal)
                if says("counts nothing|risk no counter"):
                    assert ranking.worth[card] == 0
                if says("give them"):
                    assert ranking.worth[card] > 0
                if says("nothing out in"):
                    assert not higher, said
                if says("so trump in"):
                    assert ranking.suit[card] == TRUMP
                    led = ranking.suit_to_follow(played)
                    assert all(ranking.suit[own] != led for own in view.cards)
                if says(r"\(\w+ has no"):
                    name, suit = re.search(r"\((\w+) has no (\w+)", said).groups()
                    held = hand.held[NAMES.index(name.title())]
                    assert all(ranking.suit[other] != suit for other in held)
    assert min(claims.values()) >= 5, claims


@pytest.mark.parametrize("name", ["alabama", "five-player"])
def test_a_hint_ignores_the_cards_that_its_seat_cannot_see(name):
    game, rng, phases = dealt(name, 3), Random(1), set()
    for step, view in enumerate(turns(game)):
        if view.phase not in phases or step % 9 == 0:
            phases.add(view.phase)
            other = redeal_hidden(game, view.seat, rng)
            assert hint(other.view(view.seat), budget=2000) == hint(view, budget=2000)
            assert tracker(other.view(view.seat)) == tracker(view)
    assert phases >= {"auction", "bury", "trump", "play"}


def test_hints_are_legal_under_any_rules():
    rng = Random(2)
    for rules in rule_sets(12)[-14:]:
        seen = set()
        for game in positions(rules, rng):
            if game.turn is None or (view := game.view(game.turn)).phase in seen:
                continue
            seen.add(view.phase)
            searched = hint(view, budget=500)
            for found in (quick_hint(view), searched, *searched.others):
                trial = game.copy()
                for action in found.actions:
                    trial.act(action)
                assert trial.hand.phase != "bury" or view.phase != "bury"
            assert searched.reason[0].isupper()


def test_it_gives_the_partner_a_counter_and_prices_the_rest():
    def sure_gift(view):
        worths = sorted(view.ranking.worth[action.card] for action in view.legal)
        last = len(view.trick.cards) == 3 and view.ranking.winning(view.trick.cards) == 1
        return last and worths == [0, 10] and view.ranking.suit[view.legal[0].card] != TRUMP

    views = (v for seed in range(99) for v in turns(dealt("alabama", seed)) if v.phase == "play")
    gifts = (v for v in views if sure_gift(v) and any(a.card.rank == "10" for a in v.legal))
    costs = []
    for view in islice(gifts, 3):
        found = hint(view, budget=4 * BUDGET)
        assert found.reason.split(". ")[0] == "Your partner has this trick: give them the 10"
        [other] = found.others
        assert other.words.startswith("Play the ")
        costs.append(other.cost)
    # Keeping a 10 that will come home anyway costs nothing.
    assert max(costs) > 2


def test_there_is_no_hint_out_of_turn():
    with pytest.raises(RookError, match="not your turn"):
        hint(dealt("alabama").view(2))


def test_the_tracker_holds_just_what_is_unseen():
    rng, voids = Random(3), 0
    for rules in rule_sets(8):
        for game in positions(rules, rng):
            if game.turn is None:
                continue
            hand, seat = game.hand, rng.randrange(rules.players)
            view = game.view(seat)
            found = tracker(view)
            aside = {*hand.buried, *(() if hand.nest_taken else hand.deal.nest)}
            aside -= {*view.buried, *(() if hand.nest_taken else view.nest)}
            held = {
                card for other, cards in enumerate(hand.held) if other != seat for card in cards
            }
            assert {card for run in found.out.values() for card in run} == held | aside
            assert (found.points, found.aside) == (view.ranking.points(held | aside), len(aside))
            for suit, seats in found.voids.items():
                voids += len(seats)
                assert all(view.ranking.suit[c] != suit for s in seats for c in hand.held[s])
    assert voids > 100
