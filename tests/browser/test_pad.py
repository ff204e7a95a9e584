"""The score pad on a small phone."""

import re
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from rookhouse import from_record, load_rules, to_record
from rookhouse.record.account import standing
from tests.browser.player import PHONE
from tests.pad.client import Keeper, played
from tests.strategies import random_game


def open_pad(player, keeper):
    player.go(f"/pad/{keeper.code}#seat={keeper.token}")
    expect(player.page.locator(".ruled")).to_be_visible()
    return player


def press(player, name):
    player.button(name).press("Enter")


def pick(player, question, answer):
    group = player.dialog.get_by_role("group", name=question)
    group.get_by_role("radio", name=answer, exact=True).press("Space")


def begin(player, bidder, bid, partner=None):
    press(player, re.compile("Score hand"))
    pick(player, "Who won the bid?", bidder)
    pick(player, "For how much?", str(bid))
    if partner:
        pick(player, "Who was the partner?", partner)
    press(player, "Next")


def points(player, side=0):
    return player.dialog.get_by_role("textbox", name=": points").nth(side)


def save(player):
    press(player, "Save")
    expect(player.page.locator("dialog")).to_have_count(0)


def expect_totals(player, *rows):
    totals = [str(total).replace("-", "\u2212") for row in rows for total in row]
    expect(player.page.locator(".ruled tr:has(.entry) td b")).to_have_text(totals)


def test_an_evening_from_the_first_page_to_my_games(visit, axe):
    ann = visit(PHONE).go("/")
    page = ann.page
    page.get_by_role("link", name="Score pad").tap()
    for number, name in enumerate(["Grandma", "<b>Walt</b>", "Josephine", "Bo"], 1):
        page.get_by_role("textbox", name=re.compile(f"^Player {number}")).fill(name)
    page.get_by_text("Carry on from a score on paper").tap()
    page.get_by_role("textbox", name="Grandma and Josephine").fill("300")
    page.get_by_role("textbox", name="<b>Walt</b> and Bo").fill("20")
    ann.press("Minus, for <b>Walt</b> and Bo")
    axe(ann)
    ann.press("Start the sheet")
    expect(page.get_by_text("Grandma deals")).to_be_visible()
    follower = visit().go(page.url.removeprefix(ann.url))

    ann.press("Score hand 1")
    ann.dialog.get_by_role("radio", name="Bo", exact=True).tap()
    ann.dialog.get_by_role("radio", name="125").tap()
    axe(ann)
    ann.press("Next")
    points(ann).fill("112")
    press(ann, "Save")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("each counts 5, 10, 15 or 20")
    ann.forgive("400")
    axe(ann)
    ann.press("Count the cards of <b>Walt</b> and Bo")
    for card in ("Rook, 20", "red 1, 15", "green 14, 10", "black 5, 5", "green 14, 10"):
        ann.dialog.get_by_role("button", name=card).tap()
    axe(ann)
    press(ann, "Done")
    expect(points(ann, 1)).to_have_value("140")
    ann.button("Save").dblclick()
    expect_totals(ann, (440, -145))
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".note")).to_contain_text("took 40: set, 85 short")

    press(ann, "More")
    press(ann, "Hand thrown in")
    save(ann)
    press(ann, "More")
    press(ann, "Adjust the score")
    ann.dialog.get_by_role("textbox", name="Grandma and Josephine").fill("minus 40")
    ann.dialog.get_by_label("What for?").fill("Renege")
    axe(ann)
    save(ann)
    begin(ann, "Grandma", "Moon")
    pick(ann, "take every trick?", "Yes")
    expect(points(ann)).to_have_count(0)
    save(ann)
    expect(page.locator(".winners")).to_have_text("Grandma and Josephine win!")

    # It was Josephine's bid after all. The points stay with those who took them.
    page.locator(".entry").first.press("Enter")
    press(ann, "Correct it")
    press(ann, "Change: Bo bid 125")
    pick(ann, "Who won the bid?", "Josephine")
    press(ann, "Next")
    save(ann)
    for player in (ann, follower):
        expect_totals(player, (440, 20), (440, 20), (400, 20), (580, 20))
        player.assert_fits()
        axe(player)
    follower.page.locator(".entry").first.click()
    expect(follower.dialog).to_contain_text("Josephine bid 125")
    expect(follower.button("Correct it")).to_have_count(0)

    ann.go("/games")
    grandma = page.get_by_role("row").filter(has=page.get_by_text("Grandma", exact=True))
    expect(grandma.get_by_role("cell")).to_have_text([*"11101"])
    entry = page.get_by_role("article").filter(has_text="Score pad")
    address = follower.page.url.removeprefix(follower.url)
    expect(entry.get_by_role("link", name="Look back")).to_have_attribute("href", address)
    press(ann, "Delete")
    press(ann, "Delete")
    expect(entry).to_have_count(0)
    expect(follower.page.get_by_text("This score pad has been deleted")).to_be_visible()


def test_zero_cancelled_then_180_after_a_reload_adds_one_row(visit, site):
    keeper = Keeper(site)
    ann = open_pad(visit(PHONE), keeper)
    begin(ann, "Ann", 100)
    points(ann).fill("0")
    press(ann, "Cancel")
    press(ann, "Throw it away")
    expect(ann.page.locator("dialog")).to_have_count(0)
    ann.page.reload()
    begin(ann, "Ann", 100)
    expect(points(ann)).to_have_value("")
    points(ann).fill("180")

    # What was not cancelled is still there after a reload.
    ann.page.reload()
    expect(points(ann)).to_have_value("180")
    save(ann)
    ann.page.reload()
    expect_totals(ann, (180, 0))
    expect(ann.page.locator("dialog")).to_have_count(0)
    assert len(keeper.sheet["lines"]) == 1


@pytest.mark.parametrize("arrives", [False, True], ids=["request lost", "answer lost"])
def test_a_dropped_connection_neither_loses_nor_doubles_a_row(visit, site, arrives):
    keeper = Keeper(site)
    ann = open_pad(visit(PHONE), keeper)

    def drop(route):
        if arrives:
            assert keeper.send(route.request.post_data_json).status == 200
        route.abort()

    ann.page.route("**/changes", drop)
    begin(ann, "Bo", 110)
    points(ann, 1).fill("60")
    save(ann)
    expect(ann.page.get_by_text("Not saved yet")).to_be_visible()
    ann.page.reload()
    expect(ann.page.get_by_text("Not saved yet")).to_be_visible()
    assert len(keeper.sheet["lines"]) == arrives

    ann.page.unroute("**/changes")
    expect(ann.page.get_by_text("Not saved yet")).to_have_count(0)
    expect_totals(ann, (60, 120))
    assert len(keeper.sheet["lines"]) == 1
    ann.forgive("ERR_FAILED")


def test_a_hand_written_on_another_screen_meanwhile_is_pointed_out(visit, site):
    keeper = Keeper(site)
    ann = open_pad(visit(PHONE), keeper)
    begin(ann, "Bo", 110)
    points(ann).fill("150")
    keeper.do("add", row=played())
    press(ann, "Save")
    expect(ann.dialog.get_by_role("alert")).to_contain_text("Its last row is now: Ann bid 100")
    assert len(keeper.sheet["lines"]) == 1
    save(ann)
    expect_totals(ann, (120, 60), (150, 210))
    ann.forgive("409")


def test_other_rules_ask_for_more(visit, site, axe):
    names = ["Grandma", "Walter", "Josephine", "Bo", "Mary Lou"]
    ann = open_pad(visit(PHONE), Keeper(site, rules="five-player", names=names))
    begin(ann, "Walter", 150, partner="Mary Lou")
    points(ann).fill("145")
    save(ann)
    expect_totals(ann, (35, -150, 35, 35, -150))
    ann.assert_fits()
    axe(ann)

    open_pad(ann, Keeper(site, rules="three-hand", names=names[:3]))
    begin(ann, "Walter", 60)
    for side, (took, tricks) in enumerate([(50, 6), (30, 4)]):
        points(ann, side).fill(str(took))
        ann.dialog.get_by_role("textbox", name=": tricks").nth(side).fill(str(tricks))
    save(ann)
    expect_totals(ann, (26, 62, 38))

    open_pad(ann, Keeper(site, rules="call-partner"))
    press(ann, "Score hand 1")
    pick(ann, "Who won the bid?", "Cy")
    ann.dialog.get_by_label("For how much?").select_option("120")
    pick(ann, "Who was the partner?", "Nobody")
    press(ann, "Next")
    points(ann).fill("100")
    pick(ann, "Who took the last trick?", "Cy")
    save(ann)
    expect_totals(ann, (80, 80, 120, 80))


@cache
def hand_of_alabama(made):
    """A hand that seat 0 or 2 bid for, in which both sides took points."""
    for seed in range(500):
        game = random_game(load_rules("alabama"), Random(seed))
        result = game.results[0]
        ordinary = result and not result.shot and 0 < result.points < 180
        if ordinary and result.bidder in (0, 2) and result.made == made:
            return game
    raise AssertionError("No such hand")


def test_table_replay_and_pad_agree_at_the_end(visit, site):
    ann = visit(PHONE)
    assert_agree(ann, site, made=True, ending=(500, 495), winners=[0, 2])
    assert_agree(ann, site, made=False, ending=(-500, 100), winners=[1, 3])
    assert_agree(ann, site, made=True, ending=(505, 510), winners=[1, 3])
    assert_agree(ann, site, made=True, ending=(500, 500), winners=[])


def assert_agree(ann, site, made, ending, winners):
    game = hand_of_alabama(made)
    [result], ending = game.results, list(ending * 2)
    scores = [end - change for end, change in zip(ending, game.scores, strict=True)]
    record = to_record(game) | {"scores": scores}
    replayed = standing(from_record(record))
    assert (replayed["scores"], replayed["winners"]) == (ending, winners)

    # At the table, a bot is left to play the last card.
    record["hands"][0]["actions"].pop()
    ann.open_table(record=record, seat=(from_record(record).turn + 1) % 4)
    expect(ann.page.locator("dialog.recap[open]")).to_be_visible()
    state = [frame for frame in ann.frames if frame["type"] == "state"][-1]
    assert (state["view"]["scores"], state["view"]["winners"]) == (ending, winners)
    names = [seat["name"] for seat in state["table"]["seats"]]
    recap = ann.dialog.inner_text().replace("\u2212", "-")

    keeper = Keeper(site, names=names, scores=scores)
    begin(open_pad(ann, keeper), names[result.bidder], result.bid)
    points(ann).fill(str(result.points))
    save(ann)
    expect_totals(ann, ending[:2])
    shout = [" and ".join(names[seat] for seat in winners) + " win!"] if winners else []
    expect(ann.page.locator(".winners")).to_have_text(shout)
    assert keeper.sheet["lines"][0]["why"][-1].replace("South", "you").lower() in recap.lower()


def test_the_latest_total_is_in_view_after_the_phone_is_turned(visit, site):
    ann = open_pad(visit((390, 844)), Keeper(site, played(), played(130, 90, 1), played()))
    ann.page.set_viewport_size({"width": 568, "height": 320})
    ann.page.wait_for_function("() => scrollY > 0")
    latest = ann.page.locator(".ruled tr:has(.entry) td b").last.bounding_box()
    assert 0 <= latest["y"] <= ann.page.locator(".bar").bounding_box()["y"] - latest["height"]
