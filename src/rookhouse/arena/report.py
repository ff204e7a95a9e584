"""A match's figures, for programs and for people."""

from typing import Any

from rookhouse.arena.figures import Figures
from rookhouse.arena.match import Match
from rookhouse.text import counted


def to_json(figures: Figures) -> dict[str, Any]:
    """It is the same on every run of a match, so it leaves out the thinking times."""
    report = {
        "edge": figures.edge.value,
        "ci95": figures.edge[1:],
        "deals": figures.deals,
        "hands": figures.hands,
        "thrown_in": figures.thrown_in.value,
    }
    if figures.wins:
        report |= {
            "games": figures.games,
            "wins": figures.wins.value,
            "wins_ci95": figures.wins[1:],
            "unfinished": figures.unfinished,
        }
    counts = ("name", "bids", "made", "sets", "moons_shot", "moons_made", "decisions")
    bots = {role: {key: getattr(bot, key) for key in counts} for role, bot in figures.bots.items()}
    return report | {"bots": bots}


def to_text(match: Match, figures: Figures) -> str:
    """The result in a few lines, with 95% intervals."""
    seatings, edge = len(match.seatings), figures.edge
    lines = [
        f"{match.rules.name}: {counted(figures.deals, 'deal')} from {seatings} seatings, "
        f"{counted(figures.hands, 'hand')}, {figures.thrown_in.value:.1%} thrown in",
        f"A's edge over B: {edge:+.1f} points a {'game' if match.games else 'hand'}",
    ]
    if figures.wins:
        lines.append(f"A won {figures.wins:.1%} of {figures.games} games")
    if figures.unfinished:
        stopped = counted(figures.unfinished, "game")
        lines.append(f"{stopped} had no winner after {counted(match.most_hands, 'hand')}")
    lines.append("")
    for role, bot in figures.bots.items():
        made = f", made {bot.made_share:.0%}" if bot.made_share else ""
        lines += [
            f"{role}: {bot.name}",
            f"  {counted(bot.bids, 'bid')} won{made}, {counted(bot.sets, 'set')}, "
            f"{bot.moons_made} of {counted(bot.moons_shot, 'moon')} made, "
            f"{bot.seconds_each * 1000:.2f} ms a choice",
        ]
    return "\n".join([*lines, "", "Brackets are 95% intervals over deals."])
