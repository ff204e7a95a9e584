"""What makes each sentence about a card true."""

from benchmarks.checker.said import NAMES, Said, claim, number


def _short(said, words):
    return words[4:] in said.card.name.split() and said.worth[said.card] > 0


def _equals(said):
    live = [*said.unseen, *said.played]
    kinds = {(said.suit[c], said.worth[c], len(said.better(c, live))) for c in said.legal}
    return len(kinds) == 1


def _by_trial(said, what, verdict):
    words = "Bury" if what == "the next best burying" else what
    return any(words in other.words and other.verdict == verdict for other in said.hint.others)


claim("It is your last card", lambda s: len(s.view.cards) == 1)
claim("It is the only card that you may play", lambda s: len(s.legal) == 1)
claim("The cards that you may play are equals, so any of them will do", _equals)
claim(r"In trial deals, (.+) was (.+)", _by_trial)
claim(r"That (makes|sets) the (bid|moon) for certain", Said.settles)
claim(
    "It also shows that you are the bidder's partner",
    lambda s: s.card in s.view.called and s.me != s.bidder,
)

# Winning a trick.
claim(
    r"(?:It|Nobody can beat it, so it) takes the trick(?:, with POINTS( so far)?)?",
    lambda s, points, so_far: (
        s.ahead(s.card)
        and not s.rivals
        and (
            not points or (int(points), bool(so_far)) == (s.ranking.points(s.trick), bool(s.later))
        )
    ),
)
claim(
    "No opponent can beat it, so your side takes the trick",
    lambda s: s.ahead(s.card) and not s.threats,
)
claim(
    r"You have no (\w+), so trump in",
    lambda s, suit: (
        suit == s.ranking.suit_to_follow(s.played)
        and not s.held(suit)
        and s.suit[s.card] == "trump"
        and s.ahead(s.card)
    ),
)
claim(
    "It (?:goes ahead, but|overtakes, and) can still lose to DANGERS",
    lambda s, dangers: s.ahead(s.card) and s.dangers(dangers),
)

# Leading.
claim(
    r"It can lose to DANGERS(?:, and puts POINTS at risk|(, but it counts nothing))?",
    lambda s, dangers, points, blank: (
        s.dangers(dangers) and (not (points or blank) or int(points or 0) == s.worth[s.card])
    ),
)
claim(
    r"Nothing out in (\w+) beats it, so it can lose only to DANGERS",
    lambda s, suit, dangers: (
        s.suit[s.card] == suit
        and not s.better(s.card, s.unseen)
        and s.dangers(dangers)
        # A void is no news of a dummy, which trumps without one.
        and not any(
            s.lacks(seat, suit)
            for seat, _ in s.threats
            if s.any_out(suit) and seat != s.rules.dummy_seat
        )
    ),
)
claim(
    r"FRIEND has no (\w+), and may be able to trump it",
    lambda s, who, suit: any(
        seat in s.friends(who) and s.lacks(seat, suit) and suit == s.suit[s.card]
        for seat, _ in s.rivals
    ),
)
claim(
    r"NAME has no (\w+), and must spend a trump to take it",
    lambda s, name, suit: (
        suit == s.suit[s.card]
        and s.lacks(NAMES.index(name), suit)
        and any(seat == NAMES.index(name) for seat, _ in s.threats)
    ),
)
claim(
    r"It is your last card in (\w+), so afterwards you can trump \1",
    lambda s, suit: s.held(suit) == [s.card] and s.held("trump") and s.any_out(suit),
)
claim(
    r"You called CARD, the best (?:trump out|card out in (\w+)): lead toward it",
    lambda s, words, suit: (
        (card := s.named(words)) in s.view.called
        and s.me == s.bidder
        and s.suit[card] == s.suit[s.card] == (suit or "trump")
        and s.better(s.card, [card])
        and card in s.unseen
        and not s.better(card, s.unseen)
    ),
)
claim(
    r"Your opponents have no trumps, so (it|your side) takes the trick",
    lambda s, whose: (
        not (s.rivals if whose == "it" else s.threats) and not s.opponents_may_have_trumps()
    ),
)
claim(
    r"(Nobody|No opponent) can beat it: draw trump, with (\d+) still out",
    lambda s, who, out: (
        not (s.rivals if who == "Nobody" else s.threats)
        and (s.suit[s.card], len(s.trumps_out())) == ("trump", int(out))
        and s.opponents_may_have_trumps()
    ),
)
claim(
    "It keeps CARD for the last trick, which brings (\\d+) points more",
    lambda s, words, points: (
        (card := s.named(words)) in set(s.held("trump")) - {s.card}
        and not s.better(card, s.trumps_out())
        and (len(s.view.cards) == 2 or not s.trumps_out())
        and int(points) - s.rules.last_trick_bonus
        == sum(s.worth[c] for c in s.view.buried) * (s.rules.buried_go_to == "last-trick")
    ),
)
claim(
    "It draws trump, though it can lose to DANGERS, and puts POINTS at risk",
    lambda s, dangers, points: (
        (s.suit[s.card], s.worth[s.card]) == ("trump", int(points))
        and s.dangers(dangers)
        and s.opponents_may_have_trumps()
    ),
)
claim(
    "It draws the opponents' trumps, though it can lose to DANGERS",
    lambda s, dangers: (
        s.suit[s.card] == "trump" and s.dangers(dangers) and s.opponents_may_have_trumps()
    ),
)

# Following a partner.
claim(
    "FRIEND has this trick: give them (.+)",
    lambda s, who, short: s.friend_has_it(who) and not s.ahead(s.card) and _short(s, short),
)
claim(
    "FRIEND has this trick, (?:so there is no need to beat it|and this adds no points to it)",
    lambda s, who: s.friend_has_it(who) and not s.ahead(s.card) and not s.worth[s.card],
)
claim(
    "FRIEND (has this|is winning the) trick, and you can add no counter to it",
    lambda s, who, how: (
        (s.friend_has_it(who) if how == "has this" else s.friend_leads(who))
        and not any(s.worth[card] or s.ahead(card) for card in s.legal)
    ),
)
claim(
    "FRIEND has this trick: keep CARD, which may take another",
    lambda s, who, words: (
        s.friend_has_it(who)
        and (kept := s.named(words)) in set(s.view.cards) - {s.card}
        and not s.better(kept, s.unseen)
    ),
)
claim(
    "FRIEND has this trick already, and this overtakes",
    lambda s, who: s.friend_has_it(who) and s.ahead(s.card),
)
claim(
    "FRIEND has this trick already, but this way (?:(.+) comes home, and )?you lead next",
    lambda s, who, short: (
        s.friend_has_it(who)
        and s.ahead(s.card)
        and not s.rivals
        and (not short or _short(s, short))
    ),
)
claim(
    "FRIEND is winning, but every card that you may play beats CARD",
    lambda s, who, words: (
        s.friend_leads(who)
        and all(map(s.ahead, s.legal))
        and s.named(words) == s.winner(s.played)[1]
    ),
)
claim(
    "FRIEND is winning, but could be beaten",
    lambda s, who: s.friend_leads(who) and s.beaters(s.played),
)
claim(
    "FRIEND is winning, but can still lose to DANGERS(: risk no counter)?",
    lambda s, who, dangers, blank: (
        s.friend_leads(who)
        and not s.ahead(s.card)
        and s.dangers(dangers)
        and not (blank and s.worth[s.card])
    ),
)
claim("It puts POINTS on that trick", lambda s, points: int(points) == s.worth[s.card])

# Following anyone else.
claim(
    r"The trick has POINTS in it( so far)?, and this keeps CARD for later",
    lambda s, points, so_far, words: (
        (number(points), bool(so_far)) == (s.ranking.points(s.trick), bool(s.later))
        and (kept := s.named(words)) in s.legal
        and s.ahead(kept)
        and not s.ahead(s.card)
    ),
)
claim(
    "You cannot beat CARD, (?:so play a card that|and it) counts nothing",
    lambda s, words: s.is_best(words) and not s.worth[s.card],
)
claim(
    r"You cannot beat CARD, so play your weakest (?:trump|card in (\w+))",
    lambda s, words, suit: (
        s.is_best(words)
        and s.suit[s.card] == (suit or "trump")
        and all(
            len(s.better(card, s.unseen)) <= len(s.better(s.card, s.unseen))
            for card in s.held(suit or "trump")
        )
    ),
)
claim(
    "You cannot beat CARD, and every card that you may play counts: give up POINTS",
    lambda s, words, points: (
        s.is_best(words) and 0 < int(points) == s.worth[s.card] == min(map(s.worth.get, s.legal))
    ),
)
claim(
    "It puts POINTS on a trick that NAME is winning(?:, but keeps CARD for later)?",
    lambda s, points, name, words: (
        (int(points), name) == (s.worth[s.card], NAMES[s.winner(s.trick)[0]])
        and (not words or (s.named(words) in s.legal and s.ahead(s.named(words))))
    ),
)
claim(
    "FRIEND plays after you, and may beat CARD",
    lambda s, who, words: (
        s.named(words) == s.winner(s.trick)[1]
        and any(seat in s.friends(who) for seat, _ in s.rivals)
    ),
)
claim(
    "NAME may turn out to be on your side",
    lambda s, name: {NAMES.index(name) in ours for _, ours in s.sidings} == {True, False},
)
claim(
    "NAME (shares|may share) your side's points, and needs only POINTS to go out",
    lambda s, name, how, points: (
        (seat := NAMES.index(name)) not in s.rules.team(s.me)
        and s.view.scores[seat] + int(points) == s.rules.target
        and (all if how == "shares" else any)(seat in ours for _, ours in s.sidings)
    ),
)
