"""A three-trick Alabama game, small enough to score in one's head.

13 cards and 100 points: each 1 counts 15, each 5 five, the Rook 20. Seat 3 deals.
"""

from rookhouse import Deal, Game
from rookhouse.cards import parse_cards
from rookhouse.rules import rules_from_table

DEAL = "R1 R5 G1 | R7 G5 Y1 | ROOK G7 Y5 | B1 B5 Y7 | B7"
PASSES = "pass, pass, pass"
WON = f"bid 50, {PASSES}"


def plays(cards):
    return ", ".join(f"play {card}" for card in cards.split())


# Seats 0 and 2 take every trick and every point.
SWEEP = "discard B7, trump red, " + plays("R1 R7 ROOK B5  G7 Y7 G1 G5  R5 Y1 Y5 B1")
# They take 60 in two tricks. Seat 3 takes the last, with 35, and 5 are buried.
SPLIT = "discard R5, trump red, " + plays("R1 R7 ROOK Y7  G7 B5 G1 G5  B7 Y1 Y5 B1")


def small(**options):
    base = {"ranks": [1, 5, 7], "hand_size": 3, "nest_size": 1, "face_up": 0, "lowest_bid": 50}
    return rules_from_table({"extends": "alabama"} | base | options)


def dealt(cards):
    *hands, nest = map(parse_cards, cards.split("|"))
    return Deal(tuple(hands), nest)


def after(rules, actions="", deal=DEAL, scores=None):
    """The game after a deal and some actions, set apart by commas."""
    game = Game(rules, scores=scores and scores * (rules.players // len(scores)))
    game.deal(dealt(deal))
    for action in filter(None, actions.split(",")):
        game.act(action)
    return game
