"""The files to double-click. The Mac's runs here among stand-in Pythons."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAC, WINDOWS = ROOT / "Start on Mac.command", ROOT / "Start on Windows.bat"
GOOD = 'case "$2" in --check-python) ;; *) echo "ran $* in $PWD" ;; esac'
OLD = '[ "$1" = -c ] || { echo "too old: see python.org"; exit 1; }'
FAILING = '[ "$2" = --check-python ] || { echo "no room"; exit 3; }'
STUB = "exit 1"
posix = pytest.mark.skipif(os.name == "nt", reason="It needs a POSIX shell")


@pytest.fixture
def click(tmp_path):
    folder, programs = tmp_path / "Rook house", tmp_path / "my programs"
    folder.mkdir()
    programs.mkdir()
    (folder / "start.py").touch()
    launcher = shutil.copy(MAC, folder)

    def click(pythons):
        for name, script in {**pythons, "uname": "echo Darwin"}.items():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n")
            (programs / name).chmod(0o755)
        env = {"PATH": f"/usr/bin:{programs}", "ROOKHOUSE_PYTHON_PATH": str(programs)}
        # The stand-in uname must be found first, and Apple's Python before the others.
        (tmp_path / "uname").symlink_to(programs / "uname")
        env["PATH"] = f"{tmp_path}:{env['PATH']}"
        pipe = subprocess.PIPE
        with subprocess.Popen(launcher, env=env, stdin=pipe, stdout=pipe, text=True) as window:
            said = ""
            while "Press Return" not in said and (letter := window.stdout.read(1)):
                said += letter
            if "Press Return" in said:
                with pytest.raises(subprocess.TimeoutExpired):
                    window.wait(0.1)
            window.communicate("\n")
        return window.returncode, said

    return click


@posix
@pytest.mark.parametrize("first", [{}, {"python3": OLD}, {"python3": STUB}])
def test_the_first_python_that_suits_starts_the_game(click, tmp_path, first):
    said = f"ran start.py in {tmp_path / 'Rook house'}\n"
    assert click({**first, "python3.12": GOOD}) == (0, said)


@posix
@pytest.mark.parametrize(
    ("pythons", "status", "words"),
    [
        ({}, 1, "https://www.python.org/downloads/"),
        ({"python3": STUB}, 1, "https://www.python.org/downloads/"),
        ({"python3": STUB, "python": OLD}, 1, "too old"),
        ({"python3": FAILING}, 3, "no room"),
    ],
)
def test_the_window_stays_open_to_say_what_is_wrong(click, pythons, status, words):
    ended, said = click(pythons)
    assert ended == status
    assert words in said
    assert said.endswith("Press Return")


def test_each_has_its_systems_line_ends():
    assert b"\r" not in MAC.read_bytes()
    batch = WINDOWS.read_bytes()
    assert batch.isascii()
    assert batch.count(b"\r\n") == batch.count(b"\n") > 0
