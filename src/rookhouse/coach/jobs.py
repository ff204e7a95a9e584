"""Advice and reviews from JSON values and to them, so that they can be worked out elsewhere."""

from collections.abc import Callable
from typing import Any

from rookhouse.coach.advice import ADVICE_BUDGET, advise
from rookhouse.coach.advice_words import told
from rookhouse.coach.comparison import compare
from rookhouse.coach.played_hand import played_hand
from rookhouse.coach.question import Question, situation
from rookhouse.coach.review import REVIEW_BUDGET, review, review_to_json
from rookhouse.coach.seen_hand import SeenHand
from rookhouse.record import from_record, names_in
from rookhouse.rules import rules_from_table

Job = dict[str, Any]
Progress = Callable[[float], None]


def _advice(job: Job, progress: Progress) -> dict[str, Any]:
    asked = situation(rules_from_table(job["rules"]), Question(**job["question"]))
    return told(advise(asked, budget=job["budget"] or ADVICE_BUDGET))


def _move(job: Job, progress: Progress) -> dict[str, Any]:
    seen = SeenHand(rules_from_table(job["rules"]), **job["start"])
    for text in job["entries"]:
        seen = seen.after(text)
    view, made = seen.decision(job["about"])
    found = compare(view, seen.names, made, job["budget"])
    return {**found.hint._asdict(), "made": found.made}


def _review(job: Job, progress: Progress) -> dict[str, Any]:
    game = from_record(job["record"])
    played = played_hand(game, 0, names_in(job["record"], game.rules.players))
    budget = job["budget"] or REVIEW_BUDGET
    found = review(played, budget=budget, progress=progress)
    return review_to_json(played, found)


JOBS = {"advice": _advice, "move": _move, "review": _review}
