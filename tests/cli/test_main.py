"""The command as a whole: its own options, and streams that are missing or fail."""

import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rookhouse.cli import app, main


def test_it_tells_its_version():
    run = CliRunner().invoke(app, ["--version"])
    assert (run.stdout, run.exit_code) == (f"rookhouse {metadata.version('rookhouse')}\n", 0)


@pytest.mark.parametrize("command", [[], ["replay"], ["rules", "sheet"]])
def test_help_has_a_short_form(command):
    assert "Show this message" in CliRunner().invoke(app, [*command, "-h"]).stdout


def test_no_standard_input_is_an_empty_file(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["rookhouse", "replay", "-", "--json"])
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit, match="1"):
        main()
    sys.stdin.close()
    assert "The file is empty" in json.loads(capsys.readouterr().out)["error"]["message"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line_of_complaint():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "rookhouse", "rules"]
        run = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    (line,) = run.stderr.splitlines()
    assert line.startswith("Rookhouse had to stop")
    assert run.returncode == 1
