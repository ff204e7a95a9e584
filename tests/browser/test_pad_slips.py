"""By touch: nothing entered on the score pad is changed or dropped in silence."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import LONG_NAMES, faults_at_every_size
from tests.browser.player import PHONE
from tests.browser.test_pad import expect_totals, open_pad, points
from tests.pad.client import Keeper, played


def choose(player, *answers):
    for answer in answers:
        player.dialog.get_by_role("radio", name=answer, exact=True).first.tap()


def begin(player, *answers):
    player.press(re.compile("Score hand"))
    choose(player, *answers)
    player.press("Next")


def expect_points(player, *values):
    for side, value in enumerate(values):
        expect(points(player, side)).to_have_value(value)


def fault_of(box):
    return box.evaluate("box => box.validationMessage")


def test_typed_points_stay_as_typed(visit, site):
    keeper = Keeper(site)
    ann = open_pad(visit(PHONE), keeper)
    begin(ann, "Ann", "120")
    points(ann).fill("125")
    expect_points(ann, "125", "55")
    points(ann, 1).fill("65")
    ann.press("Save")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("125 and 65 make 190, not 180")
    expect_points(ann, "125", "65")
    ann.forgive("400")

    # Even what is no number outlasts the other box, and a reload.
    points(ann, 1).fill("6o")
    points(ann).fill("140")
    ann.page.reload()
    ann.press("Save")
    expect_points(ann, "140", "6o")
    assert fault_of(points(ann, 1)) == "Type a whole number, in figures."
    points(ann, 1).fill("")

    ann.press("Count the cards of Ann and Cy")
    expect(ann.dialog.get_by_role("status")).to_contain_text("140 stays")
    ann.press("Done")
    expect_points(ann, "140", "40")
    ann.press("Count the cards of Ann and Cy")
    ann.press(re.compile("Rook, 20"))
    ann.press("Close")
    ann.page.reload()
    ann.press("Count the cards of Ann and Cy")
    expect(ann.dialog.get_by_role("status")).to_have_text("20 points in place of 140")
    ann.press("Close")

    # A moon that took every trick needs no points. They come back when that is taken back.
    ann.press("Change: Ann bid 120")
    choose(ann, "Moon")
    ann.press("Next")
    choose(ann, "Yes")
    expect(ann.dialog).to_contain_text("That leaves out the 140 entered")
    ann.press("Change: Ann shot the moon")
    choose(ann, "Bo", "120")
    ann.press("Next")
    expect_points(ann, "40", "140")

    for leave in (lambda: ann.press("Close"), lambda: ann.page.keyboard.press("Escape")):
        leave()
        expect(ann.dialog).to_contain_text("Throw it away?")
        ann.press("Keep writing")
        expect_points(ann, "40", "140")
    ann.press("Close")
    expect(ann.dialog).to_contain_text("Throw it away?")
    ann.page.reload()
    ann.press("Save")
    expect_totals(ann, (140, -120))


def test_points_entered_for_other_sides_are_pointed_out(visit, site):
    ann = open_pad(visit(PHONE), Keeper(site, rules="five-player", names=[*"ABCDE"]))
    partner = ann.dialog.get_by_role("group", name="Who was the partner?")
    ann.press("Score hand 1")
    choose(ann, "A", "100")
    partner.get_by_role("radio", name="B", exact=True).tap()
    ann.press("Next")
    points(ann).fill("145")
    ann.press("Change: A bid 100")
    partner.get_by_role("radio", name="C", exact=True).tap()
    ann.press("Next")
    expect(ann.dialog).to_contain_text("The sides have changed")
    expect_points(ann, "145")


def test_a_new_sheet_outlasts_other_rules_and_a_reload(visit):
    ann = visit(PHONE).go("/pad?rules=five-player")
    page, rules = ann.page, ann.page.get_by_label("Which rules?")
    dealer, names = page.get_by_label("Who deals first?"), page.locator(".players input")
    for seat, name in enumerate(["Ann", "Bo", "Cy", "Di", "Eve"]):
        names.nth(seat).fill(name)
    dealer.select_option(label="Eve")
    page.get_by_text("Carry on from a score on paper").tap()
    for name, score in [("Ann", "300"), ("Bo", "-40"), ("Cy", "75"), ("Di", "+5"), ("Eve", "1oo")]:
        page.get_by_role("textbox", name=name, exact=True).fill(score)

    rules.select_option("alabama")
    expect(page.locator(".caution")).to_have_text(
        "These rules have no place for Eve, Eve's deal, Cy's 75 and Di's 5."
    )
    expect(page.get_by_role("textbox", name="Ann and Cy")).to_have_value("300")
    page.reload()
    expect(rules).to_have_value("alabama")
    rules.select_option("five-player")
    expect(page.locator(".caution")).to_be_empty()
    expect(dealer).to_have_value("Eve")

    names.first.fill("Ann" + "e" * 24)
    ann.press("Start the sheet")
    assert fault_of(names.first) == "There is room for 24 letters: 3 fewer."
    names.first.fill("Ann")
    eve = page.get_by_role("textbox", name="Eve", exact=True)
    expect(eve).to_have_value("1oo")
    eve.fill("100")
    ann.press("Start the sheet")
    expect(page.get_by_text("Eve deals")).to_be_visible()
    expect(page.locator(".opening b")).to_have_text(["300", "\u221240", "75", "5", "100"])


def test_changes_are_undone_after_a_reload_and_one_at_a_time(visit, site):
    keeper = Keeper(site, played(), played(took=150))
    ann = open_pad(visit(PHONE), keeper)
    ann.tap(ann.page.locator(".entry").first)
    ann.press("Erase it")
    ann.press("Erase it")
    expect_totals(ann, (150, 30))
    ann.press("More")
    ann.press("Names and start")
    ann.dialog.locator(".players input").first.fill("Nan")
    ann.press("Save")
    expect(ann.page.locator("thead")).to_contain_text("Nan")

    ann.page.reload()
    following = ann.button("Undo erasing hand 1")
    ann.tap_twice(ann.button("Undo changing the names or the start"), between=following.wait_for)
    expect(ann.page.locator("thead")).to_contain_text("Ann")
    expect_totals(ann, (150, 30))
    ann.tap(following)
    expect_totals(ann, (120, 60), (270, 90))
    ann.press("Redo erasing hand 1")
    expect_totals(ann, (150, 30))


@pytest.mark.parametrize(("rules", "seats"), [("alabama", 4), ("five-player", 5)])
def test_the_pad_fits_every_screen(visit, site, rules, seats):
    partners = {"partners": [1]} if seats == 5 else {}
    note = {"kind": "adjustment", "changes": [-40] * (seats if partners else 2), "note": "No " * 30}
    rows = played(**partners), played(150, 60, bidder=2, **partners), note
    ann = open_pad(visit(PHONE), Keeper(site, *rows, rules=rules, names=LONG_NAMES[:seats]))
    assert faults_at_every_size(ann) == {}
    if not partners:
        return
    ann.press("Score hand 3")
    choose(ann, LONG_NAMES[2], "100")
    assert faults_at_every_size(ann) == {}
    ann.dialog.get_by_role("radio", name=LONG_NAMES[0]).last.tap()
    ann.press("Next")
    assert faults_at_every_size(ann) == {}
    ann.go(f"/pad?rules={rules}")
    ann.page.get_by_text("Carry on from a score on paper").tap()
    for seat in range(seats):
        ann.page.locator(".players input").nth(seat).fill(LONG_NAMES[seat])
    assert faults_at_every_size(ann) == {}
