"""The first lesson: what a newcomer needs to know at each point of a hand, under any rules.

The rules themselves are told in the rule sheet's sentences, so the two cannot disagree.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from rookhouse.bots.hand_value import best_prospect
from rookhouse.bots.medium import decide
from rookhouse.cards import Card
from rookhouse.engine import HOLD, Deal, Game, Trick, View, shuffle
from rookhouse.rules import TRUMP, Rules
from rookhouse.rules.sheet import play, score
from rookhouse.rules.words import suit_word, the
from rookhouse.text import capitalised, counted, listed

_DEALS_TRIED = 40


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
            best_prospect(rules, frozenset(cards), rules.nest_size) for cards in deal.hands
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
    """Whether seat 0 gets a plain contract, if everyone bids by the book."""
    while (view := game.view(game.turn)).phase == "auction":
        game.act(decide(view).action)
    return view.auction.bidder == 0 and not view.auction.moon


def lesson(view: View, names: Sequence[str]) -> list[Note]:
    """The notes that bear on this point of the hand, in the order to read them."""
    if view.phase == "auction":
        return list(_auction(view))
    if view.auction.bidder is None:
        return []
    if view.phase == "over":
        return list(_ending(view.rules))
    return [*_contract(view, names), *(_tricks(view, names) if view.phase == "play" else ())]


def _auction(view: View) -> Iterator[Note]:
    rules, ranking = view.rules, view.ranking
    yield Note(
        "Welcome to Rook",
        (
            *play.table(rules),
            "A trick is one card from each player, and the best card takes them all.",
            "We will play one hand together. At each turn I will say what I would do, and why.",
        ),
    )
    counters = tuple(card for card in view.cards if ranking.worth[card])
    yours = [f"Yours count {ranking.points(counters)}: a coin shows each one's worth."]
    yield Note("The cards", (*play.cards(rules), *yours * bool(counters)), counters)
    yield Note(
        "Bidding",
        (
            f"The highest bidder names trump: one {suit_word(rules)} that beats all the others.",
            *(line for line in play.bidding(rules) if "hold" not in line),
        ),
    )
    if view.nest:
        line = "The nest is the cards left over, and the highest bidder gets it. This much shows:"
        yield Note("The nest", (line,), view.nest)
    if HOLD in view.legal:
        yield Note("Holding", tuple(line for line in play.bidding(rules) if "hold" in line))


def _contract(view: View, names: Sequence[str]) -> Iterator[Note]:
    rules, auction, suit = view.rules, view.auction, suit_word(view.rules)
    assert auction.bidder is not None
    promise = "to shoot the moon" if auction.moon else f"at least {auction.bid} points"
    if auction.bidder != view.seat:
        yield _others_contract(view, names[auction.bidder], promise)
        return
    steps = next(play.contract(rules))
    yield Note("You won the bid", (f"You have promised {promise}.", steps))
    if view.phase == "moon":
        yield Note("Shooting the moon", tuple(score.moon(rules)))
    elif view.phase == "bury":
        taken = "These came from the nest, and are now in your hand. " if view.nest_taken else ""
        lines = (
            f"{taken}Choose {counted(rules.nest_size, 'card')} to bury.",
            *play.burying(rules),
            f"Keep your longest {suit} and your best cards. Emptying a short {suit} lets you "
            "play a trump when it is led.",
        )
        yield Note("Burying", lines, view.nest if view.nest_taken else ())
    elif view.phase == "trump":
        lines = (
            f"Any trump beats every card of another {suit}.",
            f"A good trump is a {suit} in which you have many cards, and high ones.",
            *play.no_trump(rules),
        )
        yield Note("Naming trump", lines)
    elif view.phase == "call":
        advice = "Call the highest trump that you lack: then it is on your side."
        yield Note("Calling a partner", (*play.calling(rules), advice))
    elif view.phase == "lead":
        advice = "To lead is to play the first card of a trick. With good trumps, lead yourself."
        yield Note("The first lead", (next(play.tricks(rules)), advice))


def _others_contract(view: View, bidder: str, promise: str) -> Note:
    assert view.auction.bidder is not None
    lines = [f"{bidder} has promised {promise}, and named {view.trump}."]
    if view.called:
        called = f"{bidder} called {listed(map(the, view.called))}."
        lines += [called, next(play.calling(view.rules))]
    if view.is_partner(view.auction.bidder):
        lines.append(f"You are {bidder}'s partner, so help: the points that you take count too.")
    else:
        lines.append("You defend: take all the points that you can, so that the bid falls short.")
    return Note("The bid is settled", tuple(lines))


def _tricks(view: View, names: Sequence[str]) -> Iterator[Note]:
    rules, ranking, suit = view.rules, view.ranking, suit_word(view.rules)
    assert view.trick is not None
    trumps = tuple(card for card in view.cards if ranking.suit[card] == TRUMP)
    yours = ["These are your trumps. In your hand, a crown marks each."] * bool(trumps)
    yield Note("Playing a trick", (*list(play.tricks(rules))[1:], *yours), trumps)
    if view.tricks:
        last = view.tricks[-1]
        trumped = _was_trumped(view, last)
        if trumped or len(view.tricks) == 1:
            title = "A trump at work" if trumped else "The first trick"
            yield Note(title, (trick_in_words(view, names), "The winner leads next."), last.cards)
    if view.called and view.seat is not None:
        yield from _partner_found(view, names)
    if led := ranking.suit_to_follow(view.trick.cards):
        if following := tuple(card for card in view.cards if ranking.suit[card] == led):
            lines = (
                f"The {suit} to follow is {led}, and you have some, so you must follow.",
                "Give counters to tricks that your side is winning, and keep them off the others.",
            )
            yield Note("Following", lines, following)
        else:
            lines = (
                f"You have no {led}, so you may play any card.",
                f"A trump can win the trick. A card of another {suit} cannot, however good it is.",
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
    why = "the best trump in it" if ranking.suit[card] == TRUMP else "the best of what was led"
    who = "you" if trick.winner == view.seat else names[trick.winner]
    return capitalised(
        f"{who} took that trick, and {points or 'no'} points, with {the(card)}: {why}."
    )


def _ending(rules: Rules) -> Iterator[Note]:
    yield Note("Scoring", tuple(score.scoring(rules)))
    if moon := tuple(score.moon(rules)):
        yield Note("Shooting the moon", moon)
    yield Note(
        "That is all of Rook",
        (
            *score.ending(rules),
            "Now see how this hand scored. If you play on, Hint is always there.",
        ),
    )
