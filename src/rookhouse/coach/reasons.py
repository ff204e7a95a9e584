"""Why a move is worth making, in facts that are true of the position."""

from collections.abc import Sequence

from rookhouse.cards import SUITS, Card
from rookhouse.coach.card_reasons import card_reason
from rookhouse.coach.words import Move, percent
from rookhouse.engine import HOLD, PASS, View
from rookhouse.engine.auction import is_moon
from rookhouse.rules import TRUMP
from rookhouse.rules.words import suit_word, the
from rookhouse.text import capitalised, counted, listed


def reason(
    view: View,
    move: Move,
    names: Sequence[str],
    trump: str | None = None,
    chance: float | None = None,
) -> str:
    """A sentence, without its full stop.

    `trump` is the one that the seat has in mind. In the bidding, `chance` is that of making the
    bid or the moon in question: the move's own, or for a pass the next one.
    """
    action = move[0]
    match view.phase:
        case "play":
            return card_reason(view, action.card, names)
        case "bury":
            return _bury(view, [each.card for each in move], view.trump or trump)
        case "trump":
            return capitalised(strength(view, action.word))
        case "call":
            return _call(view, action.card, view.trump or trump)
        case "lead" if action.word == "self":
            return f"Leading lets you choose the first {suit_word(view.rules)} played"
        case "lead":
            return "You then play last to the first trick, having seen every other card in it"
    return _bidding(view, move, trump, chance)


def strength(view: View, trump: str) -> str:
    """What a hand holds under a trump: "with red as trump you hold 6 of the 12 trumps"."""
    ranking, own = view.rules.ranking(trump), {*view.cards, *view.buried}
    if trump in view.rules.no_trump:
        tops = [card for run in ranking.suits.values() for card in _top_run(run, own)]
        held = sum(card in view.cards for card in tops)
        return f"in {trump} you hold {counted(held, 'top card')}"
    run = ranking.suits[TRUMP]
    held = sum(card in view.cards for card in run)
    top = len(_top_run(run, set(view.cards)))
    if top == held > 1:
        return f"with {trump} as trump you hold the top {top} of the {len(run)} trumps"
    best = "" if not top else f", including {the(run[0]) if top == 1 else f'the top {top}'}"
    return f"with {trump} as trump you hold {held} of the {len(run)} trumps{best}"


def _top_run(run: Sequence[Card], held: set[Card]) -> Sequence[Card]:
    return run[: next((place for place, card in enumerate(run) if card not in held), len(run))]


def _bidding(view: View, move: Move, trump: str | None, chance: float | None) -> str:
    action, bidder = move[0], view.auction.bidder
    hand = capitalised(strength(view, trump)) if trump else ""
    odds = "" if chance is None else percent(chance)
    if action == HOLD:
        return "The bid is your partner's, and a hold keeps you in without raising it"
    if is_moon(view.rules, action) or view.phase == "moon":
        moon = f"The chance of the moon is {odds}" if odds else ""
        return ". ".join(filter(None, (hand, moon))) or "The moon needs every top card"
    if action == PASS:
        if bidder is not None and view.is_partner(bidder):
            return "The bid is your partner's, and raising it would only make it harder to make"
        bids = [legal.amount for legal in view.legal if legal.verb == "bid"]
        if not bids:
            return "There is no higher bid"
        if not odds:
            return f"To stay in you would have to promise {bids[0]}, and a set costs you that"
        return f"Your chance of making {bids[0]} is {odds}, and defending risks no set"
    must = "" if PASS in view.legal else "You may not pass"
    made = f"Your chance of making {action.amount} is {odds}" if odds else ""
    return ". ".join(filter(None, (must, hand, made))) or "It is the next bid"


def _bury(view: View, cards: Sequence[Card], trump: str | None) -> str:
    rules, ranking = view.rules, view.rules.ranking(trump)
    kept = [card for card in view.cards if card not in cards]
    suits = {ranking.suit[card] for card in cards}
    emptied = [s for s in SUITS[rules.deck] if s in suits - {ranking.suit[c] for c in kept}]
    facts = []
    if trump and TRUMP not in suits and any(ranking.suit[card] == TRUMP for card in kept):
        plan = "" if view.trump else f", with {trump} in mind"
        facts.append(f"It keeps all your trumps{plan}")
        if emptied:
            facts.append(f"It leaves you no {listed(emptied, 'or')}, so you can trump in there")
    points = ranking.points(cards)
    if not points:
        facts.append("It buries no counters")
    else:
        whose = {
            "last-trick": "whoever takes the last trick",
            "bidders": "your side",
            "defenders": "the defenders",
        }[rules.buried_go_to]
        facts.append(f"The {counted(points, 'buried point')} will go to {whose}")
    return ". ".join(facts)


def _call(view: View, card: Card, trump: str | None) -> str:
    ranking, own = view.rules.ranking(trump), {*view.cards, *view.buried}
    if card in own:
        return "It is your own card, so it brings you no partner to share the score with"
    suit = ranking.suit[card]
    run = ranking.suits[suit]
    if suit == TRUMP and len(run) == 1:
        return "It is the only trump, so you want it on your side"
    above = [other for other in run[: run.index(card)] if other not in (*own, *view.called)]
    if above:
        worth = f", with its {ranking.worth[card]} points" if ranking.worth[card] else ""
        return f"Whoever holds it joins your side{worth}"
    if suit == TRUMP:
        return "It is the highest trump that you lack"
    if own.issuperset(ranking.suits[TRUMP][:2]):
        return f"You have the top trumps, and it is the best card that you lack in {suit}"
    return f"It is the best card that you lack in {suit}"
