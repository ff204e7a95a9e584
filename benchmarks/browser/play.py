"""Hands against experts at the usual speed, at full and at a quarter of the processor's speed.

Chromium's own throttle is tried first. The browser's process is then slowed from outside instead,
by letting it run for a quarter of every 12 ms.
"""

import re
import time
from contextlib import contextmanager
from itertools import pairwise
from types import SimpleNamespace

import numpy as np

from benchmarks.browser.measures import meanwhile, opened, renderer, share, visit_once, weighing
from rookhouse.tables.bot_turns import pause

_SLOWER, _SLICE = 4, 0.003
_LATE = 0.15
_LOOP = """() => {
  const began = performance.now();
  let x = 1;
  for (let n = 0; n < 1e8; n++) x = (Math.imul(x, 31) + n) | 0;
  return [performance.now() - began, x];
}"""
_LISTEN = """() => {
  const frame = document.querySelector("iframe");
  const seen = (window.seen = { states: [], taps: [], frames: [] });
  frame.rookhouseShell.backend.worker.onmessage = ({ data }) => {
    if (data.type === "frame") seen.states.push([performance.now(), JSON.parse(data.text)]);
    frame.rookhouseShell.backend.receive(data);
  };
  const page = frame.contentWindow;
  page.addEventListener("click", ({ timeStamp }) => page.requestAnimationFrame(() =>
    page.setTimeout(() => seen.taps.push(page.performance.now() - timeStamp))), true);
  let last = page.performance.now();
  page.requestAnimationFrame(function drawn() {
    seen.frames.push(-last + (last = page.performance.now()));
    page.requestAnimationFrame(drawn);
  });
}"""


def _slowed(process, times):
    def step():
        time.sleep(_SLICE)
        if times > 1:
            process.suspend()
            try:
                time.sleep(_SLICE * (times - 1))
            finally:
                process.resume()

    return meanwhile(step)


@contextmanager
def _throttled(tab):
    devtools = tab.context.new_cdp_session(tab)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWER})
    yield
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def _slowdown(tab, slowing):
    """Of a plain loop, in the page and in the worker."""
    threads, ratios = (tab, tab.workers[0]), []
    for _ in range(5):
        before = [thread.evaluate(_LOOP)[0] for thread in threads]
        with slowing():
            ratios.append(np.divide([thread.evaluate(_LOOP)[0] for thread in threads], before))
    return "slows the page {:.1f} times and the worker {:.1f}".format(*np.median(ratios, axis=0))


def _lateness(states):
    """For each bot's move, the seconds past its usual pause."""
    states = [(at, each) for at, each in states if each["type"] == "state" and each["view"]]
    for (_, earlier), (before, state), (after, next_) in zip(
        states, states[1:], states[2:], strict=False
    ):
        view, versions = state["view"], [each["version"] for each in (earlier, state, next_)]
        if view["turn"] in (None, state["you"]) or {b - a for a, b in pairwise(versions)} != {1}:
            continue
        watched = SimpleNamespace(
            auction=SimpleNamespace(calls=view["calls"]),
            tricks=earlier["view"]["phase"] == "play",
            trick=view["trick"] and SimpleNamespace(cards=view["trick"]["cards"]),
            phase=view["phase"],
        )
        yield (after - before) / 1000 - pause(watched, "normal")


def _spread(values):
    median, high, most = np.quantile(values, [0.5, 0.95, 1])
    return (
        f"median {median:.0f} ms, 95th percentile {high:.0f}, longest {most:.0f}, of {len(values)}"
    )


def _hands(player, count, sizes):
    late, taps, frames = [], [], []
    for number in range(count):
        player.open_table(rules=("alabama", "five-player")[number % 2], speed="normal")
        player.shell.evaluate(_LISTEN)
        player.wait_for_turn()
        player.press("Hint")
        player.dialog.get_by_text(re.compile("points worse|about as good")).first.wait_for(
            state="attached"
        )
        player.page.keyboard.press("Escape")
        player.play_hand()
        seen = player.shell.evaluate("seen")
        late += _lateness(seen["states"])
        taps, frames = taps + seen["taps"], frames + seen["frames"]
    in_time = share(sum(seconds <= _LATE for seconds in late), len(late))
    print(f"  bots' moves within {_LATE} s of their pause: {in_time}; latest {max(late):.2f} s")
    print(f"  from a tap to the next paint: {_spread(taps)}")
    print(f"  between frames: {_spread(frames)}")
    print(f"  the page and the tables' worker: at most {max(sizes):.0f} MB")


def _review(player, sizes):
    began = time.perf_counter()
    player.go(f"/review/{player.code}/1")
    player.page.get_by_role("heading", name="The chance of making the bid").wait_for()
    print(f"  a review: {time.perf_counter() - began:.0f} s; {max(sizes):.0f} MB with its worker")


def main(profile, host, options):
    with opened(profile, host) as player:
        player.go().page.locator("#app > *").first.wait_for()
        with weighing(renderer()) as sizes:
            visit_once(player)
        print(f"A first visit, with the page and the download: at most {max(sizes):.0f} MB")
        tab, process = player.shell, renderer()
        print("Chromium's throttle", _slowdown(tab, lambda: _throttled(tab)))
        print("Stopping the process", _slowdown(tab, lambda: _slowed(process, _SLOWER)))
    for times in (1, _SLOWER):
        print(f"At 1/{times} of the speed:")
        with opened(profile, host) as player:
            player.go().page.locator("#app > *").first.wait_for()
            process = renderer()
            with weighing(process) as sizes, _slowed(process, times):
                _hands(player, options.hands, sizes)
                if times == 1:
                    _review(player, sizes)
