"""The coach on a phone: the adviser, a hint, a review and the first lesson."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from rookhouse import Card, to_record
from rookhouse.rules import rules_from_table
from tests.browser.player import FAMILY_HOST, PHONE
from tests.browser.positions import first_reaching, position, sitting
from tests.coach.positions import BUDGET, compile_kernel, finished, overbid, unexplained
from tests.server import Server
from tests.strategies import positions

#: Milliseconds. The coach's process has to start, and it gives way to all other work.
SLOW = 120_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    compile_kernel()
    prelude = f"from rookhouse.tables import coach_queue\ncoach_queue.BUDGET = {BUDGET}"
    data = tmp_path_factory.mktemp("data")
    with Server(data, "--host-name", FAMILY_HOST, prelude=prelude) as server:
        yield server
        assert "Traceback" not in server.output


def test_the_adviser(visit, axe):
    ada = visit(PHONE).go()
    page = ada.page
    page.get_by_role("link", name="Hand adviser").tap()
    for code in ("ROOK", "R1", "R14", "R13", "R12", "R11"):
        page.locator(f'.keys [data-card="{code}"]').tap()
    expect(ada.button("4 to go")).to_be_disabled()
    for typed in ("red 2", "red: 10 9 8 7"):
        page.get_by_label("Or type them").fill(typed)
        ada.button("Add").tap()
        if typed == "red 2":
            expect(page.get_by_role("alert")).to_contain_text("red 2 is not in this game's deck")
    ada.forgive("400")
    expect(ada.button("Advise me")).to_be_enabled()
    page.reload()
    ada.press("Advise me")
    expect(page.locator(".headline")).to_have_text("Shoot the moon", timeout=SLOW)
    expect(page.locator(".figures")).to_contain_text("Red")
    expect(page.get_by_role("img", name=re.compile("chance of making each bid"))).to_be_visible()
    ada.assert_fits()
    axe(ada)

    page.get_by_role("radio", name=re.compile("Nest")).tap()
    expect(page.locator(".answer")).to_be_visible()
    for code in ("G5", "G6", "Y7", "Y8", "B9"):
        page.locator(f'.keys [data-card="{code}"]').tap()
    expect(page.locator(".answer")).to_be_hidden()
    ada.press("Advise me")
    expect(page.locator(".bury .card")).to_have_count(5, timeout=SLOW)


def test_a_hint_and_the_tracker(visit, axe):
    def a_choice(game):
        return game.turn == 0 and len(game.hand.tricks) == 3 and len(game.legal) > 2

    game = first_reaching(position, "five-player", a_choice)
    ada = visit(PHONE).open_table(**sitting(game))
    ada.press("Hint")
    card = Card(ada.dialog.locator(".move .card").get_attribute("data-card", timeout=SLOW))
    assert f"play {card}" in game.legal
    expect(ada.dialog.locator(".move")).to_contain_text(card.name)
    unseen = sum(map(len, game.hand.held[1:])) + 3 * (game.hand.auction.bidder != 0)
    expect(ada.dialog.locator(".chip")).to_have_count(unseen)
    expect(ada.dialog.locator(".chip").first).to_be_hidden()
    ada.tap(ada.dialog.get_by_text("Cards still out"))
    expect(ada.dialog.locator(".chip").first).to_be_in_viewport()
    ada.tap(ada.dialog.get_by_text("Other choices"))
    expect(ada.dialog.get_by_role("list", name="Other choices")).to_be_visible()
    ada.assert_fits()
    axe(ada)
    ada.press("Back")
    ada.press("Hint")
    expect(ada.dialog.locator(".chip").first).to_be_visible()
    ada.press("Do that")
    expect(ada.cards(f'[data-card="{card}"]')).to_have_count(0)


def test_the_tracker_has_no_empty_row_of_standing_trumps(visit):
    games = (position("five-player", seed=seed) for seed in range(50))
    ada = visit(PHONE).open_table(**sitting(next(g for g in games if "ROOK" in g.hand.held[0])))
    ada.press("Hint")
    expect(ada.dialog.locator("dt")).to_have_count(4, timeout=SLOW)


def test_the_cost_of_a_bid_is_not_explained_as_that_of_a_card(visit):
    ada = visit(PHONE).open_table(**sitting(position("alabama")))
    ada.press("Hint")
    expect(ada.dialog).to_contain_text("points worse", timeout=SLOW)
    expect(ada.dialog).not_to_contain_text("One card can decide")


def test_everyone_sees_that_the_host_turned_hints_on(visit):
    host = visit(PHONE).open_table(rules="alabama", start=False)
    ben = visit(PHONE).join(host.code, "Ben")
    expect(ben.page.get_by_text("Hints are off.")).to_be_visible()
    host.press("Start the game")
    expect(ben.table).to_be_visible()
    expect(ben.button(re.compile("Hint"))).to_have_count(0)
    host.press("Menu")
    host.page.get_by_label("Allow hints").tap()
    expect(ben.page.get_by_text("The host turned hints on, for everyone.")).to_be_visible()
    expect(ben.button("Hints on")).to_be_visible()
    ben.assert_fits()


def test_a_review_and_playing_it_again(visit, axe):
    game = finished(overbid())
    ada = visit(PHONE).open_table(**sitting(game))
    page = ada.page
    page.get_by_role("link", name="Review").tap()
    expect(page.locator(".board .card")).to_have_count(45)
    worst = page.locator(".marks button").first
    expect(worst).to_contain_text("You bid 160", timeout=SLOW)
    expect(page.get_by_text("This bid never had much of a chance.")).to_be_visible()
    page.get_by_text("The chart", exact=True).tap()
    expect(page.get_by_role("img", name=re.compile("chance of making the bid"))).to_be_visible()
    page.get_by_label("Step", exact=True).fill("10")
    expect(page.locator(".played .card")).to_have_count(4)
    worst.tap()
    expect(page.locator(".saying")).to_contain_text("chance of making 160")
    ada.assert_fits()
    axe(ada)

    ada.press("Play it again from here")
    expect(page.locator(".prompt")).to_have_text("Your bid")
    assert set(ada.held()) == set(game.hand.deal.hands[0])


def test_a_hand_that_was_given_up_has_no_chart(visit, site):
    rules = rules_from_table({"extends": "alabama", "may_give_up": True})
    game = next(g for g in positions(rules, Random(1), 20) if "concede" in g.legal)
    game.act("concede")
    code, _ = site.open_table(record=to_record(game), level="easy")
    page = visit(PHONE).go(f"/review/{code}/{len(game.results)}").page
    expect(page.get_by_text("What was not examined")).to_be_visible(timeout=SLOW)
    expect(page.locator(".outcome")).to_contain_text("gave up")
    review = site.request("GET", f"tables/{code}/hands/{len(game.results) - 1}/review").json
    assert any(chance is not None for chance in review["chances"])
    expect(page.locator(".chart")).to_have_count(0)


def test_the_readers_marks_come_first_and_another_mark_does_not_move_their_seat(visit, site, axe):
    case = (Path(__file__).parents[1] / "cases" / "reviews.jsonl").read_text().splitlines()[0]
    record = json.loads(case)["record"]
    kinds = [("easy", "steady"), ("easy", "bold"), ("medium", "careful"), ("easy", "careful")]
    bots = [{"level": level, "bidding": bidding} for level, bidding in kinds]
    ada = visit(PHONE).open_table(record=record, level="expert", bots=bots)
    page = ada.page
    page.get_by_role("link", name="Review").tap()
    yours = page.get_by_role("region", name="Your decisions").get_by_role("button")
    expect(yours.filter(has_text="You bid 160")).to_have_count(1, timeout=SLOW)
    expect(
        yours.filter(has_text=re.compile("Mistake.*You played the black 1(?!\\d)"))
    ).to_have_count(1)

    ada.go(f"/review/{ada.code}/1?you=2")
    others = page.get_by_role("region", name="The others' decisions").get_by_role("button")
    expect(others.first).to_contain_text("South bid 160")
    marks = site.request("GET", f"tables/{ada.code}/hands/0/review").json["marks"]
    expect(yours).to_have_count(sum(mark["seat"] == 2 for mark in marks))
    expect(page.locator(".marks button")).to_have_count(len(marks))
    expect(page.locator(".findings section").first).to_have_accessible_name("Your decisions")
    axe(ada)
    others.first.tap()
    ada.press("Play it again from here")
    expect(ada.table).to_be_visible()
    assert set(ada.held()) == set(record["hands"][0]["deal"][2].split())
    state = [frame for frame in ada.frames if frame["type"] == "state"][-1]
    playing = [(seat["level"], seat["bidding"]) for seat in state["table"]["seats"]]
    assert playing == [kinds[1], kinds[1], (None, None), kinds[3]]


def take_the_lesson(ada, axe, passes=False):
    """What the learner reads, in order, as titles with their text. A suggestion has no title."""
    page, read = ada.page, []
    ada.press("Learn to play")
    expect(page.get_by_role("heading", name="Welcome to Rook")).to_be_visible()
    axe(ada)
    token, code = page.evaluate("localStorage['rookhouse.1.tokens']"), page.url.split("/")[-1]
    with ada.server.join(code, re.findall('"(.*?)"', token)[1]) as helper:
        helper.do("settings", speed="instant")
        while True:
            waiting = "dialog[open], .my-turn .teacher strong"
            page.locator(waiting).first.wait_for(timeout=SLOW)
            if page.locator("dialog.recap[open]").count():
                if "Scoring" in dict(read):
                    return read
                # Everyone passed, and the lesson goes on with the next deal.
                ada.tap(ada.dialog.locator(".primary"))
                expect(page.locator("dialog.recap[open]")).to_have_count(0)
            elif page.locator("dialog.note[open]").count():
                title = ada.dialog.get_attribute("aria-label")
                read.append((title, " ".join(ada.dialog.locator("p").all_inner_texts())))
                ada.dialog.locator(".primary").tap()
                expect(page.locator(f'dialog[aria-label="{title}"]')).to_have_count(0)
            elif not ada.dialog.count():
                ada.assert_fits()
                read.append(("", page.locator(".teacher").inner_text()))
                # The moves go by the socket, since a person's pauses between taps add up.
                version = ada.version
                helper.sync().do("coach")
                helper.until(lambda: helper.frames[-1]["type"] == "hint")
                actions = helper.frames[-1]["actions"]
                if actions[0].startswith(("play", "discard")):
                    assert set(ada.held(".suggested")) == {each.split()[1] for each in actions}
                helper.act(*(["pass"] if passes and "pass" in helper.view["legal"] else actions))
                expect(ada.table).not_to_have_attribute("data-version", version)


def test_the_alabama_lesson_teaches_everything_to_a_learner_who_passes(visit, axe):
    read = take_the_lesson(visit(PHONE).go(), axe, passes=True)
    titles = [title for title, _ in read if title]
    assert titles[:6] == [
        "Welcome to Rook",
        "Tricks",
        "Which card is best",
        "Trump and the bid",
        "The cards",
        "Bidding",
    ]
    assert {"Holding", "Burying", "Naming trump", "Playing a trick", "Scoring"} <= set(titles)
    assert len(titles) == len(set(titles))
    assert unexplained(text for _, text in read) == []


def test_the_five_player_lesson_explains_the_partner_before_the_bidding(visit, axe):
    ada = visit(PHONE).go()
    ada.page.get_by_role("radio", name=re.compile("Five-player")).check()
    read = take_the_lesson(ada, axe)
    titles = [title for title, _ in read]
    assert titles.index("A secret partner") < titles.index("")
    assert {"Calling a partner", "Burying", "Winning the game"} <= set(titles)
    assert unexplained(text for _, text in read) == []
