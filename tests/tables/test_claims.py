"""Claims, against brute force: every lie of the unseen cards, and every defence."""

from collections import Counter
from itertools import combinations
from math import factorial, prod
from random import Random

import pytest

from rookhouse import load_rules
from rookhouse.engine import action_of
from rookhouse.engine.steps import announced
from rookhouse.engine.takings import true_sides
from rookhouse.tables.claims import play_out, winning_line
from tests import small_game
from tests.strategies import positions, random_rules, redeal_hidden

MOST_LIES = 700


def shares(cards, sizes):
    """Every way to share cards into piles of these sizes."""
    if not sizes:
        yield ()
        return
    for pile in combinations(cards, sizes[0]):
        for rest in shares([card for card in cards if card not in pile], sizes[1:]):
            yield (pile, *rest)


def lies(hand):
    """Every hand that the seat to play cannot tell from this one, or None if there are too many.

    It knows nothing of how claims are judged. It replays the tricks, so that nobody has reneged.
    """
    me, bidder, players = hand.turn, hand.auction.bidder, len(hand.held)
    others = [seat for seat in range(players) if seat != me]
    known = hand.buried if me == bidder else hand.shown
    known = hand.face_up if hand.rules.nest_is_untouched else known
    unseen_buried = [card for card in hand.aside if card not in known]
    piles = [*(hand.held[seat] for seat in others), unseen_buried]
    sizes = list(map(len, piles))
    if factorial(sum(sizes)) // prod(map(factorial, sizes)) > MOST_LIES:
        return None
    found = []
    for *held, buried in shares([card for pile in piles for card in pile], sizes):
        held.insert(me, hand.held[me])
        whole, legal = [list(cards) for cards in held], True
        for trick in reversed((*hand.tricks, hand.trick)):
            for index, (seat, card) in reversed(list(enumerate(trick.plays(players)))):
                whole[seat].append(card)
                legal &= card in hand.ranking.playable(whole[seat], trick.cards[:index])
        said = announced(hand.rules, hand.ranking, [*buried, *known]) == hand.announced
        if legal and said and set(hand.face_up) <= {*whole[bidder], *buried, *known}:
            # Sides follow from who has the called cards, so the deal must move with them.
            found.append(hand._replace(held=tuple(held), deal=hand.deal._replace(hands=whole)))
    return found


def holds(hand, me, line, partners, side, done):
    """Whether the side takes every trick, if known partners play low and the others as they may."""
    if any(trick.winner not in side for trick in hand.tricks[done:]):
        return False
    if hand.turn is None:
        return True
    if hand.phase == "name":
        names = hand.legal()
        trumps = [name for name in names if hand.ranking.nameable[name.word] == "trump"]
        names = (trumps or names) if hand.turn in partners else names
        return all(holds(hand.after(name), me, line, partners, side, done) for name in names)
    cards = [action.card for action in hand.legal()]
    if hand.turn == me:
        cards = [min(cards, key=line.index)]
    elif hand.turn in partners:
        cards = [min(cards, key=lambda card: (hand.ranking.power[card], card))]
    return all(
        holds(hand.after(action_of("play", card)), me, line, partners, side, done) for card in cards
    )


def side_of(hand, seat):
    return next(side for side in true_sides(hand, hand.auction.bidder) if seat in side)


def check_claims(rules, rng):
    """Try every position of a random hand. Counts the accepted claims of two tricks or more."""
    counts = Counter()
    for game in positions(rules, rng):
        hand, me = game.hand, game.turn
        if hand.phase != "play" or not (line := winning_line(view := game.view(me))):
            continue
        assert sorted(line) == sorted(hand.held[me])
        played_out = game.copy()
        play_out(played_out, line)
        done = len(hand.tricks)
        assert {trick.winner for trick in played_out.hand.tricks[done:]} <= set(side_of(hand, me))

        counts["accepted"] += len(line) > 1
        partners = [seat for seat in range(rules.players) if view.is_partner(seat)]
        if len(line) <= 3:
            every = lies(hand)
            assert every is None or len(every) > 0
            counts["in every lie"] += bool(every) and len(line) > 1
            for lie in every or [redeal_hidden(game, me, rng).hand]:
                assert holds(lie, me, line, partners, side_of(lie, me), done), (lie, line)
    return counts


@pytest.mark.parametrize("sides", ["teams", "called", "alone"])
def test_an_accepted_claim_holds_in_every_lie_under_drawn_rules(sides):
    rng, counts = Random(sides), Counter()
    for _ in range(60):
        players = 4 if sides == "teams" else rng.choice([3, 4, 5] if sides == "called" else [3, 4])
        rules = random_rules(rng, sides=sides, players=players, hand_size=rng.randint(2, 5))
        for _ in range(3):
            counts += check_claims(rules, rng)
    assert counts["in every lie"] >= 20


@pytest.mark.parametrize("name", ["alabama", "five-player", "kentucky-discard", "six-hand"])
def test_an_accepted_claim_holds_in_the_presets(name):
    rng = Random(name)
    assert sum(check_claims(load_rules(name), rng)["accepted"] for _ in range(30)) > 0


def claim(deal, actions, **options):
    game = small_game.after(small_game.small(**options), f"{small_game.WON}, {actions}", deal)
    return winning_line(game.view(game.turn))


def test_trumps_are_drawn_before_side_winners_are_cashed():
    deal = "G1 R1 ROOK | R7 G5 Y1 | R5 G7 Y5 | B1 B5 Y7 | B7"
    assert claim(deal, "discard B7, trump red") == ["ROOK", "R1", "G1"]


def test_a_side_winner_is_not_sure_while_a_trump_may_be_left():
    deal = "G1 Y1 ROOK | R7 G5 B1 | R5 G7 Y5 | R1 B5 Y7 | B7"
    assert claim(deal, "discard B7, trump red") is None


def test_a_buried_card_is_no_threat_to_the_bidder_who_saw_it():
    deal = "R1 R7 G1 | B7 G5 Y1 | R5 G7 Y5 | B1 B5 Y7 | ROOK"
    assert claim(deal, "discard ROOK, trump red") == ["R1", "G1", "R7"]


def test_a_buried_card_is_still_a_threat_to_a_defender():
    deal = "B7 G5 Y1 | R1 R7 G1 | R5 G7 Y5 | B1 B5 Y7 | ROOK"
    assert claim(deal, "discard ROOK, trump red", first_lead="bidders-left") is None


def test_ten_top_trumps_are_claimed_before_the_first_lead():
    rules = load_rules("alabama")
    cards = list(rules.ranking("red").sort(rules.cards))
    deal = "|".join(" ".join(cards[start : start + 10]) for start in range(0, 50, 10))
    buried = ", ".join(f"discard {card}" for card in cards[40:])
    game = small_game.after(rules, f"moon, {buried}, trump red", deal)
    assert winning_line(game.view(0)) == cards[:10]


def test_a_rook_that_may_be_played_at_any_time_shows_no_void():
    deal = "G7 G5 R1 | ROOK G1 R5 | R7 Y1 Y5 | B1 B5 Y7 | B7"
    actions = "discard B7, trump red, " + small_game.plays("G7 ROOK Y1 B1  R5 R7 B5 R1")
    rook = {"card": "ROOK", "worth": 20, "any_time": True}
    assert claim(deal, actions, standing_trumps=[rook]) is None
