"""The first lesson."""

from random import Random

import pytest

from rookhouse import load_rules, preset_names
from rookhouse.bots.medium import decide
from rookhouse.coach import quick_hint
from rookhouse.coach.lesson import first_hand, lesson
from tests.coach.positions import NAMES, turns, unexplained
from tests.strategies import positions, random_rules


def notes_of(name):
    """What the learner reads, by title, in a hand that goes by the book."""
    game, notes = first_hand(load_rules(name), Random(1)), {}
    views = [view for view in turns(game) if view.seat == 0]
    for view in (*views, game.view(0)):
        for note in lesson(view, NAMES):
            notes.setdefault(note.title, " ".join(note.lines))
    return notes


def test_each_game_is_taught_in_its_own_order_and_words():
    alabama, five = notes_of("alabama"), notes_of("five-player")
    steps = (
        "Bidding",
        "Burying",
        "Naming trump",
        "Calling a partner",
        "Playing a trick",
        "Scoring",
    )
    assert [title for title in alabama if title in steps] == [*steps[:3], *steps[4:]]
    assert [title for title in five if title in steps] == [steps[n] for n in (0, 2, 3, 1, 4, 5)]
    assert "the highest trump" in alabama["The cards"]
    assert "the lowest trump" in five["The cards"]
    assert "from 75 to 180" in five["Bidding"]
    assert "Shooting the moon" not in notes_of("rook13")


@pytest.mark.parametrize("name", ["alabama", "five-player"])
def test_the_order_of_cards_is_shown_with_the_learners_own_longest_suit(name):
    view = first_hand(load_rules(name), Random(2)).view(0)
    shown = next(note.cards for note in lesson(view, NAMES) if note.title == "Which card is best")
    suits = [view.ranking.suit[card] for card in view.cards]
    assert shown == tuple(
        card for card in view.cards if view.ranking.suit[card] == view.ranking.suit[shown[0]]
    )
    assert len(shown) == max(map(suits.count, suits))
    assert view.ranking.winning(shown) == 0


def reading(rules, passes):
    """All that a learner is told, in order, as titles with text. A suggestion has no title."""
    game, read = first_hand(rules, Random(2)), []
    assert game.turn == 0
    while True:
        view = game.view(game.turn or 0)
        if view.seat == 0:
            notes = lesson(view, NAMES)
            read += [(n.title, " ".join(n.lines)) for n in notes if n.title not in dict(read)]
            if game.turn is None:
                return read, view
            read.append(("", quick_hint(view, NAMES).reason))
        action = decide(view).action
        if passes and view.phase == "auction" and (view.seat == 0 or view.auction.bidder is None):
            action = "pass" if view.seat == 0 and "pass" in view.legal else view.legal[0]
        game.act(action)


@pytest.mark.parametrize("passes", [False, True])
@pytest.mark.parametrize("name", preset_names())
def test_every_step_is_taught_and_each_word_explained_first_whoever_bids(name, passes):
    rules = load_rules(name)
    read, end = reading(rules, passes)
    assert (end.auction.bidder == 0) != passes or rules.must_open
    assert unexplained(text for _, text in read) == []
    titles = [title for title, _ in read]
    before_the_first_bid = titles[: titles.index("")]
    assert "Naming trump" in titles
    assert ("Burying" in titles) == bool(rules.bury_size)
    assert ("Holding" in before_the_first_bid) == (rules.hold != "never" and rules.sides == "teams")
    assert ("Calling a partner" in titles) == (rules.sides == "called")
    assert ("A secret partner" in before_the_first_bid) == (rules.sides == "called")


def test_there_is_a_note_for_every_step_under_any_rules():
    rng = Random(1)
    for _ in range(25):
        for game in positions(random_rules(rng), rng):
            if game.turn is not None:
                notes = lesson(game.view(game.turn), NAMES)
                assert notes
                assert all(note.lines and "None" not in " ".join(note.lines) for note in notes)
