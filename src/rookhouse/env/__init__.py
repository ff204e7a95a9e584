"""Rook as a PettingZoo environment, under any rules. It needs the extra `rookhouse[env]`."""

from importlib.util import find_spec

if not (find_spec("pettingzoo") and find_spec("gymnasium")):
    raise ModuleNotFoundError(
        "rookhouse.env needs the extra env: pip install pettingzoo", name="pettingzoo"
    )

from rookhouse.env.aec import RookEnv
from rookhouse.env.encoding import Encoding

__all__ = ["Encoding", "RookEnv"]
