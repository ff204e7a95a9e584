"""A hand entered as one seat saw it."""

import doctest
import re
from random import Random

import pytest

from rookhouse import Game, RookError, load_rules, preset_names
from rookhouse.coach import seen_hand
from rookhouse.coach.seen_hand import SeenHand
from rookhouse.engine import Deal
from rookhouse.engine.knowledge import cards_out
from tests.strategies import positions, random_rules

HAND = "rook, red: 1 14 13 9 6, green: 1 7, y5 b8"
DEALT = (HAND, "b9")
DEFENDING = (*DEALT, "pass 100 pass pass", "yellow")
DECLARING = (*DEALT, "100 pass pass pass", "r5 g5 g6 b9 b10", "g5 g6 b8 b9 b10", "red")
FIVE = "ROOK AS KS QS JS 9S 6S AH KH 4D"


def entered(texts, rules="alabama", **start):
    seen = SeenHand(load_rules(rules) if isinstance(rules, str) else rules, **start)
    for text in texts:
        seen = seen.after(text)
    return seen


def test_the_example_holds():
    assert doctest.testmod(seen_hand) == (0, 5)


def test_the_view_is_the_one_that_the_seat_had_in_the_real_game():
    rng, asked = Random(0), set()
    for rules in [*map(load_rules, preset_names()), *(random_rules(rng) for _ in range(60))]:
        seen, burying, told = None, [], 0
        for game in positions(rules, rng):
            hand, true = game.hand, game.view(0)
            seen = seen or SeenHand(rules, dealer=hand.auction.dealer)
            new, told = hand.actions[told:], len(hand.actions)
            if new and (last := new[0]).verb != "discard":
                for action in new:  # A dummy's cards come with the one before.
                    given = action == "lead partner"
                    seen = seen.after(seen.names[game.turn] if given else action)
            elif hand.actions and hand.auction.bidder == 0:
                burying.append(last.card)
                if hand.phase != "bury":
                    seen = seen.after(" ".join(burying))
            piles = {
                "hand": hand.deal.hands[0],
                "face_up": hand.face_up,
                "nest": hand.deal.nest,
                "shown": hand.shown,
                "announced": [hand.announced and (hand.announced.words or "nothing")],
            }
            while (
                seen.due in piles
                and (hand.phase != "bury" or seen.due != "shown")
                and (seen.due != "nest" or true.nest == hand.deal.nest)
                and (seen.due != "announced" or hand.announced)
            ):
                asked.add(seen.due)
                seen = seen.after(" ".join(piles[seen.due]))
            asked.add(seen.due)
            if game.turn == 0 and not (hand.phase == "bury" and burying):
                assert seen.view == true
        assert seen.due == "over"
        again = entered([entry.text for entry in seen.entries], rules, dealer=hand.auction.dealer)
        assert (again.view.tricks, again.view.auction) == (hand.tricks, hand.auction)
    assert len(asked) == 15


@pytest.mark.parametrize("preset", ["alabama", "five-player", "three-hand", "six-hand"])
def test_whatever_is_accepted_could_have_been_dealt_and_played(preset):
    rules, rng, no_room = load_rules(preset).change(redeal="never"), Random(1), 0
    for _ in range(4):
        cards = rng.sample(rules.cards, rules.hand_size + rules.face_up)
        mine, face_up = cards[: rules.hand_size], cards[rules.hand_size :]
        dealer = int(rules.first_call == "dealer")
        seen = entered([" ".join(pile) for pile in (mine, face_up) if pile], rules, dealer=dealer)
        seen = seen.after(str(rules.lowest_bid))
        while seen.due != "over":
            tries = ["pass"] if seen.due in ("auction", "moon") else [*seen.possible]
            for text in rng.sample(tries, len(tries)) or ["none"]:
                try:
                    seen = seen.after(text)
                    break
                except RookError:
                    no_room += 1
            else:
                pytest.fail("An entry was accepted that nothing can follow")
        view = seen.view
        plays = [play for trick in view.tricks for play in trick.plays(rules.players)]
        held = [[card for by, card in plays if by == seat] for seat in range(rules.players)]
        buried = [card for run in cards_out(view).values() for card in run]
        bidders = [card for card in held[1] + buried if card not in face_up]
        held[1], nest = bidders[: rules.hand_size], (*bidders[rules.hand_size :], *face_up)
        game = Game(rules, dealer=dealer)
        game.deal(Deal(tuple(map(tuple, held)), nest))
        for entry in seen.entries:
            while game.hand.phase == "bury":
                game.act(f"discard {buried.pop()}")
            for action in entry.move:
                game.act(action)
        assert game.hand.tricks == view.tricks
    assert no_room


@pytest.mark.parametrize(
    ("before", "text", "message"),
    [
        ((), "r1 r1 r14", "The red 1 is given twice"),
        ((), "r1 r14", "a hand has 10: 8 too few"),
        (DEALT, "100 100", "Left cannot have bid 100. They must bid more than 100"),
        (DEALT, "hold", "You cannot have held. You may hold only when the bid is your partner's"),
        (DEALT, "100 pass pass pass 110", 'The bidding is over before "110"'),
        (DEALT, "r14", '"r" is not a call'),
        (DEALT, " ", "Nothing was entered"),
        ((*DEALT, "pass pass pass pass"), "100", "The hand is over"),
        (DECLARING[:3], "r5 g5 g6 b9 r1", "The red 1 was dealt to you, not to the nest"),
        (DECLARING[:4], "g5 g6 b8 b9 b14", "You do not hold the black 14"),
        (DECLARING[:4], "g5 g6", "3 too few"),
        (DECLARING, "b14", "You cannot have led the black 14. It is not among your cards"),
        (DECLARING, "g1 g5", "Left cannot have played the green 5. It is buried"),
        (DEFENDING[:3], "purple", "is not a trump"),
        (DEFENDING, "r1", "Left cannot have led the red 1. It is in your own hand"),
        (DEFENDING, "g14 g5 g6 b8", "You must follow green, with the green 1 or the green 7"),
        ((*DEFENDING, "g14 g5 g6 g7"), "g5", "Partner already played it, in trick 1"),
        ((*DEFENDING, "g14 b5 g6 g7"), "b6 g8", "They showed that they had no green in trick 1"),
        (DECLARING, "g1 b5 b6 b7", "That cannot be, since then nobody could have the green 14"),
        (DEFENDING, "g14 b5 b6 g1 g7 b7", "would all be buried, which leaves room for only 5"),
    ],
)
def test_what_cannot_have_happened_is_refused_by_name(before, text, message):
    seen = entered(before)
    entries, view = seen.entries, seen.view
    with pytest.raises(RookError, match=re.escape(message)):
        seen.after(text)
    assert (seen.entries, seen.view) == (entries, view)


def test_the_called_card_and_the_face_up_card_are_followed():
    rules = load_rules("five-player").change(face_up=1)
    seen = entered([FIVE, "2C", "pass 100 pass pass pass"], rules)
    while seen.due != "play":
        seen = seen.after(
            {"moon": "no", "trump": "clubs", "call": "AC", "lead": "bidder"}[seen.due]
        )
    with pytest.raises(RookError, match="They called it"):
        seen.after("AC")
    with pytest.raises(RookError, match="It lay face up in the nest"):
        seen.after("KC 2C")
    assert seen.after("KC").view.sides == (1, 0, None, None, None)
    assert seen.after("KC AC").view.sides == (1, 0, 0, 1, 1)


def test_only_cards_that_the_rules_turn_up_can_be_shown():
    seen = entered(DEFENDING, load_rules("alabama").change(bury_counters="face-up"))
    for text, message in {"g6": "leave it face down", "r1": "in your own hand"}.items():
        with pytest.raises(RookError, match=message):
            seen.after(text)
    assert seen.after("g10").view.buried == ("G10",)


def test_moves_are_read_as_people_say_them():
    said = (
        f"I had {HAND}",
        "the black 9",
        "I bid 100, pass, pass, pass.",
        DECLARING[3],
        "I buried green 5 6, black 8 9 10",
    )
    seen = entered([*said, "Trump: Red", "I led the Rook"])
    assert seen.view == entered([*DECLARING, "ROOK"]).view


def test_a_game_that_is_over_has_no_hand():
    with pytest.raises(RookError, match="already over"):
        SeenHand(load_rules("alabama"), scores=(510, 0, 510, 0))
