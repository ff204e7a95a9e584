"""A real server and a real Chromium, shared by the browser tests."""

import os
import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import Error, Locator, expect, sync_playwright

from tests.browser.player import DESKTOP, FAMILY_HOST, NOT_A_DOUBLE_TAP, Player
from tests.browser.webdriver import Driven, lacking
from tests.server import Server

expect.set_options(timeout=20_000)

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP *{FAMILY_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
#: With no memory for tiles, a page is laid out and painted but never turned into pixels. No test
#: looks at those, and they take a fifth of the CPU.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def deliberate(press):
    """Playwright presses one thing after another as fast as a person taps twice by mistake."""

    def pressed(locator, *arguments, **options):
        locator.wait_for(state="attached")
        locator.page.keyboard.press(NOT_A_DOUBLE_TAP)
        return press(locator, *arguments, **options)

    return pressed


for way in ("click", "dblclick", "tap", "check", "uncheck", "set_checked"):
    setattr(Locator, way, deliberate(getattr(Locator, way)))


def missing(reason):
    """Skip for want of a tool, except in CI, which must have it."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def launch(playwright, *flags):
    # The headless shell is the same engine without the windows, and takes far less CPU.
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("ROOKHOUSE_CHROMIUM") or found
    for where in [{"executable_path": path}] if path else [{}, {"channel": "chrome"}]:
        try:
            return playwright.chromium.launch(args=[*QUIET, *flags], **where)
        except Error:
            continue
    return missing("No Chromium: install it or Chrome, or set ROOKHOUSE_CHROMIUM to its path")


# Playwright keeps an event loop running, which would break asyncio in other packages' tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield (chromium := launch(playwright, NO_PIXELS))
        chromium.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), "--host-name", FAMILY_HOST) as server:
        yield server


@pytest.fixture
def visit(browser, site):
    """Makes a player with a browser of their own. None may meet an error in the console."""
    players = []

    def new_player(size=DESKTOP, server=site, **options):
        players.append(Player(browser, server, size, **options))
        return players[-1]

    yield new_player
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture(scope="session")
def axe():
    """Checks a player's page against WCAG 2.2 AA."""
    script = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
    if not script.exists():
        missing("No axe-core: run npm install")
    source = script.read_text("utf-8")
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

    def check(player):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(source)
        found = player.page.evaluate("tags => axe.run({runOnly: tags})", tags)["violations"]
        assert [(v["id"], [n["html"] for n in v["nodes"]]) for v in found] == []

    return check


@pytest.fixture
def drive(tmp_path):
    """Opens "firefox" or "webkit"."""
    with ExitStack() as opened:

        def new_browser(engine, **options):
            if absent := lacking(engine):
                missing(f"No {' or '.join(absent)}: .ci/run says how to install it")
            return opened.enter_context(Driven(engine, tmp_path / engine, **options))

        yield new_browser
