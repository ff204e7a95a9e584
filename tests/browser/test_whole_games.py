"""Whole games, by tapping or clicking, from the first page."""

import json
import re

import pytest
from playwright.sync_api import expect

import rookhouse
from tests.browser.player import DESKTOP, PHONE

MOST_HANDS = 40


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])
@pytest.mark.parametrize("rules", ["alabama", "five-player"])
def test_a_whole_game_is_played_from_the_first_page(visit, rules, size):
    name = rookhouse.load_rules(rules).name
    player = visit(size).go()
    player.page.get_by_role("radio", name=name).check()
    player.page.get_by_role("radio", name="Medium").check()
    player.press("Play now")
    player.press("Menu")
    player.page.get_by_role("radio", name="Instant").check()
    player.press("Close")

    for hand in range(MOST_HANDS):
        # One bold bid reaches all of the bidder's steps.
        player.play_hand(bid=165 if hand == 0 else None)
        player.assert_fits()
        if player.button("Rematch").count():
            break
        player.press("Next hand")
    expect(player.dialog.get_by_role("heading", name=re.compile("won the game"))).to_be_visible()
    shown = player.dialog.locator(".totals b").all_inner_texts()

    player.press("Close")
    player.press("Menu")
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download record").click()
    game = rookhouse.from_record(json.loads(download.value.path().read_text("utf-8")))
    assert game.winners
    assert game.rules.name == name
    assert [int(score.replace("\N{MINUS SIGN}", "-")) for score in shown] == [
        game.scores[seats[0]] for seats in game.rules.score_columns
    ]
