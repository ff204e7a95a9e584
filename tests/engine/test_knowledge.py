"""What the engine says that a seat knows is true of the real hands, and misses no void."""

from random import Random

import pytest

from rookhouse import load_rules, preset_names
from rookhouse.engine.knowledge import (
    cards_out,
    count_aside,
    failures_to_follow,
    may_be_aside,
    may_hold,
    voids,
)
from tests.strategies import positions, random_rules

ODD_TRUMPS = [
    {"card": "ROOK", "worth": 20, "any_time": True},
    {"card": "R2", "worth": 0, "rank": "bottom"},
    {"card": "G2", "worth": 0, "rank": 10.5},
    {"card": "Y2", "worth": 0, "rank": 12.5},
]


def rule_sets():
    rng = Random(12)
    yield from map(load_rules, preset_names())
    yield from (random_rules(rng) for _ in range(40))
    odd = {"no_trump": ["high", "low"], "rook_led_in_no_trump": "next-card-sets-suit"}
    for _ in range(12):
        yield load_rules("alabama").change(
            standing_trumps=ODD_TRUMPS, nest_size=8, must_open=True, **odd
        )


def shown_by_playing(hand, card):
    """The suits that would have forbidden this card, had the seat held one card of them."""
    ranking, trick = hand.ranking, hand.trick.cards
    return {
        (hand.turn, suit)
        for suit, run in ranking.suits.items()
        for other in run
        if card not in run and card not in ranking.playable([card, other], trick)
    }


@pytest.mark.parametrize(("seed", "rules"), [*enumerate(rule_sets())])
def test_knowledge_is_true_of_the_real_hands(seed, rules):
    rng, before, shown = Random(seed), None, set()
    for game in positions(rules, rng, hands=2):
        hand = game.hand
        if not hand.actions:
            shown = set()
        elif before.phase == "play":
            shown |= shown_by_playing(before, hand.actions[len(before.actions)].card)
        before, seat = hand, rng.choice([None, *range(rules.players)])
        view = game.view(seat)
        others = {other: set(held) for other, held in enumerate(hand.held) if other != seat}
        aside = {*hand.buried, *(() if hand.nest_taken else hand.deal.nest)}
        aside -= {*view.buried, *(() if hand.nest_taken else view.nest)}

        undrawn, sure = hand.ranking.undrawn, voids(view)
        assert shown <= failures_to_follow(view)
        assert sure == shown or undrawn
        assert all(set(hand.ranking.suits[suit]).isdisjoint(hand.held[s]) for s, suit in sure)
        out = [card for run in cards_out(view).values() for card in run]
        assert tuple(out) == hand.ranking.sort(aside.union(*others.values()))
        assert count_aside(view) == len(aside)
        assert aside <= set(may_be_aside(view)) <= set(out)
        possible = may_hold(view)
        assert possible.keys() == others.keys()
        for other, cards in possible.items():
            assert others[other] <= set(cards) <= set(out)
            assert not any((other, hand.ranking.suit[card]) in shown for card in {*cards} - undrawn)


def test_the_rules_keep_some_cards_from_some_places():
    rules = load_rules("five-player").change(
        face_up=2, call_own_card=False, bury_counters="face-up"
    )
    game = next(game for game in positions(rules, Random(3), 9) if game.hand.phase == "play")
    hand, view = game.hand, game.view(None)
    bidder, kept = hand.auction.bidder, set(hand.face_up) - set(hand.shown)
    assert kept
    for seat, cards in may_hold(view).items():
        assert (hand.called[0] in cards) == (seat != bidder)
        assert kept.intersection(cards) == (kept if seat == bidder else set())
    assert hand.called[0] not in may_be_aside(view)
    assert not hand.ranking.points(may_be_aside(view))
