"""Yes-or-no searches, and the total that a run of them closes in on."""

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.solver.bounds import top_trumps, tricks_bonus
from rookhouse.kernel.solver.memory import NOTHING, recall, remember
from rookhouse.kernel.solver.order import rate
from rookhouse.kernel.tables import NO_CARD, Record, beats, legal_cards, suit_to_follow

#: The answer of a search that ran out of nodes.
UNKNOWN = -1

_EVERY_CARD = -1
# A proof is the set of cards whose rank it relies on, and who takes the current trick in it.
_TO_DEFENDERS = 1 << 60
_TO_BIDDERS = 1 << 61
_RANKS = _TO_DEFENDERS - 1


@njit
def search(solver: Record, card: int, low: int, high: int) -> int:
    """The bidders' total for the hand, held between `low` and `high`, or `UNKNOWN`.

    `card` is a legal card that the seat to move must play, or `NO_CARD` to let it choose.
    """
    only = _EVERY_CARD if card == NO_CARD else 1 << card
    guess = solver.guess
    while low < high:
        target = min(max(guess, low + 1), high) if guess >= 0 else (low + high + 1) // 2
        need = target - solver.banked
        bound = solver.banked + _reaches(
            solver, solver.turn, need, solver.follow, solver.best, solver.trick, solver.pot, only
        )
        if solver.nodes > solver.budget:
            return UNKNOWN
        if bound >= target:
            low = min(bound, high)
        else:
            high = max(bound, low)
    return low


@njit
def _reaches(
    solver: Record, seat: int, need: int, follow: int, best: int, trick: int, pot: int, only: int
) -> int:
    """Whether the bidders get `need` from this trick on.

    If so, the answer is at least `need`, and they are sure of it. If not, it is less, and they
    cannot get more. `solver.proof` says what the answer rests on.
    """
    table, live = solver.table, solver.live
    solver.nodes += 1
    between = trick == 0 and only == _EVERY_CARD
    sure = possible = 0
    if between:
        left = solver.tricks_left
        sure, possible = tricks_bonus(solver, 0, left), tricks_bonus(solver, left, 0)
        solver.proof = 0
        if sure >= need or not left:
            return sure
        everything: int = solver.points_left + left * table.trick_bonus + table.last_trick_bonus
        if everything + possible < need:
            return everything + possible
        known = top_trumps(solver, need, everything)
        if known == NOTHING and left > 1:
            known = recall(solver, seat, need, sure, possible)
        if known != NOTHING:
            return known

    held = solver.hands[seat] & live
    cards = legal_cards(table, held, follow) & only
    ply = count(live)
    if cards & cards - 1:
        rate(solver, ply, seat, cards, follow, best, trick)
    bidding = solver.bidding[seat]
    sign = 2 * bidding - 1
    # From here on, scores are from the mover's side: the defenders' are the bidders' negated.
    enough = need if bidding else 1 - need
    most, proof = -(1 << 30), 0
    while cards:
        card = _pick(solver, ply, cards)
        cards ^= 1 << card
        worth = table.worth[card]
        top = card if trick == 0 or beats(table, card, best) else best
        played = trick | 1 << card
        solver.live = live ^ 1 << card
        solver.shape -= solver.shape_step[card]
        solver.points_left -= worth
        if count(played) < table.players:
            suit = suit_to_follow(table, follow, card)
            score = _reaches(
                solver, solver.after[seat], need, suit, top, played, pot + worth, only | -1
            )
        else:
            winner = solver.seat_of[top]
            solver.tricks_left -= 1
            solver.won += solver.win_step[winner]
            bonus = table.trick_bonus + table.last_trick_bonus * (solver.tricks_left == 0)
            gain = (pot + worth + bonus) * solver.bidding[winner]
            none = trick & 0
            score = gain + _reaches(solver, winner, need - gain, none, none, none, none, only | -1)
            solver.won -= solver.win_step[winner]
            solver.tricks_left += 1
            solver.proof = solver.proof & _RANKS | _TO_DEFENDERS << solver.bidding[winner]
            if played & table.same_suit[top] != 1 << top:
                solver.proof |= table.same_suit[top] & -(1 << top)
        solver.live = live
        solver.shape += solver.shape_step[card]
        solver.points_left += worth
        if solver.nodes > solver.budget:
            return 0
        score *= sign
        if score >= enough:
            most, proof = score, solver.proof
            break
        most = max(most, score)
        proof |= solver.proof

        # The proof against this card may serve against others of its suit.
        suit = table.same_suit[card]
        alike = cards & suit & (table.any_time if table.any_time >> card & 1 else ~table.any_time)
        if alike:
            small = suit & ~solver.proof if not solver.proof >> card & 1 else 0
            walls = live & ~held | (1 << best if trick else 0)
            alike &= small | _run(card, walls)
            we_take = solver.proof & _TO_DEFENDERS << bidding != 0
            they_take = solver.proof & _TO_BIDDERS >> bidding != 0
            while alike:
                other = lowest(alike)
                alike &= alike - 1
                more = table.worth[other] - worth
                at_best = score + (more * we_take if more > 0 else -more * they_take)
                if at_best < enough:
                    cards ^= 1 << other
                    most = max(most, at_best)
                    if not small >> other & 1:
                        proof |= suit & -(1 << min(card, other))

    solver.proof = proof
    bound: int = most * sign
    if between and solver.tricks_left > 1:
        remember(solver, seat, bound, bound >= need, possible if bound >= need else sure)
    return bound


@inner
def _pick(solver: Record, ply: int, cards: int) -> int:
    """The card of most merit."""
    best = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        best = max(best, solver.merit[ply, card] + (1 << 20) << 6 | card)
    return best & 63


@inner
def _run(card: int, walls: int) -> int:
    """The cards that no wall sets apart from this one."""
    above, below = walls >> card << card | 1 << 58, (walls & (1 << card) - 1) << 1 | 1
    return (above & -above) - (1 << highest(below))
