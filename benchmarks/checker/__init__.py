"""Reads a hint's reason a sentence at a time, and tests each against the seat's view.

Nothing here is imported from the coach. A sentence that fits no pattern counts as false.
"""

from benchmarks.checker import cards, contract
from benchmarks.checker.said import CLAIMS, NAMES, Said

__all__ = ["CLAIMS", "NAMES", "cards", "contract", "faults"]


def faults(view, hint):
    """The sentences of a hint's reason that are false, unknown or misleading."""
    said, found = Said(view, hint), []
    for sentence in hint.reason.split(". "):
        matches = [(p.fullmatch(sentence), test) for p, test in CLAIMS.items()]
        verdicts = [test(said, *match.groups()) for match, test in matches if match]
        if not verdicts or not all(verdicts):
            found.append(f"{'false' if verdicts else 'unknown'}: {sentence}")
    if view.trump in view.rules.no_trump and "trump" in hint.reason:
        found.append(f"speaks of trumps in {view.trump}")
    if view.phase == "play" and said.hides_a_gift():
        found.append("does not say that it may give points away")
    return found
