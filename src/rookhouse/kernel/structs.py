"""Structs: the NumPy records in which Python and compiled code share their state."""

from typing import Any

import numpy as np

#: One struct of a structured array. Python and compiled code both read its fields as attributes.
Struct = Any


def struct_type(**fields: Any) -> np.dtype[Any]:
    """A struct with these fields, each a type or a (type, shape) pair."""
    return np.dtype((np.record, np.dtype(list(fields.items()), align=True)))
