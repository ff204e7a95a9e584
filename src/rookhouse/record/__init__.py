"""The record: a game, or any first part of one, as JSON."""

from rookhouse.record.files import MOST_FILE_BYTES, parse_record, split_records
from rookhouse.record.values import FORMAT, from_record, names_in, to_record

__all__ = [
    "FORMAT",
    "MOST_FILE_BYTES",
    "from_record",
    "names_in",
    "parse_record",
    "split_records",
    "to_record",
]
