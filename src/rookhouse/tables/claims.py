"""Claims: whether a seat's side must take every remaining trick, judged from its view alone.

Each other seat is supposed to hold every card that it might hold. A line of play that beats
that beats any real lie of the cards, and a refusal tells the claimant nothing new.
"""

from rookhouse.cards import ROOK, Card
from rookhouse.engine import Game, View, action_of
from rookhouse.engine.knowledge import may_hold
from rookhouse.rules import TRUMP


def winning_line(view: View) -> list[Card] | None:
    """An order for the cards of the seat to play that loses no trick, if it has a sure one."""
    if view.phase != "play" or view.seat is None or view.seat != view.turn:
        return None
    for first in view.legal:
        if line := _line_from(view, first.card):
            return line
    return None


def play_out(game: Game, line: list[Card]) -> None:
    """Finish the hand: the seat to play follows its line, and the others play their worst."""
    claimant = game.turn
    while (hand := game.hand) and game.turn is not None:
        ranking = hand.ranking
        if hand.phase == "name":
            game.act(max(game.legal, key=lambda action: ranking.nameable[action.word] == TRUMP))
            continue
        legal = [action.card for action in game.legal]
        if game.turn == claimant:
            card = min(legal, key=line.index)
        else:
            card = min(legal, key=lambda card: (ranking.power[card], card))
        game.act(action_of("play", card))


def _line_from(view: View, first: Card) -> list[Card] | None:
    """Start with this card, draw the opponents' trumps, cash the side suits, and end in trumps."""
    assert view.trick is not None
    suit = view.ranking.suit
    possible = {seat: list(cards) for seat, cards in may_hold(view).items()}
    opponents = [seat for seat in possible if not view.is_partner(seat)]
    played = dict(view.trick.plays(view.rules.players))
    before, to_play = view.trick.cards, [seat for seat in possible if seat not in played]
    if view.ranking.winning((*before, first)) != len(before):
        return None

    line: list[Card] = []
    left = list(view.cards)
    while left:
        drawn = not any(suit[card] == TRUMP for seat in opponents for card in possible[seat])
        side_cards = [card for card in left if suit[card] != TRUMP]
        card = first if not line else side_cards[0] if drawn and side_cards else left[0]
        if drawn and not side_cards:
            return [*line, card, *(other for other in left if other != card)]
        for seat in to_play:
            # With the opponents out of trumps, a partner ruffs only when holding nothing else,
            # and then takes the rest for the side.
            spare_trumps = drawn and suit[card] != TRUMP and seat not in opponents
            # A dummy does not follow suit, so it is never known to have spent a card.
            held = [*possible[seat]] if seat == view.rules.dummy_seat else possible[seat]
            if not _gets_past(view, (*before, card), held, spare_trumps):
                return None
        line.append(card)
        left.remove(card)
        before, to_play = (), list(possible)
    return line


def _gets_past(view: View, trick: tuple[Card, ...], held: list[Card], spare_trumps: bool) -> bool:
    """Whether no card of `held` beats the trick's last. Takes out a card that it must spend."""
    ranking = view.ranking
    threats = [card for card in held if not (spare_trumps and ranking.suit[card] == TRUMP)]
    if any(ranking.winning((trick[-1], card)) for card in threats):
        return False
    led = ranking.suit_to_follow(trick)
    following = [card for card in held if ranking.suit[card] == led]
    # Under some rules a later card sets the suit, or an any-time trump excuses following.
    unsettled = any(ranking.suit_to_follow((*trick, card)) != led for card in view.rules.cards)
    excused = not (ranking.undrawn if led == TRUMP else ranking.any_time).isdisjoint(held)
    # The claimant names trump on leading a wild Rook, where a suit is trump.
    unsettled |= ranking.rook_is_wild and trick == (ROOK,) and view.trump in view.rules.no_trump
    if following and not unsettled and not excused:
        held.remove(following[-1])
    return True
