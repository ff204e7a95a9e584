"""Puts a hand's score into words, for the table's recap and for `replay`."""

from collections.abc import Sequence

from rookhouse.engine.scoring import Result, moon_reward, multiplier
from rookhouse.engine.takings import UNCOUNTED, Takings
from rookhouse.rules import Rules
from rookhouse.text import counted, listed


def explain_result(rules: Rules, result: Result | None, names: Sequence[str]) -> list[str]:
    """Why the scores changed as they did, a sentence at a time."""
    if result is None:
        dealer = "same" if rules.all_pass == "same-dealer" else "next"
        return [f"Everyone passed, so the hand is thrown in and the {dealer} dealer deals."]

    def who(seats: Sequence[int]) -> str:
        return listed(names[seat] for seat in seats)

    ours = result.sides[0]
    lines = [_contract(rules, result, names[result.bidder], who(ours.seats))]
    # Called partners have their own scores, so one moon or set can do different things to each.
    effects: dict[str, list[int]] = {}
    for seat in ours.seats:
        effects.setdefault(_bidders_change(rules, result, seat), []).append(seat)
    lines += [f"{who(seats)}: {effect}." for effect, seats in effects.items()]
    lines += [
        f"{who(side.seats)}: {_defenders_change(rules, result, side)}." for side in result.sides[1:]
    ]
    if result.moon and any(moon_reward(rules, result.before[s]) == "win" for s in ours.seats):
        return [*lines, f"The moon wins the game for {who(result.winners)}."]
    if result.shot and not result.made and rules.moon_failed == "lose":
        return [*lines, f"A failed moon loses, so the game goes to {who(result.winners)}."]
    makers = ours.seats if result.made else ()
    return lines + explain_ending(rules, result.scores, result.winners, names, makers)


def explain_ending(
    rules: Rules,
    scores: Sequence[int],
    winners: Sequence[int],
    names: Sequence[str],
    makers: Sequence[int] = (),
) -> list[str]:
    """Why these scores end the game, or do not. `makers` have just made a bid.

    It is empty if the end is not near.
    """
    if not winners:
        sunk = rules.losing_score != "none" and min(scores) <= rules.losing_score
        may_go_out = makers if rules.go_out_on_bid else range(rules.players)
        if sunk or any(scores[seat] >= rules.target for seat in may_go_out):
            return ["The leaders are tied, so the game goes on."]
        if max(scores) >= rules.target:
            return ["Only a made bid goes out, so the game goes on."]
        return []
    best, who = scores[winners[0]], listed(names[seat] for seat in winners)
    if best < rules.target:
        return [f"A score of {min(scores)} loses, so the game goes to {who}."]
    if best < max(scores):
        return [f"The bidders go out first, so the game goes to {who} with {best}."]
    return [f"The game goes to {who} with {best}."]


def _took(side: Takings) -> str:
    if side.points == side.counters:
        return str(side.points)
    parts = [
        (side.counters, "in tricks"),
        (side.buried, "buried"),
        (side.last_trick_bonus, "for the last trick"),
        (side.most_tricks_bonus, "for most tricks"),
        (side.trick_bonus, f"for {counted(side.tricks, 'trick')}"),
    ]
    return f"{side.points} ({listed(f'{points} {source}' for points, source in parts if points)})"


def _contract(rules: Rules, result: Result, bidder: str, side: str) -> str:
    ours = result.sides[0]
    took = "and took" if len(ours.seats) == 1 else f"and {side} took"
    if not result.shot:
        verdict = "made" if result.made else f"set, {result.bid - result.points} short"
        return f"{bidder} bid {result.bid}, {took} {_took(ours)}: {verdict}."
    if rules.moon == "all-tricks" and ours.tricks == UNCOUNTED:
        share = f"fewer than all {rules.hand_size} tricks"
    elif rules.moon == "all-tricks":
        share = f"{ours.tricks} of {rules.hand_size} tricks"
    else:
        share = f"{result.points} of {rules.total_points} points"
    return f"{bidder} shot the moon, {took} {share}: {'made' if result.made else 'set'}."


def _bidders_change(rules: Rules, result: Result, seat: int) -> str:
    change = result.scores[seat] - result.before[seat]
    if not result.made:
        if seat != result.bidder and rules.sides == "called" and rules.set_costs == "bidder-only":
            return "no change, since only the bidder pays for a set"
        if result.shot and rules.moon_failed == "down-to-500":
            return f"down to {result.scores[seat]}, the multiple of 500 below"
        return f"{change:+}, the cost of {'a failed moon' if result.shot else 'the bid'}"
    if result.shot and moon_reward(rules, result.before[seat]) == "reset":
        return "out of the hole and back to 0"
    if result.shot and rules.moon_points != "usual":
        return f"{change:+} for the moon"
    reason = "the amount bid" if rules.made_bid_scores == "bid" else "the points taken"
    return f"{change:+}, {reason}{_doubled(rules, result.sides[0])}"


def _defenders_change(rules: Rules, result: Result, side: Takings) -> str:
    change = result.scores[side.seats[0]] - result.before[side.seats[0]]
    if not side.points:
        return "no points taken"
    if not change:
        return "no change, since defenders do not score on a failed moon"
    if side.points == side.counters:
        return f"{change:+}, the points taken{_doubled(rules, side)}"
    return f"{change:+} for taking {_took(side)}{_doubled(rules, side)}"


def _doubled(rules: Rules, side: Takings) -> str:
    return ", doubled for taking them all" if multiplier(rules, side) > 1 else ""
