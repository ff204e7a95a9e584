"""What makes each sentence about a call true. A chance must come out the same in fresh deals."""

from benchmarks.checker.said import claim


def share(words):
    return {"under 1": 0.005, "over 99": 0.995}.get(words) or int(words) / 100


def _near(words, fresh, deals):
    """Within rounding and four standard errors of the gap between two samples."""
    middle = min(max((share(words) + fresh) / 2, 1 / deals), 1 - 1 / deals)
    return abs(share(words) - fresh) <= 0.01 + 4 * (2 * middle * (1 - middle) / deals) ** 0.5


def _least(said):
    return next((call.amount for call in said.view.legal if call.verb == "bid"), None)


def _partners(said):
    return said.bidder in said.rules.team(said.me)


def _opponents_in(said):
    ours, passed = said.rules.team(said.me), said.view.auction.passed
    return [seat for seat in said.others if seat not in ours and seat not in passed]


def _shoots(said, call):
    top = said.rules.top_bid_is_moon and call == f"bid {said.rules.bids[-1]}"
    return call in ("moon", "sun") or top


def _quality(said, trump):
    """Top cards and length under a trump, each against a middling hand's. So 2 is middling."""
    rules, ranking, cards = said.rules, said.rules.ranking(trump), said.view.cards

    def tops(some):
        return sum(max(0, 2 - len(said.better(card, rules.cards, ranking))) for card in some)

    longest = max(len(said.held(suit, ranking)) for suit in ranking.suits)
    return (
        tops(cards) * len(rules.cards) / len(cards) / tops(rules.cards) + longest / len(cards) / 0.4
    )


def _weak(said):
    return min(_quality(said, trump) for trump in said.rules.trumps) < 2.2


def _strong(said):
    return max(_quality(said, trump) for trump in said.rules.trumps) > 2


def _long_trumps(said, share_of_hand=0.6):
    rankings = [said.rules.ranking(t) for t in said.rules.trumps if t not in said.rules.no_trump]
    least = min(0.5 * len(rankings[0].suits["trump"]), share_of_hand * said.rules.hand_size)
    return any(len(said.held("trump", ranking)) >= least for ranking in rankings)


def _can_go_out_defending(said):
    rules = said.rules
    most = rules.total_points - (said.view.auction.bid or rules.lowest_bid)
    near = rules.target - said.view.scores[said.me] <= max(most, rules.total_points / 5)
    return near and not rules.go_out_on_bid


def _worse(said, verb):
    """Whether the figures beside the reason put the other kind of call behind."""
    return any(other.actions[0].verb == verb and other.cost > 0 for other in said.hint.others)


def _close(said, verb):
    """Whether fresh deals put the two kinds of call within a slip and the noise of each other."""
    best = {option.action.verb: option.cost for option in reversed(said.fresh.options)}
    (one, error), (other, more) = best[verb], best[said.action.verb]
    return abs(one - other) <= 0.055 * said.rules.total_points + 4 * max(error, more)


def _winning(said, ours, theirs, other):
    """Two chances of winning the game: they differ, favour the call, and hold in fresh deals."""
    fresh = {option.action: option.winning.mean for option in said.fresh.options}
    pairs = ((ours, said.action), (theirs, other))
    return share(ours) > share(theirs) and all(
        _near(words, fresh[call], said.fresh.hand.deals) for words, call in pairs if call in fresh
    )


def _chance(ending, verb, test):
    """A claim that starts with the chance of the bid in question. `test` gets that chance first."""

    def holds(said, bid, words, *rest):
        asked = said.action.amount if said.action.verb == "bid" else _least(said)
        hand = said.fresh.hand
        return (
            (said.action.verb, int(bid)) == (verb, asked)
            and _near(words, hand.chance(asked).mean, hand.deals)
            and test(said, share(words), *rest)
        )

    claim(rf"Your chance of making (\d+) is CHANCE{ending}", holds)


def _moon_chance(said, words):
    if said.view.phase == "auction":
        return _near(words, said.fresh.hand.moon.mean, said.fresh.hand.deals)
    return _made_by(said.fresh_options, "moon", words)


def _made_by(options, action, words):
    made = next(option.made for option in options if option.action == action)
    return abs(share(words) - made.mean) <= 0.05 + 6 * made.error


def _sacrifice(said, who):
    rules, scores = said.rules, said.view.scores
    bid = max(said.view.auction.bid, rules.lowest_bid)
    return (
        said.action.verb == "bid"
        and (who == "they go") == (len(rules.score_columns) == 2)
        and any(scores[seat] + bid >= rules.target for seat in _opponents_in(said))
    )


def _accounted_for(said):
    return any(why in said.hint.reason for why in ("sacrifice", "may not pass", "thrown in"))


_chance("", "bid", lambda s, chance: chance >= 0.49 or _accounted_for(s))
_chance(
    ", and a jump shows a strong hand",
    "bid",
    lambda s, chance: s.action.amount > _least(s) and chance >= 0.5 and _strong(s),
)
_chance(
    ", and a jump shows a long SUIT",
    "bid",
    lambda s, chance: s.action.amount > _least(s) and chance >= 0.5 and _long_trumps(s, 0.5),
)
_chance(
    ", and such trumps are worth taking the bid from your partner",
    "bid",
    lambda s, chance: _partners(s) and chance >= 0.5 and _long_trumps(s),
)
_chance(
    ", but passing would cost you more"
    "(?:: you win the game CHANCE of the time this way, and CHANCE by passing)?",
    "bid",
    lambda s, chance, ours, theirs: (
        0.25 < chance < 0.5
        and _worse(s, "pass")
        and (not ours or _winning(s, ours, theirs, "pass"))
    ),
)
_chance(
    ", but passing does no better", "bid", lambda s, chance: chance > 0.25 and _close(s, "pass")
)
_chance(", which is not worth the risk of a set", "pass", lambda s, chance: chance <= 0.55)
_chance(
    ", but the hand is weak, and a bid would promise more than you hold",
    "pass",
    lambda s, chance: _weak(s),
)
_chance(", but the hand is weak, and leaves too much to luck", "pass", lambda s, chance: _weak(s))
claim(
    r"Making (\d+) takes the bidder to the target, but a sacrifice shows no clear gain",
    lambda s, bid: (
        int(bid) == s.view.auction.bid
        and s.view.scores[s.bidder] + int(bid) >= s.rules.target
        and not _partners(s)
        and (_worse(s, "bid") or _close(s, "bid"))
    ),
)
_chance(
    ", but you can go out on defence, without the risk of a set",
    "pass",
    lambda s, chance: _can_go_out_defending(s),
)
_chance(
    ", but (defending|passing) does better"
    "(?:: you win the game CHANCE of the time by passing, and CHANCE by bidding)?",
    "pass",
    lambda s, chance, instead, ours, theirs: (
        _worse(s, "bid")
        and (instead == "defending") == bool(_opponents_in(s))
        and (not ours or _winning(s, ours, theirs, f"bid {_least(s)}"))
    ),
)
_chance(
    ", but (defending|passing) does about as well, without the risk of a set",
    "pass",
    lambda s, chance, instead: (
        (instead == "defending") == bool(_opponents_in(s)) and _close(s, "bid")
    ),
)
claim(
    "This is a sacrifice: (they go|another player goes) out by making a bid, "
    "and taking it away may keep the game alive",
    _sacrifice,
)
claim(
    "You win the game CHANCE of the time this way, and CHANCE by passing",
    lambda s, ours, theirs: _winning(s, ours, theirs, "pass"),
)
claim("You may not pass", lambda s: "pass" not in s.view.legal)
claim(
    "You cannot hold, and the hand is too good to drop out with",
    lambda s: "hold" not in s.view.legal and _partners(s) and _opponents_in(s) and _strong(s),
)
claim(
    "Hands keep being thrown in, so somebody has to open",
    lambda s: s.bidder is None and tuple(s.view.results[-2:]) == (None, None),
)
claim(
    "The bid is your partner's, and raising it would only make it harder to make",
    lambda s: s.action == "pass" and _partners(s),
)
claim(
    "The bid is your partner's, and a hold keeps you in without raising it",
    lambda s: s.action == "hold" and _partners(s),
)
claim("There is no higher bid", lambda s: _least(s) is None)
claim("The chance of the moon is CHANCE", _moon_chance)
claim("The chance of the sun is CHANCE", lambda s, words: _made_by(s.fresh.options, "sun", words))
claim(
    "Your chance of making the bid is CHANCE(, and if you give up the defenders score nothing)?",
    lambda s, words, gives_up: (
        bool(gives_up) == (s.action == "concede") and _made_by(s.fresh_options, "pass", words)
    ),
)
claim(
    "The rules let you throw in so poor a hand, and a new one promises more",
    lambda s: s.action == "redeal" and s.rules.is_poor(s.view.cards, s.view.nest),
)
claim(
    "You win the game CHANCE of the time if you shoot, and CHANCE if you do not",
    lambda s, shot, kept: shot != kept and (share(shot) > share(kept)) == _shoots(s, s.action),
)
