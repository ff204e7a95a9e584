"""Backups on a schedule."""

import shutil
import time
from pathlib import Path

from typer.testing import CliRunner

from rookhouse.cli import app


def test_old_backups_go_only_once_a_new_one_is_made(tmp_path):
    def dated(days_ago, name="rookhouse"):
        when = time.localtime(time.time() - days_ago * 86_400)
        return time.strftime(f"{name}-%Y%m%d-%H%M%S-1.db", when)

    def back_up(target):
        return CliRunner().invoke(app, f"backup '{target}' --data '{data}' --keep-days 30")

    (data := tmp_path / "data").mkdir()
    (backups := tmp_path / "backups").mkdir()
    kept = {dated(29), dated(99, "before-restore"), dated(99) + ".mine", "rookhouse.db"}
    for name in {*kept, dated(31), dated(400)}:
        (backups / name).touch()
    assert "no games" in str(back_up(backups).exception)
    assert len(list(backups.iterdir())) == 6

    shutil.copy(Path(__file__).parents[1] / "formats/database-1.db", data / "rookhouse.db")
    assert "is not a folder" in str(back_up(backups / "one.db").exception)
    said = back_up(backups).stdout
    assert "Deleted 2 backups from over 30 days ago." in said
    names = {file.name for file in backups.iterdir()}
    (new,) = names - kept
    assert (kept < names, new in said) == (True, True)
