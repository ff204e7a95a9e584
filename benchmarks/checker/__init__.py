"""Reads a hint's reason a sentence at a time, and tests each against the seat's view.

Nothing here is imported from the coach. A sentence that fits no pattern counts as false.
"""

import re

from benchmarks.checker import calls, cards, contract
from benchmarks.checker.said import CLAIMS, NAMES, Said

__all__ = ["CLAIMS", "NAMES", "calls", "cards", "contract", "faults"]


def faults(view, hint, budget=None):
    """What is false, unknown or misleading in the reason of a hint that had this budget."""
    said, found = Said(view, hint, budget), []
    reason = hint.reason.replace("Dummy", NAMES[2])
    for sentence in reason.split(". "):
        matches = [(p.fullmatch(sentence), test) for p, test in CLAIMS.items()]
        verdicts = [test(said, *match.groups()) for match, test in matches if match]
        if not verdicts or not all(verdicts):
            found.append(f"{'false' if verdicts else 'unknown'}: {sentence}")
    planned = re.search(r"(?:with|In) (high|low)\b", reason)
    if (planned or view.trump in view.rules.no_trump) and "trump" in reason:
        found.append("speaks of trumps where there are none")
    if view.phase == "play" and said.hides_a_gift():
        found.append("does not say that it may give points away")
    return found
