"""Whatever is typed or tapped in the rule editor is saved, kept, or refused in plain sight."""

import itertools
import json

import pytest
from playwright.sync_api import expect

from rookhouse import load_rules
from rookhouse.rules import rules_to_table
from tests.browser.editor import Editor
from tests.browser.player import DESKTOP, PHONE

NAME, TARGET, LOWEST = "What are these rules called?", "What score wins?", "What is the lowest bid?"
LOSING, RANKS = "What score loses?", "Which ranks are in it?"
DRAFTS = "**/rules/draft"
NUMBERS = itertools.count()


class Saved:
    """Rules on the server, and a browser on its machine, which may edit them."""

    def __init__(self, site, player):
        self.site, self.player = site, player
        table = {"extends": "alabama", "name": f"Kept {next(NUMBERS)}"}
        self.path = "rules/" + site.request("POST", "rules", {"rules": table}).json["id"]

    def edit(self, tab=None):
        editor = Editor(self.player, tab)
        editor.page.goto(f"{self.player.url}/{self.path}/edit")
        expect(editor.figures).to_be_visible()
        return editor

    def now(self, *options):
        rules = self.site.request("GET", self.path).json["rules"]
        return [rules[option] for option in options]


@pytest.fixture
def saved(site, visit):
    saved = Saved(site, visit(DESKTOP, host="127.0.0.1"))
    yield saved
    saved.player.forgive("Failed to load resource")
    site.request("DELETE", saved.path)


def save(editor):
    editor.click("Save")
    expect(editor.page.locator(".sheet")).to_be_visible()


def test_numbers_are_read_as_people_type_them_and_no_other_text_is_saved_past(saved):
    editor = saved.edit()
    read = {
        **dict.fromkeys(["1,000", "1 000", "1\u202f000", "1.000", "1'000", " +1000 "], 1000),
        **dict.fromkeys(["\uff15\uff10\uff10", "500.0", "500.", "500 Points", "0500"], 500),
        **dict.fromkeys(["-250", "\u2212250", "\u2013 250", "minus 250"], -250),
        **dict.fromkeys(["", "1,00", "1,0000", "0,500", "2.5", "1e3", "5 5", "5OO", "0x10"]),
    }
    script = "async all => all.map((await import('/static/js/words.js')).wholeNumber)"
    assert dict(zip(read, editor.page.evaluate(script, list(read)), strict=True)) == read

    editor.page.locator("summary", has_text="About").click()
    for label, text in [
        (TARGET, "1,00"),
        ("Each 5 counts", "500"),
        ("The Rook counts", "lots"),
        ("Where do they come from?", "x" * 301),
    ]:
        editor.type(label, text)
        editor.click("Save")
        expect(editor.refusal).to_contain_text(label)
        expect(editor.box(label)).to_be_focused()
        expect(editor.box(label)).to_have_value(text)
        editor.click("Undo")
    editor.page.get_by_label("Another trump", exact=True).select_option("B2")
    editor.click("Save")
    expect(editor.refusal).to_contain_text("Tap Add")
    editor.click("Undo")

    editor.type(TARGET, "1,000")
    save(editor)
    assert saved.now("target", "source") == [1000, ""]


def test_save_waits_for_a_change_that_did_not_get_through(saved):
    editor = saved.edit()
    editor.page.route(DRAFTS, lambda route: route.abort())
    editor.type(TARGET, "300")
    editor.click("Save")
    expect(editor.refusal).to_contain_text("Your last change is waiting")
    editor.click(f"More: {TARGET}")
    expect(editor.box(TARGET)).to_have_value("350")
    editor.choose("Who leads first?", "The player on the dealer's left")
    assert saved.now("target") == [500]

    editor.page.goto("about:blank")
    editor.page.unroute(DRAFTS)
    expect(saved.edit().box(TARGET)).to_have_value("350")
    editor.page.route(DRAFTS, lambda route: route.fulfill(status=502), times=1)
    editor.enter(LOWEST, "90")
    expect(editor.refusal).to_contain_text("502")
    save(editor)
    assert saved.now("target", "lowest_bid", "first_lead") == [350, 90, "dealers-left"]


def test_two_tabs_keep_their_own_drafts_and_both_changes_are_saved(saved):
    one, two = saved.edit(), saved.edit(saved.player.new_tab())
    one.enter(TARGET, "300")
    expect(one.page.locator(".differences")).to_contain_text("300")
    two.enter(LOWEST, "90")
    expect(two.page.locator(".toast")).to_contain_text("Both are kept")
    for editor, label, text in [(one, TARGET, "300"), (two, LOWEST, "90")]:
        editor.page.reload()
        expect(editor.box(label)).to_have_value(text)
    save(one)
    save(two)
    expect(two.page.locator(".toast")).to_contain_text("made elsewhere")
    assert saved.now("target", "lowest_bid") == [300, 90]
    two.follow("All house rules")
    expect(two.page.get_by_role("heading", name="Yours", exact=True)).to_be_visible()
    expect(two.page.get_by_text("Not saved")).to_have_count(0)


def test_a_tab_that_starts_over_does_not_take_away_the_draft_of_another(saved):
    one = saved.edit()
    one.enter(TARGET, "300")
    expect(one.page.locator(".differences")).to_contain_text("300")
    two = saved.edit(saved.player.new_tab())
    expect(two.box(TARGET)).to_have_value("300")
    two.click("Start over")
    expect(one.page.locator(".toast")).to_contain_text("Both are kept")
    one.page.reload()
    expect(one.box(TARGET)).to_have_value("300")


def test_the_player_decides_when_their_answer_was_changed_or_deleted_elsewhere(saved, site):
    def elsewhere(**change):
        rules = site.request("GET", saved.path).json["rules"] | change
        site.request("PUT", saved.path, {"rules": rules})

    for choice, lowest, target in [("Keep the saved", 90, 400), ("Use mine", 95, 300)]:
        editor = saved.edit()
        editor.enter(TARGET, "300")
        editor.enter(LOWEST, str(lowest))
        elsewhere(target=490 - lowest)
        editor.click("Save")
        expect(saved.player.dialog).to_contain_text(f"{TARGET}Saved: {490 - lowest}Yours: 300")
        editor.click(choice)
        expect(editor.page.locator(".sheet")).to_be_visible()
        assert saved.now("target", "lowest_bid") == [target, lowest]

    saved.edit().enter(TARGET, "750")
    elsewhere(lowest_bid=110)
    editor.page.reload()
    expect(editor.box(LOWEST)).to_have_value("110")
    site.request("DELETE", saved.path)
    editor.click("Save")
    expect(saved.player.dialog).to_contain_text("deleted")
    save(editor)
    saved.path = "rules/" + editor.page.url.rpartition("/")[2].partition("#")[0]
    assert saved.now("target", "lowest_bid") == [750, 110]


def test_text_that_is_being_typed_outlasts_a_reload_back_and_a_link(visit):
    player = visit(PHONE).go("/rules")
    editor, page = Editor(player), player.page
    editor.follow("Alabama Rook")
    editor.type(NAME, "Half a na")
    page.reload()
    expect(editor.box(NAME)).to_have_value("Half a na")
    editor.type(TARGET, "1,0")
    page.go_back()
    editor.follow("Half a na")
    expect(editor.box(TARGET)).to_have_value("1,0")
    expect(editor.refusal).to_contain_text("Type a whole number")
    editor.type("Each 10 counts", "25")
    editor.follow("Rookhouse")
    expect(page.locator(".home")).to_be_visible()
    page.go_back()
    editor.shows(45, "4x10+5", 240)


def test_an_answer_that_is_turned_off_and_on_comes_back_as_it_was(visit):
    player = visit(DESKTOP).go("/rules/alabama/copy")
    editor, page = Editor(player), player.page
    editor.choose(LOSING, "A set number")
    editor.enter(LOSING, "250")
    editor.enter("The Rook counts", "35")
    editor.add("One card is special", "R10")
    editor.enter("Red 10 counts", "40")

    editor.choose(LOSING, "None")
    editor.click("Remove red 10")
    editor.click("Remove the Rook")
    editor.question("Which deck?").get_by_label("A standard deck").click()
    expect(editor.box("Each K counts")).to_be_visible()
    editor.choose(RANKS, "5")
    editor.type(NAME, "Round trip")
    page.reload()

    editor.question("Which deck?").get_by_label("Rook cards").click()
    expect(editor.box("Each 14 counts")).to_be_visible()
    editor.choose(RANKS, "5")
    editor.click("Add the Rook")
    editor.shows(45, "4x10+5", 195)
    editor.add("One card is special", "R10")
    editor.choose(LOSING, "A set number")
    alabama = load_rules("alabama")
    assert editor.exported() == alabama.change(
        name="Round trip",
        about="",
        source="",
        losing_score=-250,
        counters={**alabama.counters, "R10": 40},
        standing_trumps=[alabama.standing_trumps[0].model_dump() | {"worth": 35}],
    )


def test_a_special_score_has_its_amount_again_when_its_effect_comes_back(visit):
    player, alabama = visit(DESKTOP).go("/rules/alabama/copy"), load_rules("alabama")
    editor, clause = Editor(player), {"when": "made", "effect": "add", "amount": 75}
    wanted = alabama.change(special_scores=[clause])
    editor.answer_as(alabama, wanted)
    effect = player.page.get_by_label("Special score 1: effect")
    effect.select_option("Multiplies its score by")
    expect(editor.box("Special score 1: amount")).to_have_value("2")
    effect.select_option("Scores this many more")
    expect(editor.box("Special score 1: amount")).to_have_value("75")
    assert editor.exported().special_scores == wanted.special_scores


def test_a_draft_that_the_first_release_kept_still_opens(visit):
    player = visit(PHONE)
    table = rules_to_table(load_rules("alabama").change(name="From before", target=300))
    kept = json.dumps(json.dumps({"alabama/copy": table}))
    player.context.add_init_script(f"localStorage['rookhouse.1.unsavedRules'] ??= {kept}")
    editor = Editor(player.go("/rules"))
    editor.follow("From before")
    expect(editor.box(TARGET)).to_have_value("300")


def test_the_first_page_groups_the_games_by_how_many_are_playing(site, visit):
    player = visit(PHONE)
    couple = {"id": "couple", "name": "Ours", "about": "", "players": 2, "preset": False}
    games = [*site.request("GET", "rules").json, couple]
    player.page.route("**/api/v1/rules", lambda route: route.fulfill(json=games))
    menu = player.go().page.get_by_label("More games")
    expect(menu.locator("optgroup")).to_have_count(5)
    groups = menu.locator("optgroup").evaluate_all(
        "all => all.map(group => [group.label, [...group.children].map(game => game.value).sort()])"
    )
    assert groups == [
        [f"{size} players", sorted(game["id"] for game in games if game["players"] == size)]
        for size in range(2, 7)
    ]
    menu.select_option("couple")
    expect(menu.locator(":checked")).to_have_text("Ours")
    expect(player.page.locator(".about")).to_contain_text("2 players")
    menu.select_option("five-player")
    expect(player.page.get_by_role("radio", name="5 players")).to_be_checked()
    player.assert_fits()
