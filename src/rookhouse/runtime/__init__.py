"""The clock, threads and processes that tables are handed on a real computer."""
