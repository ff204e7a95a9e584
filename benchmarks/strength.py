"""This expert against that of another install, such as a release, in points a hand.

python -m benchmarks.strength OTHER_PYTHON [RULES ...] [--minutes 3] [--budget N] [--theirs N]
python -m benchmarks.strength OTHER_PYTHON [RULES ...] --partner

Each deal is played from every seating, as in the arena. A rule set with n seatings gets 2/n of the
minutes, as its deals vary less. With --partner, each expert in turn takes the same seat among
`medium` bots. The times shown are CPU time, and leave out the first deal.
"""

import argparse
import json
import subprocess
import time
from collections import Counter
from contextlib import closing
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from random import Random
from select import select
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


class Other:
    """The other expert's process. Under some rules the first release can think for ever."""

    def __init__(self, python, budget):
        self.command = [python, "-I", Path(__file__).with_name("other_expert.py")]
        self.budget, self.process = budget, None

    def choose(self, game, seed):
        patience = 15 if self.process else 600
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = self.process or subprocess.Popen(self.command, text=True, **pipes)
        hand, table = game.hand, table_of(game.rules)
        question = [table, hand.auction.dealer, hand.deal, hand.actions, self.budget, seed]
        print(json.dumps(question), file=self.process.stdin, flush=True)
        if not select([self.process.stdout], [], [], patience)[0]:
            self.close()
            raise TimeoutError
        return json.loads(self.process.stdout.readline())

    def close(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None


@cache
def table_of(rules):
    return json.dumps(rules_to_table(rules))


class Duplicate:
    """One deal. A bot that meets the same position in another seating is not asked again."""

    def __init__(self, rules, bots, seed, number):
        self.rules, self.bots, self.name = rules, bots, f"{rules.name} {seed} {number}"
        self.dealer, self.answers = number % rules.players, {}
        self.seconds, self.seats, self.bids, self.made = (Counter() for _ in range(4))

    def among_mediums(self, seat):
        """How much better A does than B in a seat."""
        seats = range(self.rules.players)
        a, b = (self.edge([who if s == seat else "medium" for s in seats], seat) for who in "AB")
        return a - b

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
        if result := game.results[0]:
            self.bids[seating[result.bidder]] += 1
            self.made[seating[result.bidder]] += result.made
        rivals = [score for s, score in enumerate(game.scores) if s not in self.rules.team(seat)]
        return game.scores[seat] - fmean(rivals)


def compare(match, bots, minutes, partner):
    """Print the figures, and return the mean edge and its standard error."""
    rules, edges = match.rules_played, []
    seconds, seats, bids, made = (Counter() for _ in range(4))
    stop = time.monotonic() + 60 * minutes * (1 if partner else 2 / len(match.seatings))
    for number in takewhile(lambda _: len(edges) < 2 or time.monotonic() < stop, count()):
        deal = Duplicate(rules, bots, match.seed, number)
        try:
            if partner:
                edges.append(deal.among_mediums(number // rules.players % rules.players))
            else:
                edges.append(fmean(deal.edge(each, each.index("A")) for each in match.seatings))
        except TimeoutError:
            print(f"Deal {number} is left out: the other expert gave no answer")
            continue
        bids, made = bids + deal.bids, made + deal.made
        if number:
            seconds, seats = seconds + deal.seconds, seats + deal.seats
    deals = len(edges)
    mean, error = fmean(edges), np.std(edges, ddof=1) / deals**0.5
    ours, theirs = (1000 * seconds[who] / seats[who] for who in "AB")
    times = f"{ours:.1f} ms a seat and hand, against {theirs:.1f}"
    times += f"; made {made['A']} of {bids['A']} bids, against {made['B']} of {bids['B']}"
    print(f"{rules.name:26} {interval(mean, error)} in {deals} deals; {times}", flush=True)
    return mean, error


def interval(mean, error):
    return f"{mean:+.1f} ({mean - 1.96 * error:+.1f} to {mean + 1.96 * error:+.1f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("python", help="the Python of the other install")
    parser.add_argument("rules", nargs="*", default=["held-out"], help="presets or rule files")
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--budget", type=int, default=20_000)
    parser.add_argument("--theirs", type=int, default=20_000, help="the other expert's budget")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--partner", action="store_true")
    options = parser.parse_args()
    warming.warm_up()
    figures = []
    with closing(Other(options.python, options.theirs)) as other:
        bots = {"A": here("expert", options.budget), "B": other.choose, "medium": here("medium")}
        for rules in rules_named(options.rules):
            match = Match(rules, Entrant("expert"), Entrant("expert"), seed=options.seed)
            figures.append(compare(match, bots, options.minutes, options.partner))
    means, errors = np.array(figures).T
    print(f"{'Pooled':26} {interval(means.mean(), np.linalg.norm(errors) / len(errors))}")


if __name__ == "__main__":
    main()
