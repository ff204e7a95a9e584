"""Cores, clusters and resuming: none of them changes a result."""

import os
import shutil
import sys
from pathlib import Path

import pytest
from joblib import cpu_count

from rookhouse import RookError
from rookhouse.arena import BotError, Entrant, Match, report, run_match
from tests.arena.contestants import Reneges, SignsIn
from tests.bots.positions import preset

FORMAT_1 = Path(__file__).parents[1] / "formats" / "arena-1.jsonl"


def match(a="easy", **options):
    return Match(preset("alabama"), Entrant(a), Entrant("random"), **options)


def results(figures):
    return report.to_json(figures)


def processes(folder):
    """Those in which `SignsIn` has played since the last call."""
    pids = {int(file.name) for file in folder.iterdir()}
    for pid in pids:
        (folder / str(pid)).unlink()
    return pids


@pytest.mark.skipif(cpu_count() < 2, reason="needs two cores")
def test_two_cores_give_the_results_of_one(tmp_path):
    contest = match(SignsIn(tmp_path))
    spread = run_match(contest, 12, jobs=2)
    assert os.getpid() not in processes(tmp_path)
    assert results(spread) == results(run_match(contest, 12, jobs=1))
    with pytest.raises(BotError, match=r"Bot A \(Reneges\), in seat \d of deal 0"):
        run_match(match(Reneges()), 12, jobs=2)


def test_a_dask_cluster_gives_the_results_of_one_core(tmp_path):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    contest = match(SignsIn(tmp_path))
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        spread = run_match(contest, 12, dask=cluster.scheduler_address)
        assert processes(tmp_path) == {nanny.pid for nanny in cluster.workers.values()}
        with pytest.raises(BotError, match=r"Bot A \(Reneges\)"):
            run_match(match(Reneges()), 2, dask=cluster.scheduler_address)
    assert results(spread) == results(run_match(contest, 12, jobs=1))


def test_when_time_is_up_no_deal_is_begun():
    assert results(run_match(match(), 1000, jobs=1, seconds=0)) == results(run_match(match(), 1))


def test_a_cluster_without_dask_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(RookError, match=r"dask\[distributed\]"):
        run_match(match(), 1, dask="tcp://127.0.0.1:1")


def test_a_stopped_match_goes_on_from_where_it_was(tmp_path):
    file, before, after = tmp_path / "match.jsonl", [], []

    def stop(done):
        before.append(done)
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_match(match(), 6, jobs=1, resume=file, progress=stop)
    with file.open("a") as journal:
        journal.write('{"deal": 5, "edge": 1')
    resumed = run_match(match(), 8, jobs=1, resume=file, progress=after.append)
    assert 0 < before[-1] == after[0] < 6
    assert after[-1] == 8
    assert results(resumed) == results(run_match(match(), 8, jobs=1))
    assert run_match(match(), 8, jobs=1, resume=file) == resumed


def test_a_file_of_format_1_is_still_read(tmp_path):
    file, done = Path(shutil.copy(FORMAT_1, tmp_path)), []
    figures = run_match(match(), 2, jobs=1, resume=file, progress=done.append)
    assert done == [2]
    assert figures.hands == 4
    assert file.read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.parametrize(
    ("text", "other", "words"),
    [
        (None, match(seed=1), "differs in its seed"),
        (None, match("medium", games=True), "differs in its bots and games"),
        ("My shopping list", match(), "not an arena file"),
        ('{"format": 2, "match": {}}', match(), "newer Rookhouse"),
    ],
)
def test_a_file_of_something_else_is_refused_and_left_alone(tmp_path, text, other, words):
    file, text = tmp_path / "match.jsonl", text or FORMAT_1.read_text("utf-8")
    file.write_text(text, "utf-8")
    with pytest.raises(RookError, match=words):
        run_match(other, 3, jobs=1, resume=file)
    assert file.read_text("utf-8") == text
