"""How often the expert jumps in Alabama auctions, by whether its hand has a 1 or the Rook.

    python -m benchmarks.jumps --deals 1000

Four experts bid each deal, half of them at drawn scores. A jump is any bid above the least.
"""

import argparse
from collections import defaultdict
from random import Random

from benchmarks.questions import SCORES
from rookhouse import Game, bot, load_rules, shuffle
from rookhouse.arena.figures import share


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--budget", type=int, default=30_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rules, expert, rng = load_rules("alabama"), bot("expert", options.budget), Random(options.seed)
    jumped: dict[bool, list[bool]] = defaultdict(list)
    for deal in range(options.deals):
        scores = [round(rng.choice(SCORES) * rules.target) * (deal % 2) for _ in range(2)]
        game, jumpers = Game(rules, scores=scores * 2), set()
        game.deal(cards := shuffle(rules, rng))
        while game.turn is not None and (view := game.view(game.turn)).phase == "auction":
            call = expert.choose(view, rng)
            if call.verb == "bid" and call != view.legal[0]:
                jumpers.add(view.seat)
            game.act(call)
        for seat, hand in enumerate(cards.hands):
            jumped[any(card == "ROOK" or card[1:] == "1" for card in hand)].append(seat in jumpers)
    for strong, title in ((False, "No 1 and no Rook"), (True, "Other hands")):
        hands = jumped[strong]
        rate, low, high = share(hands, [1] * len(hands))
        print(f"{title}: {sum(hands)} of {len(hands)} jumped, {rate:.1%} ({low:.1%} to {high:.1%})")
    raise SystemExit(sum(jumped[False]) > 0.02 * len(jumped[False]))


if __name__ == "__main__":
    main()
