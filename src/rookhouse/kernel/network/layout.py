"""Which row of the network's weights stands for which feature."""

from rookhouse.kernel.jit import inner

#: Each kind of choice has its own weights. `STRENGTH` judges a dealt hand, for the auction. The
#: last two judge who holds a card: by how a seat bid, and by a card that it played.
TRUMPS, BURIALS, CALLS, LEADERS, LEADS, FOLLOWS, STRENGTH, BIDS, BID_INFERENCE, PLAY_INFERENCE = (
    range(10)
)
KINDS = 10
#: Slots for the position, then for the choice. The last slot's first row weights the sum.
POSITION_SLOTS, SLOTS = 24, 48
VALUES = 131  # not a power of two, which would crowd the processor's cache
WIDTH = 64
ROWS = KINDS * SLOTS * VALUES


@inner
def row_of(kind: int, slot: int, value: int) -> int:
    """Where a feature's weights are."""
    return (kind * SLOTS + slot) * VALUES + value
