"""Checks the adviser's chances against what happens when experts play the hands out.

    python benchmarks/calibration.py --chart docs/calibration.svg

Each case is a fresh deal, in which one seat is advised and then takes the contract:

- dealt: before any call. The others then pass.
- auction: after a drawn number of the experts' calls. The others then pass.
- nest: having won an auction among `medium` bots, and with the nest in hand.

The bid is drawn from those whose stated chance is in a fifth that still lacks cases. For the moon
a seat is dealt a strong hand, which is played only if its fifth lacks cases.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from math import ceil
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from rookhouse import Deal, Game, Rules, View, bot, load_rules, shuffle
from rookhouse.coach.advice import advise
from rookhouse.coach.question import Question, situation
from rookhouse.engine import Action
from rookhouse.engine.auction import is_moon
from rookhouse.engine.takings import true_sides
from rookhouse.rules import TRUMP

TOLERANCE = 0.05
STAGES = ("dealt", "auction", "nest")


class Case(NamedTuple):
    rules: str
    bid: int
    stated: float
    made: bool


class Fifth(NamedTuple):
    cases: int
    stated: float
    made: float
    #: Of `made`, 19 times in 20.
    margin: float


def question_of(view: View) -> Question:
    """What that seat would type."""
    rules = view.rules
    seats = [(view.seat + left) % rules.players for left in range(len(rules.score_columns))]
    return Question(
        cards=" ".join(view.cards),
        face_up=" ".join(view.nest),
        scores=" ".join(str(view.scores[seat]) for seat in seats),
        auction=" ".join(call.action for call in view.auction.calls),
    )


def strong_deal(rules: Rules, rng: Random) -> Deal:
    """Seat 0 gets most of the top trumps, and some top cards beside."""
    ranking = rules.ranking(rng.choice(rules.trumps[:4]))
    richness = rng.uniform(0.3, 0.9)
    best = [
        card
        for suit, run in ranking.suits.items()
        for place, card in enumerate(run)
        if rng.random() < (richness * 0.93**place if suit == TRUMP else richness / 2 ** (place + 1))
    ][: rules.hand_size]
    rest = [card for card in rules.cards if card not in best]
    cards, size = best + rng.sample(rest, len(rest)), rules.hand_size
    hands = tuple(tuple(cards[seat * size :][:size]) for seat in range(rules.players))
    return Deal(hands, tuple(cards[rules.players * size :]))


class Trial(NamedTuple):
    """How cases are made."""

    stage: str
    moon: bool
    budget: int
    advice_budget: int

    def cases(self, names: list[str], each: int, seed: int) -> list[Case]:
        """So many in every fifth, under each of some rules in turn."""
        found, filled = [], Counter()
        for number in count():
            if not (wanted := {fifth for fifth in range(5) if filled[fifth] < each}):
                return found
            rng = Random(f"{self.stage} {self.moon} {seed} {number}")
            if case := self.case(names[number % len(names)], wanted, rng):
                found.append(case)
                filled[fifth_of(case.stated)] += 1
        raise AssertionError

    def case(self, name: str, wanted: set[int], rng: Random) -> Case | None:
        rules, expert = load_rules(name), bot("expert", self.budget)
        game = Game(rules)
        deal = strong_deal(rules, rng) if self.moon else shuffle(rules, rng)
        game.deal(deal)
        if self.stage != "dealt" and not (game := self.auctioned(game, rng)):
            return None
        view = game.view(game.turn)
        question = question_of(view)
        if self.stage == "nest":
            calls = " ".join([question.auction, view.legal[0]])
            question = question._replace(nest=" ".join(deal.nest), auction=calls)
        advice = advise(situation(rules, question), rng.getrandbits(32), self.advice_budget)
        stated = {
            call: (advice.moon if self.moon else advice.chances[call.amount]).mean
            for call in contracts(view, self.moon)
        }
        if not (useful := sorted(wanted & {fifth_of(chance) for chance in stated.values()})):
            return None
        fifth = rng.choice(useful)
        call = rng.choice([call for call in stated if fifth_of(stated[call]) == fifth])
        game.act(call)
        bid = game.hand.auction.bid
        while (made := outcome(game)) is None:
            view = game.view(game.turn)
            game.act("pass" if view.phase == "auction" else expert.choose(view, rng))
        return Case(name, bid, stated[call], made)

    def auctioned(self, game: Game, rng: Random) -> Game | None:
        """The game at a call of the seat to advise. For the nest, it is the winner's last bid."""
        stops, caller = [], bot("medium" if self.stage == "nest" else "expert", self.budget)
        while game.turn is not None and (view := game.view(game.turn)).phase == "auction":
            stop, call = game.copy(), caller.choose(view, rng)
            if is_moon(view.rules, call):
                call = view.legal[0]
            game.act(call)
            if self.stage == "nest" and call.verb == "bid":
                stops = [stop]
            elif self.stage == "auction" and view.auction.calls:
                stops.append(stop)
        stops = [
            stop
            for stop in stops
            if contracts(stop.view(stop.turn), self.moon) and not (self.moon and stop.turn)
        ]
        return rng.choice(stops) if stops else None


def contracts(view: View, moon: bool) -> list[Action]:
    calls = (call for call in view.legal if call.verb in ("bid", "moon"))
    return [call for call in calls if is_moon(view.rules, call) == moon]


def fifth_of(chance: float) -> int:
    return min(4, int(5 * chance))


def outcome(game: Game) -> bool | None:
    """Whether the bid is made, as soon as the tricks so far settle it."""
    hand, rules = game.hand, game.rules
    if game.results:
        return game.results[0].made
    if not hand.tricks:
        return None
    ours = true_sides(hand, hand.auction.bidder)[0]
    lost = [trick for trick in hand.tricks if trick.winner not in ours]
    theirs = sum(hand.ranking.points(trick.cards) for trick in lost)
    if rules.total_points - theirs < hand.auction.bid or (
        lost and hand.auction.moon and rules.moon == "all-tricks"
    ):
        return False
    taken = sum(hand.ranking.points(trick.cards) for trick in hand.tricks) - theirs
    return True if taken >= hand.auction.bid and not hand.auction.moon else None


def fifths(cases: list[Case]) -> Iterator[Fifth]:
    for fifth in range(5):
        if within := [each for each in cases if fifth_of(each.stated) == fifth]:
            stated, made = np.mean([(each.stated, each.made) for each in within], axis=0)
            yield Fifth(len(within), stated, made, 1.96 * (made * (1 - made) / len(within)) ** 0.5)


def report(title: str, cases: list[Case]) -> bool:
    """Print the figures, and say whether they pass."""
    print(f"\n{title}, {len(cases)} hands\n  cases  stated    made")
    passed = True
    for hands, stated, made, margin in fifths(cases):
        close = abs(stated - made) <= TOLERANCE
        passed &= close
        print(
            f"  {hands:5} {stated:7.1%} {made:7.1%} +/- {100 * margin:.1f}{'' if close else ' OFF'}"
        )
    for name in dict.fromkeys(each.rules for each in cases):
        gaps = np.array([each.made - each.stated for each in cases if each.rules == name])
        margin = 1.96 * gaps.std() / len(gaps) ** 0.5
        print(f"  {name}: made less stated {gaps.mean():+.1%} +/- {100 * margin:.1f}")
    # The rival knows how often each bid was made in these very hands.
    by_bid = defaultdict(list)
    for each in cases:
        by_bid[each.rules, each.bid].append(each.made)
    rates = {bid: np.mean(made) for bid, made in by_bid.items()}
    ours = np.array([(each.stated - each.made) ** 2 for each in cases])
    rival = np.array([(rates[each.rules, each.bid] - each.made) ** 2 for each in cases])
    gain, margin = (rival - ours).mean(), 1.96 * (rival - ours).std() / len(cases) ** 0.5
    print(
        f"  Brier score {ours.mean():.3f}; knowing only the bid {rival.mean():.3f}; "
        f"better by {gain:.3f} +/- {margin:.3f}",
        flush=True,
    )
    return passed and gain > margin


def chart(results: dict[str, list[Case]]) -> str:
    """A square for each set of cases, with the diagonal that perfect chances would lie on."""
    side, gap, columns = 160, 56, len(STAGES)
    parts = []
    for number, (title, cases) in enumerate(results.items()):
        row, column = divmod(number, columns)
        parts += [
            f'<g transform="translate({gap + column * (side + gap)} {34 + row * (side + 76)})">',
            f'<text x="{side / 2}" y="-14" font-weight="bold">{title}</text>',
            f'<rect width="{side}" height="{side}" fill="none" stroke="#999"/>',
            f'<path d="M0 {side}L{side} 0" stroke="#999" stroke-dasharray="3"/>',
            f'<text x="{side / 2}" y="{side + 32}">Stated chance</text>',
            f'<text transform="translate(-38 {side / 2}) rotate(-90)">Made</text>',
        ]
        for share in (0, 0.5, 1):
            parts.append(f'<text x="{side * share}" y="{side + 15}">{share:.0%}</text>')
            parts.append(f'<text x="-18" y="{side * (1 - share) + 4}">{share:.0%}</text>')
        for _, stated, made, margin in fifths(cases):
            x, y = side * stated, side * (1 - made)
            bar = f"M{x:.1f} {y - side * margin:.1f}v{2 * side * margin:.1f}"
            parts.append(f'<path d="{bar}" stroke="#17493a" stroke-width="1.5"/>')
            parts.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="#17493a"/>')
        parts.append("</g>")
    width, height = columns * (side + gap) + 24, (row + 1) * (side + 76)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            'font-family="sans-serif" font-size="11" text-anchor="middle">',
            "<title>The adviser's stated chances against how often they came true</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
            *parts,
            "</svg>\n",
        ]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", nargs="+", default=["alabama", "five-player"])
    parser.add_argument("--stages", nargs="+", default=STAGES, choices=STAGES)
    parser.add_argument("--hands", type=int, default=1500, help="bids at each stage")
    parser.add_argument("--moons", type=int, default=1500, help="moons at each stage")
    parser.add_argument("--budget", type=int, default=10_000, help="the players'")
    parser.add_argument("--advice-budget", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--chart", type=Path, help="an SVG file to write")
    options = parser.parse_args()
    cases = {"bids": options.hands, "moons": options.moons}
    trials = {
        f"{kind}: {stage}": Trial(stage, kind == "moons", options.budget, options.advice_budget)
        for kind in cases
        if cases[kind]
        for stage in options.stages
    }
    runs = Parallel(options.jobs, return_as="generator")(
        delayed(trial.cases)(options.rules, ceil(cases[title.split(":")[0]] / 5), options.seed)
        for title, trial in trials.items()
    )
    results, passed = {}, True
    for title, found in zip(trials, runs, strict=True):
        results[title] = found
        passed &= report(title, found)
    if options.chart:
        options.chart.write_text(chart(results), "utf-8")
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
