"""Answers for the expert of whichever Rookhouse runs it. See `benchmarks.strength`."""

import json
import sys
import time
from functools import cache
from random import Random

from rookhouse import Deal, Game, bot, load_rules
from rookhouse.bots import warming
from rookhouse.cards import Card
from rookhouse.rules import rules_from_table, rules_to_table


@cache
def rules_in(text):
    """Without the options that were added since. The benchmarks' rules leave those alone."""
    known = rules_to_table(load_rules("alabama"))
    return rules_from_table({key: value for key, value in json.loads(text).items() if key in known})


def main():
    warming.warm_up()
    game = hand = None
    for line in sys.stdin:
        *dealt, actions, budget, seed = json.loads(line)
        if dealt != hand or list(game.hand.actions) != actions[: len(game.hand.actions)]:
            rules, dealer, (hands, nest) = hand = dealt
            game = Game(rules_in(rules), dealer=dealer)
            game.deal(Deal(tuple(tuple(map(Card, h)) for h in hands), tuple(map(Card, nest))))
        for action in actions[len(game.hand.actions) :]:
            game.act(action)
        view, began = game.view(game.turn), time.thread_time()
        action = bot("expert", budget).choose(view, Random(seed))
        print(json.dumps([action, time.thread_time() - began]), flush=True)


if __name__ == "__main__":
    main()
