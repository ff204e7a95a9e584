"""Which rows of the network's weights belong to which feature, worked out from `features`."""

from typing import get_type_hints

import numpy as np

from rookhouse.kernel.game.card_tables import MOST_SEATS
from rookhouse.kernel.jit import inner
from rookhouse.kernel.network import kinds
from rookhouse.kernel.network.features import (
    aim,
    bidding,
    card_play,
    contract,
    history,
    inference,
    rules,
)
from rookhouse.kernel.network.scratch import SLOTS

#: Weights in a row.
WIDTH = 64
#: Each feature's name, with its first row and its number of rows.
Layout = dict[str, tuple[int, int]]
_Groups = dict[str, type]
_Kind = tuple[_Groups, _Groups]

_OF_PLAY: _Groups = {"play_rules": rules.RulesOfPlay}
_OF_DEAL: _Groups = {**_OF_PLAY, "deal_rules": rules.RulesOfDeal}
_HAND: _Groups = {"position": contract.TrumpPosition, **_OF_DEAL}
_TRUMP: _Groups = {"trump": contract.TrumpToName}
_CONTRACT: _Groups = {"position": contract.ContractPosition, **_OF_DEAL, "aim": aim.ContractAim}
_PLAY: _Kind = (
    {
        "position": card_play.PlayPosition,
        "history": history.HistoryPosition,
        "aim": aim.PlayAim,
        **_OF_PLAY,
    },
    {
        "suit": card_play.SuitToPlay,
        "card": card_play.CardToPlay,
        "past": history.SuitHistory,
        "card_aim": aim.CardAim,
    },
)
_SEATS = {f"seat_{left}": bidding.SeatsCalls for left in range(MOST_SEATS)}
#: For each of `kinds`, the features of the position and of a choice, in the order of describing.
_FEATURES: dict[str, _Kind] = {
    "trumps": ({**_HAND, "aim": aim.ContractAim}, _TRUMP),
    "burials": (_CONTRACT, {"card": contract.CardToBuryOrCall}),
    "calls": (_CONTRACT, {"card": contract.CardToBuryOrCall}),
    "leaders": (_CONTRACT, {"choice": contract.LeaderToChoose}),
    "leads": _PLAY,
    "follows": _PLAY,
    "strength": (_HAND, _TRUMP),
    "bids": ({"position": bidding.AuctionPosition, **_SEATS}, {"call": bidding.CallToMake}),
    "bid_inference": (
        {"position": inference.BidsSeen, **_OF_DEAL},
        {"card": inference.UnseenAfterBids},
    ),
    "play_inference": (
        {"position": inference.CardSeen, **_OF_PLAY},
        {"card": inference.UnseenAfterCard},
    ),
    "limits": (
        {"position": bidding.HandToBid, **_OF_DEAL, "auction_rules": rules.RulesOfAuction},
        {"hand": bidding.LimitToSet},
    ),
}
OF_POSITION, OF_CHOICE = range(2)

LAYOUT: Layout = {}
#: The rows of each kind. The last of them weights the sum of the others.
ROWS_OF: dict[int, range] = {}
_FIRST_ROWS, _OUTPUT_ROWS = np.zeros((kinds.KINDS, 2, SLOTS), int), np.zeros(kinds.KINDS, int)


def _lay_out() -> int:
    row = 0
    for decision, parts in _FEATURES.items():
        kind, first = getattr(kinds, decision.upper()), row
        for part, groups in enumerate(parts):
            sizes = {
                f"{decision}.{group}.{name}": hint.__metadata__[0]
                for group, features in groups.items()
                for name, hint in get_type_hints(features, include_extras=True).items()
            }
            for slot, (name, size) in enumerate(sizes.items()):
                LAYOUT[name], _FIRST_ROWS[kind, part, slot] = (row, size), row
                row += size
        LAYOUT[f"{decision}.output"], _OUTPUT_ROWS[kind] = (row, 1), row
        row += 1
        ROWS_OF[kind] = range(first, row)
    return row


ROWS = _lay_out()


@inner
def row_of(kind: int, part: int, slot: int, value: int) -> int:
    """Where the weights are for one value of a feature of the position or of a choice."""
    return int(_FIRST_ROWS[kind, part, slot] + value)


@inner
def output_row(kind: int) -> int:
    """The row that weights the sum."""
    return int(_OUTPUT_ROWS[kind])
