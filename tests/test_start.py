"""start.py with the real venv and pip, on a stand-in project that needs no download."""

import os
import runpy
import shutil
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import pathlib, zipfile

def build_editable(folder, *_, **__):
    here, name = pathlib.Path.cwd(), "rookhouse-1-py3-none-any.whl"
    about = "Metadata-Version: 2.1\\nName: rookhouse\\nVersion: 1\\n"
    needs = (here / "pyproject.toml").read_text().partition("# ")[2]
    with zipfile.ZipFile(pathlib.Path(folder, name), "w") as wheel:
        wheel.writestr("rookhouse.pth", str(here / "src"))
        wheel.writestr("rookhouse-1.dist-info/METADATA", about + needs)
        wheel.writestr("rookhouse-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("rookhouse-1.dist-info/RECORD", "")
    return name
"""
posix = pytest.mark.skipif(os.name == "nt", reason="It needs symbolic links and a POSIX shell")


def launch(folder, **settings):
    env = {key: value for key, value in os.environ.items() if not key.startswith("PIP_")}
    env |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "no_proxy": "*", **settings}
    command = [sys.executable, folder / "start.py", "two words"]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=env, stdout=pipe, stderr=pipe, text=True)


def start(folder):
    """It must reach the program. Gives whether it had to set up first."""
    said, remarks = launch(folder).communicate()
    assert said == "['two words']\n", remarks
    return "Setting up" in remarks


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("start") / "Rook house"
    (folder / "src").mkdir(parents=True)
    (folder / "src" / "rookhouse.py").write_text("import sys; print(sys.argv[1:])")
    (folder / "backend.py").write_text(BACKEND)
    (folder / "pyproject.toml").write_text(PROJECT)
    shutil.copy(ROOT / "start.py", folder)
    # As by a double double-click: neither may take the other's work for a broken install.
    both = [launch(folder), launch(folder)]
    assert [each.communicate()[0] for each in both] == ["['two words']\n"] * 2
    return folder


@pytest.fixture
def folder(installed):
    (installed / ".venv" / "mine").touch()
    return installed


def rebuilt(folder):
    return start(folder) and not (folder / ".venv" / "mine").exists() and not start(folder)


@posix
def test_an_environment_whose_python_was_removed_is_rebuilt(folder):
    for python in (folder / ".venv" / "bin").glob("python*"):
        python.unlink()
        python.symlink_to(folder / "removed")
    assert rebuilt(folder)


@posix
def test_a_failed_install_is_not_tried_again_with_the_python_that_failed(folder):
    python = folder / ".venv" / "bin" / "python"
    python.unlink()
    python.write_text('#!/bin/sh\n[ "$1" = -I ] && echo "(3, 99)"')
    python.chmod(0o755)
    (folder / ".venv" / "made-for.txt").unlink()  # As the first release left it.
    assert rebuilt(folder)


def test_a_moved_folder_is_rebuilt(folder, tmp_path):
    assert rebuilt(shutil.copytree(folder, tmp_path / "moved", symlinks=True))


def test_a_failed_update_names_its_cause_and_only_a_half_made_one_is_rebuilt(folder):
    project = folder / "pyproject.toml"
    project.write_text(PROJECT + "# Requires-Dist: absent\n")
    assert "no build for this Python" in launch(folder).communicate()[1]
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        offline = launch(folder, PIP_NO_INDEX="0", PIP_INDEX_URL=index, PIP_RETRIES="1")
        assert "Check the internet connection" in offline.communicate()[1]
    assert (folder / ".venv" / "mine").exists()

    project.write_text("[broken")
    broken = launch(folder)
    assert broken.communicate()[1].strip().endswith("The install failed.")
    assert broken.returncode == 1
    project.write_text(PROJECT + "\n")
    assert rebuilt(folder)


@pytest.mark.parametrize(
    ("system", "minor", "bits", "objection"),
    [
        ("linux-x86_64", 10, 64, "3.10 is too old"),
        ("win-amd64", 16, 64, "3.16 is too new"),
        ("darwin-x86_64", 14, 64, "too new .* an Intel Mac it needs 3.11 to 3.13"),
        ("win-arm64", 11, 64, "3.11 is too old"),
        ("win32", 13, 32, "32-bit"),
        ("darwin-x86_64", 13, 64, None),
        ("darwin-arm64", 14, 64, None),
    ],
)
def test_an_unsuitable_python_is_named(system, minor, bits, objection):
    check = runpy.run_path(ROOT / "start.py")["check_python"]
    python = SimpleNamespace(version_info=(3, minor), maxsize=2 ** (bits - 1) - 1, exit=sys.exit)
    check.__globals__.update(SYSTEM=system, sys=python)
    if objection:
        with pytest.raises(SystemExit, match=f"(?s){objection}.*python.org"):
            check()
    else:
        assert check() is None
