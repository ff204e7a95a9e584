"""Reads moves as people type them after the fact: `100 pass 110`, `I played g10`, `red`."""

import re
from collections.abc import Sequence

from rookhouse.coach.question import read_calls
from rookhouse.coach.typed_cards import read_card, read_cards, read_pile, read_trump
from rookhouse.coach.words import Move, move_size
from rookhouse.engine import MOON, PASS, View, action_of
from rookhouse.engine.action import CONCEDE
from rookhouse.engine.steps import Announced
from rookhouse.errors import UnreadableError
from rookhouse.rules import Rules
from rookhouse.text import listed, quoted

_PREAMBLE = re.compile(
    r"\s*(?:(?:i|we|he|she|they)\s+)?"
    r"(?:(?:play(?:s|ed)?|leads?|led|bury|buried|discard(?:ed)?|call(?:s|ed)?|named?|trumps?|had|have)"
    r"\b:?\s*)?",
    re.IGNORECASE,
)
_ANSWERS = {
    "moon": {
        **dict.fromkeys(("moon", "yes", "y", "shoot", "shot"), MOON),
        **dict.fromkeys(("pass", "no", "n"), PASS),
    },
    "concede": {
        **dict.fromkeys(("concede", "conceded", "give up", "gave up", "yes", "y"), CONCEDE),
        **dict.fromkeys(("pass", "no", "n", "on", ""), PASS),
    },
    "lead": {
        **dict.fromkeys(("self", "bidder", "me", "i", ""), action_of("lead", "self")),
        "left": action_of("lead", "left"),
    },
}


def without_preamble(text: str) -> str:
    """Less an opening such as "I played"."""
    return _PREAMBLE.sub("", text, count=1)


def read_moves(text: str, view: View) -> list[Move]:
    """The moves in some text, all of the view's phase. Only calls and plays can be several."""
    rules, rest = view.rules, without_preamble(text).rstrip(" .!?")
    if not text.strip():
        raise UnreadableError("Nothing was entered")
    if view.phase == "bury":
        cards = read_pile(rest, rules, move_size(view), "a burying")
        return [tuple(action_of("discard", card) for card in cards)]
    if view.phase in ("trump", "name"):
        actions = [action_of(view.phase, read_trump(rest, rules))]
    elif view.phase == "call":
        actions = [action_of("call", read_card(rest, rules))]
    elif view.phase == "play":
        actions = [action_of("play", card) for card in read_cards(rest, rules)]
    elif view.phase == "auction":
        actions = read_calls(re.sub(r"(?i)\b(?:shoot|shot)s? the (moon|sun)", r"\1", rest))
    elif answer := _ANSWERS[view.phase].get(rest.lower()):
        actions = [answer]
    else:
        wanted = "bidder or left" if view.phase == "lead" else "yes or no"
        raise UnreadableError(f"{quoted(text)} is not an answer: type {wanted}")
    if not actions:
        raise UnreadableError(f"{quoted(text)} names no {'card' if view.trick else 'call'}")
    return [(action,) for action in actions]


def read_leader(text: str, view: View, *namings: Sequence[str]) -> int:
    """Who led first, where the bidder may have a partner lead: by name, or as `seat 2`."""
    bidder, rules = view.auction.bidder or 0, view.rules
    seats = {"self": bidder, "bidder": bidder, "me": 0, "i": 0, "": 0}
    if rules.sides == "teams":
        seats["partner"] = (bidder + rules.teams) % rules.players
    elif view.called[0] in view.cards:
        seats["partner"] = 0
    for names in ([f"seat {seat}" for seat in range(rules.players)], *namings):
        seats = {name.lower(): seat for seat, name in enumerate(names)} | seats
    if not text.strip():
        raise UnreadableError("Nothing was entered")
    for words in (text, without_preamble(text)):
        if (seat := seats.get(words.strip(" .!?").lower())) is not None:
            return seat
    raise UnreadableError(f"{quoted(text)} does not say who led: type {listed(namings[-1], 'or')}")


def read_announced(text: str, rules: Rules) -> Announced:
    """What a bidder said of the buried cards: `nothing`, `2 trumps`, `a trump and some points`."""
    words = text.lower()[:200]
    trumps = re.search(r"\b(\d\d?|an?|one|no)? ?trumps?\b", words)
    points = re.search(r"\b(no )?(points?|counters?)\b", words)
    if not (trumps or points or words.strip(" .") in ("none", "nothing", "no")):
        raise UnreadableError(f"{quoted(text)} is not an answer: type nothing, 1 trump or points")
    count = (trumps[1] or "a") if trumps else "no"
    said = Announced(
        int(count) if count.isdecimal() else int(count != "no"), bool(points and not points[1])
    )
    for kind, given in (("trumps", said.trumps), ("counters", said.points)):
        if given and kind not in rules.announce_buried:
            raise UnreadableError(f"Under these rules buried {kind} are not announced")
    return Announced(
        said.trumps if "trumps" in rules.announce_buried else None,
        said.points if "counters" in rules.announce_buried else None,
    )


def written(move: Move) -> str:
    """The shortest text that reads as a move."""
    return " ".join(action.split()[-1] for action in move)
