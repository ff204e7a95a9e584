"""How the cards rank and count once trump is named."""

from collections.abc import Iterable, Sequence

from rookhouse.cards import REVERSED, ROOK, SUITS, TWINS, Card, LedRook
from rookhouse.rules.options import Options

TRUMP = "trump"


def is_low(trump: str | None) -> bool:
    """Whether under a trump the lowest card of a suit is best."""
    return trump == "low" or (trump or "").endswith(REVERSED)


def named_suit(trump: str | None) -> str | None:
    """A trump without its order: "red" for "red-low"."""
    return trump and trump.removesuffix(REVERSED)


def plain_rook_suit(rules: Options) -> str | None:
    """The suit that the Rook joins when none is named, if it is then no trump."""
    suit = rules.rook_in_no_trump
    if suit == "trump" or all(extra.card != ROOK for extra in rules.standing_trumps):
        return None
    return suit if rules.deck == "rook" else TWINS[suit]


class Ranking:
    """The order of the deck under one trump: any of `Rules.trumps`, or None before it is named.

    `suit[card]` is the suit that a card follows, and is `TRUMP` for every trump.
    `suits[suit]` lists a suit's cards from best to worst. Within a suit the higher `power[card]`
    wins, and every trump has more power than any other card.
    """

    def __init__(self, rules: Options, cards: Sequence[Card], trump: str | None) -> None:
        self.trump = trump
        named, low = named_suit(trump), is_low(trump)
        standing = {Card(extra.card): extra for extra in rules.standing_trumps}
        self.suit = {c: TRUMP if c in standing or c.suit == named else c.suit for c in cards}
        if trump in ("high", "low") and (suit := plain_rook_suit(rules)):
            self.suit[ROOK] = suit
        self.any_time = frozenset(
            card for card, extra in standing.items() if extra.any_time and self.suit[card] == TRUMP
        )
        #: The trumps that nobody ever has to play to a trump lead.
        self.undrawn = frozenset() if rules.trump_lead_draws else self.any_time
        #: Whether the Rook's leader names the suit to follow.
        self.rook_is_wild = rules.led_rook_names_suit and self.suit.get(ROOK) == TRUMP
        self._next_card_sets_suit = (
            trump in ("high", "low") and rules.rook_led_in_no_trump == "next-card-sets-suit"
        )

        def high(card: Card) -> float:
            return rules.height(card.number)

        def strength(card: Card) -> tuple[float, int]:
            if card == ROOK and self.suit[card] != TRUMP:
                return (rules.plain_rook_above + 0.5) * (-1 if trump == "low" else 1), 0
            if extra := standing.get(card):
                # One that ranks between two trumps stays between them when they are reversed.
                turned = named != trump and isinstance(extra.rank, float)
                return extra.place * (-1 if turned else 1), -list(standing).index(card)
            if low:
                return -15 if card.number == 1 and rules.ace_in_low == "worst" else -card.number, 0
            return high(card), 0

        ordered = sorted(cards, key=strength, reverse=True)
        self.suits = {
            suit: tuple(card for card in ordered if self.suit[card] == suit)
            for suit in (TRUMP, *SUITS[rules.deck])
            if suit != named
        }
        self.power = {
            card: len(run) - place + (100 if suit == TRUMP else 0)
            for suit, run in self.suits.items()
            for place, card in enumerate(run)
        }
        self.worth = {
            card: standing[card].worth
            if card in standing
            else rules.counters.get(card, rules.counters.get(card.rank, 0))
            for card in cards
        }
        if low and rules.counters_in_low == "mirror":
            for suit in SUITS[rules.deck]:
                run = tuple(card for card in ordered if card.suit == suit and card not in standing)
                worths = [self.worth[card] for card in sorted(run, key=high, reverse=True)]
                self.worth.update(zip(run, worths, strict=True))
        #: Each suit that the Rook's leader may name, with the one of `suits` that it stands for.
        self.nameable = {
            suit: TRUMP if suit == named else suit
            for suit in SUITS[rules.deck]
            if suit == named or self.suits[suit]
        }
        self._runs: dict[str | None, frozenset[Card]] = {
            suit: frozenset(run) for suit, run in self.suits.items()
        }
        self._place = {c: i for i, c in enumerate(c for run in self.suits.values() for c in run)}

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Trumps first, then suit by suit, each from best to worst."""
        return tuple(sorted(cards, key=self._place.__getitem__))

    def points(self, cards: Iterable[Card]) -> int:
        """What the cards count."""
        return sum(map(self.worth.__getitem__, cards))

    def winning(self, trick: Sequence[Card]) -> int:
        """The index of the card that is winning a trick, whole or not."""
        suit, power, best = self.suit, self.power, 0
        for index in range(1, len(trick)):
            card, top = trick[index], trick[best]
            if power[card] > power[top] and (suit[card] == suit[top] or suit[card] == TRUMP):
                best = index
        return best

    def suit_to_follow(self, trick: Sequence[Card]) -> str | None:
        """The suit that the next player must follow, or None for the lead."""
        if not trick:
            return None
        if type(trick[0]) is LedRook:
            return self.nameable[trick[0].named]
        if self._next_card_sets_suit:
            return next((self.suit[card] for card in trick if self.suit[card] != TRUMP), TRUMP)
        return self.suit[trick[0]]

    def playable(self, held: Sequence[Card], trick: Sequence[Card]) -> Sequence[Card]:
        """The cards of a hand that may be played to a trick."""
        if not trick:
            return held
        follows = self._runs[self.suit_to_follow(trick)].__contains__
        following = [*filter(follows, held)]
        if following and self.any_time:
            if self.undrawn.issuperset(following):
                return held
            return [card for card in held if follows(card) or card in self.any_time]
        return following or held
