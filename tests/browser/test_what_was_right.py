"""A hand of real cards, entered on a phone, and a saved game."""

import json
import re

from playwright.sync_api import expect

from rookhouse import to_record
from tests.browser import test_coach
from tests.browser.player import DESKTOP, PHONE
from tests.coach.positions import NAMES, finished, overbid
from tests.coach.test_seen_hand import DEFENDING, FIVE

site, SLOW = test_coach.site, test_coach.SLOW


def asks(player, question):
    expect(player.page.locator(".entering h2")).to_have_text(question)


def tap(player, cards):
    for code in cards.split():
        player.page.locator(f'.entering button[data-card="{code}"]').click()


def type_in(player, *texts):
    box = player.page.get_by_label("Or type it")
    for text in texts:
        box.fill(text)
        box.press("Enter")
        expect(box).to_have_value("")


def ask(player, name="What is right?"):
    player.button(name).click()
    expect(player.dialog.locator(".move")).to_be_visible(timeout=SLOW)


def test_a_hand_is_tapped_in_and_judged(visit, axe):
    ada = visit(PHONE).go()
    page = ada.page
    page.get_by_role("link", name="What was right?").tap()
    tap(ada, "ROOK R1 R14 R13 R9 R6")
    page.reload()
    expect(ada.button("4 to go")).to_be_disabled()
    axe(ada)
    type_in(ada, "green: 1 7, y5 b8")
    asks(ada, "Which card of the nest lay face up?")
    tap(ada, "B9")
    ada.button("Done").tap()
    for call in ("150", "Pass", "Pass", "Pass"):
        ada.button(call).tap()
    asks(ada, "What else was in the nest?")
    type_in(ada, "r5 g5 g6 b10")
    tap(ada, "ROOK R1 R14 R13 G1")
    ada.assert_fits()
    axe(ada)
    ada.button("Done").tap()
    ada.button("Red").tap()

    asks(ada, "What did you lead?")
    ask(ada)
    expect(ada.dialog.locator(".others li")).to_have_count(9)
    axe(ada)
    led = ada.dialog.locator(".move .card").get_attribute("data-card")
    ada.button("Do that").tap()
    asks(ada, "What did Left play?")
    expect(page.locator(".so-far .card")).to_have_attribute("data-card", led)
    tap(ada, "ROOK")
    expect(page.locator(".ask .problem")).to_have_text(
        "Left cannot have played the Rook. It is buried"
    )

    ada.button("Check my moves").tap()
    expect(page.locator(".checked p")).to_contain_text("of your 4 choices", timeout=SLOW)
    ada.assert_fits()
    axe(ada)
    expect(page.locator(".checked button").first).to_contain_text("You buried the Rook")
    ask(ada, re.compile("^Contract: You buried"))
    expect(ada.dialog.locator(".verdict")).to_contain_text(re.compile(r"\d\d+ points worse"))
    expect(ada.dialog.locator(".move .card")).to_have_count(5)


def test_nothing_typed_is_lost(visit, axe):
    ada = visit(DESKTOP).go("/advise")
    page = ada.page
    page.get_by_role("link", name="What was right?").click()
    page.get_by_text("The score and the names").click()
    page.get_by_label("Our score").fill("\N{MINUS SIGN}50")
    page.get_by_role("textbox", name="Left").fill("<i>Ben")
    type_in(ada, *DEFENDING, "g14 g5 g6 g7", "b14")
    box, problem = page.get_by_label("Or type it"), page.locator(".ask .problem")
    box.fill("b5 g14")
    box.press("Enter")
    expect(problem).to_contain_text("<i>Ben already played it, in trick 1")
    page.reload()
    asks(ada, "What did Partner play?")
    expect(box).to_have_value("b5 g14")
    expect(page.locator(".setup > summary")).to_have_text(
        "Alabama Rook · Right dealt · \u221250 to 0"
    )

    # A slip in the first trick is mended, and the rest is put back.
    ada.button(re.compile("^Partner green 5")).click()
    ada.button("Change it").click()
    expect(page.locator(".later")).to_contain_text("G5, G6, G7, B14")
    tap(ada, "G8")
    expect(page.locator(".later p")).to_have_text("Taken back: G6, G7, B14")
    page.reload()
    asks(ada, "What did Right play?")
    axe(ada)
    ada.button("Put back").click()
    expect(page.locator(".stage").last).to_contain_text("Trick 2")

    # Rules that do not fit the cards set them aside.
    page.locator(".setup > summary").click()
    page.get_by_label("Rules").select_option("five-player")
    expect(problem).to_contain_text("not in this game's deck")
    page.get_by_label("Rules").select_option("alabama")
    expect(page.locator('.keys [data-card="R1"]')).to_be_visible()
    ada.button("Put back").click()
    asks(ada, "What did Partner play?")

    ada.button("Start a new hand").click()
    ada.button("Start").click()
    asks(ada, "Which cards were you dealt?")
    expect(box).to_have_value("")


def test_the_five_player_bidders_steps_by_keyboard(visit, axe):
    ada = visit(PHONE).go("/what-was-right")
    page = ada.page
    page.get_by_label("Rules").select_option("five-player")
    page.get_by_role("radio", name="Far right").check()
    type_in(ada, FIVE, "pass 130 pass pass pass", "2C 7D 10H")
    asks(ada, "What trump did you name?")
    ada.button("Spades").press("Enter")
    asks(ada, "Which card did you call?")
    expect(page.locator(".entering h2")).to_be_focused()
    expect(page.locator(".entering [role=status]")).to_contain_text("You named spades")
    for question in ("What did you bury?", "Who led first?"):
        ask(ada)
        ada.button("Do that").press("Enter")
        asks(ada, question)
    ada.button("Left").press("Enter")
    asks(ada, "What did Left lead?")
    ada.assert_fits()
    axe(ada)
    ada.button("Undo").press("Enter")
    asks(ada, "Who led first?")


def test_a_saved_game_is_uploaded_and_reviewed(visit, axe):
    ada = visit(PHONE).go("/what-was-right")
    page = ada.page
    text = json.dumps(to_record(finished(overbid()), NAMES[:4]))

    def upload(content):
        with page.expect_file_chooser() as chooser:
            ada.button("Upload a record").tap()
        file = {"name": "game.json", "mimeType": "application/json", "buffer": content.encode()}
        chooser.value.set_files(file)

    upload(text[:100])
    expect(page.locator(".saved .problem")).to_contain_text("the record stops short")
    ada.forgive("400")
    upload(text)
    page.get_by_label("Your seat").select_option("Ada")
    page.reload()
    hand = page.get_by_role("link", name="Hand 1: Ada bid 160 and was set")
    expect(hand).to_be_visible()
    axe(ada)
    hand.tap()
    expect(page.locator(".marks button").first).to_contain_text("You bid 160", timeout=SLOW)
    ada.assert_fits()
    axe(ada)
