"""The first lesson: what a newcomer needs to know at each point of a hand, under any rules.

The rules themselves are told in the rule sheet's sentences, so the two cannot disagree. Each of
the game's words is explained before any note or suggestion uses it.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random
from typing import NamedTuple

from rookhouse.bots.hand_value import best_prospect, cards_in_sight
from rookhouse.bots.medium import decide
from rookhouse.cards import Card
from rookhouse.engine import HOLD, Deal, Game, Trick, View, shuffle
from rookhouse.engine.tricks import with_dummy
from rookhouse.rules import TRUMP, Rules
from rookhouse.rules.sheet import play, score
from rookhouse.rules.words import suit_word, the
from rookhouse.text import capitalised, counted, listed

_DEALS_TRIED = 120
#: The learner's winning bid should be at least this likely, so that no sound advice is to pass.
_SAFE_BID = 0.85


class Note(NamedTuple):
    """One thing to learn. Its title names it, so that a page can show it only once."""

    title: str
    lines: tuple[str, ...]
    #: Cards to show beside it.
    cards: tuple[Card, ...] = ()


def first_hand(rules: Rules, rng: Random | None = None) -> Game:
    """A game in which seat 0 calls first with the best hand, so that it meets every step."""

    def lead(deal: Deal) -> float:
        mine, *others = (
            best_prospect(rules, frozenset(cards), rules.bury_size)
            for cards in deal.hands[: rules.players]
        )
        # A moon is no first lesson.
        return mine.points * (1 - mine.sweep / 2) - max(other.points for other in others)

    def dealt(deal: Deal) -> Game:
        game = Game(rules, dealer=0 if rules.first_call == "dealer" else None)
        game.deal(deal)
        return game

    deals = sorted((shuffle(rules, rng) for _ in range(_DEALS_TRIED)), key=lead, reverse=True)
    return dealt(next((deal for deal in deals if _wins_the_bid(dealt(deal))), deals[0]))


def _wins_the_bid(game: Game) -> bool:
    """Whether by the book seat 0 gets a safe, plain contract, with no bid from a partner."""
    prospect = best_prospect(game.rules, *cards_in_sight(game.view(0)))
    while (view := game.view(game.turn)).phase == "auction":
        game.act(decide(view).action)
    auction = view.auction
    bidders = {seat for seat, call in auction.calls if call.verb == "bid"}
    alone = auction.bidder == 0 and bidders.intersection(game.rules.team(0)) == {0}
    return alone and not auction.moon and prospect.chance(auction.bid) > _SAFE_BID


def lesson(view: View, names: Sequence[str]) -> list[Note]:
    """The notes that bear on this point of the hand, in the order to read them."""
    if view.phase == "auction":
        return list(_auction(view))
    if view.auction.bidder is None:
        return []
    if view.phase == "over":
        return list(_ending(view.rules))
    return [*_contract(view, names), *(_tricks(view, names) if view.trick else ())]


def _auction(view: View) -> Iterator[Note]:
    rules, ranking = view.rules, view.ranking
    yield Note(
        "Welcome to Rook",
        (
            f"{next(play.table(rules))} Turns go to the left.",
            "We will play one hand together. At each turn I will say what I would do, and why.",
        ),
    )
    suit = suit_word(rules)
    plain = [card for card in view.cards if ranking.suit[card] != TRUMP]
    suits = (tuple(cards) for _, cards in groupby(plain, ranking.suit.get))
    longest = max(suits, key=len, default=())
    trick = (
        "A trick is one card from each player, and the best card takes them all. "
        "To lead is to play its first card."
    )
    yield Note("Tricks", (trick,))
    if longest:
        order = f"From your own hand, here is one {suit} in order, with its best card first:"
        yield Note("Which card is best", (order,), longest)
    yield Note(
        "Trump and the bid",
        (
            f"Trump is one {suit} that beats all the others.",
            "A bid is a promise to take points, and the highest bidder names trump.",
        ),
    )
    if rules.dummy_seat:
        yield Note("The dummy", tuple(line for line in play.table(rules) if "dummy" in line))
    counters = tuple(card for card in view.cards if ranking.worth[card])
    yours = [f"Yours count {ranking.points(counters)}: a coin shows each one's worth."]
    yield Note("The cards", (*play.cards(rules), *yours * bool(counters)), counters)
    promise, *bidding = play.bidding(rules)
    holding = tuple(line for line in bidding if re.search(r"\bhold\b", line))
    stakes = (
        "To fall short is to be set, and a set costs the amount bid. "
        "The bidder's opponents defend: they try for a set."
    )
    steps = (line for line in bidding if line not in holding)
    yield Note("Bidding", (promise, stakes, *steps, "To jump is to bid more than the next step."))
    size = counted(rules.nest_size, "card")
    if rules.nest_is_untouched:
        lines: tuple[str, ...] = (
            f"The nest is the {size} left over from the deal, and nobody takes it.",
            "To bury is to put cards away for the rest of the hand. Here the whole nest is buried.",
        )
        yield Note("The nest", lines, view.nest)
    elif rules.nest_size:
        lines = (
            f"The nest is the {size} left over from the deal, and the highest bidder gets it.",
            f"To bury is to put cards away for the rest of the hand. The bidder buries {size}, "
            "so that everyone plays with the same number.",
            *["This much of the nest lies face up:"] * bool(view.nest),
        )
        yield Note("The nest", lines, view.nest)
    if rules.sides == "called":
        call = "To call a card is to name it aloud, and that is how the bidder gets a partner."
        count_on = "So when you bid, you can count on some help."
        yield Note("A secret partner", (call, next(play.calling(rules)), count_on))
    if holding:
        yield Note("Holding", ("To hold is to stay in the bidding without a bid.", *holding))
    if moon := next(score.moon(rules), None):
        yield Note("The moon", (moon, "It is for a rare hand. We will come back to it at the end."))
    if HOLD in view.legal:
        line = "The high bid is your partner's. A hold keeps you in, and does not raise it."
        yield Note("You may hold now", (line,))


def _contract(view: View, names: Sequence[str]) -> Iterator[Note]:
    rules, auction = view.rules, view.auction
    assert auction.bidder is not None
    promise = f"to shoot the {auction.shot}" if auction.moon else f"at least {auction.bid} points"
    steps = next(play.contract(rules))
    if auction.bidder == view.seat:
        yield Note("You won the bid", (f"You have promised {promise}.", steps))
        yield from _step(view, view.phase)
    elif view.phase == "play":
        # A learner who passed still has to know what a bidder does.
        lines = (
            f"{names[auction.bidder]} has promised {promise}.",
            steps,
            "Here is how that goes, for when you win a bid.",
        )
        yield Note("The bid is settled", lines)
        for step in dict.fromkeys(rules.bidder_steps):
            yield from _step(view, step) if step in ("bury", "trump", "call") else ()
        yield _your_part(view, names[auction.bidder])


def _step(view: View, step: str) -> Iterator[Note]:
    """One of the bidder's steps, whether the learner is making it or has seen it made."""
    rules, suit, doing = view.rules, suit_word(view.rules), view.phase == step
    if step == "moon":
        yield Note("Shooting the moon", tuple(score.moon(rules)))
    elif step == "bury":
        size, taken = counted(rules.nest_size, "card"), view.nest * (doing and view.nest_taken)
        lines = (
            "These came from the nest, and are now in your hand. " * bool(taken)
            + (f"Choose {size} to bury." if doing else f"The bidder chooses {size} to bury."),
            *play.burying(rules),
            f"It is usual to keep your longest {suit} and your best cards. Emptying a short "
            f"{suit} lets you play a trump when it is led.",
        )
        yield Note("Burying", lines, taken)
    elif step == "trump":
        lines = (
            f"Any trump beats every card of another {suit}.",
            f"A good trump is a {suit} in which you have many cards, and high ones.",
            *play.no_trump(rules),
            *play.reversing(rules),
        )
        yield Note("Naming trump", lines)
    elif step == "call":
        advice = "It is usual to call the highest trump that you lack: then it is on your side."
        yield Note("Calling a partner", (*play.calling(rules), advice))
    elif step == "concede":
        advice = "It is only for a hand with little hope."
        yield Note("Giving up", (*play.giving_up(rules), advice))
    elif step == "lead":
        advice = "With good trumps, lead yourself."
        yield Note("The first lead", (next(play.tricks(rules)), advice))


def _your_part(view: View, bidder: str) -> Note:
    assert view.auction.bidder is not None
    called = f", and called {listed(map(the, view.called))}" if view.called else ""
    part = (
        f"You are {bidder}'s partner, so help: the points that you take count too."
        if view.is_partner(view.auction.bidder)
        else "You defend: take all the points that you can, so that the bid falls short."
    )
    return Note("Your part", (f"{bidder} named {view.trump}{called}.", part))


def _tricks(view: View, names: Sequence[str]) -> Iterator[Note]:
    rules, ranking, suit = view.rules, view.ranking, suit_word(view.rules)
    assert view.trick is not None
    suit_named = view.trump not in rules.no_trump
    trumps = tuple(card for card in view.cards if ranking.suit[card] == TRUMP and suit_named)
    yours = ["These are your trumps. In your hand, a crown marks each."] * bool(trumps)
    yield Note("Playing a trick", (*list(play.tricks(rules))[1:], *yours), trumps)
    if view.tricks:
        last = view.tricks[-1]
        trumped = suit_named and _was_trumped(view, last)
        if trumped or len(view.tricks) == 1:
            title = "A trump at work" if trumped else "The first trick"
            yield Note(title, (trick_in_words(view, names), "The winner leads next."), last.cards)
    if view.called and view.seat is not None:
        yield from _partner_found(view, names)
    if view.phase == "play" and (led := ranking.suit_to_follow(view.trick.cards)):
        following = tuple(card for card in view.cards if ranking.suit[card] == led)
        if following and ranking.undrawn.issuperset(following):
            line = "A trump lead does not draw your only kind of trump, so you may play any card."
            yield Note("A trump that you may keep", (line,), following)
        elif following:
            lines = (
                f"The {suit} to follow is {led}, and you have some, so you must follow.",
                "Give counters to tricks that your side is winning, and keep them off the others.",
            )
            yield Note("Following", lines, following)
        else:
            lines = (
                f"You have no {led}, so you may play any card.",
                "A trump can win the trick. " * (suit_named and led != TRUMP)
                + f"A card of another {suit} cannot win it, however good it is.",
            )
            yield Note("When you cannot follow", lines)
    buried_count = rules.nest_size and rules.buried_go_to == "last-trick"
    if len(view.cards) == 2 and (buried_count or rules.last_trick_bonus):
        prizes = ["the buried cards"] * bool(buried_count)
        prizes += [counted(rules.last_trick_bonus, "more point")] * bool(rules.last_trick_bonus)
        yield Note("The last trick", (f"Two tricks are left. The last one wins {listed(prizes)}.",))


def _partner_found(view: View, names: Sequence[str]) -> Iterator[Note]:
    for trick in view.tricks:
        for seat, card in trick.plays(view.rules.players):
            if card in view.called and seat not in (view.seat, view.auction.bidder):
                line = f"{names[seat]} played {the(card)}, and so is on the bidder's side."
                yield Note("The partner is found", (line,), (card,))
                return


def _was_trumped(view: View, trick: Trick) -> bool:
    suit = view.ranking.suit
    return suit[trick.cards[0]] != TRUMP == suit[trick.cards[view.ranking.winning(trick.cards)]]


def trick_in_words(view: View, names: Sequence[str]) -> str:
    """Who took the latest trick, and why. Empty before the first."""
    if not view.tricks:
        return ""
    trick, ranking = view.tricks[-1], view.ranking
    assert trick.winner is not None
    card, points = trick.cards[ranking.winning(trick.cards)], ranking.points(trick.cards)
    why = "the best of what was led"
    if ranking.suit[card] == TRUMP:
        why = f"the best {'card' if view.trump in view.rules.no_trump else 'trump'} in it"
    who = "you" if trick.winner == view.seat else with_dummy(view.rules, names)[trick.winner]
    return capitalised(
        f"{who} took that trick, and {points or 'no'} points, with {the(card)}: {why}."
    )


def _ending(rules: Rules) -> Iterator[Note]:
    yield Note("Scoring", tuple(score.scoring(rules)))
    if moon := tuple(score.moon(rules)):
        yield Note("Shooting the moon", moon)
    yield Note(
        "Winning the game",
        (
            *score.ending(rules),
            "That ends the lesson. Now see how this hand scored. If you play on, Hint is always "
            "there, and the menu has the rules in full.",
        ),
    )
