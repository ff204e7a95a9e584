"""What a contract stands to win or lose, by the house's own scoring."""

from math import exp, sqrt

from rookhouse.bots.hand_value import NORMAL, Prospect
from rookhouse.bots.odds import partner_count
from rookhouse.engine import Auction, Result, Takings, View
from rookhouse.engine.scoring import score_hand
from rookhouse.engine.takings import nothing_taken
from rookhouse.rules.derived import OUT_OF_REACH

_SURE = 0.9


class Stakes:
    """Scores the contracts that a seat is thinking of."""

    def __init__(self, view: View, seat: int, alone: bool = False) -> None:
        self.rules, self.scores, self.seat = view.rules, view.scores, seat
        rules, self.played = view.rules, view.played
        self.rivals = [other for other in range(rules.players) if other not in rules.team(seat)]
        if rules.sides == "called":
            # Anyone may turn out to be the partner, so suppose those with the lowest scores.
            by_score = sorted(self.rivals, key=self.scores.__getitem__)
            partners = 0 if alone else partner_count(rules)
            self.ours = (seat, *by_score[:partners])
            self.theirs = [tuple(by_score[partners:])]
        else:
            self.ours = rules.team(seat)
            self.theirs = [side for side in rules.score_columns if seat not in side]

    def gain(self, prospect: Prospect, bid: int) -> float:
        """The points that playing for a bid should gain on the other players."""
        return sum(chance * self._gain(result) for chance, result in self._outcomes(prospect, bid))

    def goes_out(self, bid: int) -> bool:
        """Whether making a bid brings this seat to the winning score."""
        return self.scores[self.seat] + bid >= self.rules.goes_out_at

    def wins_game(self, bid: int) -> bool:
        """Whether making a bid wins the game, even with nothing to spare."""
        return self.seat in self._result(bid, bid).winners

    def moon_pays(self, prospect: Prospect, bid: int) -> bool:
        """Whether shooting the moon wins the game more often than playing for a bid does."""
        if prospect.sweep < 0.3:
            return False
        rules, top = self.rules, self.rules.bids[-1]
        made = self._winning(self._result(top, rules.total_points, shot=True))
        if prospect.sweep > 0.97:
            return made >= self._winning(self._result(bid, rules.total_points))
        nearly = min(prospect.points, 0.85 * rules.total_points)
        failed = self._winning(self._result(top, nearly, shot=True))
        plain = sum(chance * self._winning(end) for chance, end in self._outcomes(prospect, bid))
        return prospect.sweep * made + (1 - prospect.sweep) * failed > plain

    def sun_pays(self, prospect: Prospect, over_a_moon: bool) -> bool:
        """Whether a hand that is all but sure of every trick gains by the sun."""
        top, total = self.rules.bids[-1], self.rules.total_points
        sun, moon = (self._result(top, total, shot=True, sun=each) for each in (True, False))
        return prospect.sweep > _SURE and (over_a_moon or self._winning(sun) > self._winning(moon))

    def giving_up_pays(self, prospect: Prospect, auction: Auction) -> bool:
        """Whether a bidder does clearly better to give up than to play."""
        rules, bid = self.rules, auction.bid
        # The estimate of a hand is rough, and nobody likes a partner who gives up lightly.
        hopeful = prospect._replace(points=prospect.points + 0.3 * prospect.spread)
        sides = nothing_taken(rules, self.seat)
        given_up = score_hand(rules, self.scores, self.seat, bid, False, sides, played=self.played)
        playing = sum(chance * self._winning(end) for chance, end in self._outcomes(hopeful, bid))
        hopeless = not auction.moon and hopeful.chance(bid) < 0.25
        return hopeless and self._winning(given_up) > playing

    def _outcomes(self, prospect: Prospect, bid: int) -> list[tuple[float, Result]]:
        """Making the bid and going set, each with its chance and its average points."""
        made = min(0.999, max(0.001, prospect.chance(bid)))
        swing = prospect.spread * NORMAL.pdf((prospect.points - bid) / prospect.spread)
        over = max(bid, min(self.rules.total_points - 1, prospect.points + swing / made))
        under = max(0, min(bid - 1, prospect.points - swing / (1 - made)))
        no_trump = prospect.trump in self.rules.no_trump
        good, bad = (self._result(bid, points, no_trump=no_trump) for points in (over, under))
        return [(made, good), (1 - made, bad)]

    def _result(
        self, bid: int, points: float, shot: bool = False, sun: bool = False, no_trump: bool = False
    ) -> Result:
        rules, taken = self.rules, int(points)
        tricks = rules.hand_size * taken // rules.total_points
        rest = (rules.total_points - taken) // (len(self.theirs) + bool(rules.dummy_seat))
        sides = [Takings(self.ours, tricks, taken), *(Takings(s, 0, rest) for s in self.theirs)]
        return score_hand(
            rules, self.scores, self.seat, bid, shot, sides, sun, no_trump, played=self.played
        )

    def _gain(self, result: Result) -> float:
        change = [after - before for after, before in zip(result.scores, self.scores, strict=True)]
        return change[self.seat] - sum(change[seat] for seat in self.rivals) / len(self.rivals)

    def _winning(self, result: Result) -> float:
        """A rough chance of winning the game: a lead counts for more as the end comes near."""
        if result.winners:
            return float(self.seat in result.winners)
        rules, scores = self.rules, result.scores
        lead = OUT_OF_REACH if rules.winning_lead == "none" else rules.winning_lead
        hands_left = 3 * min(rules.goes_out_at - max(scores), 2 * lead) / rules.total_points
        if (counted := rules.hands_left(self.played + 1)) is not None:
            hands_left = min(hands_left, counted)
        hands_left = max(1, hands_left)
        luck = 0.45 * rules.total_points * sqrt(hands_left)
        leads = ((scores[side[0]] - scores[self.seat]) / luck for side in rules.score_columns)
        return 1 / sum(exp(min(50, lead)) for lead in leads)
