"""Checks the adviser's chances against what happens when experts play the hands out.

    python benchmarks/calibration.py --chart docs/calibration.svg

Each case is a fresh deal. Seat 0 is advised on its cards and the face-up one, then takes the
contract at a bid drawn at random while the others pass. For the moon it is dealt a strong hand.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from rookhouse import Deal, Game, Rules, bot, load_rules, shuffle
from rookhouse.coach.advice import advise
from rookhouse.coach.question import Question, situation
from rookhouse.engine.auction import is_moon
from rookhouse.engine.takings import true_sides
from rookhouse.rules import TRUMP

TOLERANCE = 0.05


class Case(NamedTuple):
    bid: int
    stated: float
    made: bool


class Fifth(NamedTuple):
    cases: int
    stated: float
    made: float
    #: Of `made`, 19 times in 20.
    margin: float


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


def case(name: str, moon: bool, seed: str, budget: int, advice_budget: int) -> Case:
    rules, rng = load_rules(name), Random(seed)
    game = Game(rules)
    game.deal(strong_deal(rules, rng) if moon else shuffle(rules, rng))
    view = game.view(0)
    asked = situation(rules, Question(" ".join(view.cards), " ".join(view.nest)))
    advice = advise(asked, rng.getrandbits(32), advice_budget)
    calls = [call for call in view.legal if call.verb in ("bid", "moon")]
    game.act(rng.choice([call for call in calls if is_moon(rules, call) == moon]))
    bid, expert = game.hand.auction.bid, bot("expert", budget)
    stated = advice.moon.mean if moon else advice.chances[bid].mean
    while (made := outcome(game)) is None:
        view = game.view(game.turn)
        game.act("pass" if view.phase == "auction" else expert.choose(view, rng))
    return Case(bid, stated, made)


def outcome(game: Game) -> bool | None:
    """Whether the bid is made, as soon as the tricks so far settle it."""
    hand, rules = game.hand, game.rules
    if game.results:
        return game.results[0].made
    if not hand.tricks:
        return None
    ours = true_sides(hand, 0)[0]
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
        if within := [each for each in cases if min(4, int(5 * each.stated)) == fifth]:
            _, stated, made = np.mean(within, axis=0)
            yield Fifth(len(within), stated, made, 1.96 * (made * (1 - made) / len(within)) ** 0.5)


def report(title: str, cases: list[Case]) -> bool:
    """Print the figures, and say whether they pass."""
    print(f"\n{title}, {len(cases)} hands\n  cases  stated    made")
    passed = True
    for count, stated, made, margin in fifths(cases):
        close = abs(stated - made) <= TOLERANCE + margin
        passed &= close
        print(
            f"  {count:5} {stated:7.1%} {made:7.1%} +/- {100 * margin:.1f}{'' if close else ' OFF'}"
        )
    # The rival knows how often each bid was made in these very hands.
    by_bid = defaultdict(list)
    for each in cases:
        by_bid[each.bid].append(each.made)
    rates = {bid: np.mean(made) for bid, made in by_bid.items()}
    ours = np.array([(each.stated - each.made) ** 2 for each in cases])
    rival = np.array([(rates[each.bid] - each.made) ** 2 for each in cases])
    gain, margin = (rival - ours).mean(), 1.96 * (rival - ours).std() / len(cases) ** 0.5
    print(
        f"  Brier score {ours.mean():.3f}; knowing only the bid {rival.mean():.3f}; "
        f"better by {gain:.3f} +/- {margin:.3f}",
        flush=True,
    )
    return passed and gain > margin


def chart(results: dict[str, list[Case]]) -> str:
    """A square for each set of cases, with the diagonal that perfect chances would lie on."""
    side, gap = 160, 56
    parts = []
    for number, (title, cases) in enumerate(results.items()):
        parts += [
            f'<g transform="translate({gap + number * (side + gap)} 34)">',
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
    width = len(results) * (side + gap) + 24
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {side + 76}" '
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
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--moons", type=int, default=1000, help="strong hands, to shoot with")
    parser.add_argument("--budget", type=int, default=15_000, help="the players'")
    parser.add_argument("--advice-budget", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--chart", type=Path, help="an SVG file to write")
    options = parser.parse_args()
    results, passed = {}, True
    for name in options.rules:
        moons = options.moons * (load_rules(name).moon != "none")
        for what, count in (("bids", options.hands), ("moons", moons)):
            if count:
                title, budgets = f"{name}: {what}", (options.budget, options.advice_budget)
                results[title] = Parallel(options.jobs)(
                    delayed(case)(name, what == "moons", f"{title} {options.seed} {n}", *budgets)
                    for n in range(count)
                )
                passed &= report(title, results[title])
    if options.chart:
        options.chart.write_text(chart(results), "utf-8")
    raise SystemExit(not passed)


if __name__ == "__main__":
    main()
