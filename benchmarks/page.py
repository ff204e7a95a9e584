"""What a first visit fetches, and how smoothly a trick moves on a slow phone.

    python -m benchmarks.page [--tricks 20]

The visit is the first page and then a game up to the player's first turn, with an empty cache.
A trick runs from the player's card, the last, until it is swept away and counted. Frames are
those of the page's own thread. Tricks at full speed and with the CPU slowed four times take turns.
"""

import argparse
import itertools
import math
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from rookhouse.arena.figures import mean
from tests.browser.conftest import launch
from tests.browser.player import FAMILY_HOST, Player
from tests.browser.positions import last_to_play, played_until, position, sitting
from tests.server import Server

PHONE = (390, 844)
FRAMES = """() => new Promise((resolve) => {
  const times = [];
  let swept = Infinity;
  function frame(now) {
    times.push(now);
    const shown = document.querySelector(".prompt").textContent.endsWith("the trick");
    if (shown) swept = now + 600;
    if (now > swept) resolve(times);
    else requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
  document.querySelector(".controls .primary").click();
})"""


def first_visit(player):
    """Bytes on the wire, headers and all: for the first page, and up to the first turn."""
    session, sizes = player.context.new_cdp_session(player.page), []
    session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    session.send("Network.enable")
    player.go().page.wait_for_load_state("networkidle")
    first_page = sum(sizes)
    player.press("Play now")
    player.wait_for_turn()
    player.page.wait_for_load_state("networkidle")
    return first_page, sum(sizes)


def trick(player, session, game, slowdown):
    """Frames a second, and the longest frame in milliseconds."""
    player.open_table(**sitting(game), speed="normal")
    player.tap(player.cards(".legal").first)
    expect(player.page.locator(".controls .primary")).to_be_enabled()
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times = player.page.evaluate(FRAMES)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    gaps = [later - earlier for earlier, later in itertools.pairwise(times)]
    return 1000 / statistics.fmean(gaps), max(gaps)


def positions():
    for seed in itertools.count(1):
        game = position(("alabama", "five-player")[seed % 2], seed=seed)
        if last_to_play(played_until(game, last_to_play)):
            yield game


def shown(values):
    return f"{mean(values, math.inf):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tricks", type=int, default=20)
    games = itertools.islice(positions(), parser.parse_args().tricks)
    with (
        tempfile.TemporaryDirectory() as data,
        Server(Path(data), "--host-name", FAMILY_HOST) as server,
        sync_playwright() as playwright,
    ):
        player = Player(launch(playwright), server, PHONE, motion=True)
        first_page, first_turn = first_visit(player)
        print(f"{first_page / 1000:.0f} KB for the first page, {first_turn / 1000:.0f} with a game")
        session = player.context.new_cdp_session(player.page)
        pairs = [[trick(player, session, game, slowdown) for slowdown in (1, 4)] for game in games]
    slow = [rate for _, (rate, _) in pairs]
    print(f"{shown([rate for (rate, _), _ in pairs])} frames a second at full speed")
    print(f"{shown(slow)} slowed four times; the worst trick had {min(slow):.1f}")
    print(f"{shown([slowed[0] / full[0] for full, slowed in pairs])} as a ratio")
    print(f"{shown([longest for _, (_, longest) in pairs])} ms for a slowed trick's longest frame")


if __name__ == "__main__":
    main()
