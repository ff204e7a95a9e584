"""Events tell all that a seat's view comes to show, and nothing that it may not know."""

from random import Random

import pytest

from rookhouse import Game, load_rules, preset_names, shuffle
from rookhouse.engine import events as e
from rookhouse.engine.events import events_of_hand, events_since
from tests.strategies import positions, random_game, random_rules, redeal_hidden

RULE_SETS = [*map(load_rules, preset_names()), *(random_rules(Random(n)) for n in range(40))]


def of(events, kind):
    return [event for event in events if type(event) is kind]


def check_against_view(events, view):
    calls = [(x.seat, f"bid {x.amount}") for x in of(events, e.Bid)]
    assert calls == [call for call in view.auction.calls if call.action.verb == "bid"]
    for kind, word in ((e.Passed, "pass"), (e.Held, "hold")):
        seats = [seat for seat, action in view.auction.calls if action == word]
        assert [x.seat for x in of(events, kind)] == seats
    shot = of(events, e.MoonShot) + of(events, e.SunShot)
    assert bool(shot) == view.auction.moon or of(events, e.NewDealAsked)
    assert bool(of(events, e.SunShot)) == view.auction.sun
    assert [x.seat for x in of(events, e.NewDealAsked)] == [
        seat for seat, action in view.auction.calls if action == "redeal"
    ]
    assert bool(of(events, e.Conceded)) == (
        view.phase == "over" and bool(view.trump) != bool(view.tricks)
    )
    won = view.auction.turn is None and view.auction.bidder is not None
    assert [x.seat for x in of(events, e.AuctionWon)] == [view.auction.bidder] * won
    assert [x.trump for x in of(events, e.TrumpNamed)] == [view.trump] * bool(view.trump)
    assert tuple(x.card for x in of(events, e.CardCalled)) == view.called
    plays = [play for trick in view.tricks_so_far for play in trick.plays(view.rules.players)]
    assert [(x.seat, x.card) for x in of(events, e.CardPlayed)] == plays
    assert [x.seat for x in of(events, e.TrickTaken)] == [trick.winner for trick in view.tricks]
    revealed = [(x.seat, x.card) for x in of(events, e.PartnerRevealed)]
    assert revealed == [play for play in plays if play[1] in view.called]
    assert [x.winners for x in of(events, e.GameOver)] == [view.winners] * bool(view.winners)
    assert len(of(events, e.HandScored) + of(events, e.ThrownIn)) == (view.phase == "over")
    if view.phase not in ("bury", "over"):
        shown = [card for x in of(events, e.BuriedShown) for card in x.cards]
        assert len(shown) == len(set(shown))
        assert {*shown, *(x.card for x in of(events, e.CardBuried))} - {None} == set(view.buried)

    said = [x.words for x in of(events, e.BuriedAnnounced)]
    assert said == [*filter(None, [view.announced and view.announced.words])]
    if view.rules.nest_use == "shown" and won and view.rules.nest_size > view.rules.face_up:
        assert [x.cards for x in of(events, e.NestShown)] == [view.nest]

    held = [*events[0].cards]
    for event in events:
        if getattr(event, "seat", -1) == view.seat:
            held += event.cards if type(event) is e.NestTaken else ()
            if type(event) in (e.CardBuried, e.CardPlayed):
                held.remove(event.card)
        elif type(event) is e.CardCalled:
            assert event.yours == (event.card in held)
    assert sorted(held) == sorted(view.cards)


@pytest.mark.parametrize(("seed", "rules"), [*enumerate(RULE_SETS)])
def test_events_add_up_to_the_view_and_leak_nothing(seed, rules):
    rng = Random(seed)
    seat = rng.choice([None, *range(rules.players)])
    earlier, heard, whole = Game(rules), [], []
    for game in positions(rules, rng, hands=2):
        new = events_since(earlier, game, seat)
        assert new, "every action is told"
        heard, earlier = (heard if game.hand.actions else []) + new, game.copy()
        whole += new
        check_against_view(heard, game.view(seat))
        if rng.random() < (0.03 if game.hand.phase == "play" else 0.2):
            assert events_of_hand(redeal_hidden(game, seat, rng, swaps=6), seat) == heard
    assert events_since(Game(rules), game, seat) == whole
    assert events_since(earlier, game, seat) == []


def test_nothing_follows_from_a_game_that_was_taken_back():
    rules = load_rules("alabama")
    game = Game(rules)
    game.deal(shuffle(rules, Random(0)))
    start, other = game.copy(), game.copy()
    game.act("bid 100")
    other.act("pass")
    assert events_since(game, start, 0) is None
    assert events_since(game, other, 0) is None
    assert events_since(random_game(rules, Random(1), hands=2), game, 0) is None


def test_the_order_of_burying_is_not_told():
    rules = load_rules("alabama").change(bury_counters="face-up")
    game = next(game for game in positions(rules, Random(2), 9) if game.hand.phase == "bury")
    cards = sorted(game.legal, key=lambda action: game.hand.ranking.worth[action.card])
    cards, told = cards[:3] + cards[-2:], []
    for order in (cards, cards[::-1]):
        other = game.copy()
        for action in order:
            other.act(action)
        told.append(events_since(game, other, None))
    assert told[0] == told[1]
    assert len(told[0][-1].cards) >= 2
