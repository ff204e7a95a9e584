"""Hands for the coach's tests."""

import re
from random import Random

from rookhouse import Deal, Game, bot, load_rules, shuffle
from rookhouse.cards import parse_cards
from rookhouse.coach.played_hand import played_hand
from rookhouse.coach.review import review

#: A small budget, which keeps the tests quick.
BUDGET = 15_000
NAMES = ("Ada", "Ben", "Cora", "Dell", "Eli", "Fay")
TOP_TRUMPS = "rook, red: 1 14 13 12 11 10 9 8 7"
LOW_CARDS = "red 6 7 8, green 6 7 9, yellow 6 8, black 7 9"


def dealt(rules, seed=1, scores=None):
    game = Game(load_rules(rules) if isinstance(rules, str) else rules, scores=scores)
    game.deal(shuffle(game.rules, Random(seed)))
    return game


def turns(game, level="medium"):
    """Yield each view to move, while bots play the hand on."""
    rng, player = Random(1), bot(level, BUDGET)
    while game.turn is not None:
        yield (view := game.view(game.turn))
        game.act(player.choose(view, rng))


def finished(game, level="medium"):
    for _ in turns(game, level):
        pass
    return game


def story(game):
    return played_hand(game, len(game.results) - 1, NAMES[: game.rules.players])


def overbid():
    """Seat 0 has bid 160 on a poor hand, and nobody else has bid."""
    hands = (
        "R6 R7 R8 G6 G7 G9 Y6 Y8 B7 B9",
        "R1 R13 R5 G14 G8 Y12 Y10 B1 B11 B6",
        "R12 R9 G12 G11 G5 Y13 Y9 B14 B10 B8",
        "ROOK R14 R10 G1 G13 Y1 Y11 Y7 B13 B5",
    )
    game = Game(load_rules("alabama"))
    game.deal(Deal(tuple(map(parse_cards, hands)), parse_cards("R11 G10 Y14 Y5 B12")))
    for action in ("bid 160", "pass", "pass", "pass"):
        game.act(action)
    return game


#: Each of the game's words, with the sentence that explains it.
GLOSSARY = {
    "tricks?": "A trick is",
    "trumps?": "Trump is",
    "leads?|led": "To lead is",
    "bid\\w*": "A bid is",
    "counters?": "are called counters",
    "set": "To fall short is to be set",
    "defen\\w+": "opponents defend:",
    "jumps?": "To jump is",
    "nest": "The nest is",
    "bur(y|ie)\\w*": "To bury is",
    "called card|calls a card": "To call a card is",
    "hold(?! (\\d|the|no))": "To hold is",
    "moon": "Shooting the moon is",
}


def unexplained(texts):
    """Each sentence of a lesson that uses one of the game's words before it is explained."""
    sentences = [sentence for text in texts for sentence in text.split(". ")]
    early = []
    for word, meaning in GLOSSARY.items():
        for sentence in sentences:
            if meaning in sentence:
                break
            early += [sentence] * bool(re.search(rf"\b({word})\b", sentence, re.IGNORECASE))
    return early


def compile_kernel():
    """Leave all the compiled code in the cache, so that a server's coach answers at once."""
    review(story(finished(overbid())), budget=100)
