"""Write a bot and enter it in the arena.

python examples/write_a_bot.py
rookhouse arena examples/write_a_bot.py:Miser easy
"""

from rookhouse import bot, load_rules
from rookhouse.arena import Entrant, Match, run_match


class Miser:
    """Bids and leads as medium does. After that it gives counters only to its own side."""

    def choose(self, view, rng):
        if view.phase != "play" or not view.trick.cards:
            return bot("medium").choose(view, rng)
        ranking = view.ranking

        def appeal(action):
            place = ranking.winning((*view.trick.cards, action.card))
            ours = bool(view.is_partner((view.trick.leader + place) % view.rules.players))
            worth = ranking.worth[action.card]
            return ours, worth if ours else -worth, -ranking.power[action.card]

        return max(view.legal, key=appeal)


if __name__ == "__main__":
    for level in ("easy", "medium"):
        match = Match(load_rules("alabama"), Entrant(Miser()), Entrant(level))
        print(f"Against {level}: {run_match(match, deals=100).edge:+.0f} points a hand")
