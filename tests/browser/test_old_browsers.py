"""What iOS 15.4 lacks fails the page's check, and an older browser is told so."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import missing
from tests.browser.player import PHONE

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "new.css": [
        "a { container-type: inline-size; }",
        "@container (min-width: 3px) { a { color: red; } }",
        "a { width: 3cqw; }",
        "a { --card: min(2px, 3.5cqmin); }",
        "a { overflow: clip; }",
        "a { overflow-x: clip; }",
        'a::after { content: "x" / ""; }',
        "a { color: color-mix(in srgb, red, blue); }",
        "a { & b { color: red; } }",
        "a { grid-template-columns: subgrid; }",
        "a { user-select: none; }",
        "@media (width > 3px) { a { color: red; } }",
    ],
    "new.js": [
        "document.body.inert = true;",
        'document.body.setAttribute("inert", "");',
        'h("div", { inert: true });',
        '/(?<=a)b/.test("");',
        'new RegExp("(?<!a)b");',
        "[1].toSorted();",
        "class A { static {} }",
        "requestIdleCallback(() => {});",
        'document.createElement("form").requestSubmit();',
        "AbortSignal.timeout(1);",
    ],
    "syntax.js": ["/[a]/v;"],
    "old-browser.js": ["const a = 1;"],
}
OLD_ENOUGH = {
    "old.css": [
        'a:has(b)::after { content: "a / b"; height: 1dvh; overflow: hidden; }',
        "a { -webkit-user-select: none; user-select: none; }",
    ],
    "old.js": ["structuredClone([{ inert: 1 }].at(-1).inert);", "navigator.vibrate?.(1);"],
}


def test_the_check_fails_on_each_thing_that_is_too_new(tmp_path):
    if not (ROOT / "node_modules").exists():
        missing("No linters: run npm install")
    for name, lines in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text("\n".join(lines), "utf-8")
    command = ["node", "scripts/browsers/check.js", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (1, "")
    found = re.findall(r"([\w-]+\.\w+):(\d+): ", done.stdout)
    assert {(TOO_NEW | OLD_ENOUGH)[name][int(line) - 1] for name, line in found} == {
        line for lines in TOO_NEW.values() for line in lines
    }


@pytest.mark.parametrize("modules", ["run", "cannot be read"])
def test_an_older_browser_gets_a_plain_message(visit, modules):
    ann = visit(PHONE)
    if modules == "run":
        ann.page.add_init_script("CSS.supports = (what) => !what.includes(':has')")
    else:
        ann.page.add_init_script("delete window.structuredClone; delete window.CSS")
        ann.page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    ann.go("/pad").page.wait_for_load_state("networkidle")
    expect(ann.page.get_by_role("alert")).to_contain_text("It needs iOS or Safari 15.4")
    expect(ann.page.get_by_role("button")).to_have_count(0)
    # The page's own script finds nowhere to draw.
    ann.forgive("null")
