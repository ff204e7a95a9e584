"""Times the solver on the deep cases of tests/cases/solved.jsonl, and checks its answers.

    python benchmarks/solver.py
    python benchmarks/solver.py --rules rook13 --against "COMMAND"
    python benchmarks/solver.py --starts

COMMAND is another solver. It reads records from standard input, one a line, and prints a line for
each, as `rookhouse solve - --json` does: {"points": 85, "seconds": 0.21}. Our times are CPU times,
so its `seconds` should be too.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse import from_record
from rookhouse.kernel.game.card_tables import NO_CARD
from rookhouse.kernel.solver import NO_LIMIT, POINTS, new_solver, position_of, search, start

CASES = Path(__file__).parents[1] / "tests" / "cases" / "solved.jsonl"
TIMED_COMMAND = """
import atexit, time
atexit.register(lambda: print(time.process_time()))
from rookhouse.cli import main
main()
"""
Case = dict[str, Any]


def ours(cases: list[Case]) -> tuple[NDArray[np.float64], int]:
    """The seconds for each case, and the nodes for all. No case gains from the one before."""
    positions = [position_of(from_record(case["record"]).hand) for case in cases]
    solver, seconds, nodes, totals = new_solver(), [], 0, []
    start(solver, *positions[0], POINTS, 0)
    search(solver, NO_CARD, 0, 0)  # loads the code
    for table, position in positions:
        most = int(table.total_points)
        began = time.thread_time()
        start(solver, table, position, POINTS, NO_LIMIT)
        totals.append(search(solver, NO_CARD, 0, most))
        seconds.append(time.thread_time() - began)
        nodes += int(solver.nodes)
    check("Rookhouse", cases, totals)
    return np.array(seconds), nodes


def theirs(cases: list[Case], command: str) -> NDArray[np.float64]:
    """The seconds that another solver reports for each case."""
    records = "".join(json.dumps(case["record"]) + "\n" for case in cases)
    words = command if sys.platform == "win32" else shlex.split(command)
    run = subprocess.run(words, input=records, stdout=subprocess.PIPE, text=True, check=True)
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    check(command, cases, [answer["points"] for answer in answers])
    return np.array([answer["seconds"] for answer in answers])


def starts(case: Case) -> None:
    """Time whole runs of `rookhouse solve`, the first with nothing compiled."""
    with tempfile.TemporaryDirectory() as cache:
        for run in "first start", "second start", "third start":
            done = subprocess.run(
                [sys.executable, "-c", TIMED_COMMAND, "solve", "-", "--json"],
                input=json.dumps(case["record"]),
                env=os.environ | {"ROOKHOUSE_CACHE": cache},
                stdout=subprocess.PIPE,
                text=True,
                check=True,
            )
            print(f"{run}: {float(done.stdout.split()[-1]):.1f} CPU seconds")


def check(who: str, cases: list[Case], totals: list[int]) -> None:
    wrong = sum(c["expect"]["points"] != total for c, total in zip(cases, totals, strict=True))
    if wrong:
        sys.exit(f"{who} is wrong on {wrong} of {len(cases)} cases")


def summary(seconds: NDArray[np.float64]) -> str:
    ms = seconds * 1000
    return f"mean {ms.mean():.2f} ms, median {np.median(ms):.2f}, most {ms.max():.1f}"


def main() -> None:
    deep = [
        case
        for line in CASES.read_text("utf-8").splitlines()
        if (case := json.loads(line))["note"] == "deep"
    ]
    presets = sorted({case["record"]["rules"] for case in deep})
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", choices=presets, help="only the cases of this preset")
    parser.add_argument("--against", metavar="COMMAND", help="another solver to compare with")
    parser.add_argument("--starts", action="store_true", help="time compiling and loading instead")
    options = parser.parse_args()
    if options.starts:
        starts(deep[0])
        return
    print(f"A solver takes at most {new_solver().nbytes / 1e6:.1f} MB")
    for preset in [options.rules] if options.rules else presets:
        cases = [case for case in deep if case["record"]["rules"] == preset]
        seconds, nodes = ours(cases)
        speed = f"{nodes:,} nodes, {nodes / seconds.sum() / 1e6:.1f} million a second"
        print(f"{preset}, {len(cases)} deals: {summary(seconds)}; {speed}")
        if options.against:
            other = theirs(cases, options.against)
            draws = np.random.default_rng(0).integers(len(cases), size=(10_000, len(cases)))
            low, high = np.percentile(other[draws].sum(1) / seconds[draws].sum(1), [2.5, 97.5])
            print(f"  the other solver: {summary(other)}")
            print(f"  {other.sum() / seconds.sum():.0f} times as fast in total time", end=" ")
            print(f"(95% interval over deals: {low:.0f} to {high:.0f})")


if __name__ == "__main__":
    main()
