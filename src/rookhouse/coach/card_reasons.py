"""Why a card is worth playing. Each reason states only what the seat's view proves."""

from collections.abc import Sequence
from typing import NamedTuple

from rookhouse.bots.conventions import settling_cards
from rookhouse.cards import Card, rank_name
from rookhouse.coach.outlook import Outlook
from rookhouse.engine import View
from rookhouse.engine.tricks import with_dummy
from rookhouse.rules import TRUMP
from rookhouse.rules.ranking import is_low
from rookhouse.rules.words import the
from rookhouse.text import counted, listed


class Reason(NamedTuple):
    """What is true of a move, and whether that amounts to a rule of thumb for choosing it."""

    words: str
    explains: bool = True

    def then(self, more: str) -> "Reason":
        """With another sentence, if there is one."""
        return Reason(f"{self.words}. {more}", self.explains) if more else self


def card_reason(view: View, card: Card, names: Sequence[str]) -> Reason:
    """The reason for leading a card, or for following with it."""
    if len(view.legal) == 1:
        only = "your last card" if len(view.cards) == 1 else "the only card that you may play"
        return Reason(f"It is {only}")
    say = _Wording(view, card, with_dummy(view.rules, names))
    if all(say.are_equals(card, other) for other in say.legal):
        return Reason("The cards that you may play are equals, so any of them will do")
    reason = say.follow() if say.played else say.lead()
    if not reason.explains and (kept := say.kept_for_last()):
        reason = Reason(kept).then(reason.words)
    if card in settling_cards(view, at_once=True):
        goal = f"the {view.auction.shot}" if view.auction.moon else "the bid"
        settles = f"That {'makes' if say.bidding else 'sets'} {goal} for certain"
        reason = Reason(reason.words).then(settles)
    shown = (c for t in view.tricks for seat, c in t.plays(view.rules.players) if seat == view.seat)
    secret = set(shown).isdisjoint(view.called) and view.partner_who_led is None
    if card in view.called and view.seat != say.bidder and secret:
        reason = reason.then("It also shows that you are the bidder's partner")
    return reason


class _Wording(Outlook):
    """The reasons for one card."""

    def __init__(self, view: View, card: Card, names: Sequence[str]) -> None:
        super().__init__(view)
        self.card, self.names = card, names
        self.suit, self.worth = self.ranking.suit[card], self.ranking.worth[card]
        self.led = self.ranking.suit_to_follow((*self.played, card))
        #: What may beat the winning card once this one is played, and what of that is to be feared.
        self.rivals = self.beaters(card)
        self.threats = self.hostile(self.rivals)
        self.ruffers = [seat for seat in dict(self.threats) if self.lacks(seat, self.led)]

    def lead(self) -> Reason:
        if self.suit == TRUMP and self.suit_named:
            return self._lead_trump()
        if not self.threats:
            return Reason(self._wins(), self.suit != TRUMP)
        suit, danger = self.suit, f"It can lose to {self._dangers()}"
        if self.is_top(self.card) and not self.ruffers:
            return Reason(
                f"Nothing out in {suit} beats it, so it can lose only to {self._dangers()}"
            )
        if toward := self._toward_called():
            return Reason(toward, not self.ruffers).then(danger if self.ruffers else "")
        trumpers = [seat for seat in dict(self.rivals) if self.lacks(seat, suit)]
        if self.suit_named and not self.ruffers and trumpers and self.friend[trumpers[0]]:
            return Reason(f"{self._who(trumpers[0])} has no {suit}, and may be able to trump it")
        if self.worth:
            return Reason(f"{danger}, and puts {counted(self.worth, 'point')} at risk", False)
        if self.suit_named and self.bidder in self.ruffers:
            return Reason(
                f"{self.names[self.bidder]} has no {suit}, and must spend a trump to take it"
            )
        if emptied := self._emptied():
            return Reason(danger).then(emptied)
        return Reason(f"{danger}, but it counts nothing", False)

    def kept_for_last(self) -> str:
        """Where the card leaves a trump that is sure of the last trick, and that trick pays."""
        rules, rest = self.view.rules, [card for card in self.view.cards if card != self.card]
        best = next((card for card in self.mine(TRUMP) if card in rest), None)
        buried = self.ranking.points(self.view.buried) * (rules.buried_go_to == "last-trick")
        points = buried + rules.last_trick_bonus
        if best is None or self.suit == TRUMP or not points or not self.is_top(best):
            return ""
        if len(rest) > 1 and self.out[TRUMP]:
            return ""
        return f"It keeps {the(best)} for the last trick, which brings {points} points more"

    def _lead_trump(self) -> Reason:
        out = self.out[TRUMP]
        if not self.hostile((s, c) for s in self.later for c in out if self.may_have(s, c)):
            whose = "your side" if self.rivals else "it"
            only_trumps = len(self.mine(TRUMP)) == len(self.view.cards)
            return Reason(f"Your opponents have no trumps, so {whose} takes the trick", only_trumps)
        if toward := self._toward_called():
            return Reason(toward)
        if not self.threats:
            if not self.bidding:
                return Reason(self._wins(), False)
            nobody = "No opponent" if self.rivals else "Nobody"
            return Reason(f"{nobody} can beat it: draw trump, with {len(out)} still out")
        danger = f"can lose to {self._dangers()}"
        if self.worth:
            draws = "draws trump, though it " * self.bidding
            risk = f"puts {counted(self.worth, 'point')} at risk"
            return Reason(f"It {draws}{danger}, and {risk}", False)
        if self.bidding:
            return Reason(f"It draws the opponents' trumps, though it {danger}")
        return Reason(f"It {danger}, but it counts nothing", False)

    def _toward_called(self) -> str:
        best = next(iter(self.out[self.suit]), None)
        if self.seat != self.bidder or best not in self.view.called or self.is_top(self.card):
            return ""
        assert best is not None
        if self.may_be_aside(best):
            return ""
        kind = "trump out" if self.suit == TRUMP else f"card out in {self.suit}"
        return f"You called {the(best)}, the best {kind}: lead toward it"

    def follow(self) -> Reason:
        assert self.view.trick is not None
        place = self.ranking.winning(self.played)
        winner, best = (
            self.view.trick.seat_at(place, self.view.rules.seats),
            self.played[place],
        )
        if self.goes_ahead(self.card):
            return self._overtake(winner, best) if self.friend[winner] else self._take()
        if self.friend[winner]:
            return self._under_partner(winner)
        return self._under_another(winner, best)

    def _take(self) -> Reason:
        trumps_in = self.suit == TRUMP != self.led and not self.mine(self.led or TRUMP)
        opening = Reason(f"You have no {self.led}, so trump in")
        if self.threats:
            sound = (self.is_top(self.card) or trumps_in) and not self.ruffers
            said = Reason(f"It goes ahead, but can still lose to {self._dangers()}", sound)
        else:
            # A dearer card than the trick needs is explained only if it brings points home.
            cheaper = (
                other
                for other in self.legal
                if self.ranking.power[other] < self.ranking.power[self.card]
                and not self.are_equals(self.card, other)
                and self.goes_ahead(other)
                and not self.hostile(self.beaters(other))
            )
            said = Reason(self._wins(), all(self.ranking.worth[c] < self.worth for c in cheaper))
        if trumps_in and self.suit_named:
            return opening._replace(explains=said.explains).then(said.words)
        return said

    def _overtake(self, winner: int, best: Card) -> Reason:
        who, before = self._who(winner), self.hostile(self.beaters())
        if all(map(self.goes_ahead, self.legal)):
            return Reason(f"{who} is winning, but every card that you may play beats {the(best)}")
        if not before:
            gain = f"{_short(self.card)} comes home, and " * bool(self.worth)
            if self.rivals:
                return Reason(f"{who} has this trick already, and this overtakes", False)
            return Reason(f"{who} has this trick already, but this way {gain}you lead next", False)
        opening = f"{who} is winning, but could be beaten"
        if not self.threats:
            return Reason(opening).then(self._wins())
        after = f"It overtakes, and can still lose to {self._dangers()}"
        return Reason(opening, len(self.threats) < len(before)).then(after)

    def _under_partner(self, winner: int) -> Reason:
        who, give = self._who(winner), f"give them {_short(self.card)}"
        spare = [card for card in self.legal if not self.goes_ahead(card)]
        counters = [card for card in spare if self.ranking.worth[card]]
        if not self.threats:
            if self.worth:
                return Reason(f"{who} has this trick: {give}")
            if not counters and len(spare) == len(self.legal):
                return Reason(f"{who} has this trick, and you can add no counter to it")
            if not counters:
                return Reason(f"{who} has this trick, so there is no need to beat it")
            if all(self.is_top(card) for card in counters):
                return Reason(
                    f"{who} has this trick: keep {the(counters[0])}, which may take another"
                )
            withheld = Reason(f"{who} has this trick, and this adds no points to it", False)
            return withheld.then(self._ally_near_out())
        danger = f"{who} is winning, but can still lose to {self._dangers()}"
        if self.worth:
            by_trumps = all(self.ranking.suit[card] != self.led for _, card in self.threats)
            risk = f"It puts {counted(self.worth, 'point')} on that trick"
            return Reason(danger, by_trumps and not self.ruffers).then(risk)
        helpless = len(spare) == len(self.legal)
        if helpless and not counters:
            return Reason(f"{who} is winning the trick, and you can add no counter to it")
        return Reason(danger + ": risk no counter" * bool(counters), helpless)

    def _under_another(self, winner: int, best: Card) -> Reason:
        name, worths = self.names[winner], [self.ranking.worth[card] for card in self.legal]
        winners = [card for card in self.legal if self.goes_ahead(card)]
        beaten = f"You cannot beat {the(best)}"
        if not self.worth and winners:
            points = self.ranking.points(self.played)
            so_far = f"The trick has {counted(points, 'point') if points else 'no points'} in it"
            so_far += " so far" * bool(self.later)
            kept = the(min(winners, key=self.ranking.power.__getitem__))
            return Reason(f"{so_far}, and this keeps {kept} for later", not points)
        if not self.worth:
            if any(worths):
                return Reason(f"{beaten}, so play a card that counts nothing").then(self._emptied())
            if self.are_equals(self.card, self.mine(self.suit)[-1]):
                kind = "trump" if self.suit == TRUMP else f"card in {self.suit}"
                return Reason(f"{beaten}, so play your weakest {kind}").then(self._emptied())
            return Reason(f"{beaten}, and it counts nothing", False)
        cost = counted(self.worth, "point")
        if not winners and self.worth == min(worths):
            return Reason(f"{beaten}, and every card that you may play counts: give up {cost}")
        said = Reason(f"It puts {cost} on a trick that {name} is winning", False)
        if winners:
            kept = the(min(winners, key=self.ranking.power.__getitem__))
            said = said._replace(words=f"{said.words}, but keeps {kept} for later")
        if helpers := [seat for seat, _ in self.rivals if self.friend[seat]]:
            return said.then(f"{self._who(helpers[0])} plays after you, and may beat {the(best)}")
        if self.friend[winner] is None:
            return said.then(f"{name} may turn out to be on your side")
        return said.then(self._ally_near_out())

    def _ally_near_out(self) -> str:
        """Where partners change, points for this side may win the game for somebody else."""
        rules, scores = self.view.rules, self.view.scores
        allies = [seat for seat, friend in enumerate(self.friend) if friend is not False]
        ally = max(allies, key=scores.__getitem__)
        needs = rules.goes_out_at - scores[ally]
        most = rules.total_points if self.bidding else rules.total_points // 2
        if scores[ally] == scores[self.seat] or not 0 < needs <= most or rules.only_bidders_go_out:
            return ""
        shares = "shares" if self.friend[ally] else "may share"
        points = counted(needs, "point")
        return f"{self.names[ally]} {shares} your side's points, and needs only {points} to go out"

    def _wins(self) -> str:
        """For a card that no opponent can beat."""
        points = self.ranking.points((*self.played, self.card))
        prize = f", with {counted(points, 'point')}" if points and self.played else ""
        if self.rivals:
            return "No opponent can beat it, so your side takes the trick"
        if self.later:
            return "Nobody can beat it, so it takes the trick" + prize + " so far" * bool(prize)
        return f"It takes the trick{prize}"

    def _dangers(self) -> str:
        """Every threat: "the green 1 or a trump"."""
        suit_of = self.ranking.suit
        cards = list(dict.fromkeys(card for _, card in self.threats))
        following = [card for card in cards if suit_of[card] != TRUMP]
        trumps = [card for card in cards if suit_of[card] == TRUMP]
        better = "lower" if is_low(self.view.trump) else "higher"
        parts = [*map(the, following)] if len(following) < 3 else [f"a {better} card in {self.led}"]
        if self.suit_named and len(trumps) > (2 if self.led == TRUMP else 1):
            trumped = any(suit_of[card] == TRUMP for card in (*self.played, self.card))
            # A standing trump is better than a card of the suit, but not lower.
            above = "better" if is_low(self.view.trump) else "higher"
            parts.append(f"a {above} trump" if trumped else "a trump")
        else:
            parts += map(the, trumps)
        void = f" ({self.names[self.ruffers[0]]} has no {self.led})" if self.ruffers else ""
        return listed(parts, "or") + void

    def _emptied(self) -> str:
        """Where the card is the last of a suit that may yet be led and trumped."""
        suit = self.suit
        if (
            self.suit_named
            and self.mine(suit) == [self.card]
            and self.mine(TRUMP)
            and suit != TRUMP
        ):
            to_follow = len(self.later) * (suit == self.led)
            if len(self.view.cards) > 2 and len(self.out[suit]) > to_follow:
                return f"It is your last card in {suit}, so afterwards you can trump {suit}"
        return ""

    def _who(self, friend: int) -> str:
        """A seat on this side, as the subject of a sentence."""
        rules = self.view.rules
        one = rules.called_cards == 1 and self.bidding if rules.sides == "called" else None
        if one or len(rules.team(self.seat)) == 2:
            return "Your partner"
        return f"{self.names[friend]}, on your side,"


def _short(card: Card) -> str:
    """A card whose suit goes without saying: "the 10"."""
    return f"the {rank_name(card.rank)}" if card.rank else the(card)
