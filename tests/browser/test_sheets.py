"""Rules that real families play by, entered on a phone and then played."""

import json
import re

from playwright.sync_api import expect

from rookhouse import load_rules
from rookhouse.coach.played_hand import played_hand, played_to_json
from rookhouse.rules import differences
from tests.browser.editor import Editor
from tests.browser.player import DESKTOP, PHONE
from tests.browser.positions import first_reaching, sitting, won_auction
from tests.rules.real_sheets import acted, buried, dealt, played_out, sheet, won


def entered(player, preset, wanted):
    editor, was = Editor(player), load_rules(preset)
    editor.follow("House rules")
    editor.follow(was.name)
    editor.answer_as(was, wanted)
    player.assert_fits()
    assert differences(editor.exported(), wanted) == []
    return editor


def test_special_scores_are_entered_in_the_editor(visit, axe):
    player = visit(PHONE).go()
    wanted = load_rules("alabama").change(
        special_scores=[*sheet("07").special_scores, *sheet("01").special_scores], hands_in_game=4
    )
    editor = entered(player, "alabama", wanted)
    axe(player)
    editor.click("Remove: Special score 1")
    assert editor.exported().special_scores == sheet("01").special_scores


def test_the_dummy_sits_on_the_dealers_right_and_plays_by_itself(visit, axe):
    def near_the_end(game):
        return game.turn == 0 and len(game.hand.tricks) == 11

    game = first_reaching(won_auction, "rook-for-two", near_the_end)
    player = visit(PHONE).open_table(**sitting(game))
    dummy = player.page.locator(".seat", has_text="Dummy")
    expect(dummy).to_have_attribute("data-place", "east")
    axe(player)
    player.play_hand()
    expect(player.dialog.locator(".totals b")).to_have_count(2)
    player.press("Next hand")
    expect(dummy).to_have_attribute("data-place", "west")


def test_a_swap_of_the_wrong_size_cannot_be_sent_and_one_tap_swaps_none(visit):
    game = won_auction("rook-for-two")
    game.act("trump red")
    nest, own = game.hand.deal.nest, game.hand.deal.hands[0]
    player = visit(DESKTOP).open_table(**sitting(game))
    assert set(player.held(".from-nest")) == set(nest)
    for card in (own[0], *nest[1:]):
        player.cards(f"[data-card={card}]").dispatch_event("click")
    expect(player.button("Pick 2 of your own, not 1")).to_be_disabled()
    player.press("Keep my hand")
    player.confirm()
    player.press("Bury them")
    expect(player.cards()).to_have_count(13)
    assert set(player.held()) == set(own)
    assert player.held(".from-nest") == []


def about_to_lead_the_rook():
    game = won(dealt("11", "ROOK", nest="G5 G6 G7 G8 G9"))
    return acted(buried(game, "G5 G6 G7 G8 G9"), "trump red")


def test_the_question_on_a_led_rook_is_spoken_as_a_question(visit):
    player = visit(PHONE).open_table(**sitting(about_to_lead_the_rook()))
    player.tap(player.cards("[data-card=ROOK]"))
    player.confirm()
    expect(player.page.get_by_role("log")).to_contain_text(re.compile(r"others follow\?$"))


def test_a_reviews_chart_numbers_a_trick_once_though_a_colour_was_named_in_it(visit):
    game = played_out(acted(about_to_lead_the_rook(), "play ROOK"))
    page = visit(PHONE).open_table(**sitting(game)).page
    numbers = page.evaluate(
        """async (hand) => {
            const { handChart } = await import("/static/js/coach/charts.js");
            const { svg } = handChart(hand, { chances: hand.steps.map(() => 0.5), marks: [] });
            return [...svg.querySelectorAll("text")].map((text) => text.textContent);
        }""",
        json.loads(json.dumps(played_to_json(played_hand(game, 0, "ABCD")) | {"names": [*"ABCD"]})),
    )
    assert numbers[numbers.index("Trick") + 1 :] == [*"123456789"]


def test_a_game_of_four_hands_is_carried_on_from_paper(visit, site):
    rules = {"rules": {"extends": "alabama", "name": "Four hands", "hands_in_game": 4}}
    saved = site.request("POST", "rules", rules).json["id"]
    ann = visit(PHONE).go(f"/pad?rules={saved}")
    for number, name in enumerate(["Ann", "Bo", "Cy", "Di"], 1):
        ann.page.get_by_role("textbox", name=re.compile(f"^Player {number}")).fill(name)
    ann.page.get_by_text("Carry on from a score on paper").tap()
    ann.page.get_by_label("Hands played so far").fill("3")
    ann.assert_fits()
    ann.press("Start the sheet")
    expect(ann.button("Score hand 4")).to_be_visible()
    ann.page.reload()
    ann.press("More")
    ann.press("Names and start")
    expect(ann.page.get_by_label("Hands played so far")).to_have_value("3")
