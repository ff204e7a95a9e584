"""What follows from the options: the deck, the bids, the teams."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from rookhouse.cards import REVERSED, SUITS, Card, card_of
from rookhouse.rules.burying import Burying
from rookhouse.rules.options import Options
from rookhouse.rules.ranking import Ranking, is_low

#: A score that nobody reaches.
OUT_OF_REACH = 10**12


class Derived(Options):
    """Options with what follows from them, for the checks to judge and `Rules` to inherit."""

    @cached_property
    def plain_cards(self) -> tuple[Card, ...]:
        """Each of `ranks` in each suit."""
        return tuple(card_of(suit, rank) for suit in SUITS[self.deck] for rank in self.ranks)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """The whole deck."""
        standing = (Card(extra.card) for extra in self.standing_trumps)
        return tuple(dict.fromkeys([*self.plain_cards, *standing]))

    @cached_property
    def trumps(self) -> tuple[str, ...]:
        """What the bidder may name."""
        suits = SUITS[self.deck]
        return (*suits, *self.no_trump, *(suit + REVERSED for suit in suits if self.reversed_suits))

    @property
    def low_trump(self) -> str | None:
        """One of the trumps under which the lowest card is best, if there is any."""
        return next((trump for trump in self.trumps if is_low(trump)), None)

    @cached_property
    def counter_points(self) -> int:
        """What the whole deck counts."""
        return self.ranking().points(self.cards)

    @cached_property
    def total_points(self) -> int:
        """All that a hand is worth: counters and bonuses."""
        bonuses = self.last_trick_bonus + self.most_tricks_bonus + self.trick_bonus * self.hand_size
        return self.counter_points + bonuses

    @cached_property
    def bids(self) -> range:
        """Every bid, from the lowest up."""
        top = self.total_points if self.highest_bid == "all" else self.highest_bid
        return range(self.lowest_bid, top + 1, self.bid_step)

    @property
    def top_bid_is_moon(self) -> bool:
        """Whether the highest bid is how the moon is shot."""
        return self.moon != "none" and self.moon_call == "highest-bid"

    @cached_property
    def dummy_seat(self) -> int | None:
        """The number that stands for the dummy, after the players' seats, if there is one."""
        return self.players if self.dummy and self.players == 2 else None

    @cached_property
    def seats(self) -> int:
        """How many hands are dealt, and so how many cards make a trick."""
        return self.players + (self.dummy_seat is not None)

    @property
    def bidders_lose_buried(self) -> bool:
        """Whether buried counters never come home."""
        return self.buried_go_to in ("defenders", "nobody")

    @property
    def points_go_missing(self) -> bool:
        """Whether some of a hand's points may go to no player."""
        return self.seats > self.players or (self.buried_go_to == "nobody" and self.nest_size > 0)

    @property
    def has_sun(self) -> bool:
        """Whether a call tops the moon."""
        return self.sun and self.moon == "all-points" and self.moon_call != "after-nest"

    @property
    def goes_out_at(self) -> int:
        """The target, in a game that is played to one."""
        return self.target if self.play_to_target else OUT_OF_REACH

    @cached_property
    def only_bidders_go_out(self) -> bool:
        """Whether a rule, or a ceiling, keeps defenders from reaching the target and winning."""
        return self.go_out_on_bid or any(
            (clause.when, clause.effect) == ("always", "ceiling")
            and clause.who in ("any-side", "defenders")
            and clause.amount < self.target
            for clause in self.special_scores
        )

    def hands_left(self, played: int) -> int | None:
        """How many more hands end the game, after so many. None if they are not counted."""
        return None if self.hands_in_game == "none" else max(0, self.hands_in_game - played)

    @property
    def bury_size(self) -> int:
        """How many cards the bidder takes from the nest, and buries."""
        return 0 if self.nest_use == "untouched" else self.nest_size

    @property
    def nest_is_untouched(self) -> bool:
        """Whether there is a nest that stays on the table all hand."""
        return self.nest_size > self.bury_size

    @property
    def calls_blind(self) -> bool:
        """Whether a card is called while some of the nest is still unseen."""
        steps = self.bidder_steps
        unseen = self.nest_size > self.face_up and self.nest_use != "shown" and "call" in steps
        return unseen and (self.nest_is_untouched or steps.index("call") < steps.index("nest"))

    @property
    def only_dealer_takes_moon(self) -> bool:
        """Whether, after a moon, the dealer alone is asked."""
        goes_on = self.moon != "none" and self.moon_call == "auction" and not self.moon_ends_auction
        return goes_on and self.moon_taken_by == "dealer"

    @property
    def lead_given_to(self) -> str | None:
        """The word for whom the bidder may give the first lead to, if anyone."""
        return {"bidders-choice": "left", "bidder-or-partner": "partner"}.get(self.first_lead)

    @cached_property
    def bidder_steps(self) -> tuple[str, ...]:
        """What happens between the auction and the first lead.

        That is `steps` less those that these rules have no use for, with "moon", "concede" and
        "lead" where the bidder has those choices. A step stands once for each action in it.
        """
        late_moon = self.moon != "none" and self.moon_call == "after-nest"
        actions = {
            "nest": ["nest"] + ["moon"] * late_moon,
            "bury": ["bury"] * self.bury_size,
            "trump": ["trump"],
            "call": ["call"] * (self.called_cards if self.sides == "called" else 0),
        }
        # The checks let a step be left out only where its place cannot matter.
        order = self.steps if "nest" in self.steps else ("nest", *self.steps)
        last = ["concede"] * self.may_give_up + ["lead"] * (self.lead_given_to is not None)
        return (*(action for step in order for action in actions[step]), *last)

    def ranking(self, trump: str | None = None) -> Ranking:
        """How the cards rank and count under a trump, or before one is named."""
        if trump not in self._rankings:
            self._rankings[trump] = Ranking(self, self.cards, trump)
        return self._rankings[trump]

    @cached_property
    def _rankings(self) -> dict[str | None, Ranking]:
        return {}

    def burying(self, trump: str | None = None) -> Burying:
        """What may be buried under a trump, or before one is named."""
        if trump not in self._buryings:
            self._buryings[trump] = Burying(self, self.ranking(trump))
        return self._buryings[trump]

    @cached_property
    def _buryings(self) -> dict[str | None, Burying]:
        return {}

    def burying_for(self, trump: str | None) -> Burying:
        """What could be buried in a hand that came to have this trump."""
        steps = self.bidder_steps
        return self.burying(None if "bury" in steps[: steps.index("trump")] else trump)

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that share a score with this one all game, itself included."""
        if self.sides == "teams":
            return tuple(range(seat % self.teams, self.players, self.teams))
        return (seat,)

    @cached_property
    def score_columns(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each column on the score sheet."""
        return tuple(dict.fromkeys(self.team(seat) for seat in range(self.players)))

    def is_misdeal(self, held: Iterable[Card], nest: Sequence[Card] = ()) -> bool:
        """Whether a player dealt these cards has the hand dealt again. Face-up cards come last."""
        return self.redeal_by == "rule" and self.is_poor(held, nest)

    def is_poor(self, held: Iterable[Card], nest: Sequence[Card] = ()) -> bool:
        """Whether a hand is one that is dealt again, by rule or on request."""
        if self.redeal == "never" or not self.saving_cards.isdisjoint(held):
            return False
        face_up = nest[max(0, len(nest) - self.face_up) :] if self.face_up_saves_deal else ()
        return self.saving_cards.isdisjoint(face_up)

    @cached_property
    def saving_cards(self) -> frozenset[Card]:
        """The cards of which every hand needs one, where poor hands are dealt again."""
        if self.redeal == "no-counters":
            return frozenset(card for card in self.cards if self.ranking().worth[card])
        standing = {extra.card for extra in self.standing_trumps}
        return frozenset(c for c in self.cards if c in standing or not 6 <= c.number <= 9)
