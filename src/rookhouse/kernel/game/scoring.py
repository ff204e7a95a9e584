"""Scores a playout's ending as `engine.scoring` would, by the options in a `STAKES`."""

from rookhouse.kernel.bits import lowest
from rookhouse.kernel.game.special_scores import SUN, with_special_scores
from rookhouse.kernel.jit import inner
from rookhouse.kernel.structs import Struct

WIN, RESET, POINTS, DOWN_TO_500, LOSE, UP_TO_500 = range(6)
USUAL = -1
NO_FLOOR = -(10**15)


@inner
def score_contract(spec: Struct, stakes: Struct, ending: Struct, bid: int, shot: int) -> bool:
    """Write each seat's new score in `stakes.after`. Returns whether the bid is made."""
    made: bool = bid > 0 and (ending.swept != 0 if shot else ending.points[ending.bidder] >= bid)
    made = made and (shot != SUN or ending.all_tricks & ending.bidders != 0)
    for seat in range(spec.people):
        stakes.after[seat] = stakes.before[seat]
        if bid:
            stakes.after[seat] = new_score(
                stakes, ending, seat, bid, shot, made, _moon(stakes, seat)
            )
    return made


@inner
def winners_of(
    spec: Struct, stakes: Struct, ending: Struct, bid: int, shot: int, made: bool
) -> int:
    """The seats that win the game by the contract just scored. None do if the game goes on."""
    winners = 0
    if shot and made:
        for seat in range(spec.people):
            winners |= (_moon(stakes, seat) == WIN) * (ending.bidders & 1 << seat)
    elif shot and stakes.moon_failed == LOSE:
        winners = _highest(spec, stakes, spec.all_people & ~ending.bidders)
    return winners or _game_winners(spec, stakes, ending.bidders if bid else 0, made)


@inner
def _moon(stakes: Struct, seat: int) -> int:
    """What a made moon does for a seat."""
    fate: int = stakes.moon_made_in_hole if stakes.before[seat] < 0 else stakes.moon_made
    return fate


@inner
def new_score(
    stakes: Struct, ending: Struct, seat: int, bid: int, shot: int, made: bool, moon: int
) -> int:
    """A seat's score after a contract. `moon` is what a made moon does for it."""
    score = _usual_score(stakes, ending, seat, bid, shot, made, moon)
    if stakes.clause_count:
        return with_special_scores(stakes, ending, seat, bid, shot, made, score)
    return score


@inner
def _usual_score(
    stakes: Struct, ending: Struct, seat: int, bid: int, shot: int, made: bool, moon: int
) -> int:
    score: int = stakes.before[seat]
    taken: int = ending.points[seat]
    times = 2 if stakes.double and taken == stakes.total else 1
    if not ending.bidders >> seat & 1:
        return score + taken * times * (made or not shot or stakes.failed_moon_defenders_score != 0)
    if made:
        if shot and moon == RESET:
            return 0
        if shot and moon == UP_TO_500:
            return score // 500 * 500 + 500
        if shot and stakes.moon_points != USUAL:
            return score + int(stakes.moon_points)
        return score + (bid if stakes.scores_bid else taken) * times
    if stakes.partner_spared and seat != ending.bidder:
        return score
    if shot and stakes.moon_failed == DOWN_TO_500:
        return (score - 1) // 500 * 500
    return score - (int(stakes.moon_penalty) if shot and stakes.moon_penalty != USUAL else bid)


@inner
def _highest(spec: Struct, stakes: Struct, seats: int) -> int:
    best, top = 0, NO_FLOOR
    for seat in range(spec.people):
        if seats >> seat & 1 and stakes.after[seat] >= top:
            best, top = (best if stakes.after[seat] == top else 0) | 1 << seat, stakes.after[seat]
    return best


@inner
def _has_winning_lead(spec: Struct, stakes: Struct) -> bool:
    if not stakes.winning_lead:
        return False
    first = lowest(_highest(spec, stakes, spec.all_people))
    second = lowest(_highest(spec, stakes, spec.all_people & ~spec.team[first]))
    has: bool = stakes.after[first] - stakes.after[second] >= stakes.winning_lead
    return has


@inner
def _game_winners(spec: Struct, stakes: Struct, bidders: int, made: bool) -> int:
    out = sunk = positive = 0
    rest = NO_FLOOR
    for seat in range(spec.people):
        out |= (stakes.after[seat] >= stakes.target) << seat
        sunk |= stakes.after[seat] <= stakes.losing_score
        positive |= stakes.after[seat] > 0
        rest = rest if bidders >> seat & 1 else max(rest, stakes.after[seat])
    sunk &= positive | (not stakes.lose_only_to_positive)
    if stakes.go_out_on_bid:
        out &= bidders * made
        for seat in range(spec.people if stakes.go_out_ahead else 0):
            out &= ~((stakes.after[seat] <= rest) << seat)
    elif stakes.bidders_first and out & bidders:
        out &= bidders
    if not (out or sunk or (stakes.last_hand and bidders) or _has_winning_lead(spec, stakes)):
        return 0
    best = _highest(spec, stakes, out if out else spec.all_people)
    won_hand = bidders if made else ~bidders
    if stakes.last_hand_breaks_tie and best & won_hand:
        best &= won_hand
    for seat in range(spec.people):
        if best == spec.team[seat]:
            return best
    return best if stakes.share_tie else 0
