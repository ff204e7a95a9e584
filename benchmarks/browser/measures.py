"""What the parts of this benchmark share."""

import threading
import time
from contextlib import contextmanager, suppress

import numpy as np
import psutil

from tests.app.host import AppPlayer

PHONE = (360, 740)
_HAS_SNAPSHOT = """async () => {
  const name = (await caches.keys()).find((each) => each.startsWith("rookhouse-python:"));
  return Boolean(name) && (await (await caches.open(name)).keys()).length > 0;
}"""


@contextmanager
def opened(profile, host):
    """A newly started browser."""
    player = AppPlayer(profile, host, PHONE)
    player.context.set_default_timeout(300_000)
    try:
        yield player
    finally:
        player.context.close()
    assert player.errors == []


def visit_once(player):
    """Until all that a first visit keeps has been kept."""
    player.go().started()
    for _ in range(600):
        if player.shell.evaluate(_HAS_SNAPSHOT):
            return
        player.shell.wait_for_timeout(100)
    raise AssertionError("No snapshot was kept")


def renderer():
    """The process that has the page and its workers."""
    renderers = []
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            renderers += [each] * ("--type=renderer" in " ".join(each.cmdline()))
    return max(renderers, key=lambda each: each.memory_info().rss)


@contextmanager
def meanwhile(step):
    """Repeat something in another thread."""
    done = threading.Event()

    def repeat():
        while not done.is_set():
            step()

    (thread := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def weighing(process):
    """A list that fills with a process's own memory in MB, without the browser's shared code."""
    sizes = []

    def weigh():
        memory = process.memory_info()
        sizes.append((memory.rss - getattr(memory, "shared", 0)) / 1e6)
        time.sleep(0.05)

    weigh()
    with meanwhile(weigh):
        yield sizes


def ratio(pairs):
    """Of the totals, with an interval from resampling the pairs."""
    pairs = np.array(pairs)
    totals = pairs[np.random.default_rng(0).integers(len(pairs), size=(2000, len(pairs)))].sum(1)
    low, high = np.quantile(totals[:, 0] / totals[:, 1], [0.025, 0.975])
    return f"{pairs[:, 0].sum() / pairs[:, 1].sum():.2f} ({low:.2f} to {high:.2f})"


def share(hits, count):
    """With Wilson's interval."""
    middle, width = hits + 1.92, 1.96 * (hits * (count - hits) / count + 0.96) ** 0.5
    low, high = (100 * (middle + side * width) / (count + 3.84) for side in (-1, 1))
    return f"{hits} of {count} ({max(low, 0):.1f}% to {min(high, 100):.1f}%)"
