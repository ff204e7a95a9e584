from random import Random

import pytest

from rookhouse import Game, load_rules, shuffle
from rookhouse.terminal.screen.picker import BID, BURY, HIGHER
from tests.browser.positions import (
    first_reaching,
    last_to_play,
    played_until,
    position,
    won_auction,
)
from tests.strategies import random_rules
from tests.terminal.players import asynchronous, game_of, home, screen, until

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


async def by_keyboard(player):
    await player.press(*["h"] if player.table.picker.legal else ["right"])
    await until(lambda: player.table._hint or not player.table.picker.legal)
    await player.press("enter")


async def by_mouse(player):
    """Makes the hint's move, but with clicks."""
    picker = player.table.picker
    if not picker.legal:
        return await player.click("next")
    first, *rest = (await player.client.hint()).actions
    if first.verb == "discard":
        for spot in (first, *rest):
            await player.click(spot)
        return await player.click(BURY)
    if first.verb == "bid":
        for _ in range(picker.bids.index(first)):
            await player.click(HIGHER)
        return await player.click(BID)
    await player.click(first, times=1 if first in ("pass", picker.cursor) else 2)
    return None


@pytest.mark.parametrize(("preset", "how"), [("alabama", by_keyboard), ("five-player", by_mouse)])
@asynchronous
async def test_a_whole_game(tmp_path, preset, how):
    async with screen(home(tmp_path, rules=load_rules(preset), seed=1)) as player:
        while not game_of(player.client).winners:
            assert len(game_of(player.client).results) < 30
            await player.decide(how)
            await player.wait_for_turn()
        game = game_of(player.client)
        await player.sees(" the game!")
        assert ("You" in player.table.picker.question.text) == (0 in game.winners)

        await player.press("s")
        await player.sees("Score sheet")
        totals = [str(game.scores[seats[0]]) for seats in game.rules.score_columns]
        last_row = next(row for row in player.text.split("\n") if f"│ {len(game.results)} " in row)
        assert [word for word in last_row.split() if word in totals][-len(totals) :] == totals

        await player.press("escape", "right", "enter")
        await player.sees("Hand 1")
        assert game_of(player.client).scores == (0,) * game.rules.players


@asynchronous
async def test_each_of_18_cards_shows_and_can_be_picked_by_mouse_and_by_keys(tmp_path):
    async with screen(home(tmp_path, game=won_auction("call-partner"))) as player:
        cards, picker = player.client.scene.view.cards, player.table.picker
        assert len(cards) == 18
        ranks = player.text.split("\n")[20].replace("│", " ").split()
        assert ranks == [card.rank or "RO" for card in cards]
        for card in cards:
            await player.press("right")
            assert picker.cursor == f"discard {card}"
        for card in cards[-2::-1]:
            await player.click(f"discard {card}")
            assert picker.cursor == f"discard {card}"
        await player.click(BURY, times=2)
        await player.sees("Name trump")
        hand = game_of(player.client).hand
        assert (set(hand.buried), hand.phase) == (set(cards[-6:-1]), "trump")


@asynchronous
async def test_the_largest_hand_that_rules_allow_fits(tmp_path):
    rules = load_rules("call-partner").change(players=3, hand_size=15, nest_size=12)
    game = Game(rules, dealer=0)
    game.deal(shuffle(rules, Random(1)))
    game.act(game.legal[-2])
    async with screen(home(tmp_path, game=game)) as player:
        ranks = player.text.split("\n")[20].replace("│", " ").split()
        assert len(ranks) == 27
        assert ranks == [card.rank or "RO" for card in player.client.scene.view.cards]


@pytest.mark.parametrize("preset", ["three-hand", "alabama", "five-player", "six-hand"])
@asynchronous
async def test_every_seat_and_its_card_fit_80_by_24(tmp_path, preset):
    game = first_reaching(won_auction, preset, last_to_play)
    async with screen(home(tmp_path, game=game)) as player:
        felt = "\n".join(row[:54] for row in player.text.split("\n")[1:14])
        assert all(player.client.scene.name(seat) in felt for seat in range(game.rules.players))
        faces = [row.replace("║", "│").split("│") for row in felt.split("\n")]
        ranks = {face.strip() for row in faces for face in row}
        assert {card.rank or "Rook" for card in game.hand.trick.cards} <= ranks
        await player.sees("Quit")
        assert "Quit" in player.text.split("\n")[23]


@asynchronous
async def test_an_illegal_card_is_refused_with_the_reason_and_a_card_can_be_taken_back(tmp_path):
    def must_follow(game):
        return game.turn == 0 and game.hand.trick and len(game.legal) < len(game.hand.held[0])

    game = first_reaching(won_auction, "alabama", must_follow)
    async with screen(home(tmp_path, game=game, speed="slow")) as player:
        wrong = next(card for card in game.hand.held[0] if f"play {card}" not in game.legal)
        await player.click(f"play {wrong}")
        await player.sees("You must follow")
        await player.decide(by_keyboard)
        await player.press("u")
        await player.sees("Ada took back a card")
        assert game_of(player.client).hand.actions == game.hand.actions


@asynchronous
async def test_a_stray_enter_bids_nothing_and_a_bid_can_be_typed(tmp_path):
    async with screen(home(tmp_path, game=position("alabama"), speed="slow")) as player:
        await player.press("enter", "enter", "slash", *"135", "enter")
        await player.sees("You bid 135")
        assert game_of(player.client).hand.actions[0] == "bid 135"


@asynchronous
async def test_every_page_opens_from_the_menu_at_any_size(tmp_path):
    game = first_reaching(won_auction, "five-player", last_to_play)
    async with screen(home(tmp_path, game=game)) as player:
        pages = {"r": "The table", "t": "Lark dealt", "o": "They count", "?": "marks a trump"}
        for key, words in pages.items():
            await player.press(key)
            await player.sees(words)
            await player.press("escape")
        await player.press("r", "end")
        await player.sees("Winning the game")
        await player.press("escape")
        for size in ((12, 4), (160, 50)):
            await player.pilot.resize_terminal(*size)
            assert len(player.text.split("\n")) == size[1]
        await player.press("m", "end", "enter")
        await until(lambda: player.pilot.app.return_code == 0)


@asynchronous
async def test_any_rules_can_be_drawn_and_played(tmp_path):
    rng = Random(2)
    for _ in range(4):
        game = Game(random_rules(rng))
        game.deal(shuffle(game.rules, rng))
        game = played_until(game, lambda game: game.hand.phase != "auction")
        seat = game.turn or 0
        async with screen(home(tmp_path, game=game, seat=seat, seed=1)) as player:
            while player.table.picker.phase not in ("play", None):
                await player.decide(by_keyboard)
                await player.wait_for_turn()
            assert player.table.picker.question.text in player.text


@pytest.mark.parametrize(("setting", "coloured"), [("1", False), ("", True)])
@asynchronous
async def test_no_color_is_honoured_unless_empty(tmp_path, monkeypatch, setting, coloured):
    monkeypatch.setenv("NO_COLOR", setting)
    async with screen(home(tmp_path, game=won_auction("alabama"))) as player:
        strips = player.table._compositor.render_strips()
        styles = [segment.style for strip in strips for segment in strip if segment.style]
        colours = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert any(not colour.is_default for colour in colours) == coloured
