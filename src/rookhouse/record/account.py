"""What happened in a game: for programs, and for people. It shows every card."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from rookhouse.engine import Game, Hand, Result, explain_result
from rookhouse.engine.scoring_words import shot_word
from rookhouse.engine.tricks import with_dummy
from rookhouse.text import listed

Lines = Iterator[str]


def standing(game: Game) -> dict[str, Any]:
    """Where a game stands, as JSON values."""
    keys = ("bidder", "bid", "points", "made", "moon")
    return {
        "turn": game.turn,
        "legal": list(game.legal),
        "scores": list(game.scores),
        "winners": list(game.winners),
        "results": [
            result and {key: getattr(result, key) for key in keys} for result in game.results
        ],
    }


def account(game: Game, names: Sequence[str]) -> str:
    """Each hand's cards, auction, tricks and result, and then the score sheet."""
    lines = [game.rules.name]
    for number, hand in enumerate(game.hands):
        lines += ["", f"Hand {number + 1}, dealt by {names[hand.auction.dealer]}"]
        seats = with_dummy(game.rules, names)
        told = [*_deal(hand, seats), *_auction(hand, names), *_tricks(hand, seats)]
        if number < len(game.results):
            told += ["", *explain_result(game.rules, game.results[number], names, hand.auction)]
        lines += [f"  {line}".rstrip() for line in told]
    lines += ["", "Score sheet", *(f"  {line}" for line in _score_sheet(game, names)), ""]
    return "\n".join([*lines, _what_next(game, names)])


def _deal(hand: Hand, names: Sequence[str]) -> Lines:
    sort = hand.rules.ranking().sort
    rows = [[name, " ".join(sort(held))] for name, held in zip(names, hand.deal.hands, strict=True)]
    if hand.deal.nest:
        shown = f" ({' '.join(hand.face_up)} face up)" if hand.face_up else ""
        rows.append(["Nest", " ".join(hand.deal.nest) + shown])
    yield from _columns(rows)


def _auction(hand: Hand, names: Sequence[str]) -> Lines:
    auction = hand.auction
    if not auction.calls:
        return
    said = {"pass": "passes", "hold": "holds", "moon": "shoots the moon"}
    said |= {"sun": "shoots the sun", "redeal": "asks for a new deal", "concede": "gives up"}
    calls = (
        f"{names[seat]} {said.get(call) or f'bids {call.amount}'}" for seat, call in auction.calls
    )
    yield ""
    yield from textwrap.wrap(f"Bidding: {', '.join(calls)}.", 76, subsequent_indent="  ")
    steps: dict[str, str] = {}
    for action in hand.actions[len(auction.calls) :]:
        if action.verb == "discard":
            steps["bury"] = f"buries {' '.join(hand.buried)}"
        elif action.verb == "call":
            steps["call"] = f"calls {listed(f'the {card.name}' for card in hand.called)}"
        elif action.verb == "trump":
            steps["trump"] = f"names {action.word}"
        elif action in ("moon", "concede", "lead left", "lead partner"):
            steps[action.verb] = said.get(action, "gives the lead away")
    if auction.bidder is not None and steps:
        yield f"{names[auction.bidder]} {listed(steps.values())}."


def _tricks(hand: Hand, names: Sequence[str]) -> Lines:
    tricks = [trick for trick in (*hand.tricks, hand.trick) if trick and trick.cards]
    if not tricks:
        return
    rows = [["Trick", *names, "Won by", "Counters"]]
    for number, trick in enumerate(tricks, 1):
        cards = dict(trick.plays(len(names)))
        row = [cards.get(seat, "") + "*" * (seat == trick.leader) for seat in range(len(names))]
        won = ["", ""]
        if trick.winner is not None:
            won = [names[trick.winner], str(hand.ranking.points(trick.cards))]
        rows.append([str(number), *row, *won])
    yield from ("", *_columns(rows), "(* led)")
    for trick in tricks:
        if trick.named:
            yield f"{names[trick.leader]} named {trick.named} on leading the Rook."


def _score_sheet(game: Game, names: Sequence[str]) -> Lines:
    columns = game.rules.score_columns

    def row(label: str, contract: str, scores: Sequence[int]) -> list[str]:
        return [label, contract, *(str(scores[seats[0]]) for seats in columns)]

    rows = [["Hand", "Bid", *(listed(names[seat] for seat in seats) for seats in columns)]]
    scores = game.first_scores
    if any(scores) or not game.results:
        rows.append(row("Start", "", scores))
    for number, result in enumerate(game.results, 1):
        scores = result.scores if result else scores
        rows.append(row(str(number), _contract(result, names), scores))
    return _columns(rows, numbers_from=2)


def _contract(result: Result | None, names: Sequence[str]) -> str:
    if result is None:
        return "thrown in"
    bid = shot_word(result) if result.shot else result.bid
    return f"{names[result.bidder]}, {bid}, {'made' if result.made else 'set'}"


def _what_next(game: Game, names: Sequence[str]) -> str:
    if game.winners:
        verb = "wins" if len(game.winners) == 1 else "win"
        return f"{listed(names[seat] for seat in game.winners)} {verb}."
    if game.turn is None:
        return "The next hand is due."
    bids = [action.amount for action in game.legal if action.verb == "bid"]
    choices: list[str] = list(game.legal)
    if len(bids) > 2:
        choices = [f"bid {bids[0]} to {bids[-1]}", *(a for a in game.legal if a.verb != "bid")]
    return textwrap.fill(f"{names[game.turn]} to move: {listed(choices, 'or')}.", 78)


def _columns(rows: Sequence[Sequence[str]], numbers_from: int = 99) -> Lines:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(
            cell.rjust(width) if index >= numbers_from else cell.ljust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
