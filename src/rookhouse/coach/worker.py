"""Gives advice and reviews in a process of its own, so that they never slow a table.

It reads one JSON job a line, and for each writes lines with its `id` and one of `progress`,
`compiling`, `result` and `error`. It ends when its input does.
"""

import json
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import psutil

from rookhouse.coach.advice import ADVICE_BUDGET, advise
from rookhouse.coach.advice_words import told
from rookhouse.coach.compiling import on_compiling
from rookhouse.coach.played_hand import played_hand
from rookhouse.coach.question import Question, situation
from rookhouse.coach.review import REVIEW_BUDGET, review, review_to_json
from rookhouse.errors import RookError
from rookhouse.record import from_record, names_in
from rookhouse.rules import rules_from_table

Job = dict[str, Any]
_NICENESS = 5
_writing = threading.Lock()


def _advice(job: Job) -> dict[str, Any]:
    asked = situation(rules_from_table(job["rules"]), Question(**job["question"]))
    return told(advise(asked, budget=job["budget"] or ADVICE_BUDGET))


def _review(job: Job) -> dict[str, Any]:
    game = from_record(job["record"])
    played = played_hand(game, 0, names_in(job["record"], game.rules.players))
    budget = job["budget"] or REVIEW_BUDGET
    found = review(played, budget=budget, progress=lambda share: _say(job, progress=share))
    return review_to_json(played, found)


def _say(job: Job, **news: object) -> None:
    with _writing, suppress(OSError):
        print(json.dumps({"id": job["id"], **news}), flush=True)


def _run(work: Callable[[Job], dict[str, Any]], job: Job) -> None:
    _say(job, progress=0.0)
    try:
        with on_compiling(lambda: _say(job, compiling=True)):
            _say(job, result=work(job))
    except RookError as error:
        _say(job, error=str(error))
    except Exception:
        traceback.print_exc()
        _say(job, error="The coach made a mistake, and has no answer")


def main() -> None:
    """Serve jobs. Advice has its own queue, so it never waits behind a review."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(psutil.Error, OSError):
        me = psutil.Process()
        me.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or me.nice() + _NICENESS)
    kinds = {"advice": (_advice, ThreadPoolExecutor(1)), "review": (_review, ThreadPoolExecutor(1))}
    for job in map(json.loads, sys.stdin):
        work, queue = kinds[job["kind"]]
        queue.submit(_run, work, job)
    os._exit(0)  # The server has gone, so nobody wants what is under way.


if __name__ == "__main__":
    main()
