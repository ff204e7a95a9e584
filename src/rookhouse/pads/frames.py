"""What a pad's page is sent. It is told what to ask, so it needs to know no rules."""

from functools import lru_cache
from typing import Any

from rookhouse.engine.takings import sides_of
from rookhouse.pad import Line, Pad
from rookhouse.pad.questions import questions
from rookhouse.protocol.rules import rules_to_json
from rookhouse.rules import Rules
from rookhouse.store.pads import Listed, Saved


@lru_cache(maxsize=64)
def form_to_json(rules: Rules) -> dict[str, Any]:
    """The rules as a table's page gets them, with what to ask about each hand."""
    seats = range(rules.players)
    return rules_to_json(rules) | {
        "asks": questions(rules)._asdict(),
        "bids": list(rules.bids),
        "counter_points": rules.counter_points,
        "losing_score": None if rules.losing_score == "none" else rules.losing_score,
        "sides_by_bidder": [sides_of(rules, bidder, ()) for bidder in seats],
    }


def state_to_json(saved: Saved) -> dict[str, Any]:
    """The whole sheet."""
    pad = saved.pad
    return {
        "version": saved.version,
        "start": {"names": pad.names, "dealer": pad.first_dealer, "scores": pad.first_scores},
        "lines": [_line_to_json(line) for line in pad.lines],
        "hands": pad.hands,
        "dealer": pad.dealer,
        "scores": pad.scores,
        "winners": pad.winners,
    }


def entry_to_json(listed: Listed, pad: Pad | None) -> dict[str, Any]:
    """A pad in a list of games, in the shape that a table has there. A damaged one is None."""
    return {
        "code": listed.code,
        "pad": True,
        "rules_name": listed.rules_name,
        "status": "finished" if pad and pad.winners else "playing",
        "names": pad.names if pad else (),
        "scores": pad.scores if pad else (),
        "winners": pad.winners if pad else (),
        "hands_done": pad.hands if pad else 0,
        "updated": listed.updated,
        "seat": None,
        "your_turn": False,
        "can_delete": True,
        "damaged": pad is None,
    }


def _line_to_json(line: Line) -> dict[str, Any]:
    result = line.result
    return {
        "row": line.row.model_dump(),
        "hand": line.hand,
        "dealer": line.dealer,
        "counts": line.counts,
        "changes": [now - then for now, then in zip(line.scores, line.before, strict=True)],
        "scores": line.scores,
        "why": line.why,
        "result": result
        and {"shot": result.shot, "made": result.made, "bidders": result.sides[0].seats},
    }
