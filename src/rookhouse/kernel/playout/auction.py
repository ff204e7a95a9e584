"""The rest of an auction, where each seat stays in up to a limit that its own hand sets."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from rookhouse.kernel.jit import njit
from rookhouse.kernel.tables import Record, record_type

NOBODY = -1

#: An auction just after one seat's call.
BIDDING = record_type(
    seat=np.int64,
    stretch=np.float64,  # added to that seat's limit
    bidder=np.int64,  # or NOBODY
    bid=np.int64,
    shot=np.int64,
    still_in=np.int64,  # 0 once it is over
    may_hold=np.int64,
    stuck=np.int64,  # who must bid if nobody does, or NOBODY
    lowest=np.int64,
    highest=np.int64,
    raise_by=np.int64,
    over_partner=np.float64,  # how far under its limit a seat must be to raise a partner
)


@njit
def bid_out(
    house: Record, starts: NDArray[Any], limits: NDArray[np.float64], results: NDArray[np.int64]
) -> None:
    """Write the bidder, bid and shot in `results[start, row]`, for each row of limits."""
    for index in range(len(starts)):
        start = starts[index]
        for row in range(len(limits)):
            bidder, bid, seat = start.bidder, start.bid, start.seat
            still_in, may_hold = start.still_in, start.may_hold
            while still_in and (bidder == NOBODY or still_in != 1 << bidder):
                seat = seat + 1 if seat + 1 < house.players else 0
                if seat == bidder or not still_in >> seat & 1:
                    continue
                price = start.lowest if bidder == NOBODY else bid + start.raise_by
                spare = limits[row, seat] + start.stretch * (seat == start.seat) - price
                if bidder != NOBODY and house.team[seat] >> bidder & 1:
                    if not still_in & ~house.team[seat]:
                        break
                    if may_hold >> seat & 1 and spare >= 0:
                        may_hold ^= 1 << seat
                        continue
                    spare -= start.over_partner
                if spare >= 0 and price <= start.highest:
                    bidder, bid = seat, price
                else:
                    still_in ^= 1 << seat
            if bidder == NOBODY and start.stuck != NOBODY:
                bidder, bid = start.stuck, start.lowest
            results[index, row, 0], results[index, row, 1] = bidder, bid
            results[index, row, 2] = start.shot
