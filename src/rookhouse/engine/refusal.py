"""Says why an action is not legal, in a player's words and from what that player knows."""

from rookhouse.cards import Card
from rookhouse.engine.action import HOLD, MOON, PASS, REDEAL, SUN, Action
from rookhouse.engine.auction import hold_is_spent
from rookhouse.engine.hand import Hand
from rookhouse.rules import TRUMP
from rookhouse.rules.ranking import named_suit
from rookhouse.rules.words import spare_counters, suit_word
from rookhouse.text import capitalised, counted, listed

_VERBS = {
    "auction": ("bid", "pass", "hold", "moon", "sun", "redeal"),
    "concede": ("concede", "pass"),
    "moon": ("moon", "pass"),
    "bury": ("discard",),
    "trump": ("trump",),
    "call": ("call",),
    "lead": ("lead",),
    "play": ("play",),
    "name": ("name",),
}


def refusal(hand: Hand, action: Action) -> str:
    """The reason that `action` is not among `hand.legal()`."""
    rules, seat = hand.rules, hand.turn
    if seat is None:
        return "The hand is over"
    if action.verb not in _VERBS[hand.phase]:
        return _due(hand)
    if hand.phase == "auction":
        return _call_refusal(hand, seat, action)
    if hand.phase == "trump":
        return f"Trump must be {listed(rules.trumps, 'or')}"

    if hand.phase == "name":
        return f"Name {listed(hand.ranking.nameable, 'or')}"

    if hand.phase == "lead":
        whom = "your partner" if rules.lead_given_to == "partner" else "the player on your left"
        return f"You may give the lead only to {whom}"

    card = action.card
    if card not in rules.cards:
        return f"The {card.name} is not in this game's deck"
    if hand.phase == "call":
        if card in hand.called:
            return f"You have already called the {card.name}"
        return f"The {card.name} is your own: call a card that someone else may hold"
    if hand.phase == "bury" and card in hand.buried:
        return f"You have already buried the {card.name}"
    if card not in hand.held[seat]:
        return f"You do not hold the {card.name}"
    if hand.trick is None:
        return _burial_refusal(hand, card)
    suit, trump = hand.ranking.suit_to_follow(hand.trick.cards), hand.ranking.trump
    if suit != TRUMP:
        return f"You must follow {suit}"
    return (
        "You must follow trump"
        if trump in rules.no_trump
        else f"You must follow {named_suit(trump)}, the trump"
    )


def _burial_refusal(hand: Hand, card: Card) -> str:
    limits = hand.rules.burying(hand.ranking.trump)
    if limits.swap:
        return f"You must keep exactly {limits.swap} of the nest's cards, or none"
    if card in limits.free:
        return "With a counter buried, you may keep only counters and trumps"
    if card not in limits.counters or (card in limits.trumps and hand.rules.bury_trumps == "never"):
        return "You may not bury a trump while you have other cards to bury"
    if limits.spares:
        return capitalised(spare_counters(hand.rules))
    if any(action.card in limits.counters for action in hand.legal()):
        return "A counter that you have to bury must be a trump"
    return "You may not bury a counter while you have other cards to bury"


def _due(hand: Hand) -> str:
    left = counted(hand.steps_left.count("bury"), "more card" if hand.buried else "card")
    return {
        "auction": "The bidding is not over: bid or pass",
        "moon": "First say whether you shoot the moon",
        "bury": f"First bury {left}",
        "trump": "First name trump",
        "call": "First call a card for your partner",
        "concede": "First say whether you play the hand or give up",
        "lead": "First choose who leads",
        "name": f"First name the {suit_word(hand.rules)} that the others must follow",
        "play": "It is your turn to play a card",
    }[hand.phase]


def _call_refusal(hand: Hand, seat: int, action: Action) -> str:
    rules, auction = hand.rules, hand.auction
    if action == PASS:
        return (
            "Everyone passed, so the dealer must bid"
            if auction.calls
            else "You must open the bidding"
        )
    if action == SUN:
        return "There is no sun in this game"
    if action == REDEAL:
        if rules.redeal == "never" or rules.redeal_by != "request":
            return "There is no asking for a new deal in this game"
        if auction.has_called(seat):
            return "You may ask for a new deal only at your first turn"
        return "Your hand is not one that is dealt again"
    if action == HOLD:
        if rules.hold == "never" or rules.sides != "teams":
            return "There is no hold in this game"
        if auction.moon:
            return "You cannot hold on a moon"
        if auction.has_called(seat, HOLD):
            return "You have held once this hand: bid or pass"
        if hold_is_spent(rules, auction, seat):
            return "Your team has held once this hand: bid or pass"
        return "You may hold only when the bid is your partner's"
    if action == MOON:
        if rules.moon == "none":
            return "There is no moon in this game"
        if rules.top_bid_is_moon:
            return f"To shoot the moon, bid {rules.bids[-1]}"
        if rules.moon_call == "after-nest":
            after = "taking the nest" if rules.bury_size else "the bidding"
            return f"The moon is called after {after}"
        if auction.has_called(seat, MOON):
            return "You have already called the moon"
        return "You may call the moon only at your first turn"
    if action.amount > rules.bids[-1]:
        return f"The highest bid is {rules.bids[-1]}"
    if auction.moon:
        return "No bid tops the moon"
    if auction.bid == rules.bids[-1]:
        return f"No bid tops {auction.bid}"
    if auction.bidder is not None and action.amount <= auction.bid:
        return f"You must bid more than {auction.bid}"
    if action.amount < rules.lowest_bid:
        return f"The lowest bid is {rules.lowest_bid}"
    if action.amount in rules.bids:
        return f"A forced bid is exactly {rules.lowest_bid}"
    return f"Bids go up in steps of {rules.bid_step}"
