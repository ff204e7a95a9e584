"""The score pad: a game played with real cards, scored from each hand's outcome.

>>> from rookhouse import load_rules
>>> pad = Pad(load_rules("alabama"), ("Ann", "Bo", "Cy", "Di"))
>>> pad = pad.with_row(Played(bidder=0, bid=120, counters=(115, None)))
>>> pad.scores, pad.lines[-1].why[0]
((-120, 65, -120, 65), 'Ann bid 120, and Ann and Cy took 115: set, 5 short.')
"""

from rookhouse.pad.export import pad_to_csv
from rookhouse.pad.rows import Adjustment, Played, Row, ThrownIn
from rookhouse.pad.sheet import Line, Pad

__all__ = ["Adjustment", "Line", "Pad", "Played", "Row", "ThrownIn", "pad_to_csv"]
