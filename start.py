"""Sets Rookhouse up in a private environment beside this file, and starts it.

python start.py                  play in the browser
python start.py serve --share    any other rookhouse command
python start.py test             run the tests; further words go to pytest
python start.py --check-python   fail, and say why, if this Python will not do
"""

# Python 3.6 must be able to read this file, to say that it is too old.
import hashlib
import os
import platform
import re
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing, suppress
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SYSTEM = sysconfig.get_platform() if os.name == "nt" else sys.platform + "-" + platform.machine()
#: The oldest and newest Python 3.x with every wheel, as `.ci/wheels.py` checks.
USUAL = ("this system", 11, 15)
NARROWER = {"darwin-x86_64": ("an Intel Mac", 11, 13), "win-arm64": ("Windows on Arm", 12, 14)}
GET_PYTHON = "Python 3.13 suits every system. Get it from https://www.python.org/downloads/"


def check_python() -> None:  # An error here? Rookhouse needs Python 3.11 or newer: see python.org
    (name, oldest, newest), minor = NARROWER.get(SYSTEM, USUAL), sys.version_info[1]
    if not oldest <= minor <= newest:
        fault = f"Python 3.{minor} is too {'old' if minor < oldest else 'new'} for Rookhouse"
        sys.exit(f"{fault}. On {name} it needs 3.{oldest} to 3.{newest}.\n{GET_PYTHON}")
    if sys.maxsize < 2**32:
        sys.exit(f"This Python is 32-bit, and Rookhouse needs a 64-bit one.\n{GET_PYTHON}")


def identity() -> bytes:
    """The environment's version of Python, and its place. Empty if that Python does not work."""
    ask = [str(PYTHON), "-I", "-c", "import pip, sys; print(sys.version_info[:2])"]
    with suppress(OSError, subprocess.CalledProcessError):
        return subprocess.check_output(ask, stderr=subprocess.DEVNULL) + bytes(HERE)
    return b""


def stamp() -> bytes:
    return hashlib.sha256((HERE / "pyproject.toml").read_bytes() + identity()).digest()


def is_ready(extra: str) -> bool:
    file = ENVIRONMENT / f"installed{extra}.txt"
    return file.exists() and file.read_bytes() == stamp()


def install(extra: str) -> None:
    """Bring the environment up to date, making it anew if it is stale, moved or half made."""
    made_for, found = ENVIRONMENT / "made-for.txt", identity()
    # Someone who was told to get another Python must not be left with the last one's.
    same_python = found.startswith(str(sys.version_info[:2]).encode())
    if not same_python or (made_for.exists() and made_for.read_bytes() != found):
        check_python()
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
            sys.exit("Python could not make an environment. On Debian, install python3-venv.")
    made_for.write_bytes(b"unfinished")
    # Only wheels: building Numba or NumPy needs compilers, and fails after many minutes.
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--only-binary=:all:", "-e", f".{extra}"]
    done = subprocess.run(pip, cwd=HERE, capture_output=True, errors="replace")
    # Hatchling is fetched first, and is the same on every system.
    offline = re.search(r"Retry\(total=0|ReadTimeout|distribution found for hatchling", done.stderr)
    no_wheel = re.search("No matching distribution|ResolutionImpossible", done.stderr)
    if not done.returncode or offline or no_wheel:  # Pip finished, or it changed nothing.
        made_for.write_bytes(identity())
    if done.returncode:
        why = f"A library has no build for this Python on this system.\n{GET_PYTHON}"
        why = "Check the internet connection, and run this again." if offline else why
        sys.exit(f"{done.stderr}\nThe install failed. {why if offline or no_wheel else ''}")
    for each in {"", extra}:
        (ENVIRONMENT / f"installed{each}.txt").write_bytes(stamp())


def set_up(extra: str) -> None:
    """Install Rookhouse, unless the same dependencies are there already."""
    if is_ready(extra):
        return
    print("Setting up Rookhouse. This takes a minute or two, once.", file=sys.stderr)
    # A second double-click must wait. SQLite has the standard library's one portable lock.
    with closing(sqlite3.connect(str(HERE / ".venv.lock"), timeout=1800)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not is_ready(extra):
            install(extra)


def run(*arguments: str, folder: Path) -> int:
    """Run Python in the environment, and give its exit status."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        # Becoming the program lets it receive signals that are sent to this process.
        os.chdir(folder)
        os.execv(command[0], command)
    child = subprocess.Popen(command, cwd=folder)
    while True:
        with suppress(KeyboardInterrupt):  # The child got Ctrl+C too, and is stopping.
            return child.wait()


def main(arguments: "list[str]") -> int:
    if arguments == ["--check-python"]:
        check_python()
        return 0
    testing = arguments[:1] == ["test"]
    try:
        set_up("[dev]" if testing else "")
    except KeyboardInterrupt:
        sys.exit("Setting up was stopped. Run this again to finish it.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Rookhouse needs its whole folder, in a place where you may write: {error}")
    if testing:
        # The browser tests stand together and are slow, so an idle worker must take some over.
        # They also wait a lot, so there is a worker more than there are cores.
        spread = ["-n", str(min(4, (os.cpu_count() or 1) + 1)), "--dist", "worksteal"]
        return run("-m", "pytest", *spread, *arguments[1:], folder=HERE)
    return run("-m", "rookhouse", *arguments, folder=Path.cwd())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
