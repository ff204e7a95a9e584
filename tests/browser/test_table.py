"""One person's table: what it shows, and what a slip of the finger cannot do."""

import itertools
import re
import time

import pytest
from playwright.sync_api import expect

from rookhouse import Card
from tests.browser.player import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, centre
from tests.browser.positions import (
    first_reaching,
    last_to_play,
    played_until,
    position,
    sitting,
    won_auction,
)


def must_follow(game):
    return last_to_play(game) and len(game.legal) < len(game.hand.held[0])


def test_one_tap_lifts_a_card_and_a_second_plays_it(visit):
    game = first_reaching(position, "alabama", last_to_play)
    player = visit().open_table(**sitting(game))
    card, version = player.cards(".legal").first, player.version
    code = card.get_attribute("data-card")
    card.click()
    expect(card).to_have_attribute("aria-pressed", "true")
    assert player.version == version
    card.click()
    expect(player.cards(f"[data-card={code!r}]")).to_have_count(0)


def test_legal_cards_are_marked_and_a_barred_one_says_why(visit):
    game = first_reaching(position, "alabama", must_follow)
    player = visit(PHONE).open_table(**sitting(game))
    assert player.held() == list(game.view(0).cards)
    assert set(player.held(".legal")) == {action.card for action in game.legal}
    player.tap(player.cards(".barred").first)
    expect(player.page.locator(".toast")).to_contain_text("You must follow")
    assert player.held() == list(game.view(0).cards)


@pytest.mark.parametrize("gap", [0.05, 0.6])
def test_a_double_tap_on_bury_does_not_also_choose_trump(visit, gap):
    player = visit(PHONE).open_table(**sitting(won_auction("alabama")))
    for place in range(5):
        player.tap(player.cards().nth(place))
    player.press("Bury")
    expect(player.dialog.locator(".card")).to_have_count(5)
    player.tap_twice(player.button("Bury them"), gap)
    expect(player.table).to_have_attribute("data-phase", "trump")
    expect(player.button("Pick a trump")).to_be_disabled()


def test_a_double_tap_on_bid_bids_once(visit):
    player = visit(PHONE).open_table(**sitting(position("five-player")), level="medium")
    spot, version = centre(player.button("Bid 75")), player.version
    again = player.page.locator(f".my-turn[data-phase=auction]:not([data-version='{version}'])")
    player.tap_twice(spot, between=again.wait_for)
    player.page.reload()
    player.wait_for_turn()
    calls = [frame for frame in player.frames if frame["type"] == "state"][-1]["view"]["calls"]
    assert [call["action"] for call in calls if call["seat"] == 0] == ["bid 75"]


def test_taps_while_a_trick_is_swept_away_play_nothing(visit):
    def takes_it(game):
        return last_to_play(game) and game.hand.after(game.view(0).legal[0]).turn == 0

    game = first_reaching(won_auction, "alabama", takes_it)
    player = visit(PHONE, motion=True).open_table(**sitting(game), speed="slow")
    player.take_turn()
    expect(player.page.locator(".prompt")).to_have_text("You take the trick")
    expect(player.page.locator(".slot .card")).to_have_count(4)
    held, spot = player.held(), centre(player.cards().first)
    for _ in range(2):
        player.page.touchscreen.tap(*spot)
        time.sleep(0.3)
    player.wait_for_turn()
    assert player.held() == held
    assert player.held("[aria-pressed=true]") == []


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
@pytest.mark.parametrize("by", ["touch", "mouse", "keyboard"])
def test_each_card_of_the_largest_hand_can_be_picked(visit, size, by):
    player = visit(size).open_table(**sitting(won_auction("call-partner")))
    page = player.page
    assert len(player.held()) == 18
    player.cards().first.focus()
    for code in player.held():
        card = player.cards(f"[data-card={code!r}]")
        box = card.bounding_box()
        assert min(box["width"], box["height"]) >= 24
        assert box["x"] + box["width"] <= size[0]
        assert box["y"] + box["height"] <= size[1]
        for picked in ([code], []):
            if by == "keyboard":
                page.keyboard.press("Space")
            else:
                (page.touchscreen.tap if by == "touch" else page.mouse.click)(*centre(card))
            assert player.held("[aria-pressed=true]") == picked
        page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("rules", ["alabama", "five-player"])
def test_a_whole_hand_is_played_by_keyboard_and_spoken(visit, rules):
    player = visit().open_table(**sitting(won_auction(rules)))
    page, keys = player.page, player.page.keyboard

    def tab_to(selector):
        for _ in range(80):
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return keys.press("Enter")
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {selector}")

    while True:
        page.locator(".my-turn, dialog.recap[open]").first.wait_for()
        phase, version = player.table.get_attribute("data-phase"), player.version
        if phase == "over":
            break
        if phase == "play":
            # Focus is already on a card that may be played.
            keys.press("Enter")
            keys.press("Enter")
        elif phase == "bury":
            while page.locator(".controls .primary").is_disabled():
                tab_to(".hand .legal[aria-pressed=false]")
            tab_to(".controls .primary")
            tab_to("dialog .primary")
        elif phase == "call":
            tab_to(".controls .primary")
            tab_to(".call-cards button")
            tab_to("dialog .primary")
        else:
            tab_to(".options button")
            tab_to(".controls .primary")
        expect(player.table).not_to_have_attribute("data-version", version)
    spoken = page.locator("[role=log]")
    expect(spoken).to_contain_text(re.compile(r"You play .*\."))
    expect(spoken).to_contain_text(re.compile(r"takes? the trick\."))
    expect(spoken).to_contain_text(re.compile(r"Your (turn: (follow\s\w+|\w+\sled)|lead)\."))


def test_colours_differ_in_shape_and_trump_is_named_in_words(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    player = visit(PHONE).open_table(**sitting(game))
    outlines = player.page.evaluate(
        """async () => {
          const { suitMark } = await import("/static/js/art/cards.js");
          return ["red", "green", "yellow", "black"].map(
            (suit) => suitMark(suit).innerHTML.replace(/(fill|stroke)="[^"]*"/g, ""));
        }"""
    )
    assert len(set(outlines)) == 4
    trump = game.view(0).trump
    expect(player.page.locator(".fact.trump")).to_have_text(f"Trump{trump.capitalize()}")
    assert player.held(".trump") == [c for c in player.held() if Card(c).suit in (trump, "")]


def test_the_moon_asks_first_and_is_a_moment(visit):
    player = visit(PHONE).open_table(**sitting(position("alabama")))
    version = player.version
    player.press("Shoot the moon")
    player.press("Not this time")
    assert player.version == version
    player.press("Shoot the moon")
    player.press("Shoot the moon")
    expect(player.page.locator(".moment")).to_contain_text("You shoot the moon!")
    expect(player.page.locator(".fact.bid")).to_contain_text("Moon")


def test_a_moon_of_points_does_not_promise_every_trick(visit):
    player = visit().open_table(**sitting(position("five-player")))
    player.page.get_by_label("Amount to bid").select_option("bid 180")
    player.confirm()
    player.press("Shoot the moon")
    expect(player.page.locator(".moment")).to_contain_text("all 180 points")


def test_the_partner_is_unmarked_until_the_called_card_is_played(visit):
    game = played_until(won_auction("five-player"), lambda game: game.hand.phase == "play")
    player = visit().open_table(**sitting(game))
    expect(player.page.locator(".fact.called")).to_be_visible()
    expect(player.page.locator(".role.called, .side")).to_have_count(0)
    expect(player.page.locator(".seat[data-side=unknown]")).to_have_count(4)
    player.page.evaluate(
        """() => new MutationObserver(() => {
          window.moment ??= document.querySelector(".moment.partner")?.textContent;
        }).observe(document.body, { subtree: true, childList: true })"""
    )
    player.play_hand()
    expect(player.page.locator(".seat[data-side=us] .role.called")).to_have_count(1)
    assert "is the partner!" in player.page.evaluate("window.moment")
    expect(player.dialog.locator(".piles .card")).to_have_count(6)
    expect(player.dialog.locator(".sum").first).to_contain_text("Against the bid of 75")


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE, DESKTOP], ids=str)
@pytest.mark.parametrize("rules", ["three-hand", "alabama", "five-player", "six-hand"])
def test_no_seat_or_card_covers_another(visit, rules, size):
    game = first_reaching(position, rules, lambda g: last_to_play(g) and len(g.hand.tricks) > 0)
    player = visit(size).open_table(**sitting(game))
    player.assert_fits()
    boxes = player.page.locator(
        ".plate, .slot .card, .contract, .controls button, .hand"
    ).evaluate_all(
        "all => all.map(each => ({...each.getBoundingClientRect().toJSON(), is: each.className}))"
    )
    for box in boxes:
        assert 0 <= box["left"] < box["right"] <= size[0]
        assert 0 <= box["top"] < box["bottom"] <= size[1]
    for a, b in itertools.combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) <= 1, (a, b)


def test_the_tab_says_whose_turn_it_is_unless_muted(visit):
    player = visit().open_table(**sitting(position("alabama")))
    expect(player.page).to_have_title(re.compile("^Your turn!"))
    player.press("Menu")
    player.page.get_by_label("Show my turn in the tab's title").uncheck()
    expect(player.page).to_have_title(re.compile("^Alabama"))


def test_large_cards_are_larger_and_remembered(visit):
    player = visit(PHONE).open_table(**sitting(position("alabama")))
    face = player.page.locator(".hand .card").first
    before = face.bounding_box()["width"]
    player.press("Menu")
    player.page.get_by_label("Large cards").check()
    player.page.reload()
    assert face.bounding_box()["width"] > 1.2 * before
    expect(player.page.locator(".hand .card").last).to_be_in_viewport(ratio=1)
    player.assert_fits()


def test_a_card_is_taken_back_at_once_against_bots(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    player = visit().open_table(**sitting(game))
    held = player.held()
    player.take_turn()
    player.wait_for_turn()
    player.press("Take back")
    expect(player.cards()).to_have_count(len(held))
    assert player.held() == held
    expect(player.page.locator(".toast")).to_have_text("You took back a card.")
    expect(player.page.locator(".slot .card")).to_have_count(0)


def test_a_doubtful_claim_is_refused(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    player = visit().open_table(**sitting(game))
    version = player.version
    player.press("Claim")
    player.press("Claim")
    expect(player.page.locator(".toast")).to_be_visible()
    assert player.version == version
