"""Every house-rule option, with the question that it answers.

Stored rules leave out options that were added later, so a default never changes.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from immutabledict import immutabledict
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    StrictBool,
    StrictInt,
    StrictStr,
    ValidationInfo,
    field_validator,
)

from rookhouse.cards import DECKS, RANKS, Deck
from rookhouse.rules.clauses import Clause
from rookhouse.text import plain

Step = Literal["nest", "bury", "trump", "call"]
Worth = Annotated[StrictInt, Field(ge=0, le=200)]
Amount = Annotated[StrictInt, Field(ge=1, le=100_000)]
Counters = Annotated[
    Mapping[StrictStr, Worth],
    PlainSerializer(dict, return_type=dict[str, int]),
]


def ask(group: str, question: str, default: Any = ..., **limits: Any) -> Any:
    """An option's field. Without a default, it is required."""
    return Field(default, title=question, json_schema_extra={"group": group}, **limits)


class StandingTrump(BaseModel):
    """A card that is a trump whatever is named, such as the Rook."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    card: StrictStr
    rank: Literal["top", "bottom"] | Annotated[float, Field(strict=True, gt=1, lt=15)] = "top"
    worth: Worth
    any_time: StrictBool = False

    @property
    def place(self) -> float:
        """Its height among the trumps' numbers."""
        return 99 if self.rank == "top" else -99 if self.rank == "bottom" else float(self.rank)


class Options(BaseModel):
    """The options, each checked alone. `Rules` checks that they work together."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: StrictStr = ask("About", "What are these rules called?", "House rules", max_length=60)
    about: StrictStr = ask("About", "How would you describe them?", "", max_length=1000)
    source: StrictStr = ask("About", "Where do they come from?", "", max_length=300)

    players: StrictInt = ask("Table", "How many play?", ge=2, le=6)
    sides: Literal["teams", "called", "alone"] = ask("Table", "Who plays with whom?", "teams")
    dummy: StrictBool = ask("Table", "Is a third hand dealt to a dummy?", False)
    teams: StrictInt = ask("Table", "How many teams?", 2, ge=2, le=3)
    called_cards: StrictInt = ask("Table", "How many cards does the bidder call?", 1, ge=1, le=2)

    deck: Deck = ask("Deck", "Which deck?", "rook")
    ranks: tuple[StrictStr, ...] = ask("Deck", "Which ranks are in it?", max_length=14)
    ones: Literal["high", "low"] = ask("Deck", "Are 1s, or aces, high or low?", "high")
    counters: Counters = ask("Deck", "What do the cards count?")
    standing_trumps: tuple[StandingTrump, ...] = ask(
        "Deck", "Which cards are always trumps?", (), max_length=6
    )
    trump_lead_draws: StrictBool = ask(
        "Deck", "Does a trump lead draw a card that may be played at any time?", True
    )
    led_rook_names_suit: StrictBool = ask("Deck", "Does whoever leads the Rook name a suit?", False)

    hand_size: StrictInt = ask("Deal", "How many cards does each player get?", ge=2, le=19)
    nest_size: StrictInt = ask("Deal", "How many cards go in the nest?", ge=0, le=12)
    face_up: StrictInt = ask("Deal", "How many nest cards lie face up?", 0, ge=0, le=12)
    redeal: Literal["never", "no-counters", "only-6-to-9"] = ask(
        "Deal", "Is a poor hand dealt again?", "never"
    )
    redeal_by: Literal["rule", "request"] = ask("Deal", "Must it be?", "rule")
    face_up_saves_deal: StrictBool = ask("Deal", "Do the face-up cards count for that?", False)

    first_call: Literal["dealers-left", "dealer"] = ask(
        "Auction", "Who calls first?", "dealers-left"
    )
    must_open: StrictBool = ask("Auction", "Must the first to call bid?", False)
    lowest_bid: Amount = ask("Auction", "What is the lowest bid?")
    highest_bid: Literal["all"] | Amount = ask("Auction", "What is the highest bid?", "all")
    bid_step: StrictInt = ask("Auction", "Bids go up by how much?", 5, ge=1, le=100)
    highest_bid_ends_auction: StrictBool = ask(
        "Auction", "Does the highest bid end the auction at once?", True
    )
    pass_is_final: StrictBool = ask("Auction", "Is a pass final?", True)
    hold: Literal["never", "until-next-turn", "until-partner-passes"] = ask(
        "Auction", "May you hold on your partner's bid?", "never"
    )
    hold_limit: Literal["each-player", "each-team"] = ask(
        "Auction", "Who has one hold a hand?", "each-player"
    )
    all_pass: Literal["next-dealer", "same-dealer", "dealer-stuck"] = ask(
        "Auction", "What if everyone passes?", "next-dealer"
    )
    forced_bid: Literal["any", "lowest"] = ask("Auction", "What may a forced bid be?", "any")

    nest_use: Literal["taken", "shown", "untouched"] = ask(
        "Nest", "What becomes of the nest?", "taken"
    )
    steps: tuple[Step, ...] = ask(
        "Nest",
        "In what order does the bidder act?",
        ("nest", "bury", "trump", "call"),
        max_length=4,
    )
    swap: Literal["any"] | Annotated[StrictInt, Field(ge=1, le=12)] = ask(
        "Nest", "How many of the nest's cards may the bidder keep?", "any"
    )
    bury_counters: Literal["freely", "never", "face-up"] = ask(
        "Nest", "May counters be buried?", "freely"
    )
    spare_counters: StrictInt = ask(
        "Nest", "How many counters may be buried all the same?", 0, ge=0, le=12
    )
    spare_counters_up_to: StrictInt = ask("Nest", "Up to what rank?", 15, ge=1, le=15)
    bury_trumps: Literal["freely", "never"] = ask("Nest", "May trumps be buried?", "freely")
    forced_burial: Literal["any-card", "trumps-first", "trumps-spared"] = ask(
        "Nest", "What if the hand forces a counter to be buried?", "any-card"
    )
    show_buried_trumps: StrictBool = ask("Nest", "Are buried trumps shown?", False)
    announce_buried: tuple[Literal["counters", "trumps"], ...] = ask(
        "Nest", "What must the bidder say of the buried cards?", (), max_length=2
    )
    buried_go_to: Literal["last-trick", "bidders", "defenders", "nobody"] = ask(
        "Nest", "Who gets the buried cards?", "last-trick"
    )

    no_trump: tuple[Literal["high", "low"], ...] = ask(
        "Contract", "May the bidder name no suit?", (), max_length=2
    )
    reversed_suits: StrictBool = ask(
        "Contract", "May the bidder name a suit with the order reversed?", False
    )
    ace_in_low: Literal["worst", "best"] = ask(
        "Contract", "In low, is the 1 or ace worst or best?", "worst"
    )
    counters_in_low: Literal["keep", "mirror"] = ask(
        "Contract", "In low, do the counters keep their worth?", "keep"
    )
    rook_in_no_trump: Literal["trump", "red", "green", "yellow", "black"] = ask(
        "Contract", "With no suit named, what is the Rook?", "trump"
    )
    plain_rook_above: StrictInt = ask(
        "Contract", "It then ranks just above which number?", 10, ge=1, le=15
    )
    rook_led_in_no_trump: Literal["play-anything", "next-card-sets-suit"] = ask(
        "Contract", "With no suit named, what follows a led Rook?", "play-anything"
    )
    call_own_card: StrictBool = ask("Contract", "May the bidder call their own card?", False)
    may_give_up: StrictBool = ask("Contract", "May the bidder give up before the lead?", False)
    first_lead: Literal[
        "bidder", "bidders-left", "dealers-left", "bidders-choice", "dealer", "bidder-or-partner"
    ] = ask("Contract", "Who leads first?", "bidder")

    last_trick_bonus: Worth = ask("Bonuses", "What is the last trick worth?", 0)
    most_tricks_bonus: Worth = ask("Bonuses", "What is taking most tricks worth?", 0)
    most_tricks_tie: Literal["split", "nobody"] = ask(
        "Bonuses", "Who gets that when sides tie for most tricks?", "split"
    )
    trick_bonus: Worth = ask("Bonuses", "What is each trick worth?", 0)
    double_for_all_points: StrictBool = ask(
        "Bonuses", "Does taking all the points score double?", False
    )
    special_scores: tuple[Clause, ...] = ask(
        "Bonuses", "Are there any special scores?", (), max_length=8
    )

    winning_lead: Literal["none"] | Amount = ask("Score", "What lead wins?", "none")
    hands_in_game: Literal["none"] | Annotated[StrictInt, Field(ge=1, le=200)] = ask(
        "Score", "How many played hands end the game?", "none"
    )
    play_to_target: StrictBool = ask("Score", "Is there a score that wins?", True)
    target: Amount = ask("Score", "What score wins?")
    losing_score: Literal["none"] | Annotated[StrictInt, Field(ge=-100_000, le=-1)] = ask(
        "Score", "What score loses?", "none"
    )
    lose_only_to_positive: StrictBool = ask(
        "Score", "Does that lose only while another side is above zero?", False
    )
    made_bid_scores: Literal["taken", "bid"] = ask("Score", "What does a made bid score?", "taken")
    set_costs: Literal["whole-side", "bidder-only"] = ask(
        "Score", "Does a called partner share a set?", "whole-side"
    )
    go_out_on_bid: StrictBool = ask("Score", "Must you make a bid to go out?", False)
    go_out_ahead: StrictBool = ask("Score", "Must you also be ahead?", False)
    both_over: Literal["higher", "bidders"] = ask(
        "Score", "Who wins if more than one side goes out?", "higher"
    )
    tie: Literal["play-on", "share", "last-hand"] = ask(
        "Score", "What if the game ends in a tie?", "play-on"
    )

    moon: Literal["none", "all-tricks", "all-points"] = ask(
        "Moon", "What must you take to shoot the moon?", "none"
    )
    moon_call: Literal["auction", "after-nest", "highest-bid"] = ask(
        "Moon", "When is the moon called?", "auction"
    )
    moon_open_to: Literal["anyone-still-in", "first-turn"] = ask(
        "Moon", "Who may call it in the auction?", "anyone-still-in"
    )
    moon_ends_auction: StrictBool = ask("Moon", "Does that call end the auction at once?", True)
    moon_taken_by: Literal["anyone-still-in", "dealer"] = ask(
        "Moon", "Who may take it over?", "anyone-still-in"
    )
    moon_made: Literal["win", "points", "up-to-500"] = ask(
        "Moon", "What does a made moon do?", "win"
    )
    moon_made_in_hole: Literal["reset", "win", "points", "up-to-500"] = ask(
        "Moon", "And from below zero?", "reset"
    )
    moon_points: Literal["usual"] | Annotated[StrictInt, Field(ge=0, le=100_000)] = ask(
        "Moon", "How many points does a made moon score?", "usual"
    )
    moon_failed: Literal["points", "down-to-500", "lose"] = ask(
        "Moon", "What does a failed moon cost?", "points"
    )
    moon_penalty: Literal["usual"] | Annotated[StrictInt, Field(ge=0, le=100_000)] = ask(
        "Moon", "How many points does a failed moon cost?", "usual"
    )
    failed_moon_defenders_score: StrictBool = ask(
        "Moon", "Do the defenders score when a moon fails?", True
    )
    sun: StrictBool = ask("Moon", "Is there a sun, above the moon?", False)

    def height(self, number: int) -> int:
        """How high a plain card of this number ranks: a high 1 stands above the 14."""
        return 15 if number == 1 and self.ones == "high" else number

    # These give equal rules equal values, however they were written.

    @field_validator("name", "about", "source")
    @classmethod
    def _plain_text(cls, text: str, info: ValidationInfo) -> str:
        return plain(text) or str(cls.model_fields[str(info.field_name)].default)

    @field_validator("ranks")
    @classmethod
    def _ranks_in_order(cls, ranks: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
        order = {rank: place for place, rank in enumerate(RANKS[info.data.get("deck", "rook")])}
        return tuple(sorted(ranks, key=lambda rank: order.get(rank, len(order))))

    @field_validator("counters")
    @classmethod
    def _counters_that_matter(
        cls, worths: Mapping[str, int], info: ValidationInfo
    ) -> Mapping[str, int]:
        deck = info.data.get("deck", "rook")
        usual = dict.fromkeys(RANKS[deck], 0)
        usual |= {card: worths.get(card.rank, 0) for card in DECKS[deck]}
        keys = dict.fromkeys(str(key) for key in (*usual, *worths) if key in worths)
        return immutabledict({key: worths[key] for key in keys if worths[key] != usual.get(key)})

    @field_validator("standing_trumps")
    @classmethod
    def _best_first(cls, extras: tuple[StandingTrump, ...]) -> tuple[StandingTrump, ...]:
        return tuple(sorted(extras, key=lambda extra: -extra.place))

    @field_validator("steps")
    @classmethod
    def _call_comes_last(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        return steps if "call" in steps else (*steps, "call")

    @field_validator("no_trump", "announce_buried")
    @classmethod
    def _in_order(cls, words: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(sorted(words))
