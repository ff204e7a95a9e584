"""The rule sheet, from sitting down to the last trick."""

from collections.abc import Iterator

from rookhouse.cards import RANKS, REVERSED, ROOK, SUITS, rank_name
from rookhouse.rules.ranking import TRUMP, plain_rook_suit
from rookhouse.rules.validated import Rules
from rookhouse.rules.words import (
    counter_worths,
    plain_rook_place,
    rank_runs,
    ranks_high_to_low,
    spare_counters,
    suit_word,
    the,
    trump_place,
)
from rookhouse.text import capitalised, counted, listed

Lines = Iterator[str]


def table(rules: Rules) -> Lines:
    players = f"{rules.players} players"
    if rules.sides == "alone":
        yield f"{players}, each playing alone with their own score."
    elif rules.sides == "called":
        yield f"{players}, each with their own score. Partners change from hand to hand."
    else:
        seats = "opposite each other" if rules.players == 2 * rules.teams else "in every other seat"
        yield f"{players}, in {rules.teams} teams. Partners sit {seats} and share a score."
    if rules.dummy_seat:
        yield "A third hand, the dummy, lies in a pile on the dealer's right. It has no score."
    yield (
        "Each hand, you bid for the right to name trump, then play tricks to win points. "
        "Turns go to the left."
    )


def cards(rules: Rules) -> Lines:
    added = [
        the(extra.card) + " (a joker)" * (extra.card == ROOK and rules.deck == "standard")
        for extra in rules.standing_trumps
        if extra.card not in rules.plain_cards
    ]
    yield (
        f"{len(rules.cards)} cards: {rank_runs(rules)} in {listed(SUITS[rules.deck])}"
        + (f", plus {listed(added)}." if added else ".")
    )
    yield f"From high to low: {', '.join(map(rank_name, ranks_high_to_low(rules)))}."
    for extra in rules.standing_trumps:
        apart = "" if extra.card == ROOK else f", whatever {suit_word(rules)} is named"
        plain = extra.card == ROOK and rules.no_trump and plain_rook_suit(rules)
        trump = f"a trump whenever a {suit_word(rules)} is named" if plain else "always a trump"
        yield (
            f"{capitalised(the(extra.card))} is {trump}{apart}. "
            f"It is {trump_place(rules, extra)}, and counts {extra.worth or 'nothing'}."
        )
    if rules.counters:
        yield f"Cards that score are called counters: {counter_worths(rules)}."
    yield (
        f"The cards count {rules.counter_points} in all."
        if rules.counter_points
        else "No card counts: all the points come from tricks."
    )


def deal(rules: Rules) -> Lines:
    yield (
        f"Deal {rules.hand_size} cards to each player{' and the dummy' * bool(rules.dummy_seat)}"
        + (f", and {rules.nest_size} to the nest in the middle." if rules.nest_size else ".")
    )
    if rules.face_up:
        verb = "lies" if rules.face_up == 1 else "lie"
        yield f"{counted(rules.face_up, 'card')} of the nest {verb} face up for all to see."
    if rules.redeal != "never":
        fault = "no counters" if rules.redeal == "no-counters" else "only 6s to 9s"
        saved = rules.face_up and rules.face_up_saves_deal
        card = "a counter" if rules.redeal == "no-counters" else "any other card"
        again = "the same dealer deals again"
        if rules.redeal_by == "request":
            again = (
                "they may play on, or at their first turn to bid ask the same dealer to deal again"
            )
        yield f"If anyone is dealt {fault}, {again}" + (
            f", unless {card} lies face up in the nest." if saved else "."
        )
    passes = "passes to the other player" if rules.players == 2 else "moves one seat to the left"
    yield f"After each hand, the deal {passes}."


def _left_of(rules: Rules, who: str) -> str:
    return f"the {who}'s opponent" if rules.players == 2 else f"the player on the {who}'s left"


def bidding(rules: Rules) -> Lines:
    first = "The dealer" if rules.first_call == "dealer" else capitalised(_left_of(rules, "dealer"))
    low, top, exact = rules.bids[0], rules.bids[-1], rules.forced_bid == "lowest"
    yield (
        f"A bid is a promise that {'you' if rules.sides == 'alone' else 'your side'} will take "
        f"at least that many of the hand's {rules.total_points} points."
    )
    yield f"{first} calls first" + (
        "."
        if not rules.must_open
        else f", and must bid exactly {low}."
        if exact
        else ", and may not pass."
    )
    yield (
        f"The only bid is {top}."
        if low == top
        else f"Bids run from {low} to {top} in steps of {rules.bid_step}. "
        "In your turn, bid more than the last bid, or pass."
    )
    yield (
        "Once you pass, you are out of the bidding."
        if rules.pass_is_final
        else "If you pass, you may come back in after someone else bids."
    )
    if rules.hold != "never" and rules.sides == "teams":
        yield (
            "When the high bid is your partner's you may hold, once a hand"
            f"{' for each team' * (rules.hold_limit == 'each-team')}, instead of raising. "
            + (
                "You stay in, and at your next turn you must bid or pass."
                if rules.hold == "until-next-turn"
                else "You come back in only if that partner passes."
            )
        )
    yield "The bidding ends when only the high bidder is left" + (
        f", or at once on a bid of {top}." if rules.highest_bid_ends_auction else "."
    )
    if rules.must_open:
        return
    if rules.all_pass == "dealer-stuck":
        how = "exactly" if exact else "at least"
        yield f"If nobody else bids, the dealer is stuck and must bid {how} {low}."
    else:
        dealer = "same" if rules.all_pass == "same-dealer" else "next"
        yield f"If everyone passes, the hand is thrown in and the {dealer} dealer deals."


def contract(rules: Rules) -> Lines:
    trump = f"names a {suit_word(rules)} as trump"
    if rules.no_trump:
        trump += f" (or {listed(rules.no_trump, 'or')}, with no trump {suit_word(rules)})"
    words = {
        "nest": "takes the nest" if rules.bury_size else "",
        "moon": "says whether they shoot the moon",
        "bury": f"buries {counted(rules.nest_size, 'card')}",
        "trump": trump,
        "call": "calls a card" if rules.called_cards == 1 else f"calls {rules.called_cards} cards",
    }
    steps = [words[step] for step in dict.fromkeys(rules.bidder_steps) if words.get(step)]
    yield f"The high bidder{', in this order,' * (len(steps) > 1)} {listed(steps)}."
    if rules.nest_is_untouched:
        yield "Nobody takes the nest or looks at it."
    if rules.bury_size and rules.nest_use == "shown":
        yield "The nest is shown to everyone as soon as the bidding ends."
    if rules.bury_size:
        yield from burying(rules)
    if rules.sides == "called":
        yield from calling(rules)
    if rules.may_give_up:
        yield from giving_up(rules)


def giving_up(rules: Rules) -> Lines:
    yield (
        "Before the first lead the bidder may give up. The bid is then set, and the defenders "
        "score nothing."
        + " A called partner stays secret, and does not pay."
        * (rules.sides == "called")
    )


def burying(rules: Rules) -> Lines:
    limits = rules.burying()
    barred = ["counters"] * (rules.bury_counters == "never" and not limits.spares)
    barred += ["trumps"] * (rules.bury_trumps == "never")
    parts = ["Buried cards are set aside, and are not played."]
    if barred:
        unless = "the bidder has too few other cards"
        parts += [f"{capitalised(listed(barred))} may not be buried, unless {unless}."]
    if limits.spares:
        parts += [f"{capitalised(spare_counters(rules))}, unless the hand forces more."]
    if rules.bury_counters == "face-up":
        parts += [
            "Counters go face up." if barred else "Any card may be buried, but counters go face up."
        ]
    yield " ".join(parts if parts[1:] or limits.swap else [*parts, "Any card may be buried."])
    if limits.swap:
        yield (
            f"The bidder keeps exactly {limits.swap} of the nest's cards, burying as many of their "
            "own, or else buries the nest as it was."
        )
    if limits.forced == "trumps-first":
        yield "A counter that has to be buried must be a trump, if the bidder has one."
    if limits.forced == "trumps-spared":
        yield "With only counters and trumps left to bury, the bidder may choose counters."
    if rules.show_buried_trumps:
        yield "Any buried trumps are shown to everyone."
    if "trumps" in rules.announce_buried:
        yield "A bidder who buries trumps says how many."
    if "counters" in rules.announce_buried:
        yield "A bidder who buries a counter says that there are points, but not how many."


def calling(rules: Rules) -> Lines:
    one = rules.called_cards == 1
    yield (
        f"Whoever holds {'the' if one else 'a'} called card is the bidder's partner, and keeps "
        "that a secret until they play it. The other players defend together."
    )
    fewer = "plays alone" if one else "has no partner for that card"
    if rules.call_own_card:
        yield f"The bidder may call a card of their own, and then {fewer}."
    else:
        yield "The bidder may not call a card of their own" + (
            ", buried or not." if rules.bury_size else "."
        )
    if rules.calls_blind:
        yield f"If a called card turns up in the nest, the bidder {fewer}."


def no_trump(rules: Rules) -> Lines:
    if not rules.no_trump:
        return
    suit = suit_word(rules)
    if "high" in rules.no_trump:
        yield f"In high, no {suit} is trump, and the highest card of the {suit} led wins."
    if "low" in rules.no_trump:
        yield from _low(
            rules, f"In low, no {suit} is trump, and the lowest card of the {suit} led wins."
        )
    ranking = rules.ranking(rules.no_trump[0])
    if plain := plain_rook_suit(rules):
        yield (
            f"With no {suit} named, the Rook is a plain card in {plain}, "
            f"{plain_rook_place(rules)}. It follows suit, and keeps its worth."
        )
    standing = [the(card) for card in ranking.suits[TRUMP]]
    wild = ranking.rook_is_wild
    if not standing:
        return
    one = len(standing) == 1
    yield (
        f"With no {suit} named, {listed(standing)} "
        f"{'is the only trump' if one else 'are the only trumps'}."
    )
    if one and wild:
        return
    which = "one other than the Rook" if wild else "one"
    led = "When it is led, " if one else f"When {which} is led, anyone with another must follow; "
    yield led + (
        f"the others play any card{'' if one else ' they like'}."
        if rules.rook_led_in_no_trump == "play-anything"
        else f"the first other card played sets the {suit} that the rest must follow."
    )


def reversing(rules: Rules) -> Lines:
    if rules.reversed_suits:
        suit, first = suit_word(rules), SUITS[rules.deck][0]
        yield from _low(
            rules,
            f"The bidder may name a {suit} low, such as {first}{REVERSED}. That {suit} is trump, "
            f"and the lowest card of every {suit} is best.",
        )
        for extra in rules.standing_trumps:
            if extra.rank in ("top", "bottom"):
                does = "beats" if extra.rank == "top" else "loses to"
                yield f"{capitalised(the(extra.card))} still {does} every plain trump."


def _low(rules: Rules, opening: str) -> Lines:
    ace = RANKS[rules.deck][0]
    yield opening + f" The {rank_name(ace)} is the {rules.ace_in_low} card." * (ace in rules.ranks)
    if rules.counters:
        yield (
            "In low, the counters keep their worth."
            if rules.counters_in_low == "keep"
            else f"In low, the worths turn over too: the best card of each {suit_word(rules)} "
            "counts what its highest card usually does, and so on down."
        )


def tricks(rules: Rules) -> Lines:
    suit = suit_word(rules)
    yield {
        "bidder": "The bidder leads to the first trick.",
        "bidders-left": f"{capitalised(_left_of(rules, 'bidder'))} leads to the first trick.",
        "dealers-left": f"{capitalised(_left_of(rules, 'dealer'))} leads to the first trick.",
        "dealer": "The dealer leads to the first trick.",
        "bidders-choice": "The bidder leads first, or has "
        + ("their opponent lead." if rules.players == 2 else "the player on their left lead."),
        "bidder-or-partner": "The bidder leads first, or has their partner lead"
        + (", which tells everyone who that is." if rules.sides == "called" else ".")
        + " That is the next partner to the left." * (len(rules.team(0)) > 2),
    }[rules.first_lead]
    yield (
        f"Everyone plays one card. Follow the {suit} led if you can; if you cannot, play any card."
    )
    if rules.dummy_seat:
        yield (
            f"The dummy's cards stay face down. In its turn it plays its top card, whatever the "
            f"{suit}. It can win a trick, and then leads. What it takes goes to nobody."
        )
    for extra in rules.standing_trumps:
        name = capitalised(the(extra.card))
        wild = extra.card == ROOK and rules.led_rook_names_suit
        if extra.any_time:
            drawn = "you must play it to a trump lead if it is your only trump."
            drawn = drawn if rules.trump_lead_draws else "a trump lead never forces you to play it."
            yield f"{name} may be played at any time, even when you could follow. " + (
                capitalised(drawn) if wild else f"Leading it calls for trump, and {drawn}"
            )
        else:
            yield f"{name} follows suit like any other trump" + (
                "." if extra.card == ROOK else f", and no longer belongs to its printed {suit}."
            )
        if wild:
            when = " as a trump" * bool(rules.no_trump and plain_rook_suit(rules))
            yield (
                f"Whoever leads it{when} names a {suit}, which the others must follow. "
                "It is still a trump."
            )
    best = "best" if rules.reversed_suits else "highest"
    yield (
        f"The {best} trump wins the trick. If there is none, the highest card of the {suit} led "
        f"wins{' (the lowest, in low)' * bool(rules.low_trump)}. The winner leads next."
    )
