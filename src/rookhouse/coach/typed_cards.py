"""Reads cards as people type them: `r1 r14 rook`, `red: 1 14 13`, `A♠ Th`, `ace of spades`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from rookhouse.cards import RANKS, REVERSED, ROOK, SUITS, Card, card_of, rank_name
from rookhouse.errors import UnreadableError
from rookhouse.rules import Rules
from rookhouse.rules.words import rank_runs, suit_word, the
from rookhouse.text import capitalised, counted, listed, nearest, quoted

MOST_CHARACTERS = 2000

_ALL_SUITS = (*SUITS["rook"], *SUITS["standard"])
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_SUIT_WORDS = {
    **{word: suit for suit in _ALL_SUITS for word in (suit, suit[0], f"{suit}s", suit.rstrip("s"))},
    "blk": "black",
    "grn": "green",
    "yel": "yellow",
    "ylw": "yellow",
}
_RANK_WORDS = {
    **{word: str(number) for number, word in enumerate(_NUMBERS.split(), 1)},
    **{word: rank for rank in "AKQJ" for word in (rank.lower(), rank_name(rank))},
    "t": "10",
    "deuce": "2",
}
_ROOK_WORDS = ("rook", "bird", "crow", "joker", "jkr")
_IDLE_WORDS = ("the", "card", "cards", "none", "void")
#: How firmly a mark sets two cards apart. Letters and digits that touch have no gap at all.
_TOUCHING, _SPACE, _COMMA, _LINE = range(4)
_GAPS = {
    **dict.fromkeys([*",.&+\t\u3001", "and"], _COMMA),
    **dict.fromkeys("\n\r;/|\u2022", _LINE),
    **dict.fromkeys("-_*'\"`()[]{}\u2018\u2019\u201c\u201d", _SPACE),
    **dict.fromkeys("\u2010\u2012\u2013\u2014\u2015\u2212\u2205", _SPACE),
}
#: What may stand before or after a suit to say that it is void. A dash has other uses too.
_NOTHING = r"(?:[-\u2010-\u2015\u2212\u2205]|\bnone\b|\bvoid\b)"
_SAID_VOID_BEFORE = re.compile(r"\b(no|(void|none) +(in|of)) +$")
_SAID_VOID_AFTER = re.compile(r"[ :=(]*(void|none)[ )]*($|[,;./|\r\n])")
_HOLDING = rf"((?:10|[2-9akqjt])*|{_NOTHING}+)"
#: Four suits without their names, as bridge players write them: AKQT75..T9.32
_BRIDGE_HAND = re.compile(rf"(?<![\w./]){'[./]'.join([_HOLDING] * 4)}\.?(?![\w./])")


class _Token(NamedTuple):
    kind: str  # "suit", "rank" or "rook"
    value: str
    #: The gap before it.
    gap: int
    #: For a suit: whether its ranks come after it, if the writing says so.
    leads: bool | None = None
    #: For a suit: whether the writing allows it to have no cards, and whether it says so outright.
    may_be_void: bool = False
    is_void: bool = False


def read_cards(text: str, rules: Rules) -> tuple[Card, ...]:
    """The cards in some text, in order. Each must be in the deck, and named once.

    >>> from rookhouse import load_rules
    >>> read_cards("Red: 1 14, g5 and the bird", load_rules("alabama"))
    ('R1', 'R14', 'G5', 'ROOK')
    """
    if len(text) > MOST_CHARACTERS:
        raise UnreadableError(f"That is too long for cards: the limit is {MOST_CHARACTERS} letters")
    tokens = _tokens(_with_suits(_spelled_out(text), rules), rules)
    cards = tuple(_cards(tokens, rules))
    voids = {token.value for token in tokens if token.is_void}
    if card := next((card for card in cards if card.suit in voids), None):
        raise UnreadableError(f"That says no {card.suit}, but gives {the(card)}")
    suited = [card for card in cards if card.suit]
    if suited[1:] and not any(card.suit in SUITS[rules.deck] for card in suited):
        theirs = "standard" if rules.deck == "rook" else "Rook"
        raise UnreadableError(
            f"{capitalised(the(suited[0]))} is not in this game's deck. Those cards are from a "
            f"{theirs} deck, and {rules.name} does not use one: choose other rules"
        )
    if strangers := [card for card in dict.fromkeys(cards) if card not in rules.cards]:
        raise UnreadableError(
            f"{capitalised(listed(map(the, strangers)))} {'are' if strangers[1:] else 'is'} "
            f"not in this game's deck, which has {_deck(rules)}"
        )
    if repeats := [(card, times) for card, times in Counter(cards).items() if times > 1]:
        faults = (f"{the(c)} is given {'twice' if n == 2 else f'{n} times'}" for c, n in repeats)
        raise UnreadableError(capitalised(listed(faults)))
    return cards


def read_pile(text: str, rules: Rules, size: int, pile: str) -> tuple[Card, ...]:
    """Exactly `size` cards. `pile` names them in the refusal: "a hand", "the nest"."""
    cards = read_cards(text, rules)
    if len(cards) != size:
        off = abs(len(cards) - size)
        given = f" ({' '.join(cards)})" if cards else ""
        raise UnreadableError(
            f"That is {counted(len(cards), 'card')}{given}, and {pile} has {size}: "
            f"{off} too {'many' if len(cards) > size else 'few'}"
        )
    return cards


def read_card(text: str, rules: Rules) -> Card:
    """One card."""
    cards = read_cards(text, rules)
    if len(cards) != 1:
        raise UnreadableError(f"Name one card, not {len(cards)}: {_example(rules)}")
    return cards[0]


def read_trump(text: str, rules: Rules) -> str:
    """A trump that these rules allow."""
    word = _spelled_out(text).strip()
    parts = re.split(r"[\s,-]+", word)
    suits = [part for part in parts if part not in ("low", "reversed")]
    turned = len(parts) == 2 and len(suits) == 1
    word = suits[0] if turned else word
    if (trump := _SUIT_WORDS.get(word, word) + REVERSED * turned) not in rules.trumps:
        raise UnreadableError(f"{quoted(text)} is not a trump: name {listed(rules.trumps, 'or')}")
    return trump


def _spelled_out(text: str) -> str:
    """Lower case, with suit signs as letters and pictures of cards as their names."""

    def plain(sign: str) -> str:
        if unicodedata.category(sign) in ("Cf", "Mn"):
            return ""
        name = unicodedata.name(sign, "").lower()
        if name.startswith("playing card "):
            return " joker " if "joker" in name else f" {name.removeprefix('playing card ')} "
        return name.split()[1][0] if name.endswith(" suit") else sign

    text = re.sub(r"\b(nil|nothing|\xf8)\b", "none", unicodedata.normalize("NFKC", text).lower())
    # A word must not run into the letter that a sign beside it becomes.
    text = re.sub(r"(?<![./])\b(none|void)\b(?![./])", r" \1 ", text)
    return "".join(map(plain, text))


def _with_suits(text: str, rules: Rules) -> str:
    """Names the suits of a hand that is written in bridge order."""
    found = _BRIDGE_HAND.search(text) if rules.deck == "standard" else None
    if not found or any(token.kind == "suit" for token in _tokens(text, rules)):
        return text
    suits = zip(("spades", "hearts", "diamonds", "clubs"), found.groups(), strict=True)
    named = "".join(f"{suit}: {ranks};" for suit, ranks in suits)
    return f"{text[: found.start()]};{named}{text[found.end() :]}"


def _tokens(text: str, rules: Rules) -> list[_Token]:
    tokens: list[_Token] = []
    gap, after_of = _LINE, False
    for found in re.finditer(r"[^\W\d_]+|[0-9]+|.", text, re.DOTALL):
        word, before, after = found[0], text[: found.start()][-20:], text[found.end() :]
        if word in (":", "=") and tokens and tokens[-1].kind == "suit":
            tokens[-1] = tokens[-1]._replace(leads=True, may_be_void=True)
        elif word in ("of", "in"):
            after_of = True
        elif word == "no" and re.split(r"\W", after.lstrip(" "))[0] in _SUIT_WORDS:
            gap = max(gap, _COMMA)
        elif word in _GAPS or word.isspace() or word in _IDLE_WORDS:
            gap = max(gap, _GAPS.get(word, _SPACE))
        else:
            for kind, value in _meanings(word, rules):
                tokens.append(_Token(kind, value, gap, False if after_of else None))
                gap, after_of = _TOUCHING, False
            if tokens[-1].kind == "suit":
                said = bool(_SAID_VOID_BEFORE.search(before) or _SAID_VOID_AFTER.match(after))
                marked = re.search(f"{_NOTHING} *$", before) or re.match(f"[ (]*{_NOTHING}", after)
                tokens[-1] = tokens[-1]._replace(may_be_void=said or bool(marked), is_void=said)
    return tokens


def _meanings(word: str, rules: Rules) -> list[tuple[str, str]]:
    if word in _ROOK_WORDS:
        return [("rook", ROOK)]
    if word in _SUIT_WORDS:
        return [("suit", _SUIT_WORDS[word])]
    if word in _RANK_WORDS:
        return [("rank", _RANK_WORDS[word])]
    if word.isascii() and word.isdigit():
        # Where ranks have one digit, as in AKQ1075, they may run together.
        together = rules.deck == "standard" and re.fullmatch(r"(10|[2-9])+", word)
        ranks = re.findall(r"10|.", word) if together else [word.lstrip("0") or "0"]
        return [("rank", rank) for rank in ranks]
    if re.fullmatch(r"[shdc]?[akqjt]+[shdc]?|[shdc]?([akqjt]+[shdc])+[akqjt]*", word):
        return [meaning for letter in word for meaning in _meanings(letter, rules)]
    near = nearest(word, [w for w in (*_SUIT_WORDS, *_RANK_WORDS, *_ROOK_WORDS) if w[2:]], 0.7)
    way_out = f'did you mean "{near}"?' if near else _example(rules)
    raise UnreadableError(f"{quoted(word)} is not part of a card: {way_out}")


def _cards(tokens: Sequence[_Token], rules: Rules) -> Iterator[Card]:
    places = [place for place, token in enumerate(tokens) if token.kind == "suit"]
    told = {place: _leads(tokens, place) for place in places}
    # Where the writing does not say which way a suit faces, go by its neighbours up to the commas.
    by_comma = {place: _first_after(tokens, place, _COMMA).kind == "suit" for place in places}
    suit_first = dict.fromkeys(places, True)
    habits = (suit_first, dict.fromkeys(places, False), by_comma)

    def suits(habit: dict[int, bool]) -> dict[int, str]:
        leads = {at: habit[at] if told[at] is None else bool(told[at]) for at in places}
        return _suits_of_ranks(tokens, leads, rules)

    for habit in habits:
        with suppress(UnreadableError):
            found = suits(habit)
            break
    else:
        found = suits(by_comma)
    for place, token in enumerate(tokens):
        if token.kind != "suit":
            yield ROOK if token.kind == "rook" else _card(found[place], token.value, rules)


def _first_after(tokens: Sequence[_Token], place: int, gap: int) -> _Token:
    """The token that begins the stretch round a place, going back to a gap of this size."""
    while place and tokens[place].gap < gap and tokens[place - 1].kind != "rook":
        place -= 1
    return tokens[place]


def _leads(tokens: Sequence[_Token], place: int) -> bool | None:
    """Whether a suit's ranks come after it, going by a colon, an "of" or what it touches."""
    if tokens[place].leads is not None:
        return tokens[place].leads
    if any(token.gap == _TOUCHING for token in tokens[place : place + 2]):
        return _first_after(tokens, place, _SPACE).kind == "suit"
    return None


def _suits_of_ranks(
    tokens: Sequence[_Token], leads: dict[int, bool], rules: Rules
) -> dict[int, str]:
    """The suit of each rank, by its place, given which way each suit faces."""
    owners: dict[int, int] = {}
    for left, right in pairwise([-1, *leads, len(tokens)]):
        run = [place for place in range(left + 1, right) if tokens[place].kind == "rank"]
        from_left = leads.get(left, False) and not tokens[left].is_void
        from_right = not leads.get(right, True) and not tokens[right].is_void
        if run and not (from_left or from_right):
            raise UnreadableError(_no_suit(tokens[run[0]], rules))
        cut = len(run) if from_left else 0
        if from_left and from_right and len(run) > 1:
            gaps = [tokens[place].gap for place in run[1:]]
            if gaps.count(max(gaps)) > 1 or max(gaps) == _TOUCHING:
                raise UnreadableError(
                    f"The {rank_name(tokens[run[1]].value)} could be {tokens[left].value} or "
                    f"{tokens[right].value}: give each card its {suit_word(rules)}"
                )
            cut = gaps.index(max(gaps)) + 1
        owners |= dict.fromkeys(run[:cut], left) | dict.fromkeys(run[cut:], right)
    # Someone who lists each suit once, in a row, leaves a void one blank.
    lists_all = sorted(tokens[place].value for place in leads) == sorted(SUITS[rules.deck])
    blanks = lists_all and all(leads.values())
    for place in leads:
        if place not in owners.values() and not (tokens[place].may_be_void or blanks):
            raise UnreadableError(f"Which card in {tokens[place].value}? {_example(rules, True)}")
    return {place: tokens[owner].value for place, owner in owners.items()}


def _card(suit: str, rank: str, rules: Rules) -> Card:
    deck = RANKS["rook" if suit in SUITS["rook"] else "standard"]
    # Rook players call the 1 an ace.
    if (rank := "1" if rank == "A" and suit in SUITS["rook"] else rank) not in deck:
        name = f"{suit} {rank_name(rank)}" if suit in SUITS["rook"] else f"{rank} of {suit}"
        raise UnreadableError(f"There is no {quoted(name)}: this game's deck has {_deck(rules)}")
    return card_of(suit, rank)


def _no_suit(token: _Token, rules: Rules) -> str:
    return f"{quoted(rank_name(token.value))} has no {suit_word(rules)}: {_example(rules)}"


def _deck(rules: Rules) -> str:
    added = [the(card) for card in rules.cards if card not in rules.plain_cards]
    plus = f", plus {listed(added)}" if added else ""
    return f"{rank_runs(rules)} in {listed(SUITS[rules.deck])}{plus}"


def _example(rules: Rules, sentence: bool = False) -> str:
    card = rules.plain_cards[len(rules.ranks) - 1]
    example = f'write a card like "{card}" or "{card.name}"'
    return capitalised(example) if sentence else example
