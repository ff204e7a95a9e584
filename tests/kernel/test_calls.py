"""The kernel's auction against the engine's."""

from random import Random

import numpy as np

from rookhouse import Action
from rookhouse.bots.expert.reading import auction_steps, number_of
from rookhouse.engine.auction import is_moon
from rookhouse.kernel.playout.auction import HOLD, PASS, creeping_call
from rookhouse.kernel.playout.calls import OUTLINE, consider_calls
from rookhouse.kernel.playout.house import house_for
from rookhouse.kernel.playout.network import VALUES, blank_network, new_desk
from tests.strategies import positions, random_rules


def timid_call(game, rng):
    view = game.view(game.turn)
    plain = [call for call in view.legal if not is_moon(view.rules, call)] or view.legal
    words = [call for call in plain if call.verb != "bid"]
    return rng.choice(rng.choice([words or plain, plain[:2], plain[:2], plain]))


def test_it_has_the_engines_turns_and_only_legal_calls_under_any_rules():
    network, desk, hand, offered = blank_network(), new_desk(0), np.zeros(1, OUTLINE)[0], set()
    for seed in range(400):
        rng = Random(seed)
        rules = random_rules(rng)
        for game in positions(rules, rng, choose=timid_call):
            auction = game.hand.auction
            if auction.moon or (game.hand.phase != "auction" and not auction.calls):
                break
            ours = auction_steps(rules, auction.dealer, auction.calls)[-1]
            theirs = [-1 if seat is None else seat for seat in (auction.turn, auction.bidder)]
            assert [ours.turn, ours.bidder, ours.bid] == [*theirs, auction.bid], seed
            if auction.turn is None:
                break
            hand.strength = rng.uniform(-1, 2)
            consider_calls(house_for(rules), network, desk, ours, hand, 0.0)
            calls = set(desk.moves[: desk.choices].tolist())
            assert calls, seed
            creeping = creeping_call(house_for(rules), ours, rng.uniform(0, 2 * rules.bids[-1]))
            legal = {number_of(call) for call in game.legal if call != "moon"}
            assert {*calls, creeping} <= legal, seed
            for word, number in (("pass", PASS), ("hold", HOLD)):
                assert (number in calls) == (Action(word) in game.legal), seed
            facts = [*desk.position, *desk.facts.ravel()]
            assert 0 <= min(facts) <= max(facts) < VALUES, seed
            offered |= calls
    assert {PASS, HOLD} < offered
