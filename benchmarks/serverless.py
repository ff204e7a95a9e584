"""The site with no server, in Chromium.

    python -m benchmarks.serverless [download] [parity] [start] [play]

With no names it runs all four. Brackets are 95% intervals.
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.browser import parity, play, start
from rookhouse.site import build
from tests.app.host import Host, Profile
from tests.browser.conftest import launch

PARTS = {"download": start.download, "parity": parity.main, "start": start.main, "play": play.main}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="|".join(PARTS))
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--visits", type=int, default=15)
    parser.add_argument("--hands", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        build.build(Path(scratch, "www", "games", "rook"))
        host = Host(Path(scratch, "www"))
        try:
            with sync_playwright() as playwright:
                for name in options.parts or PARTS:
                    PARTS[name](launch(Profile(playwright, Path(scratch, name))), host, options)
        finally:
            host.stop()


if __name__ == "__main__":
    main()
