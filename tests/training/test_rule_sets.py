"""What the general network is trained on, and what it is kept from."""

from random import Random

from benchmarks.match_rules import held_out
from rookhouse.rules import preset
from rookhouse.training.rule_sets import HELD_OUT, PRESETS, draw_rules


def test_training_meets_every_table_and_none_of_the_kinds_held_out():
    rng = Random(0)
    trained = [*map(preset, PRESETS), *(draw_rules(rng) for _ in range(60))]
    assert {rules.players for rules in trained} == {3, 4, 5, 6}
    assert {rules.sides for rules in trained} == {"teams", "called", "alone"}
    for rules, (kind, is_of_kind) in zip(held_out(), HELD_OUT.items(), strict=True):
        assert is_of_kind(rules), kind
        assert not any(map(is_of_kind, trained)), kind
