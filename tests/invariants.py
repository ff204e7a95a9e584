"""What must hold in every game under any rules, for the property tests and the benchmark."""

import json

import pytest

from rookhouse import Action, IllegalActionError, from_record, to_record
from rookhouse.bots import LEVELS, bot
from rookhouse.engine import explain_result
from tests.strategies import positions, random_action, redeal_hidden

# The expert must first be compiled, so it is asked only where it is named.
QUICK_LEVELS = tuple(level for level in LEVELS if "expert" not in level)


def check_game(rules, rng, hands=1, probes=0.1, choose=random_action):
    """Play a game, checking each position, and a share `probes` of them more deeply."""
    most_calls = (len(rules.bids) + 3 * rules.players) * rules.players
    for game in positions(rules, rng, hands, choose):
        check_cards(game)
        assert bool(game.legal) == (game.turn is not None), "a dead end"
        assert len(game.hand.auction.calls) <= most_calls, "an endless auction"
        if game.turn is None:
            check_points(game)
        elif rng.random() < (probes if game.hand.phase == "play" else 2 * probes):
            check_secrecy(game, rng)
            check_refusal(game, rng)
            check_replay(game)
    check_secrecy(game, rng)
    check_replay(game)
    return game


def check_bots(rules, rng, levels=QUICK_LEVELS, budget=None):
    """Ask each bot at each turn of a hand, and go on with any one's answer."""
    bots = [bot(level, budget) for level in levels]

    def choose(game, rng):
        view = game.view(game.turn)
        actions = [each.choose(view, rng) for each in bots]
        assert set(actions) <= set(game.legal), dict(zip(levels, actions, strict=True))
        return rng.choice(actions)

    return check_game(rules, rng, probes=0.02, choose=choose)


def check_cards(game):
    hand = game.hand
    played = [card for trick in (*hand.tricks, hand.trick) if trick for card in trick.cards]
    nest = () if hand.nest_taken else hand.deal.nest
    everywhere = [*(card for held in hand.held for card in held), *nest, *hand.buried, *played]
    assert sorted(everywhere) == sorted(game.rules.cards)
    assert hand.ranking.points(everywhere) == game.rules.counter_points


def check_points(game):
    rules, result = game.rules, game.results[-1]
    assert all(explain_result(rules, result, "ABCDEF"))
    assert all(len({game.scores[seat] for seat in team}) == 1 for team in rules.score_columns)
    if result is None:
        return
    assert result.conceded == (game.hand.actions[-1] == "concede")
    if result.conceded:
        assert not result.made
        return
    hand = game.hand
    by_dummy = [trick for trick in hand.tricks if trick.winner == rules.dummy_seat]
    tricks = sorted([*(side.tricks for side in result.sides), len(by_dummy)])
    unclaimed = tricks[-1] == tricks[-2] and rules.most_tricks_tie == "nobody"
    assert sum(tricks) == rules.hand_size
    assert sorted(seat for side in result.sides for seat in side.seats) == [*range(rules.players)]
    total = sum(side.points for side in result.sides)
    lost = hand.ranking.points(hand.aside) * (rules.buried_go_to == "nobody")
    missing = rules.total_points - rules.most_tricks_bonus * unclaimed - lost - total
    dummys = sum(hand.ranking.points(trick.cards) + rules.trick_bonus for trick in by_dummy)
    extras = rules.last_trick_bonus + rules.most_tricks_bonus + hand.ranking.points(hand.aside)
    assert dummys <= missing <= dummys + extras * bool(by_dummy)


def check_secrecy(game, rng):
    seat = rng.choice([None, *range(game.rules.players)])
    assert redeal_hidden(game, seat, rng, swaps=4).view(seat) == game.view(seat)


def check_replay(game):
    again = from_record(json.loads(json.dumps(to_record(game))))
    assert (again.rules, again.scores, again.winners) == (game.rules, game.scores, game.winners)
    assert again.results == game.results
    assert again.hand._replace(ranking=game.hand.ranking) == game.hand
    check_cards(again)


def check_refusal(game, rng):
    rules, before = game.rules, vars(game).copy()
    tries = ["pass", "hold", "moon", "lead left", "trump low", "trump red", "bid 0"]
    tries += ["sun", "redeal", "concede", "trump red-low", "name red", "name clubs", "lead partner"]
    tries += [f"bid {rng.choice(rules.bids) + off}" for off in (0, 1, -rules.bid_step, 500)]
    tries += [f"{verb} {card}" for verb in ("play", "discard", "call") for card in _some(game, rng)]
    for action in map(Action, (text for text in tries if " -" not in text)):
        if action not in game.legal:
            with pytest.raises(IllegalActionError) as refusal:
                game.act(action)
            assert vars(game) == before
            _check_reason(game, action, str(refusal.value))


def _some(game, rng):
    return [*rng.sample(game.rules.cards, 2), *game.hand.held[game.turn][:4]]


def _check_reason(game, action, reason):
    """The reason given is true."""
    hand, rules = game.hand, game.rules
    held, verbs = hand.held[game.turn], {legal.verb for legal in game.legal}
    if reason.startswith("You must follow"):
        led = hand.ranking.suit_to_follow(hand.trick.cards)
        assert led in reason
        assert action.card in held
        assert hand.ranking.suit[action.card] != led
        assert any(hand.ranking.suit[card] == led for card in held)
    elif reason.startswith("You do not hold"):
        assert action.card not in held
    elif reason.startswith("You may not bury a counter"):
        assert hand.ranking.worth[action.card]
        assert not all(hand.ranking.worth[card] for card in held)
    elif reason.startswith("You may not bury a trump"):
        assert hand.ranking.suit[action.card] == "trump"
        assert rules.bury_trumps == "never"
    elif reason.startswith("A counter that you have to bury"):
        assert hand.ranking.suit[action.card] != "trump"
        assert rules.forced_burial == "trumps-first"
    elif reason.startswith("You must bid more than"):
        assert "bid" in verbs
        assert action.amount <= hand.auction.bid
    elif reason.startswith("No bid tops"):
        assert "bid" not in verbs
    elif reason.startswith("Bids go up in steps"):
        assert action.amount % rules.bid_step
    elif reason.startswith("A forced bid"):
        assert "pass" not in verbs
        assert rules.forced_bid == "lowest"
    elif reason.startswith("The lowest bid"):
        assert action.amount < rules.lowest_bid
    elif reason.startswith("You may hold only"):
        assert hand.auction.bidder not in rules.team(game.turn)
    elif reason.startswith(("First ", "It is your turn", "The bidding is not over")):
        assert action.verb not in verbs
    elif "is your own" in reason:
        assert action.card in (*held, *hand.buried, *hand.face_up)
