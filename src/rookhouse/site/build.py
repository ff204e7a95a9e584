"""Puts the site together.

All but three files are in a folder named for their contents, so no cache can mix two versions.
"""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from pathlib import Path

from rookhouse.errors import RookError
from rookhouse.site import folder as site_folder
from rookhouse.site.answers import early_answers
from rookhouse.site.python import files_in, python_files
from rookhouse.site.tools import node, npm_install

_HERE = Path(__file__).parent
_STATIC = _HERE.parent / "web" / "static"
_DRAWER = "@resvg/resvg-wasm@2.6.2"
#: iOS takes the first, and the manifest names the others.
_ICON_SIZES = (180, 192, 512)
#: A static host sends no headers, so the page states its own.
_POLICY = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'"


def build(folder: Path, say: Callable[[str], None] = lambda _: None) -> int:
    """Write the site, and return its size in bytes."""
    try:
        site_folder.built_before(folder)
        say("Building the site. The first time, this downloads and compiles for some minutes.")
        files = assembled(contents())
        site_folder.write(folder, files)
    except OSError as error:
        raise RookError(f"Cannot write {error.filename or folder}: {error.strerror}") from None
    return sum(map(len, files.values()))


def contents() -> dict[str, bytes]:
    """The files of the version's own folder."""
    files = {name: data for name, data in files_in(_STATIC) if not name.endswith(".d.ts")}
    del files["offline.js"]
    page = files.pop("index.html").decode().replace('"/static/', '"')
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    files["page.html"] = page.replace("<title>", f"{policy}\n    <title>").encode()
    files["answers.json"] = early_answers()
    for size in _ICON_SIZES:
        drawing = _HERE / "icon.mjs", npm_install(_DRAWER), str(size), _colour(files)
        files[f"img/icon-{size}.png"] = node(*drawing, given=files["img/icon.svg"])
    return files | {f"python/{name}": data for name, data in python_files().items()}


def assembled(contents: dict[str, bytes]) -> dict[str, bytes]:
    """All of the site. What leads a browser to the new version comes last."""
    version = hashlib.sha256(json.dumps(_listed(contents)).encode()).hexdigest()[:12]
    files = {f"v-{version}/{name}": data for name, data in contents.items()}

    def filled(name: str) -> bytes:
        text = (_HERE / name).read_text("utf-8").replace("@FOLDER@", f"v-{version}")
        text = text.replace("@COLOUR@", _colour(contents))
        return text.replace('"@FILES@"', json.dumps(_listed(files))).encode()

    for name in ("manifest.json", "index.html", "service-worker.js"):
        files[name] = filled(name)
    return files


def _colour(files: dict[str, bytes]) -> str:
    return str(re.findall(r'"theme-color" content="(#\w+)"', files["page.html"].decode())[0])


def _listed(files: dict[str, bytes]) -> dict[str, tuple[str, int]]:
    """Each file's hash, as `fetch` checks it, and its size."""
    return {
        name: (f"sha256-{base64.b64encode(hashlib.sha256(data).digest()).decode()}", len(data))
        for name, data in files.items()
    }
