"""The sampler against every deal that the engine allows, in small games."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations
from random import Random

import numpy as np
import pytest

from rookhouse import Deal, Game, IllegalActionError, load_rules
from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.deals import Deals
from rookhouse.bots.expert.model import Model, model_for, untrained
from rookhouse.kernel.belief.evidence import evidence_of
from rookhouse.kernel.game.card_tables import cards_of, mask_of, table_for
from rookhouse.kernel.network.kinds import BID_INFERENCE, PLAY_INFERENCE
from rookhouse.kernel.network.layout import ROWS_OF, output_row
from rookhouse.rules import TRUMP
from rookhouse.training.optimiser import Learner
from tests.bots.positions import position
from tests.strategies import positions, random_rules


def small_ending(seed, **fixed):
    rng = Random(seed)
    while True:
        players, nest = rng.choice([(3, 0), (3, 1), (3, 2), (4, 1)])
        rules = random_rules(rng, players=players, hand_size=3, nest_size=nest, **fixed)
        games = [game.copy() for game in positions(rules, rng) if len(game.hand.tricks) == 1]
        if games:
            return rng.choice(games[players - 3 :])


def splits(cards, sizes):
    if not sizes:
        yield ()
        return
    for pile in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in pile], sizes[1:]):
            yield (pile, *rest)


def every_past(game):
    """Each deal and burial that gives the seat to move its view, with the chance of those moves.

    Others are taken to choose evenly, except that trumps are buried only for want of side cards.
    """
    rules, hand, view = game.rules, game.hand, game.view(game.turn)
    bidder, seat = view.auction.bidder, view.seat
    played = [set(hand.held[s]) ^ set(hand.deal.hands[s]) for s in range(rules.players)]
    played[bidder] = {*hand.deal.hands[bidder], *hand.deal.nest} - {*hand.held[bidder], *hand.aside}
    known = view.nest if rules.nest_is_untouched else view.buried
    unseen = [c for s, held in enumerate(hand.held) if s != seat for c in held]
    unseen += [card for card in hand.aside if card not in known]
    sizes = [len(held) * (s != seat) for s, held in enumerate(hand.held)]
    for *held, buried in splits(unseen, [*sizes, rules.nest_size - len(known)]):
        held[seat], buried = view.cards, buried + known
        hands = [(*cards, *gone) for cards, gone in zip(held, played, strict=True)]
        if rules.nest_is_untouched:
            if (chance := replayed(game, Deal(tuple(hands), buried), ())) is not None:
                yield tuple(map(frozenset, held)), chance
            continue
        taken = hands[bidder] + buried
        free = [card for card in taken if card not in view.nest]
        for extra in combinations(free, rules.nest_size - len(view.nest)):
            nest = extra + view.nest
            hands[bidder] = tuple(card for card in taken if card not in nest)
            for order in permutations(buried):
                chance = replayed(game, Deal(tuple(hands), nest), iter(order))
                if chance is not None:
                    yield tuple(map(frozenset, held)), chance


def replayed(game, deal, burial):
    other, chance = Game(game.rules, dealer=game.first_dealer), 1.0
    try:
        other.deal(deal)
        for action in game.hand.actions:
            choices = other.legal
            if action.verb == "discard":
                action, suit = f"discard {next(burial)}", game.hand.ranking.suit
                side = [choice for choice in choices if suit[choice.card] != TRUMP]
                choices = side if len(side) > other.hand.steps_left.count("bury") else choices
            if other.turn != game.turn and other.hand.phase in ("bury", "play"):
                chance *= (action in choices) / len(choices)
            other.act(action)
    except IllegalActionError:
        return None
    return chance if other.view(game.turn) == game.view(game.turn) else None


def sampled(game, count, model=None, quick=False):
    """The share of the weight that each layout of the hands gets, with the network switched off."""
    rules, view = game.rules, game.view(game.turn)
    evidence = evidence_of(view)
    evidence.seen.epsilon, evidence.seen.trusts_inference = 1, quick
    deals, table = Deals(rules, evidence, 1, count, 10**9, model), table_for(rules, view.trump)
    shares = Counter()
    held = deals.samples["world"]["held"][:, : rules.players].tolist()
    for masks, weight in zip(held, deals.weights, strict=True):
        shares[tuple(masks)] += weight / len(deals)
    return {
        tuple(frozenset(cards_of(rules, table, mask)) for mask in masks): share
        for masks, share in shares.items()
    }


@cache
def deaf_to_calls(tilted):
    """A model that reads nothing in the calls. If `tilted`, it reads nonsense into each card."""
    learner = Learner()
    rows = learner.network.rows
    rows[:], rows[ROWS_OF[BID_INFERENCE]] = untrained().network.rows, 0
    if tilted:
        learner.initialise(PLAY_INFERENCE, np.random.default_rng(0))
        rows[output_row(PLAY_INFERENCE)] *= 4
    return Model(learner.network)


@pytest.mark.parametrize("tilted", [False, True])
@pytest.mark.parametrize("seed", range(24))
def test_each_layout_is_as_likely_as_by_full_enumeration(seed, tilted):
    unseen = {"show_buried_trumps": False, "announce_buried": []}
    game = small_ending(seed, sides="alone", bury_counters="freely", bury_trumps="freely", **unseen)
    exact = Counter()
    for layout, chance in every_past(game):
        exact[layout] += chance
    shares, total = sampled(game, 20_000, deaf_to_calls(tilted)), exact.total()
    if not total:
        # Only a buried trump explains what was seen.
        assert shares.keys() <= exact.keys()
        return
    for layout in {*exact, *shares}:
        chance = exact[layout] / total
        assert shares.get(layout, 0) == pytest.approx(
            chance, abs=7 * (chance / 20_000) ** 0.5 + 2e-3
        )


@pytest.mark.parametrize("seed", range(100, 140))
def test_under_any_rules_it_deals_what_is_possible_and_nothing_else(seed):
    game = small_ending(seed)
    pasts = list(every_past(game))
    for quick in (False, True):
        possible, dealt = {layout for layout, chance in pasts if chance}, set()
        for count in (10_000, 20_000):  # A rare layout may need the second.
            if not possible <= dealt or not dealt:
                shares = sampled(game, count, quick=quick)
                dealt |= {layout for layout, share in shares.items() if share > 1e-9}
        assert possible <= dealt <= dict(pasts).keys()


@pytest.fixture(params=["trained", "untrained"])
def model(request):
    return model_for(load_rules("alabama")) if request.param == "trained" else untrained()


def chance_held(game, seat, cards, model):
    view = game.view(game.turn)
    deals = Deals(game.rules, evidence_and_stakes(view, model)[0], 0, 3000, 10**9, model)
    mask = mask_of(game.rules, table_for(game.rules, view.trump or "red"), cards)
    held = np.bitwise_count(deals.samples["world"]["held"][:, seat] & mask)
    return np.average(held, weights=deals.weights) / len(cards)


def test_a_high_bid_points_to_the_rook_and_a_pass_away_from_it(model):
    game = position("alabama", "R6 R7 G6 G7 G8 Y6 Y7 B6 B7 B8", "bid 150, pass, pass", Random(0))
    assert chance_held(game, 1, ["ROOK"], model) > 2 * chance_held(game, 2, ["ROOK"], model)


def test_the_trump_named_points_to_length_and_the_burial_is_chosen(model):
    hands = "G6 | G7 | R6 G8 G9 G10 Y9 Y10 B9 B10 B11 B12 | | Y6 Y7 Y8 B7 B8"
    actions = "bid 100, pass, pass, pass, discard Y6 Y7 Y8 B7 B8, trump red, G7"
    game = position("alabama", hands, actions, Random(0))
    reds = [card for card in load_rules("alabama").cards if card.suit == "red" and card != "R6"]
    shares = [chance_held(game, seat, reds, model) for seat in (0, 1, 3)]
    assert shares[1] > 1.4 * max(shares[0], shares[2])
    assert sum(shares) > 0.99
