"""Jobs that reach every entry point of the kernel, to be done both here and inside a browser.

This file is run in both, so it may import only what the site has.
"""

import json
import time
from pathlib import Path
from random import Random

from rookhouse import Game, bot, sample_deals, shuffle, solve
from rookhouse.coach.comparison import compare
from rookhouse.coach.hints import hint
from rookhouse.coach.jobs import JOBS
from rookhouse.record import from_record, to_record
from rookhouse.rules import rules_to_table

NODES = 2_000_000
_START = """async (source) => {
  const { startPython } = await import(new URL("python.js", location).href);
  self.parity = await startPython();
  parity.runPython(source);
}"""


def decisions(rules, rng):
    """The phase and record before each choice of a hand at drawn scores, and its last record.

    Each move is the medium bot's, or now and then a card at random.
    """
    ours, theirs = (5 * round(rng.uniform(-0.2, 0.9) * rules.target / 5) for _ in range(2))
    scores = [ours if 0 in rules.team(seat) else theirs for seat in range(rules.players)]
    scores = [max(score, 0) for score in scores] if rules.losing_score != "none" else scores
    game, medium, records = Game(rules, scores=scores), bot("medium"), []
    game.deal(shuffle(rules, rng))
    while game.turn is not None:
        view = game.view(game.turn)
        if len(view.legal) > 1:
            records.append((view.phase, to_record(game)))
        stray = view.phase == "play" and rng.random() < 0.1
        game.act(rng.choice(view.legal) if stray else medium.choose(view, rng))
    return records, to_record(game)


def _action(game, seed, budget):
    return bot("expert", budget).choose(game.view(game.turn), Random(seed))


def _solution(game, seed, budget):
    found = solve(game.hand, ("points", "tricks")[seed % 4 == 3], nodes=NODES)
    return found.total, found.cards, found.nodes


def _hint(game, seed, budget):
    found = hint(game.view(game.turn), seed=seed, budget=budget)
    return found.actions, found.reason


def _comparison(game, seed, budget):
    names = [f"Seat {seat}" for seat in range(game.rules.seats)]
    return compare(game.view(game.turn), names, game.legal[-1:], budget).made


def _deals(game, seed, budget):
    return [hand.deal for hand in sample_deals(game.view(game.turn), 2, seed)]


def _advice(game, seed, budget):
    question = {"cards": " ".join(game.hand.deal.hands[0])}
    job = {"rules": rules_to_table(game.rules), "question": question, "budget": budget}
    return JOBS["advice"](job, None)


def _review(game, seed, budget):
    return JOBS["review"]({"record": to_record(game), "budget": budget}, lambda share: None)


KINDS = {
    function.__name__[1:]: function
    for function in (_action, _solution, _hint, _comparison, _deals, _advice, _review)
}


def do(job):
    """From a kind, a record, a seed and a budget, to an answer and its seconds. Both are JSON."""
    kind, record, seed, budget = json.loads(job)
    game = from_record(record)
    began = time.perf_counter()
    answer = KINDS[kind](game, seed, budget)
    return json.dumps([answer, time.perf_counter() - began])


class InBrowser:
    """A second Python in the tables' worker, started as that worker's own is."""

    def __init__(self, tab):
        (self._worker,) = [each for each in tab.workers if each.url.endswith("/app/worker.js")]
        self._worker.evaluate(_START, Path(__file__).read_text("utf-8"))

    def do(self, job):
        return self._worker.evaluate("job => parity.runPython('do')(job)", job)

    def run(self, code):
        return self._worker.evaluate("code => parity.runPython(code)", code)

    @property
    def memory(self):
        """Its bytes, which never fall."""
        return self._worker.evaluate("parity._module.HEAP8.length")
