"""Holds the playouts to the engine, for the property tests and the benchmark."""

from rookhouse.bots.expert.deals import Deals
from rookhouse.bots.expert.model import model_for
from rookhouse.kernel.belief.evidence import all_evidence
from rookhouse.kernel.game.stakes import MADE, WINNING, stakes_for
from rookhouse.kernel.network.playouts import new_plans
from rookhouse.kernel.network.policy import score_moves
from tests.bots.positions import preset
from tests.kernel.features import check_features
from tests.strategies import positions


def true_deal(game):
    """With a network that has weights for every feature, whatever rules it learned them under."""
    view, model = game.view(game.hand.auction.bidder), model_for(preset("five-player"))
    return Deals(game.rules, all_evidence(game.hand, view), 0, 1, 1, model)


def random_hand(rules, rng):
    """Each position of a hand that is played out, from scores that may well end the game."""
    lowest = -300 if rules.losing_score == "none" else rules.losing_score
    sides = rules.score_columns
    score = {side: rng.choice([lowest + 5, -5, 0, rules.target - 5]) for side in sides}
    scores = [score[rules.team(seat)] for seat in range(rules.players)]
    while True:
        games = [game.copy() for game in positions(rules, rng, scores=scores)]
        if games[-1].hand.tricks:
            return games


def scores_in(game):
    """What the playouts make of each card of the seat to move."""
    deals = true_deal(game)
    world, scratch = deals.samples[0].world, deals.scratch
    score_moves(deals.spec, deals.network, world, scratch, 0)
    check_features(scratch)
    places = deals.spec.tables[world.trump].card_at[scratch.moves[: scratch.choices]]
    return {game.rules.cards[place]: scratch.scores[n] for n, place in enumerate(places)}


def check_positions(games):
    """Each has the engine's turn and legal cards."""
    for game in games:
        if game.hand.phase == "play":
            assert set(scores_in(game)) == {action.card for action in game.legal}


def check_ending(games):
    """A hand's points, scores and winners are the engine's."""
    *_, before, after = games
    rules = after.rules
    (result,), deals = after.results, true_deal(before)
    endings = deals.play(new_plans(1, result.bidder))
    points = {seat: side.points for side in result.sides for seat in side.seats}
    assert dict(enumerate(endings[0, 0]["points"][: rules.players])) == points
    for seat in range(rules.players):
        stakes = stakes_for(rules, before.scores, seat)
        stakes.luck = 0  # Or a long lead would round to a sure win, in a game that goes on.
        measures = deals.measure(stakes, endings, result.bid, result.shot + result.sun)[0, 0]
        assert tuple(stakes.after[: rules.players]) == result.scores
        assert measures[MADE] == result.made
        if result.winners:
            assert measures[WINNING] == (seat in result.winners)
        else:
            assert 0 < measures[WINNING] < 1
