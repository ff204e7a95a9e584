"""The built site, from a plain host and under a sub-path.

Python takes seconds to start in a browser, so one player goes through it all, a step at a time.
"""

import gzip
import json
import os
import re
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect, sync_playwright

from rookhouse.rules import preset
from rookhouse.site import build, folder
from rookhouse.site.kernel.entry_points import entry_points
from rookhouse.store.backup import restore
from rookhouse.store.folder import DataFolder
from tests.app import parity
from tests.app.host import SHELL, AppPlayer, Host, Profile
from tests.browser.conftest import NO_PIXELS, launch
from tests.browser.player import PHONE
from tests.coach.positions import BUDGET

FORMATS = Path(__file__).parents[1] / "formats"
PATH = "games/rook"
SLOW = 300_000
#: Only the expert's hint has them.
OTHER_MOVES = "points worse|about as good"
FILL_STORAGE = """async ([name, {version, stores}]) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    for (const [name, entries] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name);
      const bytes = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt(0));
      for (const [key, value] of entries) store.put(key >= 0 ? bytes(value) : value, key);
    }
  };
  await new Promise((done) => { request.onsuccess = done; });
  request.result.close();
}"""
# As the server's tests do. A review at its full budget would be a third of the test.
SEARCH_LESS = """(budget) => {
  const {coach} = document.querySelector("iframe").rookhouseShell.backend;
  const run = coach.run.bind(coach);
  coach.run = (id, job) => run(id, job.replace('"budget": null', `"budget": ${budget}`));
}"""
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  while (next?.state === "installing") await new Promise((go) => setTimeout(go, 50));
  return Boolean(registration.waiting);
}"""


@pytest.fixture(scope="module")
def contents():
    return build.contents()


@pytest.fixture
def host(contents, tmp_path):
    folder.write(tmp_path / "www" / PATH, build.assembled(contents))
    yield (host := Host(tmp_path / "www"))
    host.stop()


def test_the_app_in_chromium(host, contents, tmp_path, axe):
    with sync_playwright() as playwright:
        profile = launch(Profile(playwright, tmp_path / "profile"), NO_PIXELS)
        ada = AppPlayer(profile, host, PHONE)
        the_first_page_and_rules_show_while_it_downloads(ada, host)
        host.stop()
        ada.shell.reload()
        play_into_a_hand_with_a_hint(ada)
        seen = ada.code, ada.version, ada.held()
        assert ada.errors == []
        profile.kill()

        ada = AppPlayer(profile, host, PHONE).go(f"/t/{seen[0]}")
        ada.page.locator(".my-turn").wait_for()
        ada.code = seen[0]
        assert (ada.code, ada.version, ada.held()) == seen
        a_full_disk_refuses_a_move(ada, host)
        host.start()
        an_update_waits_until_it_is_whole_and_wanted(ada, host, contents)
        host.stop()
        a_hand_is_reviewed_and_sent_as_a_link(ada)
        python_starts_from_a_snapshot_and_answers_as_it_does_here(ada)
        rules_are_sent_as_a_link(ada)
        a_backup_is_saved_and_restored(ada, tmp_path, axe)
        a_second_tab_takes_over_and_updates(ada)
        host.start()
        another_copy_opens_its_own_storage_of_format_1(ada, host, contents)
        a_browser_that_cannot_run_it_is_told(ada)
        assert [error for error in ada.errors if "404" not in error] == []
        ada.context.close()


def the_first_page_and_rules_show_while_it_downloads(ada, host):
    asked = []
    ada.context.on("request", lambda request: asked.append(request.url))
    with host.holding(".wasm"):
        ada.go()
        expect(ada.button(re.compile("^Play")).first).to_be_visible()
        expect(ada.shell.get_by_role("progressbar", name="Downloading")).to_be_visible()
        ada.go("/rules/five-player")
        expect(ada.page.locator(".rule-sheet")).to_contain_text("nest")
        expect(ada.shell).to_have_title(re.compile("Five-player"))
        ada.shell.evaluate("history.back()")
        expect(ada.button(re.compile("^Play")).first).to_be_visible()
    ada.shell.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    assert [url for url in asked if not url.startswith((ada.url[:-1], "data:"))] == []
    devtools = ada.context.new_cdp_session(ada.shell)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        picture = (host.folder / PATH / icon["src"]).read_bytes()
        assert (
            "{}x{}".format(*(int.from_bytes(picture[n : n + 4]) for n in (16, 20))) == icon["sizes"]
        )


def play_into_a_hand_with_a_hint(ada):
    ada.open_table(rules="alabama", seed=1)
    ada.wait_for_turn()
    ada.press("Hint")
    expect(ada.dialog).to_contain_text(re.compile(OTHER_MOVES), timeout=SLOW)
    ada.page.keyboard.press("Escape")
    while len(ada.held()) > 8:
        ada.take_turn()
        ada.wait_for_turn()


def a_full_disk_refuses_a_move(ada, host):
    """Before any other write, after which Chromium trusts its last look for half a minute."""
    devtools, origin = ada.context.new_cdp_session(ada.shell), f"http://127.0.0.1:{host.port}"
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    before = ada.version, ada.held()
    ada.tap(ada.cards(".legal").first)
    ada.confirm()
    expect(ada.page.get_by_text("storage is full")).to_be_visible()
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    ada.go(f"/t/{ada.code}").wait_for_turn()
    assert (ada.version, ada.held()) == before
    # The card is still picked.
    ada.confirm()
    expect(ada.cards()).to_have_count(len(before[1]) - 1)


def an_update_waits_until_it_is_whole_and_wanted(ada, host, contents):
    page = contents["page.html"].replace(b"<body", b"<body data-new")
    files = build.assembled(contents | {"page.html": page, "img/new.txt": b"whole"})
    [new] = [name for name in files if name.endswith("new.txt")]
    folder.write(host.folder / PATH, files | {new: b"half"})
    assert not ada.shell.evaluate(LOOK_FOR_UPDATE)
    (host.folder / PATH / new).write_bytes(b"whole")
    host.asked.clear()
    assert ada.shell.evaluate(LOOK_FOR_UPDATE)
    assert not [path for path in host.asked if "/python/" in path]
    expect(ada.shell.get_by_role("button")).to_have_count(0)
    ada.play_hand()


def a_hand_is_reviewed_and_sent_as_a_link(ada):
    ada.shell.evaluate(SEARCH_LESS, BUDGET)
    ada.tap(ada.page.get_by_role("link", name="Review"))
    cards = ada.page.locator(".board .card")
    expect(cards).to_have_count(45)
    expect(ada.page.locator("body:not([data-new])")).to_be_visible()
    ada.page.get_by_role("heading", name="The chance of making the bid").wait_for(timeout=SLOW)
    expect(ada.page.locator("[role=img][aria-label*='chance of making']")).to_be_attached()
    dealt = cards.evaluate_all("all => all.map(card => card.dataset.card)")
    follow_its_link(ada)
    expect(ada.page.get_by_role("link", name="Back to the hands")).to_be_visible()
    assert cards.evaluate_all("all => all.map(card => card.dataset.card)") == dealt


def python_starts_from_a_snapshot_and_answers_as_it_does_here(ada):
    drawn = []
    for _ in range(2):
        python = parity.InBrowser(ada.shell)
        drawn.append(python.run("import random; f'{hash(\"salt\")} {random.random()}'").split())
    # Only a snapshot repeats the salt of hashes. It must not repeat the shuffles.
    assert [one == other for one, other in zip(*drawn, strict=True)] == [True, False]
    choices, _ = parity.decisions(preset("five-player"), Random(0))
    firsts = dict(reversed(choices))
    jobs = [("action", record) for record in firsts.values()]
    jobs += [(kind, choices[-20][1]) for kind in parity.KINDS if kind != "review"]
    for seed, (kind, record) in enumerate(jobs):
        job = json.dumps([kind, record, seed, 4000])
        assert json.loads(python.do(job))[0] == json.loads(parity.do(job))[0], kind
    used = python.run("from rookhouse.kernel import wasm; wasm._entry_point.cache_info().currsize")
    assert used == len(entry_points()), "tests/app/parity.py must reach every entry point"


def follow_its_link(ada):
    ada.press("Send as a link")
    link = ada.dialog.get_by_label("Link", exact=True).input_value()
    ada.go(link.removeprefix(ada.url))
    return link.removeprefix(ada.url)


def rules_are_sent_as_a_link(ada):
    made = ada.api("/rules", body={"rules": {"extends": "dixie", "name": "Zoë", "target": 777}})
    ada.go(f"/rules/{made['id']}")
    link = follow_its_link(ada)
    ada.press("Save")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("Zoë 2")
    expect(ada.page.locator(".rule-sheet")).to_contain_text("777")
    expect(ada.go(f"{link}).").button("Save")).to_be_visible()
    ada.go(link[:-9])
    expect(ada.page.get_by_role("alert")).to_contain_text("cut short")


def a_backup_is_saved_and_restored(ada, tmp_path, axe):
    ada.go("/r")
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("needs a server")
    ada.shell.get_by_role("button", name="What to do").click()
    expect(ada.page.get_by_text("has not promised to keep your games")).to_be_visible()
    expect(ada.page.get_by_text("works with no network")).to_be_visible()
    ada.assert_fits()
    axe(ada)
    with ada.shell.expect_download() as saving:
        ada.press("Save a backup")
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    assert restore(DataFolder(tmp_path / "server"), file)[0] == 1

    ada.page.locator("[type=file]").set_input_files(FORMATS / "database-2.db")
    ada.press("Replace them")
    ada.dialog.get_by_label("The room whose games are shown").select_option(index=1)
    ada.tap(ada.dialog.get_by_role("link", name="My games"))
    expect(ada.page.locator("main")).to_contain_text("Mae")
    # This browser has no token for it, as for a pad that came in a backup.
    pad = ada.api("/pads", body={"rules": "alabama", "names": ["Ann", "Ben", "Cy", "Di"]})
    ada.go(f"/pad/{pad['code']}").press("Keep the score here")
    expect(ada.button("Score hand 1")).to_be_visible()


def a_second_tab_takes_over_and_updates(ada):
    first, ada.page = ada.shell, ada.new_tab()
    ada.go()
    ada.shell.get_by_role("button", name="Use it here").click()
    expect(first.get_by_role("heading")).to_have_text("Rookhouse is open in another tab")
    ada.shell.get_by_role("button", name="Update").click()
    expect(ada.page.locator("body[data-new]")).to_be_visible()
    # Where there are no locks, the storage itself turns away a tab that has missed a write.
    stale = f"{SHELL}.backend.stored.write(0, [], new Uint8Array())"
    assert ada.shell.evaluate(stale) == "taken"
    first.close()
    ada.shell.close()


def another_copy_opens_its_own_storage_of_format_1(ada, host, contents):
    folder.write(host.folder / PATH / "two", build.assembled(contents))
    kept = json.loads(gzip.decompress((FORMATS / "app-storage-1.json.gz").read_bytes()))
    ada.page, ada.url = ada.new_tab(), ada.url.replace("#", "two/#")
    ada.shell.goto(f"http://127.0.0.1:{host.port}/")
    ada.shell.evaluate(FILL_STORAGE, [f"rookhouse:/{PATH}/two/", kept])
    ada.go(f"/t/{kept['table']['code']}")
    ada.page.locator(".my-turn").wait_for()
    assert sorted(ada.held()) == sorted(kept["table"]["held"])
    assert [len(ada.api(f"/my-{kind}", body={})) for kind in ("games", "pads")] == [1, 1]
    assert [each["name"] for each in ada.api("/rules") if not each["preset"]] == ["Grandma's"]


def a_browser_that_cannot_run_it_is_told(ada):
    ada.shell.add_init_script("delete window.WebAssembly")
    ada.shell.reload()
    expect(ada.shell.get_by_role("heading")).to_have_text("Rookhouse cannot run here")
    expect(ada.shell.get_by_text("iOS 16.4")).to_be_visible()


@pytest.mark.skipif(not os.environ.get("ROOKHOUSE_ALL_BROWSERS"), reason="ROOKHOUSE_ALL_BROWSERS=1")
@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_app_in_other_browsers(engine, host, drive):
    browser, home = drive(engine), f"http://127.0.0.1:{host.port}/{PATH}/"
    cards = "return [...document.querySelectorAll('.hand button')].map(card => card.dataset.card)"

    def wait_for_page(selector):
        def found():
            browser.send("POST", "frame", id=None)
            browser.enter_frame("iframe")
            return browser.find(selector)

        browser.until(found, selector, SLOW / 1000)
        browser.note_errors()

    browser.go(home)
    browser.until(lambda: browser.run(f"return {SHELL}.installation.offline"), "its files")
    host.stop()
    # Firefox's driver would reload as with Shift held, which passes the service worker by.
    browser.run("window.old = true; location.reload()")
    ready = f"return !window.old && {SHELL}.backend.ready"
    browser.until(lambda: browser.run(ready), "Python", SLOW / 1000)
    wait_for_page("#app button")
    made = browser.run(
        """const body = {rules: "alabama", level: "expert", speed: "instant", start: true, seed: 1};
        const module = import(new URL("js/api.js", location).href);
        return module.then(({api}) => api("/tables", {body}))"""
    )
    browser.go(f"{home}#/t/{made['code']}#seat={made['token']}")
    wait_for_page(".my-turn")
    browser.press("Hint")
    hint = "return document.querySelector('dialog[open]').textContent"
    browser.until(lambda: re.search(OTHER_MOVES, browser.run(hint)), "a hint", SLOW / 1000)
    browser.press("Close")
    while len(browser.run(cards)) > 8:
        browser.take_turn()
        browser.wait_for(".my-turn")
    held = browser.run(cards)
    if engine == "firefox":
        browser.kill()
        browser.start()
    else:
        # Under automation WebKit keeps its storage only in memory, so only the page can be lost.
        browser.go("about:blank")
    browser.go(f"{home}#/t/{made['code']}")
    wait_for_page(".my-turn")
    assert browser.run(cards) == held
    browser.play_hand()
    assert browser.errors == []
    browser.press("Review")
    wait_for_page("[role=img][aria-label*='chance of making']")
