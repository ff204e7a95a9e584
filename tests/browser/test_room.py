"""A family's room, as its people meet it."""

import re

from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.families.people import gather


def link_in(player, label):
    """The path of a link that a page offers."""
    return re.sub(r"^http://[^/]+", "", player.page.get_by_label(label, exact=True).input_value())


def panel(player, title):
    return player.page.locator("section.panel", has=player.page.get_by_role("heading", name=title))


def join(player, link, name):
    player.go(link).page.get_by_label("Your name").fill(name)
    player.press("Join the room")
    return player


def test_a_family_gathers_and_a_new_phone_gets_its_seat_and_a_removed_one_nothing(visit, site, axe):
    room = site.request("POST", "rooms", {"name": "The <Lees>"}).json["code"]
    ada = visit(DESKTOP, host="127.0.0.1").go(f"/r/{room}")
    ada.press("Join this room")
    ada.page.get_by_label("Your name").fill("Ada")
    ada.press("Join the room")
    expect(panel(ada, "Who is here")).to_contain_text("You · Keeper")
    link = link_in(ada, "Link to this room")

    ben = join(visit(PHONE), link, "Ben")
    expect(ben.page.get_by_role("heading", level=1)).to_have_text("The <Lees>")
    expect(panel(ada, "Who is here")).to_contain_text("BenHere now")
    ada.press("Open a table")
    invitation = link_in(ada, "Link to this table")
    expect(ben.page.get_by_role("link", name="Join: Ada")).to_be_visible()
    ben.assert_fits()
    axe(ben)
    ben.tap(ben.page.get_by_role("link", name="Join: Ada"))
    ben.press("Join")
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
        expect(asked.page.locator(".knock .number")).to_have_text(number)
    ben.press("Yes, let in")
    expect(phone.cards().first).to_be_visible()
    assert phone.held() == ben.held()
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


def test_a_grandparent_comes_in_with_one_tap_and_takes_over_a_pad(visit, site):
    ada, gran = gather(site, "Ada", "Gran")
    site.request("PATCH", f"rooms/{ada.room}/members/{gran.id}", {"keeper": True})
    pad, token = ada.open_pad(["Ada", "Gran", "Cy", "Di"])
    phone = visit(PHONE).go(ada.do("POST", f"~/members/{gran.id}/link")["link"])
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


def test_playing_alone_at_home_shows_nothing_of_rooms(visit):
    player = visit(DESKTOP, host="127.0.0.1").go()
    expect(player.button("Play now")).to_be_visible()
    assert "room" not in player.page.inner_text("body").lower()
    player.press("Play now")
    expect(player.table).to_be_visible()
    assert player.context.cookies() == []
