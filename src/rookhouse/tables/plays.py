"""Changes to a game. Each returns a copy, so the table's own stands until the copy is stored."""

from collections.abc import Iterable
from random import Random

from rookhouse.engine import Game, Hand, shuffle
from rookhouse.errors import RookError
from rookhouse.protocol.errors import RefusedError
from rookhouse.store.seating import Seating


def dealt(game: Game, seating: Seating) -> Game:
    """With the next hand dealt. A seed fixes each deal, whatever was played before it."""
    rng = None if seating.seed is None else Random(f"{seating.seed}/{len(game.results)}")
    game = game.copy()
    game.deal(shuffle(game.rules, rng))
    return game


def begun(game: Game, seating: Seating) -> Game:
    """With a first hand, unless it came from a record that has one."""
    return game if game.hand else dealt(game, seating)


def acted(game: Game, seat: int, actions: Iterable[str]) -> Game:
    """After some actions, all by one seat."""
    seen, game = game.hand, game.copy()
    for action in actions:
        # Else the reason for refusing a list would tell of hidden cards, at no cost.
        if seen and game.hand and (news := _turned_up(seen, game.hand)):
            raise RefusedError("illegal", f"Look at {news} before you go on")
        # Before the engine is asked, since its reasons speak of the cards of the seat to move.
        if game.turn != seat:
            reason = "The hand is over" if game.turn is None else "It is not your turn"
            raise RefusedError("illegal", reason)
        try:
            game.act(action)
        except RookError as error:
            raise RefusedError("illegal", str(error)) from None
    return game


def _turned_up(before: Hand, after: Hand) -> str | None:
    if (before.nest_taken, before.face_up) != (after.nest_taken, after.face_up):
        return "the nest"
    dummy = before.rules.dummy_seat
    return "the dummy's card" if dummy and before.held[dummy] != after.held[dummy] else None


def has_played(game: Game, seat: int) -> bool:
    """Whether a seat has played a card in a hand that is still going on."""
    hand = game.hand
    return bool(hand and hand.trick and len(hand.held[seat]) < game.rules.hand_size)


def taken_back(game: Game, seat: int) -> Game:
    """As it was just before a seat's last card. The seat must have played one."""
    hand = game.hand
    assert hand is not None
    replayed = earlier = hand.dealt(game.rules, hand.auction.dealer, hand.deal)
    for action in hand.actions:
        if replayed.phase == "play" and replayed.turn == seat:
            earlier = replayed
        replayed = replayed.after(action)
    game = game.copy()
    game.hand = earlier
    return game
