"""Tables: seats, versions, requests and storage, with no transport.

A `Registry` holds the tables of one data folder. A `Guest` is one connection to one of them.
Every change is checked, then stored, and only then told.
"""
