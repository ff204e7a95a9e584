"""`rookhouse replay`: checks records, and tells what happened in them."""

from rookhouse.cli.records import for_each_record
from rookhouse.cli.shared import AsJson, RecordFile


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a recorded game, and show its bidding, tricks and score sheet."""
    from rookhouse.record.account import account, standing

    for_each_record(file, as_json, standing, account)
