"""What a look at the table says: the sides, the contract, the sum, and the end of a game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.browser.positions import (
    first_reaching,
    last_to_play,
    played_until,
    position,
    sitting,
    whole_game,
    won_auction,
)


def seat(player, name):
    return player.page.locator(".table").get_by_role("group", name=name, exact=True)


def test_a_partner_who_holds_the_bid_keeps_both_marks_and_the_bar_counts_the_side(visit):
    def partners_bid(game):
        late = game.turn == 0 and len(game.hand.tricks) == 4
        return late and game.hand.auction.bidder == 2

    game = first_reaching(position, "alabama", partners_bid)
    player = visit(PHONE).open_table(**sitting(game))
    bid, worth = game.hand.auction.bid, game.hand.ranking.worth
    ours, theirs = (
        sum(
            worth[card]
            for trick in game.hand.tricks
            if trick.winner % 2 == team
            for card in trick.cards
        )
        for team in (0, 1)
    )
    expect(seat(player, "Finch")).to_contain_text("Partner")
    expect(seat(player, "Finch").get_by_label(f"Bidder: {bid}")).to_be_visible()
    expect(seat(player, "Robin").get_by_label("Dealer")).to_be_visible()
    expect(player.page.locator(".to-move")).to_have_attribute("aria-label", "You")
    expect(player.page.locator(".progress")).to_have_text(f"We took {ours}They took {theirs}")
    expect(player.page.locator(".needed")).to_have_text(
        f"{bid - ours} to go" if ours < bid else "Made"
    )
    expect(player.button(re.compile("^Scores"))).to_contain_text("Target 500")


def test_a_defender_sees_allies_marked_and_the_bidders_partner_as_an_opponent(visit):
    def revealed(game):
        sides = game.view(0).sides
        return game.turn == 0 and None not in sides and sides[0] == 1 and sides.count(0) == 2

    game = first_reaching(position, "five-player", revealed)
    player = visit(PHONE).open_table(**sitting(game))
    names = ["You", "Wren", "Finch", "Robin", "Lark"]
    for name, side in list(zip(names, game.view(0).sides, strict=True))[1:]:
        expect(seat(player, name).get_by_label("On your side")).to_have_count(side)
    expect(player.page.locator("[data-side=them] .role.called")).to_have_count(1)
    expect(player.table).not_to_contain_text("Partner")


@pytest.mark.parametrize(
    ("rules", "in_the_bar"), [("three-hand", ".against"), ("five-player", ".unplaced")]
)
def test_what_the_seats_took_adds_up_to_the_figure_in_the_bar(visit, rules, in_the_bar):
    def reached(game):
        view = game.view(0)
        others = [t for t in view.tricks if t.winner != 0 and view.sides[t.winner] != view.sides[0]]
        secret = rules == "three-hand" or None in view.sides
        return (
            game.turn == 0 and len(others) > 1 and secret and view.ranking.points(others[0].cards)
        )

    page = visit(PHONE).open_table(**sitting(first_reaching(won_auction, rules, reached))).page
    took = sum(int(text.split()[1]) for text in page.locator(".plate .took").all_inner_texts())
    assert took > 0
    expect(page.locator(f".progress > {in_the_bar}")).to_have_text(re.compile(rf" {took}$"))


def test_the_bar_of_a_game_for_two_names_both_players(visit):
    def defending(game):
        return game.turn == 0 and game.hand.tricks and game.hand.auction.bidder == 1

    player = visit(PHONE).open_table(**sitting(first_reaching(position, "rook-for-two", defending)))
    expect(player.page.locator(".needed")).to_have_text(re.compile(r"^needs \d+$"))
    expect(player.page.locator(".progress")).to_have_text(
        re.compile(r"^Wren took \d+You took \d+$")
    )


@pytest.mark.parametrize("bound", [True, False])
def test_the_prompt_says_what_must_be_followed(visit, bound):
    def following(game):
        return last_to_play(game) and (len(game.legal) < len(game.hand.held[0])) == bound

    game = first_reaching(position, "alabama", following)
    led = game.hand.ranking.suit[game.hand.trick.cards[0]]
    player = visit(PHONE).open_table(**sitting(game))
    duty = f"follow {led}" if bound else f"{led} led"
    expect(player.page.locator(".prompt")).to_have_text(f"Your turn: {duty}")
    expect(player.button("Pick a card" if bound else "Pick any card")).to_be_visible()


def test_a_hint_shows_the_trick_that_it_covers_and_leaves_the_hand_in_view(visit):
    player = visit(PHONE).open_table(**sitting(first_reaching(position, "alabama", last_to_play)))
    player.press("Hint")
    expect(player.dialog.locator(".so-far .card")).to_have_count(3)
    expect(player.dialog.locator(".so-far .won")).to_contain_text("is winning")
    dialog, hand = player.dialog.bounding_box(), player.page.locator(".hand").bounding_box()
    assert dialog["y"] + dialog["height"] <= hand["y"]


def test_two_rows_of_cards_break_between_suits(visit):
    rows = (
        visit()
        .go()
        .page.evaluate(
            """async (cards) => (await import("/static/js/table/fan.js"))
            .rowsOf(cards, {across: 5, most: 7, squeezed: 8})""",
            ["R13", "R9", "R6", "G1", "G8", "G5", "Y14", "Y7", "Y5", "B13"],
        )
    )
    assert [len(row) for row in rows] == [6, 4]


def test_cards_shrink_a_little_to_keep_suits_whole_and_red_is_not_beside_red(visit):
    game = played_until(won_auction("five-player"), lambda game: game.hand.phase == "trump")
    player = visit((390, 844)).open_table(**sitting(game))
    expect(player.cards()).to_have_count(13)
    assert "".join(code[-1] for code in player.held()) == "SSSSHHHHCCDDD"
    tops = [card.bounding_box()["y"] for card in player.cards().all()]
    assert [top > min(tops) + 60 for top in tops] == [False] * 8 + [True] * 5


def test_a_bidder_sees_the_nest_in_the_hand_and_empty_places_on_the_table(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "bury")
    player = visit(PHONE).open_table(**sitting(game))
    expect(player.page.locator(".nest .card")).to_have_class(["card gap"] * 5)
    assert set(player.held(".from-nest")) == set(game.view(0).nest)
    assert min(card.bounding_box()["width"] for card in player.cards().all()) >= 38


def test_the_score_sheet_shows_all_five_players_on_a_small_phone(visit):
    player = visit(PHONE).open_table(**sitting(whole_game("five-player")))
    player.press("Close")
    player.press(re.compile("^Scores"))
    expect(player.dialog.locator("thead .face")).to_have_count(5)
    sheet = player.dialog.locator(".scroller")
    assert sheet.evaluate("sheet => sheet.scrollWidth - sheet.clientWidth") == 0


def test_a_watcher_is_offered_a_seat_between_hands(visit, site):
    game = played_until(position("alabama"), lambda game: False)
    code, _ = site.open_table(**sitting(game), level="easy", start=True)
    watcher = visit(PHONE).go(f"/t/{code}")
    expect(watcher.page.locator(".sums")).to_be_visible()
    watcher.press("Take a seat")
    expect(watcher.dialog).to_have_accessible_name("Players")


def test_among_six_each_card_of_a_trick_has_its_players_face(visit):
    player = visit(PHONE).open_table(**sitting(first_reaching(position, "six-hand", last_to_play)))
    expect(player.page.locator(".slot .face")).to_have_count(5)
    for slot in player.page.locator(".slot:has(.card)").all():
        owner = player.page.locator(f".seat[data-place={slot.get_attribute('data-place')}] .face")
        expect(slot.locator(".face")).to_have_attribute(
            "data-face", owner.get_attribute("data-face")
        )


def test_while_the_partner_is_secret_the_bar_names_those_whose_side_is_known(visit):
    def secret(game):
        view = game.view(0)
        hidden = game.turn == 0 and view.auction.bidder == 1 and None in view.sides
        return hidden and any(t.winner > 1 and view.ranking.points(t.cards) for t in view.tricks)

    player = visit(PHONE).open_table(**sitting(first_reaching(position, "five-player", secret)))
    bar = re.compile(r"^Wren took \d+The rest \d+You took \d+$")
    expect(player.page.locator(".progress")).to_have_text(bar)


def test_a_set_has_its_moment_and_the_recap_adds_up(visit):
    def about_to_be_set(game):
        return game.turn == 0 and len(game.hand.tricks) == 9

    game = position("alabama", "bid 180", "pass", "pass", "pass")
    player = visit(PHONE).open_table(
        **sitting(played_until(game, lambda g: g.hand.phase == "play"))
    )
    while not player.page.locator(".moment.bad").count():
        player.take_turn()
        player.page.locator(".my-turn, .moment.bad").first.wait_for()
    expect(player.page.locator(".needed")).to_have_text("Set")

    player.open_table(**sitting(played_until(game, about_to_be_set)))
    player.play_hand()
    expect(player.dialog.locator("h2")).to_have_text("You were set at 180")
    parts = [
        [
            int(text)
            for text in side.locator("tr:not([class]) td").all_inner_texts()
            if text.isdigit()
        ]
        for side in player.dialog.locator(".sum").all()
    ]
    assert sum(map(sum, parts)) == 180
    expect(player.dialog.locator(".sum").first).to_contain_text(f"{180 - sum(parts[0])} short")
    expect(player.dialog.locator(".sums")).to_contain_text("Buried cards")


def test_each_sum_stands_under_its_own_score_and_ours_comes_first(visit):
    game = played_until(won_auction("alabama"), lambda game: False)
    player = visit()
    for you in (0, 1):
        player.open_table(**sitting(game), seat=you)
        expect(player.dialog.locator(".totals dt")).to_have_text(["Us", "Them"])
        expect(player.dialog.locator(".sum caption").first).to_contain_text("You and")


def test_a_game_ends_on_its_story_and_a_loss_looks_unlike_a_win(visit, axe):
    game = whole_game("alabama")
    player = visit(PHONE)
    for you, mood in ((game.winners[0], "good"), (1 - game.winners[0], "bad")):
        player.open_table(**sitting(game), seat=you)
        expect(player.page.locator(".finale")).to_have_attribute("data-mood", mood)
    hands = sum(result is not None for result in game.results)
    expect(player.dialog.locator(".podium .face")).to_have_count(2)
    expect(player.dialog.locator(".highlights")).to_contain_text(f"{hands} hands, and the winners")
    line = player.dialog.locator(".race > svg polyline").first.get_attribute("points")
    assert len(line.split()) == hands + 1
    expect(player.button("Rematch")).to_be_in_viewport()
    axe(player)


def test_a_newcomer_picks_a_face_meets_medium_bots_gives_up_and_starts_again(visit):
    player = visit(PHONE).go()
    page = player.page
    expect(page.locator(".about")).to_contain_text("Four players in two teams")
    player.press("Name and face")
    page.get_by_role("radio", name="Straw hat").check()
    player.press("OK")
    player.press("Play now")
    expect(seat(player, "You").locator(".face")).to_have_attribute("data-face", "gus")
    state = [frame for frame in player.frames if frame["type"] == "state"][-1]
    assert [each["level"] for each in state["table"]["seats"][1:]] == ["medium"] * 3

    for name in ("Menu", "Give up", "Give up"):
        player.press(name)
    expect(page.locator(".prompt")).to_have_text("This game was ended early")
    ended = page.url
    for name in ("Menu", "New game", "Same game"):
        player.press(name)
    expect(page).not_to_have_url(ended)
    expect(player.table).to_have_attribute("data-phase", "auction")


def test_sounds_are_heard_until_they_are_turned_off(visit):
    game = played_until(won_auction("alabama"), lambda game: game.hand.phase == "play")
    player = visit().open_table(**sitting(game))
    page = player.page
    page.evaluate("() => { AudioScheduledSourceNode.prototype.stop = () => window.heard++ }")
    for wanted in (True, False):
        player.press("Menu")
        for label in ("Sounds of the cards", "Chime on my turn"):
            page.get_by_label(label).set_checked(wanted)
        player.press("Close")
        page.evaluate("window.heard = 0")
        player.take_turn()
        player.wait_for_turn()
        assert page.evaluate("window.heard > 0") == wanted


def test_long_names_stay_apart_when_they_are_shortened(visit):
    names = ["Grandma Rose Smith", "Grandma June Smith", "Christopher", "Christophine", "Ann"]
    short = (
        visit()
        .go()
        .page.evaluate(
            """async (names) => {
          const { shortName } = await import("/static/js/table/names.js");
          return names.map((name) => shortName(name, names.filter((other) => other !== name), 4));
        }""",
            names,
        )
    )
    assert (short[0], short[1], short[4]) == ("Rose", "June", "Ann")
    assert len(set(short)) == len(names)
