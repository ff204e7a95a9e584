"""What a pad must ask about a hand under some rules, and no more."""

from typing import Literal, NamedTuple

from rookhouse.rules import Rules


class Questions(NamedTuple):
    """What is asked besides the bidder, the bid and the counters."""

    #: Whether the moon is a "call" of its own, or just the highest "bid".
    moon: Literal["call", "bid"] | None
    #: Whether a moon hangs on taking every trick.
    every_trick: bool
    #: Whether taking every trick means taking every counter, so that nothing is left to count.
    sweep_takes_all: bool
    #: The fewest and the most partners that a bidder can have called.
    partners: tuple[int, int]
    last_trick: bool
    tricks: bool
    #: Whether everyone can pass.
    all_pass: bool
    #: Whether the bidders' taking every trick matters at any bid.
    any_sweep: bool
    #: Whether it matters that no suit was trump.
    no_trump: bool
    sun: bool
    gave_up: bool
    #: Whether points can go to no player, so that no side's share follows from the others'.
    every_share: bool
    #: Whether the game ends after so many hands, so that those played on paper matter.
    played: bool


def questions(rules: Rules) -> Questions:
    """What these rules need to know."""
    called = rules.sides == "called"
    moon: Literal["call", "bid"] = "bid" if rules.top_bid_is_moon else "call"
    sweepers = {clause.who for clause in rules.special_scores if clause.when == "all-tricks"}
    tricks = rules.most_tricks_bonus or rules.trick_bonus or sweepers & {"any-side", "defenders"}
    return Questions(
        moon=None if rules.moon == "none" else moon,
        every_trick=rules.moon == "all-tricks",
        sweep_takes_all=not rules.bidders_lose_buried or not rules.nest_size,
        partners=(0 if _can_be_alone(rules) else 1, rules.called_cards) if called else (0, 0),
        last_trick=rules.last_trick_bonus > 0,
        tricks=bool(tricks),
        all_pass=rules.all_pass != "dealer-stuck" and not rules.must_open,
        any_sweep=bool(sweepers) and not tricks,
        no_trump=bool(rules.no_trump) and any(c.when == "no-trump" for c in rules.special_scores),
        sun=rules.has_sun,
        gave_up=rules.may_give_up,
        every_share=rules.points_go_missing,
        played=rules.hands_in_game != "none",
    )


def _can_be_alone(rules: Rules) -> bool:
    # A card that is called before the nest is taken may turn out to lie in it.
    room = rules.nest_size - rules.face_up >= rules.called_cards
    return rules.call_own_card or (rules.calls_blind and room)
