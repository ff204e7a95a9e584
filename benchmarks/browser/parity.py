"""The same jobs here and in the browser, in turns: their answers, their times and the memory."""

import json
import time
from random import Random

from benchmarks.browser.measures import opened, ratio, renderer, share, visit_once, weighing
from rookhouse.bots.expert.player import BUDGET
from rookhouse.rules import preset
from tests.app.parity import InBrowser, decisions, do

PRESETS = (
    "alabama",
    "five-player",
    "kentucky-discard",
    "rook13",
    "call-partner",
    "three-hand",
    "six-hand",
    "rook-for-two",
)
_FROM_A_HAND = 25
_COACH_BUDGET = 20_000


def jobs(count, rng):
    """A decision and an ending for each position, and the coach's work on each hand."""
    for number in range(-(-count // _FROM_A_HAND)):
        rules, wanted = preset(PRESETS[number % len(PRESETS)]), min(_FROM_A_HAND, count)
        choices, cards, count = [], [], count - wanted
        while min(len(choices), len(cards)) < wanted:
            hand, finished = decisions(rules, rng)
            choices += [record for _, record in hand]
            cards += [record for phase, record in hand if phase == "play"]
        for kind, records, many, budget in (
            ("action", choices, wanted, BUDGET),
            ("solution", cards, wanted, 0),
            ("hint", choices, 2, _COACH_BUDGET),
            ("comparison", cards, 1, _COACH_BUDGET),
            ("deals", cards, 1, 0),
            ("advice", choices, 1, _COACH_BUDGET),
            ("review", [finished], number < len(PRESETS), _COACH_BUDGET),
        ):
            for record in rng.sample(records, many):
                yield kind, record, rng.getrandbits(32), budget


def _compared(browser, process, options):
    """For each kind of job, rows of answers, seconds and CPU seconds, with the browser's first."""
    found = {}
    sides = [(browser.do, lambda: sum(process.cpu_times()[:2])), (do, time.process_time)]
    # Numba loads its code, or compiles it, on first use.
    for job in jobs(2, Random(-1)):
        for side, _ in sides:
            side(json.dumps(job))
    for number, job in enumerate(jobs(options.positions, Random(options.seed))):
        results = [None, None]
        for index in (number % 2, 1 - number % 2):
            side, cpu = sides[index]
            began = cpu()
            results[index] = (*json.loads(side(json.dumps(job))), cpu() - began)
        found.setdefault(job[0], []).append(list(zip(*results, strict=True)))
    return found


def main(profile, host, options):
    with opened(profile, host) as player:
        visit_once(player)
    with opened(profile, host) as player:
        tab, process = player.go().started().shell, renderer()
        with weighing(process) as sizes:
            browser = InBrowser(tab)
            found, memory = _compared(browser, process, options), browser.memory
    for kind, rows in found.items():
        answers, seconds, cpu = zip(*rows, strict=True)
        same = share(sum(ours == theirs for ours, theirs in answers), len(rows))
        mean = sum(there for there, _ in seconds) / len(rows)
        print(f"{kind}: the same in {same}; {mean:.3f} s each in the browser")
        print(f"  times native: {ratio(seconds)} on the clock, {ratio(cpu)} in CPU time")
        for there, here in (pair for pair in answers if pair[0] != pair[1]):
            print(f"  in the browser: {there!s:.500}\n  native: {here!s:.500}")
    solved = sum(answers[1][0] is not None for answers, _, _ in found["solution"])
    print(f"The solver finished {solved}; of the rest, the nodes visited were compared")
    grown = max(sizes) - sizes[0]
    print(f"That Python took at most {grown:.0f} MB, {memory / 1e6:.0f} of them its heap")
