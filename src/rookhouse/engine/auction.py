"""The auction. All of it is public."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from rookhouse.engine.action import HOLD, MOON, PASS, REDEAL, SUN, Action, action_of
from rookhouse.rules import Rules


class Call(NamedTuple):
    """What one seat said."""

    seat: int
    action: Action


class Auction(NamedTuple):
    """An auction so far. `turn` is None once it is over, and `bidder` then None if all passed."""

    dealer: int
    turn: int | None
    calls: tuple[Call, ...] = ()
    bidder: int | None = None
    bid: int = 0
    moon: bool = False
    passed: frozenset[int] = frozenset()
    # Each holder who sits out, with the partner whose pass brings them back.
    waiting: tuple[tuple[int, int], ...] = ()

    @property
    def sun(self) -> bool:
        """Whether the moon that stands is a sun."""
        return self.moon and bool(self.calls) and self.calls[-1].action == SUN

    @property
    def shot(self) -> str:
        """What to call the moon that stands."""
        return "sun" if self.sun else "moon"

    @property
    def redealt_for(self) -> int | None:
        """The seat that ended the hand by asking for a new deal."""
        return self.calls[-1].seat if self.calls and self.calls[-1].action == REDEAL else None

    def has_called(self, seat: int, action: Action | None = None) -> bool:
        """Whether a seat has made this call, or any."""
        return any(by == seat and action in (None, call) for by, call in self.calls)


def open_auction(rules: Rules, dealer: int) -> Auction:
    """The auction before the first call."""
    return Auction(dealer, dealer if rules.first_call == "dealer" else (dealer + 1) % rules.players)


def legal_calls(rules: Rules, auction: Auction, seat: int) -> tuple[Action, ...]:
    """What the seat to call may say, whatever its cards."""
    calls = _bids_above(rules.bids, auction.bid)
    if not _must_bid(rules, auction, seat):
        calls += (PASS,)
    elif rules.forced_bid == "lowest":
        calls = calls[:1]
    if (
        rules.hold != "never"
        and auction.bidder in rules.team(seat)
        and not auction.moon
        and not hold_is_spent(rules, auction, seat)
    ):
        calls += (HOLD,)
    if rules.moon != "none" and rules.moon_call == "auction":
        spent = None if rules.moon_open_to == "first-turn" else MOON
        if not auction.has_called(seat, spent) or (auction.moon and rules.only_dealer_takes_moon):
            calls += (MOON,)
    return calls + (SUN,) * rules.has_sun


def needs_every_trick(rules: Rules, auction: Auction) -> bool:
    """Whether the bid that stands is set by any lost trick."""
    return auction.moon and (rules.moon == "all-tricks" or auction.sun)


def hold_is_spent(rules: Rules, auction: Auction, seat: int) -> bool:
    """Whether the one hold that a seat has, or shares with its team, has been used."""
    sharing = rules.team(seat) if rules.hold_limit == "each-team" else (seat,)
    return any(auction.has_called(other, HOLD) for other in sharing)


def is_moon(rules: Rules, action: Action) -> bool:
    """Whether an action shoots the moon, or the sun."""
    return action.verb in ("moon", "sun") or (
        rules.top_bid_is_moon and action == f"bid {rules.bids[-1]}"
    )


def after_call(rules: Rules, auction: Auction, seat: int, action: Action) -> Auction:
    """The auction after a legal call."""
    dealer, _, calls, bidder, bid, moon, passed, waiting = auction
    over = False
    if action == REDEAL:
        bidder, bid, moon, over = None, 0, False, True
    elif action == PASS:
        passed |= {seat}
        waiting = tuple(pair for pair in waiting if pair[1] != seat)
    elif action == HOLD:
        if rules.hold == "until-partner-passes" and bidder is not None:
            waiting += ((seat, bidder),)
    else:
        bidder, top = seat, rules.bids[-1]
        passed = passed if rules.pass_is_final else frozenset()
        if action in (MOON, SUN):
            bid, moon, over = top, True, rules.moon_ends_auction or action == SUN
        else:
            bid, moon = action.amount, is_moon(rules, action)
            over = bid == top and rules.highest_bid_ends_auction
    auction = Auction(
        dealer, None, (*calls, Call(seat, action)), bidder, bid, moon, passed, waiting
    )
    return auction if over else auction._replace(turn=_next_to_call(rules, auction, seat))


def _next_to_call(rules: Rules, auction: Auction, last: int) -> int | None:
    if auction.moon and rules.only_dealer_takes_moon:
        return None if auction.dealer in (auction.bidder, *auction.passed) else auction.dealer
    out = {*auction.passed, auction.bidder, *(holder for holder, _ in auction.waiting)}
    for step in range(1, rules.players + 1):
        if (seat := (last + step) % rules.players) not in out:
            return seat
    # A dealer who called first, and passed, is stuck all the same.
    return auction.dealer if auction.bidder is None and rules.all_pass == "dealer-stuck" else None


def _must_bid(rules: Rules, auction: Auction, seat: int) -> bool:
    if not auction.calls:
        return rules.must_open
    return (
        rules.all_pass == "dealer-stuck"
        and seat == auction.dealer
        and auction.bidder is None
        and len(auction.passed | {seat}) == rules.players
    )


@lru_cache(maxsize=1024)
def _bids_above(bids: range, standing: int) -> tuple[Action, ...]:
    return tuple(action_of("bid", amount) for amount in bids if amount > standing)
