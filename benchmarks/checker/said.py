"""A hint in its position, and the table of sentences that its reason may hold."""

import re
from functools import cached_property

from benchmarks.checker.seat import Seat
from rookhouse.bots.expert import assess
from rookhouse.bots.expert.prospects import weigh_call

NAMES = ("Ada", "Ben", "Cora", "Dell", "Eli", "Fay")
_PARTS = {
    "CARD": r"(the (?:Rook|\w+ of \w+|\w+ \d+))",
    "NAME": f"({'|'.join(NAMES)})",
    "FRIEND": r"(Your partner|\w+, on your side,)",
    "POINTS": r"(\d+|no) points?",
    "CHANCE": r"(under 1|over 99|\d+)%",
    "SUIT": r"(?:colour|suit)",
    "DANGERS": r"((?:the|a) .*?)",
    "PLAN": r"(?:, with ([\w-]+) in mind)?",
}
CLAIMS = {}
_FRESH_SEED = 2**40


def claim(pattern, test):
    """`test` takes a `Said` and the pattern's groups."""
    CLAIMS[re.compile(re.sub("|".join(_PARTS), lambda part: _PARTS[part[0]], pattern))] = test


def number(word):
    return 0 if word == "no" else int(word)


class Said(Seat):
    """A hint, in the position that it was given in."""

    def __init__(self, view, hint, budget):
        self.hint, self.action, self.budget = hint, hint.actions[0], budget
        super().__init__(view, getattr(self.action, "card", None))
        self.trick = (*self.played, self.card)
        self.moved = [action.card for action in hint.actions if hasattr(action, "card")]
        self.legal = [action.card for action in view.legal if hasattr(action, "card")]
        self.suit, self.worth = self.ranking.suit, self.ranking.worth
        self.own = {*view.cards, *view.buried, *view.nest}

    @cached_property
    def fresh(self):
        """The figures for a call, from as many deals as the hint's, and none of the same."""
        return weigh_call(self.view, _FRESH_SEED, self.budget)

    @cached_property
    def fresh_options(self):
        return assess(self.view, _FRESH_SEED, self.budget)

    @cached_property
    def threats(self):
        return self.beaters(self.trick, opponents=True)

    @cached_property
    def rivals(self):
        return self.beaters(self.trick)

    def named(self, words):
        return next(card for card in self.rules.cards if words == f"the {card.name}")

    def ahead(self, card):
        return self.ranking.winning((*self.played, card)) == len(self.played)

    def better(self, card, among, ranking=None):
        """Those of some cards that are of a card's suit and beat it."""
        ranking = ranking or self.ranking
        alike = (other for other in among if ranking.suit[other] == ranking.suit[card])
        return [other for other in alike if ranking.winning((card, other))]

    def held(self, suit, ranking=None):
        return [card for card in self.view.cards if (ranking or self.ranking).suit[card] == suit]

    def trumps_out(self):
        return [card for card in self.unseen if self.suit[card] == "trump"]

    def any_out(self, suit):
        return any(self.suit[card] == suit for card in self.unseen)

    def opponents_may_have_trumps(self):
        return any(
            self.can_deal([*holds, (seat, card)])
            for holds, ours in self.sidings
            for seat in set(self.others) - ours
            for card in self.trumps_out()
        )

    def friends(self, who):
        """The seats that a subject such as "Your partner" can rightly mean."""
        friends = [seat for seat in self.others if self.is_friend(seat)]
        if who == "Your partner":
            return friends if len(friends) == 1 else []
        return [seat for seat in friends if who.startswith(NAMES[seat])]

    def friend_leads(self, who):
        return bool(self.played) and self.winner(self.played)[0] in self.friends(who)

    def friend_has_it(self, who):
        return self.friend_leads(who) and not self.beaters(self.played, opponents=True)

    def is_best(self, words):
        """Whether the card named is winning, and no legal card beats it."""
        unbeaten = not any(map(self.ahead, self.legal))
        return unbeaten and self.named(words) == self.winner(self.played)[1]

    def dangers(self, words):
        """Whether each danger named is real, and between them they cover every opponent's."""
        words, name, void = re.fullmatch(r"(.*?)(?: \((\w+) has no (\w+)\))?", words).groups()
        best, covered = self.winner(self.trick)[1], set()
        low = self.view.trump.split("-")[-1] == "low"
        above = "a better trump" if low else "a higher trump"
        for part in re.split(", | or ", words):
            if match := re.fullmatch(r"a (higher|lower) card in (\w+)", part):
                if (match[1] == "lower") != low:
                    return False
                cards = {card for card in self.unseen if self.suit[card] == match[2]}
            elif part == (above if self.suit[best] == "trump" else "a trump"):
                cards = set(self.trumps_out())
            else:
                cards = {card for card in self.unseen if part == f"the {card.name}"}
            if cards.isdisjoint(card for _, card in self.rivals):
                return False
            covered |= cards
        led = self.ranking.suit_to_follow(self.trick)
        trumpers = {seat for seat, card in self.rivals if self.suit[card] == "trump"}
        if name and not (void == led and self.lacks(NAMES.index(name), led)):
            return False
        if name and NAMES.index(name) not in trumpers:
            return False
        return covered >= {card for _, card in self.threats}

    def hides_a_gift(self):
        """Whether a counter goes under a card that may be an opponent's, with no word of it."""
        if len(self.legal) == 1 or not self.worth[self.card] or self.ahead(self.card):
            return False
        told = re.search(rf"(puts|give up) {self.worth[self.card]} point|equals", self.hint.reason)
        return not told and not self.is_friend(self.winner(self.played)[0])

    def settles(self, verb, goal):
        rules, view = self.rules, self.view
        won = [(t.winner, t.cards) for t in view.tricks] + [
            (self.winner(self.trick)[0], self.trick)
        ]
        for _, ours in self.sidings:
            bidding = self.bidder in ours
            team = ours if bidding or rules.sides == "called" else None
            team = team or set(range(rules.players)) - set(rules.team(self.bidder))
            tricks = [cards for seat, cards in won if seat in team]
            points = sum(map(self.ranking.points, tricks)) + rules.trick_bonus * len(tricks)
            points += rules.most_tricks_bonus * (2 * len(tricks) > rules.hand_size)
            if rules.buried_go_to == ("bidders" if bidding else "defenders"):
                points += self.ranking.points(view.buried)
            needed = rules.total_points if view.auction.moon else view.auction.bid
            sure = points >= needed if bidding else rules.total_points - points < needed
            if view.auction.moon and rules.moon == "all-tricks":
                sure = len(tricks) == rules.hand_size if bidding else bool(tricks)
            if not sure or bidding != (verb == "makes"):
                return False
        return not self.later and (goal == "moon") == view.auction.moon

    def under(self, plan):
        """The ranking under the trump named, or else the one that the reason has in mind."""
        plans = re.findall(r"with ([\w-]+) in mind", self.hint.reason)
        return self.rules.ranking(self.view.trump or plan or next(iter(plans), None))

    def tops(self, ranking):
        """The cards in hand, trumps apart, that no other hand can beat in their suit."""
        theirs = set(self.rules.cards) - {*self.view.cards, *self.view.buried}
        side = (card for card in self.view.cards if ranking.suit[card] != "trump")
        return [card for card in side if not self.better(card, theirs, ranking)]
