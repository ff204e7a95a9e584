"""Nothing that the server sends betrays a hidden card or the secret partner."""

import json
import re
import time
from random import Random

import pytest

import rookhouse
from rookhouse.tables.bot_turns import pause
from tests.strategies import positions, redeal_hidden
from tests.tables.family import dealt, plain_action, refusal


def everything_told(family, game, seat):
    """All that a seat, or a watcher, can draw out of the server without moving."""
    people = family.gather(game.rules.players, game)
    code = people[0].code
    client = family.join(code) if seat is None else people[seat]
    for card in game.rules.cards[::5]:
        for verb in ("play", "discard", "call"):
            client.send("act", id="probe", actions=[f"{verb} {card}", "nonsense"])
    client.send("claim", id="probe")
    told = [frame for frame in client.frames if frame["type"] in ("state", "error", "notice")]
    if client.notices:  # The claim held, so the hand is over and the cards are everyone's.
        return client.notices
    for path in ("record", "sheet", "hands/0", "hands/-1"):
        told.append(family.server.request("GET", f"tables/{code}/{path}", token=client.token).json)
    for person in people:
        person.close()
    return json.dumps(told).replace(code, "")


@pytest.mark.parametrize("rules", ["alabama", "five-player"])
def test_moving_the_unseen_cards_changes_nothing_that_is_told(family, rules):
    rng = Random(1)
    games = positions(rookhouse.load_rules(rules), rng, choose=lambda g, _: plain_action(g.legal))
    for game in [game.copy() for game in games][2:-6:17]:
        for seat in (game.turn, rng.choice([None, (game.turn + 1) % 4])):
            other = redeal_hidden(game, seat, rng)
            assert other.hand.deal != game.hand.deal
            assert everything_told(family, game, seat) == everything_told(family, other, seat)


def test_a_list_of_actions_cannot_peek_into_the_nest(family):
    game = dealt()
    ada, *_ = family.gather(game=game)
    replies = [
        ada.send("act", id="probe", actions=["moon", f"discard {card}", "nonsense"])
        for card in (game.hand.deal.nest[0], game.hand.held[1][0])
    ]
    assert replies[0] == replies[1]
    assert (refusal(replies[0]), ada.view["calls"]) == ("illegal", [])


def test_no_frame_of_a_five_player_hand_holds_a_card_or_a_partner_too_soon(family):
    game = dealt("five-player")
    people = family.gather(5, game)
    watcher = family.join(people[0].code)
    deal, partners_seen = game.hand.deal, set()
    read = [len(client.frames) for client in (*people, watcher)]
    while True:
        action = plain_action(game.legal)
        people[game.turn].act(action)
        game.act(action)
        if game.turn is None:
            break
        hand = game.hand
        played = {action.card for action in hand.actions if action.verb == "play"}
        for index, client in enumerate((*people, watcher)):
            seat = client.sync().state["you"]
            known = {*played, *hand.called, *(() if seat is None else deal.hands[seat])}
            if seat == hand.auction.bidder and hand.nest_taken:
                known.update(deal.nest)
            frames, read[index] = client.frames[read[index] :], len(client.frames)
            if hand.phase == "call":  # The deck is listed, to call from.
                frames = [client.view | {"suits": None, "legal": None}]
            words = set(re.findall(r"\w+", json.dumps(frames)))
            assert words.intersection(game.rules.cards) <= known
            if hand.called and hand.called[0] not in played:
                holder = next(s for s, cards in enumerate(deal.hands) if hand.called[0] in cards)
                sides = client.view["sides"]
                assert seat == holder or all(
                    side is None
                    for other, side in enumerate(sides)
                    if other not in (hand.auction.bidder, seat)
                )
            elif hand.called:
                partners_seen.add(tuple(client.view["sides"]))
    [sides] = partners_seen
    assert sorted(sides) == [0, 0, 1, 1, 1]


def test_an_abandoned_game_keeps_its_unfinished_hand_secret(family):
    ada, _ = family.gather(2, dealt())
    family.server.request("POST", f"tables/{ada.code}/abandon", token=ada.token)
    assert family.server.request("GET", f"tables/{ada.code}/record").json["hands"] == []
    assert family.join(ada.code).view["cards"] == []


def test_deals_differ_unless_seeded_and_everyone_is_shown_that(family):
    def first_hand(**options):
        ada, ben = family.gather(2, **options)
        return ada.view["cards"], ben.table["prepared"]

    assert first_hand() != first_hand()
    assert first_hand(seed="x") == first_hand(seed="x")
    assert (first_hand()[1], first_hand(seed=0)[1]) == (False, True)


def test_tokens_are_in_neither_the_data_folder_nor_the_output(family):
    server = family.server
    ada, ben = family.gather(2, dealt())
    ada.send("act", actions=[ada.token], version=ben.token)
    server.request("POST", "qr", {"text": f"/t/{ada.code}#seat={ada.token}"})
    server.request("POST", "my-games", {"tokens": {ada.code: ada.token}}, token=ben.token)
    stored = b"".join(file.read_bytes() for file in server.data.glob("*.db*"))
    assert ada.code.encode() in stored
    for token in (ada.token, ben.token):
        assert token.encode() not in stored
        assert token not in server.output
    assert ada.code not in server.output


def test_a_bot_with_only_one_card_to_play_waits_like_any_other(family):
    def forced(game):
        return game.hand.phase == "play" and game.turn != 0 and len(game.legal) == 1

    game = next(filter(forced, positions(rookhouse.load_rules("alabama"), Random(1))))
    seat = family.server.open_table(record=rookhouse.to_record(game), level="easy", speed="fast")
    began = time.monotonic()
    ada = family.join(*seat)
    ada.until(lambda: ada.state["version"] > 1)
    assert time.monotonic() - began >= pause(game.view(None), "fast") > 0.1
