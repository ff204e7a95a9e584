"""What a browser's Python does once, before its memory is saved for every later visit.

So nothing here may open a file for good, read the clock, draw a random number or import `js`.
"""

import gc
from importlib import import_module

from pydantic import BaseModel

from rookhouse.protocol.events import EVENTS
from rookhouse.routes import every_route
from rookhouse.rules import preset, preset_names

_MODULES = (
    "numpy.random",
    "rookhouse.app.service",
    "rookhouse.bots.expert",
    "rookhouse.coach.hints",
    "rookhouse.coach.jobs",
)


def preload() -> None:
    """Import all that is used, and do what would otherwise be done on first use."""
    for name in _MODULES:
        import_module(name)
    list(every_route())
    for name in preset_names():
        preset(name)
    models = [BaseModel]
    for model in models:
        models += model.__subclasses__()
        if model.__module__.startswith("rookhouse."):
            model.model_rebuild()
    EVENTS.rebuild()
    gc.collect()
    gc.freeze()
