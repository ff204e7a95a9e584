"""A family's room, as its people meet it."""

import re

from playwright.sync_api import expect

import rookhouse
from tests.browser.player import DESKTOP, PHONE
from tests.families.people import enter, gather
from tests.tables.family import at_first_lead


def link_in(player, label):
    """The path of a link that a page offers."""
    return re.sub(r"^http://[^/]+", "", player.page.get_by_label(label, exact=True).input_value())


def panel(player, title):
    return player.page.locator("section.panel", has=player.page.get_by_role("heading", name=title))


def join(player, link, name):
    player.go(link).page.get_by_label("Your name").fill(name)
    player.press("Join the room")
    return player


def test_members_who_chose_no_face_differ_and_a_newcomer_keeps_the_one_shown(visit, site):
    def faces(within):
        return within.locator(".face").evaluate_all("all => all.map(face => face.dataset.face)")

    keeper, *_ = gather(site, "Bo", "Josephine", "Ruthie")
    player = visit(PHONE).go(keeper.page()["link"])
    player.page.get_by_label("Your name").fill("Anne")
    shown = faces(player.page.locator(".names")) + faces(player.page.locator(".mirror"))
    assert len(set(shown)) == 4
    player.press("Join the room")
    rows = panel(player, "Who is here").locator("li")
    expect(rows).to_have_count(4)
    names = ("Bo", "Josephine", "Ruthie", "Anne")
    assert [face for name in names for face in faces(rows.filter(has_text=name))] == shown


def test_a_family_gathers_and_a_new_phone_gets_its_seat_and_a_removed_one_nothing(visit, site, axe):
    room = site.request("POST", "rooms", {"name": "The <Lees>"}).json["code"]
    ada = visit(DESKTOP, host="127.0.0.1").go(f"/r/{room}")
    ada.press("Join this room")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Join the room")
    expect(panel(ada, "Who is here")).to_contain_text("You · Keeper")
    link = link_in(ada, "Link to this room")

    ben = visit(PHONE).go(link)
    expect(ben.page.get_by_role("heading", level=2)).to_have_text(
        ["New here?", "Been here before?"]
    )
    ben.press("Choose a face")
    axe(ben)
    ben.dialog.get_by_label("Bald, with glasses").check()
    ben.press("Use this face")
    ben.page.get_by_label("Your name").fill("Ben")
    ben.press("Join the room")
    expect(panel(ada, "Who is here").locator('[data-face="walt"]')).to_be_visible()
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("The <Lees>")
    expect(panel(ada, "Who is here")).to_contain_text("BenHere now")
    ada.press("Open a table")
    invitation = link_in(ada, "Link to this table")
    expect(ben.page.get_by_role("link", name="Join: Ada")).to_be_visible()
    ben.assert_fits()
    axe(ben)
    ben.tap(ben.page.get_by_role("link", name="Join: Ada"))
    expect(ben.page.get_by_text("You have a seat")).to_be_visible()
    ada.press("Start the game")
    expect(ben.cards().first).to_be_visible()

    phone = visit(PHONE).go(invitation.partition("#")[0])
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("A private room")
    join(phone, invitation, "ben").press("Yes, that's me")
    number = phone.page.locator(".door .number").inner_text()
    phone.assert_fits()
    axe(phone)
    for asked in (ada, ben):
        expect(asked.button("Answer")).to_be_visible()
        bar = asked.page.locator(".knock-bar").bounding_box()
        expect(asked.table).to_be_in_viewport(ratio=0.99)
        assert asked.table.bounding_box()["y"] >= bar["y"] + bar["height"]
        asked.press("Answer")
        expect(asked.page.locator(".knock .number")).to_have_text(number)
    ben.press("Yes, let in")
    expect(phone.cards().first).to_be_visible()
    assert phone.held() == ben.held()
    phone.page.wait_for_function("() => localStorage['rookhouse.1.face']?.includes('walt')")
    expect(ada.page.locator(".knock")).to_have_count(0)

    ada.go("/").tap(ada.page.get_by_role("link", name="Your room"))
    ada.press(re.compile("^Ben"))
    axe(ada)
    ada.press("Remove from the room")
    ada.press("Remove")
    for outside in (ben, phone):
        expect(outside.page.get_by_role("heading", level=1)).to_have_text("A private room")
        assert outside.held() == []
    expect(ben.go(link).page.get_by_role("alert")).to_contain_text("does not open a room")
    ben.forgive("403")
    assert link_in(ada.go(link), "Link to this room") != link
    ada.forgive("403")


def test_a_wrong_name_is_taken_back_and_a_second_bob_who_taps_bob_joins_as_himself(visit, site):
    ada, bob = gather(site, "Ada", "Bob")
    first = visit(PHONE).go(ada.do("POST", f"~/members/{bob.id}/link")["link"])
    first.press("Come in")
    second, knock = visit(PHONE).go(ada.page()["link"]), first.page.locator(".knock")
    second.press("Bob")
    expect(knock).to_contain_text("Is this you?")
    second.press("I am not Bob")
    expect(knock).to_have_count(0)

    first.press("Open a table")
    expect(first.page.get_by_text("Bots fill the empty seats")).to_be_visible()
    second.page.reload()
    second.press("Bob")
    first.press("Answer")
    expect(knock).to_contain_text("Is this you?")
    second.press("I am another Bob")
    expect(second.dialog).to_contain_text("You are Bob (2)")
    expect(knock).to_have_count(0)
    second.press("OK")
    expect(panel(second, "Who is here")).to_contain_text("Bob (2)You")
    assert "Bob\N{NO-BREAK SPACE}(2)" in panel(second, "Who is here").text_content()

    for seat in (2, 3, 4):
        first.page.get_by_label(f"Change seat {seat}").select_option(index=1)
    expect(first.page.get_by_text("Bots fill the empty seats")).to_be_hidden()


def test_a_grandparent_comes_in_with_one_tap_and_takes_over_a_pad(visit, site):
    ada, gran = gather(site, "Ada", "Gran")
    site.request("PATCH", f"rooms/{ada.room}/members/{gran.id}", {"keeper": True})
    pad, token = ada.open_pad(["Ada", "Gran", "Cy", "Di"])
    personal = ada.do("POST", f"~/members/{gran.id}/link")["link"]
    phone = visit(PHONE).go(personal)
    phone.press("Come in")
    expect(panel(phone, "Statistics")).to_contain_text("Ada")
    assert "personal" not in phone.page.url

    # Safari erases a site's storage after a week away.
    phone.page.evaluate("localStorage.clear()")
    phone.go("/r").tap(phone.page.get_by_role("link", name="Follow"))
    phone.press("More")
    phone.press("Take over the scoring")
    phone.press("Take over")
    expect(phone.button("Score hand 2")).to_be_visible()
    assert ada.write(pad, token).status == 403

    phone.context.clear_cookies()
    expect(phone.go(personal).page.get_by_role("alert")).to_contain_text("has been used")


def test_a_keeper_finds_the_waiting_table_and_lets_in_whom_a_take_back_waits_for(visit, site):
    ada, ben, gran = gather(site, "Ada", "Ben", "Gran")
    code, _ = ben.open_table(record=rookhouse.to_record(at_first_lead()))
    for _ in range(3):
        gran.open_table(start=True)
    keeper = visit(PHONE).go(ada.do("POST", f"~/members/{ada.id}/link")["link"])
    keeper.press("Come in")
    keeper.press("End or delete a game")
    keeper.tap(keeper.button("End game").first)
    keeper.press("End game")
    expect(panel(keeper, "Past games")).to_contain_text("ended early")
    gran.open_table(start=True)
    expect(keeper.button("Show 1 more")).to_be_visible()

    keeper.page.evaluate("localStorage.clear()")
    keeper.tap(keeper.page.get_by_role("link", name="Join: Ben"))
    expect(keeper.page.get_by_text("You have a seat")).to_be_visible()
    with ben.at(code) as playing:
        with gran.at(code) as lost:
            lost.do("sit")
        playing.do("start")
        playing.act(playing.view["legal"][0])
        playing.do("take_back")
        keeper.press("Yes")
        keeper.press("Rules")
        expect(keeper.dialog).to_contain_text("Waiting for Gran (away)")
        phone = enter(site, "knock", ada.page()["link"], member=gran.id)
        keeper.press("Answer")
        keeper.press("Yes, let in")
        expect(keeper.page.locator(".knock")).to_have_count(0)
        assert phone.page()["you"] == gran.id


def test_a_tables_link_seats_a_newcomer_with_one_press_and_deleting_says_what_it_does(visit, site):
    [ada] = gather(site, "Ada")
    code, _ = ada.open_table()
    ben = join(visit(PHONE), ada.do("GET", f"invitations/{code}")["link"], "Ben")
    expect(ben.page.get_by_text("You have a seat")).to_be_visible()

    site.request(
        "PATCH", f"rooms/{ada.room}/members/{ada.page()['members'][1]['id']}", {"keeper": True}
    )
    ben.go("/r").press("Delete the room")
    ben.press("Delete everything")
    expect(ben.dialog).to_contain_text("nothing was deleted")
    ben.dialog.get_by_role("textbox").fill("adas")
    ben.press("Delete everything")
    expect(ben.page.get_by_role("heading", level=1)).not_to_have_text("Ada's")
    assert ada.request("GET", "~").status == 403
    ben.forgive("403")


def test_each_tab_keeps_to_its_room_and_the_host_plays_alone_in_their_own(visit, site):
    [ada], [mae] = gather(site, "Ada"), gather(site, "Mae")
    host = visit(DESKTOP, host="127.0.0.1").go(ada.do("POST", f"~/members/{ada.id}/link")["link"])
    host.press("Come in")
    expect(host.button("Open a table")).to_be_visible()
    first, host.page = host.page, host.new_tab()
    expect(host.go(f"/r/{mae.room}").button("Join this room")).to_be_visible()
    second, host.page = host.page, first
    host.press("Open a table")
    expect(host.button("Start the game")).to_be_visible()
    host.page = second
    expect(host.go("/").page.get_by_role("link", name="Your room")).to_contain_text("Ada's")
    assert [len(member.page()["games"]) for member in (ada, mae)] == [1, 0]


def test_playing_alone_at_home_shows_nothing_of_rooms(visit):
    player = visit(DESKTOP, host="127.0.0.1").go()
    expect(player.button("Play now")).to_be_visible()
    assert "room" not in player.page.inner_text("body").lower()
    player.press("Play now")
    expect(player.table).to_be_visible()
    assert player.context.cookies() == []
