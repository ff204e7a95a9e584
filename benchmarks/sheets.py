"""Whole games between the expert and the medium bot under each real rule sheet.

    python -m benchmarks.sheets [SHEET ...] [--deals 4] [--budget 20000] [--jobs 1]

Each deal is played once from each side. The intervals hold 19 times in 20.
"""

import argparse

from rookhouse.arena import Entrant, Match, run_match
from rookhouse.arena.figures import mean
from rookhouse.bots import warming
from tests.rules.real_sheets import SHEETS, sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sheets", nargs="*", default=SHEETS)
    parser.add_argument("--deals", type=int, default=4)
    parser.add_argument("--budget", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    warming.warm_up()
    leads = []
    for name in options.sheets:
        bots = Entrant("expert", options.budget), Entrant("medium")
        match = Match(sheet(name), *bots, seed=options.seed, games=True)
        figures = run_match(match, options.deals, jobs=options.jobs)
        assert figures.wins is not None
        leads.append(figures.wins.value - (even := 1 / len(match.rules.score_columns)))
        print(
            f"{name:8} {figures.edge:+.0f} points a game; won {figures.wins:.2f} "
            f"(even: {even:.2f}) of {figures.games} games, in {figures.hands} hands; "
            f"{figures.unfinished} unfinished",
            flush=True,
        )
    ahead = sum(lead > 0 for lead in leads)
    print(f"Won more than an even share in {ahead} of {len(leads)}, by {mean(leads, 1):+.2f}")


if __name__ == "__main__":
    main()
