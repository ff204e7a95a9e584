"""The first lesson."""

from random import Random

import pytest

from rookhouse import load_rules, preset_names
from rookhouse.coach.lesson import first_hand, lesson
from tests.coach.positions import NAMES, turns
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


@pytest.mark.parametrize("name", preset_names()[:6])
def test_the_learner_calls_first(name):
    assert first_hand(load_rules(name), Random(0)).turn == 0


def test_there_is_a_note_for_every_step_under_any_rules():
    rng = Random(1)
    for _ in range(25):
        for game in positions(random_rules(rng), rng):
            if game.turn is not None:
                notes = lesson(game.view(game.turn), NAMES)
                assert notes
                assert all(note.lines and "None" not in " ".join(note.lines) for note in notes)
