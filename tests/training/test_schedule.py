"""`rookhouse train`: that it learns, keeps only a better model, and loses nothing when stopped."""

import json
from dataclasses import replace

import numpy as np
import pytest
from filelock import FileLock
from typer.testing import CliRunner

from rookhouse import RookError, load_rules
from rookhouse.arena import Entrant, run_match
from rookhouse.bots.expert import ExpertBot
from rookhouse.bots.expert.bid_limits import usual_for
from rookhouse.bots.expert.model import Model, model_file, model_for, untrained
from rookhouse.cli import app
from rookhouse.kernel.network.kinds import LIMITS
from rookhouse.kernel.network.layout import ROWS_OF, output_row
from rookhouse.training import schedule, train
from rookhouse.training.checkpoint import load_checkpoint, new_checkpoint
from rookhouse.training.optimiser import Learner
from rookhouse.training.self_play import SelfPlay, compiled

OURS = load_rules("rook13").change(name="Gran's Rook", lowest_bid=90)
MOMENT = 0.005


def rig_trial(monkeypatch, weak):
    """Make the trial one that a side is sure to lose, whatever the machine's speed."""

    def rigged(match, deals, **options):
        bots = {side: getattr(match, side).bot for side in "ab"}
        assert (bots["a"].model.rules, bots["b"].model) == (match.rules, untrained())
        entrants = {side: Entrant(ExpertBot(300, model=bot.model)) for side, bot in bots.items()}
        return run_match(replace(match, **entrants | {weak: Entrant("random")}), 30, jobs=1)

    monkeypatch.setattr(schedule, "run_match", rigged)


@pytest.mark.parametrize("astray", [-0.15, 0.15])
def test_self_play_mends_limits_that_are_too_low_or_too_high(astray):
    learner = Learner([new_checkpoint(OURS).state])
    rows = learner.network.rows
    # One lane that is always on shifts every hand's limit.
    rows[ROWS_OF[LIMITS], 0], rows[output_row(LIMITS), 0] = 0.1, astray / 1.8

    def error():
        ours, usual = (usual_for(OURS, m)[1:3] for m in (Model(learner.network), untrained()))
        return abs(np.mean(ours) - np.mean(usual))

    before, self_play = error(), SelfPlay(learner, 0)
    for _ in range(60):
        self_play.limits([compiled(OURS)], 1)
    assert error() < before / 2 > 5


def test_a_model_that_wins_is_kept_and_used(folder, monkeypatch):
    rig_trial(monkeypatch, weak="b")
    assert model_for(OURS) is untrained()
    stages = []
    result = train(OURS, MOMENT, jobs=1, progress=lambda stage, share: stages.append(stage))
    assert list(folder.iterdir()) == [result.file] == [model_file(OURS)]
    assert model_for(OURS).rules == OURS
    assert list(dict.fromkeys(stages)) == ["Card play", "Bidding", "Tells"]

    kept = result.file.read_bytes()
    with pytest.raises(RookError, match="--replace"):
        train(OURS, MOMENT, jobs=1)
    rig_trial(monkeypatch, weak="a")
    assert train(OURS, MOMENT, jobs=1, replace=True).file is None
    assert result.file.read_bytes() == kept


def test_a_stopped_training_goes_on_from_where_it_was(folder, monkeypatch):
    def stop(stage, share):
        if stage == "Bidding":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train(OURS, MOMENT, jobs=1, progress=stop)
    (file,) = folder.iterdir()
    stopped, shares = load_checkpoint(file, OURS), []
    rig_trial(monkeypatch, weak="a")
    result = train(OURS, MOMENT, jobs=1, progress=lambda *told: shares.append(told))
    assert {stage for stage, _ in shares[1:]} == {"Bidding", "Tells"}
    assert result.hands > stopped.hands > 0
    assert (result.file, model_file(OURS)) == (None, None)
    assert load_checkpoint(file, OURS).hands == result.hands


def test_the_command_keeps_nothing_after_too_short_a_trial(folder):
    line = f"train --rules three-hand --minutes {MOMENT} --jobs 2 --json"
    run = CliRunner().invoke(app, line.split())
    answer = json.loads(run.stdout)
    assert (answer["kept"], answer["file"], run.exit_code) == (False, None, 0)
    assert 0 < answer["deals"] < schedule.LEAST_DEALS
    assert "Card play" in run.stderr
    assert [file.suffix for file in folder.iterdir()] == [".checkpoint"]


def test_it_trains_on_a_dask_cluster(folder):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        result = train(OURS, MOMENT, dask=cluster.scheduler_address)
        done = {
            task.name: task.states["forgotten"] for task in cluster.scheduler.task_prefixes.values()
        }
    assert result.trial.deals > 0
    for work in ("learn", "_timed"):
        assert any(work in name for name in done), done


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"minutes": 0}, "above 0"),
        ({"minutes": float("nan")}, "above 0"),
        ({"jobs": 0}, "jobs must be 1 or more"),
        ({"out": "notes.txt"}, "ends in .npz"),
        ({"out": "there.npz"}, "already there"),
        ({"out": "there.npz/model.npz"}, "cannot be written"),
        ({"out": "damaged.npz"}, "cannot go on from .*damaged"),
        ({"out": "other.npz"}, "differ in lowest_bid"),
        ({"out": "busy.npz"}, "Another training"),
    ],
)
def test_what_cannot_work_is_refused_and_no_file_is_touched(options, words, folder):
    other = new_checkpoint(load_rules("rook13")).to_bytes()
    files = {"there.npz": b"mine", "damaged.npz.checkpoint": b"?", "other.npz.checkpoint": other}
    for name, data in files.items():
        (folder / name).write_bytes(data)
    options = {key: folder / value if key == "out" else value for key, value in options.items()}
    with FileLock(folder / "busy.npz.lock"), pytest.raises(RookError, match=words):
        train(OURS, **{"minutes": MOMENT} | options)
    assert {name: (folder / name).read_bytes() for name in files} == files
