"""The medium bot in the positions where card programs are known to go wrong."""

from functools import partial

import pytest

from rookhouse import bot
from tests.bots.scenarios import JUDGEMENTS, RULES, cannot_see_hidden_cards, passes

GOALS = dict.fromkeys(RULES, 1) | JUDGEMENTS
DEALS = 40


@pytest.mark.parametrize("trial", GOALS, ids=lambda trial: trial.__name__)
def test_medium(trial):
    assert passes(trial, partial(bot, "medium"), DEALS) >= GOALS[trial] * DEALS


@pytest.mark.parametrize("level", ["random", "easy"])
def test_no_level_sees_hidden_cards(level):
    assert passes(cannot_see_hidden_cards, partial(bot, level), DEALS) == DEALS


@pytest.mark.parametrize(
    "trial", [t for t in GOALS if t is not cannot_see_hidden_cards], ids=lambda t: t.__name__
)
def test_each_position_leaves_room_to_go_wrong(trial):
    assert passes(trial, partial(bot, "random"), DEALS) < DEALS
