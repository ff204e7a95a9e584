"""The rule sheet: the rules in force in plain English, fit to hand to a guest."""

from typing import NamedTuple

from rookhouse.rules.sheet import play, score
from rookhouse.rules.validated import Rules


class Section(NamedTuple):
    """A heading and its sentences. Both are plain text."""

    title: str
    lines: tuple[str, ...]


def rule_sheet(rules: Rules) -> list[Section]:
    """Everything that a guest needs to play by these rules, and nothing that does not apply.

    >>> from rookhouse import load_rules
    >>> rule_sheet(load_rules("alabama"))[0].lines[0]
    '4 players, in 2 teams. Partners sit opposite each other and share a score.'
    """
    parts = {
        "The table": play.table,
        "The cards": play.cards,
        "The deal": play.deal,
        "Bidding": play.bidding,
        "Winning the bid": play.contract,
        "High and low" if len(rules.no_trump) > 1 else "Playing with no suit": play.no_trump,
        "Reversing the order": play.reversing,
        "Playing the tricks": play.tricks,
        "Scoring": score.scoring,
        "Shooting the moon": score.moon,
        "Winning the game": score.ending,
    }
    sections = [Section(title, tuple(part(rules))) for title, part in parts.items()]
    return [section for section in sections if section.lines]
