"""No overlap, clipped text or sideways scrolling: at five sizes, with long names and large text."""

import re

import pytest
from playwright.sync_api import expect

import rookhouse
from rookhouse.engine.contract import contract_of
from tests.browser.layout import LONG_NAMES, faults, faults_at_every_size
from tests.browser.player import PHONE
from tests.browser.positions import (
    first_reaching,
    last_to_play,
    played_until,
    position,
    whole_game,
    won_auction,
)


def late_trick(rules):
    def reached(game):
        return last_to_play(game) and len(game.hand.tricks) > 3

    return first_reaching(position, rules, reached)


def all_have_called(rules):
    def reached(game):
        calls = game.hand.auction.calls
        return game.turn == 0 and game.hand.phase == "auction" and len(calls) >= game.rules.players

    return first_reaching(position, rules, reached)


def three_large_figures(game):
    """In the contract bar, while the partner is secret."""
    view = game.view(0)
    figures = (contract := contract_of(view)) and (
        contract.has,
        contract.against,
        contract.unplaced,
    )
    return game.turn == 0 and figures and min(figures) >= 20


def step(rules, phase):
    return played_until(won_auction(rules), lambda game: game.hand.phase == phase)


def sit(player, game, **options):
    record = rookhouse.to_record(game, LONG_NAMES[: game.rules.players])
    return player.open_table(record=record, name=LONG_NAMES[0], **options)


SCENES = {
    "two, swapping": lambda: step("rook-for-two", "bury"),
    "three, playing": lambda: late_trick("three-hand"),
    "four, bidding": lambda: all_have_called("alabama"),
    "four, burying 18": lambda: step("call-partner", "bury"),
    "five, naming trump": lambda: step("five-player", "trump"),
    "five, playing": lambda: late_trick("five-player"),
    "five, sides unknown": lambda: first_reaching(position, "five-player", three_large_figures),
    "six, bidding": lambda: all_have_called("six-hand"),
    "six, playing": lambda: late_trick("six-hand"),
}


@pytest.mark.parametrize("scene", SCENES)
def test_the_table(visit, scene):
    found = faults_at_every_size(sit(visit(PHONE), SCENES[scene]()))
    assert not found, str(found)


def test_the_first_page_the_lobby_and_the_dialogs(visit):
    player, found = visit(PHONE), {}

    def look(name, landmark):
        expect(player.page.locator(landmark)).to_be_visible()
        found.update({f"{name}, {at}": each for at, each in faults_at_every_size(player).items()})

    sit(player, played_until(position("five-player"), lambda game: False))
    look("recap", ".sums")
    sit(player, whole_game("five-player"))
    look("finale", ".story")
    for name, landmark in [(re.compile("^Scores"), "dialog table"), ("Menu", ".menu")]:
        player.press("Close")
        player.press(name)
        look(landmark, landmark)
    player.open_table(rules="alabama", start=False, name=LONG_NAMES[2])
    look("lobby", ".lobby")
    player.go()
    look("first page", ".resume")
    assert not found, str(found)


def test_the_check_finds_each_kind_of_fault(visit):
    page = visit(PHONE).page
    page.set_content(
        """<meta name="viewport" content="width=device-width, initial-scale=1">
        <p style="width: 30px; overflow: hidden">Wilhelmina</p>
        <p>Under</p><p style="margin-top: -34px">Over</p>
        <p style="font-size: 11px">Tiny</p><div style="width: 900px; height: 9px"></div>"""
    )
    assert sorted(faults(page)) == [
        "11.0 px: Tiny",
        "clipped: Wilhelmina",
        "overlap: Under | Over",
        "the page scrolls sideways",
    ]
