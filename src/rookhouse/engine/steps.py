"""The bidder's steps between the auction and the first lead: the nest, burying, trump, the call."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.engine.tricks import Trick
from rookhouse.rules import TRUMP, Ranking, Rules
from rookhouse.text import counted, listed


class Announced(NamedTuple):
    """What the bidder says of the buried cards. None is what the rules leave unsaid."""

    trumps: int | None
    points: bool | None

    @property
    def words(self) -> str:
        """What was buried: "2 trumps and some points". Empty if there is nothing to own up to."""
        trumps = [counted(self.trumps, "trump")] if self.trumps else []
        return listed([*trumps, *["some points"] * bool(self.points)])


def announced(rules: Rules, ranking: Ranking, buried: Collection[Card]) -> Announced | None:
    """What is said of these buried cards before the first lead, if anything must be."""
    if not (rules.announce_buried and rules.bury_size):
        return None
    trumps = sum(ranking.suit[card] == TRUMP for card in buried)
    return Announced(
        trumps if "trumps" in rules.announce_buried else None,
        ranking.points(buried) > 0 if "counters" in rules.announce_buried else None,
    )


def is_shown_if_buried(rules: Rules, ranking: Ranking, card: Card) -> bool:
    """Whether everyone sees this card if it is among the buried."""
    # A card counts if it did before trump or does now: naming low hides nothing again.
    if rules.bury_counters == "face-up" and rules.ranking().worth[card] + ranking.worth[card]:
        return True
    return rules.show_buried_trumps and ranking.suit[card] == TRUMP


def callable_cards(rules: Rules, own: Collection[Card], called: Collection[Card]) -> list[Card]:
    """The cards that a bidder may call, who knows these to be their `own`."""
    barred = {*called, *(() if rules.call_own_card else own)}
    return [card for card in rules.cards if card not in barred]


def partner_of(
    rules: Rules, bidder: int, held: Sequence[Collection[Card]], called: Sequence[Card]
) -> int:
    """The partner that a bidder gives the first lead to."""
    if not called:
        return (bidder + rules.teams) % rules.players
    return next(seat for seat, cards in enumerate(held) if called[0] in cards)


def partner_who_led(rules: Rules, bidder: int | None, first: Trick | None) -> int | None:
    """The holder of the called card, if the bidder gave them the lead to the first trick."""
    given = rules.first_lead == "bidder-or-partner" and rules.sides == "called"
    return first.leader if given and first and first.leader != bidder else None


def first_leader(rules: Rules, dealer: int, bidder: int) -> int:
    """Who leads first, where the bidder does not choose."""
    leaders = {"bidders-left": bidder + 1, "dealers-left": dealer + 1, "dealer": dealer}
    return leaders.get(rules.first_lead, bidder) % rules.players
