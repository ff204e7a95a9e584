import csv
import doctest
import io
from itertools import combinations

import pytest

import rookhouse.pad
from rookhouse import RookError, load_rules
from rookhouse.pad import Adjustment, Pad, Played, ThrownIn, pad_to_csv
from rookhouse.pad.questions import questions
from tests.pad.outcomes import NAMES


def sheet(rules, *rows, names=NAMES, scores=None, **changes):
    rules = load_rules(rules).change(**changes) if changes else load_rules(rules)
    pad = Pad(rules, names[: rules.players], scores=scores)
    for row in rows:
        pad = pad.with_row(row)
    return pad


def hand(bid=100, took=120, bidder=0, **more):
    return Played(bidder=bidder, bid=bid, **{"counters": (took, None)} | more)


def test_the_examples():
    run = doctest.testmod(rookhouse.pad)
    assert run.attempted
    assert not run.failed


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ("kentucky-discard", set()),
        ("alabama", {"moon", "every_trick"}),
        ("five-player", {"moon", "partners"}),
        ("call-partner", {"partners", "last_trick"}),
        ("rook13", {"tricks"}),
        ("three-hand", {"tricks"}),
    ],
)
def test_only_what_the_rules_need_is_asked(rules, asked):
    asks = questions(load_rules(rules))._asdict()
    asks["partners"] = asks["partners"][1]
    assert {what for what in asks if asks[what]} - {"all_pass", "sweep_takes_all"} == asked


@pytest.mark.parametrize(
    ("start", "row", "scores", "winners", "words"),
    [
        (0, {"every_trick": True}, (180, 0), (0, 2), "The moon wins the game for Ann and Cy."),
        (-5, {"every_trick": True}, (0, 0), (), "out of the hole and back to 0"),
        (0, {"every_trick": False, "counters": (180, 0)}, (-180, 0), (), "fewer than all 10"),
        (-320, {"every_trick": False, "counters": (None, 5)}, (-500, 5), (1, 3), "-500 loses"),
    ],
)
def test_the_moon(start, row, scores, winners, words):
    pad = sheet("alabama", Played(bidder=0, moon=True, **row), scores=(start, 0) * 2)
    assert (pad.scores[:2], pad.winners) == (scores, winners)
    assert words in " ".join(pad.lines[0].why)


def test_a_bid_of_180_is_the_five_player_moon():
    pad = sheet("five-player", hand(180, 180, partners=(3,)))
    assert pad.lines[0].result.moon
    assert pad.scores == (180, 0, 0, 180, 0)


def test_bonuses_are_added_and_explained():
    pad = sheet("rook13", hand(90, 70, tricks=(None, 4)))
    assert pad.scores[:2] == (90, 30)
    assert "90 (70 in tricks and 20 for most tricks): made" in pad.lines[0].why[0]


@pytest.mark.parametrize(
    ("rules", "row", "reason"),
    [
        ("alabama", hand(took=185), "Ann and Cy cannot have taken 185: there are only 180 points"),
        ("alabama", hand(took=10**40), "there are only 180 points"),
        ("alabama", hand(took=-5), "fewer than 0"),
        ("alabama", hand(took=112), "split into 112 and 68: each counts 5, 10, 15 or 20"),
        ("alabama", hand(counters=(100, 70)), "100 and 70 make 170, not 180"),
        ("alabama", hand(took=None), "Say how many points in counters either side took"),
        ("alabama", hand(counters=(100, 80, 0)), "There are 2 sides"),
        ("alabama", hand(95), "bids run from 100 to 180, in steps of 5"),
        ("alabama", hand(102), "Nobody can bid 102"),
        ("alabama", hand(None), "Say what the bid was"),
        ("alabama", hand(bidder=4), "no seat 4"),
        ("alabama", hand(bidder=-1), "no seat -1"),
        ("alabama", hand(partners=(1,)), "No partner is called"),
        ("alabama", hand(120, moon=True), "The moon is a bid of 180"),
        ("alabama", hand(180, moon=True), "whether Ann and Cy took every trick"),
        ("alabama", hand(180, 175, moon=True, every_trick=True), "5 points in no tricks"),
        ("kentucky-discard", hand(moon=True), "no shooting the moon"),
        ("five-player", hand(), "who was Ann's partner"),
        ("five-player", hand(partners=(0,)), "cannot also be the partner"),
        ("five-player", hand(partners=(1, 2)), "only 1 partner"),
        ("call-partner", hand(), "who took the last trick, which is worth 20"),
        ("rook13", hand(took=120), "Leave out the 20 for tricks: the pad adds that"),
        ("rook13", hand(took=80), "how many tricks each side took"),
        ("rook13", hand(took=80, tricks=(5, 5)), "make 10, not 9 tricks"),
        ("rook13", hand(took=85, tricks=(1, None)), "cannot have taken 85 points in 1 trick"),
        ("rook13", ThrownIn(), "someone must bid"),
        ("three-hand", hand(counters=(50, None, None)), "every side, or all but one"),
        ("alabama", Adjustment(changes=(0, 0), note="x"), "how many points"),
        ("alabama", Adjustment(changes=(5,), note="x"), "2 scores to adjust, not 1"),
        ("alabama", Adjustment(changes=(5, 0), note=" "), "Write a note"),
        ("alabama", Adjustment(changes=(10**9, 0), note="x"), "at most 100,000"),
    ],
)
def test_what_cannot_have_happened_is_refused_with_the_reason(rules, row, reason):
    with pytest.raises(RookError, match=reason):
        sheet(rules, row)


def test_sides_cannot_share_one_counter():
    # Each of these needs the deck's only 5.
    row = hand(50, counters=(25, 25, 35), tricks=(4, 4, 5))
    with pytest.raises(RookError, match="too few small counters"):
        sheet("three-hand", row, counters={"14": 10, "10": 10, "R5": 5})


def test_a_side_with_no_tricks_did_not_take_the_last():
    row = hand(took=100, tricks=(9, 0), last_trick=1)
    with pytest.raises(RookError, match="Bo and Di took no tricks"):
        sheet("rook13", row, last_trick_bonus=10)


def test_exactly_the_counts_that_cards_can_make_are_taken():
    worths = {"R5": 3, "G5": 7, "B14": 30, "Y10": 41, "R9": 19}
    blank = sheet("county-fair", counters=worths)
    sums = {sum(cards) for count in range(6) for cards in combinations(worths.values(), count)}

    def taken(points):
        try:
            return blank.with_row(hand(took=points))
        except RookError:
            return None

    assert {points for points in range(-1, 103) if taken(points)} == sums


def test_whose_deal_it_is():
    note = {"changes": (0, -20), "note": "Renege"}
    rows = (
        ThrownIn(),
        ThrownIn(misdeal=True),
        Adjustment(**note),
        Adjustment(**note, ends_hand=True),
    )
    pad = sheet("alabama", *rows, hand())
    assert [line.dealer for line in pad.lines] == [3, 0, 0, 0, 1]
    assert [line.hand for line in pad.lines] == [1, None, None, 2, 3]
    assert (pad.dealer, pad.scores) == (2, (120, 20, 120, 20))
    assert sheet("alabama", ThrownIn(), all_pass="same-dealer").dealer == 3


@pytest.mark.parametrize(
    ("ends_hand", "winners", "words"),
    [(True, (0, 2), "goes to Ann and Cy with 500"), (False, (), "only after a hand")],
)
def test_an_adjustment_ends_the_game_only_in_place_of_a_hand(ends_hand, winners, words):
    row = Adjustment(changes=(100, 0), note="Renege", ends_hand=ends_hand)
    pad = sheet("alabama", row, scores=(400, 0) * 2)
    assert pad.winners == winners
    assert words in pad.lines[0].why[-1]


def test_a_correction_works_out_again_all_that_follows():
    moon = Played(bidder=0, moon=True, every_trick=True)
    pad = sheet("alabama", hand(120, 115), moon, hand(bidder=1))
    assert (pad.scores[:2], pad.winners) == ((60, 185), ())

    # No longer in the hole, the moon wins, and the row after it is kept but not counted.
    mended = pad.with_row(hand(120, 125), 0, replacing=True)
    assert (mended.scores[:2], mended.winners) == ((305, 55), (0, 2))
    assert [line.counts for line in mended.lines] == [True, True, False]
    with pytest.raises(RookError, match="The game is over"):
        mended.with_row(hand())
    assert mended.with_row(hand(120, 115), 0, replacing=True).lines == pad.lines
    assert pad.without_row(0).with_row(hand(120, 115), 0).lines == pad.lines


@pytest.mark.parametrize("at", [-1, 1])
def test_a_row_that_is_not_there(at):
    with pytest.raises(RookError, match="no such row"):
        sheet("alabama", hand()).without_row(at)


def read_csv(pad, **options):
    data = pad_to_csv(pad)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), **options))


def test_csv():
    names = ("Zoë", 'Bo "B", Jr', "Cy", "Di")
    renege = Adjustment(changes=(0, -20), note="Renege")
    table = read_csv(sheet("alabama", hand(125), renege, names=names, scores=(10, 0) * 2))
    assert table[0][7:9] == ["Zoë and Cy: change", "Zoë and Cy: total"]
    assert table[0][9] == 'Bo "B", Jr and Di: change'
    assert [row[:-1] for row in table[1:]] == [
        ["", "", "", "", "", "", "Starting score", "", "10", "", "0"],
        ["1", "Di", "Zoë", "Cy", "125", "120", "Set", "-125", "-115", "60", "60"],
        ["", "", "", "", "", "", "Adjustment", "0", "-115", "-20", "40"],
    ]


@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "\uff1d1", "007", "TRUE", "May 5"]
)
def test_a_name_in_csv_is_text(name):
    table = read_csv(sheet("alabama", hand(), names=(name, "Bo", "Cy", "Di")))
    assert table[1][2] == f"'{name}".replace("\t=", "\t'=")
    starts = {cell[0] for row in table for cell in row if cell and not cell.isdigit()}
    assert all(letter.isalpha() or letter == "'" for letter in starts)


def test_no_formula_appears_where_semicolons_split_cells():
    note = Adjustment(changes=(5, 0), note='x;"=2+2')
    pad = sheet("alabama", hand(), note, names=("a;=1+1", "b; @x", "Cy", "Di"))
    cells = [cell for row in read_csv(pad, delimiter=";") for cell in row]
    assert len(cells) > 3
    assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]


def test_hands_played_on_paper_count_toward_the_last_hand():
    rules = load_rules("alabama").change(hands_in_game=4)
    pad = Pad(rules, NAMES[:4], played=2).with_row(hand())
    assert (pad.lines[0].hand, pad.lines[0].why[-1]) == (3, "1 more hand to play.")
    assert pad.with_row(hand()).winners == (0, 2)
    for played in (-1, 4):
        with pytest.raises(RookError, match="from 0 to 3"):
            Pad(rules, NAMES[:4], played=played)
    with pytest.raises(RookError, match="do not count the hands"):
        Pad(load_rules("alabama"), NAMES[:4], played=1)


def test_a_failed_sun_is_not_called_a_moon():
    row = hand(180, 100, partners=[1], sun=True, every_trick=False)
    pad = sheet("five-player", row, sun=True)
    assert "Ann and Bo: -180, the cost of a failed sun." in pad.lines[0].why
