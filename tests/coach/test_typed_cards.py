"""Cards as people type them."""

from random import Random

import pytest

from rookhouse import UnreadableError, load_rules, preset_names
from rookhouse.coach.typed_cards import read_card, read_cards, read_pile, read_trump

ALABAMA, FIVE = load_rules("alabama"), load_rules("five-player")


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("r1 r14 rook", "R1 R14 ROOK"),
        ("Red 1, Red 14, bird", "R1 R14 ROOK"),
        ("red: 1 14 13", "R1 R14 R13"),
        ("red 1 14 13 green 5 6", "R1 R14 R13 G5 G6"),
        ("red 1, 14, 13, green 5, 6", "R1 R14 R13 G5 G6"),
        ("1 14 red 5 6 green", "R1 R14 G5 G6"),
        ("1, 14 and 13 of red; 5 in green", "R1 R14 R13 G5"),
        ("1r 14R 5g", "R1 R14 G5"),
        ("r1 14 13 g5 6", "R1 R14 R13 G5 G6"),
        ("R1R14G5", "R1 R14 G5"),
        ("R-1 R-14", "R1 R14"),
        ("red 1-14-13", "R1 R14 R13"),
        ("red 1, 14 green, black 5", "R1 G14 B5"),
        ("red 1\t14 green\tblack 5", "R1 G14 B5"),
        ("red: 1 rook 14\r\ngreen: none\r\nblack: 05", "R1 ROOK R14 B5"),
        ("the Rook card, the red ace and yellow fourteen.", "ROOK R1 Y14"),
        ('["R1", "G5"]', "R1 G5"),
        ("\ufeffred\u00a01\t\uff27\uff15", "R1 G5"),
        ("", ""),
    ],
)
def test_a_rook_deck(text, cards):
    assert " ".join(read_cards(text, ALABAMA)) == cards


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("A♠ Ks 10h Td joker", "AS KS 10H 10D ROOK"),
        ("ace of spades", "AS"),
        ("Ace of Spades king of hearts, ten of club", "AS KH 10C"),
        ("ace, king and queen of spades, 5 of hearts", "AS KS QS 5H"),
        ("♠AKQ1075 ♡T9 ♦\ufe0f2", "AS KS QS 10S 7S 5S 10H 9H 2D"),
        ("AKQ♠ 75♥", "AS KS QS 7H 5H"),
        ("S: A K, H: 10 J, D: -, C: 2", "AS KS 10H JH 2C"),
        ("SA HK D10", "AS KH 10D"),
        ("ASKH10D", "AS KH 10D"),
        ("A ♠ K ♥", "AS KH"),
        ("\U0001f0a1\U0001f0be\U0001f0cf", "AS KH ROOK"),
    ],
)
def test_a_standard_deck(text, cards):
    assert " ".join(read_cards(text, FIVE)) == cards


@pytest.mark.parametrize(
    "text",
    [
        *(f"♠AKQ1075 ♥{void} ♦T9 ♣32" for void in ("—", "-", "--", " \u2013", " void", "∅", "")),
        *(f"♠AKQ1075♥{void}♦T9♣32" for void in ("-", "none", "Void", "nil", "Ø")),
        "spades: AKQT75; hearts: nothing; diamonds: T9; clubs: 32",
        "AKQT75.void.T9.32",
        "♠ A K Q 10 7 5\n♥ —\n♦ 10 9\n♣ 3 2",
        "S AKQT75 H - D T9 C 32",
        "AKQ1075♠ —♥ T9♦ 32♣",
        "spades A K Q 10 7 5, no hearts, 10 9 diamonds, 3 2 clubs",
        "AKQT75 of spades, void in hearts, T9 of diamonds, 32 of clubs",
        "spades AKQT75, hearts (none), diamonds T9, clubs 32",
        "AKQT75..T9.32",
        " akq1075.-.109.32.",
        "AKQT75/—/T9/32",
    ],
)
def test_a_void_suit(text):
    assert " ".join(read_pile(text, FIVE, 10, "a hand")) == "AS KS QS 10S 7S 5S 10D 9D 3C 2C"


@pytest.mark.parametrize(
    ("rules", "text", "cards"),
    [
        (FIVE, ".AK.Q. joker", "AH KH QD ROOK"),
        (FIVE, "rook, …AK2", "ROOK AC KC 2C"),
        (FIVE, "♠- ♥A ♦K ♣—", "AH KD"),
        (FIVE, "A.K.Q.J spades", "AS KS QS JS"),
        (FIVE, "A♠-K♥", "AS KH"),
        (ALABAMA, "red 1 14, green -, yellow none, black 5", "R1 R14 B5"),
        (ALABAMA, "no green, 1 14 red", "R1 R14"),
        (ALABAMA, "-red 1 14\n-green - 5", "R1 R14 G5"),
    ],
)
def test_voids_anywhere_and_dashes_that_are_none(rules, text, cards):
    assert " ".join(read_cards(text, rules)) == cards


@pytest.mark.parametrize("name", preset_names())
def test_codes_and_names_read_back_in_any_order(name):
    rules, rng = load_rules(name), Random(name)
    for mark in (" ", ", ", "\n", " and "):
        cards = rng.sample(rules.cards, 15)
        assert list(read_cards(mark.join(cards), rules)) == cards
        assert list(read_cards(mark.join(card.name for card in cards), rules)) == cards
        mixed = (rng.choice([card, card.name, card.lower()]) for card in cards)
        assert list(read_cards(mark.join(mixed), rules)) == cards


@pytest.mark.parametrize(
    ("rules", "text", "message"),
    [
        (ALABAMA, "r1 g5 Red 1", "The red 1 is given twice"),
        (FIVE, "A♠ Ks 10h Th joker", "The 10 of hearts is given twice"),
        (ALABAMA, "rook bird", "The Rook is given twice"),
        (ALABAMA, "r2", "The red 2 is not in this game's deck, which has 5 to 14 and 1 in red"),
        (ALABAMA, "A♠ r3", "The ace of spades and the red 3 are not in this game's deck"),
        (load_rules("rook13"), "bird", "The Rook is not in this game's deck"),
        (ALABAMA, "joker As Kh", "from a standard deck, and Alabama Rook does not use one"),
        (FIVE, "r14", "The red 14 is not in this game's deck"),
        (ALABAMA, "r15", 'There is no "red 15"'),
        (FIVE, "1h", 'There is no "1 of hearts"'),
        (ALABAMA, "gren 5", '"gren" is not part of a card: did you mean "green"'),
        (ALABAMA, "r1 ? g5", r'"\?" is not part of a card'),
        (ALABAMA, "14, red 1", '"14" has no colour'),
        (FIVE, "As K", '"king" has no suit'),
        (ALABAMA, "r1, green", "Which card in green"),
        (ALABAMA, "r1 13 14g", "The 13 could be red or green"),
        (FIVE, "no hearts, Kh", "says no hearts, but gives the king of hearts"),
        (FIVE, "As, no rook", '"no" is not part of a card'),
        (FIVE, "AKQT75.T9.32", '"ace" has no suit'),
        (FIVE, "AK.Q.J.T.9", '"ace" has no suit'),
        (ALABAMA, "r1 " * 1000, "too long"),
    ],
)
def test_a_fault_is_named(rules, text, message):
    with pytest.raises(UnreadableError, match=message):
        read_cards(text, rules)


def test_the_wrong_count_is_named():
    with pytest.raises(UnreadableError, match=r"2 cards \(R1 G5\), and a hand has 10: 8 too few"):
        read_pile("r1 g5", ALABAMA, 10, "a hand")
    with pytest.raises(UnreadableError, match="one card, not 2"):
        read_card("r1 g5", ALABAMA)


def test_trumps():
    assert [read_trump(text, FIVE) for text in ("♥", " Spade", "LOW")] == [
        "hearts",
        "spades",
        "low",
    ]
    with pytest.raises(UnreadableError, match="name red, green, yellow or black"):
        read_trump("high", ALABAMA)


def test_any_jumble_is_read_or_refused():
    rng, read = Random(1), 0
    bits = [*"rgshakt1045 ,:-\n♠²\x00é", "of", "red", "rook", "10", " ", "9" * 30]
    for _ in range(3000):
        text, rules = "".join(rng.choices(bits, k=rng.randint(1, 7))), rng.choice([ALABAMA, FIVE])
        try:
            cards = read_cards(text, rules)
        except UnreadableError:
            continue
        read += bool(cards)
        assert set(cards) <= set(rules.cards)
    assert read > 20
