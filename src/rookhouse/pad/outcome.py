"""Turns a written hand into what the engine scores, or says why it cannot have happened."""

from collections.abc import Sequence
from typing import NamedTuple

from rookhouse.engine import action_of
from rookhouse.engine.auction import is_moon
from rookhouse.engine.takings import UNCOUNTED, Takings, nothing_taken, sides_of, with_bonuses
from rookhouse.errors import RookError
from rookhouse.pad import possible
from rookhouse.pad.questions import questions
from rookhouse.pad.rows import Played
from rookhouse.rules import Rules
from rookhouse.text import counted, described, listed


class Outcome(NamedTuple):
    """All that `score_hand` needs besides the scores so far."""

    bidder: int
    bid: int
    shot: bool
    sides: tuple[Takings, ...]
    sun: bool
    no_trump: bool
    conceded: bool = False


def outcome_of(rules: Rules, names: Sequence[str], row: Played, sure: bool = False) -> Outcome:
    """A row's outcome. One that is `sure` has been checked against the deck already."""
    asked = questions(rules)
    last_trick = None if row.last_trick == rules.dummy_seat else row.last_trick
    for seat in (row.bidder, *row.partners, last_trick):
        if seat is not None and seat not in range(rules.players):
            raise RookError(f"There is no seat {seat}: seats run from 0 to {rules.players - 1}")
    _check_partners(names, row, asked.partners[0] * (not row.gave_up), asked.partners[1])
    bid, shot = _contract(rules, row)
    if asked.no_trump and row.no_trump is None:
        raise RookError("Say whether a suit was trump")
    if row.no_trump and not rules.no_trump:
        raise RookError("Under these rules a suit is always trump")
    facts = row.sun, bool(row.no_trump)
    if row.gave_up:
        _check_given_up(rules, row)
        return Outcome(
            row.bidder, bid, shot, nothing_taken(rules, row.bidder), *facts, conceded=True
        )
    sides = sides_of(rules, row.bidder, row.partners)
    who = [listed(names[seat] for seat in side) for side in sides]

    tricks = _tricks(rules, row, who)
    unsaid = tricks is None and row.every_trick is None
    if shot and (asked.every_trick or row.sun) and unsaid:
        raise RookError(f"Say whether {who[0]} took every trick")
    last_trick, given = row.last_trick, row.counters
    if tricks and tricks[0] == rules.hand_size:
        last_trick = row.bidder if last_trick is None else last_trick
        if asked.sweep_takes_all and not given:
            given = (rules.counter_points, *(0 for _ in sides[1:]))
    counters = _counters(rules, given, who)
    may_have_swept = counters[0] == rules.counter_points or not asked.sweep_takes_all
    if asked.any_sweep and may_have_swept and unsaid:
        raise RookError(f"Say whether {who[0]} took every trick")
    if asked.last_trick and last_trick is None:
        raise RookError(f"Say who took the last trick, which is worth {rules.last_trick_bonus}")
    if asked.tricks and tricks is None:
        raise RookError("Say how many tricks each side took")

    if asked.every_share:
        rest = rules.counter_points - sum(counters)
        if not sure:
            _check_deck(rules, [*who, "Nobody"], [*counters, rest])
    elif not sure:
        last = next((number for number, side in enumerate(sides) if last_trick in side), None)
        _check_deck(rules, who, counters)
        _check_room(rules, who, counters, tricks, last, row.every_trick is False)
    taken = [*map(Takings, sides, tricks or [UNCOUNTED] * len(sides), counters)]
    if rules.dummy_seat:
        rest = rules.hand_size - sum(tricks) if tricks else UNCOUNTED
        taken.append(Takings((rules.dummy_seat,), rest, 0))
    scoring = with_bonuses(rules, taken, last_trick)[: len(sides)]
    return Outcome(row.bidder, bid, shot, scoring, *facts)


def _check_given_up(rules: Rules, row: Played) -> None:
    if not rules.may_give_up:
        raise RookError("There is no giving up under these rules")
    if row.partners:
        raise RookError("A bidder who gives up has no partner to pay with them")
    if any((*row.counters, *row.tricks, row.every_trick)) or row.last_trick is not None:
        raise RookError("Nobody takes anything in a hand that is given up")


def _check_partners(names: Sequence[str], row: Played, fewest: int, most: int) -> None:
    bidder, partners = names[row.bidder], set(row.partners)
    if partners and not most:
        raise RookError("No partner is called under these rules")
    if row.bidder in partners:
        raise RookError(f"{bidder} won the bid, so cannot also be the partner")
    if len(partners) < fewest:
        raise RookError(f"Say who was {bidder}'s partner")
    if len(partners) > most:
        raise RookError(f"{bidder} can have called only {counted(most, 'partner')}")


def _contract(rules: Rules, row: Played) -> tuple[int, bool]:
    bids = rules.bids
    if row.sun and not rules.has_sun:
        raise RookError("There is no sun under these rules")
    if row.moon or row.sun:
        if rules.moon == "none":
            raise RookError("There is no shooting the moon under these rules")
        if row.bid not in (None, bids[-1]):
            raise RookError(f"The moon is a bid of {bids[-1]}, not {described(row.bid)}")
        return bids[-1], True
    if row.bid is None:
        raise RookError("Say what the bid was")
    if row.bid not in bids:
        raise RookError(
            f"Nobody can bid {described(row.bid)}: bids run from {bids[0]} to {bids[-1]}, "
            f"in steps of {bids.step}"
        )
    return row.bid, is_moon(rules, action_of("bid", row.bid))


def _tricks(rules: Rules, row: Played, who: Sequence[str]) -> list[int] | None:
    if not row.tricks:
        return [rules.hand_size] + [0] * len(who[1:]) if row.every_trick else None
    tricks = (_own_shares if rules.dummy_seat else _shares)(
        row.tricks, who, rules.hand_size, "tricks"
    )
    if row.every_trick not in (None, tricks[0] == rules.hand_size):
        claim = "every trick" if row.every_trick else "not every trick"
        raise RookError(f"{who[0]} cannot have taken {tricks[0]} of {rules.hand_size}, and {claim}")
    return tricks


def _counters(rules: Rules, given: Sequence[int | None], who: Sequence[str]) -> list[int]:
    bonuses = rules.total_points - rules.counter_points
    hint = f". Leave out the {bonuses} for tricks: the pad adds that" if bonuses else ""
    shares = _own_shares if rules.points_go_missing else _shares
    return shares(given, who, rules.counter_points, "points in counters", hint)


def _own_shares(
    given: Sequence[int | None], who: Sequence[str], total: int, what: str, too_many: str = ""
) -> list[int]:
    """Each side's part of a total, of which the rest went to no player."""
    if len(given) != len(who) or None in given:
        raise RookError(f"Say how many {what} each side took, since some can go to no player")
    return _shares([*given, None], [*who, "Nobody"], total, what, too_many)[:-1]


def _shares(
    given: Sequence[int | None], who: Sequence[str], total: int, what: str, too_many: str = ""
) -> list[int]:
    """Each side's part of a total, with the one left out filled in."""
    if given and len(given) != len(who):
        raise RookError(f"There are {len(who)} sides to give {what} for, not {len(given)}")
    if not given or given.count(None) > 1:
        needed = "either side" if len(who) == 2 else "every side, or all but one,"
        raise RookError(f"Say how many {what} {needed} took")
    known = [part for part in given if part is not None]
    for name, part in zip(who, given, strict=True):
        if part is not None and part < 0:
            raise RookError(f"{name} cannot have taken fewer than 0 {what}")
        if part is not None and part > total:
            raise RookError(
                f"{name} cannot have taken {described(part)}: there are only {total} {what}"
                + too_many
            )
    rest = total - sum(known)
    if rest < 0 or (rest and None not in given):
        should = "but there are only" if None in given else "not"
        fault = f"{listed(known)} make {sum(known)}, {should} {total} {what}"
        raise RookError(fault + too_many * (rest < 0))
    return [rest if part is None else part for part in given]


def _check_deck(rules: Rules, who: Sequence[str], counters: Sequence[int]) -> None:
    for points in counters:
        if not possible.can_total(rules, points):
            worths = listed(sorted(set(rules.ranking().worth.values()) - {0}), "or")
            split = listed(counters)
            raise RookError(f"The counters cannot split into {split}: each counts {worths}")
    if len(who) > 2 and not possible.can_share(rules, counters):
        raise RookError(f"The deck has too few small counters to split into {listed(counters)}")


def _check_room(
    rules: Rules,
    who: Sequence[str],
    counters: Sequence[int],
    tricks: Sequence[int] | None,
    last: int | None,
    lost_one: bool,
) -> None:
    ranges = [range(rules.hand_size + 1)] * len(who)
    if tricks:
        ranges = [range(count, count + 1) for count in tricks]
    elif lost_one:
        ranges[0] = range(rules.hand_size)
    if possible.can_hold(rules, counters, ranges, last):
        return
    if tricks is None:
        raise RookError(f"The tricks cannot have fallen so as to give {listed(counters)}")
    if last is not None and not tricks[last]:
        raise RookError(f"{who[last]} took no tricks, so cannot have taken the last one")
    side = min(range(len(who)), key=lambda side: (not counters[side], tricks[side]))
    room = counted(tricks[side], "trick") if tricks[side] else "no tricks"
    others = ", with the rest as given" if len(who) > 2 and tricks[side] else ""
    raise RookError(f"{who[side]} cannot have taken {counters[side]} points in {room}{others}")
