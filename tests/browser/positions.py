"""Positions for the browser tests to start from."""

from random import Random

import rookhouse


def position(rules, *actions, seed=1, scores=None):
    """A game in which seat 0 calls first. An action may be a function of the game."""
    rules = rookhouse.load_rules(rules)
    first = 0 if rules.first_call == "dealer" else rules.players - 1
    game = rookhouse.Game(rules, dealer=first, scores=scores)
    game.deal(rookhouse.shuffle(rules, Random(seed)))
    for action in actions:
        game.act(action(game) if callable(action) else action)
    return game


def played_until(game, reached):
    """Let sound bots play on until `reached(game)`."""
    bot, rng = rookhouse.bot("medium"), Random(1)
    while game.turn is not None and not reached(game):
        game.act(bot.choose(game.view(game.turn), rng))
    return game


def first_reaching(start, rules, reached):
    """The first deal in which play from `start` reaches a kind of position."""
    games = (played_until(start(rules, seed=seed), reached) for seed in range(1, 200))
    return next(game for game in games if reached(game))


def won_auction(rules, seed=1):
    """Seat 0 has just taken the contract at the lowest bid."""
    game = position(rules, lambda game: game.legal[0], seed=seed)
    while game.hand.phase == "auction":
        game.act("pass")
    return game


def last_to_play(game):
    """Whether seat 0 is about to finish a trick."""
    trick = game.hand.trick
    return game.turn == 0 and trick is not None and len(trick.cards) == game.rules.players - 1


def sitting(game):
    """The options of `Player.open_table` that start from a game."""
    return {"record": rookhouse.to_record(game)}


def whole_game(rules):
    """A game that sound bots have played to its end."""
    game, rng = played_until(position(rules), lambda game: False), Random(1)
    while not game.winners:
        game.deal(rookhouse.shuffle(game.rules, rng))
        played_until(game, lambda game: False)
    return game
