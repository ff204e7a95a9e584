"""Each option, and each of its choices, changes the game as the rule sheet says."""

from random import Random

import pytest

from rookhouse import Game, IllegalActionError, shuffle
from rookhouse.rules import option_questions
from rookhouse.rules.sheet import rule_sheet
from tests.small_game import PASSES, SPLIT, SWEEP, WON, after, plays, small

CASES = []
CALLED = {"sides": "called"}
LOW = {"no_trump": ["low"]}
SIX = {"players": 6, "hand_size": 2}
TWO_TRICKS = {"hand_size": 2, "ranks": [1, 5]}
TRUMP_FIRST = {"steps": ["nest", "trump", "bury"]}
NO_BLANKS = "R1 R5 G1 | R7 G5 Y1 | ROOK G7 Y5 | B1 B7 Y7 | B5"
POOR = "R7 G7 Y7 | R1 G5 Y1 | ROOK R5 Y5 | B1 B7 G1 | B5"
SHOT = f"moon, {SWEEP}"
FAILED = f"moon, {SPLIT}"


def case(option, observe, *outcomes, **setting):
    """Under `setting`, each (value, observation, words of the sheet) must hold."""
    CASES.extend((option, observe, setting, *outcome) for outcome in outcomes)


def see(what, actions="", **start):
    return lambda rules: what(after(rules, actions, **start))


def turn(actions="", **start):
    return see(lambda game: game.turn, actions, **start)


def scores(actions, **start):
    return see(lambda game: game.scores[:2], actions, **start)


def ending(actions, *start):
    return see(lambda game: (game.scores[:2], game.winners), actions, scores=start)


def may(action, actions="", **start):
    return see(lambda game: action in game.legal, actions, **start)


def buriable(actions, **start):
    return see(lambda game: " ".join(action.card for action in game.legal), actions, **start)


def shuffled(what):
    def observe(rules):
        game = Game(rules)
        game.deal(shuffle(rules, Random(0)))
        return what(game)

    return observe


def bids(game):
    return [action.amount for action in game.legal if action.verb == "bid"]


def trick_winner(actions, **start):
    return see(lambda game: game.hand.tricks[0].winner, f"{WON}, {actions}", **start)


def deals(cards):
    def observe(rules):
        try:
            return after(rules, deal=cards).turn == 0
        except IllegalActionError:
            return False

    return observe


def after_all_pass(rules):
    game = after(rules, PASSES)
    if "pass" not in game.legal:
        return "stuck"
    game.act("pass")
    game.deal(game.hand.deal)
    return game.hand.auction.dealer


def special(when, effect, amount, who="any-side"):
    return [{"when": when, "who": who, "effect": effect, "amount": amount}]


def rook(rank="top", worth=20, **more):
    return [{"card": "ROOK", "rank": rank, "worth": worth, **more}]


# fmt: off
case("players", shuffled(lambda game: len(game.hand.held)),
     (2, 2, "2 players"), (3, 3, "3 players"), (4, 4, "4 players"), (5, 5, "5 players"),
     (6, 6, "6 players"),
     sides="alone", hand_size=2, nest_size=lambda players: 13 - 2 * players)
case("sides", see(lambda game: game.view(0).sides),
     ("teams", (0, 1, 0, 1), "Partners sit opposite"),
     ("called", (None,) * 4, "Partners change from hand to hand"),
     ("alone", (0, 1, 2, 3), "each playing alone"))
case("dummy", shuffled(lambda game: game.view(0).card_counts),
     (False, (3, 3), "not: dummy"), (True, (3, 3, 3), "on the dealer's right"),
     players=2, sides="alone", nest_size=lambda dummy: 4 if dummy else 7)
case("teams", shuffled(lambda game: game.view(0).sides),
     (2, (0, 1) * 3, "every other seat"), (3, (0, 1, 2) * 2, "in 3 teams"), **SIX)
case("called_cards", see(lambda game: game.hand.phase, f"{WON}, discard B7, trump red, call Y1"),
     (1, "play", "calls a card"), (2, "call", "calls 2 cards"), **CALLED)
case("deck", shuffled(lambda game: {"AS", "R1"} & {*game.rules.cards}),
     ("rook", {"R1"}, "red, green"), ("standard", {"AS"}, "spades, hearts"),
     ranks=lambda deck: ["1" if deck == "rook" else "A", 5, 7])
case("ranks", deals("R1 R5 G1 | R7 G5 Y1 | ROOK G7 Y5 | B1 B5 Y7 | B7"),
     ([1, 5, 7], True, "5, 7 and 1"), ([1, 5, 8], False, "5, 8 and 1"))
case("ones", trick_winner("discard B7, trump red, " + plays("G1 G5 G7 Y7")),
     ("high", 0, "high to low: 1, 7, 5"), ("low", 2, "high to low: 7, 5, 1"))
case("counters", scores(f"{WON}, {SPLIT}"),
     ({}, (60, 40), "each 5 counts 5"), ({7: 1}, (63, 41), "each 7 counts 1"),
     ({5: 0}, (50, 30), "count 80 in all"), ({"B1": 0}, (60, 25), "black 1 counts nothing"))
case("standing_trumps", trick_winner("discard B7, trump red, " + plays("R5 R7 ROOK Y7")),
     (rook(), 2, "the highest trump, and"), (rook("bottom"), 1, "the lowest trump"),
     (rook(6.5), 1, "below the 7 of trump and above the 5"), (rook(10.5), 2, "below the 1 of"),
     ([{"card": "Y7", "worth": 0}, *rook()], 3, "The yellow 7 is always a trump"))
case("standing_trumps", may("play ROOK", f"{WON}, discard B7, trump red, " + plays("G1 G5")),
     (rook(), False, "follows suit like any other trump"),
     (rook(any_time=True), True, "may be played at any time"))
case("standing_trumps", scores(f"{WON}, {SPLIT}"),
     (rook(), (60, 40), "counts 20"), (rook(worth=35), (75, 40), "counts 35"))
case("trump_lead_draws", may("play Y5", f"{WON}, discard B7, trump red, " + plays("R1 R7")),
     (True, False, "you must play it to a trump lead"), (False, True, "never forces you"),
     standing_trumps=rook(any_time=True))
case("led_rook_names_suit",
     may("name green", f"{WON}, discard B7, trump red, play ROOK",
         deal="ROOK R5 G1 | R7 G5 Y1 | R1 G7 Y5 | B1 B5 Y7 | B7"),
     (False, False, "not: Whoever leads it"), (True, True, "names a colour, which the others"))
case("hand_size", shuffled(lambda game: game.view(0).card_counts[0]),
     (2, 2, "Deal 2 cards"), (3, 3, "Deal 3 cards"), nest_size=lambda size: 13 - 4 * size)
case("nest_size", shuffled(lambda game: len(game.hand.deal.nest)),
     (0, 0, "to each player."), (1, 1, "1 to the nest"),
     standing_trumps=lambda size: rook() * size)
case("face_up", see(lambda game: game.view(1).nest),
     (0, (), "not: face up"), (1, ("B7",), "1 card of the nest lies face up"))
case("redeal",
     lambda rules: (deals("R7 G7 Y7 | R1 G5 Y1 | ROOK R5 Y5 | B1 B5 G1 | B7")(rules),
                    deals("R5 G5 Y7 | R1 G7 Y1 | ROOK R7 Y5 | B1 B5 G1 | B7")(rules)),
     ("never", (True, True), "not: deals again"),
     ("no-counters", (False, False), "dealt no counters"),
     ("only-6-to-9", (False, True), "dealt only 6s to 9s"), counters={5: 0})
case("redeal_by", lambda rules: deals(POOR)(rules) and may("redeal", deal=POOR)(rules),
     ("rule", False, "the same dealer deals again"), ("request", True, "they may play on"),
     redeal="no-counters")
case("face_up_saves_deal", deals(POOR),
     (False, False, "deals again."), (True, True, "unless a counter lies face up"),
     redeal="no-counters", face_up=1)
case("first_call", turn(),
     ("dealers-left", 0, "dealer's left calls first"), ("dealer", 3, "The dealer calls first"))
case("must_open", may("pass"), (False, True, "calls first."), (True, False, "may not pass"))
case("lowest_bid", see(lambda game: bids(game)[0]), (50, 50, "from 50"), (70, 70, "from 70"))
case("highest_bid", see(lambda game: bids(game)[-1]), ("all", 100, "to 100"), (80, 80, "to 80"))
case("bid_step", see(lambda game: bids(game)[1]), (5, 55, "steps of 5"), (10, 60, "steps of 10"))
case("highest_bid_ends_auction", turn("bid 100"),
     (True, 0, "at once on a bid of 100"), (False, 1, "only the high bidder is left."))
case("pass_is_final", turn("pass, bid 50, pass, pass"),
     (True, 1, "you are out of the bidding"), (False, 0, "you may come back in"))
case("hold", see(lambda game: "hold" in game.legal
                 and after(game.rules, "bid 50, pass, hold, pass").turn + 10, "bid 50, pass"),
     ("never", False, "not: may hold"), ("until-next-turn", 12, "next turn you must bid or pass"),
     ("until-partner-passes", 10, "only if that partner passes"))
case("hold_limit", may("hold", "bid 50, bid 55, bid 60, pass, hold, bid 65, bid 70, bid 75, pass"),
     ("each-player", True, "once a hand, instead"), ("each-team", False, "for each team"))
case("all_pass", after_all_pass,
     ("next-dealer", 0, "next dealer deals"), ("same-dealer", 3, "same dealer deals"),
     ("dealer-stuck", "stuck", "must bid at least 50"))
case("forced_bid", see(lambda game: bids(game)[-1], PASSES),
     ("any", 100, "at least 50"), ("lowest", 50, "must bid exactly 50"), all_pass="dealer-stuck")
case("nest_use", see(lambda game: (game.hand.phase, game.view(0).nest, game.view(1).nest), WON),
     ("taken", ("bury", ("B7",), ()), "takes the nest"),
     ("shown", ("bury", ("B7",), ("B7",)), "shown to everyone as soon as"),
     ("untouched", ("trump", (), ()), "Nobody takes the nest"))
case("steps", see(lambda game: (game.hand.phase, len(game.view(0).cards)), WON),
     (["nest", "bury", "trump"], ("bury", 4), "takes the nest, buries 1 card, names"),
     (["trump", "nest", "bury"], ("trump", 3), "as trump, takes the nest"),
     (["bury", "nest", "trump"], ("bury", 3), "buries 1 card, takes the nest"),
     (["nest", "call", "trump", "bury"], ("call", 4), "takes the nest, calls a card"), **CALLED)
case("swap", buriable(f"{WON}, discard R1",
                      deal="R1 R5 | R7 G5 | ROOK G7 | B1 B5 | G1 Y1 Y5 Y7 B7"),
     ("any", "R5 G1 Y1 Y5 Y7 B7", "not: keeps exactly"), (1, "G1 Y1 Y5 Y7 B7", "keeps exactly 1"),
     hand_size=2, nest_size=5)
case("bury_counters", see(lambda game: "discard R5" in game.legal
                          and after(game.rules, f"{WON}, discard R5").view(1).buried, WON),
     ("freely", (), "Any card may be buried."), ("never", False, "Counters may not be buried"),
     ("face-up", ("R5",), "counters go face up"))
case("spare_counters", buriable(WON),
     (0, "B7", "Counters may not be"), (1, "R1 R5 G1 B7", "At most 1 counter may be buried,"),
     bury_counters="never")
case("spare_counters_up_to", buriable(WON),
     (15, "R1 R5 G1 B7", "not: only a 5, unless"), (10, "R5 B7", "and only a 5, unless"),
     bury_counters="never", spare_counters=1)
case("bury_trumps", buriable(f"{WON}, trump red"),
     ("freely", "R1 R5 G1 B7", "Any card may be"), ("never", "G1 B7", "Trumps may not be buried"),
     **TRUMP_FIRST)
case("forced_burial",
     lambda rules: (buriable(f"{WON}, trump black")(rules),
                    buriable(f"{WON}, trump red", deal=NO_BLANKS)(rules)),
     ("any-card", ("B7", "R1 R5 G1 B5"), "not: must be a trump"),
     ("trumps-first", ("B7", "R1 R5"), "must be a trump"),
     ("trumps-spared", ("R1 R5 G1 B7", "R1 R5 G1 B5"), "may choose counters"),
     bury_counters="never", **TRUMP_FIRST)
case("announce_buried", see(lambda game: game.view(1).announced, f"{WON}, discard R5, trump red"),
     ([], None, "not: says"), (["counters"], (None, True), "says that there are points"),
     (["trumps"], (1, None), "says how many"))
case("show_buried_trumps", see(lambda game: game.view(1).buried, f"{WON}, discard B7, trump black"),
     (False, (), "not: are shown"), (True, ("B7",), "buried trumps are shown"))
case("buried_go_to",
     lambda rules: (scores(f"{WON}, {SPLIT}")(rules),
                    scores(f"{WON}, discard G1, trump red, "
                           + plays("B7 G5 Y5 B1  Y7 R5 Y1 G7  R1 R7 ROOK B5"))(rules)),
     ("last-trick", ((60, 40), (75, 25)), "who won the last trick"),
     ("bidders", ((65, 35), (75, 25)), "go to the bidder's side"),
     ("nobody", ((60, 35), (60, 25)), "go to nobody"),
     ("defenders", ((60, 40), (60, 40)), "go to the defenders"))
case("no_trump", see(lambda game: game.legal[4:], f"{WON}, discard B7"),
     ([], (), "not: is the only trump"), (["high"], ("trump high",), "In high, no colour"),
     (["low"], ("trump low",), "In low, no colour"))
case("reversed_suits", may("trump red-low", f"{WON}, discard B7"),
     (False, False, "not: red-low"), (True, True, "such as red-low"))
case("ace_in_low", trick_winner("discard B7, trump low, " + plays("G1 G5 G7 Y7")),
     ("worst", 1, "The 1 is the worst"), ("best", 0, "The 1 is the best"), **LOW)
case("counters_in_low",
     see(lambda game: game.view(0).ranking.points(["G5"]), f"{WON}, discard B7, trump low"),
     ("keep", 5, "keep their worth"), ("mirror", 15, "the worths turn over"), **LOW)
case("rook_in_no_trump",
     see(lambda game: game.hand.ranking.suit["ROOK"], f"{WON}, discard B7, trump low"),
     ("trump", "trump", "the Rook is the only trump"),
     *((suit, suit, f"a plain card in {suit}") for suit in ("red", "green", "yellow", "black")),
     **LOW)
case("plain_rook_above", trick_winner("discard B7, trump high, " + plays("R5 R7 ROOK Y7")),
     (10, 2, "between the 7 and the 1"), (5, 1, "between the 5 and the 7"),
     no_trump=["high"], rook_in_no_trump="red")
case("rook_led_in_no_trump",
     may("play Y5", f"{WON}, discard B7, trump low, " + plays("ROOK G5"),
         deal="ROOK R5 G1 | R7 G5 Y1 | R1 G7 Y5 | B1 B5 Y7 | B7"),
     ("play-anything", True, "the others play any card"),
     ("next-card-sets-suit", False, "sets the colour"), **LOW)
case("call_own_card", may("call R1", f"{WON}, discard B7, trump red"),
     (False, False, "may not call a card of their own"), (True, True, "then plays alone"), **CALLED)
case("may_give_up", may("concede", f"{WON}, discard B7, trump red"),
     (False, False, "not: give up"), (True, True, "may give up"))
case("first_lead", see(lambda game: (game.hand.phase, game.turn),
                       "pass, bid 50, pass, pass, discard B7, trump red"),
     ("bidder", ("play", 1), "The bidder leads to"), ("bidders-left", ("play", 2), "bidder's left"),
     ("dealers-left", ("play", 0), "dealer's left leads"),
     ("dealer", ("play", 3), "The dealer leads"),
     ("bidders-choice", ("lead", 1), "or has the player on their left lead"))
case("first_lead", may("lead partner", "pass, bid 50, pass, pass, discard B7, trump red"),
     ("bidders-choice", False, "not: partner lead"), ("bidder-or-partner", True, "partner lead."))
case("last_trick_bonus", scores(f"{WON}, {SPLIT}"),
     (0, (60, 40), "not: more points"), (20, (60, 60), "last trick is worth 20"))
case("most_tricks_bonus", scores(f"{WON}, {SPLIT}"),
     (0, (60, 40), "not: most tricks"), (20, (80, 40), "most tricks gets 20"))
case("most_tricks_tie",
     scores(f"{WON}, discard B5, trump red, " + plays("G1 G5 ROOK Y1  Y5 R1 B1 R5"),
            deal="G1 B1 | G5 R5 | ROOK Y5 | Y1 R1 | B5"),
     ("split", (65, 55), "A tie splits them"), ("nobody", (55, 45), "nobody gets them"),
     most_tricks_bonus=20, **TWO_TRICKS)
case("trick_bonus", scores(f"{WON}, {SPLIT}"),
     (0, (60, 40), "not: Each trick is"), (2, (64, 42), "Each trick is worth 2"))
case("double_for_all_points", scores(f"{WON}, {SWEEP}"),
     (False, (100, 0), "not: doubles"), (True, (200, 0), "all 100 points doubles"))
case("special_scores", scores(f"{WON}, {SPLIT}", scores=(100, 100)),
     ([], (160, 140), "not: every side"),
     (special("always", "add", 7), (167, 147), "After each hand, every side scores 7 more"),
     (special("made", "add", -7, "defenders"), (160, 133), "is made, a defending side loses 7"),
     (special("set", "add", 7), (160, 140), "When the bid is set"),
     (special("made", "flat", 7, "bidders"), (107, 140), "side scores a flat 7 for the hand"),
     (special("made", "flat", 7, "lone-bidder"), (160, 140), "a bidder with no partner"),
     (special("always", "multiply", 3), (280, 220), "multiplied by 3"),
     (special("always", "round", 80), (180, 180), "nearest 80, halves going up"),
     (special("always", "ceiling", 150), (150, 140), "drops back to 150"),
     (special("made", "add", 5) + special("made", "multiply", 2), (230, 190), "doubled"),
     (special("made", "multiply", 2) + special("made", "add", 5), (225, 185), "doubled"),
     target=200)
for bid, gain in ((55, 60), (60, 110), (65, -65)):
    case("special_scores", scores(f"{WON.replace('50', str(bid))}, {SPLIT}"),
         ([], (min(gain, 60), 40), "not: to spare"),
         (special("exact", "add", 50, "bidders"), (gain, 40), "with no point to spare"),
         (special("always", "flat", 1), (1, 1), "a flat 1"))
case("winning_lead", ending(f"{WON}, {SPLIT}", 80, 0),
     ("none", ((140, 40), ()), "not: ahead"), (100, ((140, 40), (0, 2)), "100 or more ahead"),
     (105, ((140, 40), ()), "105 or more ahead"))
case("hands_in_game", ending(f"{WON}, {SPLIT}", 0, 0),
     ("none", ((60, 40), ()), "not: played hand"), (1, ((60, 40), (0, 2)), "after 1 played hand"),
     (2, ((60, 40), ()), "after 2 played hands"))
case("play_to_target", ending(f"{WON}, {SPLIT}", 490, 0),
     (True, ((550, 40), (0, 2)), "500 or more"), (False, ((550, 40), ()), "not: 500 or more"),
     hands_in_game=4)
case("target", ending(f"{WON}, {SPLIT}", 0, 0),
     (60, ((60, 40), (0, 2)), "60 or more"), (65, ((60, 40), ()), "65 or more"))
case("losing_score", ending(f"bid 65, {PASSES}, {SPLIT}", 0, 0),
     ("none", ((-65, 40), ()), "not: or below"), (-65, ((-65, 40), (1, 3)), "-65 or below"))
case("lose_only_to_positive", ending(f"bid 65, {PASSES}, {SPLIT}", 0, -40),
     (False, ((-65, 0), (1, 3)), "or below, and"), (True, ((-65, 0), ()), "another is above zero"),
     losing_score=-65)
case("made_bid_scores", scores(f"{WON}, {SPLIT}"),
     ("taken", (60, 40), "all the points taken"), ("bid", (50, 40), "only the amount bid"))
case("set_costs", see(lambda game: game.scores,
                      f"bid 65, {PASSES}, " + SPLIT.replace("red", "red, call ROOK")),
     ("whole-side", (-65, 40, -65, 40), "costs a partner as much"),
     ("bidder-only", (-65, 40, 0, 40), "only the bidder pays"), **CALLED)
case("go_out_on_bid", ending(f"{WON}, {SPLIT}", 0, 480),
     (False, ((60, 520), (1, 3)), "of a hand wins."), (True, ((60, 520), ()), "made the bid"))
case("go_out_ahead", ending(f"{WON}, {SPLIT}", 440, 480),
     (False, ((500, 520), (0, 2)), "in that hand."), (True, ((500, 520), ()), "are ahead of"),
     go_out_on_bid=True)
case("both_over", ending(f"{WON}, {SPLIT}", 440, 480),
     ("higher", ((500, 520), (1, 3)), "gets there, the highest score wins"),
     ("bidders", ((500, 520), (0, 2)), "the bidder's side comes first"))
case("tie", ending(f"{WON}, {SPLIT}", 460, 480),
     ("play-on", ((520, 520), ()), "play another hand"),
     ("share", ((520, 520), (0, 1, 2, 3)), "share the win"),
     ("last-hand", ((520, 520), (0, 2)), "the side that won the last hand"))
case("moon",
     see(lambda game: "moon" in game.legal and after(
         game.rules,
         "moon, discard R5, trump red, " + plays("B7 R7 G7 Y7  G1 ROOK Y1 B1  R1 Y5 B5 G5"),
         "B1 B5 B7 | R7 G1 G5 | ROOK R1 G7 | Y7 Y1 Y5 | R5").scores[0]),
     ("none", False, "not: moon"), ("all-tricks", -100, "take every trick"),
     ("all-points", 100, "take all 100 points"))
case("moon_call",
     lambda rules: (may("moon")(rules), may("moon", WON)(rules),
                    after(rules, "bid 100").hand.auction.moon),
     ("auction", (True, False, False), "It tops every bid"),
     ("after-nest", (False, True, False), "after taking the nest"),
     ("highest-bid", (False, False, True), "by bidding 100"))
case("moon_open_to", may("moon", "bid 50, bid 55, pass, pass"),
     ("anyone-still-in", True, "Anyone still in"), ("first-turn", False, "at your first turn"))
case("moon_ends_auction", see(lambda game: (game.turn, game.legal[-1]), "moon"),
     (True, (0, "discard B7"), "ends the bidding at once"), (False, (1, "moon"), "a later moon"))
case("moon_taken_by", turn("moon"),
     ("anyone-still-in", 1, "a later moon"), ("dealer", 3, "Only the dealer"),
     moon_ends_auction=False)
case("moon_made", ending(SHOT, 0, 0),
     ("up-to-500", ((500, 0), (0, 2)), "next multiple of 500 above"),
     ("win", ((100, 0), (0, 2)), "and wins the game"),
     ("points", ((100, 0), ()), "scores 100 points."))
case("moon_made_in_hole", ending(SHOT, -600, -600),
     ("up-to-500", ((-500, -600), ()), 'hole"), it raises'), losing_score="none")
case("moon_made_in_hole", ending(SHOT, -300, 0),
     ("reset", ((0, 0), ()), "back to zero"), ("win", ((-200, 0), (0, 2)), "A made moon scores"),
     ("points", ((-200, 0), ()), 'hole"), it scores'))
case("moon_points", scores(SHOT),
     ("usual", (100, 0), "scores 100 points"), (250, (250, 0), "scores 250 points"))
case("moon_points", scores(SHOT), ("usual", (160, 0), "scores 160 points"),
     highest_bid=80, made_bid_scores="bid", double_for_all_points=True)
case("moon_failed", ending(FAILED, 320, 0),
     ("points", ((220, 40), ()), "costs 100 points."),
     ("down-to-500", ((0, 40), ()), "multiple of 500 below"),
     ("lose", ((220, 40), (1, 3)), "loses the game"))
case("moon_penalty", scores(FAILED),
     ("usual", (-100, 40), "costs 100"), (250, (-250, 40), "costs 250"))
case("failed_moon_defenders_score", scores(FAILED),
     (True, (-100, 40), "fails, the defenders score what"), (False, (-100, 0), "score nothing."))
case("sun", may("sun"), (False, False, "not: sun"), (True, True, "may shoot the sun"),
     moon="all-points")
# fmt: on


@pytest.mark.parametrize(
    ("option", "observe", "setting", "value", "expected", "words"),
    CASES,
    ids=[f"{row[0]}={row[3]}" for row in CASES],
)
def test_an_option_does_what_the_sheet_says(option, observe, setting, value, expected, words):
    others = {key: other(value) if callable(other) else other for key, other in setting.items()}
    rules = small(**others, **{option: value})
    assert observe(rules) == expected
    sheet = "\n".join(line for section in rule_sheet(rules) for line in section.lines)
    assert (words.removeprefix("not: ") in sheet) != words.startswith("not: "), sheet


@pytest.mark.parametrize("question", option_questions(), ids=lambda question: question["option"])
def test_every_option_and_choice_has_a_case_in_which_it_matters(question):
    rows = [row for row in CASES if row[0] == question["option"]]
    if question["kind"] == "text":
        assert question["group"] == "About"
        return
    tried = [each for row in rows for each in (row[3] if isinstance(row[3], list) else [row[3]])]
    assert all(choice["value"] in tried for choice in question["choices"])
    outcomes = {repr(row[4]) for row in rows}
    assert len(outcomes) >= (len(question["choices"]) if question["kind"] == "choice" else 2)
