"""The kernel's auction against the engine's."""

from random import Random

import numpy as np

from rookhouse import Action
from rookhouse.bots.expert.auction_evidence import auction_steps, number_of
from rookhouse.engine.auction import is_moon
from rookhouse.kernel.game.auction import HOLD, PASS, creeping_call
from rookhouse.kernel.game.spec import spec_for
from rookhouse.kernel.network.bidding import HAND_SUMMARY, consider_calls
from rookhouse.kernel.network.forward import blank_network
from rookhouse.kernel.network.scratch import new_scratch
from tests.kernel.features import check_features
from tests.strategies import positions, random_rules


def timid_call(game, rng):
    view = game.view(game.turn)
    plain = [c for c in view.legal if not is_moon(view.rules, c) and c != "redeal"] or view.legal[
        :1
    ]
    words = [call for call in plain if call.verb != "bid"]
    return rng.choice(rng.choice([words or plain, plain[:2], plain[:2], plain]))


def test_it_has_the_engines_turns_and_only_legal_calls_under_any_rules():
    network, scratch, hand, offered = (
        blank_network(),
        new_scratch(0),
        np.zeros(1, HAND_SUMMARY)[0],
        set(),
    )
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
            consider_calls(spec_for(rules), network, scratch, ours, hand)
            calls = set(scratch.moves[: scratch.choices].tolist())
            assert calls, seed
            creeping = creeping_call(spec_for(rules), ours, rng.uniform(0, 2 * rules.bids[-1]))
            legal = {
                number_of(call) for call in game.legal if call not in ("moon", "sun", "redeal")
            }
            assert {*calls, creeping} <= legal, seed
            for word, number in (("pass", PASS), ("hold", HOLD)):
                assert (number in calls) == (Action(word) in game.legal), seed
            check_features(scratch)
            offered |= calls
    assert {PASS, HOLD} < offered
