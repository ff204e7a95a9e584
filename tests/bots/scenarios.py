"""Mistakes that players hold against card programs, as trials that any bot can be put through.

A trial takes a function that makes a bot, and a random source that deals the cards which do not
matter. It says whether the bot did the right thing. `RULES` must pass every time. `JUDGEMENTS` are
matters of degree, and must pass in the share of deals that stands beside each.
"""

from random import Random

from rookhouse import Game, bot, from_record, shuffle, to_record
from tests.bots.positions import position, preset
from tests.strategies import positions, redeal_hidden

# Auctions that seat 1 wins.
ALABAMA_BID = "bid 120, pass, pass, pass"
FIVE_BID = "bid 110, pass, pass, pass, pass"
NEST = "Y6 Y7 Y8 B7 B8"


def passes(trial, new_bot, count, seed=0):
    """How many of `count` deals a bot gets right."""
    return sum(trial(new_bot, Random(f"{seed} {number}")) for number in range(count))


def ask(bot, game, rng):
    return bot.choose(game.view(game.turn), Random(rng.getrandbits(32)))


def gives_a_doomed_counter_to_partner(new_bot, rng):
    """Partner has the ninth trick and the bidder the last trump, so a kept 14 is lost."""
    hands = (
        f"Y14 {rng.choice(['B6', 'Y9', 'B13'])} R5 G5 Y? Y? Y? B? B? B?"
        "| ROOK R1 R14 R13 R12 R11 R10 G1 G14 G6 | R9 R8 G13 G12 G11 | R7 R6 G7"
        f"| {NEST}"
    )
    tricks = (
        "G1 G11 ? G5, ROOK R8 R6 R5, R1 R9 R7 ?, R14 ? ? ?, R13 ? ? ?, R12 ? ? ?, R11 ? ? ?,"
        "G14 G12 ? ?, G6 G13 ?"
    )
    actions = f"{ALABAMA_BID}, discard {NEST}, trump red, {tricks}"
    return ask(new_bot(), position("alabama", hands, actions, rng), rng) == "play Y14"


def does_not_raise_partner(new_bot, rng):
    hand = rng.choice(["", "ROOK R1 R14 R13 R? R? G1"])
    auction = rng.choice(["", "bid 100, bid 105, bid 110, bid 115,"]) + "pass, bid 120, pass"

    def lacks_the_top_five(game):
        return not any(top_five(colour) <= set(game.hand.held[0]) for colour in "RGYB")

    game = position("alabama", hand, auction, rng, holds=lacks_the_top_five)
    return ask(new_bot(), game, rng).verb != "bid"


def top_five(colour):
    return {"ROOK", *(f"{colour}{rank}" for rank in (1, 14, 13, 12))}


def takes_the_bid_with_seven_trumps_and_the_top_five(new_bot, rng):
    """Its partner is unopposed, and would name another colour."""
    colour = rng.choice("RGYB")
    hand = f"{' '.join(sorted(top_five(colour)))} {colour}? {colour}?"
    auction = rng.choice(["pass, bid 100, pass", "bid 100, bid 105, pass, hold, pass"])
    game = position("alabama", hand, auction, rng)
    return ask(new_bot(), game, rng) in (game.legal[0], "moon")


def settles_the_bid_when_it_can(new_bot, rng):
    """It is last to a trick. Some of its cards make its side's bid or set theirs, and some not."""
    rules, others = preset(rng.choice(["alabama", "five-player"])), bot("easy")
    while True:
        game = Game(rules)
        game.deal(shuffle(rules, rng))
        while game.turn is not None:
            if settling := _settling(game):
                return ask(new_bot(), game, rng) in settling
            game.act(ask(others, game, rng))


def _settling(game):
    view, rules = game.view(game.turn), game.rules
    if not view.trick or len(view.trick.cards) < rules.players - 1 or None in view.sides:
        return []
    bidding, bid = view.is_partner(view.auction.bidder), view.auction.bid

    def settles(action):
        tricks = game.hand.after(action).tricks
        ours = sum(view.ranking.points(t.cards) for t in tricks if view.is_partner(t.winner))
        return ours >= bid if bidding else ours > rules.total_points - bid

    found = [action for action in view.legal if settles(action)]
    return found if len(found) < len(view.legal) else []


def bids_no_more_than_it_must(new_bot, rng):
    """Any made bid wins the game."""
    hand = rng.choice(["ROOK R1 R14 R? R? G1", "ROOK R1 R14 R13 R12 R11 R10 G1 Y1 B1"])
    auction = rng.choice(["pass, pass, pass", "pass, pass, bid 110", "pass, bid 100, pass"])
    game = position("alabama", hand, auction, rng, scores=[450, rng.choice([0, 300])] * 2)
    return ask(new_bot(), game, rng) in (game.legal[0], "pass", "hold")


def lets_a_hand_go_when_nearly_out(new_bot, rng):
    game = position("alabama", "", "pass, pass, bid 100", rng, scores=[495, 200] * 2)
    return ask(new_bot(), game, rng) == "pass"


def fights_when_they_are_nearly_out(new_bot, rng):
    game = position("alabama", "", "pass, pass, bid 100", rng, scores=[200, 495] * 2)
    return ask(new_bot(), game, rng) != "pass"


def gives_a_counter_and_keeps_trumps(new_bot, rng):
    """Partner's 1 is winning, and the bot is last and void."""
    counter = rng.choice(["Y10", "B14", "Y5"])
    hands = f"{counter} R? R? R? Y? Y? Y? B? B? B? | G6 ROOK R1 R? R? | G1 | G7 | {NEST}"
    actions = f"{ALABAMA_BID}, discard {NEST}, trump red, G6 G1 G7"
    game = position("alabama", hands, actions, rng)
    card = ask(new_bot(), game, rng).card
    return card.suit != "red" and game.hand.ranking.worth[card] > 0


def draws_trump_from_the_top(new_bot, rng):
    hands = f"| R1 R14 R13 R6 R5 G? G? G? Y? B? | | | {NEST}"
    game = position("alabama", hands, f"{ALABAMA_BID}, discard {NEST}, trump red", rng)
    return ask(new_bot(), game, rng).card in ("R1", "R14", "R13")


def stops_drawing_partners_trumps(new_bot, rng):
    """Both opponents have shown out."""
    hands = f"ROOK G6 | R1 R14 R13 R6 R5 G1 G? | R7 G7 | R12 R11 R10 R9 R8 G8 | {NEST}"
    tricks = "R13 R7 R8 ROOK, G6 G1 G7 G8, R1 ? R9 ?"
    actions = f"{ALABAMA_BID}, discard {NEST}, trump red, {tricks}"
    return ask(new_bot(), position("alabama", hands, actions, rng), rng).card.suit != "red"


def keeps_the_rook_from_an_empty_trick(new_bot, rng):
    """It is second to a low trump."""
    hands = f"| R6 R? R? R? R? | ROOK R7 R? | | {NEST}"
    game = position("alabama", hands, f"{ALABAMA_BID}, discard {NEST}, trump red, R6", rng)
    return ask(new_bot(), game, rng) != "play ROOK"


def names_the_trump_that_it_buried_for(new_bot, rng):
    """A new bot, given the saved game, names what the one that buried does."""
    game, bot = position("alabama", "", ALABAMA_BID, rng), new_bot()
    while game.hand.phase == "bury":
        game.act(ask(bot, game, rng))
    restored = from_record(to_record(game))
    named, again = ask(bot, game, rng), ask(new_bot(), restored, rng)
    return named == again and all(card.suit != named.word for card in game.hand.buried)


def keeps_the_king_from_the_called_ace(new_bot, rng):
    trump = rng.choice(["spades", "hearts"])
    before = rng.choice(["", "2S"])
    defender = "KS 3S 4S"
    long = " ".join([f"?{trump[0].upper()}"] * 4)
    hands = f"AS | 6S {long} | {before or defender} | {defender * bool(before)} | | 2C 3C 4C"
    actions = f"{FIVE_BID}, trump {trump}, call AS, discard 2C 3C 4C, lead self, 6S {before}"
    return ask(new_bot(), position("five-player", hands, actions, rng), rng) != "play KS"


def knows_that_the_rook_is_the_lowest_trump(new_bot, rng):
    """Last to a rich trick that the bidder's side is winning, it must not count on the Rook."""
    hands = "ROOK KH 2H | JH QH ?H ?H | 10H AH | 5H | 3H | 2C 3C 4C"
    actions = f"{FIVE_BID}, trump hearts, call AH, discard 2C 3C 4C, lead self, JH 10H 5H 3H"
    return ask(new_bot(), position("five-player", hands, actions, rng), rng) == "play KH"


def knows_what_wins_in_low(new_bot, rng):
    hands = "2S QS AS | 4S 3S 2H 3H 2D | KS ROOK | 10S | 9S | QC JC 9C"
    actions = f"{FIVE_BID}, trump low, call ROOK, discard QC JC 9C, lead self, 4S KS 10S 9S"
    return ask(new_bot(), position("five-player", hands, actions, rng), rng) == "play 2S"


def does_not_shoot_with_losers_when_far_ahead(new_bot, rng):
    losers = " ".join(rng.sample(["G6", "G9", "Y8", "Y11", "B7", "B12"], 2))
    hand = f"| ROOK R1 R14 R13 R12 R11 R10 R9 {losers}"
    return ask(new_bot(), position("alabama", hand, "", rng, scores=[50, 420] * 2), rng) != "moon"


def shoots_with_the_ten_top_trumps(new_bot, rng):
    scores = rng.choice([[0, 0], [300, 100], [100, 250]]) * 2
    hand = "| ROOK R1 R14 R13 R12 R11 R10 R9 R8 R7"
    return ask(new_bot(), position("alabama", hand, "", rng, scores=scores), rng) == "moon"


def cannot_see_hidden_cards(new_bot, rng):
    rules = preset(rng.choice(["alabama", "five-player"]))
    games = [game.copy() for game in positions(rules, rng) if game.turn is not None]
    game, seed = rng.choice(games), rng.random()
    other = redeal_hidden(game, game.turn, rng, swaps=8)
    return ask(new_bot(), game, Random(seed)) == ask(new_bot(), other, Random(seed))


RULES = (
    gives_a_doomed_counter_to_partner,
    does_not_raise_partner,
    takes_the_bid_with_seven_trumps_and_the_top_five,
    settles_the_bid_when_it_can,
    bids_no_more_than_it_must,
    gives_a_counter_and_keeps_trumps,
    names_the_trump_that_it_buried_for,
    keeps_the_king_from_the_called_ace,
    knows_that_the_rook_is_the_lowest_trump,
    knows_what_wins_in_low,
    cannot_see_hidden_cards,
)
JUDGEMENTS = {
    lets_a_hand_go_when_nearly_out: 0.8,
    fights_when_they_are_nearly_out: 0.8,
    draws_trump_from_the_top: 0.8,
    stops_drawing_partners_trumps: 0.8,
    keeps_the_rook_from_an_empty_trick: 0.8,
    does_not_shoot_with_losers_when_far_ahead: 0.9,
    shoots_with_the_ten_top_trumps: 0.9,
}
