"""What does a house rule do to the rate of sets? Play the same deals with it and without it.

python examples/measure_a_house_rule.py
"""

from rookhouse import load_rules
from rookhouse.arena import Entrant, Match, run_match

alabama = load_rules("alabama")
houses = {
    "As written": alabama,
    "Bids from 150, and the dealer is stuck": alabama.change(
        lowest_bid=150, all_pass="dealer-stuck"
    ),
}

if __name__ == "__main__":
    for name, rules in houses.items():
        made = run_match(Match(rules, Entrant("medium"), Entrant("medium")), deals=150).made
        print(f"{name}: {1 - made.value:.0%} set ({1 - made.high:.0%} to {1 - made.low:.0%})")
