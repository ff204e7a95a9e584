"""`rookhouse train`: teaches the expert one house's rules."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from rookhouse.cli.shared import AsJson, RulesOption, json_errors, say, say_json


def train(
    rules: RulesOption = "alabama",
    minutes: Annotated[float, Option(help="How long to take, the closing trial included.")] = 30,
    out: Annotated[
        Path | None,
        Option(metavar="FILE", help="Put the model here, and not where the expert looks for it."),
    ] = None,
    replace: Annotated[
        bool, Option("--replace", help="Take the place of a model that is there.")
    ] = False,
    seed: Annotated[int, Option(help="Decides the deals.")] = 0,
    jobs: Annotated[int | None, Option(help="How many cores to use.  [default: all]")] = None,
    dask: Annotated[
        str | None, Option(metavar="ADDRESS", help="Train on this Dask scheduler's workers.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Teach the expert some rules by self-play. After a stop, run it again to go on."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn

    from rookhouse import training
    from rookhouse.rules import load_rules

    console, told = Console(stderr=True), set[tuple[str, int]]()
    columns = ("{task.description}", BarColumn(), TaskProgressColumn())
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    task = bar.add_task("Getting ready", total=1)

    def progress(stage: str, share: float) -> None:
        bar.update(task, description=stage, completed=share)
        # A log gets a line for each tenth.
        if bar.disable and (line := (stage, int(10 * share))) not in told:
            told.add(line)
            typer.echo(f"{stage}: {share:.0%}", err=True)

    with json_errors(as_json):
        loaded = load_rules(rules)
        try:
            with bar:
                file, trial, hands = training.train(
                    loaded,
                    minutes,
                    out=out,
                    replace=replace,
                    seed=seed,
                    jobs=jobs,
                    dask=dask,
                    progress=progress,
                )
        except KeyboardInterrupt:
            typer.echo("Stopped. Run it again to go on.", err=True)
            raise typer.Exit(130) from None
    if as_json:
        edge, *ci95 = (round(figure, 2) for figure in trial.edge)
        figures = {"hands": hands, "deals": trial.deals, "edge": edge, "ci95": ci95}
        say_json({"kept": bool(file), "file": file and str(file), **figures})
        return
    say(f"{loaded.name}: learned from {hands:,} hands")
    say(f"Against the untrained expert in {trial.deals:,} fresh deals: {trial.edge:+.1f} a hand")
    if not file:
        say("That is no clear win, so no model was kept. Run it again to train on from here.")
    else:
        say(f"The model is in {file}" + ("" if out else ", and the expert will now use it"))
