"""The pages away from the table fit every screen, with long names and large text."""

from playwright.sync_api import expect

from rookhouse import to_record
from tests.browser import test_coach
from tests.browser.layout import LONG_NAMES, faults_at_every_size
from tests.browser.player import PHONE
from tests.browser.test_what_was_right import type_in
from tests.coach.positions import finished, overbid
from tests.coach.test_seen_hand import DEFENDING
from tests.families.people import enter, gather

site, SLOW = test_coach.site, test_coach.SLOW


def family_pages(player, site, names):
    """Opens each of a room's pages in turn, and yields its name."""
    page = player.page
    keeper, *others = gather(site, *names)
    link = keeper.page()["link"]
    keeper.open_pad(names[:4])
    keeper.open_table(rules="six-hand", start=True, face="rose")
    code, _ = keeper.open_table(record=to_record(finished(overbid()), names[:4]), start=True)
    others[0].open_table(face="walt")

    expect(player.go(link).button("Join the room")).to_be_visible()
    yield "the door"
    player.press(names[2])
    expect(page.locator(".waiting")).to_be_visible()
    yield "the wait"
    player.press(f"I am not {names[2]}")
    expect(player.button("Join the room")).to_be_visible()
    player.go(keeper.do("POST", f"~/members/{keeper.id}/link")["link"]).press("Come in")
    enter(site, "knock", link, member=others[1].id)
    expect(page.locator(".knock")).to_be_visible()
    yield "the room"
    expect(player.go("/games").page.locator(".standings")).to_be_visible()
    expect(player.button("Answer")).to_be_visible()
    yield "my games"
    player.press("Answer")
    yield "a knock"
    player.press("No")
    expect(player.go(f"/review/{code}/1").page.locator(".marks")).to_be_visible(timeout=SLOW)
    page.get_by_text("The chart", exact=True).click()
    expect(page.locator(".chart")).to_be_visible()
    page.get_by_label("Step", exact=True).fill("18")
    yield "a review"


def other_pages(player, names):
    page = player.page
    expect(player.go("/rules").page.locator(".rule-list")).to_be_visible()
    yield "the rules"
    expect(player.go("/rules/alabama").page.locator(".sheet")).to_be_visible()
    yield "a rule sheet"
    expect(player.go("/rules/alabama/copy").button("Save")).to_be_visible()
    yield "the editor"
    player.go("/advise?rules=alabama&cards=ROOK+R1+R14+R13+R9+R6+G1+G7+Y5+B8").press("Advise me")
    expect(page.locator(".headline")).to_be_visible(timeout=SLOW)
    yield "advice"
    player.go("/what-was-right").page.get_by_text("The score and the names").click()
    for box, name in zip(page.get_by_placeholder("Name").all(), names, strict=False):
        box.fill(name)
    expect(page.get_by_role("radio", name=names[2])).to_be_visible()
    yield "a new hand"
    type_in(player, *DEFENDING, "g14 g5 g6 g7", "b14")
    yield "a hand so far"


def test_every_page_fits(visit, site):
    player = visit(PHONE)
    tours = family_pages(player, site, LONG_NAMES), other_pages(player, LONG_NAMES)
    found = {name: faults_at_every_size(player) for tour in tours for name in tour}
    assert {name: faults for name, faults in found.items() if faults} == {}
