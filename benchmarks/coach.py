"""Measures the coach on fresh deals.

python -m benchmarks.coach speed      # advice, a hint and a review, once warm
python -m benchmarks.coach calls      # the called card, against the players' advice
python -m benchmarks.coach blunders   # does a review find a planted blunder, and little else?
    python -m benchmarks.coach table      # do three reviews at once slow another table?
"""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

import numpy as np

from rookhouse import Action, Game, Rules, bot, load_rules, shuffle, to_record
from rookhouse.coach import hint
from rookhouse.coach.advice import advise
from rookhouse.coach.played_hand import PlayedHand, played_hand
from rookhouse.coach.question import Question, Situation, situation
from rookhouse.coach.review import REVIEW_BUDGET, review
from rookhouse.engine.takings import true_sides
from rookhouse.kernel.solver import new_solver, solve
from rookhouse.rules import TRUMP
from tests.server import Server
from tests.tables.family import Family, plain_action

HOLDS_THE_ROOK = "differs: it holds the Rook, in high or low"
GAMES = ("alabama", "five-player")
#: What a blunder must lose with every card seen, and the solver's budget for showing it.
BLUNDER, NODES = 15, 2_000_000


def played_out(game: Game, budget: int | None, rng: Random) -> Game:
    expert = bot("expert", budget)
    while game.turn is not None:
        game.act(expert.choose(game.view(game.turn), rng))
    return game


def expert_hands(rules: Rules, budget: int | None, rng: Random) -> Iterator[PlayedHand]:
    while True:
        game = Game(rules, dealer=rng.randrange(rules.players))
        game.deal(shuffle(rules, rng))
        if played_out(game, budget, rng).results[0]:
            yield played_hand(game, 0, "ABCDEF")


def dealt_hand(rules: Rules, rng: Random) -> Situation:
    return situation(rules, Question(" ".join(shuffle(rules, rng).hands[0])))


def speed(options: argparse.Namespace, rng: Random) -> None:
    def seconds(work: Callable[[object], object], cases: list[object]) -> str:
        times = []
        for each in cases:
            began = time.process_time()
            work(each)
            times.append(time.process_time() - began)
        return f"median {np.median(times):.2f} s, longest {max(times):.2f} s of {len(times)}"

    for name in GAMES:
        rules = load_rules(name)
        stories = list(islice(expert_hands(rules, 10_000, rng), options.hands or 4))
        review(stories[0], budget=100)  # loads the code
        views = [d.view for story in stories[:2] for d in story.decisions if len(d.view.legal) > 1]
        print(f"{name}, CPU time")
        print("  advice:", seconds(advise, [dealt_hand(rules, rng) for _ in range(6)]))
        print("  hint:  ", seconds(hint, views))
        print("  review:", seconds(review, stories), flush=True)


def calls(options: argparse.Namespace, rng: Random) -> None:
    """With a suit, players call the highest trump that they lack; in high or low, the Rook."""
    rules, kinds = load_rules("five-player"), Counter()
    answers = (advise(dealt_hand(rules, rng), seed, options.budget or 60_000) for seed in count())
    biddable = (advice for advice in answers if advice.bid is not None)
    for advice in islice(biddable, options.hands or 200):
        trumps = rules.ranking(advice.trump).suits[TRUMP]
        lacking = [card for card in trumps if card not in advice.view.cards]
        if not lacking:
            kind = HOLDS_THE_ROOK
        elif advice.calls[0] == lacking[0]:
            kind = "agrees"
        else:
            kind = f"differs: it holds the top {trumps.index(lacking[0])} trumps"
        kinds[kind] += 1
        if kind != "agrees":
            print(f"  {' '.join(advice.view.cards)}: {advice.trump}, calls {advice.calls[0]}")
    for kind, hands in kinds.most_common():
        print(f"{share(hands, kinds.total())} {kind}")
    possible = kinds.total() - kinds[HOLDS_THE_ROOK]
    print(f"{share(kinds['agrees'], possible)} agrees, where the players' call is legal")


def blunders_in(story: PlayedHand) -> Iterator[tuple[int, Action]]:
    """Cards that anyone would call blunders, chosen without the coach's search.

    The seat plays last to a trick, knowing whose it is. The card leaves the other side at least
    15 points more in that trick than the expert's did, and loses as much with every card seen.
    """
    solver = new_solver()
    for index, (seat, view, move, before, _) in enumerate(story.decisions):
        if view.phase != "play" or len(view.trick.cards) < view.rules.players - 1:
            continue

        def given(action: Action, view=view, before=before) -> int | None:
            trick = before.after(action).tricks[-1]
            ours = view.is_partner(trick.winner)
            return None if ours is None else 0 if ours else view.ranking.points(trick.cards)

        gifts = {action: given(action) for action in view.legal}
        if None in gifts.values():
            continue
        if suspects := [a for a, gift in gifts.items() if gift - gifts[move[0]] >= BLUNDER]:
            totals = solve(before, nodes=NODES, solver=solver).cards
            sign = 1 if seat in true_sides(before, view.auction.bidder)[0] else -1
            for action in suspects if None not in totals.values() else ():
                if sign * (totals[move[0].card] - totals[action.card]) >= BLUNDER:
                    yield index, action


def blunders(options: argparse.Namespace, rng: Random) -> None:
    hands, budget = options.hands or 50, options.budget or REVIEW_BUDGET
    for name in GAMES:
        rules, first, marked, false_alarms = load_rules(name), 0, 0, []
        for story in expert_hands(rules, options.player_budget, rng):
            if not (found := list(blunders_in(story))):
                continue
            index, blunder = rng.choice(found)
            seat, before = story.decisions[index].seat, story.decisions[index].before
            game = Game(rules, dealer=before.auction.dealer)
            game.deal(before.deal)
            for action in (*before.actions, blunder):
                game.act(action)
            spoiled = played_hand(played_out(game, options.player_budget, rng), 0, story.names)
            # The solver marks only luck, so it is spared.
            marks = review(spoiled, budget=budget, nodes=0).marks
            steps = [mark.step for mark in marks if mark.kind == "mistake"]
            first += steps[:1] == [index + 1]
            marked += index + 1 in steps
            untouched = review(story, budget=budget, seats=[seat], nodes=0).marks
            false_alarms.append(sum(mark.kind == "mistake" for mark in untouched))
            if len(false_alarms) == hands:
                break
        margin = 1.96 * np.std(false_alarms) / hands**0.5
        print(f"{name}\n  ranked first among all seats' decisions: {share(first, hands)}")
        print(f"  marked as a mistake: {share(marked, hands)}")
        print(
            f"  mistakes a hand, untouched: {np.mean(false_alarms):.2f} +/- {margin:.2f}",
            flush=True,
        )


def table(options: argparse.Namespace, rng: Random) -> None:
    """Four people play on, by turns with the coach idle and with three reviews asked for."""
    stories = expert_hands(load_rules("five-player"), 2000, rng)
    waits: dict[bool, list[float]] = {False: [], True: []}
    with tempfile.TemporaryDirectory() as data, Server(data) as server, Family(server) as family:
        for _ in range(options.hands or 3):
            tables = [server.open_table(record=to_record(next(stories).game)) for _ in range(3)]
            paths = [f"tables/{code}/hands/0/review" for code, _ in tables]
            for busy in (False, True):
                for path in paths * busy:
                    server.request("GET", path)
                people = family.gather()
                while (turn := people[0].sync().view["turn"]) is not None:
                    action, began = (
                        plain_action(people[turn].sync().view["legal"]),
                        time.perf_counter(),
                    )
                    people[turn].act(action)
                    waits[busy].append(time.perf_counter() - began)
                    time.sleep(0.03)
            assert not server.request("GET", paths[-1]).json["done"], "the reviews ended too soon"
            while not server.request("GET", paths[-1]).json["done"]:
                pass
    for busy, times in waits.items():
        median, slow = 1000 * np.quantile(times, [0.5, 0.95])
        when = "during three reviews" if busy else "with the coach idle"
        print(f"A move {when}: median {median:.1f} ms, 95% within {slow:.1f} ms, of {len(times)}")


def share(some: int, every: int) -> str:
    margin = 196 * (some * (every - some) / every**3) ** 0.5
    return f"{some} of {every} ({some / every:.0%} +/- {margin:.0f})"


def main() -> None:
    measures = {"speed": speed, "calls": calls, "blunders": blunders, "table": table}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--hands", type=int, help="for each game")
    parser.add_argument("--budget", type=int, help="the coach's, for calls and blunders")
    parser.add_argument("--player-budget", type=int, help="the experts', for blunders")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    measures[options.measure](options, Random(f"{options.measure} {options.seed}"))


if __name__ == "__main__":
    main()
