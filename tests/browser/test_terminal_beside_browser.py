import asyncio
import re
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from rookhouse.terminal.served import read_link
from rookhouse.terminal.visit import at_server
from tests.browser.positions import position, sitting
from tests.terminal.players import screen


async def at_the_terminal(folder, link):
    """Take the contract if nobody has bid, and always play the first card."""

    async def first_choice(player):
        picker = player.table.picker
        if picker.to_bury:
            return await player.press(*["left", "space"] * picker.to_bury, "enter")
        outbid = picker.bids and player.client.scene.view.bidder is not None
        return await player.press(*["right"] * (2 if outbid else 1), "enter")

    async with screen(at_server(folder, read_link(link), "Ben")) as player:
        await player.wait_for_turn()
        while player.table.picker.question.is_move:
            await player.decide(first_choice)
            await player.wait_for_turn()
        await player.press("c", *"Thanks", "enter")
        await player.sees("Ben says: Thanks")
        return player.client.scene


def test_a_terminal_and_a_browser_play_a_hand_at_one_table(visit, site, tmp_path):
    host = visit().open_table(start=False, seed=1, **sitting(position("alabama")))
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as pool:
        terminal = pool.submit(asyncio.run, at_the_terminal(tmp_path, f"{site.url}/t/{host.code}"))
        expect(host.page.get_by_text("Ben").first).to_be_visible()
        host.tap(host.page.get_by_role("button", name="Start"))
        host.play_hand()
        scene = terminal.result()

    assert (scene.you, len(scene.view.tricks)) == (1, 10)
    told = r"(\w+) bid (\d+), and .+ took (\d+)"
    bidder, bid, took = re.match(told, scene.recap[0].replace("South", "You")).groups()
    expect(host.dialog.locator("h2")).to_have_text(re.compile(f"^{bidder} .* {bid}$"))
    expect(host.dialog.locator(".sum", has_text="Against").locator(".total td")).to_have_text(took)
    expect(host.page.get_by_text("Ben: Thanks").first).to_be_attached()
    last = [frame for frame in host.frames if frame["type"] == "state"][-1]
    assert last["view"]["scores"] == scene.view.scores != [0] * 4
