"""What a family would tell the pad about hands that the engine played."""

from rookhouse import bot
from rookhouse.pad import Pad, Played, ThrownIn
from rookhouse.pad.questions import questions
from tests.strategies import random_game

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def bot_game(rules, rng, levels, hands=200):
    """A game between bots drawn from some levels."""
    bots = [bot(rng.choice(levels)) for _ in range(rules.players)]

    def choose(game, rng):
        return bots[game.turn].choose(game.view(game.turn), rng)

    return random_game(rules, rng, hands, choose)


def told(rules, hand, result, rng):
    """A hand's row: only answers to what the pad asks, with one side's share left out."""
    if result is None:
        return ThrownIn(misdeal=hand.actions[-1] == "redeal")
    asks, sides = questions(rules), result.sides

    def all_but_one(shares):
        left_out = None if asks.every_share else rng.randrange(len(sides))
        return [None if side == left_out else share for side, share in enumerate(shares)]

    row = {"bidder": result.bidder}
    row |= {"moon": True} if result.shot and asks.moon == "call" else {"bid": result.bid}
    row["sun"] = "sun" in hand.actions
    if asks.no_trump:
        row["no_trump"] = hand.ranking.trump in rules.no_trump
    if hand.actions[-1] == "concede":
        return Played(**row, gave_up=True)
    if asks.partners[1]:
        row["partners"] = [seat for seat in sides[0].seats if seat != result.bidder]
    if (result.shot and asks.every_trick) or row["sun"] or asks.any_sweep:
        row["every_trick"] = sides[0].tricks == rules.hand_size
    swept = row.get("every_trick")
    if not (swept and asks.sweep_takes_all):
        row["counters"] = all_but_one([side.counters + side.buried for side in sides])
    if asks.last_trick and not swept:
        row["last_trick"] = rng.choice(next((s.seats for s in sides if s.last_trick_bonus), [2]))
    if asks.tricks and not swept:
        row["tricks"] = all_but_one([side.tricks for side in sides])
    return Played(**row)


def pad_of(game, rng):
    """The pad after being told each of a game's hands."""
    rules = game.rules
    pad = Pad(rules, NAMES[: rules.players], dealer=game.first_dealer, scores=game.first_scores)
    for hand, result in zip(game.hands, game.results, strict=True):
        pad = pad.with_row(told(rules, hand, result, rng))
    return pad


def story_of_pad(pad):
    hands = [(line.dealer, line.result and _verdict(line.result)) for line in pad.lines]
    return hands, pad.scores, pad.winners


def story_of_game(game):
    """Each hand's dealer and result, then the scores and the winners."""
    pairs = zip(game.hands, game.results, strict=True)
    hands = [(hand.auction.dealer, result and _verdict(result)) for hand, result in pairs]
    return hands, game.scores, game.winners


def _verdict(result):
    return result._replace(sides=[(side.seats, side.points) for side in result.sides])
