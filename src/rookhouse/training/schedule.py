"""A training's stages: cards, bidding and inference, then a trial against the untrained expert."""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import joblib
import numpy as np
from filelock import FileLock, Timeout

from rookhouse.arena import Entrant, Figures, Match, run_match
from rookhouse.arena.running import MOST_DEALS
from rookhouse.arena.workers import workers_of
from rookhouse.bots import warming
from rookhouse.bots.expert import ExpertBot
from rookhouse.bots.expert import model as models
from rookhouse.errors import RookError
from rookhouse.rules import Rules
from rookhouse.rules.files import portable_table
from rookhouse.training.checkpoint import Checkpoint, load_checkpoint, new_checkpoint
from rookhouse.training.optimiser import Learner
from rookhouse.training.self_play import SelfPlay, Task, learn

#: Each stage of learning, with the shares of the time at which it starts and ends.
STAGES = (
    ("Card play", SelfPlay.cards, 0.0, 0.5),
    ("Bidding", SelfPlay.limits, 0.5, 0.56),
    ("Tells", SelfPlay.inference, 0.56, 0.7),
)
TRIAL = "Trial"
TRIAL_BUDGET = 10_000
#: With fewer, the interval cannot be trusted.
LEAST_DEALS = 30
_ROUND_SECONDS, _CHECKPOINT_SECONDS = 6, 30
_MOST_MINUTES = 100_000

Progress = Callable[[str, float], None]


class Result(NamedTuple):
    """How a training ended. `file` is None if the model was not kept."""

    file: Path | None
    #: The model as A, against the untrained expert.
    trial: Figures
    #: How many it learned from.
    hands: int


def train(
    rules: Rules,
    minutes: float = 30,
    *,
    out: Path | None = None,
    replace: bool = False,
    seed: int = 0,
    jobs: int | None = None,
    dask: str | None = None,
    progress: Progress = lambda stage, share: None,
) -> Result:
    """Make a model, and keep it if it is clearly better than the untrained expert.

    It goes on from the checkpoint of a run that was stopped, or whose model was not kept.
    """
    if not 0 < minutes <= _MOST_MINUTES:
        raise RookError(f"The minutes must be above 0 and at most {_MOST_MINUTES:,}, not {minutes}")
    file, seconds, seed = _place_for(rules, out, replace), 60 * minutes, abs(seed)
    saved = file.with_name(f"{file.name}.checkpoint")
    # Rules that single hands cannot judge are refused before any time is spent on them.
    _ = Match(rules, Entrant("random"), Entrant("random")).rules_played
    with _alone_with(file):
        done = load_checkpoint(saved, rules) if saved.exists() else new_checkpoint(rules)
        with workers_of(jobs, dask) as workers:
            progress(STAGES[0][0], 0)
            _compile(done)
            try:
                _learn(done, saved, seconds, seed, workers, progress)
            finally:
                _write(saved, done.to_bytes())
        model = models.model_from(models.to_bytes(Learner([done.state]).network, rules))
        trial = _trial(model, done, seconds, seed, jobs, dask, progress)
        if trial.deals < LEAST_DEALS or trial.edge.low <= 0:
            done.spent = 0
            _write(saved, done.to_bytes())
            return Result(None, trial, done.hands)
        _write(file, model.source)
        models.forget_models()
        saved.unlink()
        return Result(file, trial, done.hands)


def _place_for(rules: Rules, out: Path | None, replace: bool) -> Path:
    """Where the model goes. None is replaced or hidden unasked."""
    if out:
        if out.is_dir() or out.suffix != ".npz":
            raise RookError(f"A model's file needs a name that ends in .npz, and not {out}")
        if out.exists() and not replace:
            raise RookError(f"{out} is already there. Add --replace to write over it")
        return out
    known = models.model_file(rules)
    if known and not replace:
        raise RookError(
            f"The expert already has a model for these rules: {known}. "
            "Add --replace to use a new one instead, or --out FILE to put that elsewhere"
        )
    if known and known.parent == models.models_folder():
        return known
    name = "-".join(re.findall("[a-z0-9]+", rules.name.lower()))[:40] or "rules"
    mark = hashlib.sha256(json.dumps(portable_table(rules)).encode()).hexdigest()[:8]
    return models.models_folder() / f"{name}-{mark}.npz"


@contextmanager
def _alone_with(file: Path) -> Iterator[None]:
    sign = file.with_name(f"{file.name}.lock")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(sign, blocking=False).acquire()
    except Timeout:
        raise RookError(f"Another training is already making {file}") from None
    except OSError as error:
        raise RookError(f"A model cannot be written to {file}: {error.strerror}") from None
    with lock:
        try:
            yield
        finally:
            with suppress(OSError):
                sign.unlink()


def _compile(done: Checkpoint) -> None:
    """Once here, and off the clock, so that this computer's workers find the code stored."""
    warming.warm_up()
    for _, lesson, _, _ in STAGES:
        learn(Task(lesson, done.rules, done.state, 0, 0, 0))


def _learn(
    done: Checkpoint, saved: Path, seconds: float, seed: int, workers: int, progress: Progress
) -> None:
    kept = done.spent
    # Arrays go to the workers whole: a shared map of them would be read-only.
    with joblib.Parallel(workers, max_nbytes=None) as parallel:
        for stage, lesson, start, end in STAGES:
            first, last, fresh = start * seconds, end * seconds, done.spent <= start * seconds
            while done.spent < last or fresh:
                progress(stage, done.spent / seconds)
                began, rest, fresh = time.monotonic(), max(0, last - done.spent), False
                length = min(_ROUND_SECONDS, (last - first) / 8, rest)
                left = min(1, (rest - length / 2) / (last - first))
                seeds = np.random.SeedSequence([seed, done.rounds]).generate_state(workers)
                tasks = (Task(lesson, done.rules, done.state, int(s), length, left) for s in seeds)
                states, hands = zip(*parallel(map(joblib.delayed(learn), tasks)), strict=True)
                done.state = Learner(states).state()
                done.rounds, done.hands = done.rounds + 1, done.hands + sum(hands)
                # A slow start must not use up the next stage's time.
                done.spent = min(last, done.spent + time.monotonic() - began)
                if done.spent > kept + _CHECKPOINT_SECONDS:
                    _write(saved, done.to_bytes())
                    kept = done.spent


def _trial(
    model: models.Model,
    done: Checkpoint,
    seconds: float,
    seed: int,
    jobs: int | None,
    dask: str | None,
    progress: Progress,
) -> Figures:
    """The engine deals these hands, so neither self-play nor an earlier trial has seen them."""
    ours, theirs = (Entrant(ExpertBot(TRIAL_BUDGET, model=m)) for m in (model, models.untrained()))
    match = Match(done.rules, ours, theirs, seed=(seed + 1) * 1_000_000 + done.rounds)
    start, began = STAGES[-1][-1], time.monotonic()

    def report(deals: int) -> None:
        progress(TRIAL, min(1, start + (time.monotonic() - began) / seconds))

    limit = (1 - start) * seconds
    return run_match(match, MOST_DEALS, jobs=jobs, dask=dask, seconds=limit, progress=report)


def _write(file: Path, data: bytes) -> None:
    """Replace a file whole, or not at all."""
    draft = file.with_name(f"{file.name}.part")
    try:
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
