"""A rule set's cards in words, for the rule sheet and for comparing rules."""

from itertools import groupby, pairwise

from rookhouse.cards import RANKS, Card, rank_name
from rookhouse.rules.options import StandingTrump
from rookhouse.rules.validated import Rules
from rookhouse.text import counted, listed


def suit_word(rules: Rules) -> str:
    """What this deck's players call a suit."""
    return "colour" if rules.deck == "rook" else "suit"


def the(card: str) -> str:
    """A card in a sentence: "the red 8"."""
    return f"the {Card(card).name}"


def rank_runs(rules: Rules) -> str:
    """The ranks in the deck, from low to high: "5 to 14 and 1"."""
    ranks = ranks_high_to_low(rules)[::-1]
    parts = []
    for _, run in groupby(enumerate(ranks), lambda pair: _number(rules, pair[1]) - pair[0]):
        names = [rank_name(rank) for _, rank in run]
        parts += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return listed(parts)


def ranks_high_to_low(rules: Rules) -> list[str]:
    """The ranks of a plain suit, best first."""
    return sorted(rules.ranks, key=lambda rank: _height(rules, rank), reverse=True)


def counter_worths(rules: Rules) -> str:
    """What the plain cards count: "each 14 counts 10 and each 5 counts 5"."""
    ranks = [rank for rank in ranks_high_to_low(rules) if rank in rules.counters]
    parts = [f"each {rank_name(rank)} counts {rules.counters[rank]}" for rank in ranks]
    singles = [
        f"{the(key)} counts {worth or 'nothing'}"
        for key, worth in rules.counters.items()
        if key not in rules.ranks
    ]
    return (
        ", but ".join(filter(None, (listed(parts), listed(singles)))) if parts else listed(singles)
    )


def trump_place(rules: Rules, extra: StandingTrump) -> str:
    """Where a standing trump ranks: "the highest trump"."""
    places: list[tuple[float, str]] = [(t.place, the(t.card)) for t in rules.standing_trumps]
    places += [(_height(rules, rank), f"the {rank_name(rank)} of trump") for rank in rules.ranks]
    order = [name for _, name in sorted(places, key=lambda pair: -pair[0])]
    index = order.index(the(extra.card))
    if index == 0:
        return "the highest trump"
    if index == len(order) - 1:
        return "the lowest trump"
    return f"below {order[index - 1]} and above {order[index + 1]}"


def trump_places(rules: Rules) -> dict[str | float, str]:
    """Each rank that a standing trump can take among the other trumps, from the top, in words."""
    between = {
        _height(rules, lower) + 0.5: f"Between the {rank_name(lower)} and the {rank_name(higher)}"
        for higher, lower in pairwise(ranks_high_to_low(rules))
    }
    taken = [extra.rank for extra in rules.standing_trumps if isinstance(extra.rank, float)]
    halves = {rank: f"At {int(rank)}½" for rank in taken} | between
    middle = sorted(halves.items(), reverse=True)
    return dict([("top", "At the top"), *middle, ("bottom", "At the bottom")])


def plain_rook_place(rules: Rules) -> str:
    """Where the Rook stands among a suit's ranks: "between the 10 and the 11"."""
    ranks = ranks_high_to_low(rules)
    above = [rank_name(rank) for rank in ranks if _height(rules, rank) > rules.plain_rook_above]
    below = [rank_name(rank) for rank in ranks[len(above) :]]
    if above and below:
        return f"between the {below[0]} and the {above[-1]}"
    return f"below the {above[-1]}" if above else f"above the {below[0]}"


def spare_counters(rules: Rules) -> str:
    """The exception to a bar on counters: "at most 1 counter may be buried, and only a 5 or 10"."""
    most, limits = f"at most {counted(rules.spare_counters, 'counter')}", rules.burying()
    ranks = [r for r in ranks_high_to_low(rules)[::-1] if any(c.rank == r for c in limits.spare)]
    if not ranks:
        return "no counter may be buried"
    which = f", and only a {listed(map(rank_name, ranks), 'or')}"
    if limits.spare == limits.counters - limits.trumps != limits.counters:
        which = f", but not {listed(map(the, sorted(limits.counters - limits.spare)), 'or')}"
    return f"{most} may be buried" + which * (limits.spare != limits.counters)


def special_scores(rules: Rules) -> list[str]:
    """A sentence for each."""
    target = rules.target if rules.play_to_target else None
    return [clause.sentence(target) for clause in rules.special_scores]


def goal(rules: Rules) -> str:
    """How long a game is, after "playing": "to 500", "4 hands"."""
    ends = [f"to {rules.target}"] * rules.play_to_target
    ends += [f"to a lead of {rules.winning_lead}"] * (rules.winning_lead != "none")
    if rules.hands_in_game != "none":
        ends.append(counted(rules.hands_in_game, "hand"))
    return listed(ends, "or")


def _number(rules: Rules, rank: str) -> int:
    return RANKS[rules.deck].index(rank) + 1


def _height(rules: Rules, rank: str) -> int:
    return rules.height(_number(rules, rank))
