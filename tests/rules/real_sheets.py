"""The rule sheets of real families, and ways to set up a hand under one."""

from pathlib import Path
from random import Random

from rookhouse import Deal, Game, IllegalActionError, load_rules
from rookhouse.cards import parse_cards
from rookhouse.pad import Pad, Played

FOLDER = Path(__file__).with_name("sheets")
SHEETS = sorted(file.stem for file in FOLDER.glob("*.toml"))


def sheet(name):
    return load_rules(FOLDER / f"{name}.toml")


def dealt(name, *piles, nest="", dealer=None):
    """A game in which the first seats, and the nest's end, have these cards among others."""
    rules, rng = sheet(name), Random(0)
    given = [parse_cards(pile) for pile in (*piles, *[""] * (rules.seats - len(piles)), nest)]
    rest = [card for card in rules.cards if not any(card in pile for pile in given)]
    rng.shuffle(rest)
    sizes = [rules.hand_size] * rules.seats + [rules.nest_size]
    *hands, middle = (
        (*(rest.pop() for _ in range(size - len(pile))), *pile)
        for pile, size in zip(given, sizes, strict=True)
    )
    game = Game(rules, dealer=dealer)
    game.deal(Deal(tuple(hands), middle))
    return game


def acted(game, actions):
    """A copy, after some actions set apart by commas."""
    game = game.copy()
    for action in actions.split(","):
        game.act(action)
    return game


def won(game):
    """With seat 0, which calls first, left with the lowest bid."""
    return acted(game, f"bid {game.rules.lowest_bid}" + ", pass" * (game.rules.players - 1))


def buried(game, cards):
    return acted(game, ",".join(f"discard {card}" for card in cards.split()))


def may_bury(game, cards):
    """Whether these may be buried. The order never matters."""
    answers = set()
    for order in (cards.split(), cards.split()[::-1]):
        try:
            answers.add(buried(game, " ".join(order)).hand.phase != "bury")
        except IllegalActionError:
            answers.add(False)
    (answer,) = answers
    return answer


def played_out(game):
    game = game.copy()
    while game.turn is not None:
        game.act(game.legal[0])
    return game


def scored(name, before, *hands):
    """The scores of each column, and the winners, after hands that seat 0 bid."""
    rules = sheet(name)
    pad = Pad(rules, "ABCDEF"[: rules.players], scores=before * (rules.players // len(before)))
    for hand in hands:
        pad = pad.with_row(Played(**{"bidder": 0} | hand) if isinstance(hand, dict) else hand)
    return pad.scores[: len(rules.score_columns)], pad.winners


def took(bid, points, **more):
    """A hand for `scored`."""
    return {"bid": bid, "counters": (points, None), **more}
