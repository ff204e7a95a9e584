"""The decision signature: a hash of what the bots and the adviser answer in fixed positions.

A change that should not alter a decision must leave it alone. One that should must update it, and
its commit says why. Only choices are hashed, never a figure, so that the last bit of a processor's
arithmetic cannot show.
"""

import hashlib
from random import Random

import pytest

from rookhouse import Game, bot, load_rules, shuffle
from rookhouse.coach.advice import advise
from rookhouse.coach.question import Question, situation

SIGNATURE = {
    "alabama": "576cdeb9d9051b9c",
    "five-player": "8476676aa2e3495c",
    "kentucky-discard": "00abd6f0eb4f9800",
    "call-partner": "15259e2ae10600f4",
    "three-hand": "c09bfcefab2a0b0f",
}
BUDGET = 4_000


def games(rules):
    """Hands at level scores, far behind and nearly out."""
    rng = Random(1)
    for ours, theirs in ((0, 0), (-0.2, 0.7), (0.85, 0.4)):
        shares = [ours if 0 in rules.team(seat) else theirs for seat in range(rules.players)]
        game = Game(rules, scores=[5 * round(share * rules.target / 5) for share in shares])
        game.deal(shuffle(rules, rng))
        yield game


def answers(rules):
    easy, medium, expert = bot("easy"), bot("medium"), bot("expert", BUDGET)
    for game in games(rules):
        scores = " ".join(str(game.scores[seats[0]]) for seats in rules.score_columns)
        question = Question(" ".join(game.view(0).cards), scores=scores)
        advice = advise(situation(rules, question), budget=5 * BUDGET)
        yield f"{advice.bid} {advice.trump} {' '.join(advice.calls)} {advice.shoot}"
        while game.turn is not None:
            view, seed = game.view(game.turn), len(game.hand.actions)
            yield medium.choose(view, Random(seed))
            yield expert.choose(view, Random(seed))
            # The easy bot leads the way, so a change to the others leaves the positions alone.
            game.act(easy.choose(view, Random(seed)))


@pytest.mark.parametrize("preset", SIGNATURE)
def test_the_decision_signature(preset):
    text = "\n".join(answers(load_rules(preset)))
    assert text.count("play ") > 100
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == SIGNATURE[preset]
