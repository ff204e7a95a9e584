"""axe-core finds no violation of WCAG 2.2 AA on any page or dialog."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.positions import first_reaching, last_to_play, position, sitting, won_auction

both_sizes = pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=["phone", "desktop"])


@both_sizes
def test_the_pages_round_the_table(visit, axe, size):
    player = visit(size).open_table(rules="alabama", start=False)
    axe(player)
    guest = visit(size).go(f"/t/{player.code}")
    expect(guest.button("Join")).to_be_visible()
    axe(guest)
    for path, landmark in [("/", ".home"), ("/games", "article"), ("/t/nosuchtable", ".panel")]:
        expect(player.go(path).page.locator(landmark)).to_be_visible()
        player.assert_fits()
        axe(player)


@both_sizes
def test_each_step_of_a_hand(visit, axe, size):
    player = visit(size).open_table(**sitting(position("alabama")))
    axe(player)
    player.open_table(**sitting(won_auction("five-player")))
    for phase in ("trump", "call", "bury", "lead"):
        expect(player.table).to_have_attribute("data-phase", phase)
        axe(player)
        if phase == "call":
            player.confirm()
            axe(player)
            player.press("Close")
        player.take_turn()


@both_sizes
def test_the_play_and_its_dialogs(visit, axe, size):
    game = first_reaching(position, "alabama", lambda g: last_to_play(g) and len(g.hand.tricks) > 6)
    player = visit(size).open_table(**sitting(game))
    axe(player)
    for presses in (["Menu", "Auction"], ["Last trick"], ["Rules"], ["Menu"], ["Menu", "Players"]):
        for name in presses:
            player.button(name).click()
        axe(player)
        player.page.keyboard.press("Escape")
    player.play_hand()
    player.dialog.get_by_text("The whole hand").click()
    axe(player)
    player.press("Close")
    player.press(re.compile("^Scores"))
    expect(player.dialog.locator("tbody tr")).to_have_count(1)
    axe(player)


def test_the_first_page_leads_everywhere_without_scrolling(visit):
    player = visit(PHONE).go("/pad")
    for number, name in enumerate(["Ann", "Bo", "Cy", "Di"], 1):
        player.page.get_by_role("textbox", name=re.compile(f"^Player {number}")).fill(name)
    player.press("Start the sheet")
    expect(player.page.locator(".ruled")).to_be_visible()
    page = player.go("/").page
    expect(page.get_by_role("link", name="Continue your score pad")).to_be_visible()
    for way in page.locator("main :is(a, button)").all():
        expect(way).to_be_in_viewport(ratio=0.5)


def test_text_at_twice_the_size_leaves_every_button_on_screen(visit):
    player = visit(PHONE)
    settings = player.context.new_cdp_session(player.page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for game in (position("alabama"), won_auction("five-player")):
        player.open_table(**sitting(game))
        assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        for button in player.page.locator(".toolbar button, .controls button").all():
            expect(button).to_be_in_viewport(ratio=0.95)
    expect(player.go("/").button("Play now")).to_be_visible()
    player.assert_fits()
