"""A feature with more values than it declares would read the next feature's weights."""

from rookhouse.kernel.network.layout import LAYOUT, OF_CHOICE, OF_POSITION, row_of

FEATURE_AT = {first: (name, size) for name, (first, size) in LAYOUT.items()}


def check_features(scratch):
    """Each feature of the decision in a scratch is within its size."""
    position = scratch.position[None, : scratch.position_slots]
    choices = scratch.features[: scratch.choices, : scratch.choice_slots]
    for part, values in ((OF_POSITION, position), (OF_CHOICE, choices)):
        for slot, column in enumerate(values.T.tolist()):
            name, size = FEATURE_AT[row_of(scratch.kind, part, slot, 0)]
            assert all(0 <= value < size for value in column), name
