"""Why a card is worth playing. Each reason states only what the seat's view proves."""

from collections.abc import Sequence

from rookhouse.bots.memory import Memory
from rookhouse.cards import Card, rank_name
from rookhouse.engine import View
from rookhouse.rules import TRUMP
from rookhouse.rules.words import the
from rookhouse.text import capitalised, counted


def card_reason(view: View, card: Card, names: Sequence[str]) -> str:
    """The reason for leading a card, or for following with it."""
    assert view.seat is not None
    memory = Memory(view, view.seat)
    if len(view.legal) == 1:
        only = "your last card" if len(view.cards) == 1 else "the only card that you may play"
        return f"It is {only}"
    if memory.trick.cards:
        reason = _follow(memory, card, names)
    elif memory.ranking.suit[card] == TRUMP:
        reason = _lead_trump(memory, card)
    else:
        reason = _lead_side_suit(memory, card, names)
    if card in view.called and view.seat != memory.bidder:
        reason += ". It also shows that you are the bidder's partner"
    return reason


def _lead_trump(memory: Memory, card: Card) -> str:
    out = memory.out[TRUMP]
    if not out:
        return "No other trump is out, so it is sure to take the trick"
    if not memory.higher_out(card):
        if all((seat, TRUMP) in memory.voids for seat in memory.enemies):
            return "It is the best trump left, and your opponents have none"
        return f"It is the best trump left: draw trump, with {len(out)} still out"
    if out[0] in memory.called_out and memory.seat == memory.bidder:
        return f"You called {the(out[0])}, the best trump out: lead toward it"
    higher = memory.higher_out(card)
    if higher == 1:
        return f"Only {the(out[0])} beats it: lead trump to bring that out"
    return f"There are {higher} higher trumps out: lead trump to bring them out"


def _lead_side_suit(memory: Memory, card: Card, names: Sequence[str]) -> str:
    suit, trumps_out = memory.ranking.suit[card], memory.out[TRUMP]
    may_trump = [s for s in memory.others if trumps_out and (s, TRUMP) not in memory.voids]
    ruffers = [seat for seat in may_trump if (seat, suit) in memory.voids]
    if not memory.higher_out(card) and not may_trump:
        return f"Nothing out in {suit} beats it and nobody can trump, so it takes the trick"
    if friends := [seat for seat in ruffers if memory.view.is_partner(seat)]:
        return f"Your partner, {names[friends[0]]}, is out of {suit} and may be able to trump it"
    if not memory.higher_out(card):
        if ruffers:
            return f"{names[ruffers[0]]} is out of {suit}, and must spend a trump to beat it"
        return f"Nothing out in {suit} beats it, so only a trump can"
    if memory.out[suit][0] in memory.called_out and memory.seat == memory.bidder:
        return f"You called {the(memory.out[suit][0])}, the best card out in {suit}: lead toward it"
    if len(memory.mine[suit]) == 1 and memory.mine[TRUMP]:
        return f"It is your last card in {suit}, so afterwards you can trump {suit}"
    if not memory.ranking.worth[card]:
        return "It counts nothing, so it risks none of your counters"
    return f"It can lose to {the(memory.out[suit][0])}, but it keeps your other cards for later"


def _follow(memory: Memory, card: Card, names: Sequence[str]) -> str:
    view, ranking, played = memory.view, memory.ranking, memory.trick.cards
    place = ranking.winning(played)
    winner = (memory.trick.leader + place) % memory.rules.players
    partners = view.is_partner(winner)
    if _beats(memory, card):
        return _take(memory, card, played[place] if partners else None)

    worth, short = ranking.worth[card], _short(card)
    if partners:
        if _holds(memory, played[place], [s for s in _later(memory) if not view.is_partner(s)]):
            gift = f": give them {short}" if worth else ", so there is no need to beat it"
            return f"Your partner has this trick{gift}"
        if worth:
            return f"Your partner is winning so far: give them {short}, though it is not yet safe"
        return "Your partner is winning so far, but could be beaten: risk no counter"

    legal = [action.card for action in view.legal]
    if winners := [other for other in legal if _beats(memory, other)]:
        points = ranking.points(played)
        so_far = f"The trick has {counted(points, 'point') if points else 'no points'} in it"
        return f"{so_far}: keep {the(winners[-1])} for later"
    beaten = f"You cannot beat {the(played[place])}"
    if not worth:
        return f"{beaten}, so play a card that counts nothing"
    if all(ranking.worth[other] for other in legal):
        return f"{beaten}, and every card that you may play counts"
    if not _holds(memory, played[place], [s for s in _later(memory) if view.is_partner(s)]):
        return f"{beaten}, but your partner plays after you and could win {short}"
    if partners is None:
        return f"{beaten}, but {names[winner]} may turn out to be on your side"
    return f"{beaten}: give up {short} now, to keep your other cards"


def _take(memory: Memory, card: Card, partners_card: Card | None) -> str:
    ranking, played = memory.ranking, memory.trick.cards
    led, points = ranking.suit_to_follow(played), ranking.points((*played, card))
    trumps_in = ranking.suit[card] == TRUMP != led and not memory.mine[led or TRUMP]
    opening = f"you have no {led}, so trump in: " if trumps_in else ""
    if partners_card:
        opening = f"overtake your partner's {partners_card.name}: "
    if _holds(memory, card, _later(memory)):
        prize = f", with {counted(points, 'point')}" if points else ""
        return capitalised(f"{opening}it takes the trick{prize}")
    suit = ranking.suit[card]
    threat = "a trump"
    if memory.higher_out(card):
        threat = "a higher trump" if suit == TRUMP else "a higher card"
    return capitalised(f"{opening}it goes ahead, and it will take {threat} to beat it")


def _later(memory: Memory) -> list[int]:
    players = memory.rules.players
    return [(memory.seat + step) % players for step in range(1, players - len(memory.trick.cards))]


def _beats(memory: Memory, card: Card) -> bool:
    played = memory.trick.cards
    return memory.ranking.winning((*played, card)) == len(played)


def _holds(memory: Memory, best: Card, seats: Sequence[int]) -> bool:
    """Whether none of some seats can have a card that beats the best one."""
    ranking = memory.ranking
    return not any(
        ranking.winning((best, card)) and (seat, suit) not in memory.voids
        for seat in seats
        for suit in (ranking.suit[best], TRUMP)
        for card in memory.out[suit][:1]
    )


def _short(card: Card) -> str:
    """A card whose suit goes without saying: "the 10"."""
    return f"the {rank_name(card.rank)}" if card.rank else the(card)
