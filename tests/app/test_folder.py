"""A build never harms a folder."""

import json

import pytest

from rookhouse import RookError
from rookhouse.site import folder
from rookhouse.site.build import build


def contents(path):
    return {p.relative_to(path).as_posix(): p.is_file() and p.read_bytes() for p in path.rglob("*")}


def test_a_second_build_replaces_only_the_first(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    folder.write(tmp_path, {"v-1/js/a.js": b"1", "v-1/img/b.png": b"1", "index.html": b"1"})
    (tmp_path / "v-1/img/photo.png").write_bytes(b"mine")
    folder.write(tmp_path, {"v-2/a.js": b"2", "index.html": b"2"})
    found = contents(tmp_path)
    assert "v-1/js" not in found
    assert {name: data for name, data in found.items() if data and name != folder.LIST} == {
        "CNAME": b"mine",
        "v-1/img/photo.png": b"mine",
        "v-2/a.js": b"2",
        "index.html": b"2",
    }
    with pytest.raises(RookError, match="CNAME is in the way"):
        folder.write(tmp_path, {"index.html": b"3", "CNAME": b"3"})
    assert contents(tmp_path) == found


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("site", "", "is a file"),
        ("site/letter.txt", "", "has other files in it"),
        (f"site/{folder.LIST}", "{", "is damaged"),
        (f"site/{folder.LIST}", "[1]", "is damaged"),
        (f"site/{folder.LIST}", json.dumps(["../letter.txt"]), "is damaged"),
    ],
)
def test_a_place_that_is_in_use_is_refused_before_any_work(tmp_path, name, text, words):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text)
    before = contents(tmp_path)
    with pytest.raises(RookError, match=words):
        build(tmp_path / "site", pytest.fail)
    assert contents(tmp_path) == before
