from random import Random
from xml.etree import ElementTree

import pytest

from rookhouse import load_rules
from tests.small_game import WON, after, plays, small
from tests.strategies import positions


def drawn(thing):
    return ElementTree.fromstring(thing._repr_html_())


def cards_in(picture, style=""):
    faces = picture.iterfind(".//*[@title]")
    return [face.get("title") for face in faces if style in face.get("style")]


@pytest.mark.parametrize("preset", ["alabama", "five-player", "three-hand"])
def test_a_view_draws_its_own_cards_and_none_that_it_has_not_seen(preset):
    for game in positions(load_rules(preset), Random(1)):
        for view in (game.view(0), game.view(None)):
            played = [card for t in (*view.tricks, view.trick) if t for card in t.cards]
            seen = (*view.cards, *view.nest, *view.buried, *view.called, *played)
            shown = set(cards_in(drawn(view)))
            assert {card.name for card in view.cards} <= shown <= {card.name for card in seen}


def test_a_trick_draws_its_cards_in_order_with_the_winner_outlined():
    game = after(small(), f"{WON}, discard B7, trump red, {plays('R1 R7 ROOK B5 G7')}")
    whole, begun = drawn(game.hand.tricks[0]), drawn(game.hand.trick)
    assert cards_in(whole) == ["red 1", "red 7", "Rook", "black 5"]
    assert cards_in(whole, "box-shadow") == ["Rook"]
    assert (whole[0].text, begun[0].text) == ("Seat 2 takes the trick", "Seat 2 leads")


def test_the_rules_name_is_text_and_never_markup():
    name = '<img src=x onerror=alert(1)> & "Ma\'s"'
    picture = drawn(after(small(name=name)).view(0))
    assert picture[0].text.startswith(name)
    assert picture.find(".//img") is None
