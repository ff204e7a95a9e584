"""Rules that real families play by, entered on a phone and then played."""

from playwright.sync_api import expect

from rookhouse import load_rules
from rookhouse.rules import differences
from tests.browser.editor import Editor
from tests.browser.player import DESKTOP, PHONE
from tests.browser.positions import first_reaching, sitting, won_auction
from tests.rules.real_sheets import sheet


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
    for card in (own[0], *nest[1:]):
        player.cards(f"[data-card={card}]").dispatch_event("click")
    expect(player.button("Pick 2 of your own, not 1")).to_be_disabled()
    player.press("Swap none")
    player.confirm()
    player.press("Bury them")
    expect(player.cards()).to_have_count(13)
    assert set(player.held()) == set(own)
