"""The coach: the adviser, reviews of finished hands, and the first lesson."""

import asyncio

from rookhouse.coach.lesson import first_hand
from rookhouse.coach.played_hand import played_hand, played_to_json
from rookhouse.coach.question import Question, situation
from rookhouse.coach.typed_cards import read_cards
from rookhouse.engine import Game
from rookhouse.protocol.coach import (
    Advice,
    AskAdvice,
    Cards,
    Deck,
    NewLesson,
    Pending,
    PlayedHand,
    Review,
    TypedCards,
)
from rookhouse.protocol.errors import RefusedError
from rookhouse.protocol.games import NewTable, Opened
from rookhouse.protocol.tokens import key_of, new_token
from rookhouse.routes.audience import PASSPHRASE, InRoom, TheTable
from rookhouse.routes.context import TheCaller, TheContext
from rookhouse.routes.router import Router
from rookhouse.routes.rules import find_rules
from rookhouse.rules import rules_to_table
from rookhouse.tables import history
from rookhouse.tables.opening import seating_for
from rookhouse.tables.table import Table

#: Seconds for which a request waits for its answer, before it reports progress.
ADVICE_PATIENCE, REVIEW_PATIENCE = 3.0, 0.5
#: It plays by the book, so a newcomer can read it.
_LESSON_BOTS = "medium"

router = Router()


@router.get("/advice/deck")
async def deck(rules: str, context: TheContext, access: InRoom) -> Deck:
    """What a page needs to let cards be tapped in."""
    found = await find_rules(context, access, rules)
    ranking = found.ranking()
    return Deck(
        suits={suit: run for suit, run in ranking.suits.items() if run},
        worth=ranking.worth,
        columns=len(found.score_columns),
        trumps=found.trumps,
        nest_size=found.bury_size,
        **found.model_dump(include={"hand_size", "face_up", "lowest_bid"}),
    )


@router.post("/advice/cards")
async def cards(typed: TypedCards, context: TheContext, access: InRoom) -> Cards:
    """Typed cards as codes."""
    return Cards(cards=read_cards(typed.cards, await find_rules(context, access, typed.rules)))


@router.post("/advice", needs=[PASSPHRASE])
async def advice(asking: AskAdvice, context: TheContext, access: InRoom) -> Advice | Pending:
    """Advice on a hand. Until it is `done`, send the same again."""
    rules, question = (
        await find_rules(context, access, asking.rules),
        asking.model_dump(exclude={"rules"}),
    )
    # A fault in the question is named at once, without waiting for the coach.
    await asyncio.to_thread(situation, rules, Question(**question))
    job = {"rules": rules_to_table(rules), "question": question}
    found = await context.advice.ask(job, access.caller.address, ADVICE_PATIENCE)
    return found if isinstance(found, Pending) else Advice(**found)


@router.get("/tables/{code}/hands/{number}/steps")
async def steps(table: TheTable, number: int, you: int | None = None) -> PlayedHand:
    """A finished hand, a step at a time. Its score is told to the seat `you`."""
    _check_finished(table, number)
    game, names = table.game, table.seating.names
    played = await asyncio.to_thread(lambda: played_to_json(played_hand(game, number, names)))
    played["steps"] = history.steps_credited(played["steps"], game, number, table.seating, you)
    lines = history.recap(game, number, table.seating, you).lines
    bots = history.bots_for_replay(table.seating)
    return PlayedHand(**played, lines=lines, bots=bots, company=table.seating.seats)


@router.get("/tables/{code}/hands/{number}/review")
async def review(
    table: TheTable, number: int, context: TheContext, caller: TheCaller
) -> Review | Pending:
    """A finished hand's review. Until it is `done`, ask again."""
    _check_finished(table, number)
    job = {"record": history.hand_record(table.game, number, table.seating.names)}
    found = await context.reviews.ask(job, caller.address, REVIEW_PATIENCE)
    return found if isinstance(found, Pending) else Review(**found)


@router.post("/lessons", needs=[PASSPHRASE])
async def open_lesson(learner: NewLesson, context: TheContext, access: InRoom) -> Opened:
    """Open a table at which the first hand is explained."""
    context.registry.openings.spend(access.caller.address)
    rules = await find_rules(context, access, learner.rules)
    token, wish = new_token(), NewTable(name=learner.name, face=learner.face, level=_LESSON_BOTS)
    seating = seating_for(wish, Game(rules), key_of(token), access.room, access.member)
    seating = seating.but(prepared=True, lesson=True).started()
    game = await asyncio.to_thread(first_hand, rules)
    return Opened(code=await context.registry.open(seating, game), token=token)


def _check_finished(table: Table, number: int) -> None:
    if number not in range(len(table.game.results)):
        raise RefusedError("not_found", "That hand is not finished, so it cannot be reviewed")
