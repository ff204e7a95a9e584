"""The bidder's steps between the auction and the first lead: the nest, burying, trump, the call."""

from collections.abc import Collection, Sequence

from rookhouse.cards import Card
from rookhouse.rules import TRUMP, Ranking, Rules


def buriable(rules: Rules, ranking: Ranking, held: Sequence[Card], buried: int) -> Sequence[Card]:
    """The cards of a hand that may be buried next, after so many."""
    if rules.bury_counters != "never":
        return held
    blanks = tuple(card for card in held if not ranking.worth[card])
    return blanks if len(blanks) >= rules.nest_size - buried else held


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


def first_leader(rules: Rules, dealer: int, bidder: int) -> int:
    """Who leads first, where the bidder does not choose."""
    leaders = {"bidders-left": bidder + 1, "dealers-left": dealer + 1}
    return leaders.get(rules.first_lead, bidder) % rules.players
