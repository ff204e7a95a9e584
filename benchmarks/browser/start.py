"""The download, and the time to the first card beside that of starting Pyodide alone."""

import gzip
import shutil
import statistics
import time

from benchmarks.browser.measures import opened, ratio, visit_once
from rookhouse.site.python import PYODIDE
from rookhouse.site.tools import npm_install

_BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
new Worker("bare.js", {type: "module"}).onmessage = () => { window.shown = performance.now(); };
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_WATCH = """if (window === top) {
  const timer = setInterval(() => {
    if (!document.querySelector("iframe")?.contentDocument?.querySelector(".hand button")) return;
    clearInterval(timer);
    requestAnimationFrame(() => { window.shown = performance.now(); });
  }, 10);
}"""


def download(profile, host, options):
    files = [file.read_bytes() for file in host.folder.rglob("*") if file.is_file()]
    sent = sum(min(len(data), len(gzip.compress(data, 6))) for data in files)
    print(f"{len(files)} files: {sent / 1e6:.1f} MB with gzip, {sum(map(len, files)) / 1e6:.1f} MB")


def _seconds(profile, host, address):
    """From going to an address, in a browser that has just been started."""
    with opened(profile, host) as player:
        player.context.add_init_script(_WATCH)
        player.shell.goto(address)
        return player.shell.wait_for_function("window.shown", polling=200).json_value() / 1000


def main(profile, host, options):
    with opened(profile, host) as player:
        began = time.perf_counter()
        player.go().started()
        print(
            f"A first visit, over loopback, until Python runs: {time.perf_counter() - began:.1f} s"
        )
        visit_once(player)
        player.open_table(rules="alabama", speed="normal").wait_for_turn()
        table = f"{player.url}/t/{player.code}"
        stored = player.shell.evaluate("navigator.storage.estimate()")["usage"]
    print(f"Kept on the device: {stored / 1e6:.0f} MB")
    folder = shutil.copytree(npm_install(PYODIDE), host.folder / "bare")
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "bare.js").write_text(_BARE_WORKER)
    addresses = table, f"http://127.0.0.1:{host.port}/bare/"
    # The first round fills the browser's caches.
    _, *pairs = (
        [_seconds(profile, host, address) for address in addresses]
        for _ in range(options.visits + 1)
    )
    shutil.rmtree(folder)
    ours, bare = map(statistics.median, zip(*pairs, strict=True))
    print(f"A repeat visit, to the first card: {ours:.2f} s; Pyodide alone: {bare:.2f} s (medians)")
    print(f"  times as long: {ratio(pairs)}")
