"""Whether a hand's scores end the game, and who then wins."""

from collections.abc import Sequence
from typing import Literal

from rookhouse.rules import Rules

Ending = Literal["lead", "hands", "loss"]


def game_winners(
    rules: Rules,
    scores: Sequence[int],
    bidders: Sequence[int] = (),
    made: bool = False,
    played: int = 0,
) -> tuple[int, ...]:
    """The seats that win on these scores after so many hands, or none if the game goes on."""
    out = going_out(rules, scores, bidders, made)
    if not out and other_ending(rules, scores, played):
        out = list(range(rules.players))
    if not out:
        return ()
    best = highest(scores, out)
    if rules.tie == "last-hand":
        best = tuple(seat for seat in best if (seat in bidders) == made) or best
    return best if rules.tie == "share" or best == rules.team(best[0]) else ()


def going_out(rules: Rules, scores: Sequence[int], bidders: Sequence[int], made: bool) -> list[int]:
    """The seats that have reached the target in a way that counts."""
    out = [seat for seat, score in enumerate(scores) if score >= rules.goes_out_at]
    bidders_out = [seat for seat in out if seat in bidders]
    if not rules.go_out_on_bid:
        return (bidders_out or out) if rules.both_over == "bidders" else out
    if rules.go_out_ahead:
        rest = max(score for seat, score in enumerate(scores) if seat not in bidders)
        bidders_out = [seat for seat in bidders_out if scores[seat] > rest]
    return bidders_out if made else []


def other_ending(rules: Rules, scores: Sequence[int], played: int) -> Ending | None:
    """What ends the game in favour of the highest score, though nobody has gone out."""
    if rules.winning_lead != "none":
        *_, second, first = sorted(scores[seats[0]] for seats in rules.score_columns)
        if first - second >= rules.winning_lead:
            return "lead"
    if rules.hands_left(played) == 0:
        return "hands"
    sunk = rules.losing_score != "none" and min(scores) <= rules.losing_score
    return "loss" if sunk and (max(scores) > 0 or not rules.lose_only_to_positive) else None


def highest(scores: Sequence[int], seats: Sequence[int]) -> tuple[int, ...]:
    """Those of some seats that have the highest score among them."""
    top = max(scores[seat] for seat in seats)
    return tuple(seat for seat in seats if scores[seat] == top)
