"""The medium bot's card play. Conventions narrow the choice, and `CardValues` makes it."""

from rookhouse.bots.medium.card_value import CardValues
from rookhouse.bots.medium.choice import Choice
from rookhouse.bots.memory import Memory
from rookhouse.cards import Card
from rookhouse.engine import View, action_of
from rookhouse.rules import TRUMP

Play = tuple[Card, str]


def play(view: View, seat: int) -> Choice:
    """Lead or follow."""
    memory = Memory(view, seat)
    values = CardValues(memory)
    if memory.trick.cards:
        card, reason = _follow(memory, values)
    else:
        card, reason = _draw_trump(memory, values) or _cash(memory, values) or _exit(memory, values)
    return Choice(action_of("play", card), reason)


def _draw_trump(memory: Memory, values: CardValues) -> Play | None:
    trumps, theirs = memory.mine[TRUMP], memory.enemy_length(TRUMP)
    if not trumps or theirs[0] < 0.15 or not memory.bidding_side:
        return None
    top = not memory.higher_out(trumps[0])
    # The highest that gives nothing away forces the best card out of them.
    blank = next((card for card in trumps if not memory.ranking.worth[card]), trumps[-1])
    if memory.view.trump in memory.rules.no_trump and not top:
        return None
    if memory.seat != memory.bidder:
        if top:
            return trumps[0], "Lead your top trump, to help the bidder draw them"
        if theirs[0] > 0.6 and memory.length(memory.bidder, TRUMP)[0] > 0.8:
            return blank, "Lead trump to your partner, who named it"
        return None
    if len(trumps) == 1 and any(map(memory.higher_out, memory.view.cards)):
        return None  # The last trump is the way back in.
    if top:
        return trumps[0], "Draw trump from the top"
    if memory.out[TRUMP][0] in memory.called_out:
        return values.best(trumps), "Lead trump to the card that you called"
    if theirs[len(trumps) - 1] < 0.6:
        return blank, "Drive out their high trump"
    return None


def _cash(memory: Memory, values: CardValues) -> Play | None:
    tops = [run[0] for suit, run in memory.mine.items() if run and suit != TRUMP]
    winners = [card for card in tops if not memory.higher_out(card) and values.chance(card) > 0.5]
    if not winners:
        return None
    return max(winners, key=values.chance), "Cash a winner while it is good"


def _exit(memory: Memory, values: CardValues) -> Play:
    ranking, cards = memory.ranking, memory.view.cards
    side = [card for card in cards if ranking.suit[card] != TRUMP]
    if not side:
        return values.best(cards), "You have only trumps to lead"
    if memory.view.auction.moon and memory.bidding_side:
        card = max(cards, key=values.chance)
        return card, "On a moon, run your winners and let them guess what to keep"

    def forces(card: Card) -> float:
        """The chance that the bidder must spend a trump on this lead."""
        void = 1 - memory.length(memory.bidder, ranking.suit[card])[0]
        return 0 if memory.bidding_side else void * memory.length(memory.bidder, TRUMP)[0]

    safe = [card for card in side if not ranking.worth[card] or values.chance(card) > 0.6] or side
    card = max(reversed(safe), key=lambda c: values.gain(c) + forces(c) * values.later_trick / 2)
    if forces(card) > 0.6:
        return card, "Make the bidder spend a trump"
    if values.chance(card) > 0.6:
        return card, "Lead a suit that your side should win"
    return card, "Give up the lead as cheaply as you can"


def _follow(memory: Memory, values: CardValues) -> Play:
    ranking, played = memory.ranking, memory.trick.cards
    card = values.best(_conventional(memory, values))
    counts, ours = ranking.worth[card] > 0, values.chance(card) > 0.5
    if values.takes_lead(card):
        if ranking.suit[card] == TRUMP != ranking.suit_to_follow(played):
            return card, "Trump in, to take the trick"
        return card, "Take the trick" if ours else "Make them pay for the trick"
    if ours:
        if counts:
            return card, "Give a counter to your side's trick"
        return card, "Your side should take this trick, so save your good cards"
    if counts:
        return card, "Let go the counter that you can best spare"
    cards = [action.card for action in memory.view.legal]
    if any(values.takes_lead(other) and values.chance(other) > 0.5 for other in cards):
        return card, "Save your high cards for a richer trick"
    return card, "Keep your counters off their trick"


def _conventional(memory: Memory, values: CardValues) -> list[Card]:
    """The legal cards, less those that would make a partner wince."""
    ranking, played = memory.ranking, memory.trick.cards
    cards = [action.card for action in memory.view.legal]
    side = [card for card in cards if ranking.suit[card] != TRUMP]
    led = ranking.suit_to_follow(played)
    # Partner's sure trick needs no trump, unless that is the only counter to bring home.
    under = [card for card in side if not values.takes_lead(card)]
    if under and values.chance(under[0]) > 0.95:
        doomed = [card for card in cards if ranking.worth[card] and memory.higher_out(card)]
        if led and not memory.mine[led] and not set(doomed).isdisjoint(side):
            return [card for card in side if ranking.worth[card]]
        return side if ranking.points(side) else [c for c in cards if c in side or c in doomed]
    if not memory.bidding_side and values.later:
        called = [card for card in memory.called_out if ranking.suit[card] == led]
        # The called card may be lying in wait for a counter.
        if called:
            return [
                card
                for card in cards
                if not (ranking.worth[card] and values.takes_lead(card))
                or ranking.power[card] > ranking.power[called[0]]
            ] or cards
    return cards
