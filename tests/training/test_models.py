"""Model files, and how the expert finds and uses them."""

import io
import pickle
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

from rookhouse import RookError, load_rules
from rookhouse.bots import bot
from rookhouse.bots.expert import ExpertBot, assess
from rookhouse.bots.expert.auction_evidence import evidence_and_stakes
from rookhouse.bots.expert.deals import Deals
from rookhouse.bots.expert.model import (
    SHIPPED,
    forget_models,
    model_file,
    model_for,
    model_from,
    to_bytes,
    untrained,
)
from rookhouse.kernel.network.files import FORMAT
from rookhouse.kernel.network.kinds import BIDS, LIMITS
from rookhouse.kernel.network.layout import LAYOUT, ROWS_OF, output_row
from rookhouse.training.checkpoint import load_checkpoint, new_checkpoint
from rookhouse.training.optimiser import Learner
from tests.bots.blind_play import check_blind_play
from tests.bots.positions import position
from tests.strategies import random_rules

FORMATS = Path(__file__).parents[1] / "formats"
ALABAMA = load_rules("alabama")
OURS = ALABAMA.change(lowest_bid=120)


def a_model_of(rules):
    return to_bytes(Learner([new_checkpoint(rules).state]).network, rules)


def with_changed(source, **arrays):
    stream = io.BytesIO()
    np.savez(stream, **dict(np.load(io.BytesIO(source))) | arrays)
    return stream.getvalue()


def test_four_models_come_with_it_in_under_5_mb():
    for name in ("alabama", "five-player", "kentucky-discard", "rook13"):
        assert model_file(load_rules(name)) == SHIPPED / f"{name}.npz"
    assert sum(file.stat().st_size for file in SHIPPED.glob("*.npz")) < 5_000_000


def test_a_model_serves_any_name_and_target_but_no_other_play():
    assert model_for(ALABAMA.change(name="Gran's", target=300)) is model_for(ALABAMA)
    assert model_for(OURS) is untrained()
    game = position("five-player", "", "", Random(0))
    with pytest.raises(RookError, match=r"trained for Alabama Rook.* players"):
        ExpertBot(100, model=model_for(ALABAMA)).choose(game.view(game.turn), Random(0))


def test_the_users_model_comes_before_a_shipped_one(folder):
    (folder / "mine.npz").write_bytes(mine := a_model_of(ALABAMA))
    assert model_for(ALABAMA).source == mine


def test_the_untrained_expert_and_the_coach_use_what_they_should(folder):
    game = position("alabama", "", "bid 120, pass", Random(0))
    view = game.view(game.turn)
    shipped = assess(view, budget=2000)
    (folder / "mine.npz").write_bytes(a_model_of(ALABAMA))
    forget_models()
    assert assess(view, budget=2000) != shipped
    assert bot("untrained-expert").model is untrained()


def test_an_older_model_still_reads_a_jump_by_the_calls_that_it_learned():
    """Its only weights for calls say that strong hands jump, and weak ones pass."""
    learner, game = (
        Learner([new_checkpoint(ALABAMA).state]),
        position("alabama", "", "bid 115", Random(0)),
    )
    rows, strengths = learner.network.rows, []
    margin = LAYOUT["bids.call.margin"][0]
    for way, margins in ((0, range(10)), (4, range(10, 20))):
        rows[margin + 20 * way + np.array(margins), 0] = 1
    for weight in (30, -30):
        rows[output_row(BIDS), 0] = weight
        model = model_from(to_bytes(learner.network, ALABAMA))
        evidence = evidence_and_stakes(game.view(game.turn), model)[0]
        assert 0 < evidence.seen.creeping[1] < 0.5
        deals = Deals(ALABAMA, evidence, 0, 2000, 10**7, model)
        strengths.append(np.average(deals.hands["strength"][:, 1], weights=deals.weights))
    assert strengths[0] > strengths[1] + 0.005


def test_an_older_model_borrows_the_general_limits_and_nothing_else():
    rows = model_from((FORMATS / "model-1.npz").read_bytes()).network.rows
    assert (rows[ROWS_OF[LIMITS]] == untrained().network.rows[ROWS_OF[LIMITS]]).all()
    with np.load(FORMATS / "model-1.npz") as stored:
        assert rows[: ROWS_OF[LIMITS].start].any(axis=1).sum() <= len(stored["used"])


def test_storing_changes_a_weight_by_under_1_percent_of_its_row():
    rows = untrained().network.rows
    stored = model_from(to_bytes(untrained().network, OURS)).network.rows
    assert (np.abs(stored - rows) <= 0.01 * np.abs(rows).max(axis=1, keepdims=True)).all()


def test_a_model_travels_to_a_worker_without_its_file():
    for model in (model_from(a_model_of(OURS)), untrained()):
        assert pickle.loads(pickle.dumps(model)) is model


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda good: b"", "cannot be read"),
        (lambda good: good[: len(good) // 2], "cannot be read"),
        (lambda good: good[:5000] + bytes(200) + good[5200:], "cannot be read"),
        (lambda good: with_changed(good, format=FORMAT + 1), f"format {FORMAT + 1}"),
        (lambda good: with_changed(good, rows=np.array([{}])), "`rows` has the shape"),
        (lambda good: with_changed(good, scales=np.array([np.nan])), "`scales` has the shape"),
        (lambda good: with_changed(good, used=np.array([10**9])), "cannot be read"),
        (lambda good: with_changed(good, rules="[1]"), "cannot be read"),
    ],
)
def test_a_damaged_model_is_named_and_passed_over(spoil, words, folder, caplog):
    (folder / "bad.npz").write_bytes(spoil(a_model_of(ALABAMA)))
    assert model_file(ALABAMA) == SHIPPED / "alabama.npz"
    assert "bad.npz" in caplog.text
    assert words in caplog.text


def test_files_of_format_1_open(folder):
    shutil.copy(FORMATS / "model-1.npz", folder)
    model = model_for(OURS)
    assert model.rules == OURS
    assert model.network.rows[3, :3].tolist() == pytest.approx([0, 0.25, 0.5], abs=0.01)
    checkpoint = load_checkpoint(FORMATS / "checkpoint-1.npz", OURS)
    assert (checkpoint.spent, checkpoint.hands) == (12.5, 4096)
    assert Learner([checkpoint.state]).network.rows[3, :3].tolist() == [0, 0.25, 0.5]


@pytest.mark.parametrize("seed", range(200, 220))
def test_with_a_model_it_plays_any_rules_legally_and_blind_to_hidden_cards(seed):
    rng = Random(seed)
    rules = random_rules(rng)
    expert = ExpertBot(rng.choice([1, 1500]), model=model_from(a_model_of(rules)))
    check_blind_play(expert, rules, rng, seed)
