"""Yes-or-no searches, and the total that a run of them closes in on."""

from rookhouse.kernel.bits import count, highest, lowest
from rookhouse.kernel.game.card_tables import NO_CARD, beats, legal_cards, suit_to_follow
from rookhouse.kernel.jit import inner, njit
from rookhouse.kernel.solver.bounds import last_trick, run_of_winners, top_trumps, tricks_bonus
from rookhouse.kernel.solver.order import pick, praise, rate_leads, rate_replies
from rookhouse.kernel.solver.state import NO_BEST, plays_alike
from rookhouse.kernel.solver.transpositions import NOTHING, recall, remember
from rookhouse.kernel.structs import Struct

#: The answer of a search that ran out of nodes.
UNKNOWN = -1

_EVERY_CARD = -1
# A proof is the set of cards whose rank it relies on, and who takes the current trick in it.
_TO_DEFENDERS = 1 << 60
_TO_BIDDERS = 1 << 61
_RANKS = _TO_DEFENDERS - 1


@njit
def search(solver: Struct, card: int, low: int, high: int) -> int:
    """The bidders' total for the hand, held between `low` and `high`, or `UNKNOWN`.

    `card` is a legal card that the seat to move must play, or `NO_CARD` to let it choose.
    """
    only = _EVERY_CARD if card == NO_CARD else 1 << card
    # One card's total is mostly near the last one's, so start there. With no guess, bisect.
    guess, wide = solver.guess, high - low > 1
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
    if wide:
        solver.guess = low
    return low


@njit
def _reaches(
    solver: Struct, seat: int, need: int, follow: int, best: int, trick: int, pot: int, only: int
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
        known = _without_playing(solver, seat, need, sure, possible)
        if known != NOTHING:
            return known

    held = solver.hands[seat] & live
    cards = legal_cards(table, held, follow) & only
    if seat == table.dummy:
        cards = 1 << solver.pile[solver.tricks_left]
    ply = count(live)
    choice, failed = cards & cards - 1, 0
    if choice and trick:
        rate_replies(solver, ply, seat, cards, follow, best, trick)
    elif choice:
        rate_leads(solver, ply, seat, cards)
    bidding = solver.bidding[seat]
    sign = 2 * bidding - 1
    # From here on, scores are from the mover's side: the defenders' are the bidders' negated.
    enough = need if bidding else 1 - need
    most, proof, names = -(1 << 30), 0, table.nameable
    while cards:
        card = pick(solver, ply, cards)
        cards ^= 1 << card
        worth = table.worth[card]
        top = card if trick == 0 or beats(table, card, best) else best
        played = trick | 1 << card
        solver.live = live ^ 1 << card
        solver.shape -= solver.shape_step[card]
        solver.points_left -= worth
        if count(played) < table.players:
            suit = suit_to_follow(table, follow, card)
            if played == table.wild and seat != table.dummy:
                # It is led again for each suit that may be named.
                suit = table.suits[highest(names)]
                names ^= 1 << highest(names)
                cards |= played * (names != 0)
            score = _reaches(
                solver, solver.after[seat], need, suit, top, played, pot + worth, only | -1
            )
        else:
            winner = solver.seat_of[top]
            solver.tricks_left -= 1
            solver.won += solver.win_step[winner]
            bonus = table.trick_bonus + table.last_trick_bonus * (solver.tricks_left == 0)
            gain = (pot + worth + bonus) * solver.bidding[winner]
            none = trick & 0  # not a literal: see `njit`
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
            if choice:
                praise(solver, best if trick else NO_BEST, card, failed)
            break
        most, proof, failed = max(most, score), proof | solver.proof, failed | 1 << card
        if cards & table.same_suit[card] and played != table.wild and table.dummy < 0:
            walls = live & ~held | (1 << best if trick else 0)
            cards, at_best, ranks = _rule_out(solver, bidding, card, score, enough, cards, walls)
            most, proof = max(most, at_best), proof | ranks

    solver.proof = proof
    bound: int = most * sign
    if between and solver.tricks_left > 1:
        remember(solver, seat, bound, bound >= need, possible if bound >= need else sure)
    return bound


@inner
def _without_playing(solver: Struct, leader: int, need: int, sure: int, possible: int) -> int:
    """A bound that settles a position between tricks, or `NOTHING`. The cheapest go first."""
    table, left = solver.table, solver.tricks_left
    solver.proof = 0
    if sure >= need or not left:
        return sure
    everything: int = solver.points_left + left * table.trick_bonus + table.last_trick_bonus
    if everything + possible < need:
        return everything + possible
    if left == 1 and not table.next_card_sets_suit:
        return last_trick(solver, leader, everything)
    # Both bounds rest on everyone following suit, which a dummy does not.
    known = top_trumps(solver, need, everything) if table.dummy < 0 else NOTHING
    if known == NOTHING and table.dummy < 0:
        known = run_of_winners(solver, leader, need, everything)
    if known == NOTHING and left > 1:
        known = recall(solver, leader, need, sure, possible)
    return known


@inner
def _rule_out(
    solver: Struct, bidding: int, card: int, score: int, enough: int, cards: int, walls: int
) -> tuple[int, int, int]:
    """Use the proof against one card against others of its suit.

    It serves if it relies on the rank of neither, or if no wall lies between the two, and their
    difference in worth cannot make up the shortfall. The answer is the cards still to try, the
    best score of those ruled out, and the ranks that this relies on.
    """
    table, proof = solver.table, solver.proof
    suit = table.same_suit[card]
    small = 0 if proof >> card & 1 else suit & ~proof
    alike = cards & suit & (small | _run(card, walls))
    alike &= plays_alike(table, card)
    we_take = proof & _TO_DEFENDERS << bidding != 0
    they_take = proof & _TO_BIDDERS >> bidding != 0
    most, ranks = score, 0
    while alike:
        other = lowest(alike)
        alike &= alike - 1
        more = table.worth[other] - table.worth[card]
        at_best = score + (more * we_take if more > 0 else -more * they_take)
        if at_best < enough:
            cards ^= 1 << other
            most = max(most, at_best)
            if not small >> other & 1:
                ranks |= suit & -(1 << min(card, other))
    return cards, most, ranks


@inner
def _run(card: int, walls: int) -> int:
    """The cards that no wall sets apart from this one."""
    above, below = walls >> card << card | 1 << 58, (walls & (1 << card) - 1) << 1 | 1
    return (above & -above) - (1 << highest(below))
