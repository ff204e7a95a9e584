"""The rule sheet, from counting a hand to winning the game."""

from collections.abc import Iterator

from rookhouse.rules.validated import Rules
from rookhouse.rules.words import special_scores
from rookhouse.text import counted

Lines = Iterator[str]


def scoring(rules: Rules) -> Lines:
    side = "player" if rules.sides == "alone" else "side"
    many = rules.sides != "called" and len(rules.score_columns) + bool(rules.dummy_seat) > 2
    if rules.counter_points:
        yield f"Each {side} adds up the counters in the tricks that they won."
    if rules.counter_points and rules.nest_size:
        yield (
            f"Any {'counters in the nest' if rules.nest_is_untouched else 'buried counters'} go to "
            + {
                "last-trick": f"the {side} who won the last trick.",
                "nobody": "nobody: they are out of play.",
                "bidders": "the bidder." if rules.sides == "alone" else "the bidder's side.",
                "defenders": f"the last defending {side} to win a trick, or else the one "
                "on the bidder's left."
                if many
                else "the defenders.",
            }[rules.buried_go_to]
        )
    yield from _bonuses(rules, side, many)

    we = "The bidder" if rules.sides == "alone" else "The bidder's side"
    gain = "all the points taken" if rules.made_bid_scores == "taken" else "only the amount bid"
    yield f"{we} makes the bid by taking at least that many points, and then scores {gain}."
    yield f"{we} is set if they fall short: they score nothing, and lose the amount bid."
    yield (
        "The other player scores what they took, either way."
        if rules.players == 2
        else f"Each other {side} scores what they took, either way."
        if many
        else "The defenders score what they took, either way."
    )
    if rules.sides == "called":
        yield "Every player scores their side's whole result" + (
            ", so a set costs a partner as much as the bidder."
            if rules.set_costs == "whole-side"
            else ", but only the bidder pays for a set: a partner then scores nothing."
        )
    if rules.double_for_all_points:
        yield f"Taking all {rules.total_points} points doubles what you score for the hand."
    yield from special_scores(rules)


def _bonuses(rules: Rules, side: str, many: bool) -> Lines:
    if rules.trick_bonus:
        yield f"Each trick is worth {counted(rules.trick_bonus, 'point')}."
    if rules.last_trick_bonus:
        yield f"Winning the last trick is worth {counted(rules.last_trick_bonus, 'more point')}."
    if not rules.most_tricks_bonus:
        return
    line = f"The {side} with the most tricks gets {counted(rules.most_tricks_bonus, 'more point')}."
    if many or rules.hand_size % 2 == 0:
        if rules.most_tricks_tie == "nobody":
            line += " If that is a tie, nobody gets them."
        elif many or rules.most_tricks_bonus % 2:
            line += " A tie splits them, with odd points handed out from the bidder to the left."
        else:
            line += " A tie splits them."
    yield line


def moon(rules: Rules) -> Lines:
    if rules.moon == "none":
        return
    top = rules.bids[-1]
    yield "Shooting the moon is a promise to take " + (
        "every trick."
        if rules.moon == "all-tricks"
        else f"all {rules.total_points} points."
        + " You may lose a trick that holds no points." * (not rules.trick_bonus)
    )
    yield from _moon_call(rules, top)

    points = _moon_score(rules, top)
    rewards = {
        "win": f"scores {points}, and wins the game",
        "points": f"scores {points}",
        "reset": "brings your score back to zero",
        "up-to-500": "raises your score to the next multiple of 500 above it",
    }
    if rules.moon_made == rules.moon_made_in_hole:
        yield f"A made moon {rewards[rules.moon_made]}."
    else:
        yield f"Made from a score of zero or more, it {rewards[rules.moon_made]}."
        yield f'Made from below zero ("in the hole"), it {rewards[rules.moon_made_in_hole]}.'

    cost = f"costs {top if rules.moon_penalty == 'usual' else rules.moon_penalty} points"
    yield (
        "A failed moon "
        + {
            "points": f"{cost}.",
            "down-to-500": "drops your score to the next multiple of 500 below it.",
            "lose": f"{cost} and loses the game: the defenders with the highest score win.",
        }[rules.moon_failed]
    )
    yield (
        "When it fails, the defenders score what they took."
        if rules.failed_moon_defenders_score
        else "When it fails, the defenders score nothing."
    )
    if rules.has_sun:
        yield (
            "Anyone still in the bidding may shoot the sun, which tops the moon and ends the "
            "bidding. It promises every trick as well, and scores as the moon does"
            + (
                ", with the change that is given under Scoring."
                if any(clause.when == "sun" for clause in rules.special_scores)
                else "."
            )
        )


def _moon_score(rules: Rules, top: int) -> str:
    if rules.moon_points != "usual":
        return counted(rules.moon_points, "point")
    if rules.moon == "all-tricks" and rules.nest_size and rules.bidders_lose_buried:
        # Every trick is then not always every point.
        return f"as a made bid of {top} does"
    points = top if rules.made_bid_scores == "bid" else rules.total_points
    return counted(points * (2 if rules.double_for_all_points else 1), "point")


def _moon_call(rules: Rules, top: int) -> Lines:
    if rules.top_bid_is_moon:
        yield f"You shoot by bidding {top}."
    elif rules.moon_call == "after-nest":
        when = "after taking the nest" if rules.bury_size else "once the bidding is over"
        yield f"The high bidder may shoot {when}, whatever they bid."
    else:
        who = (
            "Anyone still in the bidding may call it in their turn"
            if rules.moon_open_to == "anyone-still-in"
            else "You may call it only at your first turn to bid"
        )
        yield f"{who}. It tops every bid" + (
            ", and ends the bidding at once."
            if rules.moon_ends_auction
            else ". Only the dealer, if still in, is then asked, and may take it over."
            if rules.only_dealer_takes_moon
            else ", but the bidding goes on: a later moon takes it over. Nobody calls it twice."
        )


def _target(rules: Rules, side: str) -> Lines:
    yield f"A {side} with {rules.target} or more at the end of a hand wins" + (
        ", but only if they were on the side that made the bid in that hand"
        + (", and are ahead of everyone else." if rules.go_out_ahead else ".")
        if rules.go_out_on_bid
        else "."
    )
    if not rules.go_out_on_bid and rules.both_over == "bidders":
        yield "If more than one gets there, the bidder's side comes first, then the highest score."
    elif not rules.go_out_on_bid or rules.sides == "called":
        yield "If more than one gets there, the highest score wins."


def ending(rules: Rules) -> Lines:
    side = "team" if rules.sides == "teams" else "player"
    if rules.play_to_target:
        yield from _target(rules, side)
    if rules.winning_lead != "none":
        yield f"A {side} that ends a hand {rules.winning_lead} or more ahead of every other wins."
    if rules.hands_in_game != "none":
        yield (
            f"The game ends after {counted(rules.hands_in_game, 'played hand')}, not counting any "
            "thrown in, and the highest score wins."
        )
    if rules.losing_score != "none":
        yield (
            f"The game also ends when a {side} falls to {rules.losing_score} or below"
            f"{' while another is above zero' * rules.lose_only_to_positive}, "
            "and the highest score wins."
        )
    by_target = rules.play_to_target and (not rules.go_out_on_bid or rules.sides == "called")
    if by_target or rules.losing_score != "none" or rules.hands_in_game != "none":
        how = {
            "play-on": "play another hand",
            "share": "they share the win",
            "last-hand": "the one on the side that won the last hand wins: the bidder's if the bid "
            "was made, and otherwise the defenders. If that does not settle it, play another hand",
        }[rules.tie]
        yield f"If the leaders are tied, {how}."
