"""The page does nothing that works only at a server's own addresses."""

import re

from rookhouse.web.pages import STATIC

#: The files that may, by their names' beginnings.
KNOWING = ("js/address.js", "js/api.js", "js/app/", "js/table/connection.js")
ONLY_ON_A_SERVER = re.compile(
    r"\blocation\.(pathname|search|hash|assign|replace)\b|\bhistory\.(state|\w+State)\b"
    r"|\bfetch\(|new WebSocket|url\([\"']?/|\.(src|href) = [\"`]/"
)


def test_addresses_go_through_one_module():
    files = {path.relative_to(STATIC).as_posix(): path for path in STATIC.glob("*s/**/*.*s")}
    found = {
        name: match[0]
        for name, path in files.items()
        if (match := ONLY_ON_A_SERVER.search(path.read_text("utf-8")))
    }
    assert "js/address.js" in found
    assert {name: text for name, text in found.items() if not name.startswith(KNOWING)} == {}
