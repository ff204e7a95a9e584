"""Special scores: each is a condition, the sides that it is for, and an effect on their score.

They apply in order, after the usual scoring. `engine.special_scores` says which conditions hold.
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, StrictInt

Condition = Literal["always", "made", "set", "all-points", "all-tricks", "no-trump", "sun", "exact"]
Who = Literal["any-side", "bidders", "lone-bidder", "defenders"]
Effect = Literal["add", "flat", "multiply", "round", "ceiling"]

CONDITIONS: dict[Condition, str] = {
    "always": "After each hand",
    "made": "When the bid is made",
    "set": "When the bid is set",
    "all-points": "On taking all the points",
    "all-tricks": "On taking every trick",
    "no-trump": "In a no-trump hand",
    "sun": "When the sun is shot",
    "exact": "When the bid is made with no point to spare",
}
WHO: dict[Who, str] = {
    "any-side": "Any side",
    "bidders": "The bidder's side",
    "lone-bidder": "A bidder with no partner",
    "defenders": "A defending side",
}


class EffectWords(NamedTuple):
    """An effect as a choice and in a recap, with the amounts that it takes and a usual one."""

    choice: str
    recap: str
    amounts: range
    usual: int


_ANY = range(-100_000, 100_001)
EFFECTS: dict[Effect, EffectWords] = {
    "add": EffectWords("Scores this many more", "{amount:+} more", _ANY, 20),
    "flat": EffectWords("Scores just this", "a flat {amount} instead", _ANY, 200),
    "multiply": EffectWords(
        "Multiplies its score by", "times {amount}, so {change:+}", range(11), 2
    ),
    "round": EffectWords(
        "Rounds its score to the nearest", "rounded to {change:+}", range(1, 1001), 10
    ),
    "ceiling": EffectWords("Has its total held at", "held at {amount}", range(100_001), 450),
}


class Clause(BaseModel):
    """One special score."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    when: Condition
    who: Who = "any-side"
    effect: Effect
    amount: Annotated[StrictInt, Field(ge=_ANY[0], le=_ANY[-1])]

    def applied(self, before: int, change: int, goes_out_at: int | None) -> int:
        """A hand's change of score after this. A made bid that `goes_out_at` has no ceiling."""
        match self.effect:
            case "add":
                return change + self.amount
            case "flat":
                return self.amount
            case "multiply":
                return change * self.amount
            case "round":
                return (2 * change + self.amount) // (2 * self.amount) * self.amount
        out = goes_out_at is not None and before + change >= goes_out_at
        return change if out else min(change, self.amount - before)

    def sentence(self, target: int | None) -> str:
        """For the rule sheet."""
        amount, unless = self.amount, f", unless it has just made its bid and reached {target}"
        effect = {
            "add": f"scores {amount} more" if amount >= 0 else f"loses {-amount}",
            "flat": f"scores a flat {amount} for the hand instead",
            "multiply": "has its score for the hand "
            + ("doubled" if amount == 2 else f"multiplied by {amount}"),
            "round": f"has its score for the hand rounded to the nearest {amount}, halves going up",
            "ceiling": f"drops back to {amount} if its total is above that"
            + unless * (target is not None and self.who != "defenders"),
        }[self.effect]
        singles_out = self.when in ("all-points", "all-tricks") or self.effect == "ceiling"
        who = "every side" if self.who == "any-side" and not singles_out else WHO[self.who].lower()
        return f"{CONDITIONS[self.when]}, {who} {effect}."

    def recap(self, change: int) -> str:
        """What it did to a score that has now changed by so much."""
        effect = EFFECTS[self.effect].recap.format(amount=self.amount, change=change)
        return effect + f", {CONDITIONS[self.when].lower()}" * (self.when != "always")
