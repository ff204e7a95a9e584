import json
import re
import sqlite3
from contextlib import closing

import pytest

from rookhouse import from_record, load_rules
from tests.browser.positions import played_until, position, won_auction
from tests.rules.real_sheets import acted, buried, dealt, won
from tests.small_game import SPLIT, WON, after, small
from tests.terminal.players import asynchronous, game_of, home, plain


@pytest.mark.parametrize("preset", ["alabama", "five-player"])
@asynchronous
async def test_a_whole_game_typed_in_the_coachs_words(tmp_path, preset):
    async with plain(home(tmp_path, rules=load_rules(preset), seed=1)) as player:
        due = await player.hears(" Type a bid")
        while "the game!" not in due:
            assert len(game_of(player.client).results) < 30
            line = ""
            if "is over" not in due:
                line = (await player.types("hint", "Hint: ")).removeprefix("Hint: ").split(".")[0]
                line = {"Lead first": "me", "Give the lead away": "left"}.get(line, line)
            due = await player.types(line, ". Type ", "? Type ", "! Type ", "You may play:")
        game = game_of(player.client)
        taken = [line for line in player.heard if re.fullmatch(r"\w+ takes? [\w ]+\.", line)]
        assert len(taken) == sum(len(hand.tricks) for hand in game.hands)
        totals = await player.types("scores", "Playing to 500")
        figures = [int(part.split()[-1]) for part in totals.removesuffix(".").split(";")]
        assert figures == [game.scores[seats[0]] for seats in game.rules.score_columns]
        assert all(line.isascii() and line.isprintable() for line in player.heard)


@pytest.mark.parametrize(
    ("actions", "line", "done"),
    [
        ("", " Bid  55. ", "bid 55"),
        ("", "\uff15\uff15", "bid 55"),
        ("", "I pass", "pass"),
        ("", "Shoot the moon!", "moon"),
        (WON, "bury the black seven", "discard B7"),
        (f"{WON}, discard B7", "Name Green", "trump green"),
        (f"{WON}, discard B7, trump red", "5 red", "play R5"),
        (f"{WON}, discard B7, trump red", "play g1", "play G1"),
    ],
)
@asynchronous
async def test_moves_are_read_as_people_type_them(tmp_path, actions, line, done):
    game = after(small(), actions)
    async with plain(home(tmp_path, game=game, speed="slow")) as player:
        await player.hears("You hold")
        await player.types(line, "You ")
        assert game_of(player.client).hand.actions[len(game.hand.actions)] == done


@asynchronous
async def test_a_bad_line_is_explained_and_changes_nothing(tmp_path):
    game = won_auction("five-player")
    async with plain(home(tmp_path, game=game)) as player:
        await player.hears("Name trump")
        for line, words in {
            "purple": "is not a trump",
            "": "Name trump. Type spades",
            "scoers": 'did you mean "scores"?',
            "undo": "no card to take back",
            "\x1b[2J": '"?[2j"',
            "say hello": "chat off",
        }.items():
            assert words in await player.types(line)
        assert game_of(player.client).hand == game.hand._replace(
            ranking=game_of(player.client).hand.ranking
        )
        await player.types("hearts", "Call a card")
        held = game_of(player.client).hand.held[0]
        assert "is your own" in await player.types(held[0].name)
        await player.types(game_of(player.client).legal[0], "Bury 3 cards")
        assert "Name 3 cards to bury, not 1" in await player.types(held[0])


@asynchronous
async def test_export_writes_the_finished_hands_and_overwrites_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, taken = after(small(), f"{WON}, {SPLIT}"), tmp_path / "rookhouse-game-1.json"
    taken.write_text("mine")
    async with plain(home(tmp_path, game=game, seed=1)) as player:
        await player.types("next", "Hand 2.")
        file = (await player.types("export", "rookhouse review")).split()[-1]
    exported = from_record(json.loads((tmp_path / file).read_text()))
    assert (len(exported.hands), exported.scores, taken.read_text()) == (1, game.scores, "mine")


@asynchronous
async def test_the_secret_partner_is_told_and_nobody_else(tmp_path):
    game = played_until(won_auction("five-player"), lambda game: game.hand.phase == "lead")
    for seat, held in enumerate(game.hand.held):
        async with plain(home(tmp_path, game=game, seat=seat, speed="slow")) as player:
            await player.types("table", "Called:")
            heard = " ".join(player.heard)
            is_partner = game.hand.called[0] in held
            assert ("secret partner" in heard, "with bidder" in heard) == (is_partner, is_partner)
            assert ", partner" not in heard


@asynchronous
async def test_the_latest_unfinished_game_that_fits_goes_on(tmp_path):
    async def deal_of(**wish):
        async with home(tmp_path, **wish) as client:
            return game_of(client).hand.deal

    five = await deal_of(rules=load_rules("five-player"))
    four = await deal_of(rules=load_rules("alabama"))
    assert await deal_of() == four
    assert await deal_of(rules=load_rules("five-player")) == five
    assert await deal_of(rules=load_rules("alabama").change(target=300)) != four
    assert await deal_of(rules=load_rules("alabama")) == four
    async with home(tmp_path):
        assert await deal_of() != four  # Another terminal has it.
    assert await deal_of(new=True) not in (four, five)


@asynchronous
async def test_a_damaged_game_is_passed_over_with_a_word(tmp_path):
    async with home(tmp_path, game=position("alabama")):
        pass
    with closing(sqlite3.connect(tmp_path / "terminal" / "games.db")) as database, database:
        database.execute("UPDATE hands SET hand = '{'")
    async with plain(home(tmp_path, name=None)) as player:
        await player.hears("is damaged")
        await player.hears("Your call")
        assert player.client.scene.table.seats[0].name == "Ada"


@asynchronous
async def test_none_swaps_nothing_with_the_nest(tmp_path):
    game = acted(won_auction("rook-for-two"), "trump red")
    async with plain(home(tmp_path, game=game, speed="slow")) as player:
        await player.hears("or none")
        await player.types("none", "You bury")
        assert set(game_of(player.client).hand.buried) == set(game.hand.deal.nest)


@asynchronous
async def test_a_colour_to_follow_is_not_called_a_trump(tmp_path):
    game = buried(won(dealt("11", "ROOK", nest="G5 G6 G7 G8 G9")), "G5 G6 G7 G8 G9")
    async with plain(home(tmp_path, game=acted(game, "trump red, play ROOK"))) as player:
        await player.hears("must follow")
        assert await player.types("purple") == "Type red, green, yellow or black."
