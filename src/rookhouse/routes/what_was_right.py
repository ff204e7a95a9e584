"""What was right? Hands of real cards, and saved games. Nothing here is stored."""

import asyncio

from rookhouse.coach.played_hand import played_hand, played_to_json
from rookhouse.coach.question import read_scores
from rookhouse.coach.seen_hand import SeenHand
from rookhouse.engine import Game, Result
from rookhouse.engine.knowledge import cards_out
from rookhouse.engine.scoring_words import shot_word
from rookhouse.errors import RecordError, RookError
from rookhouse.protocol import limits
from rookhouse.protocol.coach import Pending, PlayedHand, Review
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.names import clean_name
from rookhouse.protocol.what_was_right import (
    AskMove,
    BestMove,
    HandSoFar,
    Impossible,
    SavedGame,
    SavedHand,
    TypedHand,
)
from rookhouse.record import names_in, parse_record, split_records
from rookhouse.routes.audience import PASSPHRASE, InRoom
from rookhouse.routes.coach import ADVICE_PATIENCE, REVIEW_PATIENCE
from rookhouse.routes.context import Context, TheBody, TheCaller, TheContext
from rookhouse.routes.router import Router
from rookhouse.routes.rules import find_rules
from rookhouse.rules import Rules, rules_to_table
from rookhouse.tables import history
from rookhouse.tables.opening import game_of
from rookhouse.text import counted, decode

router = Router()


@router.post("/seen-hand")
async def seen_hand(typed: TypedHand, context: TheContext, access: InRoom) -> HandSoFar:
    """A hand of real cards, read as far as its first impossible entry."""
    seen, refused = await asyncio.to_thread(
        _read, await find_rules(context, access, typed.rules), typed
    )
    view = seen.view
    out = {card for run in cards_out(view).values() for card in run}
    return HandSoFar(
        names=seen.names,
        entries=seen.entries,
        refused=refused,
        due=seen.due,
        turn=seen.turn,
        possible=seen.possible,
        size=seen.size,
        cards=view.cards,
        seen=[card for card in view.rules.cards if card not in out],
        worth=view.ranking.worth,
        bidder=view.auction.bidder,
        bid=view.auction.bid,
        moon=view.auction.moon,
        trump=view.trump,
        called=view.called,
        tricks=[trick for trick in view.tricks_so_far if trick.cards],
        dummy=view.rules.dummy_seat is not None,
    )


@router.post("/seen-hand/best", needs=[PASSPHRASE])
async def best_move(asking: AskMove, context: TheContext, access: InRoom) -> BestMove | Pending:
    """Your best move, now or at an earlier turn. Until it is `done`, send the same again."""
    seen, refused = await asyncio.to_thread(
        _read, await find_rules(context, access, asking.rules), asking
    )
    if refused:
        raise RefusedError("bad_message", refused.message)
    seen.decision(asking.about)
    # What came after the move is left out, so that it cannot colour the answer.
    entries = seen.entries if asking.about is None else seen.entries[: asking.about + 1]
    job = {
        "rules": rules_to_table(seen.rules),
        "start": {
            "dealer": asking.dealer,
            "scores": seen.scores,
            "names": seen.names[: seen.rules.players],
        },
        "entries": [entry.text for entry in entries],
        "about": asking.about,
    }
    found = await context.advice.ask(job, access.caller.address, ADVICE_PATIENCE, kind="move")
    return found if isinstance(found, Pending) else BestMove(**found)


@router.post("/records/import", needs=[PASSPHRASE])
async def import_record(data: TheBody, context: TheContext) -> SavedGame:
    """The finished hands of the record file that is the body."""
    record = await asyncio.to_thread(_only_record, data)
    try:
        game = await game_of(record, context.registry.clock)
    except RecordError as error:
        if error.hand is None or error.action is None:
            raise
        place = f"In hand {error.hand + 1}, action {error.action + 1} is not allowed"
        raise RecordError(f"{place}. {error}", error.hand, error.action) from None
    if not game.results:
        raise RecordError("This record has no finished hand, so there is nothing to review")
    names = names_in(record, game.rules.players)
    return SavedGame(
        record=history.public_record(game, names),
        rules=game.rules.name,
        names=names,
        hands=[_outcome(result, names) for result in game.results],
    )


@router.post("/records/steps", needs=[PASSPHRASE])
async def saved_steps(saved: SavedHand, context: TheContext) -> PlayedHand:
    """A record's finished hand, a step at a time."""
    game, names = await _finished(saved, context)
    played = await asyncio.to_thread(lambda: played_to_json(played_hand(game, saved.hand, names)))
    recap = history.recap(game, saved.hand, history.only_named(names), saved.you)
    return PlayedHand(**played, lines=recap.lines)


@router.post("/records/review", needs=[PASSPHRASE])
async def saved_review(
    saved: SavedHand, context: TheContext, caller: TheCaller
) -> Review | Pending:
    """The review of a record's finished hand. Until it is `done`, send the same again."""
    game, names = await _finished(saved, context)
    job = {"record": history.hand_record(game, saved.hand, names)}
    found = await context.reviews.ask(job, caller.address, REVIEW_PATIENCE)
    return found if isinstance(found, Pending) else Review(**found)


def _read(rules: Rules, typed: TypedHand) -> tuple[SeenHand, Impossible | None]:
    names = [name.strip() and clean_name(name) for name in typed.names]
    seen = SeenHand(
        rules,
        dealer=typed.dealer,
        scores=read_scores(rules, typed.scores),
        names=names and ["", *names],
    )
    for place, text in enumerate(typed.entries):
        try:
            seen = seen.after(text)
        except RookError as error:
            return seen, Impossible(entry=place, message=str(error))
    return seen, None


def _only_record(data: bytes) -> object:
    (line, text), *more = split_records(decode(data, limits.BODY_BYTES))
    record = parse_record(text, line)
    if more:
        parse_record(more[0][1], more[0][0])
        raise RecordError(
            f"The file has a second record on line {more[0][0]}: upload one game at a time"
        )
    return record


async def _finished(saved: SavedHand, context: Context) -> tuple[Game, tuple[str, ...]]:
    game = await game_of(saved.record, context.registry.clock)
    if saved.hand not in range(len(game.results)):
        finished = counted(len(game.results), "finished hand")
        raise RefusedError("not_found", f"That hand cannot be reviewed: the record has {finished}")
    return game, names_in(saved.record, game.rules.players)


def _outcome(result: Result | None, names: tuple[str, ...]) -> str:
    if result is None:
        return "Thrown in"
    bid = f"shot the {shot_word(result)}" if result.shot else f"bid {result.bid}"
    return f"{names[result.bidder]} {bid} and {'made it' if result.made else 'was set'}"
