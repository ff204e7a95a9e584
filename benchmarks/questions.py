"""Asks the adviser drawn questions, and checks each answer against its own figures and the hint.

    python -m benchmarks.questions --questions 1000

A question is a fresh deal, at drawn scores, after a drawn number of calls by bots of all levels.
The hint is asked at the table, from the asker's real seat. Both have seed 0, as they do there.
With --apart each has a seed of its own, which shows how often noise alone would part them.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from joblib import Parallel, delayed

from benchmarks.calibration import question_of
from rookhouse import Game, Rules, View, bot, load_rules, shuffle
from rookhouse.coach.advice import ADVICE_BUDGET, advise
from rookhouse.coach.advice_words import told
from rookhouse.coach.hints import Hint, hint
from rookhouse.coach.question import situation
from rookhouse.engine.auction import is_moon

FOUNDING = ["alabama", "five-player"]
OTHERS = ["kentucky-discard", "call-partner", "three-hand", "buckeye"]
#: As shares of the target, from the hole to nearly out.
SCORES = (-0.4, -0.1, 0, 0, 0, 0.25, 0.5, 0.7, 0.9, 0.98)
CHANCE = r"(under 1|over 99|\d+)%"


def drawn_view(rules: Rules, rng: Random) -> View:
    """A seat that is to call, at any stage of an auction."""
    by_side = [5 * round(rng.choice(SCORES) * rules.target / 5) for _ in rules.score_columns]
    game = Game(rules, scores=[by_side[seat % len(by_side)] for seat in range(rules.players)])
    game.deal(shuffle(rules, rng))
    views, bots = [], [bot(rng.choice(["easy", "medium"])) for _ in range(rules.players)]
    while game.turn is not None and (view := game.view(game.turn)).phase == "auction":
        views.append(view)
        game.act(bots[game.turn].choose(view, rng))
    return rng.choice([view for view in views if len(view.legal) > 1])


def share(words: str) -> float:
    return {"under 1": 0.005, "over 99": 0.995}.get(words) or int(words) / 100


def contradictions(view: View, answer: dict[str, Any]) -> Iterator[str]:
    """Each way in which an answer's words go against its figures."""
    rules, headline, bid = view.rules, answer["headline"], answer["bid"]
    text = " ".join([*answer["lines"], *answer["moon_lines"]])
    chances = {row["bid"]: row["chance"] for row in answer["chances"]}
    if list(chances.values()) != sorted(chances.values(), reverse=True):
        yield "a higher bid is likelier than a lower one"
    if (
        rules.moon == "all-points"
        and abs(chances.get(rules.total_points, 0) - answer["moon"]) > 1e-3
    ):
        yield "all the points and the moon differ"
    quoted = rf"(?:chance of making|pushed as far as) (\d+)(?: is|, your chance is) {CHANCE}"
    for amount, words in re.findall(quoted, text):
        if abs(share(words) - chances.get(int(amount), share(words))) > 0.011:
            yield "a sentence and the table give different chances"
    compared = rf"(Do not shoot [^.]*)?win the game {CHANCE} of the time [^.]*?and {CHANCE}"
    for against, one, other in re.findall(compared, text):
        if one == other or (share(one) > share(other)) == bool(against):
            yield "the chances of winning do not bear out the choice"
    if (headline == "Shoot the moon") != bool(answer["shoot"]):
        yield "the headline and the verdict on the moon differ"
    elif answer["shoot"]:
        if answer["moon"] < 0.5 and "at this score" not in text and "either way" not in text:
            yield "an unlikely moon is not put down to the score"
    elif bid is None:
        least = next((call.amount for call in view.legal if call.verb == "bid"), None)
        partners = view.auction.bidder in rules.team(view.seat)
        if headline != "Pass":
            yield "the headline and the bid differ"
        if chances.get(least, 0) > 0.52 and "not worth the risk of a set" in text:
            yield "a likely bid is called a risk"
        if chances.get(least, 0) > 0.9 and not partners and "go out on defence" not in text:
            yield "it passes with a safe bid to make"
    elif f"up to {bid}" not in headline:
        yield "the headline and the bid differ"
    elif chances[bid] < 0.49:
        cheaper = chances[bid] >= 1 / 3 and re.search("passing (would cost|does no better)", text)
        if not cheaper and not re.search("sacrifice|may not pass|thrown in", text):
            yield "an unlikely bid is not accounted for"


def disagreements(view: View, answer: dict[str, Any], given: Hint) -> Iterator[str]:
    """Where the hint's call is more than a step from what the adviser would allow."""
    rules, call, most = view.rules, given.actions[0], answer["bid"]
    least = next((each.amount for each in view.legal if each.verb == "bid"), None)
    if is_moon(rules, call) != bool(answer["shoot"]):
        if not any(re.match("about as good|perhaps", other.verdict) for other in given.others):
            yield "the hint and the adviser differ on a moon that is not close"
    elif answer["shoot"] or least is None:
        return
    elif call.verb == "bid" and call.amount > (most or least - rules.bid_step) + rules.bid_step:
        yield "the hint bids over the adviser's limit"
    elif (
        call.verb == "pass"
        and (most or 0)
        > least + rules.bid_step * (view.auction.bidder in rules.team(view.seat)) * 2
    ):
        yield "the hint passes under the adviser's limit"


def ask(name: str, seed: str, budget: int, apart: bool = True) -> tuple[list[str], str]:
    """The faults in one answer, and the answer."""
    rng = Random(seed)
    view = drawn_view(load_rules(name), rng)
    question = question_of(view)
    answer = told(advise(situation(view.rules, question), rng.getrandbits(32) * apart, budget))
    given = hint(view, seed=rng.getrandbits(32) * apart, budget=budget)
    lines = [
        " | ".join([name, question.cards, question.face_up, question.scores, question.auction]),
        " ".join([f"  {answer['headline']}.", *answer["lines"], *answer["moon_lines"]]),
        f"  Hint: {given.words}. {given.reason}.",
    ]
    return [*contradictions(view, answer), *disagreements(view, answer, given)], "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rules", nargs="+", default=FOUNDING * 2 + OTHERS)
    parser.add_argument("--questions", type=int, default=1000)
    parser.add_argument("--budget", type=int, default=ADVICE_BUDGET)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--apart", action="store_true")
    parser.add_argument("--show", action="store_true", help="print every answer")
    options, counts = parser.parse_args(), Counter()
    for faults, text in Parallel(options.jobs, return_as="generator")(
        delayed(ask)(
            options.rules[n % len(options.rules)],
            f"{options.seed} {n}",
            options.budget,
            options.apart,
        )
        for n in range(options.questions)
    ):
        counts.update(set(faults))
        if faults or options.show:
            print(text, *(f"  FAULT: {fault}" for fault in faults), sep="\n", flush=True)
    print(f"{options.questions} questions, {counts.total()} faults")
    for fault, count in counts.most_common():
        print(f"{count:5} {fault}")
    raise SystemExit(bool(counts))


if __name__ == "__main__":
    main()
