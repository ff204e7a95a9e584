"""A family at one table: seats, questions, chat, credit and the rematch.

Each test is one story, since a browser is slow to start. Those who only make up the numbers
are plain sockets.
"""

import json
import re

import pytest
from playwright.sync_api import expect

from tests import small_game
from tests.browser.player import FAMILY_HOST, PHONE, PHONE_ON_ITS_SIDE
from tests.server import Server
from tests.tables.family import Family, at_first_lead, counting

#: Seat 0 must bid, and the hand ends the game.
ONE_HAND = small_game.small(must_open=True, target=5)
#: Seat 0 can claim.
SURE = "ROOK R1 G1 | R7 G5 Y1 | R5 G7 Y5 | B1 B5 Y7 | B7"

# Whether each of some elements is whole on the screen, with nothing over it, not even a toast.
_IN_THE_CLEAR = """all => all.length > 0 && all.every((element) => {
  const box = element.getBoundingClientRect();
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const under = [...document.querySelectorAll(".toast, .request")].some((other) => {
    const over = other.getBoundingClientRect();
    return !other.contains(element) && over.height > 0 && over.top < box.bottom - 1 &&
      box.top < over.bottom - 1 && over.left < box.right - 1 && box.left < over.right - 1;
  });
  return element.contains(top) && !under && box.top >= 0 && box.bottom <= innerHeight + 1;
})"""


@pytest.fixture
def family(site):
    with Family(site) as family:
        yield family


def seated(player, client):
    """A browser takes the place of a socket."""
    player.go(f"/t/{client.code}#seat={client.token}")
    expect(player.page.locator(".table, .lobby")).to_be_visible()
    client.close()
    return player


def question(player):
    return player.page.locator(".request")


def in_the_clear(player, selector):
    return player.page.locator(selector).evaluate_all(_IN_THE_CLEAR)


def tokens(player):
    return json.loads(player.page.evaluate("localStorage['rookhouse.1.tokens']"))


def test_a_lobby_keeps_its_hosts_seat_seats_everyone_and_clears_a_dead_seat(visit, family, axe):
    host = visit().open_table(rules="alabama", start=False)
    link = f"/t/{host.code}"
    host.page.goto("about:blank")
    ben, cleo = visit(PHONE), visit(PHONE)
    held_back = []

    def slow_line(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: (
                held_back.append((server, frame)) if "sit" in frame else server.send(frame)
            )
        )

    for guest in (ben, cleo):
        guest.page.route_web_socket(re.compile("/socket"), slow_line)
        guest.go(link)
    ben.press("That's me: South")
    expect(question(ben)).to_contain_text("Waiting for South (away)")
    expect(ben.button("Join")).to_be_visible()
    host.go(link)
    host.press("No")

    for guest, name in [(ben, "Ben"), (cleo, "Cleo")]:
        guest.page.get_by_label("Your name").fill(name)
        guest.press("Join")
    while len(held_back) < 2:
        cleo.page.evaluate("0")
    for server, frame in held_back:
        server.send(frame)
    for guest in (ben, cleo):
        expect(guest.page.get_by_text("You have a seat")).to_be_visible()

    ben.press("Chat")
    ben.press("Hello!")
    expect(host.button("Chat")).to_have_accessible_description("1 unread")
    expect(ben.button("Chat")).to_have_text("Chat")
    clear = host.button(re.compile("^Clear"))
    expect(clear).to_have_count(0)
    cleo.page.close()
    clear.click()
    expect(ben.page.locator(".people .empty")).to_have_count(2)

    ben.press("Chat")
    ben.page.get_by_label("Message").fill("Wait for")
    host.press("Start the game")
    expect(ben.table).to_be_attached()
    expect(ben.page.get_by_label("Message")).to_be_focused()
    expect(ben.dialog.locator(".chat-log")).to_have_text("Ben: Hello!")
    axe(ben)


def test_a_question_can_always_be_answered_and_is_never_in_the_way(visit, family, axe):
    ada, ben_socket, cleo = family.gather(3, at_first_lead())
    ben = seated(visit(PHONE), ben_socket)
    ada.act(ada.view["legal"][0])
    for opening in (["Chat"], ["Rules"], ["Menu", "Name and face"]):
        for name in opening:
            ben.press(name)
        ada.do("take_back")
        cleo.do("chat", text=f"Over {name}")
        expect(question(ben)).to_contain_text("Ada asks to take back a card.")
        assert in_the_clear(ben, ".request button")
        ben.press("No")
        expect(question(ben)).to_be_empty()
        expect(ben.dialog).to_be_visible()
        ben.page.keyboard.press("Escape")

    ada.do("take_back")
    for size in (PHONE_ON_ITS_SIDE, PHONE):
        ben.page.set_viewport_size({"width": size[0], "height": size[1]})
        cleo.do("chat", text=f"{size} " + "Oh, go on and let her. " * 12)
        expect(ben.page.locator(".toast").last).to_contain_text(str(size))
        assert in_the_clear(ben, ":is(.request, .toolbar, .controls) button, .contract")
        expect(ben.cards().first).to_be_in_viewport(ratio=0.95)
    axe(ben)

    # Cleo's phone dies. Her own way back is open, and so is a stand-in.
    cleo.close()
    ben.press("Yes")
    expect(question(ben)).to_contain_text("Waiting for Cleo (away).")
    expect(ben.button("Let a bot play for Cleo")).to_be_visible()
    laptop = visit().go(f"/t/{ada.code}")
    laptop.press("Take a seat")
    laptop.press("That's me: Cleo")
    expect(question(laptop)).to_contain_text("Waiting for Ada or Ben")
    expect(question(ben)).to_contain_text("they are Cleo, who is away")
    ben.press("Yes")
    expect(question(laptop)).to_contain_text("Ada asks to take back a card.")

    # Now that she is connected, nobody else is asked to give her seat away.
    family.join(ada.code).do("ask_seat", seat=2)
    laptop.press("Yes")
    expect(question(ben)).to_have_text("Someone asks for Cleo's seat. Waiting for Cleo.")
    expect(question(laptop)).to_contain_text("they are you")
    laptop.press("No")
    assert len(ada.sync().view["cards"]) == 10

    ada.act(ada.view["legal"][0])
    laptop.page.close()
    ada.do("take_back")
    ben.press("Yes")
    ben.press("Let a bot play for Cleo")
    ada.until(lambda: len(ada.view["cards"]) == 10)


def test_the_chat_and_the_family_go_on_through_a_restart_and_a_rematch(visit, tmp_path):
    game = small_game.after(ONE_HAND, f"{small_game.WON}, discard B7, trump red", SURE)
    with Server(tmp_path, "--host-name", FAMILY_HOST) as server, Family(server) as family:
        ada, *others, dot = family.gather(game=game)
        ben, cleo = (seated(visit(PHONE, server=server), other) for other in others)
        cleo.page.goto("about:blank")
        for number in range(12):
            ada.do("chat", text=f"Message {number}")
        expect(ben.button("Chat")).to_have_accessible_description("12 unread")
        message, said = ben.page.get_by_label("Message"), ben.page.locator(".chat-log p")
        ben.press("Chat")
        expect(said.last).to_be_in_viewport()
        message.fill("Well")
        ben.press("Close")

        server.kill()
        server.start()
        ada = family.again(ada)
        ada.do("chat", text="Still there?")
        ben.page.reload()
        expect(ben.button("Chat")).to_have_accessible_description("1 unread")
        ben.press("Chat")
        expect(said).to_have_count(13)

        with ben.page.expect_response(re.compile("/hands/0")) as recap:
            ada.do("claim")
        recap.value.finished()
        expect(ben.dialog).to_contain_text("The game is over.")
        ben.page.keyboard.type(" played")
        expect(message).to_have_value("Well played")
        ben.press("Back to the table")
        expect(ben.dialog.locator(".reasons")).to_contain_text("Ada claimed the last 3 tricks.")
        ben.press("Close")

        ben.press("Chat")
        ada.do("rematch")
        rematch = ada.table["rematch"]
        expect(ben.page).to_have_url(re.compile(rematch))
        expect(ben.table).to_have_attribute("data-phase", "auction")
        ben.page.keyboard.type("!\n")
        expect(said).to_have_count(14)
        expect(said.last).to_have_text("Ben: Well played!")
        expect(message).to_have_value("")
        expect(ben.cards()).to_have_count(3)

        # Cleo was not there, and finds it from the first page. Dot has only its link.
        resume = cleo.go("/").page.get_by_role("link", name="Continue your game")
        expect(resume).to_have_attribute("href", f"/t/{rematch}")
        expect(cleo.go("/games").page.locator("article")).to_have_count(2)
        dots = visit(server=server)
        seated(dots, dot).go(f"/t/{rematch}")
        expect(dots.cards()).to_have_count(3)

        # Her seat in the rematch gets a new token, which the old game's must not replace.
        phone = family.join(rematch)
        phone.do("ask_seat", seat=3)
        dots.press("Yes")
        phone.until(lambda: phone.token)
        seated(dots, phone).go(f"/t/{ada.code}")
        dots.dialog.get_by_role("button", name="Join the rematch").click()
        expect(dots.page).to_have_url(re.compile(rematch))
        expect(dots.cards()).to_have_count(3)
        dots.page.goto("about:blank")
        dots.go(f"/t/{rematch}#seat={dot.token}")
        expect(dots.cards()).to_have_count(3)
        assert tokens(dots)[rematch] == phone.token

        dots.go(f"/t/{ada.code}")
        expect(dots.dialog).to_contain_text("Join the rematch")
        server.request("DELETE", f"tables/{rematch}")
        dots.press("Rematch")
        expect(dots.table).to_have_attribute("data-phase", "auction")
        for player in (ben, cleo, dots):
            player.page.close()
    ben.forgive("WebSocket connection")


def test_a_bots_bid_is_shown_and_counted_as_the_bots(visit, family):
    code, token = counting(family.server, small_game.after(ONE_HAND), "Absent", start=False)
    socket, *others = family.join(code, token), *(family.join(code) for _ in range(3))
    for number, other in enumerate(others):
        other.do("sit", name=f"Other {number}")
    socket.do("start")
    socket.do("stand_in", seat=0)
    socket.until(lambda: socket.view["calls"])
    player = seated(visit(PHONE), socket)
    player.press("Take my seat back")
    expect(player.page.locator(".presence")).to_have_count(0)
    people = [family.again(socket), *others]
    while (turn := people[0].sync().view["turn"]) is not None:
        legal = people[turn].sync().view["legal"]
        people[turn].act("pass" if "pass" in legal else legal[0])
    expect(player.dialog.locator("h2")).to_contain_text("won the game")
    expect(player.dialog.locator(".reasons")).to_contain_text("Your stand-in bid")

    game = small_game.after(
        ONE_HAND, f"{small_game.WON}, {small_game.SWEEP.rpartition(', play Y1')[0]}"
    )
    code, token = counting(family.server, game, "Early", seat=1)
    early = family.join(code, token)
    player.go(f"/t/{code}").press("Take a seat")
    player.press("Take over from Wren")
    player.page.get_by_label("Your name").fill("Late")
    player.press("OK")
    early.until(lambda: early.notices)
    early.act("play Y1")
    expect(player.dialog.locator(".reasons")).to_contain_text("Wren bid 50")
    player.press("Close")
    player.press(re.compile("^Scores"))
    expect(player.dialog.locator(".hand-link")).to_contain_text("1. Wren")

    rows = player.go("/games").page.locator("tbody tr")
    expect(rows.filter(has_text="Absent").locator("td").nth(0)).to_have_text("1")
    assert rows.filter(has_text="Absent").locator("td").all_inner_texts()[2:] == ["0", "0", "0"]
    expect(rows.filter(has_text="Late")).to_have_count(0)
