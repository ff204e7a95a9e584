"""The medium bot's card play. Conventions narrow the choice, and `CardValues` makes it."""

from rookhouse.bots.conventions import conceding_cards, settling_cards
from rookhouse.bots.medium.card_value import CardValues
from rookhouse.bots.memory import Memory
from rookhouse.cards import Card
from rookhouse.engine import Action, View, action_of
from rookhouse.rules import TRUMP


def play(view: View, seat: int) -> Action:
    """Lead or follow."""
    memory = Memory(view, seat)
    values = CardValues(memory)
    if memory.trick.cards:
        conceding = conceding_cards(view)
        sound = settling_cards(view) or [a.card for a in view.legal if a.card not in conceding]
        card = values.best([c for c in _conventional(memory, values) if c in sound] or sound)
    else:
        card = _draw_trump(memory, values) or _cash(memory, values) or _exit(memory, values)
    return action_of("play", card)


def name_suit(view: View, seat: int) -> Action:
    """On leading the Rook: trump, for bidders who would draw it, or else a suit rich in points."""
    memory, ranking = Memory(view, seat), view.ranking

    def use(action: Action) -> tuple[bool, int]:
        suit = ranking.nameable[action.word]
        draws = suit == TRUMP and memory.bidding_side and memory.enemy_length(TRUMP)[0] > 0.15
        return draws, ranking.points(memory.out[suit]) - len(memory.out[suit])

    return max(view.legal, key=use)


def _draw_trump(memory: Memory, values: CardValues) -> Card | None:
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
            return trumps[0]
        if theirs[0] > 0.6 and memory.length(memory.bidder, TRUMP)[0] > 0.8:
            return blank
        return None
    if len(trumps) == 1 and any(map(memory.higher_out, memory.view.cards)):
        return None  # The last trump is the way back in.
    if top:
        return trumps[0]
    if memory.out[TRUMP][0] in memory.called_out:
        return values.best(trumps)
    if theirs[len(trumps) - 1] < 0.6:
        return blank
    return None


def _cash(memory: Memory, values: CardValues) -> Card | None:
    tops = [run[0] for suit, run in memory.mine.items() if run and suit != TRUMP]
    winners = [card for card in tops if not memory.higher_out(card) and values.chance(card) > 0.5]
    if not winners:
        return None
    return max(winners, key=values.chance)


def _exit(memory: Memory, values: CardValues) -> Card:
    ranking, cards = memory.ranking, memory.view.cards
    side = [card for card in cards if ranking.suit[card] != TRUMP]
    if not side:
        return values.best(cards)
    if memory.view.auction.moon and memory.bidding_side:
        return max(cards, key=values.chance)

    def forces(card: Card) -> float:
        """The chance that the bidder must spend a trump on this lead."""
        void = 1 - memory.length(memory.bidder, ranking.suit[card])[0]
        return 0 if memory.bidding_side else void * memory.length(memory.bidder, TRUMP)[0]

    safe = [card for card in side if not ranking.worth[card] or values.chance(card) > 0.6] or side
    return max(reversed(safe), key=lambda c: values.gain(c) + forces(c) * values.later_trick / 2)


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
