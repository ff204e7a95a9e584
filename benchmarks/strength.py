"""This expert against that of another install, such as a release, in points a hand.

python -m benchmarks.strength OTHER_PYTHON [RULES ...] [--deals 400] [--budget N] [--theirs N]
python -m benchmarks.strength OTHER_PYTHON [RULES ...] --partner

Each deal is played from every seating, as in the arena. With --partner, each expert in turn takes
the same seat among `medium` bots. Times are CPU time, and leave out the first deal.
"""

import argparse
import json
import subprocess
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from benchmarks.match_rules import rules_named
from rookhouse import Game, bot, shuffle
from rookhouse.arena import Entrant, Match
from rookhouse.bots import warming
from rookhouse.rules import rules_to_table


def here(level, budget=None):
    def choose(game, seed):
        view, began = game.view(game.turn), time.thread_time()
        return bot(level, budget).choose(view, Random(seed)), time.thread_time() - began

    return choose


def there(process, rules, budget):
    table = json.dumps(rules_to_table(rules))

    def choose(game, seed):
        hand = game.hand
        question = [table, hand.auction.dealer, hand.deal, hand.actions, budget, seed]
        print(json.dumps(question), file=process.stdin, flush=True)
        return json.loads(process.stdout.readline())

    return choose


class Duplicate:
    """One deal. A bot that meets the same position in another seating is not asked again."""

    def __init__(self, rules, bots, seed, number):
        self.rules, self.bots, self.name = rules, bots, f"{rules.name} {seed} {number}"
        self.dealer, self.answers = number % rules.players, {}
        self.seconds, self.seats = Counter(), Counter()

    def edge(self, seating, seat):
        """A seat's score, less the mean of its rivals'."""
        game, seeds = Game(self.rules, dealer=self.dealer), Random(f"bots {self.name}")
        game.deal(shuffle(self.rules, Random(f"cards {self.name}")))
        self.seats.update(seating)
        while game.turn is not None:
            who, seed = seating[game.turn], seeds.getrandbits(31)
            if len(game.legal) == 1:
                game.act(game.legal[0])
                continue
            if (key := (who, game.hand.actions)) not in self.answers:
                self.answers[key] = self.bots[who](game, seed)
            action, seconds = self.answers[key]
            self.seconds[who] += seconds
            game.act(action)
        rivals = [score for s, score in enumerate(game.scores) if s not in self.rules.team(seat)]
        return game.scores[seat] - fmean(rivals)


def compare(match, bots, deals, partner):
    """Print the figures, and return the mean edge and its standard error."""
    rules, edges, seconds, seats = match.rules_played, [], Counter(), Counter()
    for number in range(deals):
        deal = Duplicate(rules, bots, match.seed, number)
        if partner:
            seat = number // rules.players % rules.players
            tables = [
                [who if s == seat else "medium" for s in range(rules.players)] for who in "AB"
            ]
            edges.append(deal.edge(tables[0], seat) - deal.edge(tables[1], seat))
        else:
            edges.append(fmean(deal.edge(each, each.index("A")) for each in match.seatings))
        if number:
            seconds.update(deal.seconds)
            seats.update(deal.seats)
    mean, error = fmean(edges), np.std(edges, ddof=1) / deals**0.5
    ours, theirs = (1000 * seconds[who] / seats[who] for who in "AB")
    times = f"{ours:.1f} ms a seat and hand, against {theirs:.1f}"
    print(f"{rules.name:26} {interval(mean, error)} in {deals} deals; {times}", flush=True)
    return mean, error


def interval(mean, error):
    return f"{mean:+.1f} ({mean - 1.96 * error:+.1f} to {mean + 1.96 * error:+.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="the Python of the other install")
    parser.add_argument("rules", nargs="*", default=["held-out"], help="presets or rule files")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--budget", type=int, default=20_000)
    parser.add_argument("--theirs", type=int, default=20_000, help="the other expert's budget")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--partner", action="store_true")
    options = parser.parse_args()
    warming.warm_up()
    command = [options.python, "-I", Path(__file__).with_name("other_expert.py")]
    pipes, figures = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}, []
    with subprocess.Popen(command, text=True, **pipes) as process:
        for rules in rules_named(options.rules):
            match = Match(rules, Entrant("expert"), Entrant("expert"), seed=options.seed)
            bots = {"A": here("expert", options.budget), "medium": here("medium")}
            bots["B"] = there(process, match.rules_played, options.theirs)
            figures.append(compare(match, bots, options.deals, options.partner))
    means, errors = np.array(figures).T
    print(f"{'Pooled':26} {interval(means.mean(), np.linalg.norm(errors) / len(errors))}")


if __name__ == "__main__":
    main()
