"""Whole rule sets and games, drawn at random, for property tests and benchmarks."""

from random import Random
from typing import Literal, get_args, get_origin

from hypothesis import strategies as st

from rookhouse import Deal, Game, Rules, RulesError, shuffle
from rookhouse.cards import RANKS, SUITS, card_of
from rookhouse.rules import rules_from_table
from rookhouse.rules.clauses import CONDITIONS, EFFECTS, WHO


def rule_sets(**fixed):
    """A Hypothesis strategy for valid rule sets across every option. `fixed` pins some."""
    return st.randoms(use_true_random=False).map(lambda rng: random_rules(rng, **fixed))


def random_rules(rng, **fixed):
    """A valid rule set. `fixed` pins options, such as `players=6` or `hand_size=3`."""
    for _ in range(1000):
        try:
            return rules_from_table(random_table(rng, **fixed))
        except RulesError:
            # A fresh source, since one that Hypothesis has shrunk would repeat the same table.
            rng = Random(rng.getrandbits(32))
    raise AssertionError(f"No valid rule set has {fixed}")


def random_table(rng, **fixed):
    """A table of every option. Its cards deal out, but it may be refused for other reasons."""
    table = {}
    # Read from the schema, so that a new option of these kinds is drawn without being listed.
    for option, field in Rules.model_fields.items():
        if field.annotation is bool:
            table[option] = rng.choice([field.default, field.default, not field.default])
        elif get_origin(field.annotation) is Literal:
            table[option] = rng.choice(get_args(field.annotation))
    table |= {"players": rng.choice([2, 3, 3, 4, 4, 5, 5, 6, 6])} | fixed
    players = table["players"]
    if players in (3, 5) and table["sides"] == "teams":
        table["sides"] = rng.choice(["called", "alone"])
    if players == 2:
        table |= {"sides": "alone", "dummy": rng.random() < 0.6} | fixed
    seats = players + (players == 2 and table["dummy"])
    table["teams"] = rng.choice([2, 3]) if players == 6 else 2
    table["called_cards"] = rng.choice([1, 2]) if players > 3 else 1
    table |= _cards(rng, table["deck"], seats, fixed)
    table["steps"] = rng.sample(["nest", "bury", "trump", "call"], 4)
    table["no_trump"] = rng.choice([[], ["high"], ["low"], ["high", "low"]])
    table |= _burying(rng, table["steps"])
    if rng.random() < 0.2 and table["steps"].index("nest") < table["steps"].index("bury"):
        table |= {"swap": rng.randint(1, 2), "bury_trumps": "freely"}
        table["bury_counters"] = rng.choice(["freely", "face-up"])
    table["plain_rook_above"] = rng.choice([10, 10, 1, 15, 7])
    table["rook_in_no_trump"] = rng.choice(["trump", table["rook_in_no_trump"]])
    table["last_trick_bonus"] = rng.choice([0, 0, 10, 20])
    table["most_tricks_bonus"] = rng.choice([0, 0, 20, 25])
    table["trick_bonus"] = rng.choice([0, 0, 0, 2])

    step = table["bid_step"] = rng.choice([5, 5, 1, 10])
    steps = max(1, _rough_total(table | fixed) // step)
    lowest = rng.randint(1, steps) if rng.random() < 0.3 else max(1, steps // 2)
    table["lowest_bid"] = lowest * step
    table["highest_bid"] = rng.choice(["all", "all", rng.randint(lowest, steps) * step])
    table["target"] = rng.choice([500, 300, 100, 1000])
    table["winning_lead"] = rng.choice(["none", "none", "none", 100, 500])
    table["hands_in_game"] = rng.choice(["none", "none", "none", 1, 2, 4])
    table["special_scores"] = [
        _clause(rng, table["target"]) for _ in range(rng.choice([0, 0, 1, 3]))
    ]
    table["losing_score"] = rng.choice(["none", -500, -200])
    table["moon_points"] = rng.choice(["usual", "usual", 0, 500])
    table["moon_penalty"] = rng.choice(["usual", "usual", 0, 500])
    return table | fixed


def _burying(rng, steps):
    table = {
        "nest_use": rng.choice(["taken"] * 4 + ["shown", "untouched"]),
        "spare_counters": rng.choice([0, 0, 0, 1, 2]),
        "spare_counters_up_to": rng.choice([15, 10]),
        "announce_buried": rng.choice(
            [[], [], [], ["counters"], ["trumps"], ["counters", "trumps"]]
        ),
    }
    if steps.index("bury") < steps.index("trump"):
        table |= {"bury_trumps": "freely", "forced_burial": "any-card"}
    return table


def _clause(rng, target):
    amounts = {
        "add": [20, -25],
        "flat": [200, 0],
        "multiply": [2, 3],
        "round": [10, 25],
        "ceiling": [target - 10, target // 2, 2 * target],
    }
    effect = rng.choice([*EFFECTS])
    clause = {"when": rng.choice([*CONDITIONS]), "who": rng.choice([*WHO]), "effect": effect}
    return clause | {"amount": rng.choice(amounts[effect])}


def _cards(rng, deck, players, fixed):
    printed = RANKS[deck]
    size = fixed.get("hand_size")
    nest = fixed.get("nest_size", rng.randint(0, 6))
    count = (
        (size * players + nest) // 4
        if size
        else rng.randint(players - 1, min(len(printed), 5 * players))
    )
    ranks = fixed.get("ranks") or rng.sample(printed, max(2, min(count, len(printed))))
    plain = [card_of(suit, rank) for suit in SUITS[deck] for rank in ranks]
    others = [card_of(suit, rank) for suit in SUITS[deck] for rank in printed]
    extras = ["ROOK"] * rng.choice([1, 1, 0]) + rng.sample(others, rng.choice([0, 0, 1, 3]))
    standing = [
        {
            "card": card,
            "rank": rng.choice(["top", "bottom", 10.5, 12.5, 1.5, 14.5]),
            "worth": rng.choice([20, 0, 30]),
            "any_time": rng.choice([False, False, True]),
        }
        for card in extras
    ]
    scoring = rng.sample(list(ranks), rng.randint(0, min(4, len(ranks))))
    counters = {rank: rng.choice([10, 5, 15, 1]) for rank in scoring}
    if (single := rng.choice(plain)) not in extras and rng.random() < 0.25:
        counters[single] = rng.choice([25, 0])
    cards = len({*plain, *extras})
    size = size or max(2, (cards - nest) // players)
    nest = cards - size * players
    return {
        "ranks": ranks,
        "standing_trumps": standing,
        "counters": counters,
        "hand_size": size,
        "nest_size": nest,
        "face_up": rng.choice([0, 1, rng.randint(0, 12)]) % (max(nest, 0) + 1),
    }


def _rough_total(table):
    counters = sum(4 * worth for key, worth in table["counters"].items() if key in table["ranks"])
    standing = sum(extra["worth"] for extra in table["standing_trumps"])
    bonuses = table["last_trick_bonus"] + table["most_tricks_bonus"]
    return counters + standing + bonuses + table["trick_bonus"] * table["hand_size"]


def random_action(game, rng):
    """A legal action. Each kind of call is as likely as bidding, and bids are mostly small."""
    verb = rng.choice(list(dict.fromkeys(action.verb for action in game.legal)))
    rare = verb in ("sun", "concede") or (verb == "moon" and game.hand.phase == "auction")
    if rare and rng.random() < 0.7:
        verb = game.legal[0].verb
    actions = [action for action in game.legal if action.verb == verb]
    return rng.choice(actions[:2] if verb == "bid" and rng.random() < 0.9 else actions)


def positions(rules, rng, hands=1, choose=random_action, **start):
    """Play up to `hands` hands, yielding the one `Game` after each deal and each action."""
    game = Game(rules, **{"dealer": rng.randrange(rules.players)} | start)
    while not game.winners and len(game.results) < hands:
        game.deal(shuffle(rules, rng))
        yield game
        while game.turn is not None:
            game.act(choose(game, rng))
            yield game


def random_game(rules, rng, hands=1, choose=random_action, **start):
    """A game after up to `hands` whole hands."""
    *_, game = positions(rules, rng, hands, choose, **start)
    return game


def redeal_hidden(game, seat, rng, swaps=30):
    """A copy of a game in which cards that `seat` (None: a watcher) cannot see have moved.

    The same things were said and played, legally. What the seat can see is worked out here from
    the rules, not from its view, so that this can test the view.
    """
    hand, rules = game.hand, game.rules
    bidder = hand.auction.bidder
    seen = {action.card for action in hand.actions if action.verb == "play"}
    seen.update(hand.deal.nest[rules.nest_size - rules.face_up :])
    if seat is not None:
        seen.update(hand.deal.hands[seat])
    won = bidder is not None and hand.phase != "auction"
    if (hand.nest_taken and seat == bidder) or (won and hand.phase == "over"):
        seen.update(hand.deal.nest, hand.buried)
    if won and rules.nest_use == "shown":
        seen.update(hand.deal.nest)
    seen.update(card for card in hand.buried if _is_shown_if_buried(hand, card))
    hidden = [card for card in rules.cards if card not in seen]

    start = Game(rules, dealer=game.first_dealer, scores=game.first_scores)
    for earlier in game.hands[:-1]:
        start = _played(start, earlier.deal, earlier.chosen)
    other = game.copy()
    for _ in range(swaps if len(hidden) > 1 else 0):
        a, b = rng.sample(hidden, 2)
        if any(
            x in other.hand.buried and _is_shown_if_buried(hand, y) for x, y in [(a, b), (b, a)]
        ):
            continue
        try:
            swapped = _played(start, *_swapped(other.hand, {a: b, b: a}))
        except ValueError:
            continue  # Someone would have reneged, or called their own card.
        if _said(swapped.hand) == _said(hand):
            other = swapped
    return other


def _said(hand):
    """What the bidder has had to own up to."""
    asked = hand.rules.announce_buried if hand.trick or hand.tricks else ()
    trumps = sum(hand.ranking.suit[card] == "trump" for card in hand.buried)
    return "trumps" in asked and trumps, "counters" in asked and hand.ranking.points(
        hand.buried
    ) > 0


def _is_shown_if_buried(hand, card):
    rules = hand.rules
    counts = rules.ranking().worth[card] or hand.ranking.worth[card]
    return (rules.bury_counters == "face-up" and counts) or (
        rules.show_buried_trumps and hand.ranking.suit[card] == "trump"
    )


def _swapped(hand, swap):
    *hands, nest = (
        tuple(swap.get(card, card) for card in pile) for pile in (*hand.deal.hands, hand.deal.nest)
    )
    actions = [
        f"discard {swap.get(action.card, action.card)}" if action.verb == "discard" else action
        for action in hand.chosen
    ]
    return Deal(tuple(hands), nest), actions


def _played(start, deal, actions):
    game = start.copy()
    game.deal(deal)
    for action in actions:
        game.act(action)
    return game
