"""Nothing that is picked at the table is lost or mistaken, by touch."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE, PHONE_ON_ITS_SIDE, centre
from tests.browser.positions import (
    first_reaching,
    last_to_play,
    played_until,
    position,
    sitting,
    won_auction,
)

PICKED = "[aria-pressed=true]"
HOLD_CARDS_IN_FLIGHT = """const animate = Element.prototype.animate;
window.flights = [];
Element.prototype.animate = function (...given) {
  const flight = animate.apply(this, given);
  if (this.matches(".hand .card")) flights.push(flight), flight.pause();
  return flight;
};"""
MOVE_A_CARD_OVER = """([x, y]) => flights.some((flight) => {
  for (flight.currentTime = 0; flight.currentTime < 900; flight.currentTime += 4) {
    const {left, right, top, bottom} = flight.effect.target.getBoundingClientRect();
    if (Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) < 20) return true;
  }
  flight.currentTime = 0;
})"""


def reload(player):
    player.page.reload()
    player.wait_for_turn()


def drag(player, card, up):
    x, y = centre(card)
    touchscreen = player.context.new_cdp_session(player.page)
    moves = [("touchMove", [{"x": x, "y": y - up * step / 4}]) for step in range(1, 5)]
    for kind, points in [("touchStart", [{"x": x, "y": y}]), *moves, ("touchEnd", [])]:
        touchscreen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def test_a_reload_keeps_the_bid_the_cards_to_bury_the_trump_and_a_lifted_card(visit):
    player = visit(PHONE).open_table(**sitting(position("alabama")))
    player.press("Higher")
    player.press("Higher")
    reload(player)
    expect(player.button("Bid 110")).to_be_visible()

    player.open_table(**sitting(won_auction("alabama")))
    for place in (0, 5, 12):
        player.tap(player.cards().nth(place))
    picked = player.held(PICKED)
    reload(player)
    assert len(picked) == 3
    assert player.held(PICKED) == picked
    player.take_turn()

    player.press("Green")
    reload(player)
    player.press("Name green")

    expect(player.table).to_have_attribute("data-phase", "play")
    player.wait_for_turn()
    assert player.held(PICKED) == []
    player.tap(player.cards(".legal").last)
    reload(player)
    assert player.held(PICKED) == player.held(".legal")[-1:]


def test_cards_on_their_way_to_the_hand_catch_no_tap(visit):
    player = visit(PHONE, motion=True)
    player.context.add_init_script(HOLD_CARDS_IN_FLIGHT)
    player.open_table(**sitting(position("alabama")), speed="normal")
    bid = centre(player.button("Bid 100"))
    player.page.wait_for_function(MOVE_A_CARD_OVER, arg=list(bid))
    player.page.touchscreen.tap(*bid)
    expect(player.page.locator(".near .said")).to_have_text("100")


def test_the_raised_top_of_a_card_in_the_lower_row_is_that_card(visit):
    player = visit(PHONE).open_table(**sitting(won_auction("alabama")))
    card = player.cards().nth(11)
    resting = card.bounding_box()
    assert resting["y"] > player.cards().first.bounding_box()["y"] + 30
    player.tap(card)
    expect(card).to_have_attribute("aria-pressed", "true")
    player.page.keyboard.press("Control")
    player.page.touchscreen.tap(resting["x"] + resting["width"] / 2, resting["y"] - 4)
    assert player.held(PICKED) == []


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "sideways"])
def test_only_a_card_in_view_can_be_called_and_the_hand_stays_in_view(visit, size):
    game = won_auction("five-player")
    game.act("trump hearts")
    player = visit(size).open_table(**sitting(game))
    player.press("Choose a card")
    dialog, hand = player.dialog.bounding_box(), player.page.locator(".hand").bounding_box()
    assert dialog["y"] + dialog["height"] <= hand["y"]

    player.tap(player.dialog.get_by_role("radio", name="Spades"))
    player.tap(player.dialog.locator(".call-cards button:enabled").first)
    call = player.dialog.locator(".primary").inner_text()
    assert call.endswith("of spades")
    reload(player)
    player.press("Choose a card")
    expect(player.button(call)).to_be_enabled()
    expect(player.dialog.locator(PICKED)).to_be_in_viewport(ratio=0.9)

    player.tap(player.dialog.get_by_role("radio", name="Diamonds"))
    expect(player.button("Pick a card")).to_be_disabled()


def test_a_card_dragged_out_is_played_and_one_that_only_slides_is_lifted(visit):
    def must_follow(game):
        return last_to_play(game) and len(game.legal) < len(game.hand.held[0])

    player = visit(PHONE).open_table(**sitting(first_reaching(position, "alabama", must_follow)))
    held, (code, *_) = player.held(), player.held(".legal")
    drag(player, player.cards(".barred").first, up=150)
    expect(player.page.locator(".toast")).to_contain_text("You must follow")
    for _ in range(2):
        drag(player, player.cards(".legal").first, up=25)
        expect(player.cards(PICKED)).to_have_attribute("data-card", code)
    assert player.held() == held
    drag(player, player.cards(".legal").first, up=150)
    expect(player.cards(f"[data-card={code!r}]")).to_have_count(0)


def test_a_mouse_drags_a_card_too(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    player = visit().open_table(**sitting(game))
    x, y = centre(player.cards().first)
    player.page.mouse.move(x, y)
    player.page.mouse.down()
    player.page.mouse.move(x + 80, y - 260, steps=3)
    player.page.mouse.up()
    expect(player.cards()).to_have_count(9)
