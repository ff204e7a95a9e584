"""Several people at one table, over plain HTTP."""

import json
import re

import httpx
import pytest
from playwright.sync_api import expect

import rookhouse
from tests.browser.player import FAMILY_HOST, PHONE
from tests.browser.positions import played_until, position, sitting, won_auction
from tests.server import Server

NAMES = ["South", "West", "North", "East", "Fifth"]


def gather(visit, people, **options):
    """The host and their guests, at a table that has just started."""
    host = visit().open_table(start=False, seed=5, **options)
    guests = [visit(PHONE).join(host.code, name) for name in NAMES[1:people]]
    host.press("Start the game")
    for player in (host, *guests):
        expect(player.table).to_be_visible()
    return [host, *guests]


def take_over(visit, code, name="West", **options):
    """A second person, who takes the first bot's seat in mid-game."""
    guest = visit(PHONE, **options).go(f"/t/{code}")
    guest.press("Take a seat")
    guest.tap(guest.button(re.compile("^Take over")).first)
    guest.page.get_by_label("Your name").fill(name)
    guest.press("OK")
    expect(guest.cards().first).to_be_visible()
    return guest


def next_to_move(players):
    """Whoever's turn it is, or None once the first player's recap opens."""
    for _ in range(400):
        for player in players:
            if player.page.locator(".my-turn").count():
                return player
        if players[0].page.locator("dialog.recap[open]").count():
            return None
        players[0].page.wait_for_timeout(50)
    pytest.fail("Nobody is to move")


def play_hand(players):
    while player := next_to_move(players):
        player.take_turn(bid=100)


def test_a_family_gathers_from_the_first_page(visit):
    host = visit().go()
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    host.press("Play with family")
    host.page.get_by_label("Your name").fill("South")
    host.press("OK")
    expect(host.page.locator(".qr")).to_have_attribute("src", re.compile("^data:image/svg"))
    host.press("Copy")
    expect(host.page.locator(".toast")).to_be_visible()
    code = host.page.get_by_role("textbox", name="Link to this table").input_value().split("/")[-1]

    markup = "<b>Zoë</b>"
    guest = visit(PHONE).join(code, markup)
    guest.press("Sit here, seat 3")
    expect(host.page.locator(".people li").nth(2)).to_contain_text(f"{markup}Team 1")
    guest.assert_fits()
    host.press("Start the game")
    expect(host.page.locator(".seat", has_text="Partner")).to_contain_text(markup)

    guest.press("Chat")
    guest.page.get_by_label("Message").fill("<i>hello</i>")
    guest.press("Send")
    expect(host.page.locator(".toast").last).to_contain_text(f"{markup}: <i>hello</i>")
    host.press("Menu")
    host.page.get_by_label("Allow chat").uncheck()
    expect(guest.button("Chat")).to_have_count(0)


def test_the_bots_bidding_is_chosen_for_all_and_then_for_one(visit):
    host = visit(PHONE).go()
    page = host.page
    page.get_by_role("radio", name="Easy").tap()
    page.get_by_label("The bots' bidding").select_option("Bold bidders")
    page.reload()
    expect(page.get_by_label("The bots' bidding")).to_have_value("bold")
    host.press("Name and face")
    page.get_by_label("Your name").fill("South")
    host.press("OK")
    host.press("Play with family")
    page.get_by_label("Change seat 3").select_option("Medium bot, careful bidder")
    expect(page.locator(".people li").nth(2).locator("small")).to_contain_text("careful bidder")
    host.assert_fits()
    host.press("Start the game")
    expect(host.table).to_be_visible()
    seats = [frame for frame in host.frames if frame["type"] == "state"][-1]["table"]["seats"]
    playing = [(seat["level"], seat["bidding"]) for seat in seats[1:]]
    assert playing == [("easy", "bold"), ("medium", "careful"), ("easy", "bold")]


def test_a_seat_is_handed_back_in_another_browser(visit):
    host, guest = gather(visit, 2, rules="alabama")
    held = guest.held()
    again = visit(PHONE).go(f"/t/{host.code}")
    again.press("Take a seat")
    assert again.held() == []
    again.press("That's me: West")
    guest.press("Yes")
    expect(again.cards()).to_have_count(len(held))
    assert again.held() == held
    expect(host.page.locator(".toast")).to_contain_text("West")
    expect(guest.cards()).to_have_count(0)


def test_a_seat_follows_its_link_to_another_device(visit):
    player = visit().open_table(**sitting(position("alabama")))
    player.press("Menu")
    player.press("Use another device")
    phone = visit(PHONE)
    phone.page.goto(player.page.get_by_role("textbox", name="Link to your seat").input_value())
    phone.wait_for_turn()
    assert phone.held() == player.held()
    assert "#" not in phone.page.url


def test_a_browser_that_stores_nothing_keeps_its_seat_through_a_reload(visit):
    player = visit(PHONE)
    player.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })"
    )
    held = player.open_table(**sitting(position("alabama"))).held()
    assert "#" not in player.page.url
    player.page.reload()
    player.wait_for_turn()
    assert player.held() == held


def test_a_second_tab_keeps_up(visit):
    player = visit().open_table(**sitting(won_auction("alabama")))
    second = player.new_tab()
    second.goto(player.page.url)
    expect(second.locator(".hand button")).to_have_count(15)
    player.take_turn()
    expect(second.locator(".hand button")).to_have_count(10)


def test_a_phone_that_slept_says_so_until_it_hears_again(visit):
    player = visit(PHONE)
    asleep = []

    def relay(socket):
        # A sleeping phone's socket dies without closing.
        server, born_asleep = socket.connect_to_server(), bool(asleep)
        server.on_message(lambda frame: (born_asleep or not asleep) and socket.send(frame))

    player.page.route_web_socket(re.compile("/socket"), relay)
    player.page.clock.install()
    player.open_table(**sitting(won_auction("alabama")))
    asleep.append(True)
    elsewhere = visit()
    token = player.page.evaluate("JSON.parse(localStorage['rookhouse.1.tokens'])")[player.code]
    elsewhere.go(f"/t/{player.code}#seat={token}").wait_for_turn()
    elsewhere.take_turn()

    player.page.clock.fast_forward("05:00")
    expect(player.page.locator(".offline")).to_contain_text("may be out of date")
    expect(player.cards()).to_have_count(10)
    expect(player.page.locator(".offline")).to_be_empty()


def test_a_killed_server_loses_neither_the_game_nor_the_cards_being_picked(visit, tmp_path):
    with Server(tmp_path, "--host-name", FAMILY_HOST) as server:
        player = visit(server=server).open_table(**sitting(won_auction("alabama")))
        for place in (0, 1):
            player.tap(player.cards().nth(place))
        picked = player.held("[aria-pressed=true]")
        server.kill()
        expect(player.page.locator(".offline")).to_contain_text("Reconnecting")
        server.start()
        expect(player.page.locator(".offline")).to_be_empty()
        assert player.held("[aria-pressed=true]") == picked
        player.play_hand()
        player.page.close()
    player.forgive("WebSocket connection")


def test_focus_and_selection_stay_while_someone_else_reconnects(visit):
    bidder = visit().open_table(**sitting(won_auction("alabama")))
    guest = take_over(visit, bidder.code)
    bidder.cards().nth(3).focus()
    for key in ("Space", "ArrowRight", "Space"):
        bidder.page.keyboard.press(key)
    picked, focused = bidder.held("[aria-pressed=true]"), bidder.cards().nth(4).element_handle()
    guest.page.close()
    expect(bidder.page.locator(".presence")).to_have_text("Away")
    guest.new_tab().goto(bidder.page.url)
    expect(bidder.page.locator(".presence")).to_have_count(0)
    assert bidder.held("[aria-pressed=true]") == picked
    assert focused.evaluate("card => card === document.activeElement")


def test_the_others_play_on_when_the_host_leaves_and_the_host_can_return(visit):
    host = visit().open_table(**sitting(position("alabama")))
    guest = take_over(visit, host.code)
    host.go("/")
    guest.press("Let a bot play for South")
    guest.play_hand()
    guest.press("Next hand")
    host.page.get_by_role("link", name="Continue your game").click()
    host.press("Take my seat back")
    expect(guest.page.locator(".presence")).to_have_count(0)


def test_a_card_comes_back_only_when_the_others_agree(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    host = visit().open_table(**sitting(game))
    guest = take_over(visit, host.code)
    host.take_turn()
    host.press("Take back")
    guest.press("No")
    expect(host.page.locator(".request")).to_be_empty()
    expect(host.cards()).to_have_count(9)
    host.press("Take back")
    guest.press("Yes")
    expect(host.cards()).to_have_count(10)


def test_the_last_hand_stays_readable_when_another_goes_on(visit):
    game = played_until(won_auction("alabama"), lambda game: len(game.hand.tricks) == 9)
    host = visit().open_table(**sitting(game), speed="slow")
    guest = take_over(visit, host.code)
    host.press("Menu")
    host.page.get_by_role("radio", name="Instant").check()
    host.press("Close")
    play_hand([host, guest])
    sums = guest.dialog.locator(".sums").inner_text()
    host.press("Next hand")
    expect(guest.cards()).to_have_count(10)
    assert guest.dialog.locator(".sums").inner_text() == sums
    guest.press("Back to the table")


def test_five_browsers_learn_only_what_their_seats_may(visit):
    # A game to 200 has every kind of frame, and six browsers are slow.
    short = rookhouse.Game(rookhouse.load_rules("five-player").change(target=200))
    players = gather(visit, 5, **sitting(short))
    watcher = visit().go(f"/t/{players[0].code}")
    for _ in range(12):
        play_hand(players)
        if players[0].button("Rematch").count():
            break
        for player in players:
            player.dialog.locator(".primary").wait_for()
        players[0].press("Next hand")
        for player in players[1:]:
            player.press("Back to the table")
    record = httpx.get(f"{watcher.server.url}/api/v1/tables/{players[0].code}/record").json()
    game = rookhouse.from_record(record)
    assert game.winners

    for seat, player in [*enumerate(players), (None, watcher)]:
        states = [frame for frame in player.frames if frame["type"] == "state" and frame["view"]]
        assert len(states) > 50
        for state in states:
            check_knows_no_more(game, seat, state)
        for frame in player.frames:
            if frame["type"] not in ("state", "welcome"):
                assert not cards_in(game, frame)


def cards_in(game, frame):
    return set(re.findall(r"\w+", json.dumps(frame))) & set(game.rules.cards)


def check_knows_no_more(game, seat, state):
    """Works from the true deal, so that it does not lean on the engine's views."""
    view = dict(state["view"])
    if view["phase"] == "over":
        return
    deal = game.hands[view["hands_done"]].deal
    tricks = [*view["tricks"], *filter(None, [view["trick"]])]
    played = [card for trick in tricks for card in trick["cards"]]
    truly_played = [c for trick in game.hands[view["hands_done"]].tricks for c in trick.cards]
    assert played == truly_played[: len(played)]

    known = {*played, *view["called"], *(deal.hands[seat] if seat is not None else ())}
    if seat == view["bidder"] and view["phase"] != "auction":
        known.update(deal.nest)
    if view["phase"] == "call":
        # These two list the deck, which tells nothing so long as it is the whole of it.
        assert cards_in(game, view.pop("suits")) == set(game.rules.cards)
        assert cards_in(game, view.pop("legal")) in (set(), set(game.rules.cards) - known)
    assert cards_in(game, {**state, "view": view}) <= known

    if not set(view["called"]) & {*played, *view["cards"]}:
        others = [side for at, side in enumerate(view["sides"]) if at not in (seat, view["bidder"])]
        assert set(others) == {None}


def test_a_rematch_keeps_the_seats_and_my_games_looks_back(visit):
    game = position("alabama", "bid 180", "pass", "pass", "pass", scores=[-495, 0, -495, 0])
    played_until(game, lambda game: game.turn == 0 and len(game.hand.tricks) == 9)
    host = visit().open_table(**sitting(game))
    guest = take_over(visit, host.code)
    play_hand([host, guest])
    host.press("Rematch")
    expect(guest.page).not_to_have_url(re.compile(host.code))
    expect(guest.cards()).to_have_count(10)
    expect(host.page.locator("[data-place=west].seat")).to_contain_text("West")

    games = host.go("/games").page.locator("article")
    expect(games).to_have_count(2)
    games.get_by_role("button", name="End game").click()
    host.press("End game")
    expect(guest.page.locator(".prompt")).to_have_text("This game was ended early")
    games.filter(has_text="ended early").get_by_role("button", name="Delete").click()
    host.press("Delete")
    expect(games).to_have_count(1)
    games.get_by_role("link", name="Look back").click()
    host.dialog.get_by_text("The last hand", exact=True).click()
    expect(host.dialog.locator(".trick-row")).to_have_count(10)
