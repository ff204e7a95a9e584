"""What makes each sentence about trump, the burying or the called card true."""

import re

from benchmarks.checker.said import claim, number


def _trumps(said, trump, top_only, held, total, best, top, nest):
    ranking = said.rules.ranking(trump)
    trumps = [card for card in said.rules.cards if ranking.suit[card] == "trump"]
    mine, theirs = said.held("trump", ranking), set(trumps) - set(said.view.cards)
    tops = [card for card in mine if not said.better(card, theirs, ranking)]
    stated = int(held) if top_only else int(top) if top else int(bool(best))
    shown = {said.named(words) for words in re.split(", | and ", nest)} if nest else set()
    return (
        shown <= set(said.view.nest) & theirs
        and (len(mine), len(trumps), len(tops)) == (int(held), int(total), stated)
        and (not best or tops == [said.named(best)])
        and trump == getattr(said.action, "word", trump)
    )


def _no_trump(said, trump, tops, extras):
    ranking = said.rules.ranking(trump)
    return (
        len(said.tops(ranking)) == number(tops)
        and set(map(said.named, extras.split(", and ")[1:])) == set(said.held("trump", ranking))
        and trump == getattr(said.action, "word", trump)
    )


def _best(said, trump, cards):
    ranking, best = said.rules.ranking(trump), set(map(said.named, re.split(", | and ", cards)))
    beaten = {card: len(said.better(card, said.rules.cards, ranking)) for card in said.view.cards}
    return (
        best <= set(beaten)
        and all(beaten[card] <= beaten[other] for card in best for other in set(beaten) - best)
        and trump == getattr(said.action, "word", trump)
    )


def _longest(said):
    suits = [trump for trump in said.rules.trumps if trump not in said.rules.no_trump]
    lengths = {suit: len(said.held("trump", said.rules.ranking(suit))) for suit in suits}
    suit = said.action.word.removesuffix("-low")
    others = (count for trump, count in lengths.items() if trump.removesuffix("-low") != suit)
    return lengths[said.action.word] > max(others)


def _emptied(said, suits):
    ranking, kept = said.under(None), set(said.view.cards) - set(said.moved)
    left = {ranking.suit[card] for card in kept}
    return said.view.nest_taken and "trump" in left and left.isdisjoint(re.split(", | or ", suits))


def _buried_trumps(said, plan):
    return sum(said.under(plan).suit[card] == "trump" for card in said.moved)


def _best_lacking(said, suit, called, plan):
    ranking = said.under(plan)
    lacking = set(said.rules.cards) - said.own - set(said.view.called if called else ())
    named = said.view.trump or ranking.trump
    return (
        named
        and ranking.suit[said.card] == suit
        and said.card in lacking
        and not said.better(said.card, lacking, ranking)
    )


def _top_two(said, plan):
    ranking = said.under(plan)
    trumps = [card for card in said.rules.cards if ranking.suit[card] == "trump"]
    return all(card in said.own for card in trumps if len(said.better(card, trumps, ranking)) < 2)


_GOES_TO = {"whoever takes the last trick": "last-trick", "the defenders": "defenders"}
_GOES_TO |= {"you": "bidders", "your side": "bidders", "nobody": "nobody"}

claim(
    r"With ([\w-]+) as trump you hold (the top )?(\d+) of the (\d+) trumps"
    r"(?:, including (?:(?!the top)CARD|the top (\d+)))?(?:, and the nest shows (.+))?",
    _trumps,
)
claim(
    r"In (high|low) you hold (\d+) cards that nobody can beat in their SUIT(.*)",
    _no_trump,
)
claim("In (high|low) your best cards are (.+)", _best)
claim("No other SUIT gives you as many", _longest)
claim(
    "It keeps all your trumpsPLAN",
    lambda s, plan: (
        s.under(plan).trump not in (None, *s.rules.no_trump)
        and s.held("trump", s.under(plan))
        and not _buried_trumps(s, plan)
    ),
)
claim(r"It buries (\d+) trumps?PLAN", lambda s, count, plan: _buried_trumps(s, plan) == int(count))
claim(
    "It keeps every card that nobody can beat in its SUITPLAN",
    lambda s, plan: set(s.moved).isdisjoint(s.tops(s.under(plan))) and not _buried_trumps(s, plan),
)
claim("It leaves you no (.+), so you can trump in there", _emptied)
claim("It buries no countersPLAN", lambda s, plan: not s.under(None).points(s.moved))
claim(
    "It buries POINTS, for ([^,]+)PLAN",
    lambda s, points, whose, plan: (
        (int(points), _GOES_TO.get(whose)) == (s.under(None).points(s.moved), s.rules.buried_go_to)
    ),
)
claim("It is your own card, so it brings no other player to your side", lambda s: s.card in s.own)
claim("Whoever holds it joins your side", lambda s: s.card not in s.own)
claim("You have the top trumpsPLAN", _top_two)
claim(
    r"It is the best card that you lack( and have not called)? in (\w+)PLAN",
    lambda s, called, suit, plan: _best_lacking(s, suit, called, plan),
)
claim(
    "It is the (?:highest|best) trump that you lack( and have not called)?PLAN",
    lambda s, called, plan: _best_lacking(s, "trump", called, plan),
)
claim(
    r"In (high|low) it beats every other card, so you want it on your side",
    lambda s, trump: all(
        s.rules.ranking(trump).winning((card, s.card)) for card in s.rules.cards if card != s.card
    ),
)
claim("Leading lets you choose the first SUIT played", lambda s: s.action == "lead self")
claim(
    "You then play last to the first trick, having seen every other card in it",
    lambda s: s.action == "lead left",
)
claim(
    "Your partner then chooses the first SUIT(, and everyone learns who that is)?",
    lambda s, told: s.action == "lead partner" and bool(told) == (s.rules.sides == "called"),
)
