"""Puts a hand's score into words, for the recap, the pad, the terminal and `replay`."""

from collections.abc import Sequence

from rookhouse.engine.auction import Auction
from rookhouse.engine.ending import going_out, highest, other_ending
from rookhouse.engine.scoring import Result, ScoreKind, moon_winners, usual_and_special
from rookhouse.engine.takings import UNCOUNTED, Takings
from rookhouse.rules import Rules
from rookhouse.text import counted, listed

_SOURCE_WORDS: dict[ScoreKind, str] = {
    "counters": "in tricks",
    "buried": "buried",
    "last_trick_bonus": "for the last trick",
    "most_tricks_bonus": "for most tricks",
    "trick_bonus": "for {tricks}",
}
# A kind of item that has no words here goes by its name.
_FIRST_WORDS: dict[ScoreKind, str] = {
    "counters": "{change:+}, the points taken",
    "amount_bid": "{change:+}, the amount bid",
    "moon_made": "{change:+} for the {shot}",
    "out_of_the_hole": "out of the hole and back to 0",
    "up_to_500": "up to {score}, the multiple of 500 above",
    "set": "{change:+}, the cost of the bid",
    "moon_failed": "{change:+}, the cost of a failed {shot}",
    "down_to_500": "down to {score}, the multiple of 500 below",
    "spared_the_set": "no change, since only the bidder pays for a set",
    "unscored_on_failed_moon": "no change, since defenders do not score on a failed {shot}",
}
_FURTHER_WORDS: dict[ScoreKind, str] = {"doubled": "doubled for taking them all"}


def explain_result(
    rules: Rules, result: Result | None, names: Sequence[str], auction: Auction | None = None
) -> list[str]:
    """Why the scores changed as they did, a sentence at a time.

    Only the `auction` can tell a hand that all passed from one that a player had dealt again.
    """
    if auction and (seat := auction.redealt_for) is not None:
        return [f"{names[seat]} asked for a new deal, so the same dealer deals again."]
    if result is None:
        dealer = "same" if rules.all_pass == "same-dealer" else "next"
        return [f"Everyone passed, so the hand is thrown in and the {dealer} dealer deals."]

    def who(seats: Sequence[int]) -> str:
        return listed(names[seat] for seat in seats)

    ours, (items, special) = result.sides[0], usual_and_special(rules, result)
    shot = shot_word(result)
    lines = [_contract(rules, result, names[result.bidder], who(ours.seats))]
    for side in result.sides:
        effects: dict[str, list[int]] = {}
        for seat in side.seats:
            own = {item.kind: item.points for item in items if seat in item.seats}
            score = result.before[seat] + sum(own.values())
            effect = _change(rules, own, score, side, side is ours, shot)
            effects.setdefault(effect, []).append(seat)
        lines += [f"{who(seats)}: {effect}." for effect, seats in effects.items()]
    lines += _unscored(rules, result)
    lines += [f"{who(each.seats)}: {each.clause.recap(each.change)}." for each in special]
    return lines + _outcome(rules, result, names)


def remarks_on(rules: Rules, result: Result, names: Sequence[str]) -> list[str]:
    """The sentences of `explain_result` that no side's sum can show."""
    return _unscored(rules, result) + _outcome(rules, result, names)


def _unscored(rules: Rules, result: Result) -> list[str]:
    lost = rules.total_points - sum(side.points for side in result.sides)
    if not (lost and rules.points_go_missing) or result.conceded:
        return []
    where = ["the dummy's"] * bool(rules.dummy_seat)
    where += ["the buried cards'"] * (rules.buried_go_to == "nobody" and rules.nest_size > 0)
    return [f"Nobody scores {listed(where)} points: {lost} in all."]


def _outcome(rules: Rules, result: Result, names: Sequence[str]) -> list[str]:
    bidders, shot = result.sides[0].seats, shot_word(result)
    if result.shot and moon_winners(rules, result.before, result.scores, bidders, result.made):
        how = (
            f"The {shot} wins the game for"
            if result.made
            else f"A failed {shot} loses, so the game goes to"
        )
        return [f"{how} {listed(names[seat] for seat in result.winners)}."]
    makers = bidders if result.made else ()
    return explain_ending(rules, result.scores, result.winners, names, makers, result.played)


def shot_word(result: Result) -> str:
    """What to call a hand's moon."""
    return "sun" if result.sun else "moon"


def explain_ending(
    rules: Rules,
    scores: Sequence[int],
    winners: Sequence[int],
    names: Sequence[str],
    makers: Sequence[int] = (),
    played: int = 0,
) -> list[str]:
    """Why these scores end the game, or do not. `makers` have just made a bid.

    It is empty if the end is not near.
    """
    ending = other_ending(rules, scores, played)
    if not winners:
        if ending or going_out(rules, scores, makers, bool(makers)):
            return ["The leaders are tied, so the game goes on."]
        if any(scores[seat] >= rules.goes_out_at for seat in makers):
            return ["The bidders must be ahead to go out, so the game goes on."]
        if max(scores) >= rules.goes_out_at:
            return ["Only a made bid goes out, so the game goes on."]
        if rules.losing_score != "none" and min(scores) <= rules.losing_score:
            return ["Nobody is above zero, so the game goes on."]
        left = rules.hands_left(played)
        return [f"{counted(left, 'more hand')} to play."] if left and played else []
    best, who = scores[winners[0]], listed(names[seat] for seat in winners)
    if rules.tie == "last-hand" and _is_level(rules, scores, winners, makers):
        return [f"The leaders are tied at {best}, so the last hand gives the game to {who}."]
    if best < rules.goes_out_at and ending == "lead":
        return [f"A lead of {rules.winning_lead} wins, so the game goes to {who} with {best}."]
    if best < rules.goes_out_at and ending == "hands":
        return [f"That was the last hand, so the game goes to {who} with {best}."]
    if best < rules.goes_out_at:
        return [f"A score of {min(scores)} loses, so the game goes to {who}."]
    if best < max(scores):
        return [f"The bidders go out first, so the game goes to {who} with {best}."]
    return [f"The game goes to {who} with {best}."]


def _is_level(
    rules: Rules, scores: Sequence[int], winners: Sequence[int], makers: Sequence[int]
) -> bool:
    """Whether another side had as good a claim to the game."""
    claims = going_out(rules, scores, makers, bool(makers)) or range(rules.players)
    return len(highest(scores, claims)) > len(winners)


def _took(rules: Rules, side: Takings) -> str:
    if side.points == side.counters:
        return str(side.points)
    words = _SOURCE_WORDS | ({"buried": "in the nest"} if rules.nest_is_untouched else {})
    if side.trick_bonus:
        words["counters"] = "in counters"
    parts = (
        f"{points} {words[source].format(tricks=counted(side.tricks, 'trick'))}"
        for source, points in side.sources
        if points
    )
    return f"{side.points} ({listed(parts)})"


def _contract(rules: Rules, result: Result, bidder: str, side: str) -> str:
    ours = result.sides[0]
    took = "and took" if len(ours.seats) == 1 else f"and {side} took"
    if result.conceded:
        promise = f"shot the {shot_word(result)}" if result.shot else f"bid {result.bid}"
        return f"{bidder} {promise}, and gave up: set."
    if not result.shot:
        verdict = "made" if result.made else f"set, {result.bid - result.points} short"
        return f"{bidder} bid {result.bid}, {took} {_took(rules, ours)}: {verdict}."
    by_tricks = rules.moon == "all-tricks" or (result.sun and result.points == rules.total_points)
    if by_tricks and ours.tricks == UNCOUNTED:
        share = f"fewer than all {rules.hand_size} tricks"
    elif by_tricks:
        share = f"{ours.tricks} of {rules.hand_size} tricks"
    else:
        share = f"{result.points} of {rules.total_points} points"
    verdict = "made" if result.made else "set"
    return f"{bidder} shot the {shot_word(result)}, {took} {share}: {verdict}."


def _change(
    rules: Rules, items: dict[ScoreKind, int], score: int, side: Takings, bidding: bool, shot: str
) -> str:
    """One seat's items in words: the change and its first reason, and then each further one."""
    first, *rest = (kind for kind in items if kind == "counters" or kind not in _SOURCE_WORDS)
    words = _FIRST_WORDS.get(first, "{change:+} for " + first.replace("_", " "))
    if first == "counters" and not bidding:
        if not side.points:
            words = "no points taken"
        elif side.points != side.counters:
            words = "{change:+} for taking " + _took(rules, side)
    further = (
        _FURTHER_WORDS.get(kind, f"with {items[kind]:+} for {kind.replace('_', ' ')}")
        for kind in rest
    )
    return ", ".join([words.format(change=sum(items.values()), score=score, shot=shot), *further])
