"""What a review says about a decision. It speaks to the player who made it."""

from collections.abc import Iterator

from rookhouse.bots.conventions import gives_away
from rookhouse.bots.expert.prospects import weigh_call
from rookhouse.coach.bid_reasons import call_reason
from rookhouse.coach.hindsight import Hindsight, goal_of
from rookhouse.coach.judging import Judgement
from rookhouse.coach.played_hand import Decision, PlayedHand
from rookhouse.coach.reasons import facts
from rookhouse.coach.words import percent, to_do
from rookhouse.engine import MOON, View
from rookhouse.engine.auction import is_moon
from rookhouse.engine.tricks import with_dummy
from rookhouse.rules.words import the
from rookhouse.text import counted

_NEARLY_SURE = 0.85


def mistake(played: PlayedHand, decision: Decision, found: Judgement) -> tuple[str, ...]:
    """What was better, by how much, and why."""
    view, margin = decision.view, max(1, round(2 * found.error))
    lines = [
        f"It was better to {to_do(view, found.better)}, by about {found.cost:.0f} points "
        f"(give or take {margin})."
    ]
    if view.phase in ("auction", "moon"):
        return (*lines, *_of_a_call(view, found))
    if view.trick and view.phase == "play" and gives_away(view, card := decision.move[0].card):
        winner = view.trick.seat_at(view.ranking.winning(view.trick.cards), view.rules.seats)
        name = with_dummy(view.rules, played.names)[winner]
        points = counted(view.ranking.worth[card], "point")
        lines.append(f"This put {points} on a trick that {name} was winning.")
    before, after = found.best.made.mean, found.played.made.mean
    goal = f"the {view.auction.shot}" if view.auction.moon else "making the bid"
    if view.auction.bidder is not None and not view.is_partner(view.auction.bidder):
        goal = f"stopping {goal}" if view.auction.moon else "setting the bid"
        before, after = 1 - before, 1 - after
    if before - after >= 0.05:
        lines.append(
            f"From that seat, the chance of {goal} fell from {percent(before)} to {percent(after)}."
        )
    trump = next((action.word for action in found.best.actions if action.verb == "trump"), None)
    if (why := facts(view, found.better, played.names, trump)).explains:
        lines.append(_quoted(why.words))
    return tuple(lines)


def _of_a_call(view: View, found: Judgement) -> Iterator[str]:
    """With the figures that a hint gives."""
    if view.phase == "moon":
        shot = found.played if found.played.action == MOON else found.best
        yield f"That hand's chance of the moon was {percent(shot.made.mean)}."
        return
    bidding, call = weigh_call(view), found.played.action
    why = call_reason(view, bidding) if bidding.call == found.best.action else ""
    if is_moon(view.rules, call):
        yield f"That hand's chance of the moon was {percent(bidding.hand.moon.mean)}."
    elif call.verb == "bid" and f"making {call.amount} " not in why:
        chance = bidding.hand.chance(call.amount).mean
        # A near certainty would read as a reason for the bid.
        if chance < _NEARLY_SURE:
            yield f"That hand's chance of making {call.amount} was {percent(chance)}."
    if why:
        yield _quoted(why)


def _quoted(reason: str) -> str:
    return f"A hint would have said: \u201c{reason}.\u201d"


def lucky_card(
    played: PlayedHand, decision: Decision, found: Hindsight, judged: Judgement
) -> tuple[str, ...]:
    """What another card would have done as the cards lay, and why it was no mistake."""
    assert found.better is not None
    goal, needed = goal_of(played)
    what = f"the {decision.view.auction.shot}" if decision.view.auction.moon else "the bid"
    if (found.before >= needed) != (found.after >= needed):
        effect = f"kept {what} in reach" if found.before >= needed else f"beaten {what}"
    else:
        effect = f"saved {counted(abs(found.before - found.after), goal[:-1])}"
    close = judged.cost < 0.02 * decision.view.rules.total_points
    verdict = "this was as good as any" if close else "it was not clearly a mistake"
    return (
        f"With every card seen, {the(found.better)} would have {effect}.",
        f"On what could be known from that seat, {verdict}.",
    )


def unlucky_bid(played: PlayedHand, most: int) -> tuple[str, ...]:
    """A fair bid that no play could have made."""
    goal = goal_of(played)[0]
    return (
        "The bid was no mistake on what could be known.",
        f"As the cards lay, perfect play on both sides gives it {counted(most, goal[:-1])}.",
    )
