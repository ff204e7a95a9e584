"""The record: a game, or any first part of one, as JSON values."""

from typing import Any

from rookhouse.cards import parse_cards
from rookhouse.engine import Deal, Game, Hand
from rookhouse.errors import RecordError, RookError
from rookhouse.rules import preset, rules_from_table, rules_to_table

FORMAT = 1


def to_record(game: Game) -> dict[str, Any]:
    """The record of a game, ready for `json.dump`. It holds every card, hidden ones too."""
    return {
        "format": FORMAT,
        "rules": rules_to_table(game.rules),
        "dealer": game.first_dealer,
        "scores": list(game.first_scores),
        "hands": [_hand_record(hand) for hand in game.hands],
    }


def _hand_record(hand: Hand) -> dict[str, Any]:
    return {
        "deal": [" ".join(cards) for cards in hand.deal.hands],
        "nest": " ".join(hand.deal.nest),
        "actions": [str(action) for action in hand.actions],
    }


def from_record(record: Any) -> Game:
    """Replay a record. Raises `RecordError` if it is broken."""
    rules = record["rules"]
    rules = preset(rules) if isinstance(rules, str) else rules_from_table(rules)
    game = Game(rules, dealer=record["dealer"], scores=record["scores"])
    for number, hand in enumerate(record["hands"]):
        game.deal(Deal(tuple(map(parse_cards, hand["deal"])), parse_cards(hand["nest"])))
        for index, action in enumerate(hand["actions"]):
            try:
                game.act(action)
            except RookError as error:
                raise RecordError(str(error), number, index) from None
    return game
