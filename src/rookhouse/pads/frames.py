"""What a pad's page is sent. It is told what to ask, so it needs to know no rules."""

from functools import lru_cache

from rookhouse.engine.takings import sides_of
from rookhouse.pad import Line, Pad
from rookhouse.pad.questions import questions
from rookhouse.protocol import pads as sent
from rookhouse.protocol.rules import rules_model
from rookhouse.rules import Rules
from rookhouse.store.pads import Listed, Saved


@lru_cache(maxsize=64)
def pad_rules(rules: Rules) -> sent.PadRules:
    """The rules as a table's page gets them, with what to ask about each hand."""
    seats = range(rules.players)
    return sent.PadRules(
        **dict(rules_model(rules)),
        asks=questions(rules),
        bids=list(rules.bids),
        counter_points=rules.counter_points,
        losing_score=None if rules.losing_score == "none" else rules.losing_score,
        sides_by_bidder=[sides_of(rules, bidder, ()) for bidder in seats],
    )


def sheet(saved: Saved) -> sent.Sheet:
    """The whole sheet."""
    pad, undo, redo = saved.pad, saved.history.undo, saved.history.redo
    return sent.Sheet(
        version=saved.version,
        start=sent.Heading(
            names=pad.names,
            dealer=pad.first_dealer,
            scores=pad.first_scores,
            played=pad.first_played,
        ),
        lines=[_line(line) for line in pad.lines],
        hands=pad.hands,
        dealer=pad.dealer,
        scores=pad.scores,
        winners=pad.winners,
        undo=undo[-1].what if undo else None,
        redo=redo[-1].what if redo else None,
    )


def entry(listed: Listed, pad: Pad | None) -> sent.PadEntry:
    """A pad in a list of games, in the shape that a table has there. A damaged one is None."""
    return sent.PadEntry(
        code=listed.code,
        rules_name=listed.rules_name,
        status="finished" if pad and pad.winners else "playing",
        names=pad.names if pad else (),
        scores=pad.scores if pad else (),
        winners=pad.winners if pad else (),
        hands_done=pad.hands if pad else 0,
        updated=listed.updated,
        seat=None,
        your_turn=False,
        can_delete=True,
        damaged=pad is None,
    )


def _line(line: Line) -> sent.Line:
    result = line.result
    return sent.Line(
        row=line.row,
        hand=line.hand,
        dealer=line.dealer,
        counts=line.counts,
        changes=[now - then for now, then in zip(line.scores, line.before, strict=True)],
        scores=line.scores,
        why=line.why,
        result=result
        and sent.Outcome(shot=result.shot, made=result.made, bidders=result.sides[0].seats),
    )
