"""A family far apart: one command, one link, and the way back after each restart."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from rookhouse.rules import rules_to_toml
from tests import small_game
from tests.browser.conftest import NO_PIXELS, launch
from tests.browser.player import DESKTOP, PHONE
from tests.server import NO_EXPERT, Server
from tests.tunnel.stand_ins import StandIn, eventually, links

NAMES = ("Ada", "Ben", "Cleo", "Dot")
#: Someone must bid, and one hand of two tricks ends the game. Its 105 points cannot be tied.
SHORT = small_game.small(
    name="Sunday", ranks=[1, 5], hand_size=2, must_open=True, target=5, last_trick_bonus=5
)


@pytest.fixture(scope="module")
def browser():
    """It takes the stand-ins' own certificates, and finds their names on loopback."""
    with sync_playwright() as playwright:
        yield (chromium := launch(playwright, NO_PIXELS, "--ignore-certificate-errors"))
        chromium.close()


@contextmanager
def asleep(phone):
    """Its page runs nothing, so it learns of nothing until it wakes."""
    version = phone.version
    tools = phone.context.new_cdp_session(phone.page)
    tools.send("Debugger.enable")
    tools.send("Debugger.pause")
    yield
    look = {"expression": "document.querySelector('.table').dataset.version"}
    assert tools.send("Runtime.evaluate", look)["result"]["value"] == version
    tools.detach()


def to_move(players):
    return eventually(lambda: [each for each in players if each.page.locator(".my-turn").count()])[
        0
    ]


def take_turn(players):
    """One decision, which everybody then sees."""
    mover = to_move(players)
    mover.take_turn()
    for player in players:
        expect(player.table).to_have_attribute("data-version", mover.version)


def come_back(player, link, name, host):
    player.page.goto(link)
    player.press(name)
    number = player.page.locator(".door .number").inner_text()
    knock = host.page.get_by_role("region", name=f"{name} is at the door")
    expect(knock.locator(".number")).to_have_text(number)
    knock.get_by_role("button", name="Yes, let in").click()
    return player


def test_four_join_by_one_link_and_come_back_after_each_restart(visit, tmp_path):
    tailscale = StandIn(tmp_path, "tailscale", proxy=True)
    StandIn(tmp_path, "cloudflared", proxy=True)
    (rules := tmp_path / "sunday.toml").write_text(rules_to_toml(SHORT), "utf-8")
    options = "--online", "--rules", rules
    with Server(tmp_path / "data", *options, env=tailscale.env, prelude=NO_EXPERT) as server:
        (link,) = links(server)
        host = visit(DESKTOP, server=server, host="127.0.0.1").go("/r/first")
        expect(host.page.get_by_label("Link to this room")).to_have_value(link)

        family = {name: visit(PHONE, server=server) for name in NAMES}
        for name, player in family.items():
            player.page.goto(link)
            player.page.get_by_label("Your name").fill(name)
            player.press("Join the room")
            if name == "Ada":
                player.page.get_by_label("Which game?").select_option(label="Sunday (4 players)")
                player.press("Open a table")
                expect(player.button("Start the game")).to_be_visible()
            else:
                player.tap(player.page.get_by_role("link", name="Join: Ada"))
                expect(player.page.get_by_text("You have a seat")).to_be_visible()
        family["Ada"].press("Start the game")
        take_turn(family.values())
        cards = {name: player.held() for name, player in family.items()}
        assert len({card for held in cards.values() for card in held}) == 8

        # The power fails. One phone sleeps through it, and another is never seen again.
        mover = to_move(family.values())
        sleeper, loser, _ = (name for name in NAMES if family[name] is not mover)
        everyone = [host, *family.values()]
        with asleep(family[sleeper]):
            family[loser].page.close()
            server.kill()
            assert links(server.start(), 2) == [link, link]
            family[loser] = new = come_back(visit(DESKTOP, server=server), link, loser, host)
            new.tap(new.page.get_by_role("link", name="Resume: Ada"))
            expect(mover.page.get_by_text("Reconnecting")).to_have_count(0)
            take_turn([player for name, player in family.items() if name != sleeper])
        expect(family[sleeper].table).to_have_attribute("data-version", mover.version)
        assert {name: player.held() for name, player in family.items()} == cards
        while any(player.held() for player in family.values()):
            take_turn(family.values())
        for player in family.values():
            expect(player.dialog.get_by_role("heading", name=re.compile("won"))).to_be_visible()

        # This time Tailscale will not do, so the link is Cloudflare's, and new to every browser.
        server.stop()
        tailscale.plan(first="Logged out.", then="exit")
        new_link = links(server.start(), 3)[-1]
        assert new_link.startswith("https://quick-1.")
        expect(host.page.get_by_label("Link to this room")).to_have_value(new_link)
        ben = come_back(family["Ben"], new_link, "Ben", host)
        expect(ben.page.get_by_role("link", name="Look: Ada")).to_be_visible()

        totals = server.request("GET", "stats").json
        assert sorted((row["name"], row["games"]) for row in totals) == [(n, 1) for n in NAMES]
        for player in [*everyone, *family.values()]:
            player.page.close()
            for while_it_was_down in ("WebSocket connection to", "net::ERR_", "status of 502"):
                player.forgive(while_it_was_down)
        assert "Traceback" not in server.output
