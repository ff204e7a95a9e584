"""What someone asks the adviser, read from their words and set up as a game."""

import re
import unicodedata
from random import Random
from typing import NamedTuple

from rookhouse.cards import Card
from rookhouse.coach.typed_cards import MOST_CHARACTERS, read_cards, read_pile, read_trump
from rookhouse.engine import PASS, Action, Deal, Game, Hand, action_of
from rookhouse.engine.ending import game_winners, other_ending
from rookhouse.errors import IllegalActionError, RookError, UnreadableError
from rookhouse.rules import Rules
from rookhouse.rules.words import the
from rookhouse.text import capitalised, counted, listed, quoted

_CALLS = {
    **dict.fromkeys(("pass", "p", "passes", "passed"), "pass"),
    **dict.fromkeys(("hold", "h", "holds", "held"), "hold"),
    **dict.fromkeys(("moon", "m", "shoot"), "moon"),
    "sun": "sun",
    "redeal": "redeal",
}
_IDLE_WORDS = ("bid", "bids", "then", "and")
_SHUFFLES = 2000


class Question(NamedTuple):
    """A hand to advise on, all as typed. Only `cards` is needed."""

    cards: str
    face_up: str = ""
    #: The whole nest, for the winner of the bidding.
    nest: str = ""
    #: One for each column of the score sheet: the asker's, then on to the left.
    scores: str = ""
    #: Every call so far. The asker is next to call or, with the nest, made the last bid.
    auction: str = ""
    #: A trump that is already decided.
    trump: str = ""


class Situation(NamedTuple):
    """A game with the asker in seat 0, and to move. The cards that they cannot see are made up."""

    game: Game
    trump: str | None


def situation(rules: Rules, question: Question) -> Situation:
    """Read a question. Raises `RookError`, naming what is wrong with it."""
    cards = read_pile(question.cards, rules, rules.hand_size, "a hand")
    nest, shown = _nest(rules, question, cards)
    if len(shown) != rules.face_up:
        # A face-up card that was not given may be what saved the deal.
        redeal = "never" if rules.face_up_saves_deal else rules.redeal
        rules = rules.change(face_up=len(shown), redeal=redeal)
    if rules.is_misdeal(cards, shown):
        raise RookError("These rules have that hand dealt again, so there is nothing to bid")
    deal = _deal(rules, cards, nest)
    calls, asker = _auction(rules, deal, question.auction, won=bool(question.nest.strip()))
    game = Game(
        rules, dealer=(-1 - asker) % rules.players, scores=read_scores(rules, question.scores)
    )
    game.deal(deal)
    for call in calls:
        game.act(call)
    return Situation(game, read_trump(question.trump, rules) if question.trump.strip() else None)


def _nest(
    rules: Rules, question: Question, cards: tuple[Card, ...]
) -> tuple[list[Card], tuple[Card, ...]]:
    """The known cards of the nest, with those face up last; and those face up."""
    shown = read_cards(question.face_up, rules)
    if len(shown) > rules.face_up:
        most = f"only {counted(rules.face_up, 'card')}" if rules.face_up else "no card"
        raise RookError(f"These rules turn up {most} of the nest, and you gave {len(shown)}")
    nest = shown
    if question.nest.strip():
        if not rules.nest_size:
            raise RookError("These rules have no nest")
        if rules.nest_is_untouched:
            raise RookError("Under these rules nobody sees the nest")
        nest = tuple(dict.fromkeys((*read_cards(question.nest, rules), *shown)))
        read_pile(" ".join(nest), rules, rules.nest_size, "the nest")
    if both := [the(card) for card in nest if card in cards]:
        verb = "are" if both[1:] else "is"
        raise RookError(f"{capitalised(listed(both))} {verb} both in the hand and in the nest")
    return [*(card for card in nest if card not in shown), *shown], shown


def _deal(rules: Rules, cards: tuple[Card, ...], nest: list[Card]) -> Deal:
    rest = [card for card in rules.cards if card not in cards and card not in nest]
    rng, size = Random(0), rules.hand_size
    for _ in range(_SHUFFLES):
        rng.shuffle(rest)
        others = [tuple(rest[seat * size : (seat + 1) * size]) for seat in range(rules.seats - 1)]
        if not any(rules.is_misdeal(held, nest) for held in others[: rules.players - 1]):
            return Deal((cards, *others), (*rest[len(others) * size :], *nest))
    raise RookError("With those cards, another player's hand would have to be dealt again")


def _auction(rules: Rules, deal: Deal, text: str, won: bool) -> tuple[list[Action], int]:
    """The calls, and which seat the asker has if the last seat deals."""
    calls = read_calls(text)
    if won and not calls:
        calls = [action_of("bid", rules.lowest_bid)]
    game = Game(rules)
    game.deal(deal)
    for number, call in enumerate(calls, 1):
        if _hand(game).phase != "auction":
            raise RookError(f"The bidding is over before call {number}, {quoted(call)}")
        try:
            game.act(call)
        except IllegalActionError as error:
            raise RookError(f"Call {number}, {quoted(call)}, is not allowed. {error}") from None
    bidder = _hand(game).auction.bidder
    if not won:
        if _hand(game).phase != "auction" or game.turn is None:
            way_out = (
                ": if you won it, give the nest" if rules.bury_size and bidder is not None else ""
            )
            raise RookError(f"The bidding is over after those calls{way_out}")
        return calls, game.turn
    if bidder is None:
        raise RookError("Nobody takes the nest without a bid: add yours to the bidding")
    while _hand(game).phase == "auction":
        calls.append(PASS)
        game.act(PASS)
    return calls, bidder


def _hand(game: Game) -> Hand:
    assert game.hand is not None
    return game.hand


def read_calls(text: str) -> list[Action]:
    calls = []
    for word in re.findall(r"[^\W\d_]+|\d+", _plain(text, "bidding")):
        if word.isdecimal() and len(word) < 10:
            calls.append(action_of("bid", int(word)))
        elif word in _CALLS:
            calls.append(Action(_CALLS[word]))
        elif word not in _IDLE_WORDS:
            raise UnreadableError(f'{quoted(word)} is not a call: write it like "100 pass 110"')
    return calls


def read_scores(rules: Rules, text: str) -> list[int] | None:
    if not text.strip():
        return None
    # A dash that follows a digit parts two scores, as in 320-410. Any other is a minus.
    words = re.split(r"(?:[\s,;:/]|to|(?<=\d)-)+", _plain(text, "score").strip())
    columns = rules.score_columns
    if len(words) != len(columns) or not all(re.fullmatch(r"[+-]?\d{1,9}", w) for w in words):
        example = " ".join(str(120 + 50 * column) for column in range(len(columns)))
        others = "then theirs" if len(columns) == 2 else "then the others going left"
        raise UnreadableError(
            f'{quoted(text)} is not {len(columns)} scores: give yours, {others}, like "{example}"'
        )
    by_seat = {
        seat: int(word) for word, seats in zip(words, columns, strict=True) for seat in seats
    }
    scores = [by_seat[seat] for seat in range(rules.players)]
    if game_winners(rules, scores):
        ends = {
            "lead": f"won by a lead of {rules.winning_lead}",
            "loss": f"lost at {rules.losing_score}",
        }
        other = max(scores) < rules.goes_out_at and other_ending(rules, scores, 0)
        raise RookError(
            f"At {listed(words)} the game is already over: it is "
            + (ends[other] if other else f"won at {rules.target}")
        )
    return scores


def _plain(text: str, what: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"The {what} is too long: the limit is {MOST_CHARACTERS} letters")
    return re.sub("[\u2212\u2013\u2014]", "-", unicodedata.normalize("NFKC", text).lower())
