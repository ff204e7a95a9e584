"""Sets Rookhouse up in a private environment beside this file, and starts it.

python start.py                  play in the browser
python start.py serve --share    any other rookhouse command
python start.py test             run the tests; further words go to pytest
"""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra: str) -> None:
    """Install Rookhouse, unless the same dependencies are there already."""
    stamp = ENVIRONMENT / f"installed{extra}.txt"
    wanted = hashlib.sha256((HERE / "pyproject.toml").read_bytes() + bytes(HERE)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text("ascii") == wanted:
        return
    print("Setting up Rookhouse. This takes a minute or two, once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        sys.exit("Python could not make an environment. On Debian or Ubuntu, install python3-venv.")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f".{extra}"]
    if subprocess.call([str(PYTHON), *install], cwd=HERE, stdout=sys.stderr):
        sys.exit(
            "The install failed: see above. Check the internet connection, and run this again."
        )
    stamp.write_text(wanted, "ascii")


def run(*arguments: str, folder: Path | None = None) -> int:
    """Run Python in the environment, and give its exit status."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        # Becoming the program lets it receive signals that are sent to this process.
        os.chdir(folder or Path.cwd())
        os.execv(command[0], command)
    child = subprocess.Popen(command, cwd=folder)
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue  # The child got Ctrl+C too, and is stopping.


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Rookhouse needs Python 3.11 or newer. Get it from python.org.")
    if arguments[:1] == ["test"]:
        set_up("[dev]")
        # The browser tests stand together and are slow, so an idle worker must take some over.
        spread = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
        return run("-m", "pytest", *spread, *arguments[1:], folder=HERE)
    set_up("")
    return run("-m", "rookhouse", *arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
