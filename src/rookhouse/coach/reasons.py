"""Why a move is worth making, in facts that are true of the position."""

from collections.abc import Sequence

from rookhouse.cards import SUITS, Card
from rookhouse.coach.bid_reasons import plain_reason
from rookhouse.coach.card_reasons import Reason, card_reason
from rookhouse.coach.outlook import Outlook
from rookhouse.coach.words import Move
from rookhouse.engine import View
from rookhouse.engine.knowledge import cards_out
from rookhouse.rules import TRUMP
from rookhouse.rules.ranking import is_low, named_suit
from rookhouse.rules.words import suit_word, the
from rookhouse.text import capitalised, counted, listed


def reason(
    view: View,
    move: Move,
    names: Sequence[str],
    trump: str | None = None,
    others: Sequence[tuple[Move, str]] = (),
) -> str:
    """A sentence or a few, without the last full stop.

    `trump` is the one that the seat has in mind. `others` are the runners-up with their verdicts,
    which speak for the move where the facts do not.
    """
    found = facts(view, move, names, trump)
    return found.then("" if found.explains else _by_trial(view, move, others)).words


def facts(view: View, move: Move, names: Sequence[str], trump: str | None) -> Reason:
    """What the view alone has to say of a move."""
    action = move[0]
    match view.phase:
        case "play":
            return card_reason(view, action.card, names)
        case "bury":
            return _bury(view, [each.card for each in move], view.trump or trump)
        case "trump":
            return _trump(view, action.word)
        case "call":
            return _call(view, action.card, view.trump or trump)
        case "name":
            return _name(view, action.word)
        case "lead" if action.word == "self":
            return Reason(f"Leading lets you choose the first {suit_word(view.rules)} played")
        case "lead" if action.word == "partner":
            shows = ", and everyone learns who that is" * bool(view.called)
            return Reason(f"Your partner then chooses the first {suit_word(view.rules)}{shows}")
        case "lead":
            if view.rules.dummy_seat:
                return Reason("You then play to the first trick having seen your opponent's card")
            return Reason(
                "You then play last to the first trick, having seen every other card in it"
            )
    return Reason(plain_reason(view, action))


def _by_trial(view: View, move: Move, others: Sequence[tuple[Move, str]]) -> str:
    if view.phase == "play":
        equals = Outlook(view).are_equals
        others = [other for other in others if not equals(move[0].card, other[0][0].card)]
    if not others:
        return ""
    (rival, *_), verdict = others[0]
    if view.phase == "bury":
        what = "the next best burying"
    else:
        what = rival.word if view.phase == "trump" else the(rival.card)
    return f"In trial deals, {what} was {verdict}"


def strength(view: View, trump: str) -> str:
    """What a hand holds under a trump: "with red as trump you hold 6 of the 12 trumps"."""
    run = view.rules.ranking(trump).suits[TRUMP]
    if trump in view.rules.no_trump:
        tops = len(_top_cards(view, trump))
        if tops < 2:
            return f"in {trump} your best cards are {listed(map(the, _best_cards(view, trump)))}"
        extras = "".join(f", and {the(card)}" for card in run if card in view.cards)
        suit = suit_word(view.rules)
        return f"in {trump} you hold {tops} cards that nobody can beat in their {suit}{extras}"
    held = sum(card in view.cards for card in run)
    top = len(_top_run(run, set(view.cards)))
    to_take = view.rules.bury_size and not view.nest_taken
    # A card face up in the nest is often why a shorter suit is the one to name.
    shown = [the(card) for card in run if card in view.nest and to_take]
    nest = f", and the nest shows {listed(shown)}" if shown else ""
    if top == held > 1:
        return f"with {trump} as trump you hold the top {top} of the {len(run)} trumps{nest}"
    best = "" if not top else f", including {the(run[0]) if top == 1 else f'the top {top}'}"
    return f"with {trump} as trump you hold {held} of the {len(run)} trumps{best}{nest}"


def _best_cards(view: View, trump: str) -> list[Card]:
    """The three cards in hand that the fewest others beat in their suit."""
    ranking = view.rules.ranking(trump)
    return sorted(ranking.sort(view.cards), key=lambda c: ranking.suits[ranking.suit[c]].index(c))[
        :3
    ]


def _top_run(run: Sequence[Card], held: set[Card]) -> Sequence[Card]:
    return run[: next((place for place, card in enumerate(run) if card not in held), len(run))]


def _top_cards(view: View, trump: str) -> list[Card]:
    """The cards in hand, trumps apart, that no other hand can beat in their own suit."""
    own, suits = {*view.cards, *view.buried}, view.rules.ranking(trump).suits
    tops = (card for suit, run in suits.items() if suit != TRUMP for card in _top_run(run, own))
    return [card for card in tops if card in view.cards]


def _trump(view: View, trump: str) -> Reason:
    words = capitalised(strength(view, trump))
    if trump in view.rules.no_trump:
        return Reason(words, 2 * len(_top_cards(view, trump)) >= view.rules.hand_size)

    def length(suit: str) -> int:
        return sum(view.rules.ranking(suit).suit[card] == TRUMP for card in view.cards)

    if all(
        length(suit) < length(trump) for suit in SUITS[view.rules.deck] if suit != named_suit(trump)
    ):
        return Reason(words).then(f"No other {suit_word(view.rules)} gives you as many")
    return Reason(words, False)


def _bury(view: View, cards: Sequence[Card], trump: str | None) -> Reason:
    rules, ranking = view.rules, view.rules.ranking(trump)
    kept = {ranking.suit[card] for card in view.cards if card not in cards}
    buried = [ranking.suit[card] for card in cards]
    plan, facts, sound = "" if view.trump else f", with {trump} in mind", [], False
    if trump in rules.no_trump:
        tops = _top_cards(view, trump)
        if sound := bool(tops) and TRUMP not in buried and set(tops).isdisjoint(cards):
            suit = suit_word(rules)
            facts.append(f"It keeps every card that nobody can beat in its {suit}{plan}")
    elif trump and TRUMP in buried:
        facts.append(f"It buries {counted(buried.count(TRUMP), 'trump')}{plan}")
    elif sound := bool(trump) and TRUMP in kept:
        facts.append(f"It keeps all your trumps{plan}")
        emptied = [suit for suit in SUITS[rules.deck] if suit in buried and suit not in kept]
        # A nest that is still to come may fill the suit again.
        if emptied and view.nest_taken:
            facts.append(f"It leaves you no {listed(emptied, 'or')}, so you can trump in there")
    # Under some rules a card's worth depends on trump.
    plan *= not facts and ranking.points(cards) != view.ranking.points(cards)
    if points := ranking.points(cards):
        whose = {
            "last-trick": "whoever takes the last trick",
            "bidders": "you" if rules.sides == "alone" else "your side",
            "defenders": "the defenders",
            "nobody": "nobody",
        }[rules.buried_go_to]
        facts.append(f"It buries {counted(points, 'point')}, for {whose}{plan}")
    else:
        facts.append(f"It buries no counters{plan}")
    return Reason(". ".join(facts), sound and not (points and rules.bidders_lose_buried))


def _name(view: View, named: str) -> Reason:
    out = cards_out(view)[view.ranking.nameable[named]]
    if not out:
        return Reason(f"Nobody else has any {named}, so they may play anything")
    points = view.ranking.points(out)
    worth = f"with {counted(points, 'point')}" if points else "and no counter"
    unseen = counted(len(out), "card")
    return Reason(f"The others must follow {named} if they can. It has {unseen} out, {worth}")


def _call(view: View, card: Card, trump: str | None) -> Reason:
    ranking, own = view.rules.ranking(trump), {*view.cards, *view.buried, *view.nest}
    if card in view.nest and view.rules.nest_is_untouched:
        return Reason("It lies in the nest, so it brings no other player to your side", False)
    if card in own:
        return Reason("It is your own card, so it brings no other player to your side", False)
    suit, trumps = ranking.suit[card], ranking.suits[TRUMP]
    above = set(ranking.suits[suit][: ranking.suits[suit].index(card)]) - own
    if trump is None or not above.issubset(view.called):
        return Reason("Whoever holds it joins your side", False)
    plan = "" if view.trump else f", with {trump} in mind"
    lack = "you lack and have not called" if above else "you lack"
    if suit != TRUMP:
        words = f"It is the best card that {lack} in {suit}{plan}"
        if trump not in view.rules.no_trump and own.issuperset(trumps[:2]):
            return Reason(f"You have the top trumps{plan}").then(words.removesuffix(plan))
        return Reason(words, trump in view.rules.no_trump and own.issuperset(trumps))
    if trump in view.rules.no_trump and card == trumps[0]:
        return Reason(f"In {trump} it beats every other card, so you want it on your side")
    return Reason(f"It is the {'best' if is_low(trump) else 'highest'} trump that {lack}{plan}")
