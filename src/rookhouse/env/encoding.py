"""Actions as numbers, and views as vectors."""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from rookhouse.cards import SUITS
from rookhouse.engine import HOLD, MOON, PASS, Action, View, action_of
from rookhouse.engine.action import CONCEDE, REDEAL, SUN
from rookhouse.rules import Rules

_PHASES = ("auction", "moon", "bury", "trump", "call", "lead", "play", "over")


class Encoding:
    """The numbering of one rule set's actions, and the layout of its observations.

    >>> from rookhouse import load_rules
    >>> encoding = Encoding(load_rules("alabama"))
    >>> encoding.actions[0], encoding.numbers["play R1"], encoding.parts["cards"]
    ('play R1', 0, slice(0, 45, None))

    It reads nothing but a view, so a trained policy can use it as a bot at any table.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        #: Every action that these rules can allow. An action's number is its place here.
        self.actions = tuple(_every_action(rules))
        self.numbers: dict[str, int] = {action: n for n, action in enumerate(self.actions)}
        self._cards = {card: place for place, card in enumerate(rules.cards)}
        cards, seats = len(rules.cards), rules.seats
        self._phases = _PHASES + ("concede",) * rules.may_give_up + ("name",) * _is_wild(rules)
        sizes = {
            **dict.fromkeys(("cards", "nest", "buried", "called", "led", "when"), cards),
            **dict.fromkeys(("played", "trick"), seats * cards),
            "bids": seats * len(rules.bids),
            **dict.fromkeys(("passed", "held", "dealer", "bidder", "turn"), seats),
            **dict.fromkeys(("partners", "opponents", "tricks", "taken", "scores"), seats),
            "phase": len(self._phases),
            "trump": len(rules.trumps),
            **dict.fromkeys(("bid", "moon"), 1),
            **({"announced": 2} if rules.announce_buried and rules.bury_size else {}),
            **({"named": 4} if _is_wild(rules) else {}),
            **({"sun": 1} if rules.has_sun else {}),
            **({"hands_played": 1} if rules.hands_in_game != "none" else {}),
        }
        #: Where each part lies in an observation.
        self.parts = {
            name: slice(end - size, end)
            for (name, size), end in zip(sizes.items(), accumulate(sizes.values()), strict=True)
        }
        self.size = sum(sizes.values())

    def mask(self, view: View) -> NDArray[np.int8]:
        """1 for each legal action. It is all 0 unless it is this seat's turn."""
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self.numbers[action] for action in view.legal]] = 1
        return mask

    def observation(self, view: View) -> NDArray[np.float32]:
        """A view as numbers from -1 to 1. Seats count clockwise from the one that sees it."""
        vector = np.zeros(self.size, np.float32)
        for part, place, value in self._entries(view):
            vector[self.parts[part].start + place] += value
        return np.clip(vector, -1, 1, out=vector)

    def _entries(self, view: View) -> Iterator[tuple[str, int, float]]:
        rules, auction, cards = self.rules, view.auction, self._cards
        near = [(seat - (view.seat or 0)) % rules.players for seat in range(rules.players)]
        near.append(rules.players)  # A dummy comes last.

        piles = {"cards": view.cards, "nest": view.nest, "buried": view.buried}
        for part, pile in (*piles.items(), ("called", view.called)):
            for card in pile:
                yield part, cards[card], 1
        for number, trick in enumerate(view.tricks_so_far, 1):
            part = "trick" if trick.winner is None else "played"
            for seat, card in trick.plays(rules.players):
                yield part, near[seat] * len(cards) + cards[card], 1
                yield "when", cards[card], number / rules.hand_size
                yield "led", cards[card], seat == trick.leader
            if trick.winner is not None:
                points = view.ranking.points(trick.cards)
                yield "tricks", near[trick.winner], 1 / rules.hand_size
                yield "taken", near[trick.winner], points / rules.total_points

        for seat, call in auction.calls:
            if call.verb == "bid":
                yield "bids", near[seat] * len(rules.bids) + rules.bids.index(call.amount), 1
            elif call == HOLD:
                yield "held", near[seat], 1
        for seat, score in enumerate(view.scores):
            yield "passed", near[seat], seat in auction.passed
            yield "dealer", near[seat], seat == auction.dealer
            yield "bidder", near[seat], seat == auction.bidder
            yield "turn", near[seat], seat == view.turn
            yield "partners", near[seat], view.is_partner(seat) is True
            yield "opponents", near[seat], view.is_partner(seat) is False
            # Scores have no bound, so they are squashed: the target is 0.5.
            yield "scores", near[seat], score / (abs(score) + rules.target)
        yield "phase", self._phases.index(view.phase), 1
        if view.trump:
            yield "trump", rules.trumps.index(view.trump), 1
        yield "bid", 0, auction.bid / rules.bids[-1]
        yield "moon", 0, auction.moon
        if view.ranking.rook_is_wild and view.named:
            yield "named", SUITS[rules.deck].index(view.named), 1
        if auction.sun:
            yield "sun", 0, 1
        if rules.hands_in_game != "none":
            yield "hands_played", 0, view.played / rules.hands_in_game
        if said := view.announced:
            yield "announced", 0, (said.trumps or 0) / rules.bury_size
            yield "announced", 1, bool(said.points)


def _every_action(rules: Rules) -> Iterator[Action]:
    steps = rules.bidder_steps
    for verb, used in (("play", True), ("discard", "bury" in steps), ("call", "call" in steps)):
        if used:
            yield from (action_of(verb, card) for card in rules.cards)
    yield from (action_of("bid", amount) for amount in rules.bids)
    yield from (PASS, HOLD, MOON)
    yield from (action_of("trump", trump) for trump in rules.trumps)
    if rules.lead_given_to:
        yield from (action_of("lead", who) for who in ("self", rules.lead_given_to))
    yield from [SUN] * rules.has_sun
    yield from [REDEAL] * (rules.redeal != "never" and rules.redeal_by == "request")
    yield from [CONCEDE] * rules.may_give_up
    yield from (action_of("name", suit) for suit in SUITS[rules.deck] if _is_wild(rules))


def _is_wild(rules: Rules) -> bool:
    return rules.ranking().rook_is_wild
