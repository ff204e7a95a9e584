"""What a partner may count on: the styles of bidding, raises by steps, and settling a bid."""

from collections import Counter
from random import Random

import pytest

from rookhouse import Game, RookError, bot, shuffle
from rookhouse.bots import BIDDING
from rookhouse.bots.conventions import (
    commands_trump,
    conceding_cards,
    gives_away,
    looks_wasteful,
    possible_bidders,
    settling_cards,
)
from rookhouse.engine.knowledge import cards_out, voids
from rookhouse.engine.takings import true_sides
from tests.bots.positions import position, preset
from tests.bots.scenarios import ALABAMA_BID, FIVE_BID, NEST, ask
from tests.strategies import positions, random_rules, redeal_hidden


def auctions(name, player, count):
    """Each view in some auctions, with the call that was made."""
    rules, rng = preset(name), Random(name)
    for _ in range(count):
        game = Game(rules)
        game.deal(shuffle(rules, rng))
        while game.hand.phase == "auction":
            view, action = game.view(game.turn), ask(player, game, rng)
            yield view, action
            game.act(action)


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("name", ["alabama", "five-player"])
def test_a_bolder_bot_bids_whatever_a_more_careful_one_does_and_more(name, level):
    styles, totals = [bot(level, bidding=style) for style in BIDDING], [0, 0, 0]
    for view, _ in auctions(name, bot(level), 40):
        bids = [style.choose(view, Random(0)).verb in ("bid", "moon") for style in styles]
        assert bids == sorted(bids)
        totals = [total + bid for total, bid in zip(totals, bids, strict=True)]
    assert totals[0] + 10 < totals[1] < totals[2] - 10


def test_an_unknown_style_is_refused_with_the_choices():
    with pytest.raises(RookError, match='no "wild" bidding: choose careful, steady or bold'):
        bot("medium", bidding="wild")


@pytest.mark.parametrize("name", ["alabama", "five-player", "call-partner"])
def test_medium_jumps_only_with_a_top_card(name):
    plain = 0
    for view, action in auctions(name, bot("medium", bidding="bold"), 60):
        if action.verb == "bid" and not any(c == "ROOK" or c.number == 1 for c in view.cards):
            plain += 1
            assert action == view.legal[0]
    assert plain > 5


@pytest.mark.parametrize(
    ("name", "hand", "commands"),
    [
        ("alabama", "ROOK R1 R14 R13 R12 R9 R6 G7 Y8 B9", True),
        ("alabama", "ROOK R1 R14 R13 R12 R9 G1 G7 Y8 B9", False),
        ("alabama", "ROOK R1 R14 R13 R11 R10 R9 R8 R7 B9", False),
        ("kentucky-discard", "ROOK G14 G13 G12 G11 G6 G5 Y8 B9", True),
        ("kentucky-discard", "R14 G14 G13 G12 G11 G6 G5 G7 B9", False),
    ],
)
def test_a_hand_that_commands_trump(name, hand, commands):
    assert commands_trump(position(name, hand, "", Random(0)).view(0)) == commands


def broken_leads(view, card):
    """For each convention that bears on a lead, whether the card breaks it."""
    ranking, out = view.ranking, cards_out(view)
    trumps = [own for own in view.cards if ranking.suit[own] == "trump"]

    def beatable(own):
        return any(ranking.winning((own, other)) for other in out[ranking.suit[own]])

    if card not in trumps:
        suit = ranking.suit[card]
        void = any(view.is_partner(seat) for seat, lacks in voids(view) if lacks == suit)
        # A partner is likely to take it who is void, or the bidder, or holds the called card.
        strong = view.seat != view.auction.bidder or set(view.called) & set(out[suit])
        helped = void or (strong and view.is_partner(view.auction.bidder))
        yield "a counter", looks_wasteful(view, card) and not helped
    elif view.trump not in view.rules.no_trump:
        if view.seat == view.auction.bidder and len(trumps) < len(view.cards):
            yield "from the top", beatable(card) and not beatable(trumps[0])
        if len(trumps) < len(view.cards):
            others = [seat for seat in range(view.rules.players) if not view.is_partner(seat)]
            drawn = not out["trump"] or all((seat, "trump") in voids(view) for seat in others)
            yield "to draw", drawn or not view.is_partner(view.auction.bidder)


@pytest.mark.parametrize(("level", "hands", "leeway"), [("medium", 60, 0), ("expert", 12, 0.15)])
def test_leads_mean_what_the_docs_say(level, hands, leeway):
    rng, player, leads, broken = Random(7), bot(level, 20_000), Counter(), Counter()
    for name in ["alabama", "five-player"] * hands:
        game = Game(preset(name))
        game.deal(shuffle(game.rules, rng))
        while game.turn is not None:
            view = game.view(game.turn)
            leading = view.phase == "play" and not view.trick.cards and not view.auction.moon
            game.act(action := ask(player if leading else bot("medium"), game, rng))
            for convention, broke in broken_leads(view, action.card) if leading else ():
                leads[convention] += 1
                broken[convention] += broke
    assert len(leads) == 3
    assert all(broken[each] <= leeway * leads[each] for each in leads), (broken, leads)


@pytest.mark.parametrize(
    ("hand", "trick", "wasteful", "gifts"),
    [
        ("G14 G12 G6 G5", "G1 G7 G8", "G14 G12 G5", "G14 G5"),
        ("G14 G12 G6 G5", "G7 G1 G8", "G12", ""),
        ("G14 G10", "G1 G7 G8", "G14", ""),
    ],
)
def test_cards_that_look_wasteful(hand, trick, wasteful, gifts):
    rest = "Y? Y? B? B? R? R? R? R?"[: 3 * (10 - len(hand.split()))]
    hands = f"{hand} {rest} | {' | '.join(trick.split())} | {NEST}"
    actions = f"{ALABAMA_BID}, discard {NEST}, trump red, {trick}"
    view = position("alabama", hands, actions, Random(0)).view(0)
    cards = [action.card for action in view.legal]
    assert {card for card in cards if looks_wasteful(view, card)} == set(wasteful.split())
    assert {card for card in cards if gives_away(view, card)} == set(gifts.split())


def test_a_settling_card_settles_the_bid_however_the_hand_goes_on():
    rng, found, conceded = Random(4), 0, 0
    for rules in [preset("five-player")] * 25 + [random_rules(rng) for _ in range(300)]:
        for game in positions(rules, rng):
            if game.hand.phase != "play":
                continue
            view = game.view(game.turn)
            bidders = true_sides(game.hand, view.auction.bidder)[0]
            assert frozenset(bidders) in possible_bidders(view)
            for card in settling_cards(view):
                found += 1
                other = redeal_hidden(game, view.seat, rng, swaps=4)
                other.act(f"play {card}")
                while other.turn is not None:
                    other.act(next_card(other, view.seat, rng))
                assert other.results[-1].made == (view.seat in bidders)
            for card in conceding_cards(view):
                conceded += 1
                other = game.copy()
                other.act(f"play {card}")
                while other.turn is not None:
                    other.act(rng.choice(other.legal))
                assert other.results[-1].made != (view.seat in bidders)
    assert min(found, conceded) > 40


def next_card(game, seat, rng):
    """Any card for the others. The seat cashes its top cards, and keeps its trumps to the end."""
    if game.turn != seat:
        return rng.choice(game.legal)
    suit = game.hand.ranking.suit
    return min(game.legal, key=lambda action: suit[action.card] == "trump")


def test_a_trick_that_a_secret_partner_may_have_won_settles_nothing():
    def settling(tricks):
        hands = "AS 5S 6S | 2S 2H | KS | 3S | 4S | 2C 3C 4C"
        start = f"{FIVE_BID.replace('110', '160')}, trump hearts, call AH, discard 2C 3C 4C"
        game = position(
            "five-player", hands, f"{start}, lead self, {tricks}", Random(0),
            holds=lambda game: "AH" not in game.hand.held[0],
        )  # fmt: skip
        return settling_cards(game.view(0))

    # The 5 on the king would set the bid too, but only if the king's player is a defender.
    assert settling("2S KS 3S 4S") == ("AS",)
