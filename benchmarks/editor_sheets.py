"""Enters real rule sheets through the editor on a phone, and plays a hand of each.

    python -m benchmarks.editor_sheets [--pictures FOLDER]

Each starts from the preset with its cards, and must export as rules that play as the sheet does.
"""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.conftest import launch
from tests.browser.player import FAMILY_HOST, PHONE, Player
from tests.browser.test_sheets import entered
from tests.rules.real_sheets import sheet
from tests.server import Server

STARTS = {
    "01": "western-new-york",
    "05": "kentucky-rook",
    "06": "western-new-york",
    "19": "five-player",
    "25": "western-new-york",
}


def enter_and_play(player: Player, name: str, pictures: Path | None) -> None:
    rules = sheet(name)
    editor = entered(player.go(), STARTS[name], rules)
    editor.type("What are these rules called?", rules.name)
    editor.click("Save")
    editor.follow("Play by these rules")
    player.page.get_by_role("radio", name="Easy").check()
    player.press("Play now")
    player.press("Menu")
    player.page.get_by_role("radio", name="Instant").check()
    player.press("Close")
    player.play_hand(bid=rules.bids[-2])
    expect(player.dialog.locator(".totals b")).to_have_count(len(rules.score_columns))
    player.assert_fits()
    assert player.errors == []
    if pictures:
        player.page.screenshot(path=pictures / f"{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pictures", type=Path, help="keep a picture of each recap here")
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as data,
        Server(data, "--host-name", FAMILY_HOST) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for name in STARTS:
            player = Player(browser, server, PHONE)
            enter_and_play(player, name, options.pictures)
            print(f"Sheet {name}: entered, saved, and a hand played", flush=True)
            player.context.close()


if __name__ == "__main__":
    main()
