"""Games to and from the JSON values of a record."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from rookhouse.cards import Card, parse_cards
from rookhouse.engine import Deal, Game, Hand
from rookhouse.errors import RecordError, RookError
from rookhouse.rules import Rules, preset, rules_from_table
from rookhouse.rules.files import portable_table
from rookhouse.text import described, nearest, plain, quoted

FORMAT = 1
MOST_HANDS = 2000
MOST_SCORE = 10**9
MOST_CHARACTERS = 500
MOST_NAME_CHARACTERS = 60


def to_record(game: Game, names: Sequence[str] | None = None) -> dict[str, Any]:
    """The record of a game, ready for `json.dump`. It holds every card, hidden ones too."""
    counts_hands = game.rules.hands_in_game != "none"
    return {
        "format": FORMAT,
        "rules": portable_table(game.rules),
        **({"names": list(names)} if names else {}),
        "dealer": game.first_dealer,
        "scores": list(game.first_scores),
        **({"played": game.first_played} if counts_hands and game.first_played else {}),
        "hands": [_hand_record(hand) for hand in game.hands],
    }


def from_record(record: object) -> Game:
    """Replay a record. Raises `RecordError`, saying where and why, if it is broken."""
    return deque(replay_steps(record), maxlen=1)[0]


def replay_steps(record: object) -> Iterator[Game]:
    """`from_record` a step at a time: the one game, at its start and after each action."""
    if isinstance(record, list) and record and isinstance(record[0], Mapping):
        raise RecordError("This is a list of records: put one a line, with no brackets round them")
    fields = _fields(record, "A record")
    # First, since a newer format may have other keys.
    version = _whole(_take(fields, "format"), '"format"')
    if version != FORMAT:
        way_out = "update Rookhouse" if version > FORMAT else f"write {FORMAT}"
        raise RecordError(
            f"The record has format {version}, and this Rookhouse reads format {FORMAT}: {way_out}"
        )
    rules = _rules(_take(fields, "rules"))
    dealer = _whole(_take(fields, "dealer"), '"dealer"')
    scores = [_whole(score, "A score") for score in _list(fields, "scores", 6)]
    hands = _list(fields, "hands", MOST_HANDS)
    played = _whole(fields.get("played", 0), '"played"') if rules.hands_in_game != "none" else 0
    names_in(record, rules.players)
    with _at(""):
        game = Game(rules, dealer=dealer, scores=scores, played=played)
    yield game
    for number, hand in enumerate(hands):
        yield from _replay_hand(game, number, hand)


def names_in(record: object, players: int) -> tuple[str, ...]:
    """What to call each seat: the record's optional names, or else "Seat 0" and so on."""
    fields = _fields(record, "A record")
    if fields.get("names") is None:
        lists = [key for key, value in fields.items() if isinstance(value, list)]
        if near := nearest("names", lists, 0.8):
            raise RecordError(f'{quoted(near)} is not a key of a record: did you mean "names"?')
        return tuple(f"Seat {seat}" for seat in range(players))
    names = _list(fields, "names", 6)
    if len(names) != players:
        raise RecordError(f'"names" needs one name for each of {players} seats, not {len(names)}')
    return tuple(
        plain(_text(name, "A name"))[:MOST_NAME_CHARACTERS] or f"Seat {seat}"
        for seat, name in enumerate(names)
    )


def _hand_record(hand: Hand) -> dict[str, Any]:
    return {
        "deal": [" ".join(cards) for cards in hand.deal.hands],
        "nest": " ".join(hand.deal.nest),
        "actions": [str(action) for action in hand.chosen],
    }


def _rules(value: object) -> Rules:
    if not isinstance(value, str | Mapping):
        raise RecordError(
            f'"rules" must be a preset\'s name or a table of rules, not {described(value)}'
        )
    with _at('In "rules": '):
        # Never `load_rules`: a record from a stranger must not make us open a file.
        return preset(value) if isinstance(value, str) else rules_from_table(value)


def _replay_hand(game: Game, number: int, hand: object) -> Iterator[Game]:
    with _at(f"In hands[{number}]: "):
        fields = _fields(hand, "A hand")
        if not game.rules.nest_size:
            fields.setdefault("nest", "")
        held = _list(fields, "deal", 6)
        seats = tuple(_cards(cards, f"deal[{seat}]") for seat, cards in enumerate(held))
        game.deal(Deal(seats, _cards(_take(fields, "nest"), '"nest"')))
        actions = _list(fields, "actions", 10_000)
    for index, action in enumerate(actions):
        if not isinstance(action, str):
            raise RecordError(
                f'In hands[{number}]: actions[{index}] must be text such as "bid 100", '
                f"not {described(action)}"
            )
        try:
            game.act(_text(action, "An action"))
        except RookError as error:
            raise RecordError(str(error), number, index) from None
        yield game


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except RookError as error:
        raise RecordError(f"{place}{error}") from None


def _fields(value: object, what: str) -> dict[str, object]:
    if not isinstance(value, Mapping):
        raise RecordError(f"{what} must be a JSON object, in braces, not {described(value)}")
    fields: dict[str, object] = {}
    for written, field in value.items():
        if (key := str(written).strip().lower()) in fields:
            raise RecordError(f"The key {quoted(key)} is given twice: take one out")
        fields[key] = field
    if len(fields) > 100:
        raise RecordError(f"{what} has {len(fields)} keys, and the limit is 100")
    return fields


def _take(fields: Mapping[str, object], key: str) -> object:
    if key in fields:
        return fields[key]
    known = ("format", "rules", "names", "dealer", "scores", "hands", "deal", "nest", "actions")
    near = nearest(key, (other[:40] for other in fields if other not in known), 0.7)
    raise RecordError(
        f'"{key}" is missing' + (f": is {quoted(near)} a slip for it?" if near else "")
    )


def _list(fields: Mapping[str, object], key: str, most: int) -> Sequence[object]:
    value = _take(fields, key)
    if not isinstance(value, list | tuple):
        raise RecordError(f'"{key}" must be a list, in square brackets, not {described(value)}')
    if len(value) > most:
        raise RecordError(f'"{key}" has {len(value)} entries, and the limit is {most}')
    return value


def _whole(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        raise RecordError(f"{what} must be a whole number, not {described(value)}")
    if abs(value) > MOST_SCORE:
        raise RecordError(f"{what} is too large: the limit is {MOST_SCORE:,}")
    return int(value)


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise RecordError(f"{what} must be text, in quotes, not {described(value)}")
    if len(value) > MOST_CHARACTERS:
        raise RecordError(f"{what} is too long: the limit is {MOST_CHARACTERS} characters")
    return value


def _cards(value: object, what: str) -> tuple[Card, ...]:
    text = _text(value, what)
    with _at(f"in {what}, "):
        return parse_cards(text)
