"""Refuses options that cannot work together, with the arithmetic and a way out."""

from __future__ import annotations

from typing import NamedTuple

from rookhouse.cards import DECKS, RANKS, ROOK
from rookhouse.errors import RulesError
from rookhouse.rules.clauses import EFFECTS
from rookhouse.rules.derived import OUT_OF_REACH, Derived
from rookhouse.text import counted, listed, quoted

MOST_BIDS = 400


class Mend(NamedTuple):
    """A way out of a refusal: in players' words, and as the options to change."""

    words: str
    change: dict[str, object]


class UnworkableError(RulesError):
    """Options that cannot work together. The message ends with what to write in a rule file."""

    def __init__(self, cause: str, way_out: str, option: str, *mends: Mend) -> None:
        super().__init__(f"{cause}: {way_out}", option)
        self.cause, self.way_out, self.mends = cause, way_out, mends

    def __reduce__(self) -> tuple[type[UnworkableError], tuple[object, ...]]:
        return UnworkableError, (self.cause, self.way_out, self.option, *self.mends)


def check(rules: Derived) -> None:
    """Raise `RulesError` for the first thing that cannot work. Each check relies on the last."""
    for part in (_table, check_cards, _deal, _steps, _swap, _lead, _bids, _ending, _special_scores):
        part(rules)


def _table(rules: Derived) -> None:
    players, teams = rules.players, rules.teams
    if players == 2 and rules.sides != "alone":
        raise UnworkableError(
            "With 2 players there are no partners",
            'make sides "alone"',
            "sides",
            Mend("Each plays alone", {"sides": "alone"}),
        )
    if rules.sides == "teams" and (players % teams or players == teams):
        cause = f"{players} players do not make {teams} equal teams"
        if players == teams:
            cause += " of partners"
        if players % 2 == 0:
            raise UnworkableError(
                cause, "make teams 2", "sides", Mend("Play in 2 teams", {"teams": 2})
            )
        raise UnworkableError(
            cause,
            'make sides "called" or "alone"',
            "sides",
            Mend("Call a partner", {"sides": "called"}),
            Mend("Each plays alone", {"sides": "alone"}),
        )
    if rules.sides == "called" and rules.called_cards > players - 2:
        raise UnworkableError(
            f"With {players} players, calling {rules.called_cards} cards could leave nobody to "
            "defend",
            "make called_cards 1",
            "called_cards",
            Mend("Call 1 card", {"called_cards": 1}),
        )


def check_cards(rules: Derived) -> None:
    """Raise `RulesError` unless the options name a deck of real cards, each once."""
    ranks = RANKS[rules.deck]
    printed = (*DECKS[rules.deck], ROOK)
    standing = [extra.card for extra in rules.standing_trumps]
    for option, items in (
        ("ranks", rules.ranks),
        ("standing_trumps", standing),
        ("steps", rules.steps),
        ("no_trump", rules.no_trump),
        ("announce_buried", rules.announce_buried),
    ):
        if twice := [item for item in items if items.count(item) > 1]:
            raise RulesError(f"{option} lists {quoted(twice[0])} twice: take one out", option)
    for rank in rules.ranks:
        if rank not in ranks:
            raise RulesError(
                f"The {rules.deck} deck has no rank {quoted(rank)}: its ranks are {listed(ranks)}",
                "ranks",
            )
    for extra in rules.standing_trumps:
        if extra.card not in printed:
            raise RulesError(
                f"The {rules.deck} deck has no card {quoted(extra.card)}: write it like "
                f"{printed[0]} or ROOK",
                "standing_trumps",
            )
        if isinstance(extra.rank, float) and extra.rank % 1 != 0.5:
            raise RulesError(
                f"{extra.card} must rank between two trumps, and {extra.rank:g} does not: write "
                f'{int(extra.rank) + 0.5}, "top" or "bottom"',
                "standing_trumps",
            )
    for key in rules.counters:
        if key in standing:
            raise RulesError(
                f"{key} is a standing trump: give its worth in standing_trumps, not in counters",
                "counters",
            )
        if key not in rules.ranks and key not in rules.cards:
            raise RulesError(
                f"counters gives a worth to {quoted(key)}, which is not in the deck: add it to "
                f"{'standing_trumps' if key in printed else 'ranks'}, or take it out of counters"
                if key in printed or key in ranks
                else f"counters gives a worth to {quoted(key)}, which the {rules.deck} deck does "
                f"not have: its ranks are {listed(ranks)}",
                "counters",
            )


def _deal(rules: Derived) -> None:
    cards, players, hand, nest = len(rules.cards), rules.seats, rules.hand_size, rules.nest_size
    if len(rules.ranks) < 2:
        raise UnworkableError("The deck needs at least 2 ranks", "add more ranks", "ranks")
    if players * hand + nest != cards:
        mends = _working_deals(cards, players, hand, nest)
        raise UnworkableError(
            f"{cards} cards do not deal into {players} hands of {hand} and "
            + (f"a nest of {nest}" if nest else "no nest"),
            ", or ".join(mend.words.lower() for mend in mends) or "add more ranks",
            "nest_size" if mends else "ranks",
            *mends,
        )
    if rules.face_up > nest:
        raise UnworkableError(
            f"A nest of {nest} cannot have {counted(rules.face_up, 'card')} face up",
            f"make face_up {nest}" + " or less" * bool(nest),
            "face_up",
            Mend(f"Turn up {counted(nest, 'card') if nest else 'none'}", {"face_up": nest}),
        )
    if (
        rules.redeal != "never"
        and rules.redeal_by == "rule"
        and len(rules.saving_cards) < rules.players
    ):
        raise UnworkableError(
            f"Every deal would be dealt again, since {rules.players} hands each need one of only "
            + counted(len(rules.saving_cards), "card"),
            'make redeal "never"',
            "redeal",
            Mend("Never deal again", {"redeal": "never"}),
        )


def _working_deals(cards: int, players: int, hand: int, nest: int) -> list[Mend]:
    """The deal whose nest is nearest to the one asked for, and the one that keeps the hands."""
    deals = [(h, cards - players * h) for h in range(2, 20) if 0 <= cards - players * h <= 12]
    deals.sort(key=lambda deal: (abs(deal[1] - nest), deal[0] != hand))
    mends = []
    for new_hand, new_nest in deals[:1] + [deal for deal in deals[1:] if deal[0] == hand]:
        parts = [f"the hands {new_hand}"] * (new_hand != hand)
        parts += [f"the nest {new_nest}"] * (new_nest != nest)
        mends.append(Mend(f"Make {listed(parts)}", {"hand_size": new_hand, "nest_size": new_nest}))
    return mends


def _steps(rules: Derived) -> None:
    steps = rules.steps
    usual = Mend("Use the usual order", {"steps": ["nest", "bury", "trump", "call"]})
    for step in ("nest", "bury", "trump") if rules.bury_size else ("trump",):
        if step not in steps:
            cause = f'The bidder\'s steps leave out "{step}"'
            raise UnworkableError(cause, "add it to steps", "steps", usual)
    by_trump = rules.bury_trumps == "never" or rules.burying().forced != "any-card"
    if rules.bury_size and by_trump and steps.index("bury") < steps.index("trump"):
        order: list[str] = [step for step in steps if step != "trump"]
        order.insert(order.index("bury"), "trump")
        raise UnworkableError(
            "What may be buried depends on trump, and trump is named after the burying",
            'put "trump" before "bury" in steps',
            "bury_trumps" if rules.bury_trumps == "never" else "forced_burial",
            Mend("Name trump first", {"steps": order}),
        )
    if rules.bury_size > rules.hand_size and steps.index("bury") < steps.index("nest"):
        raise UnworkableError(
            f"A hand of {rules.hand_size} cannot bury {rules.nest_size} cards before taking the "
            "nest",
            'put "nest" before "bury" in steps',
            "steps",
            usual,
        )


def _swap(rules: Derived) -> None:
    if rules.swap == "any" or not rules.bury_size:
        return
    anyhow = Mend("Keep any number", {"swap": "any"})
    if rules.swap > (most := min(rules.nest_size, rules.hand_size)):
        cause = (
            f"A hand of {rules.hand_size} cannot swap {rules.swap} with a nest of {rules.nest_size}"
        )
        raise _make(cause, "swap", most, " or less")
    if rules.steps.index("bury") < rules.steps.index("nest"):
        cause = "A bidder who buries before taking the nest keeps all of it"
        raise UnworkableError(cause, 'make swap "any"', "swap", anyhow)
    if "never" in (rules.bury_counters, rules.bury_trumps):
        raise UnworkableError(
            "A bidder who swaps a set number must be free to leave any card in the nest",
            'make bury_counters and bury_trumps "freely"',
            "swap",
            Mend("Allow any card", {"bury_counters": "freely", "bury_trumps": "freely"}),
            anyhow,
        )


def _lead(rules: Derived) -> None:
    if rules.lead_given_to != "partner" or rules.sides == "teams":
        return
    if rules.sides == "alone" or rules.call_own_card or rules.calls_blind or rules.called_cards > 1:
        raise UnworkableError(
            "The bidder can give the lead to a partner only when sure of having exactly one",
            'make first_lead "bidders-choice"',
            "first_lead",
            Mend("Give it to the left instead", {"first_lead": "bidders-choice"}),
        )


def _bids(rules: Derived) -> None:
    total, step, lowest = rules.total_points, rules.bid_step, rules.lowest_bid
    if not total:
        raise UnworkableError(
            "A hand has no points to bid for", "add counters or a bonus", "counters"
        )
    if step > total:
        cause = f"Bids cannot go up by {step} when a hand has {counted(total, 'point')}"
        raise _make(cause, "bid_step", 5 if total >= 5 else 1)
    for option, bid in (("lowest_bid", lowest), ("highest_bid", rules.highest_bid)):
        if bid == "all":
            continue
        if bid > total:
            cause = f"A bid of {bid} could never be made, since a hand has {total} points"
            raise _make(cause, option, total - total % step, " or less")
        if bid % step:
            cause = f"Bids are multiples of {step}, and {bid} is not"
            raise _make(cause, option, max(step, bid - bid % step))
    if not rules.bids:
        cause = f"The lowest bid, {lowest}, is above the highest, {rules.highest_bid}"
        raise _make(cause, "lowest_bid", int(rules.highest_bid), " or less")
    if len(rules.bids) > MOST_BIDS:
        raise _make(
            f"From {lowest} to {rules.bids[-1]} by {step} is {len(rules.bids)} bids, and the "
            f"limit is {MOST_BIDS}",
            "lowest_bid",
            rules.bids[-MOST_BIDS],
            " or more, or raise bid_step",
        )


def _make(cause: str, option: str, number: int, leeway: str = "") -> UnworkableError:
    words = f"Make the {option.replace('_', ' ')} {number}"
    return UnworkableError(
        cause, f"make {option} {number}{leeway}", option, Mend(words, {option: number})
    )


def _ending(rules: Derived) -> None:
    """A bid that can be made, and scores, lets one side reach any target."""
    if not rules.play_to_target and rules.winning_lead == rules.hands_in_game == "none":
        raise UnworkableError(
            "With no score that wins, nothing would end the game",
            "give hands_in_game or winning_lead",
            "play_to_target",
            Mend("Play 4 hands", {"hands_in_game": 4}),
            Mend(f"Play to {rules.target}", {"play_to_target": True}),
        )
    worths = sorted(rules.ranking().worth.values())
    given_away = sum(worths[: rules.nest_size]) if rules.bidders_lose_buried else 0
    only_moon = rules.top_bid_is_moon and len(rules.bids) == 1
    needed = rules.lowest_bid
    if only_moon:
        needed = rules.total_points if rules.moon == "all-points" else 0
    if needed > rules.total_points - given_away:
        raise UnworkableError(
            f"No bid could ever be made, since the bidders need {needed} of {rules.total_points} "
            f"points, and the buried cards give at least {given_away} to "
            + ("nobody" if rules.buried_go_to == "nobody" else "the defenders"),
            'make buried_go_to "last-trick"',
            "buried_go_to",
            Mend("Give them to the last trick", {"buried_go_to": "last-trick"}),
        )
    if only_moon and rules.moon_points == 0 and rules.moon_made == "points":
        can_sink = rules.moon_failed == "down-to-500" or rules.moon_penalty != 0
        hole_ends_it = rules.losing_score != "none" or rules.moon_made_in_hole == "win"
        failing_ends_it = rules.moon_failed == "lose" or (can_sink and hole_ends_it)
        # Bidders who take every trick can still bury a counter for the defenders.
        counters = sum(map(bool, worths))
        barred = rules.bury_size and rules.bury_counters == "never" and not rules.spare_counters
        spare = counters > (rules.hand_size if barred else 0)
        gift = rules.moon == "all-tricks" and rules.buried_go_to == "defenders" and rules.nest_size
        if not (failing_ends_it or rules.failed_moon_defenders_score or (gift and spare)):
            raise UnworkableError(
                f"The game could never end, since the only bid, {rules.lowest_bid}, is the "
                f"moon, and nobody scores on it, so nobody can reach {rules.target}",
                'make moon_points "usual"',
                "moon_points",
                Mend("Let a made moon score", {"moon_points": "usual"}),
            )


def _special_scores(rules: Derived) -> None:
    """Some made bid must still gain, and must get from any ceiling to the target."""
    for clause in rules.special_scores:
        if clause.amount not in EFFECTS[clause.effect].amounts:
            raise RulesError(f'"{clause.effect}" cannot take {clause.amount}', "special_scores")
    who = ["any-side", "bidders", *["lone-bidder"] * (rules.sides == "alone")]
    most = rules.bids[-1] if rules.made_bid_scores == "bid" else rules.total_points
    sweep = ("all-points", "all-tricks"), most * (1 + rules.double_for_all_points)
    best = 0
    for facts, gain in (sweep, ((), min(most, rules.total_points - 1))):
        held = ("always", "made", *facts)
        clauses = [each for each in rules.special_scores if each.when in held and each.who in who]
        ceiling = min((each.amount for each in clauses if each.effect == "ceiling"), default=None)
        stops = ceiling is not None and rules.play_to_target and rules.hands_in_game == "none"
        before = min(ceiling or 0, rules.target - 1) if stops else -OUT_OF_REACH
        for clause in clauses:
            gain = clause.applied(before, gain, rules.goes_out_at)
        if gain > 0 or not rules.special_scores:
            return
        best = max(best, before)
    raise UnworkableError(
        f"No made bid could get from {best} to {rules.target}"
        if best
        else "With these special scores, a made bid never gains anything",
        "change special_scores",
        "special_scores",
        Mend("Take out the special scores", {"special_scores": []}),
    )
