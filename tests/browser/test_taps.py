"""A double tap presses one thing, on every page, and no real tap is lost to the guard."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, centre
from tests.browser.positions import position, sitting, won_auction
from tests.browser.test_pad import begin, expect_totals, open_pad, points
from tests.pad.client import Keeper, played

# Controls of one size in one place. Each notes its press, and gives way to the next.
STAGE = """([pieces, delay]) => {
  const stage = document.getElementById("app");
  const show = () => {
    if (pieces.length) stage.innerHTML = pieces.shift();
    stage.lastChild.style.cssText = "position: fixed; inset: 0; width: 300px; height: 90px";
  };
  window.pressed = [];
  stage.onclick = (event) => {
    if (event.target.matches("label")) return;
    if (!event.target.matches("[href^='/']")) pressed.push(event.target.id);
    delay ? setTimeout(show, delay) : show();
  };
  show();
}"""
SPOT = (200, 45)
NOTE_SIGNS = """() => {
  const animate = Element.prototype.animate;
  window.signs = [];
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    if (animation.id === "held-back") signs.push(getComputedStyle(this).outlineStyle);
    return animation;
  };
}"""


def piece(tag, name, words, more=""):
    return f'<{tag} id="{name}" {more}>{words}</{tag}>'


def ticked(kind, name):
    return f'<label><input id="{name}" type="{kind}" name="{name}">{name}</label>'


def test_every_kind_of_control(visit):
    ann = visit(PHONE).go("/pad")
    page = ann.page
    expect(ann.button("Start the sheet")).to_be_visible()
    page.evaluate(NOTE_SIGNS)
    go, plus, agree = (piece("button", "a", words) for words in ("Go", "+", "Agree"))
    for pieces, delay, pressed in [
        ([go, piece("button", "b", "Erase")], 0, "a"),
        ([go, ticked("radio", "b")], 0, "a"),
        ([go, piece("a", "b", "Go", 'href="#away"')], 0, "a"),
        ([go, piece("select", "b", "<option>1</option>")], 0, "a"),
        ([ticked("radio", "a"), ticked("checkbox", "b")], 0, "a"),
        (["<button>Go</button>" + go, piece("button", "b", "Go")], 0, "a"),
        ([agree, piece("button", "b", "Agree")], 30, "a"),
        ([ticked("checkbox", "a")], 0, "aa"),
        ([go, go], 0, "aa"),
        ([plus, plus], 30, "aa"),
    ]:
        page.evaluate(STAGE, [pieces, delay])
        page.evaluate("signs.length = 0")
        settled = "new Promise((done) => setTimeout(done, 40))"
        ann.tap_twice(SPOT, 0.1, between=lambda settled=settled: page.evaluate(settled))
        page.wait_for_function("() => pressed.length + signs.length > 1")
        assert "".join(page.evaluate("pressed")) == pressed, pieces
        assert set(page.evaluate("signs")) == ({"dashed"} if pressed == "a" else set())
        expect(page.locator("#b:checked, #b:focus")).to_have_count(0)

    # Keys are never held back, however quick.
    page.evaluate(STAGE, [[go, piece("button", "b", "Erase")], 0])
    page.locator("#a").tap()
    page.locator("#b").press("Enter")
    assert page.evaluate("pressed") == ["a", "b"]

    # The next page has a link home under the finger.
    page.evaluate(STAGE, [[piece("a", "a", "Go", 'href="/games"')], 0])
    home = page.locator(".masthead a").first
    page.context.add_init_script(f"({NOTE_SIGNS})()")
    ann.tap_twice((40, 28), between=home.wait_for)
    page.wait_for_function("() => signs.length")
    assert page.url.endswith("/games")


def test_on_the_pad(visit, site):
    keeper = Keeper(site)
    keeper.do("add", row=played())
    ann = open_pad(visit(PHONE), keeper)
    ann.tap(ann.page.locator(".entry"))
    ann.tap_twice(ann.button("Erase it"))
    expect(ann.dialog).to_contain_text("Erase this row?")
    ann.tap_twice(ann.button("Cancel"))
    expect(ann.page.locator("dialog")).to_have_count(0)

    begin(ann, "Ann", 120)
    ann.tap_twice(ann.button("Change: Ann bid 120"))
    ann.tap_twice(ann.button("Next"))
    expect(ann.dialog).to_contain_text("Ann bid 120")
    ann.press("Count the cards of Ann and Cy")
    ann.tap(ann.dialog.get_by_role("button", name="Rook, 20"))
    ann.tap_twice(ann.button("Done"))
    expect(points(ann)).to_have_value("20")
    assert len(keeper.sheet["lines"]) == 1
    ann.tap_twice(ann.button("Save"), between=lambda: expect_totals(ann, (120, 60), (0, 220)))
    expect(ann.page.locator("dialog")).to_have_count(0)


def test_in_the_editor_remove_removes_one_card(visit):
    ann = visit(PHONE).go("/rules/red-one-tournament/copy")
    remove = ann.page.locator("#ask-standing_trumps").get_by_role("button", name="Remove")
    expect(remove).to_have_count(2)
    ann.tap_twice(remove.first, between=lambda: expect(remove).to_have_count(1))
    ann.page.reload()
    expect(remove).to_have_count(1)


def test_real_taps_at_the_table_all_count(visit):
    ann = visit(PHONE).open_table(**sitting(position("five-player")))
    ann.tap_twice(ann.button("Higher"), 0.15)
    expect(ann.button("Bid 85")).to_be_visible()

    ann.open_table(**sitting(won_auction("alabama")))
    ann.wait_for_turn()
    (x, y), (beside, _) = centre(ann.cards().nth(0)), centre(ann.cards().nth(1))
    ann.tap_twice((x + 4, y), 0.15, then=(min(beside, x + 32), y))
    expect(ann.cards("[aria-pressed=true]")).to_have_count(2)

    ann.open_table(**sitting(won_auction("five-player")))
    ann.wait_for_turn()
    while ann.table.get_attribute("data-phase") != "trump":
        ann.take_turn()
    ann.press("Diamonds")
    ann.tap_twice(ann.button("Name diamonds"), 1, between=ann.button("Choose a card").wait_for)
    expect(ann.dialog.locator(".call-cards")).to_be_visible()
