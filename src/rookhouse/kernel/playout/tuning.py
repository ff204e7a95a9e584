"""Keeps a released command working: see `rookhouse.training.general_weights`."""

import runpy
import sys
from pathlib import Path

from rookhouse.kernel.network.files import WEIGHTS_FILE

if __name__ == "__main__":
    for place, argument in enumerate(sys.argv):
        if Path(argument).resolve() == Path(__file__).resolve().with_name(WEIGHTS_FILE.name):
            print(f"The general weights have moved: writing {WEIGHTS_FILE}", file=sys.stderr)
            sys.argv[place] = str(WEIGHTS_FILE)
    runpy.run_module("rookhouse.training.general_weights", run_name="__main__", alter_sys=True)
