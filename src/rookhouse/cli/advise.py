"""`rookhouse advise`: what a hand is worth."""

import sys
import textwrap
from collections.abc import Iterator
from typing import Annotated, Any

from typer import Argument, Option

from rookhouse.cli.shared import AsJson, RulesOption, json_errors, say, say_json

_BAR = 30
_MOST_BYTES = 10_000


def advise(
    cards: Annotated[
        list[str],
        Argument(
            metavar="CARDS",
            help='Your hand, such as "r1 r14 rook ..." or "red: 1 14 ...". - is standard input.',
        ),
    ],
    rules: RulesOption = "alabama",
    face_up: Annotated[str, Option(metavar="CARDS", help="What lies face up in the nest.")] = "",
    score: Annotated[
        str, Option(metavar="SCORES", help='Yours, then the others going left: "320 410".')
    ] = "",
    auction: Annotated[
        str, Option(metavar="CALLS", help='Every call before yours: "100 pass 110".')
    ] = "",
    nest: Annotated[
        str,
        Option(
            metavar="CARDS", help="The nest, if you won it. Yours is the last bid in --auction."
        ),
    ] = "",
    trump: Annotated[str, Option(metavar="SUIT", help="A trump that is already decided.")] = "",
    seed: Annotated[int, Option(help="The same question and seed give the same answer.")] = 0,
    as_json: AsJson = False,
) -> None:
    """Say what a hand is worth: the bid, trump, the call, what to bury, and the moon's chance."""
    from rookhouse.coach.question import Question, situation
    from rookhouse.rules import load_rules
    from rookhouse.text import decode

    with json_errors(as_json):
        typed = " ".join(cards)
        if typed == "-":
            typed = decode(sys.stdin.buffer.read(_MOST_BYTES + 1), _MOST_BYTES)
        asked = situation(load_rules(rules), Question(typed, face_up, nest, score, auction, trump))

    # After the reading, so that a slip of the fingers is answered at once.
    from rookhouse.coach.advice import advise
    from rookhouse.coach.advice_words import told
    from rookhouse.coach.compiling import FIRST_RUN, on_compiling

    with on_compiling(lambda: print(FIRST_RUN, file=sys.stderr, flush=True)):
        answer = told(advise(asked, seed))
    if as_json:
        say_json(answer)
    else:
        say("\n".join(_account(answer)))


def _account(answer: dict[str, Any]) -> Iterator[str]:
    from rookhouse.coach.words import percent

    yield from (" ".join(answer["cards"]), "", f"{answer['headline']}.")
    yield from (textwrap.fill(line, 78) for line in answer["lines"])
    if answer["moon_lines"]:
        yield from ("", "The moon", *(textwrap.fill(line, 78) for line in answer["moon_lines"]))
    yield from ("", "The chance of making each bid")
    for row in answer["chances"]:
        bar = "#" * round(_BAR * row["chance"])
        chance = percent(row["chance"]).replace("over ", ">").replace("under ", "<")
        margin = max(1, round(200 * row["error"]))
        pointer = "  <--" * (row["bid"] == answer["bid"])
        yield f"{row['bid']:>5}  {bar:<{_BAR}} {chance:>4} +/-{margin}{pointer}"
    yield from ("", "Points with each trump")
    yield "  " + ", ".join(f"{row['trump']} {row['points']:.0f}" for row in answer["trumps"])
    yield f"\nFrom about {answer['deals']:,} deals, played with no seat seeing another's cards."
