"""The rule editor: building rules, saving them and playing by them."""

from playwright.sync_api import expect

from rookhouse import load_rules
from tests.browser.editor import Editor
from tests.browser.player import DESKTOP, PHONE


def test_a_family_builds_its_rules_on_a_phone_and_plays_a_hand_by_them(visit, axe):
    player = visit(PHONE).go()
    editor, page, name = Editor(player), player.page, "Mémère's <b>way</b>"
    editor.follow("House rules")
    expect(page.locator(".rule-list").first).to_be_visible()
    player.assert_fits()
    axe(player)
    editor.follow("Alabama Rook")
    editor.shows(45, "4x10+5", 180)

    editor.add("Another trump", "B2")
    expect(editor.refusal).to_contain_text("46 cards do not deal into 4 hands of 10")
    editor.click("Save")
    expect(editor.question("How many cards go in the nest?")).to_be_in_viewport()
    editor.click("Make the nest 6")
    editor.shows(46, "4x10+6", 200)
    editor.click("Put it above the Rook")
    # A short deck makes a short hand to play.
    for rank in ("6", "7", "8", "9", "11", "12", "13"):
        editor.choose("Which ranks are in it?", rank)
    editor.shows(18, "4x10+6", 200)
    player.assert_fits()
    axe(player)
    editor.click("Make the hands 3")
    editor.choose("How many play?", "6")
    editor.click("Make the hands 2")
    editor.choose("How many teams?", "3")
    editor.type("Each 5 counts", "0")
    editor.type("What score loses?", "250")
    page.locator("summary", has_text="Auction").click()
    editor.choose("Must the first to call bid?", "Yes")
    expect(editor.question("What if everyone passes?")).to_be_hidden()
    editor.type("What are these rules called?", name)
    editor.click("Save")

    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page.locator(".sheet")).to_contain_text("6 players, in 3 teams")
    player.assert_fits()
    axe(player)
    assert editor.exported() == load_rules("alabama").change(
        name=name,
        about="",
        source="",
        players=6,
        teams=3,
        ranks=[1, 5, 10, 14],
        counters={1: 15, 10: 10, 14: 10},
        standing_trumps=[{"card": "B2", "worth": 20}, {"card": "ROOK", "worth": 20}],
        hand_size=2,
        nest_size=6,
        must_open=True,
        losing_score=-250,
    )

    editor.follow("Play by these rules")
    page.get_by_role("radio", name="Easy").check()
    player.press("Play now")
    player.press("Menu")
    page.get_by_role("radio", name="Instant").check()
    player.press("Close")
    expect(player.cards()).to_have_count(2)
    player.play_hand(bid=180)
    expect(player.dialog.locator(".totals b")).to_have_count(3)
    player.press("Close")
    player.press("Rules")
    expect(player.dialog).to_contain_text("The black 2 is always a trump")


def test_every_kind_of_answer_can_be_given_taken_back_and_kept_over_a_reload(visit, axe):
    player = visit(DESKTOP).go("/rules/alabama/copy")
    editor, page = Editor(player), player.page
    editor.shows(45, "4x10+5", 180)
    for points in (120, 180):
        editor.choose("Which ranks are in it?", "1")
        expect(editor.figures).to_contain_text(f"{points} points")
    editor.question("Which deck?").get_by_label("A standard deck").click()
    editor.add("One card is special", "QS")
    editor.type("Queen of spades counts", "25")
    page.get_by_label("The Rook ranks").select_option(label="Between the 10 and the jack")
    page.get_by_label("May be played at any time").click()
    for summary in page.locator("summary").all():
        summary.click()
    editor.click("Name trump: earlier")
    expect(page.locator(".order li").nth(1)).to_contain_text("Name trump")
    page.keyboard.press("Enter")
    editor.question("May the bidder name no suit?").get_by_label("Low:").click()
    editor.choose("What is the highest bid?", "A set number")
    editor.click("Less: What is the highest bid?")
    editor.type("How many cards go in the nest?", "40")
    page.keyboard.press("Enter")
    expect(editor.refusal).to_contain_text("Type a whole number from 0 to 12.")
    axe(player)
    editor.click("Undo")
    editor.click("More: What score wins?")
    expect(page.locator(".differences")).to_contain_text("550")
    editor.click("Undo")
    expect(page.locator(".differences")).not_to_contain_text("550")
    axe(player)

    page.reload()
    editor.shows(45, "4x10+5", 205)
    rules = editor.exported()
    assert (rules.deck, rules.counters["QS"], rules.no_trump) == ("standard", 25, ("low",))
    assert (rules.steps[0], rules.highest_bid, rules.target) == ("trump", 200, 500)
    assert (rules.standing_trumps[0].rank, rules.standing_trumps[0].any_time) == (10.5, True)
    editor.click("Rule sheet")
    expect(player.dialog).to_contain_text("the queen of spades counts 25")
    page.emulate_media(media="print")
    expect(page.locator(".editor")).to_be_hidden()
    expect(player.dialog.locator(".rule-sheet")).to_be_visible()
    page.emulate_media(media="screen")
    editor.click("Close")
    editor.click("Start over")
    editor.shows(45, "4x10+5", 180)


def test_a_file_is_imported_saved_edited_and_deleted(visit, axe):
    player = visit(PHONE).go("/rules")
    editor, page = Editor(player), player.page

    def send(text):
        with page.expect_file_chooser() as chooser:
            editor.click("Import a file")
        file = {"name": "ours.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
        chooser.value.set_files(file)

    send('extends = "dixie"\r\ntarjet = 400')
    expect(player.dialog).to_contain_text('Line 2: "tarjet" is not an option')
    axe(player)
    editor.click("Close")
    send('extends = "dixie"\r\nname = "Zoë"\r\ntarget = 400')
    editor.shows(56, "4x13+4", 120)
    editor.type("What are these rules called?", "dixie")
    editor.click("Save")
    expect(page.locator(".toast")).to_contain_text("There are already rules called")
    player.forgive("status of 400")
    editor.type("What are these rules called?", "Zoë's")
    editor.click("Save")
    expect(page.locator(".sheet")).to_contain_text("400 or more")

    guest = visit(PHONE).go(page.url.removeprefix(player.url))
    expect(guest.page.get_by_role("link", name="Make them your own")).to_be_visible()
    expect(guest.button("Delete")).to_have_count(0)

    editor.follow("Edit")
    editor.type("What score wins?", "450")
    editor.click("Save")
    expect(page.locator(".sheet")).to_contain_text("450 or more")
    editor.click("Delete")
    editor.click("Delete")
    expect(page.get_by_role("heading", name="Start from the game")).to_be_visible()
    expect(page.get_by_text("Zoë")).to_have_count(0)


def test_a_far_question_is_reached_by_its_topic_or_by_a_word(visit, axe):
    player = visit(PHONE).go("/rules/alabama/copy")
    page = player.page
    player.press("Go to Score")
    expect(page.locator("#ask-target")).to_be_in_viewport(ratio=0.99)
    expect(player.button("Find a question")).to_be_in_viewport()
    player.press("Find a question")
    page.keyboard.type("last trick worth")
    axe(player)
    player.press("What is the last trick worth?")
    expect(page.locator("#ask-last_trick_bonus")).to_be_focused()
    expect(page.locator("#ask-last_trick_bonus")).to_be_in_viewport(ratio=0.99)
