"""`rookhouse arena`: plays one bot against another."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from rookhouse.cli.shared import AsJson, RulesOption, json_errors, say, say_json
from rookhouse.errors import RookError

_BOT = 'A level ("medium", "bold-medium"), "module:Class", "file.py:Class", or "run:COMMAND".'


def arena(
    a: Annotated[str, Argument(metavar="A", help=_BOT)],
    b: Annotated[str, Argument(metavar="B", help="The bot in all the other seats.")],
    rules: RulesOption = "alabama",
    deals: Annotated[int, Option(help="How many deals. Each is played from every seating.")] = 200,
    seed: Annotated[int, Option(help="The same seed gives the same deals and results.")] = 0,
    games: Annotated[bool, Option("--games", help="Make each deal a whole game.")] = False,
    most_hands: Annotated[int, Option(help="Stop a game after this many hands.")] = 200,
    partner: Annotated[str | None, Option(help="A bot for the other seats of A's team.")] = None,
    budget_a: Annotated[int | None, Option(help="A's work for each decision.")] = None,
    budget_b: Annotated[int | None, Option(help="B's work for each decision.")] = None,
    budget_partner: Annotated[int | None, Option(help="The partner's work.")] = None,
    time_limit: Annotated[float, Option(help="Seconds that your bot may take to act.")] = 10,
    jobs: Annotated[int | None, Option(help="How many cores to use.  [default: all]")] = None,
    dask: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    resume: Annotated[
        Path | None, Option(metavar="FILE", help="Keep finished deals here, and go on from them.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play two bots on the same deals from every seating, and say which is better."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from rookhouse.arena import BotError, Entrant, Match, report, run_match
    from rookhouse.rules import load_rules

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Deals", total=deals)
    with json_errors(as_json):
        if budget_partner is not None and partner is None:
            raise RookError("--budget-partner needs a --partner")
        match = Match(
            load_rules(rules),
            Entrant(a, budget_a),
            Entrant(b, budget_b),
            None if partner is None else Entrant(partner, budget_partner),
            seed,
            games,
            most_hands,
            time_limit,
        )
        try:
            with bar:
                figures = run_match(
                    match,
                    deals,
                    jobs=jobs,
                    dask=dask,
                    resume=resume,
                    progress=lambda done: bar.update(task, completed=done),
                )
        except BotError as error:
            if not as_json:
                raise
            fault = {"bot": error.role, "fault": error.kind, "deal": error.deal}
            say_json({"error": {"message": str(error), **fault}})
            raise typer.Exit(1) from None
        except KeyboardInterrupt:
            way_back = "Run it again to go on." if resume else "With --resume FILE it could go on."
            typer.echo(f"Stopped. {way_back}", err=True)
            raise typer.Exit(130) from None
    if as_json:
        say_json(report.to_json(figures))
    else:
        say(report.to_text(match, figures))
