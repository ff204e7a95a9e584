"""Whether the score pad, told only each hand's outcome, agrees with games that bots played.

    python -m benchmarks.pad [--games 1000] [--seed 0]

The games go round the presets. Each seat is an easy or a medium bot, drawn at random.
"""

import argparse
import sys
from collections import Counter
from random import Random

from rookhouse import load_rules, preset_names
from tests.pad.outcomes import bot_game, pad_of, story_of_game, story_of_pad


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    presets, met = list(preset_names()), Counter()
    for number in range(options.games):
        name, rng = presets[number % len(presets)], Random(f"{options.seed} {number}")
        game = bot_game(load_rules(name), rng, ["easy", "medium"])
        agrees = story_of_pad(pad_of(game, rng)) == story_of_game(game)
        if not agrees:
            print(f"Game {number}, of {name}, differs")
        played = [result for result in game.results if result]
        met.update(
            {
                "games agree": agrees,
                "played to a winner": bool(game.winners),
                "hands": len(game.results),
                "thrown in": len(game.results) - len(played),
                "sets": sum(not result.made for result in played),
                "moons shot": sum(result.shot for result in played),
                "moons made": sum(result.moon for result in played),
            }
        )
    print(f"{options.games} games over {len(presets)} presets")
    for what, count in met.items():
        print(f"{count:>8,} {what}")
    sys.exit(met["games agree"] != options.games)


if __name__ == "__main__":
    main()
