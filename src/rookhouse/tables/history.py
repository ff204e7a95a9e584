"""The finished hands of a game, which anyone at its table may see. Never the hand in play."""

import re
from collections.abc import Sequence
from typing import Any

from rookhouse.engine import Game, Hand, Result, explain_result
from rookhouse.engine.scoring_words import remarks_on
from rookhouse.engine.sums import items_of, sums_of
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.games import Bot, Recap, Row, ScoreSheet
from rookhouse.record import to_record
from rookhouse.store.seating import Seat, Seating
from rookhouse.tables.doers import Doers


def public_record(game: Game, names: Sequence[str]) -> dict[str, Any]:
    """The record, without an unfinished hand."""
    record = to_record(game, names)
    return record | {"hands": record["hands"][: len(game.results)]}


def hand_record(game: Game, number: int, names: Sequence[str]) -> dict[str, Any]:
    """The record of one finished hand, at the scores that it was played at. Nothing is replayed."""
    alone = game.alone(number)
    alone.hand = game.hands[number]
    return to_record(alone, names)


def bots_for_replay(seating: Seating) -> list[Bot]:
    """A bot for each seat, with which to play a hand again."""
    like = next((seat for seat in seating.seats if seat.kind == "bot"), seating)
    models = [seat if seat.kind == "bot" else like for seat in seating.seats]
    return [Bot(level=each.level or seating.level, bidding=each.bidding) for each in models]


def score_sheet(game: Game, seating: Seating) -> ScoreSheet:
    """A row for each finished hand."""
    rows, scores = [], game.first_scores
    for number, (hand, result) in enumerate(zip(game.hands, game.results, strict=False)):
        rows.append(_row(hand, result, scores, Doers(game, number, seating).bidder()))
        scores = tuple(rows[-1].scores)
    return ScoreSheet(start=game.first_scores, rows=rows)


def steps_credited(
    steps: Sequence[dict[str, Any]], game: Game, number: int, seating: Seating, you: int | None
) -> list[dict[str, Any]]:
    """A finished hand's steps, each naming the bot that made it in a person's seat."""
    doers = Doers(game, number, seating, you)
    bots = (None if s["seat"] is None else doers.bot_at(s["seat"], s["action"]) for s in steps)
    return [step | {"by": bot and _opening(bot)} for step, bot in zip(steps, bots, strict=True)]


def only_named(names: Sequence[str]) -> Seating:
    """The seating of a game of which only the record is known."""
    return Seating(seats=tuple(Seat(name=name) for name in names), level="")


def recap(game: Game, number: int, seating: Seating, you: int | None = None) -> Recap:
    """One finished hand with every card face up, and why it scored as it did, told to `you`."""
    if number not in range(len(game.results)):
        raise RefusedError("not_found", "That hand is not finished, so it cannot be shown")
    hand, result = game.hands[number], game.results[number]
    ended = number == len(game.results) - 1
    sort = hand.ranking.sort
    doers = Doers(game, number, seating, you)
    bot, players, holders = doers.bidder(), doers.players(), doers.holders()
    # The first line says what was done, and the rest whose scores changed.
    deed = explain_result(game.rules, result, players, hand.auction)[0]
    _, *scoring = explain_result(game.rules, result, holders, hand.auction)
    if (seat := result.bidder if result else hand.auction.redealt_for) is not None:
        deed = (bot or holders[seat]) + deed.removeprefix(players[seat])
    notes = [_opening(note) for note in doers.notes()]
    remarks = remarks_on(game.rules, result, holders) if result else []
    return Recap(
        **dict(_row(hand, result, game.alone(number).scores, bot and _opening(bot))),
        lines=[*map(_opening, (deed, *scoring)), *notes],
        sums=sums_of(hand, result),
        items=items_of(game.rules, result),
        notes=[*remarks, *notes],
        sides=result.sides if result else (),
        winners=game.winners if ended else (),
        trump=hand.ranking.trump,
        called=hand.called,
        nest=hand.deal.nest,
        buried=sort(hand.buried),
        deal=[sort(cards) for cards in hand.deal.hands],
        calls=hand.auction.calls,
        tricks=hand.tricks,
    )


def _opening(words: str) -> str:
    return re.sub(r"^you(?=\b|r stand-in)", "You", words)


def _row(hand: Hand, result: Result | None, before: Sequence[int], by: str | None) -> Row:
    scores = result.scores if result else before
    return Row(
        dealer=hand.auction.dealer,
        bidder=result.bidder if result else None,
        bid=result.bid if result else 0,
        shot=bool(result and result.shot),
        made=bool(result and result.made),
        points=result.points if result else 0,
        bidders=result.sides[0].seats if result else (),
        changes=[now - then for now, then in zip(scores, before, strict=True)],
        scores=scores,
        sun=hand.auction.sun,
        redealt=hand.auction.redealt_for is not None,
        by=by,
    )
